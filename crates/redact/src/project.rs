//! What one project adds to the general rules, and what its student takes from them.

use std::{
    borrow::Cow,
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use foldhash::HashMap;

use crate::{Finding, Kind, mask, redact_by};

/// A longer value has a shape or a label that the general rules know.
const LONGEST_BYTES: usize = 64;
const SHORTEST_BYTES: usize = 6;
/// The kinds whose values are masked again wherever they stand.
const REMEMBERED: [Kind; 3] = [Kind::Secret, Kind::StudentNumber, Kind::Name];
/// Default passwords and accounts. They protect nothing, and mostly stand in code as plain words.
const COMMONPLACE: &str = "password passwd secret secrets default example testing changeme \
    postgres postgresql oracle system manager student teacher administrator database localhost \
    anonymous public private string unknown username account admin root user users test guest \
    owner author developer server ubuntu github noreply your_password yourpassword 123456 000000";

/// Masks by the general rules, remembers the values that they find, and masks those again where
/// nothing says what they are. It keeps fingerprints of them, never the values.
#[derive(Default)]
pub struct Redactor {
    lifted: BTreeSet<String>,
    known: RefCell<HashMap<u64, Kind>>,
    exempt: RefCell<BTreeSet<u64>>,
    /// Only in memory, to show the student.
    masked: RefCell<BTreeMap<String, Kind>>,
}

/// Shows none of the values that it has masked.
impl fmt::Debug for Redactor {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Redactor").finish_non_exhaustive()
    }
}

impl Redactor {
    /// `fingerprints` are an earlier redactor's. What is `lifted` is never masked.
    pub fn new<'a>(fingerprints: impl IntoIterator<Item = &'a String>, lifted: &[String]) -> Self {
        let read = |text: &String| {
            let (mask, digits) = text.split_at_checked(text.len().checked_sub(12)?)?;
            let kind = REMEMBERED.into_iter().find(|kind| kind.mask() == mask)?;
            Some((u64::from_str_radix(digits, 16).ok()?, kind))
        };
        let known = RefCell::new(fingerprints.into_iter().filter_map(read).collect());
        Self { lifted: lifted.iter().cloned().collect(), known, ..Self::default() }
    }

    pub fn fingerprints(&self) -> Vec<String> {
        let known = self.known.borrow();
        let known = BTreeMap::from_iter(known.iter());
        known.iter().map(|(print, kind)| format!("{}{print:012x}", kind.mask())).collect()
    }

    /// As [`crate::redact`]. The result does not depend on what was read before.
    pub fn redact<'t>(&self, text: &'t str) -> Cow<'t, str> {
        redact_by(text, |value, kind| {
            let is_long = value.len() >= SHORTEST_BYTES || kind == Kind::Name;
            if is_long && REMEMBERED.contains(&kind) {
                self.remember(value, kind);
            }
            self.takes(value, kind)
        })
    }

    /// Remembers what [`Self::redact`] would find in a text that is not kept.
    pub fn learn_from(&self, text: &str) {
        let masked = self.masked.take();
        self.redact(text);
        self.masked.replace(masked);
    }

    /// From now on [`Self::spread`] masks `value`, unless it is too commonplace to tell anything.
    pub fn remember(&self, value: &str, kind: Kind) {
        let is_commonplace = COMMONPLACE.split(' ').any(|it| it.eq_ignore_ascii_case(value));
        let is_exempt = kind == Kind::Secret && self.exempt.borrow().contains(&fingerprint(value));
        if (4..=LONGEST_BYTES).contains(&value.len()) && !is_commonplace && !is_exempt {
            self.known.borrow_mut().entry(fingerprint(value)).or_insert(kind);
        }
    }

    /// For a word that the project uses for something else: as a secret, it is masked only where
    /// it is labelled.
    pub fn exempt(&self, word: &str) {
        let (print, mut known) = (fingerprint(word), self.known.borrow_mut());
        self.exempt.borrow_mut().insert(print);
        if known.get(&print) == Some(&Kind::Secret) {
            known.remove(&print);
        }
    }

    /// Masks each remembered value that is not part of a longer word or number.
    pub fn spread<'t>(&self, text: &'t str) -> Cow<'t, str> {
        let (known, bytes) = (self.known.borrow(), text.as_bytes());
        let is_edge = |at: usize| {
            let is_word = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphanumeric);
            text.is_char_boundary(at) && !(at > 0 && is_word(at - 1) && is_word(at))
        };
        let (mut findings, mut start) = (Vec::new(), 0);
        while start < bytes.len() && !known.is_empty() {
            let (mut state, mut longest) = (FNV_OFFSET, None);
            let is_start = is_edge(start) && !bytes[start].is_ascii_whitespace();
            let reach = if is_start { bytes.len().min(start + LONGEST_BYTES) } else { start };
            for end in start + 1..=reach {
                state = fnv(state, bytes[end - 1]);
                if is_edge(end) {
                    longest = known.get(&(state >> 16)).map(|kind| (end, *kind)).or(longest);
                }
            }
            start = match longest {
                Some((end, kind)) => {
                    let is_taken = self.takes(&text[start..end], kind);
                    findings.extend(is_taken.then_some(Finding { range: start..end, kind }));
                    end
                }
                None => start + 1,
            };
        }
        if findings.is_empty() { Cow::Borrowed(text) } else { Cow::Owned(mask(text, &findings)) }
    }

    /// [`Self::redact`], and then [`Self::spread`].
    pub fn hide<'t>(&self, text: &'t str) -> Cow<'t, str> {
        match self.redact(text) {
            Cow::Borrowed(text) => self.spread(text),
            Cow::Owned(text) => Cow::Owned(self.spread(&text).into_owned()),
        }
    }

    /// What was masked since the last call, each with what stands in its place.
    pub fn take_masked(&self) -> Vec<(String, String)> {
        let masked = self.masked.take().into_iter();
        masked.map(|(text, kind)| (text, kind.mask().to_owned())).collect()
    }

    fn takes(&self, value: &str, kind: Kind) -> bool {
        let is_taken = !self.lifted.contains(value);
        if is_taken {
            self.masked.borrow_mut().entry(value.to_owned()).or_insert(kind);
        }
        is_taken
    }
}

const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;

/// FNV-1a, which grows a byte at a time, so that one pass tries every length from a start.
fn fnv(state: u64, byte: u8) -> u64 {
    (state ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
}

/// 48 bits: too many to meet by chance in a project, and too few to spell out a strong secret.
fn fingerprint(value: &str) -> u64 {
    value.bytes().fold(FNV_OFFSET, fnv) >> 16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_that_was_labelled_once_is_masked_where_it_is_not() {
        let first = Redactor::default();
        first.redact("db.password=Qx7plum22\npassword = \"root\"");
        assert!(!first.fingerprints().concat().contains("plum"));
        let later = Redactor::new(&first.fingerprints(), &[]);
        assert_eq!(
            later.hide("open(root, \"Qx7plum22\"), 改成Qx7plum22了, Qx7plum223"),
            "open(root, \"[secret]\"), 改成[secret]了, Qx7plum223"
        );
    }

    #[test]
    fn a_lifted_value_stays_and_its_neighbours_do_not() {
        let redactor = Redactor::new([], &["Qx7plum22".to_owned()]);
        let text = "password=Qx7plum22 and token=Zr4lime88x, then Qx7plum22 or Zr4lime88x";
        assert_eq!(redactor.hide(text), text.replace("Zr4lime88x", "[secret]"));
        assert_eq!(redactor.take_masked(), [("Zr4lime88x".to_owned(), "[secret]".to_owned())]);
    }

    #[test]
    fn the_longest_name_goes_first_and_only_as_whole_words() {
        let redactor = Redactor::default();
        ["Mara", "Mara Olt", "某乙"].iter().for_each(|name| redactor.remember(name, Kind::Name));
        assert_eq!(redactor.spread("Mara Olt, Marathon, 和某乙的"), "[name], Marathon, 和[name]的");
    }
}
