//! SQLAlchemy and SQLModel, with Alembic's migrations.

use learntrace_base::among;

use super::{Declared, Field, Origin, Query, Target, names::snake};
use crate::{
    Access, Findings,
    findings::kept,
    text::{Code, Shape, Span, is_capitalised},
};

pub fn read(code: &Code, found: &mut Findings) {
    for class in code.members(code.all()).iter().filter(|it| it.shape == Shape::Class) {
        let members = code.members(class.body.clone());
        let written = members
            .iter()
            .find(|it| it.name == "__tablename__")
            .and_then(|it| code.strings(it.tail()).next());
        let is_sql_model = class.parameters.is_some_and(|it| code.named(it, "table").is_some());
        let fields =
            members.iter().filter(|it| it.shape == Shape::Field && !it.name.starts_with('_'));
        let is_column = |span: Span| match is_sql_model {
            true => code.find(span, "Relationship").is_none(),
            false => {
                code.find(span.clone(), "Column mapped_column Mapped").is_some()
                    && code.find(span, "relationship").is_none()
            }
        };
        let columns =
            fields.filter(|it| is_column(it.tail())).map(|it| column(code, it.name, it.tail()));
        let columns = Vec::from_iter(columns.chain(listed_keys(code, class.body.clone())));
        let is_flask = class.tail().any(|it| code.is(it, "Model") && code.back(it, 2) == "db");
        let is_abstract = members.iter().any(|it| it.name == "__abstract__");
        if (written.is_some() || is_sql_model || is_flask) && !is_abstract {
            let usual = if is_sql_model { class.name.to_lowercase() } else { snake(class.name) };
            found.tables.push(Declared::model(
                class.name,
                (written, &usual),
                code.lines(class.span.clone()),
                columns,
            ));
        }
    }
    for call in code.calls() {
        let (first, lines) = (call.open + 1, || code.lines(call.at..code.after(call.open)));
        let model =
            code.word(first).filter(|it| is_capitalised(it)).map(|it| Target::Known(kept(it)));
        let is_session = || {
            code.back(call.at, 1) == "."
                && among(code.back(call.at, 2), "session db sess db_session")
        };
        let (target, access) = match call.name {
            "Table" | "create_table" => {
                let columns = code.items(call.open).into_iter().filter_map(|it| {
                    let name = code.string(code.find(it.clone(), "Column")? + 2)?;
                    Some(column(code, name, it))
                });
                let columns =
                    Vec::from_iter(columns.chain(listed_keys(code, code.inside(call.open))));
                let name = code.string(first).filter(|_| !columns.is_empty());
                let origin = if call.name == "Table" { Origin::NamedModel } else { Origin::Schema };
                found.tables.extend(name.map(|it| Declared::new(it, origin, lines(), columns)));
                continue;
            }
            "query" | "select" | "join" | "get_object_or_404" => {
                let writes = code.chained(call).any(|it| among(it.name, "update delete"));
                (model, if writes { Access::Writes } else { Access::Reads })
            }
            "get" if is_session() => (model, Access::Reads),
            "insert" | "update" | "delete" | "bulk_insert_mappings" | "bulk_update_mappings" => {
                (model, Access::Writes)
            }
            _ => continue,
        };
        found.queries.extend(target.map(|it| Query::new(it, access, lines())));
    }
}

fn column(code: &Code, name: &str, span: Span) -> Field {
    let is_key = code.find(span.clone(), "primary_key").is_some_and(|it| code.is(it + 2, "True"));
    let target = code
        .find(span, "ForeignKey foreign_key")
        .and_then(|it| code.string(it + 2).map_or(code.word(it + 2), |it| it.rsplit('.').nth(1)));
    Field::new(name, is_key, target)
}

fn listed_keys(code: &Code, span: Span) -> Vec<Field> {
    let list = code.find(span, "PrimaryKeyConstraint").map(|it| code.items(it + 1));
    list.into_iter().flatten().filter_map(|it| code.string(it.start)).map(Field::key).collect()
}
