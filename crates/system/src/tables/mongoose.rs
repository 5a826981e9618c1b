//! Mongoose's schemas and models.

use learntrace_base::map_of;

use super::{Declared, Field, StandIn, names::plural};
use crate::{Findings, text::Code};

pub fn read(code: &Code, found: &mut Findings) {
    let schemas = code.calls().filter(|it| it.name == "Schema" && code.is(it.open + 1, "{"));
    let schemas = map_of(schemas.filter_map(|it| Some((code.assigned(it.at)?, it))));
    for call in code.calls().filter(|it| it.name == "model") {
        let arguments = code.items(call.open);
        let (Some(model), Some(given)) = (code.string(call.open + 1), arguments.get(1)) else {
            continue;
        };
        let inline = code.find(given.clone(), "Schema").and_then(|it| code.call(it));
        let schema = schemas.get(code.text(given.start)).copied().or(inline);
        let options = schema.and_then(|it| code.items(it.open).get(1).map(|it| it.start));
        let written = arguments
            .get(2)
            .and_then(|it| code.string(it.start))
            .or(options.and_then(|it| code.named_string(it, "collection")));
        let keys =
            schema.map(|it| it.open + 1).or(code.is(given.start, "{").then_some(given.start));
        let fields = keys.into_iter().flat_map(|it| code.items(it)).filter_map(|item| {
            let (name, value) = code.pair(&item)?;
            Some(Field::new(
                name,
                false,
                code.find(value, "ref").and_then(|it| code.string(it + 2)),
            ))
        });
        let lines = code
            .lines(schema.map_or(call.at..code.after(call.open), |it| it.at..code.after(it.open)));
        let columns = [Field::new("_id", true, None)].into_iter().chain(fields);
        found.tables.push(Declared::model(
            model,
            (written, &plural(&model.to_lowercase())),
            lines,
            columns,
        ));
        found.stand_ins.extend(
            code.assigned(call.at).filter(|it| *it != "exports").map(|it| StandIn::new(it, model)),
        );
        if found.tables.len() > learntrace_base::limits::SYSTEM_FINDINGS {
            break;
        }
    }
}
