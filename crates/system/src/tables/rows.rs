//! Writes through a variable that holds a row: `db.add(row)`, `row.save()`, or a change to one of its
//! fields before a commit.

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{among, set_of};
use serde::{Deserialize, Serialize};

use super::{Query, Target, names::is_repository};
use crate::{
    Access, Findings,
    findings::kept,
    text::{Call, Code, Dialect, Shape, is_capitalised, words},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub variable: String,
    /// What its last value came from. One of these may be a model or a repository.
    pub sources: Vec<String>,
    /// The line of that value, which counts only if it is in scope.
    pub given_at: u32,
    /// The line of the commit that a changed field waits for, which must be in the same function.
    pub committed_at: Option<u32>,
    /// Whether the variable's name may tell its model, where nothing else does.
    pub goes_by_name: bool,
}

/// The sources of a value, and the first line that they rest on.
type Value<'a> = (Vec<&'a str>, u32);

const MOST_SOURCES: usize = 4;
/// They give rows of the model or the statement that is their first argument.
const FETCHERS: &str = "query select get get_or_404 get_object_or_404 execute exec scalar scalars \
    find findOne findOneBy getRepository";
/// They give rows of the query or the result that they are called on.
const NARROWERS: &str = "scalar scalars scalar_one scalar_one_or_none first one one_or_none all \
    unique filter filter_by where exclude order_by get orElse orElseThrow";
const SESSION_WRITES: &str = "add add_all bulk_save_objects delete merge persist remove save update \
    Add AddAsync AddRange AddRangeAsync Remove RemoveRange Update UpdateRange";

struct Reader<'a, 'b> {
    code: &'b Code<'a>,
    values: BTreeMap<&'a str, Value<'a>>,
    /// What each of the file's Python functions says that it returns.
    results: BTreeMap<&'a str, &'a str>,
}

pub fn read(code: &Code, found: &mut Findings) {
    let mut reader = Reader { code, values: BTreeMap::new(), results: results(code) };
    let (commits, mut changed) = (commits(code), BTreeSet::new());
    for (at, name) in code.all().filter_map(|at| Some((at, code.word(at)?))) {
        let mut write = |target, span| {
            found.queries.push(Query::new(target, Access::Writes, code.lines(span)));
        };
        if let Some(start) = given_value(code, at) {
            let value = reader.value(start, 0);
            reader.values.insert(name, value);
        } else if let Some(variable) = reader.changed(at) {
            let commit = commits.range(at..).next();
            if let Some(commit) = commit.filter(|it| changed.insert((variable, **it))) {
                let row = Row { committed_at: Some(code.line(*commit)), ..reader.row(variable) };
                write(Target::Row(row), at..at + 1);
            }
        } else if let Some(call) = code.call(at) {
            for target in reader.written_by(call) {
                write(target, at..code.after(call.open));
            }
        }
    }
}

impl<'a> Reader<'a, '_> {
    fn row(&self, variable: &str) -> Row {
        let (sources, given_at) = self.values.get(variable).cloned().unwrap_or_default();
        let sources = sources.into_iter().map(kept).collect();
        Row { variable: kept(variable), sources, given_at, committed_at: None, goes_by_name: true }
    }

    fn written_by(&self, call: Call<'a>) -> Vec<Target> {
        let code = self.code;
        if !among(call.name, SESSION_WRITES)
            && !among(call.name, "asave adelete destroy deleteOne updateOne increment decrement")
        {
            return Vec::new();
        }
        let mut receiver = code.receiver(call.at);
        let is_on_session = receiver.last().is_some_and(|it| is_session(it));
        receiver.retain(|it| !among(it, "this self $this"));
        let is_plain = among(call.name, "save asave delete adelete destroy deleteOne");
        let changes_row = among(call.name, "update updateOne increment decrement")
            || call.name == "remove" && code.inside(call.open).is_empty();
        let first = call.open + 1;
        match receiver[..] {
            _ if is_on_session && among(call.name, SESSION_WRITES) => {
                let list = if code.is(first, "[") { first } else { call.open };
                let given = code.items(list).into_iter().take(8);
                given.filter_map(|it| self.passed(it.start)).collect()
            }
            // `Post(…).save()`
            [model] if is_plain && is_capitalised(model) && code.back(call.at, 2) == ")" => {
                vec![Target::Known(kept(model))]
            }
            [variable] if (is_plain || changes_row) && !is_capitalised(variable) => {
                vec![Target::Row(Row { goes_by_name: is_plain, ..self.row(variable) })]
            }
            _ => Vec::new(),
        }
    }

    /// A variable, or a row that is made or fetched in place.
    fn passed(&self, at: usize) -> Option<Target> {
        let name = self.code.word(at)?;
        if self.code.among(at + 1, ", ) ] .") && !is_capitalised(name) {
            let (path, end) = self.code.path(at);
            if !self.code.is(end, "(") {
                return Some(Target::Row(self.row(path.last()?)));
            }
        }
        let (sources, given_at) = self.value(at, 0);
        let sources = sources.into_iter().map(kept).collect();
        Some(Target::Row(Row { sources, given_at, ..Row::default() }))
    }

    /// The variable whose field is set at `at`.
    fn changed(&self, at: usize) -> Option<&'a str> {
        let code = self.code;
        if code.is(at, "setattr") {
            return code.word(at + 2).filter(|_| code.is(at + 3, ","));
        }
        let variable = code.word(at).filter(|_| code.is(at + 1, ".") && code.back(at, 1) != ".")?;
        let is_assigned = code.among(at + 3, "= +=")
            || code.among(at + 3, "- + *") && code.is(at + 4, "=")
            || code.among(at + 3, "- +") && code.text(at + 3) == code.text(at + 4);
        // Of Java's libraries, only JPA saves a fetched row by itself.
        let is_fetched = |it: &Value| it.0.iter().any(|it| it.ends_with("Repository"));
        let is_set = code.text(at + 2).starts_with("set")
            && code.is(at + 3, "(")
            && self.values.get(variable).is_some_and(is_fetched);
        ((is_assigned || is_set) && !among(variable, "self this")).then_some(variable)
    }

    fn value(&self, start: usize, depth: usize) -> Value<'a> {
        let code = self.code;
        let start =
            (start..start + 4).find(|it| !code.among(*it, "( [ await new")).unwrap_or(start);
        let (path, end) = code.path(start);
        let call = code.call(end.wrapping_sub(1)).filter(|_| !path.is_empty());
        let last = call.map(|it| code.chained(it).last().unwrap_or(it));
        // `Post.get(1).author` is no post.
        if last.is_some_and(|it| code.among(code.after(it.open), ". ->")) {
            return Value::default();
        }
        let is_type = |it: &str| is_capitalised(it) && it.contains(char::is_lowercase);
        let mut sources =
            Vec::from_iter(path.iter().copied().filter(|it| is_type(it) || is_repository(it)));
        let earlier = match (&path[..], call) {
            ([variable], None) => self.values.get(variable).cloned(),
            ([variable, _], Some(call)) if among(call.name, NARROWERS) => {
                self.values.get(variable).filter(|it| !it.0.is_empty()).cloned()
            }
            _ => None,
        };
        let fetched = || {
            let call = call.filter(|it| among(it.name, FETCHERS) && depth < 2)?;
            sources.is_empty().then(|| self.value(call.open + 1, depth + 1))
        };
        let (more, line) = earlier.or_else(fetched).unwrap_or((Vec::new(), code.line(start)));
        sources.extend(more);
        sources.extend(call.filter(|_| path.len() == 1).and_then(|it| self.results.get(it.name)));
        sources.truncate(MOST_SOURCES);
        (sources, line)
    }
}

/// Where the value starts that an assignment or a loop gives to the name at `at`.
fn given_value(code: &Code, at: usize) -> Option<usize> {
    let is_argument = code.parent(at).is_some_and(|it| code.is(it, "("));
    let is_assigned = code.is(at + 1, "=") && !is_argument && !among(code.back(at, 1), ". ->");
    let is_looped = code.among(at + 1, "in of") && among(code.back(at, 1), "for const let var");
    (is_assigned || is_looped).then_some(at + 2)
}

fn is_session(name: &str) -> bool {
    among(name, "em entityManager manager")
        || words(name).last().is_some_and(|it| among(it, "session sess db context"))
}

fn results<'a>(code: &Code<'a>) -> BTreeMap<&'a str, &'a str> {
    let result = |call: Call<'a>| {
        let arrow = Some(code.after(call.open)).filter(|it| code.is(*it, "->"))?;
        let start = arrow + if code.among(arrow + 1, "Optional list List") { 3 } else { 1 };
        Some((call.name, code.path(start).0.pop()?))
    };
    code.calls().filter(|it| code.back(it.at, 1) == "def").filter_map(result).collect()
}

/// The places where changed rows are saved, which include the end of a transactional method.
fn commits(code: &Code) -> BTreeSet<usize> {
    let is_commit = |it: &Call| {
        among(it.name, "SaveChanges SaveChangesAsync")
            || among(it.name, "commit flush") && is_session(code.back(it.at, 2))
    };
    let mut commits = set_of(code.calls().filter(is_commit).map(|it| it.at));
    if code.dialect != Dialect::Python && code.find(code.all(), "Transactional").is_some() {
        for class in code.classes() {
            let methods = code.members(class.body.clone()).into_iter().filter(|it| {
                let mark = it.mark("Transactional").or(class.mark("Transactional"));
                let only_reads = |open| code.named(open, "readOnly").is_some();
                it.shape == Shape::Function
                    && mark.is_some_and(|it| !it.open.is_some_and(only_reads))
            });
            commits.extend(methods.map(|it| it.body.end));
        }
    }
    commits
}
