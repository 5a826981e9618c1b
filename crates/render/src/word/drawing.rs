//! Pictures in DrawingML. Lengths are in EMU, of which a pixel has 9,525.

use learntrace_journal::Picture;
use learntrace_protocol::{Drawing, Polyline, Timeline};

use super::text::{in_xml, paragraph, run};

/// Between the margins of A4.
const TEXT_WIDTH: u64 = 6_120_000;
const PICTURE_HEIGHT: u64 = 2_700_000;
const PIXEL: u64 = 9525;
const DRAWING_ML: &str = "http://schemas.openxmlformats.org/drawingml/2006";
const GROUP: &str = "http://schemas.microsoft.com/office/word/2010/wordprocessingGroup";
/// Of a timeline's label, in the timeline's own units.
const LABEL: (u32, u32) = (120, 18);

/// `number` counts the document's pictures, and names this one's file.
pub fn picture(picture: &Picture, caption: &str, number: usize) -> String {
    let (width, height) = (u64::from(picture.width.max(1)), u64::from(picture.height.max(1)));
    let scale = PIXEL.min(TEXT_WIDTH / width).min(PICTURE_HEIGHT / height);
    let size = (width * scale, height * scale);
    let content = format!(
        r#"<pic:pic><pic:nvPicPr><pic:cNvPr id="0" name=""/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill><a:blip r:embed="picture{number}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill><pic:spPr>{}<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr></pic:pic>"#,
        frame((0, 0), size, "")
    );
    let drawing = inline(&format!("{DRAWING_ML}/picture"), &content, size, caption, number + 1);
    paragraph("Picture", &format!("<w:r>{drawing}</w:r>"))
}

/// As a group of shapes, which stays sharp and needs no bitmap.
pub fn timeline(timeline: &Timeline) -> String {
    let Drawing { width, height, strokes, labels } = timeline.drawing();
    let unit = TEXT_WIDTH / u64::from(width);
    let scaled = |(x, y): (u32, u32)| (u64::from(x) * unit, u64::from(y) * unit);
    let size = scaled((width, height));
    let strokes = strokes.iter().map(|(class, lines)| stroke(class, lines, (width, height), size));
    let labels = labels.into_iter().map(|(text, (x, baseline), is_centred)| {
        let half = (LABEL.0 / 2).min(width - x);
        let (left, wide) = if is_centred { (x - half, 2 * half) } else { (x, LABEL.0) };
        let style = if is_centred { "TimelineDate" } else { "TimelineLabel" };
        format!(
            r#"<wps:wsp><wps:cNvSpPr txBox="1"/><wps:spPr>{}<a:prstGeom prst="rect"><a:avLst/></a:prstGeom><a:noFill/></wps:spPr><wps:txbx><w:txbxContent>{}</w:txbxContent></wps:txbx><wps:bodyPr lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"/></wps:wsp>"#,
            frame(scaled((left, baseline.saturating_sub(13))), scaled((wide, LABEL.1)), ""),
            paragraph(style, &run("", text))
        )
    });
    let children = format!(r#"<a:chOff x="0" y="0"/><a:chExt cx="{}" cy="{}"/>"#, size.0, size.1);
    let content = format!(
        "<wpg:wgp><wpg:cNvGrpSpPr/><wpg:grpSpPr>{}</wpg:grpSpPr>{}</wpg:wgp>",
        frame((0, 0), size, &children),
        String::from_iter(strokes.chain(labels))
    );
    let drawing = inline(GROUP, &content, size, &timeline.description, 1);
    let choice = format!(r#"<mc:Choice Requires="wpg">{drawing}</mc:Choice><mc:Fallback/>"#);
    paragraph("Picture", &format!("<w:r><mc:AlternateContent>{choice}</mc:AlternateContent></w:r>"))
}

fn stroke(
    class: &str,
    lines: &[Polyline],
    (width, height): (u32, u32),
    size: (u64, u64),
) -> String {
    // The light theme's colours.
    let (colour, is_filled) = match class {
        "commit" => ("1F5FBF", false),
        "failed" => ("8A5A00", false),
        "passed" => ("1B6B4A", false),
        "moment" => ("1B6B4A", true),
        "segment" => ("868F9B", true),
        "lane" => ("DFE3E8", false),
        _ => ("868F9B", false),
    };
    let paint = format!(r#"<a:solidFill><a:srgbClr val="{colour}"/></a:solidFill>"#);
    let mut path = String::new();
    for line in lines {
        for (at, (x, y)) in line.iter().enumerate() {
            let step = if at == 0 { "moveTo" } else { "lnTo" };
            path += &format!(r#"<a:{step}><a:pt x="{x}" y="{y}"/></a:{step}>"#);
        }
        path += if is_filled { "<a:close/>" } else { "" };
    }
    let fill = if is_filled { &paint } else { "<a:noFill/>" };
    let dash = if class == "stage-line" { r#"<a:prstDash val="sysDash"/>"# } else { "" };
    format!(
        r#"<wps:wsp><wps:cNvSpPr/><wps:spPr>{}<a:custGeom><a:pathLst><a:path w="{width}" h="{height}">{path}</a:path></a:pathLst></a:custGeom>{fill}<a:ln w="{PIXEL}">{paint}{dash}</a:ln></wps:spPr><wps:bodyPr/></wps:wsp>"#,
        frame((0, 0), size, "")
    )
}

fn frame((x, y): (u64, u64), (width, height): (u64, u64), more: &str) -> String {
    format!(r#"<a:xfrm><a:off x="{x}" y="{y}"/><a:ext cx="{width}" cy="{height}"/>{more}</a:xfrm>"#)
}

/// `id` is unique among the document's drawings.
fn inline(
    kind: &str,
    content: &str,
    (width, height): (u64, u64),
    about: &str,
    id: usize,
) -> String {
    format!(
        r#"<w:drawing><wp:inline><wp:extent cx="{width}" cy="{height}"/><wp:docPr id="{id}" name="{id}" descr="{}"/><a:graphic><a:graphicData uri="{kind}">{content}</a:graphicData></a:graphic></wp:inline></w:drawing>"#,
        in_xml(about)
    )
}
