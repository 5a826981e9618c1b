//! Sequelize's models, associations and migrations.

use super::{Declared, Field, Origin, StandIn, names::plural};
use crate::{Findings, findings::kept, text::Code};

pub fn read(code: &Code, found: &mut Findings) {
    for call in code.calls().filter(|it| code.back(it.at, 1) == ".") {
        let (arguments, lines) =
            (code.items(call.open), code.lines(call.at..code.after(call.open)));
        let object =
            |at: usize| arguments.get(at).map(|it| it.start).filter(|it| code.is(*it, "{"));
        let (holder, first) = (code.back(call.at, 2), code.string(call.open + 1));
        let (model, fields, options) = match (call.name, first, object(1)) {
            ("define", Some(model), Some(fields)) => (model, fields, object(2)),
            ("init", _, Some(options))
                if object(0).is_some()
                    && code.find(code.inside(options), "sequelize").is_some() =>
            {
                (
                    code.named_string(options, "modelName").unwrap_or(holder),
                    call.open + 1,
                    Some(options),
                )
            }
            ("createTable", Some(table), Some(fields)) => {
                found.tables.push(Declared::new(
                    table,
                    Origin::Schema,
                    lines,
                    columns(code, fields),
                ));
                continue;
            }
            ("belongsTo" | "hasMany" | "hasOne", _, options) => {
                let Some(other) = code.path(call.open + 1).0.pop() else { continue };
                let (owner, target) =
                    if call.name == "belongsTo" { (holder, other) } else { (other, holder) };
                let usual = format!("{target}Id");
                let key =
                    options.and_then(|it| code.named_string(it, "foreignKey")).unwrap_or(&usual);
                let added = Declared::new(
                    owner,
                    Origin::Addition,
                    lines,
                    [Field::new(key, false, Some(target))],
                );
                found.tables.push(Declared { model: Some(kept(owner)), ..added });
                continue;
            }
            _ => continue,
        };
        let is_frozen = options.is_some_and(|it| code.named(it, "freezeTableName").is_some());
        let written = options
            .and_then(|it| code.named_string(it, "tableName"))
            .or(is_frozen.then_some(model));
        found.tables.push(Declared::model(
            model,
            (written, &plural(model)),
            lines,
            columns(code, fields),
        ));
        found.stand_ins.extend(code.assigned(call.at).map(|it| StandIn::new(it, model)));
    }
}

fn columns(code: &Code, fields: usize) -> Vec<Field> {
    let column = |item| {
        let (name, value) = code.pair(&item)?;
        let target = code
            .find(value.clone(), "model")
            .and_then(|it| code.string(it + 2).or(code.word(it + 2)));
        Some(Field::new(name, code.find(value, "primaryKey").is_some(), target))
    };
    code.items(fields).into_iter().filter_map(column).collect()
}
