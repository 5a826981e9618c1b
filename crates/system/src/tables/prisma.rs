//! Prisma's schema.

use learntrace_base::set_of;

use super::{Declared, Field};
use crate::{Findings, text::Code};

pub fn read(code: &Code, found: &mut Findings) {
    let models = Vec::from_iter(
        code.level(code.all()).filter(|it| code.is(*it, "model") && code.is(it + 2, "{")),
    );
    let names = set_of(models.iter().map(|it| code.text(it + 1)));
    for model in models {
        let body = code.inside(model + 2);
        let starts = Vec::from_iter(
            code.level(body.clone()).filter(|it| code.indent(*it).is_some()).chain([body.end]),
        );
        let (mut written, mut columns) = (None, Vec::new());
        for line in starts.windows(2).map(|it| it[0]..it[1]) {
            let (name, kind) = (code.text(line.start), code.text(line.start + 1));
            let listed = |list: Option<usize>| {
                list.into_iter().flat_map(|it| code.items(it)).map(|it| code.text(it.start))
            };
            match (name, code.text(line.start + 2)) {
                ("@", "map") => written = code.strings(line).next(),
                ("@", "id") => columns
                    .extend(listed(code.find(line, "[")).map(|it| Field::new(it, true, None))),
                ("@", _) => {}
                _ if names.contains(kind) => {
                    let keys = listed(code.find(line, "fields").map(|it| it + 2));
                    columns.extend(keys.map(|it| Field::new(it, false, Some(kind))));
                }
                _ => columns.push(Field::new(
                    name,
                    { line }.any(|it| code.is(it, "@") && code.is(it + 1, "id")),
                    None,
                )),
            }
        }
        let name = code.text(model + 1);
        found.tables.push(Declared::model(
            name,
            (written, name),
            code.lines(model..body.end + 1),
            columns,
        ));
    }
}
