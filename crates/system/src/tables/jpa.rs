//! Entities that are marked by annotations: those of JPA, MyBatis-Plus, Room and TypeORM.

use learntrace_base::among;

use super::{Declared, Field, Origin, StandIn, names::snake};
use crate::{
    Findings,
    text::{Code, Declaration, Dialect, Shape, is_capitalised},
};

pub fn read(code: &Code, found: &mut Findings) {
    for class in code.classes() {
        found.stand_ins.extend(repository(code, &class));
        let is_entity = class.mark("Entity TableName Document").is_some();
        let mut members =
            class.parameters.map(|it| code.members(it + 1..code.after(it))).unwrap_or_default();
        members.extend(code.members(class.body.clone()));
        if !is_entity && !members.iter().any(|it| it.mark("TableId").is_some()) {
            continue;
        }
        let marks =
            class.marks.iter().filter(|it| among(it.name, "Table TableName Entity Document"));
        let names = marks.filter_map(|it| {
            let open = it.open? + usize::from(code.is(it.open? + 1, "{"));
            Some((
                it.name == "Entity",
                code.string(code.first_or(open, "name value tableName collection")?.start)?,
            ))
        });
        let written = names.min().map(|it| it.1);
        let keys = class.mark("Entity").and_then(|it| code.named(it.open?, "primaryKeys"));
        let keys = keys.into_iter().flat_map(|it| code.strings(it)).map(Field::key);
        // Room and TypeORM call a column as its field is called, and Room a table as its class is.
        let is_rooms = members.iter().any(|it| it.mark("PrimaryKey").is_some());
        let keeps_names = is_rooms || code.dialect == Dialect::Script;
        let usual = if is_rooms { class.name.to_owned() } else { snake(class.name) };
        let columns = members.iter().filter_map(|it| field(code, it, keeps_names)).chain(keys);
        let lines = code.lines(class.span.clone());
        found.tables.push(Declared::model(class.name, (written, &usual), lines, columns));
        for member in &members {
            let joining =
                member.mark("JoinTable").and_then(|it| code.named_string(it.open?, "name"));
            let other =
                member.head.clone().rfind(|it| code.is(*it, "<")).and_then(|it| code.word(it + 1));
            let ends = [Some(class.name), other].into_iter().flatten();
            let columns = ends.map(|it| Field::new(&format!("{}_id", snake(it)), true, Some(it)));
            found.tables.extend(joining.map(|it| {
                Declared::new(it, Origin::NamedModel, code.lines(member.span.clone()), columns)
            }));
        }
    }
}

fn field(code: &Code, member: &Declaration, keeps_names: bool) -> Option<Field> {
    // TypeORM names the other class in an arrow function, and keeps the key only where `JoinColumn` says.
    let is_inverse = member.mark("JoinColumn").is_none()
        && member
            .mark("OneToOne")
            .and_then(|it| it.open)
            .is_some_and(|it| code.find(it..code.after(it), "=>").is_some());
    let is_left_out = member.shape != Shape::Field
        || is_inverse
        || member.mark("Transient OneToMany ManyToMany Ignore").is_some()
        || code.find(member.head.clone(), "static").is_some()
        || member
            .marks
            .iter()
            .any(|it| it.open.is_some_and(|it| code.named(it, "mappedBy exist").is_some()));
    if is_left_out {
        return None;
    }
    let is_key = member
        .mark("Id TableId EmbeddedId PrimaryKey PrimaryColumn PrimaryGeneratedColumn")
        .is_some();
    let kind = member.head.clone().filter_map(|it| code.word(it)).find(|it| is_capitalised(it));
    let target = kind.filter(|_| member.mark("ManyToOne OneToOne DBRef").is_some());
    let mark =
        member.mark("JoinColumn Column TableField TableId ColumnInfo").and_then(|it| it.open);
    let written = mark.and_then(|it| match code.is(it + 1, "{") {
        true => code.named_string(it + 1, "name"),
        false if member.mark("Column").is_some() => code.named_string(it, "name"),
        false => code.string(code.first_or(it, "name value")?.start),
    });
    let usual = match keeps_names {
        true => member.name.to_owned() + if target.is_some() { "Id" } else { "" },
        false => snake(member.name) + if target.is_some() { "_id" } else { "" },
    };
    Some(Field::new(written.map_or(&usual, |it| it.trim_matches('`')), is_key, target))
}

/// `UserRepository extends JpaRepository<User, Long>`, and a service that is built on a mapper.
fn repository(code: &Code, class: &Declaration) -> Option<StandIn> {
    let is_base = |name: &str| {
        name.ends_with("Repository")
            || name.ends_with("Mapper")
            || among(name, "IService ServiceImpl")
    };
    let base = class.tail().find(|it| is_base(code.text(*it)) && code.is(it + 1, "<"))?;
    let model = code.word(base + if code.is(base, "ServiceImpl") { 4 } else { 2 })?;
    Some(StandIn::new(class.name, model))
}
