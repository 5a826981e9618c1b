//! Drawing a picture anew: scaled, cropped and blacked out. Nothing else of its file comes along.

use learntrace_journal::Picture;
use wasm_bindgen::JsCast;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, ImageBitmap};

const JPEG_QUALITY: f64 = 0.82;

/// In shares of a picture's width and height, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

/// Each area is a part of the picture as it stood before that edit.
#[derive(Clone, Copy, PartialEq)]
pub enum Edit {
    Crop(Area),
    BlackOut(Area),
}

impl Area {
    pub const WHOLE: Self = Self { left: 0.0, top: 0.0, width: 1.0, height: 1.0 };

    pub fn between((x, y): (f64, f64), (other_x, other_y): (f64, f64)) -> Self {
        Self {
            left: x.min(other_x),
            top: y.min(other_y),
            width: (x - other_x).abs(),
            height: (y - other_y).abs(),
        }
    }

    /// What lies inside the picture, if anything does.
    pub fn inside(self) -> Option<Self> {
        let corner = |x: f64, y: f64| (x.clamp(0.0, 1.0), y.clamp(0.0, 1.0));
        let area = Self::between(
            corner(self.left, self.top),
            corner(self.left + self.width, self.top + self.height),
        );
        (area.width > 0.002 && area.height > 0.002).then_some(area)
    }

    /// `part` of this area, in the shares of the whole.
    fn part(self, part: Self) -> Self {
        Self {
            left: self.left + part.left * self.width,
            top: self.top + part.top * self.height,
            width: part.width * self.width,
            height: part.height * self.height,
        }
    }
}

/// A crop is taken from the picture at its full size, so it loses no detail.
pub fn draw(canvas: &HtmlCanvasElement, source: &ImageBitmap, edits: &[Edit]) -> Option<()> {
    let (mut shown, mut hidden) = (Area::WHOLE, Vec::new());
    for edit in edits {
        match *edit {
            Edit::Crop(area) => shown = shown.part(area),
            Edit::BlackOut(area) => hidden.push(shown.part(area)),
        }
    }
    let (width, height) = (f64::from(source.width()), f64::from(source.height()));
    let scale =
        (f64::from(Picture::LONGEST) / (width * shown.width).max(height * shown.height)).min(1.0);
    let (width, height) = (width * scale, height * scale);
    canvas.set_width((width * shown.width).round().max(1.0) as u32);
    canvas.set_height((height * shown.height).round().max(1.0) as u32);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let (left, top) = (-width * shown.left, -height * shown.top);
    // JPEG has no transparency.
    pen.set_fill_style_str("white");
    pen.fill_rect(left, top, width, height);
    _ = js_sys::Reflect::set(&pen, &"imageSmoothingQuality".into(), &"high".into());
    pen.draw_image_with_image_bitmap_and_dw_and_dh(source, left, top, width, height).ok()?;
    pen.set_fill_style_str("black");
    for area in hidden {
        // On whole pixels, so that no edge shows through.
        let (x, y) = ((left + width * area.left).floor(), (top + height * area.top).floor());
        pen.fill_rect(x, y, (width * area.width).ceil() + 1.0, (height * area.height).ceil() + 1.0);
    }
    Some(())
}

pub fn picture(canvas: &HtmlCanvasElement) -> Option<Picture> {
    let address = canvas
        .to_data_url_with_type_and_encoder_options("image/jpeg", &JPEG_QUALITY.into())
        .ok()?;
    let jpeg = address.strip_prefix("data:image/jpeg;base64,")?.to_owned();
    Some(Picture { jpeg, width: canvas.width(), height: canvas.height() })
}

/// The bytes of a `data:` address, which the page's policy does not let it fetch.
pub fn blob_at(address: &str) -> Option<Blob> {
    let bytes = leptos::prelude::window().atob(address.split_once(',')?.1).ok()?;
    Some(gloo_file::Blob::new(&Vec::from_iter(bytes.chars().map(|it| it as u8))[..]).into())
}
