//! Telling what checks a visitor from other middleware, by the words of its name.

use learntrace_base::among;
use serde::{Deserialize, Serialize};

use crate::{findings::kept, text::words};

/// More than this are not kept for one route.
pub const MOST_GUARDS: usize = 8;

const CHECKS: &str = "auth authn authz authenticate authenticated authentication authorize \
    authorized authorization authorise login logged signed signin protect protected guard guards \
    permission permissions perm role roles admin jwt token secured staff superuser owner \
    restrict casbin sa acl rbac";
const RIGHTS: &str = "member members membership ownership owns access participant author creator";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    pub name: String,
    pub line: u32,
}

impl Check {
    pub fn new(name: &str, line: u32) -> Self {
        Self { name: kept(name), line }
    }

    pub fn if_named_so(name: &str, line: u32) -> Option<Self> {
        is_guard(name).then(|| Self::new(name, line))
    }
}

pub fn is_guard(name: &str) -> bool {
    let words = words(name);
    let has = |list| words.iter().any(|it| among(it, list));
    let asks_for_user = has("user session") && has("require required current verify check ensure");
    // `member` alone is as likely to name a router or a service.
    let tests = "middleware is has require requires required current verify check ensure validate \
        only must assert mixin interceptor filter control";
    let asks_for_right = has(RIGHTS) && has(tests)
        || has("group team project") && has("verify ensure")
        || words.first().is_some_and(|it| it == "can");
    let lets_in = "cors origin headers optional ignore pass skip no anonymous limiter limit validate validator \
        validation schema csrf form log logger";
    let validates_visitor = has("validate") && has("token jwt membership ownership access");
    (has(CHECKS) || asks_for_user || asks_for_right) && (!has(lets_in) || validates_visitor)
}
