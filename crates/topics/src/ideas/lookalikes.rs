//! Code that has an idea's words, and does something else.

use learntrace_base::set_of;
use learntrace_reading::extension;
use learntrace_syntax::TokenKind;
use learntrace_system::Request;

use super::Sighting;
use crate::{
    facts::stored_changes,
    terms::has_any,
    units::{Unit, Units, rows::Row},
};

const NO_TAKING: &str =
    "renew continue extend overtime overdue get search list find query show delete cancel";

impl Sighting {
    pub fn is_lookalike(&self, unit: &Unit, units: &Units) -> bool {
        let says = |words: &str| unit.rows.iter().any(|it| it.words.contains(words));
        let requests = &unit.effects.requests;
        // A menu or a dialog only offers a method by its name.
        let is_offered = unit.is_servant() || unit.is_in_interface() && !unit.is_method();
        match self.idea.key {
            _ if self.idea.is_classic() && !self.is_named && is_offered => true,
            // It is Android's word for a change of screens, or there is one change at most to guard.
            "transaction" => says(" fragment") || changes(unit) < 2,
            // A timer that asks for nothing is a clock.
            "polling" => self.cue.is_some_and(|it| !asks_again(unit, it.0)),
            // To renew, give up or look at a loan takes no further copy.
            "last-one" => has_any(unit.name, NO_TAKING),
            // It is a hash or a cipher's output that is written so.
            "base64" => ["hash", "salt", "mac ", "cipher", "crypt"].into_iter().any(says),
            // A new node's link is only cleared.
            "linked-list"
                if self.cue.and_then(|it| unit.row(it.0)).is_some_and(Row::only_sets_up) =>
            {
                true
            }
            // A row is read back after it was written.
            "joining" => !unit.effects.writes.is_empty(),
            // Constant pieces and placeholders take in nothing that a user typed.
            "query-building" => !unit.rows.iter().any(splices),
            // The table is made in memory, and there is no file to go missing.
            "download" => says(" workbook"),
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
            // It only sends each role to its own first page.
            "roles" => has_any(unit.name, "login signin register"),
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

/// How many writes are seen in it. The first counts twice if it is in a loop.
fn changes(unit: &Unit) -> usize {
    const RUNS: &str = "exec execute insert update delete save put add";
    let queries = unit.rows.iter().filter(|it| has_any(&it.words, RUNS) && !it.is_heading);
    let lines = unit.effects.writes.iter().map(|it| it.1);
    let lines = set_of(lines.chain(stored_changes(unit).map(|it| it.1)));
    let lines = if lines.is_empty() { set_of(queries.map(|it| it.line)) } else { lines };
    let is_in_loop = |line: &u32| {
        let mut loops = unit.statements.iter().filter(|it| it.kind().is_loop());
        loops.any(|it| (it.lines().0..=it.lines().1).contains(line))
    };
    lines.len() + usize::from(lines.first().is_some_and(is_in_loop))
}

/// A value is joined to a text, or set into one.
fn splices(row: &Row) -> bool {
    let kinds = || row.code.tokens.iter().map(|it| it.kind).zip(row.code.words());
    let mut texts = row.code.of_kind(TokenKind::Text).peekable();
    let is_joined = kinds().zip(kinds().skip(1)).any(|(a, b)| a.1 == "+" && b.0 == TokenKind::Name);
    texts.peek().is_some() && is_joined
        || texts.any(|it| it.contains(['{', '$']) || it.contains("'%"))
}
