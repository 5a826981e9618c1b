//! The student's surviving work, as functions and blocks with their weight.

mod asides;
mod branching;
mod cutting;
pub mod effects;
mod liveness;
mod making;
pub mod rows;
mod weighing;

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use learntrace_base::{Order, Role, among};
use learntrace_index::{Certainty, Node};
use learntrace_reading::{Doing, Statement, extension, stem};

use learntrace_syntax::StatementKind;

use self::{effects::Effects, rows::Row};
use crate::{
    Shown, Work, Writer, signals,
    terms::{Terms, has_any, words},
};

pub const ARITHMETIC: &str = "+ - * / % ** // << >> ^ @ += -= *= /= |= &= ^= %*%";

/// A function, or a block of code outside any.
pub struct Unit<'a> {
    pub node: Node,
    pub path: &'a str,
    /// Empty for a block that has none.
    pub name: &'a str,
    pub qualified: &'a str,
    /// What a question calls it.
    pub label: String,
    /// First and last.
    pub lines: (u32, u32),
    /// Only the student's own, as are the statements and the comments.
    pub rows: Vec<Row<'a>>,
    pub statements: Vec<Statement<'a>>,
    pub comments: Vec<(u32, &'a str)>,
    /// The comment that says what it is for.
    pub remark: Option<&'a str>,
    pub substance: f32,
    /// Whether they wrote most of it.
    pub is_mostly_own: bool,
    pub is_doubtful: bool,
    /// By place, the substance that each of their commits left in it.
    pub commits: BTreeMap<usize, f32>,
    /// What their commits did to it, by places in the work's edits.
    pub edits: Vec<usize>,
    /// What its file or its name says that it is about.
    pub noun: Terms,
    /// The units that it calls, in the order of the calls, and that call it.
    pub helpers: Vec<usize>,
    pub callers: Vec<usize>,
    pub effects: Effects<'a>,
    pub weight: f32,
}

pub struct Units<'a> {
    pub work: &'a Work<'a>,
    pub all: Vec<Unit<'a>>,
    /// By place, how much of a commit's work is left.
    pub surviving: BTreeMap<usize, f32>,
    asides: HashSet<usize>,
    unused: HashSet<Node>,
    by_node: HashMap<Node, usize>,
    by_name: HashMap<(&'a str, &'a str), usize>,
}

impl<'a> Units<'a> {
    pub fn of(work: &'a Work<'a>) -> Self {
        let mut all = Vec::new();
        for (at, file) in work.files.iter().enumerate() {
            if Role::of(file.path()) == Role::Source
                && file.writers.iter().any(|it| *it != Writer::Other)
            {
                all.extend(making::in_file(work, at, file));
            }
        }
        making::discount_repeats(&mut all);
        all.retain(|it| {
            it.substance > 0.0
                && (it.is_mostly_own || it.substance >= signals::LEAST_SHARED_SUBSTANCE)
        });
        effects::trace(&mut all, work);
        let functions = || all.iter().zip(0..).filter(|(it, _)| it.node.symbol.is_some());
        let by_node = functions().map(|(it, at)| (it.node, at)).collect();
        let by_name = functions().map(|(it, at)| ((it.path, it.qualified), at)).collect();
        let mut surviving = BTreeMap::new();
        for (place, substance) in all.iter().flat_map(|it| &it.commits) {
            *surviving.entry(*place).or_default() += substance;
        }
        let mut units = Self {
            work,
            surviving,
            unused: unused(work, &all),
            asides: asides::find(work, &all),
            all,
            by_node,
            by_name,
        };
        units.link();
        units.note_edits();
        units.weigh();
        units
    }

    pub fn at(&self, node: Node) -> Option<usize> {
        self.by_node.get(&node).copied()
    }

    pub fn named(&self, path: &str, qualified: &str) -> Option<usize> {
        self.by_name.get(&(path, qualified)).copied()
    }

    /// The unit that a line of a file is the student's own in.
    pub fn holding(&self, file: usize, line: u32) -> Option<usize> {
        self.in_file(file).find(|it| self.all[*it].row(line).is_some())
    }

    pub fn is_aside(&self, unit: &Unit) -> bool {
        self.is_aside_file(unit.node.file)
            || asides::is_unasked(unit, self.work)
            || self.only_seeds(unit)
    }

    /// Nothing but a script that fills the database calls it.
    fn only_seeds(&self, unit: &Unit) -> bool {
        let seeds = |at: &usize| has_any(self.all[*at].path, "seed seeds seeder");
        self.work.system.routes.len() > 1
            && unit.effects.route.is_none()
            && !unit.callers.is_empty()
            && unit.callers.iter().all(seeds)
    }

    pub fn is_aside_file(&self, file: usize) -> bool {
        self.asides.contains(&file)
    }

    pub fn is_unused(&self, node: Node) -> bool {
        self.unused.contains(&node)
    }

    /// Whether scope, imports and types show the call, and not a name alone.
    pub fn calls_surely(&self, from: &Unit, to: &Unit) -> bool {
        let mut calls = self.work.index.calls_in(from.node.file).map(|it| it.1);
        calls.any(|it| (it.from, it.to, it.certainty) == (from.node, to.node, Certainty::Resolved))
    }

    pub fn is_heaviest_of_file(&self, unit: &Unit) -> bool {
        self.in_file(unit.node.file).all(|it| self.all[it].weight <= unit.weight)
    }

    /// Whether the student wrote it, and there is some logic in it or in the file that it leads.
    pub fn is_worked_out(&self, unit: &Unit) -> bool {
        const LEAST_SUBSTANCE: f32 = 6.0;
        let in_file: f32 = self.beside(unit).map(|it| it.substance).sum();
        let is_method = unit.substance >= LEAST_SUBSTANCE || unit.decides_in_loop();
        let has_logic = !unit.name.is_empty() && is_method
            || self.is_heaviest_of_file(unit) && in_file >= 1.5 * LEAST_SUBSTANCE;
        let is_style = self.work.files[unit.node.file].version.outline.language.is_none()
            && among(&extension(unit.path), "html htm css scss less");
        unit.is_mostly_own && !unit.is_servant() && has_logic && !is_style
    }

    /// The units of its file.
    pub fn beside(&self, unit: &Unit) -> impl Iterator<Item = &Unit<'a>> {
        self.all[self.in_file(unit.node.file)].iter()
    }

    fn in_file(&self, file: usize) -> std::ops::Range<usize> {
        let start = |file| self.all.partition_point(|it| it.node.file < file);
        start(file)..start(file + 1)
    }

    fn link(&mut self) {
        let mut calls = Vec::from_iter(&self.work.index.calls);
        calls.order_by_key(|it| (it.from, it.line, it.certainty == Certainty::Resolved));
        // A guess from a name alone is believed where it can mean one function.
        let is_sure = |same_line: &&[&learntrace_index::Call]| {
            same_line.len() == 1 || same_line.iter().all(|it| it.certainty == Certainty::Resolved)
        };
        let lines =
            calls.chunk_by(|a, b| (a.from, a.line, a.certainty) == (b.from, b.line, b.certainty));
        for call in lines.filter(is_sure).flatten() {
            let from = self.at(call.from).or_else(|| self.holding(call.from.file, call.line));
            if let Some((from, to)) = from.zip(self.at(call.to)).filter(|(from, to)| from != to) {
                self.all[from].helpers.push(to);
                self.all[to].callers.push(from);
            }
        }
    }

    fn note_edits(&mut self) {
        for (place, edit) in self.work.edits.iter().enumerate() {
            if let Some(at) = self.named(&edit.path, &edit.function) {
                self.all[at].edits.push(place);
            }
        }
    }

    fn weigh(&mut self) {
        let weights = weighing::weights(self);
        self.all.iter_mut().zip(weights).for_each(|(unit, weight)| unit.weight = weight);
    }
}

impl<'a> Unit<'a> {
    pub fn row(&self, line: u32) -> Option<&Row<'a>> {
        self.rows.binary_search_by_key(&line, |it| it.line).ok().map(|at| &self.rows[at])
    }

    /// Whether the two are one piece of work, written out twice.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        let shapes = |unit: &Self| {
            let telling = unit.rows.iter().filter(|it| it.substance > 0.0);
            HashSet::from_iter(telling.map(|it| it.code.shape()))
        };
        let (fewer, more) =
            (self.rows.len().min(other.rows.len()), self.rows.len().max(other.rows.len()));
        2 * fewer > more && {
            let (one, two) = (shapes(self), shapes(other));
            let shared = one.intersection(&two).count();
            shared >= 5 && 10 * shared >= 7 * one.len().max(two.len())
        }
    }

    pub fn class(&self) -> Option<&'a str> {
        let around = self.qualified.strip_suffix(self.name).filter(|_| !self.name.contains('/'))?;
        around.rsplit(['.', ':']).find(|it| !it.is_empty())
    }

    /// Whether it hands something to a store, as far as its names tell.
    pub fn stores(&self) -> bool {
        const STORES: &str = "mapper dao repository repo db sql collection firestore execute";
        self.rows.iter().any(|it| it.words.split(' ').any(|it| among(it, STORES)))
    }

    pub fn is_servant(&self) -> bool {
        const VERBS: &str = "setup init initialize configure render draw paint print show display \
            menu main usage to layout style view redraw plot visualize visualise dump output log debug validate seed";
        const LEAST_PROGRAM: f32 = 20.0;
        let words = words(self.name);
        let verb = words.iter().find(|it| *it != "on").map_or("", String::as_str);
        // In graphics, drawing is the algorithm.
        let is_worked_out = || among(verb, "draw render") && self.is_arithmetic();
        // A small program may be written whole into its `main`.
        let is_program = || verb == "main" && self.is_method() && self.substance >= LEAST_PROGRAM;
        among(verb, VERBS) && !is_worked_out() && !is_program()
            || words
                .last()
                .is_some_and(|it| among(it, "menu ui view views gui panel button buttons screen layout init initialize report out"))
            || self.class() == Some(self.name)
            || self.only_tidies_up()
            || !self.name.is_empty() && self.rows.iter().any(|it| it.words.contains(" getopt "))
            || words.first().is_some_and(|it| it == "build") && self.is_mostly_display()
            || self.name == "build" && self.path.ends_with(".dart")
    }

    /// A destructor, or a function that hands a structure's memory back piece by piece. An allocator's
    /// own `free` works something out instead.
    fn only_tidies_up(&self) -> bool {
        let frees = |it: &Row| !it.is_heading && it.code.words().any(|it| among(it, "free delete"));
        let is_named = words(self.name).first().is_some_and(|it| among(it, "free destroy cleanup"));
        self.name.starts_with('~') || is_named && self.rows.iter().any(frees)
    }

    /// Whether it is mostly sums and loops, with no library's drawing among them.
    fn is_arithmetic(&self) -> bool {
        let count = |is: fn(&Row) -> bool| self.rows.iter().filter(|it| is(it)).count();
        let calls = count(|it| it.code.words().any(|it| among(it, ". ->")));
        let sums = count(|it| it.code.words().any(|it| among(it, ARITHMETIC)));
        self.is_method() && 3 * sums >= self.rows.len() && 2 * calls < sums
    }

    /// Whether something that a user or a screen sets off begins within these lines. What lies on either
    /// side of that runs at different times.
    pub fn meets_handler(&self, first: u32, last: u32) -> bool {
        const EVENTS: &str = "click clicked press pressed tap submit change changed blur";
        let begins = |row: &Row| {
            let said = Vec::from_iter(row.words.split(' '));
            said.windows(2).any(|it| match it {
                ["on", event] => among(event, EVENTS),
                ["event" | "action" | "mouse", "listener" | "handler"] | ["use", "effect"] => true,
                ["clicked", "connect"] => true,
                _ => false,
            })
        };
        self.rows
            .iter()
            .filter(|it| (first..=last).contains(&it.line) && !it.is_heading)
            .any(begins)
    }

    /// Its choices that are more than a test for nothing or for one value.
    pub fn branches(&self) -> usize {
        let is_choice = |it: &&Statement| it.kind() == StatementKind::If;
        let rows = self.statements.iter().filter(is_choice).filter_map(|it| self.row(it.line()));
        rows.filter(|it| it.substance > signals::ROUTINE_CONDITION).count()
    }

    pub fn decides_in_loop(&self) -> bool {
        let is_in_loop = |it: &&Statement| it.around().any(|it| it.kind().is_loop());
        self.statements.iter().filter(is_in_loop).any(|it| it.kind() == StatementKind::If)
    }

    /// Whether it works something out step by step, away from any screen or store.
    pub fn is_method(&self) -> bool {
        const LEAST_SUBSTANCE: f32 = 8.0;
        self.substance >= LEAST_SUBSTANCE
            && !self.name.is_empty()
            && self.decides_in_loop()
            && 10 * self.rows.iter().filter(|it| it.is_display).count() < self.rows.len()
            && self.rows.iter().filter(|it| it.substance >= signals::ARITHMETIC).count() >= 4
            && !self.stores()
            && !self.is_in_interface()
    }

    pub fn is_in_interface(&self) -> bool {
        const SCREENS: &str = "window mainwindow gui ui view panel form widget activity fragment dialog screen button canvas";
        let is_screen =
            |name: &str| has_any(&name.replace(|it: char| it.is_ascii_digit(), " "), SCREENS);
        is_screen(stem(self.path)) || self.class().is_some_and(is_screen)
    }

    /// Layout takes many lines that have no word of it, so a quarter is enough.
    pub fn is_mostly_display(&self) -> bool {
        4 * self.rows.iter().filter(|it| it.is_display).count() > self.rows.len()
    }

    /// Its heading, and as much around `focus` as fits beside a question.
    pub fn shown(&self, focus: u32) -> Shown {
        const MOST_LINES: u32 = 30;
        let (first, last) = self.lines;
        let start = focus
            .saturating_sub(MOST_LINES / 3)
            .min((last + 1).saturating_sub(MOST_LINES))
            .max(first);
        // Between a script's statements may lie pages of comment.
        let mut code = self.rows.iter().map(|it| it.line).filter(|_| self.name.is_empty());
        let start = code.find(|it| (start..=focus).contains(it)).unwrap_or(start);
        // An annotation may stand above the line with its name.
        let named = self.rows.iter().find(|it| it.is_heading).map_or(first, |it| it.line);
        let heading = (start > named && !self.name.is_empty()).then_some((named, named));
        let spans = heading.into_iter().chain([(start, last.min(start + MOST_LINES - 1))]);
        Shown::Lines { file: self.node.file, spans: spans.collect() }
    }

    /// The first of the lines that hold the most thought.
    pub fn heart(&self) -> u32 {
        let heaviest = self.rows.iter().min_by(|a, b| b.substance.total_cmp(&a.substance));
        heaviest.map_or(self.lines.0, |it| it.line)
    }
}

/// Where three quarters of the work are called by nothing, it is a library or a lab, and its callers are
/// elsewhere. Where that is so of two fifths and many functions, a framework finds them by their names.
fn unused(work: &Work, units: &[Unit]) -> HashSet<Node> {
    const MANY: usize = 8;
    let mut unused = liveness::unused(work);
    units.iter().filter(|it| it.effects.route.is_some()).for_each(|it| _ = unused.remove(&it.node));
    let idle = Vec::from_iter(units.iter().filter(|it| unused.contains(&it.node)));
    let most = if idle.len() >= MANY { 0.4 } else { 0.75 };
    let whole: f32 = units.iter().map(|it| it.substance).sum();
    let is_too_much = idle.iter().map(|it| it.substance).sum::<f32>() > most * whole;
    if is_too_much { HashSet::default() } else { unused }
}

/// Its name, with its folder where that is what tells it from others.
pub fn file_label(path: &str) -> &str {
    let shown = if among(stem(path), "index page route mod __init__") { 2 } else { 1 };
    path.rmatch_indices('/').nth(shown - 1).map_or(path, |(at, _)| &path[at + 1..])
}

/// Whether the function stands among tests, as their helpers do.
pub fn is_of_tests(work: &Work, node: Node) -> bool {
    let digest = &work.index.files[node.file];
    let is_test_word = |name: &str| {
        words(name)
            .iter()
            .any(|it| among(it, "test tests testing testutil fixture fixtures mock mocks"))
    };
    Role::of(&digest.path) == Role::Test
        || is_test_word(stem(&digest.path))
        || digest
            .scopes(node.symbol)
            .any(|it| digest.symbols[it].is_test || is_test_word(&digest.symbols[it].name))
}
