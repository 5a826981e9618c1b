//! How far the student has come with each unit. It is private, and is replayed from their attempts.

use std::collections::{BTreeMap, HashMap};

use learntrace_map::{Atlas, Spot};
use learntrace_protocol::{Standing, Standings};
use learntrace_words::{Words, plain};

use crate::{diary::Attempt, phrase};

pub(crate) const HIGHEST: u8 = 3;

/// A unit that was never tried is absent.
pub(crate) struct Levels(BTreeMap<Spot, (u8, usize)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Support {
    Example,
    Hint,
    Plain,
}

impl Levels {
    /// Up one for a pass, and down one otherwise. A failure always brings some support back.
    pub fn of(attempts: &[Attempt], atlas: &Atlas) -> Self {
        let (mut levels, mut places) = (BTreeMap::<_, (u8, usize)>::new(), HashMap::new());
        for (attempt, anchor) in attempts.iter().filter_map(|it| Some((it, it.unit.as_ref()?))) {
            if let Some(spot) = *places.entry(&anchor.spot).or_insert_with(|| anchor.place(atlas)) {
                let (level, count) = levels.entry(spot).or_default();
                *level = if attempt.is_passed() {
                    HIGHEST.min(*level + 1)
                } else {
                    level.saturating_sub(1).min(1)
                };
                *count += 1;
            }
        }
        Self(levels)
    }

    pub fn level(&self, spot: Spot) -> u8 {
        self.0.get(&spot).map_or(0, |it| it.0)
    }

    pub fn attempts(&self, spot: Spot) -> usize {
        self.0.get(&spot).map_or(0, |it| it.1)
    }

    pub fn support(&self, spot: Spot) -> Support {
        match self.level(spot) {
            0 => Support::Example,
            1 => Support::Hint,
            _ => Support::Plain,
        }
    }

    pub fn difficulty(&self, spot: Spot) -> u8 {
        HIGHEST.min(self.level(spot) + 1)
    }

    /// What holds several units counts them, and has no level of its own.
    pub fn standings(&self, atlas: &Atlas, words: &Words) -> Standings {
        let mut within = BTreeMap::<Spot, Vec<u8>>::new();
        for (spot, (level, _)) in &self.0 {
            atlas.upwards(*spot).for_each(|it| within.entry(it).or_default().push(*level));
        }
        let standing = |(spot, levels): (Spot, Vec<u8>)| {
            let (mark, text) = match levels[..] {
                [level] if self.0.contains_key(&spot) => {
                    let mark = "●".repeat(level.into()) + &"○".repeat((HIGHEST - level).into());
                    (
                        mark,
                        phrase!(
                            "standing-level",
                            level = u32::from(level),
                            highest = u32::from(HIGHEST)
                        ),
                    )
                }
                _ => {
                    let count = levels.len();
                    let sure = levels.iter().filter(|it| **it >= 2).count();
                    (
                        plain(&words.say(&phrase!("standing-mark", count = count))),
                        phrase!("standing-within", count = count, sure = sure),
                    )
                }
            };
            (atlas.id(spot).clone(), Standing { mark, text: plain(&words.say(&text)) })
        };
        within.into_iter().map(standing).collect()
    }
}
