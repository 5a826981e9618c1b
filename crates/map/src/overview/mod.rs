//! The overview: what the system is, from its index and its routes and tables alone.

mod diagram;
pub(crate) mod features;
mod journeys;
mod kinds;
mod layers;
mod lists;
mod paths;
mod programs;
mod readme;
mod schema;
mod sentences;
mod trace;
mod variety;

use learntrace_base::{Phrase, file_name};
use learntrace_protocol::{Anchored, SpotKind, SystemView};
use learntrace_system::Place;
use learntrace_words::{Words, plain};

pub use self::journeys::{Journey, Stop};
use self::paths::Paths;
use crate::{Atlas, Spot, atlas::PROJECT};

impl Atlas {
    /// `readme` is the text of the file that [`Self::readme`] names.
    pub fn overview(&self, readme: Option<&str>, words: &Words) -> SystemView {
        let (paths, programs) = (Paths::new(self).all(), self.programs());
        let rows = Vec::from_iter(paths.iter().map(|it| self.path_row(it, words)));
        SystemView {
            readme: readme.and_then(|it| self.introduction(it)),
            sentences: self.sentences(programs.len(), words),
            parts: if programs.is_empty() {
                self.layers(words)
            } else {
                self.shelf(&programs, words)
            },
            stack: self.stack_rows(words),
            routes: self.route_rows(&paths, &rows),
            unanswered: self.unanswered(),
            schema: self.schema(words),
            tables: self.table_rows(&paths, &rows, words),
            paths: rows,
        }
    }

    /// The files that say what the project does: no tests, no style sheets, and nothing that lies aside
    /// unless all does.
    fn working_files(&self) -> Vec<Spot> {
        let is_style = |path: &str| [".css", ".scss", ".less"].iter().any(|it| path.ends_with(it));
        let mut files = self.files_within(PROJECT);
        files.retain(|it| {
            let is_source =
                learntrace_base::Role::of(self.path(*it)) == learntrace_base::Role::Source;
            is_source && self.digest(*it).is_some_and(|it| it.lines > 0 && !is_style(&it.path))
        });
        let own =
            Vec::from_iter(files.iter().copied().filter(|it| !crate::is_aside(self.path(*it))));
        if own.is_empty() { files } else { own }
    }

    fn size(&self, files: &[Spot]) -> usize {
        files.iter().filter_map(|it| self.digest(*it)).map(|it| it.lines as usize).sum()
    }

    fn anchored(&self, text: impl Into<String>, place: &Place) -> Anchored {
        Anchored {
            text: text.into(),
            spot: learntrace_protocol::spot_id(&place.path, ""),
            path: place.path.clone(),
            lines: Some((place.first_line, place.last_line)),
            is_folder: false,
        }
    }

    /// By the name of its function, or else of its file.
    fn named(&self, place: &Place) -> Anchored {
        self.anchored(place.name.as_deref().unwrap_or(file_name(&place.path)), place)
    }

    fn whole(&self, spot: Spot) -> Anchored {
        let is_folder = self.kind(spot) == SpotKind::Folder;
        let text = self.distinct_name(spot) + if is_folder { "/" } else { "" };
        Anchored {
            text,
            spot: self.id(spot).clone(),
            path: self.path(spot).to_owned(),
            lines: None,
            is_folder,
        }
    }
}

fn counted(words: &Words, code: &str, count: usize) -> String {
    plain(&words.say(&Phrase::new(code).with("count", count)))
}
