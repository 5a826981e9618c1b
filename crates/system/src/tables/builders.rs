//! Calls that name a table in a string: Knex, Laravel's builders, Supabase, and the collections of
//! Firestore, MongoDB and WeChat's cloud.

use learntrace_base::among;

use super::{
    Declared, Field, Origin, Query, Target,
    names::{access_of, plural},
};
use crate::{
    Access, Findings,
    findings::kept,
    text::{Call, Code},
};

pub fn read(code: &Code, found: &mut Findings) {
    for call in code.calls().filter(|it| {
        among(it.name, "create createTable table Table from collection Collection knex db doc")
    }) {
        let (holder, lines) = (code.back(call.at, 2), code.lines(call.at..code.after(call.open)));
        // Firestore's `collection(db, "posts")`.
        let is_modular = among(call.name, "collection doc")
            && code.is(call.open + 2, ",")
            && code.word(call.open + 1).is_some();
        let name = code.string(call.open + if is_modular { 3 } else { 1 });
        let Some(name) = name
            .filter(|it| !it.is_empty() && it.chars().all(|it| it.is_alphanumeric() || it == '_'))
        else {
            continue;
        };
        if among(holder, "Schema schema") || call.name == "createTable" {
            let origin = if call.name == "table" { Origin::Addition } else { Origin::Schema };
            let columns = columns(code, call);
            found
                .tables
                .extend((!columns.is_empty()).then(|| Declared::new(name, origin, lines, columns)));
            continue;
        }
        let around =
            code.parent(call.at).filter(|_| is_modular).and_then(|it| access_of(code.back(it, 1)));
        let access = code.chained(call).filter_map(|it| access_of(it.name)).max().or(around);
        let is_collection = among(call.name, "collection Collection") || is_modular;
        let is_sure = is_collection
            || call.name == "knex"
            || holder == "DB"
            || holder.to_lowercase().contains("supabase");
        if holder != "storage"
            && call.name != "create"
            && (call.name != "doc" || is_modular)
            && (is_collection || access.is_some())
        {
            let target =
                if is_sure { Target::Table(kept(name)) } else { Target::Known(kept(name)) };
            found.queries.push(Query::new(target, access.unwrap_or(Access::Reads), lines));
        }
    }
}

/// Each `table.string("name")…` in the function that a migration is given.
fn columns(code: &Code, migration: Call) -> Vec<Field> {
    let is_first = |it: &Call| among(code.back(it.at, 2), "table t tbl $table $t");
    let column = |first: Call| {
        let is_counter = first.name == "id" || first.name.to_lowercase().ends_with("increments");
        let name = code.string(first.open + 1).or(is_counter.then_some("id"))?;
        let is_key = is_counter
            || first.name == "primary"
            || code.chained(first).any(|it| it.name == "primary");
        let target =
            code.chained(first).filter_map(|it| match (it.name, code.string(it.open + 1)) {
                ("on" | "inTable" | "constrained", Some(table)) => Some(table.to_owned()),
                ("references", Some(key)) => Some(key.split_once('.')?.0.to_owned()),
                ("constrained", None) => Some(plural(name.strip_suffix("_id")?)),
                _ => None,
            });
        (!first.name.starts_with("drop"))
            .then(|| Field::new(name, is_key, target.last().as_deref()))
    };
    let calls = || code.inside(migration.open).filter_map(|it| code.call(it)).filter(is_first);
    let lists = calls().filter(|it| it.name == "primary" && code.is(it.open + 1, "["));
    let keys = lists.flat_map(|it| code.strings(code.inside(it.open + 1))).map(Field::key);
    calls().filter_map(column).chain(keys).collect()
}
