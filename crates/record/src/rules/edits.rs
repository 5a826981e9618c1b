//! What each of the student's commits did to each function, for the topics to tell its story.

use foldhash::HashSet;
use learntrace_codebase::{Standing, Trails};
use learntrace_git::Change;

use learntrace_reading::Doing;

use super::{
    excerpt::{self, Span},
    happenings::standing,
    read::{Edit, PartEdit, is_output},
};

/// In a change of more statements, no one of them tells the story.
const SMALL_CHANGE: usize = 3;

#[derive(Default)]
pub struct Edits {
    pub all: Vec<learntrace_topics::Edit>,
    /// For each, what an excerpt of it shows.
    pub sources: Vec<(Change, [Vec<Span>; 2])>,
    /// The keys of others' lines in which the student changed only names or messages.
    pub renamed: HashSet<u64>,
}

impl Edits {
    pub fn observe(&mut self, edit: &Edit, trails: &Trails) {
        for (before, after) in edit.parts.iter().flat_map(|it| &it.pairs) {
            let is_others = |line| self.renamed.contains(&line) || edit.is_others(line);
            if before.snippet().shape() == after.snippet().shape()
                && before.line_keys().all(is_others)
            {
                self.renamed.extend(after.line_keys());
            }
        }
        let is_own = |it: &&PartEdit| standing(edit, it.part) == Standing::Work;
        for part in edit.parts.iter().filter(|it| it.is_logic() && it.new.is_some()).filter(is_own)
        {
            let before = Vec::from_iter(part.befores().filter(|it| !is_output(*it)));
            let after = Vec::from_iter(part.afters().filter(|it| !is_output(*it)));
            let path = &part.part.version.path;
            let file = edit.files.iter().find(|it| it.new.path == *path);
            let Some(file) = file.filter(|_| !before.is_empty() || !after.is_empty()) else {
                continue;
            };
            self.all.push(learntrace_topics::Edit {
                place: edit.place,
                path: trails.path_today(edit.place, path).to_owned(),
                function: part.part.qualified().to_owned(),
                label: part.part.label(),
                size: before.len().max(after.len()),
                replaced: before.len(),
                brought: after
                    .iter()
                    .rev()
                    .filter(|it| {
                        after.len() <= SMALL_CHANGE
                            && it.snippet().is_quotable()
                            && it.is_distinctive()
                            && part.old.is_none_or(|old| !old.version.has_tokens(it.snippet()))
                    })
                    .max_by_key(|it| it.is_decision())
                    .map(|it| it.quote())
                    .unwrap_or_default(),
                decides: part.old.is_some()
                    && before.iter().chain(&after).any(|it| it.is_decision()),
            });
            let spans = [excerpt::spans(part.old, &before), excerpt::spans(part.new, &after)];
            self.sources.push((file.change.clone(), spans));
        }
    }
}
