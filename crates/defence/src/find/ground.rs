//! The code that questions can be about.

use std::collections::{BTreeMap, HashMap};

use learntrace_base::{Notice, Order, Role, SpotId, file_name};
use learntrace_codebase::Verdicts;
use learntrace_index::{Certainty, Index, Kind, Node};
use learntrace_map::{Atlas, Journey, Stop, definition_ids};
use learntrace_reading::{Doing, Part, Statement, Version, is_boilerplate, is_constant};
use learntrace_system::{Purpose, System};

use super::{
    Prospect,
    function::{Function, Use, Uses},
    rules,
    sightings::{self, Sighting},
};

/// A function with more statements than this is a table, and only its start is looked at.
const MOST_STATEMENTS: usize = 400;

#[derive(Default)]
pub struct Ground {
    /// By path, name and last line.
    uses: HashMap<(String, String, u32), Uses>,
    /// Their ids on the map, by the same key.
    places: HashMap<(String, String, u32), SpotId>,
    /// The redacted lines of each file that was read.
    pub(crate) texts: BTreeMap<String, Vec<String>>,
    /// By path, each named constant with the line that sets it.
    pub(super) constants: BTreeMap<String, Vec<(String, u32)>>,
    pub(crate) prospects: Vec<Prospect>,
    pub(crate) system: System,
    /// The main technologies, in the order of their purposes.
    pub(crate) stack: Vec<(String, Purpose)>,
    pub(crate) journeys: Vec<Journey>,
    /// The lines that write a table.
    pub(crate) writes: Vec<Stop>,
    pub(crate) sightings: Vec<Sighting>,
    /// What kept any code or history from being read.
    pub notices: Vec<Notice>,
}

impl Ground {
    /// As [`Self::new`], and it knows the system too.
    pub fn of(atlas: Atlas) -> Self {
        let mut stack = Vec::new();
        for purpose in [Purpose::Client, Purpose::Server, Purpose::Database, Purpose::Computing] {
            // A database that no table is found for may be a leftover, or serve only for signing in.
            if purpose == Purpose::Database && atlas.survey.system.tables.is_empty() {
                continue;
            }
            stack.extend(atlas.main_technologies(purpose, 2).into_iter().map(|it| (it, purpose)));
        }
        let (journeys, writes) = (atlas.journeys(), atlas.writes());
        let ground = Self::new(&atlas.survey.index);
        Self { system: atlas.survey.system, stack, journeys, writes, ..ground }
    }

    /// It knows who calls whom, and holds no code until files are [read](Self::read).
    pub fn new(index: &Index) -> Self {
        let mut uses = HashMap::<_, Uses>::new();
        let key = |node: Node| {
            let symbol = index.symbol(node)?;
            Some((index.files[node.file].path.clone(), symbol.name.clone(), symbol.last_line))
        };
        let name = |node: Node| {
            let file = &index.files[node.file];
            match index.symbol(node) {
                Some(symbol) if symbol.is_test => symbol.name.clone(),
                Some(symbol) => file.qualified(symbol),
                None => file_name(&file.path).to_owned(),
            }
        };
        let is_step = |node| {
            index.symbol(node).is_some_and(|it| {
                it.last_line - it.first_line >= 3
                    && it.kind != Kind::Class
                    && it.class.as_ref() != Some(&it.name)
            })
        };
        for call in &index.calls {
            let Some(callee) = key(call.to) else { continue };
            let (path, called) =
                (index.files[call.from.file].path.clone(), uses.entry(callee).or_default());
            let is_test = Role::of(&path) == Role::Test
                || index.symbol(call.from).is_some_and(|it| it.is_test);
            if call.certainty == Certainty::Possible {
                let test = index.symbol(call.from).filter(|_| is_test);
                called
                    .possible_tests
                    .extend(test.map(|it| index.files[call.from.file].qualified(it)));
                continue;
            }
            let used = Use { name: name(call.from), path, line: call.line };
            match () {
                () if call.from == call.to => called.is_recursive_at = Some(call.line),
                () if is_test => called.tests.push(used),
                () => called.callers.push(used),
            }
            if let Some(caller) =
                key(call.from).filter(|_| call.from != call.to && is_step(call.to))
            {
                uses.entry(caller).or_default().callees.push((call.line, name(call.to)));
            }
        }
        uses.values_mut().for_each(|it| it.callees.order());
        let places = index.files.iter().flat_map(|file| {
            let keys =
                file.symbols.iter().map(|it| (file.path.clone(), it.name.clone(), it.last_line));
            keys.zip(definition_ids(file))
        });
        Self { uses, places: places.collect(), ..Self::default() }
    }

    pub fn read(&mut self, version: &Version, verdicts: &Verdicts) {
        let path = version.path.as_str();
        let sections = verdicts.sections(path, &version.text);
        let writes = Vec::from_iter(self.writes.iter().filter(|it| it.path == path));
        self.sightings.extend(sightings::trained_on(path, &version.text));
        let is_asked = |it: &Part| !it.is_broken() && !it.is_stub() && !is_boilerplate(it.name());
        for part in version.parts().filter(is_asked) {
            // A script's own statements count as a function named after the file.
            let span = || {
                Some((
                    part.statements().next()?.lines().0,
                    part.statements().map(|it| it.lines().1).max()?,
                ))
            };
            let script =
                || span().filter(|_| part.statements().filter(|it| it.is_decision()).count() >= 2);
            let Some(lines) =
                part.definition().map(|it| (it.first_line, it.last_line)).or_else(script)
            else {
                continue;
            };
            let key = (path.to_owned(), part.name().to_owned(), lines.1);
            let uses = self.uses.remove(&key).unwrap_or_default();
            let function = Function {
                part,
                statements: part.statements().take(MOST_STATEMENTS).collect(),
                lines,
                uses: &uses,
                sections: sections.as_ref().filter(|it| it.is_filled_in(lines)),
            };
            self.sightings.extend(sightings::in_function(&function, &writes));
            let mut leads = rules::leads(&function);
            leads.retain(|it| it.anchor.0 == lines.0 || function.is_users(it.anchor.0));
            leads.order_by_key(|it| -it.worth);
            self.prospects.push(Prospect {
                path: path.to_owned(),
                label: part.label(),
                place: self.places.remove(&key),
                lines,
                heading_end: part.header().lines().1.clamp(lines.0, lines.0 + 3),
                starts: function.all().map(|it| it.lines().0).collect(),
                shape: part.shape(),
                decisions: function.decisions(),
                is_test: part.is_test() || Role::of(path) == Role::Test,
                steps: function.steps_point(),
                outline: function.outline(&writes),
                checks: function.checks(),
                leads,
                uses,
                provenance: Default::default(),
            });
        }
        self.constants.insert(path.to_owned(), constants(version));
        self.texts.insert(path.to_owned(), version.text.lines().map(str::to_owned).collect());
    }
}

fn constants(version: &Version) -> Vec<(String, u32)> {
    let outside = version.parts().filter(|it| it.definition().is_none()).flat_map(Part::statements);
    let set = |statement: Statement| {
        let mut names = statement.snippet().words().take_while(|it| *it != "=");
        let name = names.find(|it| is_constant(it)).filter(|_| statement.has("= #define"))?;
        Some((name.to_owned(), statement.line()))
            .filter(|_| statement.lines().0 + 1 >= statement.lines().1)
    };
    outside.filter_map(set).collect()
}
