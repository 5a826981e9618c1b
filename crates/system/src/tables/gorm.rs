//! GORM's models and calls.

use learntrace_base::among;

use super::{
    Declared, Field, Origin, Query, StandIn, Target,
    names::{access_of, plural, snake},
    rows::Row,
};
use crate::{
    Access, Findings,
    findings::kept,
    text::{Code, Span, is_capitalised},
};

pub fn read(code: &Code, found: &mut Findings) {
    for at in code.all().filter(|it| code.is(*it, "struct") && code.back(*it, 2) == "type") {
        let (name, body) = (code.back(at, 1), code.inside(at + 1));
        let is_model = code.find(body.clone(), "gorm").is_some()
            || code.strings(body.clone()).any(|it| it.contains("gorm:"));
        let starts = Vec::from_iter(
            code.level(body.clone()).filter(|it| code.indent(*it).is_some()).chain([body.end]),
        );
        let columns = starts.windows(2).filter_map(|it| column(code, it[0]..it[1]));
        let table = Declared::model(
            name,
            (None, &plural(&snake(name))),
            code.lines(at..body.end + 1),
            columns,
        );
        found.tables.push(Declared {
            origin: if is_model { Origin::Model } else { Origin::Class },
            ..table
        });
    }
    for call in code.calls() {
        let lines = code.lines(call.at..code.after(call.open));
        let passed = |argument: &Span| {
            code.path(argument.start + usize::from(code.is(argument.start, "&"))).0.pop()
        };
        if call.name == "TableName" && code.back(call.at, 1) == ")" {
            let (model, written) =
                (code.back(call.at, 2), code.strings(call.open..call.open + 7).next());
            found
                .tables
                .extend(written.map(|it| Declared::model(model, (Some(it), it), lines, [])));
        } else if call.name == "AutoMigrate" {
            let models = code.items(call.open);
            found.stand_ins.extend(models.iter().filter_map(passed).map(|it| StandIn::new(it, it)));
        } else if among(
            call.name,
            "Model Create CreateInBatches FirstOrCreate Save Updates Delete First Find Take Last",
        ) && code.back(call.at, 1) == "."
        {
            let Some(name) = code.items(call.open).first().and_then(passed) else { continue };
            let target = if is_capitalised(name) {
                Target::Known(kept(name))
            } else {
                Target::Row(Row { variable: kept(name), goes_by_name: true, ..Row::default() })
            };
            let access = [call]
                .into_iter()
                .chain(code.chained(call))
                .filter_map(|it| access_of(it.name))
                .max();
            found.queries.push(Query::new(target, access.unwrap_or(Access::Reads), lines));
        }
    }
}

fn column(code: &Code, line: Span) -> Option<Field> {
    let (name, tag) =
        (code.word(line.start)?, code.strings(line.clone()).next().unwrap_or_default());
    if name == "gorm" {
        return Some(Field::new("id", true, None));
    }
    let kind = code
        .word(line.start + 1 + usize::from(code.is(line.start + 1, "*")))
        .filter(|_| line.len() > 1)?;
    let is_key = name == "ID" || tag.to_lowercase().contains("primary");
    match is_capitalised(kind) {
        true => Some(Field::new(&format!("{}_id", snake(name)), false, Some(kind))),
        false => (!tag.contains("gorm:\"-\"")).then(|| Field::new(&snake(name), is_key, None)),
    }
}
