//! A model's names and summaries, each kept for as long as the code that it is about stays the same.

use std::collections::BTreeMap;

use learntrace_base::{ContentHash, Order};
use learntrace_protocol::{Gloss, Unfolding};
use learntrace_words::{Language, Words};

use crate::{Atlas, Spot};

const AT_A_TIME: usize = 12;

impl Atlas {
    /// Begins with the spot's id, so that a gloss can be told from one of code that is gone.
    pub fn gloss_key(&self, spot: Spot, language: Language) -> ContentHash {
        let hashes = self
            .files_within(spot)
            .into_iter()
            .filter_map(|it| self.survey.marks.get(self.path(it)));
        ContentHash::hashed(
            &format!("{} {}", self.items[spot].id, language.tag()),
            hashes.map(|it| it.hash.as_str()),
        )
    }

    pub(crate) fn gloss(&self, spot: Spot, language: Language) -> Option<&Gloss> {
        let glosses = &self.survey.glosses;
        (!glosses.is_empty()).then(|| glosses.get(&self.gloss_key(spot, language)))?
    }

    fn glossed(&self) -> impl Iterator<Item = (Spot, Language, &ContentHash, &Gloss)> {
        self.survey.glosses.iter().filter_map(|(key, gloss)| {
            let spot = self.spot(&key.as_str().split(' ').next()?.into())?;
            let language =
                Language::ALL.into_iter().find(|it| self.gloss_key(spot, *it) == *key)?;
            Some((spot, language, key, gloss))
        })
    }

    pub(crate) fn current_glosses(&self) -> BTreeMap<ContentHash, Gloss> {
        self.glossed().map(|(_, _, key, gloss)| (key.clone(), gloss.clone())).collect()
    }

    /// Where a model would begin reading, within `folder`.
    pub(crate) fn suggested(&self, folder: Spot, language: Language) -> Vec<Spot> {
        let starts = self
            .glossed()
            .filter(|(spot, its, _, gloss)| gloss.is_start && *its == language && *spot != folder);
        starts.map(|it| it.0).filter(|it| self.is_within(*it, folder)).collect()
    }

    /// `spot` and the boxes of its overview, nearest first, as far as they have no gloss yet.
    pub fn unglossed(&self, spot: Spot, words: &Words) -> Vec<Spot> {
        let mut boxes = self
            .canvas(spot, &Unfolding { of: self.items[spot].id.clone(), shown: None }, words)
            .boxes;
        boxes.order_by_key(|it| it.depth);
        let others =
            boxes.iter().filter_map(|it| self.spot(&it.mention.spot)).filter(|it| *it != spot);
        [spot]
            .into_iter()
            .chain(others)
            .filter(|it| self.gloss(*it, words.language()).is_none())
            .take(AT_A_TIME)
            .collect()
    }

    /// What a question about `spot` may need to see, most needed first.
    pub fn context(&self, spot: Spot) -> Vec<Spot> {
        if self.kind(spot) == learntrace_protocol::SpotKind::Folder {
            return crate::flow::Flows::new(self, spot)
                .beginnings(spot)
                .into_iter()
                .map(|it| it.to)
                .take(5)
                .collect();
        }
        let near = |spots: crate::about::Neighbours| {
            spots.into_iter().map(|it| it.0).filter(|it| *it != spot).take(3)
        };
        let mut spots = vec![spot];
        for other in near(self.used(spot)).chain(near(self.users(spot))) {
            spots.extend((!spots.contains(&other)).then_some(other));
        }
        spots
    }
}
