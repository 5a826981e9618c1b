//! Outlines kept by their content, so that a text is parsed once for all who ask.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use learntrace_base::{ContentHash, Order, Role, file_name};

use crate::Outline;

/// The outlines of about 4 MiB of source, which take ten times that in memory.
const KEPT_TOKENS: usize = 1 << 20;
/// How much text takes as much memory as a token does, with its share of statements and calls.
const BYTES_PER_TOKEN: usize = 40;

/// Its clones share one store. When that is full, the half that was wanted longest ago goes.
#[derive(Clone, Default)]
pub struct Outlines(Rc<RefCell<Store>>);

#[derive(Default)]
struct Store {
    /// Each with the turn in which it was last wanted.
    kept: HashMap<ContentHash, (usize, Rc<Outline>)>,
    weight: usize,
    turn: usize,
    parsed: usize,
}

impl Outlines {
    /// How many texts were not found here, and so had to be parsed. An empty one takes no work.
    pub fn parsed(&self) -> usize {
        self.0.borrow().parsed
    }

    /// An earlier version of a file takes only spare room, so a long history cannot push out today's code.
    pub(crate) fn get_or_parse(
        &self,
        (path, text): (&str, &str),
        is_earlier: bool,
        parse: impl FnOnce() -> Outline,
    ) -> Rc<Outline> {
        // An outline depends on no more of the path than this, so a file that moves keeps its own.
        let extension = file_name(path).rsplit_once('.').map_or("", |it| it.1);
        let role = if Role::of(path) == Role::Test { "test" } else { "" };
        let key = ContentHash::hashed("outline", [extension, role, text]);
        let store = &mut *self.0.borrow_mut();
        store.turn += 1;
        if let Some((wanted, outline)) = store.kept.get_mut(&key) {
            *wanted = if is_earlier { *wanted } else { store.turn };
            return outline.clone();
        }
        let outline = Rc::new(parse());
        store.parsed += usize::from(!text.is_empty());
        if is_earlier && store.weight + weight(&outline) > KEPT_TOKENS {
            return outline;
        }
        store.weight += weight(&outline);
        store.kept.insert(key, (if is_earlier { 0 } else { store.turn }, outline.clone()));
        if store.weight > KEPT_TOKENS {
            store.halve();
        }
        outline
    }
}

impl Store {
    fn halve(&mut self) {
        let mut by_age = Vec::from_iter(self.kept.drain());
        by_age.order_by_key(|(_, (wanted, _))| *wanted);
        for (key, (wanted, outline)) in by_age {
            if self.weight > KEPT_TOKENS / 2 {
                self.weight -= weight(&outline);
            } else {
                self.kept.insert(key, (wanted, outline));
            }
        }
    }
}

fn weight(outline: &Outline) -> usize {
    1 + outline.tokens.len() + outline.source.len() / BYTES_PER_TOKEN
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether it had to be parsed. Its outline takes `tenths` of the store, and `old…` is an earlier version.
    fn is_parsed(outlines: &Outlines, path: &str, text: &str, tenths: usize) -> bool {
        let source = || " ".repeat(tenths * KEPT_TOKENS / 10 * BYTES_PER_TOKEN);
        let before = outlines.parsed();
        let is_earlier = text.starts_with("old");
        outlines.get_or_parse((path, text), is_earlier, || Outline {
            source: source(),
            ..Outline::default()
        });
        outlines.parsed() > before
    }

    #[test]
    fn a_text_is_parsed_again_only_as_another_kind_of_file() {
        let outlines = Outlines::default();
        let asked =
            [("a.py", "x"), ("lib/b.py", "x"), ("a.py", "y"), ("a.js", "x"), ("test_a.py", "x")];
        let parsed = asked.map(|(path, text)| is_parsed(&outlines.clone(), path, text, 0));
        assert_eq!(parsed, [true, false, true, true, true]);
    }

    #[test]
    fn what_was_wanted_longest_ago_makes_room() {
        let outlines = Outlines::default();
        let parsed = |texts: &str| {
            String::from_iter(texts.split(' ').filter(|it| is_parsed(&outlines, "a.py", it, 2)))
        };
        assert_eq!(parsed("a b c d a e"), "abcde");
        assert_eq!(parsed("a e d"), "d");
    }

    #[test]
    fn earlier_versions_never_push_out_todays() {
        let outlines = Outlines::default();
        let parsed =
            |texts: &str| texts.split(' ').filter(|it| is_parsed(&outlines, "a.py", it, 2)).count();
        assert_eq!(parsed("a b old1 old2 old3 old4 old5"), 7);
        assert_eq!(parsed("a b old1"), 0);
    }
}
