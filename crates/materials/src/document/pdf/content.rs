//! Runs the text operators of a page (ISO 32000-1, section 9) and ignores the drawing.

use std::{
    collections::{BTreeMap, BTreeSet},
    iter,
    rc::Rc,
};

use euclid::default::{Point2D, Transform2D, Vector2D};
use learntrace_base::limits;
use lopdf::{Dictionary, Document, Object, ObjectId, content::Content, decode_text_string};

use super::{
    font::Font,
    is_too_large,
    lines::{Lines, Run},
    objects::{array, name, number, within},
    size::is_dense,
};

type Matrix = Transform2D<f32>;

/// The parser stops without a word at a syntax error, so an operator of our own marks the end.
const END: &str = "EndOfContent";
const DEEPEST_FORM: usize = 16;
/// What loading a font or a stream counts against the room, beyond its bytes.
const FONT_COST: usize = 16 << 10;
const STREAM_COST: usize = 256;

pub struct Interpreter<'a> {
    file: &'a Document,
    /// By the address of the font's dictionary.
    fonts: BTreeMap<*const Dictionary, Rc<Font<'a>>>,
    /// Forms without text. A scatter plot draws the same one for each of its points.
    drawings: BTreeSet<*const Dictionary>,
    /// The forms being drawn. One that draws itself twice would double the work at each level.
    open_forms: BTreeSet<*const Dictionary>,
    /// How many more bytes may be unpacked or produced; `None` once that was not enough.
    room: Option<usize>,
    page: Page,
    /// Text that stands for the glyphs of the marked content being shown.
    replacement: Option<String>,
}

#[derive(Default)]
pub struct Page {
    pub lines: Lines,
    pub has_pictures: bool,
    pub lost_text: bool,
}

#[derive(Clone, Default)]
struct State<'a> {
    page_matrix: Matrix,
    line_matrix: Matrix,
    /// How far the text has advanced along the line.
    advance: f32,
    font: Option<Rc<Font<'a>>>,
    size: f32,
    letter_spacing: f32,
    word_spacing: f32,
    stretch: f32,
    leading: f32,
    /// Word makes a font that has no bold look bold by stroking it.
    is_stroked: bool,
}

impl State<'_> {
    fn start_line(&mut self, matrix: Matrix) {
        (self.line_matrix, self.advance) = (matrix, 0.0);
    }

    fn move_line(&mut self, x: f32, y: f32) {
        self.start_line(self.line_matrix.pre_translate(Vector2D::new(x, y)));
    }
}

impl<'a> Interpreter<'a> {
    pub fn new(file: &'a Document, room: usize) -> Self {
        Self {
            file,
            fonts: BTreeMap::new(),
            drawings: BTreeSet::new(),
            open_forms: BTreeSet::new(),
            room: Some(room),
            page: Page::default(),
            replacement: None,
        }
    }

    pub fn is_out_of_room(&self) -> bool {
        self.room.is_none()
    }

    pub fn page(&mut self, id: ObjectId) -> Page {
        let parent = |node: &&'a Dictionary| within(self.file, node, b"Parent");
        let about = self.file.get_dictionary(id).ok();
        self.page.lost_text = about.is_none();
        let resources = iter::successors(about, parent)
            .take(limits::NESTING)
            .find_map(|node| within(self.file, node, b"Resources"));
        let mut content = Vec::new();
        for part in self.file.get_page_contents(id) {
            content.extend(self.unpack(self.file.get_object(part).ok()));
            content.push(b'\n');
        }
        self.run(content, resources, State { stretch: 1.0, ..State::default() }, 0);
        self.replacement = None;
        std::mem::take(&mut self.page)
    }

    fn run(
        &mut self,
        mut content: Vec<u8>,
        resources: Option<&'a Dictionary>,
        mut state: State<'a>,
        depth: usize,
    ) {
        if is_dense(&content) {
            self.page.has_pictures = true;
            self.page.lost_text |= may_show_text(&content);
            return;
        }
        content.extend(["\n", END].concat().bytes());
        let mut saved = Vec::new();
        for operation in Content::decode_iter(&content).map_while(Result::ok) {
            let operands = operation.operands.as_slice();
            let numbers: Vec<_> = operands.iter().filter_map(|it| it.as_float().ok()).collect();
            match (operation.operator.as_str(), numbers.as_slice()) {
                (END, _) => return,
                _ if self.room.is_none() => return,
                ("q", _) if saved.len() < limits::FILES => saved.push(state.clone()),
                ("Q", _) => state = saved.pop().unwrap_or(state),
                ("cm", _) => state.page_matrix = matrix(&numbers).then(&state.page_matrix),
                ("BT" | "Tm", _) => state.start_line(matrix(&numbers)),
                ("Td", &[x, y]) => state.move_line(x, y),
                ("TD", &[x, y]) => {
                    state.leading = -y;
                    state.move_line(x, y);
                }
                ("TL", &[leading]) => state.leading = leading,
                ("Tc", &[spacing]) => state.letter_spacing = spacing,
                ("Tw", &[spacing]) => state.word_spacing = spacing,
                ("Tz", &[percent]) => state.stretch = percent / 100.0,
                ("Tr", &[mode]) => state.is_stroked = mode == 2.0,
                ("Tf", &[size]) => {
                    state.font = self.font(self.resource(resources, b"Font", operands));
                    state.size = size;
                }
                ("Tj" | "TJ", _) => self.show_all(operands, &mut state),
                ("T*" | "'" | "\"", _) => {
                    if let &[word, letter] = numbers.as_slice() {
                        (state.word_spacing, state.letter_spacing) = (word, letter);
                    }
                    state.move_line(0.0, -state.leading);
                    self.show_all(operands, &mut state);
                }
                ("BDC", _) => self.replacement = actual_text(operands).or(self.replacement.take()),
                ("EMC", _) => self.replacement = None,
                // An inline image, or a curve: some printer drivers draw letters as outlines.
                ("BI" | "c", _) => self.page.has_pictures = true,
                ("Do", _) => {
                    let object = self.resource(resources, b"XObject", operands);
                    self.draw(object, resources, state.clone(), depth);
                }
                _ => {}
            }
        }
        self.page.lost_text = true;
    }

    fn draw(
        &mut self,
        object: Option<&'a Object>,
        resources: Option<&'a Dictionary>,
        mut state: State<'a>,
        depth: usize,
    ) {
        let about = object.and_then(|object| object.as_stream().ok()).map(|stream| &stream.dict);
        let may_hold_text = |about: &&Dictionary| {
            name(self.file, about, b"Subtype") == "Form"
                && !self.drawings.contains(&std::ptr::from_ref(*about))
        };
        match about.filter(may_hold_text) {
            None => self.page.has_pictures = true,
            Some(form)
                if depth == DEEPEST_FORM || self.open_forms.contains(&std::ptr::from_ref(form)) =>
            {
                self.page.lost_text = true;
            }
            Some(form) => {
                let numbers = array(self.file, form, b"Matrix").iter();
                let numbers: Vec<_> = numbers.filter_map(|it| number(self.file, it)).collect();
                state.page_matrix = matrix(&numbers).then(&state.page_matrix);
                let content = self.unpack(object);
                if !may_show_text(&content) {
                    self.drawings.insert(form);
                }
                self.open_forms.insert(form);
                self.run(
                    content,
                    within(self.file, form, b"Resources").or(resources),
                    state,
                    depth + 1,
                );
                self.open_forms.remove(&std::ptr::from_ref(form));
            }
        }
    }

    fn show_all(&mut self, operands: &[Object], state: &mut State<'a>) {
        let items = match operands.last() {
            Some(Object::Array(items)) => items.as_slice(),
            Some(last) => std::slice::from_ref(last),
            None => &[],
        };
        for item in items {
            if let Ok(codes) = item.as_str() {
                self.show(codes, state);
            } else if let Ok(shift) = item.as_float() {
                state.advance -= shift / 1000.0 * state.size * state.stretch;
            }
        }
    }

    fn show(&mut self, codes: &[u8], state: &mut State<'a>) {
        let Some(font) = &state.font else {
            self.page.lost_text = true;
            return;
        };
        let matrix = state.line_matrix.then(&state.page_matrix);
        let point = |advance| matrix.transform_point(Point2D::new(advance, 0.0));
        for code in font.codes(codes) {
            let text = self.replacement.as_mut().map(std::mem::take).or_else(|| font.text(code));
            self.page.lost_text |= text.is_none();
            // A gap is shown, so that the text around it is not taken for a whole sentence.
            let text = text.unwrap_or_else(|| char::REPLACEMENT_CHARACTER.into());
            if !self.spend(text.len()) {
                return;
            }
            let start = point(state.advance);
            let word_spacing = if code == b" " { state.word_spacing } else { 0.0 };
            let width = font.width(code) * state.size;
            let end = point(state.advance + width * state.stretch);
            state.advance += (width + state.letter_spacing + word_spacing) * state.stretch;
            self.page.lines.push(&Run {
                text: &text,
                start,
                end,
                direction: matrix.transform_vector(Vector2D::new(1.0, 0.0)).normalize(),
                size: matrix.transform_vector(Vector2D::new(0.0, state.size)).length(),
                bold: font.is_bold || state.is_stroked,
            });
        }
    }

    fn font(&mut self, object: Option<&'a Object>) -> Option<Rc<Font<'a>>> {
        let about = object?.as_dict().ok()?;
        let key = std::ptr::from_ref(about);
        if !self.fonts.contains_key(&key) {
            self.spend(FONT_COST).then_some(())?;
            let font = Font::new(self.file, about, &mut |stream| self.unpack(Some(stream)));
            self.fonts.insert(key, Rc::new(font));
        }
        self.fonts.get(&key).cloned()
    }

    fn unpack(&mut self, object: Option<&Object>) -> Vec<u8> {
        let stream = object.and_then(|object| object.as_stream().ok());
        match stream.zip(self.room).map(|(stream, room)| stream.get_plain_content_with_limit(room))
        {
            Some(Ok(bytes)) if self.spend(bytes.len() + STREAM_COST) => return bytes,
            Some(Err(error)) if is_too_large(&error) => self.room = None,
            _ => self.page.lost_text = true,
        }
        Vec::new()
    }

    fn spend(&mut self, bytes: usize) -> bool {
        self.room = self.room.and_then(|room| room.checked_sub(bytes));
        self.room.is_some()
    }

    /// The resource that the first operand names.
    fn resource(
        &self,
        resources: Option<&'a Dictionary>,
        kind: &[u8],
        operands: &[Object],
    ) -> Option<&'a Object> {
        let name = operands.first()?.as_name().ok()?;
        within(self.file, resources?, kind)?.get_deref(name, self.file).ok()
    }
}

fn may_show_text(content: &[u8]) -> bool {
    [b"BT", b"Do"].iter().any(|operator| memchr::memmem::find(content, *operator).is_some())
}

fn matrix(numbers: &[f32]) -> Matrix {
    numbers.try_into().map_or_else(|_| Matrix::identity(), Matrix::from_array)
}

fn actual_text(operands: &[Object]) -> Option<String> {
    decode_text_string(operands.get(1)?.as_dict().ok()?.get(b"ActualText").ok()?).ok()
}
