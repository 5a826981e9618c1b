//! A few sentences on what a project is and is built with.

use std::cmp::Reverse;

use learntrace_base::{Order, Phrase};
use learntrace_index::EntryKind;
use learntrace_system::Purpose;
use learntrace_words::{Span, Words};

use crate::{Atlas, summary::commonest};

impl Atlas {
    pub(super) fn sentences(&self, programs: usize, words: &Words) -> Vec<Span> {
        let (system, files) = (&self.survey.system, self.working_files());
        let mut said = Vec::from_iter(self.extent(&files));
        said.extend(
            (programs > 0).then(|| Phrase::new("overview-programs").with("count", programs)),
        );
        let built = |code, purpose, most| {
            let names = self.main_technologies(purpose, most);
            (!names.is_empty()).then(|| Phrase::new(code).with("names", names))
        };
        said.extend(built("overview-client", Purpose::Client, 2));
        said.extend(built("overview-server", Purpose::Server, 1));
        if !system.routes.is_empty() {
            let subjects = self.route_subjects();
            let phrase = Phrase::new("overview-answers").with("count", system.routes.len());
            said.push(phrase.with("subjects", subjects.len()).with("names", subjects));
        }
        said.extend(built("overview-database", Purpose::Database, 2));
        if !system.tables.is_empty() {
            let used = self.tables_by_use().into_iter().filter(|it| !it.uses.is_empty());
            let names = Vec::from_iter(used.take(3).map(|it| it.name.clone()));
            let phrase = Phrase::new("overview-tables").with("count", system.tables.len());
            said.push(
                phrase
                    .with("used", if system.tables.len() > 3 { names.len() } else { 0 })
                    .with("names", names),
            );
        }
        said.extend(built("overview-computing", Purpose::Computing, 3));
        said.extend(built("overview-services", Purpose::Service, 3));
        let mains = self.survey.index.entries.iter().filter(|it| it.kind == EntryKind::Main);
        let mut mains = Vec::from_iter(
            mains.map(|it| self.file_spot(it.node.file)).filter(|it| files.contains(it)).take(64),
        );
        mains.dedup();
        if system.routes.is_empty() && programs == 0 && (1..=3).contains(&mains.len()) {
            said.push(
                Phrase::new("overview-starts").with(
                    "names",
                    Vec::from_iter(mains.into_iter().map(|it| self.distinct_name(it))),
                ),
            );
        }
        words.joined(said.iter().map(|it| words.say(it)))
    }

    /// Without one that is used far less than the first, as a toolkit's own launcher is.
    pub fn main_technologies(&self, purpose: Purpose, most: usize) -> Vec<String> {
        let mut all =
            Vec::from_iter(self.survey.system.stack.iter().filter(|it| it.purpose == purpose));
        let is_bare = |name| ["PHP", "Servlets"].contains(&name);
        // One that a build file names and no code uses has taken over nothing.
        let has_framework = all.iter().any(|it| !is_bare(it.name) && !it.uses.is_empty());
        all.retain(|it| !has_framework || !is_bare(it.name));
        // A script reaches a library only by importing it. A database's driver is named in settings.
        all.retain(|it| {
            let is_for_scripts =
                ["package.json", ".txt"].iter().any(|end| it.place.path.ends_with(end));
            purpose == Purpose::Database || !it.uses.is_empty() || !is_for_scripts
        });
        all.order_by_key(|it| Reverse(it.uses.len()));
        let first = all.first().map_or(0, |it| it.uses.len());
        let is_main = |uses: usize| 5 * uses >= first;
        all.iter()
            .filter(|it| is_main(it.uses.len()))
            .take(most)
            .map(|it| it.name.to_owned())
            .collect()
    }

    /// The commonest first parts of the routes, after `api` and the parts that nearly all share.
    fn route_subjects(&self) -> Vec<String> {
        let routes = &self.survey.system.routes;
        let part = |depth| {
            routes.iter().filter_map(move |it| {
                Some((it.url.split('/').filter(|it| *it != "api").nth(depth)?, 1))
            })
        };
        let is_shared = |depth: &usize| {
            let first = commonest(part(*depth)).first().copied();
            10 * part(*depth).filter(|it| Some(it.0) == first).count() > 8 * routes.len()
        };
        let depth = (1..4).find(|it| !is_shared(it)).unwrap_or(1);
        let is_word =
            |it: &(&str, usize)| it.0.starts_with(char::is_alphabetic) && !it.0.contains('.');
        let mut subjects = commonest(part(depth).filter(is_word));
        subjects.retain(|subject| part(depth).filter(|it| it.0 == *subject).count() > 1);
        subjects.into_iter().map(str::to_owned).collect()
    }
}
