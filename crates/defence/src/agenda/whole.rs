//! The questions on the project as a whole: what it is, and what it is built with.

use learntrace_base::{Order, Phrase, Role, among, file_name, set_of};
use learntrace_reading::{extension, first_few, is_circuit};
use learntrace_system::{Access, Purpose};

use super::{
    showing::Shown,
    themes::{Theme, principle},
};
use crate::{
    Ground, Question,
    find::says::{Ask, Expect},
    question::Exhibit,
    topic::Topic,
};

const KERNEL: &str = "system-call page-table page-fault file-system counting-references";
const RELATIONAL: [&str; 5] = ["MySQL", "PostgreSQL", "SQLite", "Oracle", "SQL Server"];
const OF_DOCUMENTS: &str = "MongoDB";
const PARTS_NAMED: usize = 4;
const OPENING_LINES: usize = 10;

/// What kind of defence the project has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Genre {
    Circuit,
    Kernel,
    Analysis,
    Program,
}

impl Genre {
    pub fn of(themes: &[Theme]) -> Self {
        let count = |is: fn(&Theme) -> bool| themes.iter().take(10).filter(|it| is(it)).count();
        let is_most = |is| 2 * count(is) > themes.len().min(10);
        match () {
            () if is_most(|it| is_circuit(&it.path)) => Self::Circuit,
            () if is_most(|it| among(&extension(&it.path), "ipynb r rmd qmd")) => Self::Analysis,
            () if count(|it| among(&it.idea, KERNEL)) >= 2 => Self::Kernel,
            () => Self::Program,
        }
    }

    fn key(self) -> &'static str {
        match self {
            Self::Circuit => "circuit",
            Self::Kernel => "kernel",
            Self::Analysis => "analysis",
            Self::Program => "program",
        }
    }
}

impl Ground {
    pub(super) fn introduction(&self, themes: &[Theme], project: &str) -> Question {
        let manner = Genre::of(themes).key();
        // Where every topic is a change, the functions that were changed are the parts.
        let has_code = themes.iter().any(|it| !it.is_change);
        let is_part = |it: &&Theme| !(has_code && it.is_change || among(&it.idea, "figure tests"));
        let mut parts = Vec::<&Theme>::new();
        for theme in themes.iter().filter(is_part) {
            let is_new = parts.len() < PARTS_NAMED && parts.iter().all(|it| it.path != theme.path);
            parts.extend(is_new.then_some(theme));
        }
        let opening = |theme: &&Theme| {
            let mut excerpt = match theme.is_change {
                true => {
                    let (first, last) = self.prospect_at(&theme.path, theme.line?)?.lines;
                    self.excerpt(&theme.path, (first..=last).collect())
                }
                false => theme.question.exhibits.first()?.excerpt.clone(),
            };
            excerpt.lines.truncate(OPENING_LINES);
            Some(Exhibit { caption: Phrase::new("defence-exhibit-part"), excerpt, anchor: None })
        };
        let named = |theme: &&Theme| match &*theme.question.about {
            about if about.is_empty() || about == file_name(&theme.path) => theme.path.clone(),
            about if about == learntrace_reading::stem(&theme.path) => about.to_owned(),
            about => format!("{about} ({})", file_name(&theme.path)),
        };
        let mut shown = vec![(Expect::PointPurpose { manner }, 0, Vec::new())];
        let mut tables = Vec::from_iter(self.system.tables.iter().filter(|it| it.is_declared));
        tables.order_by_key(|it| std::cmp::Reverse(it.uses.len()));
        let tables = first_few(tables.iter().map(|it| it.name.clone()), PARTS_NAMED);
        let names = first_few(self.stack.iter().map(|it| it.0.clone()), 5);
        let (count, stored) = (names.len(), tables.len());
        let shape = Expect::PointShape { count, names, stored, tables };
        shown.extend((count + stored > 0).then_some((shape, 0, Vec::new())));
        let parts_point = Expect::PointParts { names: parts.iter().map(named).collect() };
        shown.extend((!parts.is_empty()).then_some((parts_point, 0, Vec::new())));

        let ask = Phrase::of(Ask::VivaIntroduction { manner });
        let exhibits = parts.iter().filter_map(opening).collect();
        self.with_points(Question::bare(Topic::Project, ask, project, exhibits), shown)
    }

    /// Only where there was a choice to make between layers.
    pub(super) fn stack_question<'t>(&'t self, themes: &'t [Theme]) -> Option<Question> {
        let mut chosen = Vec::from_iter(self.stack.iter().filter(|it| it.1 != Purpose::Computing));
        chosen.dedup_by(|a, b| a.1 == b.1 && a.1 != Purpose::Database);
        // A course gives the platform of an app, so with no server there was little to choose.
        let has_server = chosen.iter().any(|it| it.1 == Purpose::Server);
        (has_server && chosen.first()?.1 != chosen.last()?.1).then_some(())?;
        // Nor did a student choose for a server in whose language they wrote nothing.
        let own =
            set_of(self.prospects.iter().filter(|it| it.is_own()).map(|it| extension(&it.path)));
        let is_served_by_own =
            self.system.routes.iter().any(|it| own.contains(&extension(&it.handler.path)));
        (is_served_by_own || self.system.routes.is_empty()).then_some(())?;
        let is_own = |path: &str| themes.iter().any(|it| it.path == path);
        let (mut shown, mut exhibits) = (Vec::<Shown>::new(), Vec::new());
        for (name, purpose) in &chosen {
            let technology = self.system.stack.iter().find(|it| it.name == name)?;
            let used = technology
                .uses
                .iter()
                .min_by_key(|it| (Role::of(&it.path) != Role::Source, !is_own(&it.path)));
            let place = used.unwrap_or(&technology.place);
            let link = (place.path.clone(), place.first_line);
            exhibits.extend(self.around(&link).filter(|_| is_own(&link.0)));
            let manner = match purpose {
                Purpose::Client => "client",
                Purpose::Server => "server",
                _ => "database",
            };
            let (name, path) = (name.clone(), place.path.clone());
            shown.push((Expect::PointTechnology { manner, name, path }, 0, vec![link]));
        }
        let names = Vec::from_iter(chosen.iter().map(|it| it.0.clone()));
        let mut about = names.join(" + ");
        // An answer about one write of the student's cannot be recited from a textbook.
        let written = |theme: &'t Theme| {
            let prospect =
                self.prospect_at(&theme.path, theme.line.filter(|_| !theme.is_change)?)?;
            let journey = self.journey_through(prospect)?;
            let (table, _) = journey.table.as_ref().filter(|it| it.1 == Access::Writes)?;
            journey.server.iter().any(|it| it.path == theme.path).then_some((theme, table))
        };
        // With two, it is not known which of them holds the table.
        let is_known = |it: &&String| RELATIONAL.contains(&it.as_str()) || *it == OF_DOCUMENTS;
        let databases = Vec::from_iter(chosen.iter().map(|it| &it.0).filter(is_known));
        let database = databases.first().copied().filter(|_| databases.len() == 1);
        let ask = Phrase::of(match database.zip(themes.iter().find_map(written)) {
            Some((database, (Theme { question, .. }, table))) => {
                exhibits.splice(..0, question.exhibits.first().cloned());
                let manner = if database == OF_DOCUMENTS { "documents" } else { "tables" };
                // The table's keys are the answer, and the layers above it are beside the point.
                shown.retain(
                    |it| matches!(&it.0, Expect::PointTechnology { name, .. } if name == database),
                );
                shown.splice(..0, self.keys_of(table));
                about.clone_from(table);
                shown.push(principle("store"));
                let (function, table) = (question.about.clone(), table.clone());
                Ask::VivaStackIn { manner, names, function, table, name: database.clone() }
            }
            // With no such write, it is worth asking only of one who wrote more than one kind of file.
            None if own.len() > 1 => Ask::VivaStack { names },
            None => return None,
        });
        Some(self.with_points(Question::bare(Topic::Stack, ask, &about, exhibits), shown))
    }
}
