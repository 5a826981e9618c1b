//! Telling what checks a visitor from other middleware, by the words of its name.

use learntrace_base::among;
use serde::{Deserialize, Serialize};

use crate::{findings::kept, text::words};

/// More than this are not kept for one route.
pub const MOST_GUARDS: usize = 8;

const CHECKS: &str = "auth authn authz authenticate authenticated authentication authorize \
    authorized authorization authorise login logged signed signin protect protected guard guards \
    permission permissions perm role roles admin jwt token secured staff superuser owner \
    restrict casbin sa";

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
    let lets_in = "optional ignore pass skip no anonymous limiter limit validate validator \
        validation schema csrf form log logger";
    (has(CHECKS) || asks_for_user) && (!has(lets_in) || has("validate") && has("token jwt"))
}
