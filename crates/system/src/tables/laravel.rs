//! Eloquent's models. Laravel's migrations are read with the other builders.

use super::{
    Declared,
    names::{plural, snake},
};
use crate::{Findings, text::Code};

pub fn read(code: &Code, found: &mut Findings) {
    if code.find(code.all(), "Illuminate").is_none() {
        return;
    }
    for class in
        code.classes().iter().filter(|it| code.find(it.tail(), "Model Authenticatable").is_some())
    {
        let members = code.members(class.body.clone());
        let written = members
            .iter()
            .find(|it| it.name == "$table")
            .and_then(|it| code.string(it.name_at + 2));
        let usual = plural(&snake(class.name));
        found.tables.push(Declared::model(
            class.name,
            (written, &usual),
            code.lines(class.span.clone()),
            [],
        ));
    }
}
