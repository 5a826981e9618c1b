//! A change that the examiner wants made on the spot.

use learntrace_base::{Phrase, among, file_name};
use learntrace_map::Journey;
use learntrace_reading::is_circuit;
use learntrace_reading::{first_few, name_words};
use learntrace_system::{Access, Table};

use super::themes::Theme;
use crate::{
    Ground, Question,
    find::{
        Prospect,
        says::{Ask, Expect},
    },
    topic::Topic,
};

/// Each change, with the ideas that it reaches. It is asked where the project has two of them.
const CHANGES: [(&str, &str); 5] = [
    ("instruction", "control-unit datapath arithmetic-unit immediates hazards"),
    ("frequency", "clock debouncing digits serial-line pulse-width"),
    ("operator", "lexer parser scopes code-generation"),
    ("system-call", "system-call page-table page-fault file-system"),
    ("example", "cleaning scaling features reducing classifier regression"),
];

/// No user fills in a table that is named with one of these.
const BOOKKEEPING: &str = "token tokens log logs session sessions code codes migration migrations";

const EDITING: &str = "edit update modify register signup";

impl Ground {
    pub(super) fn change_question(&self, themes: &[Theme]) -> Option<Question> {
        let question = self.new_field(themes).or_else(|| {
            CHANGES.iter().find_map(|(manner, ideas)| self.across(manner, ideas, themes))
        })?;
        Some(Question { title: Some(Phrase::new("defence-topic-change")), ..question })
    }

    /// In a wide table that the student's own functions write, and best one that a page fills in.
    fn new_field(&self, themes: &[Theme]) -> Option<Question> {
        let own_writers = |table: &Table| {
            let writes = self.writes.iter().filter(|it| it.name == table.name);
            let writers = writes.filter_map(|it| self.prospect_at(&it.path, it.line));
            Vec::from_iter(writers.filter(|it| it.is_own()))
        };
        let is_filled_in = |table: &Table, it: &Journey| {
            it.table == Some((table.name.clone(), Access::Writes)) && !it.client.is_empty()
        };
        let is_for_users = |it: &&Table| {
            it.is_declared && !name_words(&it.name).iter().any(|it| among(it, BOOKKEEPING))
        };
        let tables = self.system.tables.iter().filter(is_for_users).take(100);
        let tables = tables.map(|it| (it, own_writers(it))).filter(|it| !it.1.is_empty());
        let (table, writers) = tables.min_by_key(|(table, writers)| {
            let has_page = self.journeys.iter().any(|it| is_filled_in(table, it));
            // What is edited later was typed by somebody, and not worked out or imported.
            let edits = |it: &&Prospect| name_words(&it.label).iter().any(|it| among(it, EDITING));
            let is_edited = writers.iter().any(edits);
            std::cmp::Reverse((
                has_page,
                is_edited,
                writers.len().min(3) + table.columns.len().min(8),
            ))
        })?;
        let writer =
            writers.iter().min_by_key(|it| themes.iter().all(|theme| theme.path != it.path))?;

        let places = Vec::from_iter([&table.place].into_iter().chain(&table.models));
        let names = first_few(places.iter().map(|it| file_name(&it.path).to_owned()), 3);
        let links = places.iter().map(|it| (it.path.clone(), it.first_line)).collect();
        let mut shown =
            vec![(Expect::PointDeclared { table: table.name.clone(), names }, 0, links)];
        shown.extend(
            [Access::Writes, Access::Reads].iter().filter_map(|it| self.users_of(&table.name, *it)),
        );
        let journey = self.journeys.iter().find(|it| is_filled_in(table, it));
        shown.extend(journey.map(|it| self.whole_way(it)));
        let ask = Phrase::of(Ask::VivaField { table: table.name.clone() });
        let question = self.quoting(writer, (writer.lines.0, writer.lines.0), [].into_iter(), ask);
        let question = Question { topic: Topic::Change, about: table.name.clone(), ..question };
        Some(self.with_points(Question { seal: None, ..question }, shown))
    }

    fn across(&self, manner: &'static str, ideas: &str, themes: &[Theme]) -> Option<Question> {
        let fits = |it: &&Theme| {
            among(&it.idea, ideas) && is_circuit(&it.path) == among(manner, "instruction frequency")
        };
        let reached = Vec::from_iter(themes.iter().filter(fits));
        let names = first_few(reached.iter().map(|it| it.question.about.clone()), 4);
        // An example is prepared and then judged, and does not go through two rival models.
        let is_model = |it: &&Theme| among(&it.idea, "classifier regression");
        let has_stages = reached.iter().any(is_model) && !reached.iter().all(is_model);
        (reached.len() >= 2 && (has_stages || manner != "example")).then_some(())?;
        let links = reached.iter().filter_map(|it| Some((it.path.clone(), it.line?))).collect();
        let shown = vec![
            (Expect::PointChange { manner }, 0, Vec::new()),
            (Expect::PointReached { names }, 0, links),
        ];
        let (ask, first) = (Phrase::of(Ask::VivaLive { manner }), &reached[0].question);
        let exhibits = first.exhibits.iter().take(1).cloned().collect();
        Some(self.with_points(Question::bare(Topic::Change, ask, &first.about, exhibits), shown))
    }
}
