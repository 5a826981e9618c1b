//! Entity Framework's contexts and entities, and SqlSugar's entities.

use super::{Declared, Field, Origin, StandIn};
use crate::{
    Findings,
    findings::kept,
    text::{Code, Declaration, Shape},
};

pub fn read(code: &Code, found: &mut Findings) {
    for class in code.classes() {
        let members = code.members(class.body.clone());
        let fields = || members.iter().filter(|it| it.shape == Shape::Field);
        for set in fields() {
            let model =
                code.find(set.head.clone(), "DbSet").and_then(|it| code.path(it + 2).0.pop());
            found.stand_ins.extend(
                model.map(|it| StandIn {
                    table: Some(kept(set.name)),
                    ..StandIn::new(set.name, it)
                }),
            );
        }
        let written = class.mark("Table SugarTable").and_then(|it| code.string(it.open? + 1));
        let properties = fields().filter(|it| code.is(it.body.start, "get"));
        let properties = Vec::from_iter(properties);
        let column = |it: &&Declaration| column(code, class.name, it, &properties);
        let mut columns = Vec::from_iter(properties.iter().filter_map(column));
        columns.extend(
            class
                .mark("PrimaryKey")
                .and_then(|it| it.open)
                .into_iter()
                .flat_map(|it| keys(code, it)),
        );
        if !columns.is_empty() {
            let table = Declared::model(
                class.name,
                (written, class.name),
                code.lines(class.span.clone()),
                columns,
            );
            found.tables.push(Declared {
                origin: written.map_or(Origin::Class, |_| table.origin),
                ..table
            });
        }
    }
    let mut configured = None;
    for call in code.calls() {
        match (call.name, code.string(call.open + 1), configured) {
            ("Entity", ..) => configured = code.word(call.at + 2),
            ("ToTable", Some(table), Some(model)) => {
                found.tables.push(Declared::model(
                    model,
                    (Some(table), model),
                    code.lines(call.at..call.open),
                    [],
                ));
            }
            ("HasKey", _, Some(model)) => {
                let lines = code.lines(call.at..call.open);
                let added = Declared::new(model, Origin::Addition, lines, keys(code, call.open));
                found.tables.push(Declared { model: Some(kept(model)), ..added });
            }
            _ => {}
        }
    }
}

/// A property whose type is another entity stands for the key that leads there.
fn column(code: &Code, class: &str, property: &Declaration, all: &[&Declaration]) -> Option<Field> {
    if property.mark("NotMapped").is_some()
        || code.find(property.head.clone(), "< static").is_some()
    {
        return None;
    }
    let kind = (property.head.start..property.name_at).rev().find_map(|it| code.word(it))?;
    let is_value = !kind.starts_with(char::is_uppercase)
        || ["Date", "Time", "Guid", "String", "Int"].iter().any(|it| kind.starts_with(it));
    let name = property.name.to_lowercase();
    let is_key = property.mark("Key").is_some()
        || name == "id"
        || name.strip_suffix("id") == Some(&class.to_lowercase())
        || property
            .marks
            .iter()
            .any(|it| it.open.is_some_and(|it| code.named(it, "IsPrimaryKey").is_some()));
    if is_value {
        return Some(Field::new(property.name, is_key, None));
    }
    // The attribute stands on either of the two, and names the other.
    let named_by = |it: &Declaration| code.string(it.mark("ForeignKey")?.open? + 1);
    let key = all.iter().find(|it| named_by(it) == Some(property.name)).map(|it| it.name);
    let written = named_by(property).or(key);
    Some(Field::new(written.unwrap_or(&format!("{}Id", property.name)), false, Some(kind)))
}

/// The properties in `(it => new { it.A, it.B })`, `(nameof(A), nameof(B))` or `("A", "B")`.
fn keys(code: &Code, open: usize) -> Vec<Field> {
    let is_property = |at: usize| {
        (code.back(at, 1) == "." || code.back(at, 2) == "nameof") && !code.is(at + 1, ".")
    };
    let name = |at| code.string(at).or(code.word(at).filter(|_| is_property(at)));
    code.inside(open).take(64).filter_map(name).map(Field::key).collect()
}
