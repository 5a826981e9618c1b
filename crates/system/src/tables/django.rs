//! Django's models.

use std::collections::BTreeSet;

use learntrace_base::{among, file_name, folder_of};

use super::{Declared, Field, Origin, StandIn};
use crate::{
    Findings,
    text::{Code, Declaration, Shape, Source},
};

pub fn read(source: &Source, found: &mut Findings) {
    let code = &source.code;
    if code.find(code.all(), "django rest_framework").is_none() {
        return;
    }
    let folder = folder_of(source.path);
    // An app may keep its models in a package, with folders of its own.
    let package = folder.strip_suffix("/models").or(folder.rsplit_once("/models/").map(|it| it.0));
    let app = file_name(package.unwrap_or(folder));
    let mut models = BTreeSet::new();
    for class in code.members(code.all()).iter().filter(|it| it.shape == Shape::Class) {
        let is_base = |at| {
            code.among(at, "Model AbstractUser AbstractBaseUser") || models.contains(code.text(at))
        };
        let members = code.members(class.body.clone());
        let has_fields = members.iter().any(|it| {
            it.shape == Shape::Field
                && code.is(it.name_at + 2, "models")
                && kind(code, it).is_some()
        });
        let meta = members
            .iter()
            .find(|it| it.name == "Meta")
            .map(|it| code.members(it.body.clone()))
            .unwrap_or_default();
        let option = |name| meta.iter().find(|it| it.name == name).map(|it| it.name_at + 2);
        // Saving a form or a serializer saves its model.
        let saved = option("model").and_then(|it| code.path(it).0.pop());
        found.stand_ins.extend(saved.map(|it| StandIn::new(class.name, it)));
        if !class.tail().any(is_base) && !has_fields {
            continue;
        }
        models.insert(class.name);
        if option("abstract").or(option("proxy")).is_some_and(|it| code.is(it, "True")) {
            continue;
        }
        let written = option("db_table").and_then(|it| code.string(it));
        let usual = format!("{app}_{}", class.name.to_lowercase());
        let usual = usual.trim_start_matches('_');
        let (mut columns, mut keys) = (Vec::new(), Vec::new());
        for member in &members {
            let Some((kind, open)) = kind(code, member) else { continue };
            let target =
                code.first_or(open, "to").and_then(|it| target(code, it.start, class.name));
            let is_key =
                code.named(open, "primary_key").is_some_and(|it| code.is(it.start, "True"));
            match kind {
                "ManyToManyField" if code.named(open, "through").is_none() => {
                    let ends = [Some(class.name), target].into_iter().flatten();
                    let ends = ends.map(|it| {
                        Field::new(&format!("{}_id", it.to_lowercase()), false, Some(it))
                    });
                    let name = format!("{}_{}", written.unwrap_or(usual), member.name);
                    found.tables.push(Declared::new(
                        &name,
                        Origin::Model,
                        code.lines(member.span.clone()),
                        ends,
                    ));
                }
                "ManyToManyField" => {}
                "CompositePrimaryKey" => keys.extend(code.strings(code.inside(open)).take(8)),
                "ForeignKey" | "OneToOneField" => {
                    let usual = format!("{}_id", member.name);
                    columns.push(Field::new(
                        code.named_string(open, "db_column").unwrap_or(&usual),
                        is_key,
                        target,
                    ));
                }
                _ => columns.push(Field::new(member.name, is_key, None)),
            }
        }
        for column in &mut columns {
            let stem = column.name.trim_end_matches("_id");
            column.is_key |= keys.iter().any(|it| it.trim_end_matches("_id") == stem);
        }
        let id = (!columns.iter().any(|it| it.is_key)).then(|| Field::new("id", true, None));
        found.tables.push(Declared::model(
            class.name,
            (written, usual),
            code.lines(class.span.clone()),
            id.into_iter().chain(columns),
        ));
    }
}

/// The class of a field, and the bracket of its arguments.
fn kind<'a>(code: &Code<'a>, member: &Declaration) -> Option<(&'a str, usize)> {
    let (path, open) = code.path(member.name_at + 2);
    let kind = path
        .last()
        .filter(|it| it.ends_with("Field") || among(it, "ForeignKey CompositePrimaryKey"))?;
    code.is(open, "(").then_some((kind, open))
}

fn target<'a>(code: &Code<'a>, at: usize, own: &'a str) -> Option<&'a str> {
    let name = code.string(at).and_then(|it| it.rsplit('.').next()).or(code.path(at).0.pop())?;
    Some(match name {
        "self" => own,
        "AUTH_USER_MODEL" | "get_user_model" => "User",
        name => name,
    })
}
