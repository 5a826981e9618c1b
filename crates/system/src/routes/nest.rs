//! NestJS's controllers.

use super::{Declared, Handler, method_of};
use crate::{
    Findings,
    guards::Check,
    text::{Code, Declaration, Mark},
    urls::{self, joined},
};

pub fn read(code: &Code, found: &mut Findings) {
    let path = |mark: Mark| {
        let written = mark.open.and_then(|it| code.first_or(it, "path"));
        written.map(|it| urls::value(code, it)).unwrap_or_default()
    };
    let checks = |declaration: &Declaration| {
        let listed = declaration.mark("UseGuards").and_then(|it| it.open).map(|it| code.items(it));
        Vec::from_iter(
            listed
                .iter()
                .flatten()
                .take(8)
                .map(|it| Check::new(code.text(it.start), code.line(it.start))),
        )
    };
    for class in code.classes() {
        let Some(prefix) = class.mark("Controller").map(path) else { continue };
        let around = checks(&class);
        for function in code.members(class.body.clone()) {
            for (mark, method) in
                function.marks.iter().filter_map(|it| Some((*it, method_of(it.name)?)))
            {
                let (url, handler) =
                    (joined(&prefix, &path(mark)), Handler::declared(code, &function));
                let route = Declared::new(method, url, code.line(mark.at), handler);
                found.routes.push(route.behind(around.iter().cloned().chain(checks(&function))));
            }
        }
    }
    let global = code.calls().find(|it| it.name == "setGlobalPrefix");
    found.context_path = global.and_then(|it| code.string(it.open + 1)).map(urls::kept_url);
}
