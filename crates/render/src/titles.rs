//! The candidates' titles. Two changes of one kind to one function would otherwise read the same.

use std::collections::{BTreeMap, BTreeSet};

use learntrace_evidence::{Detail, Id};
use learntrace_record::{Candidate, Dossier};
use learntrace_words::{Span, Words, plain};

use crate::{mask::Masker, voice::with_aside};

pub(crate) struct Titles(BTreeMap<Id, Vec<Span>>);

impl Titles {
    /// Twins get their day, or failing that their file, or failing that a number.
    pub fn of(dossier: &Dossier, words: &Words, mask: &Masker) -> Self {
        let mut alike = BTreeMap::<_, Vec<_>>::new();
        for candidate in &dossier.snapshot.candidates {
            let title = words.part(&mask.phrase(&candidate.subject), "title");
            alike.entry(plain(&title)).or_default().push((candidate, title));
        }
        let day = |it: &Candidate| it.time.map(|it| dossier.day(it));
        let file = |it: &Candidate| match it.subject.details.get("file") {
            Some(Detail::Text(path)) => Some(mask.text(path)),
            _ => None,
        };
        let mut titles = BTreeMap::new();
        for twins in alike.into_values() {
            let telling = |mark: &dyn Fn(&Candidate) -> Option<String>| {
                let marks: Vec<_> = twins.iter().map(|it| mark(it.0)).collect::<Option<_>>()?;
                (BTreeSet::from_iter(&marks).len() == twins.len()).then_some(marks)
            };
            let marks = (telling(&|_| Some(String::new()))
                .or_else(|| telling(&day))
                .or_else(|| telling(&file)))
            .unwrap_or_else(|| (1..=twins.len()).map(|it| it.to_string()).collect());
            for ((candidate, title), mark) in twins.into_iter().zip(marks) {
                titles.insert(candidate.id.clone(), with_aside(words, title, &mark));
            }
        }
        Self(titles)
    }

    pub fn get(&self, candidate: &Id) -> Vec<Span> {
        self.0.get(candidate).cloned().unwrap_or_default()
    }
}
