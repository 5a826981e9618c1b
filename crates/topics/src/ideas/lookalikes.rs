//! Code that has an idea's words, and does something else.

use learntrace_reading::extension;
use learntrace_system::Request;

use super::Sighting;
use crate::{
    terms::has_any,
    units::{Unit, Units},
};

impl Sighting {
    pub fn is_lookalike(&self, unit: &Unit, units: &Units) -> bool {
        let says = |words: &str| unit.rows.iter().any(|it| it.words.contains(words));
        let requests = &unit.effects.requests;
        match self.idea.key {
            // Nothing is written, or it is Android's word for a change of screens.
            "transaction" => says(" read only true ") || says(" fragment"),
            // A timer that asks for nothing is a clock.
            "polling" => self.cue.is_some_and(|it| !asks_again(unit, it.0)),
            // A loan that is renewed takes no further copy.
            "last-one" => has_any(unit.name, "renew continue extend overtime overdue"),
            "outside-api" => self.cue.is_some_and(|it| asks_own_server(unit, it.0, units)),
            // The server decides what matches.
            "search" => !requests.is_empty(),
            // The server decides how the link is stored.
            "friends" => !requests.is_empty(),
            // It only sees to it that there is one instance.
            "locking" if has_any(unit.name, "init instance") => true,
            // The lock is only made here.
            "locking" => self
                .cue
                .and_then(|it| unit.row(it.0))
                .is_some_and(|it| has_any(&it.words, "init create destroy")),
            // It only tidies what a chart shows.
            "cleaning" => has_any(unit.name, "plot draw show display visualize visualise"),
            // A known user proves once more who they are.
            "outside-sign-in" => unit.name.to_lowercase().contains("reauth"),
            // It only hands the nodes back.
            "linked-list" => unit.is_servant(),
            // A loader only hands items to the tree.
            "tree" => has_any(unit.name, "read load print"),
            // It is only run, and nothing of it is trained.
            "pretrained" => has_any(unit.name, "generate predict infer inference"),
            // A service's own banner tells nobody of anything.
            "notifying" => says(" start foreground ") || says(" remote views "),
            // It only makes room for an entry.
            "cache" => self.cue.is_none() && has_any(unit.name, "new free"),
            // Signing in to a meeting takes no password.
            "login" => self.cue.is_none() && unit.remark.is_some_and(|it| it.contains("签到")),
            // These read a token, and guard nothing.
            "guard" => has_any(unit.name, "logout signout refresh"),
            // It is signed for another service to check.
            "token" => has_any(unit.name, "dev developer"),
            // A page that only sends a file does not decide where it is kept.
            "upload" => {
                self.cue.is_none() && (!requests.is_empty() || unit.name.ends_with("_Click"))
            }
            _ => false,
        }
    }
}

/// Whether the statement that begins on `line` fetches something.
fn asks_again(unit: &Unit, line: u32) -> bool {
    const FETCHING: &str = "fetch ajax axios xmlhttp poll refresh refetch load get update check";
    let last =
        unit.statements.iter().find(|it| it.lines().0 == line).map_or(line, |it| it.lines().1);
    unit.rows.iter().any(|it| (line..=last).contains(&it.line) && has_any(&it.words, FETCHING))
}

/// Whether what is sent or set up on `line` is for the project's own server.
fn asks_own_server(unit: &Unit, line: u32, units: &Units) -> bool {
    let says = |words: &str| unit.rows.iter().any(|it| it.words.contains(words));
    let is_path = |word: &str| word.starts_with(['"', '\'', '`']) && word[1..].starts_with('/');
    let has_path = unit.row(line).is_some_and(|it| it.code.words().any(is_path));
    // Retrofit's requests are declared apart from where its client is made.
    let is_served =
        |it: &Request| it.route.is_some() && extension(&it.place.path) == extension(unit.path);
    unit.effects.requests.iter().any(|it| it.1 == line && it.0.route.is_some())
        || has_path && !says(" http")
        || says(" retrofit ") && units.work.system.requests.iter().any(is_served)
}
