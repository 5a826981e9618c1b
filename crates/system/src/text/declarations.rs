//! Classes and their members, with the annotations, attributes or decorators before each.

use learntrace_base::{Order, among};

use super::{Code, Dialect, Span};

#[derive(Clone, Copy)]
pub struct Mark<'a> {
    /// The last part of its name.
    pub name: &'a str,
    pub at: usize,
    /// The bracket of its arguments.
    pub open: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Class,
    Function,
    Field,
}

pub struct Declaration<'a> {
    pub shape: Shape,
    pub name: &'a str,
    pub name_at: usize,
    pub marks: Vec<Mark<'a>>,
    /// With its marks and its body.
    pub span: Span,
    /// From after its leading marks up to its body.
    pub head: Span,
    pub parameters: Option<usize>,
    pub body: Span,
}

/// More marks on one declaration are not kept.
const MOST_MARKS: usize = 16;

impl<'a> Declaration<'a> {
    pub fn mark(&self, names: &str) -> Option<Mark<'a>> {
        self.marks.iter().copied().find(|it| among(it.name, names))
    }

    /// What follows its name in its head, such as its bases.
    pub fn tail(&self) -> Span {
        self.name_at + 1..self.head.end
    }
}

impl<'a> Code<'a> {
    /// With those inside namespaces and other classes.
    pub fn classes(&self) -> Vec<Declaration<'a>> {
        let (mut classes, mut bodies) = (Vec::new(), vec![(self.all(), 0)]);
        while let Some((body, depth)) = bodies.pop() {
            for class in self.members(body).into_iter().filter(|it| it.shape == Shape::Class) {
                bodies.extend((depth < 4).then(|| (class.body.clone(), depth + 1)));
                classes.push(class);
            }
        }
        classes.order_by_key(|it| it.name_at);
        classes
    }

    /// What is declared directly in `body`.
    pub fn members(&self, body: Span) -> Vec<Declaration<'a>> {
        let (mut members, mut at) = (Vec::new(), body.start);
        while at < body.end {
            let (member, next) = match self.dialect {
                Dialect::Python => self.indented(at..body.end),
                _ => self.braced(at..body.end),
            };
            members.extend(member);
            at = next.max(at + 1);
        }
        members
    }

    /// Python's functions that have a decorator, wherever they are.
    pub fn decorated(&self) -> Vec<Declaration<'a>> {
        let (mut found, mut next) = (Vec::new(), 0);
        for at in self.all() {
            if at >= next && self.is(at, "@") && self.indent(at).is_some_and(|it| it <= 16) {
                let (member, after) = self.indented(at..self.all().end);
                next = member.as_ref().map_or(after, |it| it.name_at);
                found.extend(member);
            }
        }
        found
    }

    fn mark(&self, start: usize) -> Option<(Mark<'a>, usize)> {
        let (path, end) = self.path(start);
        let open = self.is(end, "(").then_some(end);
        let mark = Mark { name: path.last()?, at: end - 1, open };
        Some((mark, open.map_or(end, |it| self.after(it))))
    }

    /// Adds the marks at `at`, and returns the place after them.
    fn pass_marks(&self, mut at: usize, marks: &mut Vec<Mark<'a>>) -> usize {
        loop {
            if let Some((mark, next)) = self.is(at, "@").then(|| self.mark(at + 1)).flatten() {
                marks.push(mark);
                at = next;
            } else if self.dialect == Dialect::CSharp && self.is(at, "[") {
                marks.extend(self.items(at).iter().filter_map(|it| Some(self.mark(it.start)?.0)));
                at = self.after(at);
            } else {
                marks.truncate(MOST_MARKS);
                return at;
            }
        }
    }

    fn braced(&self, rest: Span) -> (Option<Declaration<'a>>, usize) {
        let mut marks = Vec::new();
        let start = self.pass_marks(rest.start, &mut marks);
        let (mut at, mut first) = (start, rest.start);
        let (mut shape, mut name, mut parameters, mut body) = (Shape::Field, None, None, None);
        let ends_with_line = matches!(self.dialect, Dialect::Terse | Dialect::Script);
        while at < rest.end {
            let before = at.saturating_sub(1 + usize::from(among(self.back(at, 1), "? !")));
            let is_new_line = ends_with_line && self.indent(at).is_some();
            match self.text(at) {
                "@" if name.is_some() && shape != Shape::Class => break,
                "@" if self.word(at + 1).is_some() => {
                    first = if marks.is_empty() { at } else { first };
                    at = self.pass_marks(at, &mut marks);
                    continue;
                }
                "extends" | "implements" => {}
                _ if is_new_line && name.is_some() && self.word(at).is_some() => break,
                "class" | "interface" | "record" | "namespace"
                    if name.is_none() && self.word(at + 1).is_some() =>
                {
                    (shape, name) = (Shape::Class, Some(at + 1));
                }
                "<" => at = self.after_generics(at).max(at + 1) - 1,
                "(" if name.is_none() => {
                    (shape, name, parameters) = (Shape::Function, Some(before), Some(at));
                }
                "(" if shape == Shape::Class => parameters = parameters.or(Some(at)),
                "=" | ":" | "=>" => name = name.or(Some(before)),
                "," if shape != Shape::Field => {}
                "{" | ";" | "," => {
                    (name, body) = (name.or(Some(before)), Some(at));
                    at = self.after(at);
                    break;
                }
                _ => {}
            }
            at = self.after(at);
        }
        let head = start..body.unwrap_or(at);
        let body = body.map_or(at..at, |it| self.inside(it));
        let declaration = name.filter(|it| *it >= start).and_then(|name_at| {
            let (name, span) = (self.word(name_at)?, first..at);
            Some(Declaration { shape, name, name_at, marks, span, head, parameters, body })
        });
        (declaration, at)
    }

    fn indented(&self, rest: Span) -> (Option<Declaration<'a>>, usize) {
        let mut marks = Vec::new();
        let start = self.pass_marks(rest.start, &mut marks);
        let depth = self.indent(start).unwrap_or(0);
        let later = || self.level(start..rest.end).skip(1);
        let end = later().find(|it| self.indent(*it).is_some_and(|it| it <= depth));
        let end = end.unwrap_or(rest.end);
        let keyword = start + usize::from(self.is(start, "async"));
        let (shape, name_at) = match self.text(keyword) {
            "class" => (Shape::Class, keyword + 1),
            "def" => (Shape::Function, keyword + 1),
            _ if self.among(start + 1, "= :") => (Shape::Field, start),
            _ => return (None, end),
        };
        let colon = later().take(16).find(|it| shape != Shape::Field && self.is(*it, ":"));
        let colon = colon.filter(|it| *it < end);
        let declaration = self.word(name_at).map(|name| Declaration {
            shape,
            name,
            name_at,
            marks,
            span: rest.start..end,
            head: start..colon.unwrap_or(end),
            parameters: self.is(name_at + 1, "(").then_some(name_at + 1),
            body: colon.map_or(end, |it| it + 1)..end,
        });
        (declaration, end)
    }
}
