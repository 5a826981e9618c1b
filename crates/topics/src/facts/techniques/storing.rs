//! Techniques of keeping data and of bringing it in.

use learntrace_base::among;
use learntrace_reading::{Doing, Target, extension};
use learntrace_syntax::{StatementKind, TokenKind};

use super::{Step, Technique};
use crate::{
    ideas::{has_cue, spaced},
    terms::has_any,
    units::{effects::Effects, rows::is_query},
};

pub const TECHNIQUES: &[Technique] = &[
    ("cascade", cascades),
    ("two-stores", keeps_two_copies),
    ("owner", refuses_by_rank),
    ("tally", keeps_a_tally),
    ("subprocess", runs_a_program),
    ("lagging", looks_back),
    ("merging", joins_frames),
    ("layout", lays_out_bytes),
    ("blocks", finds_a_block),
    ("fields", cuts_fields),
    ("saving", writes_a_file_anew),
    ("query-building", splices_a_query),
    ("effects", loads_in_an_effect),
    ("summing-up", groups_rows),
    ("keeping", checks_and_stores),
];

fn cascades(step: &Step) -> bool {
    let deletes = |it: &Step| {
        let marks = || it.statement.snippet().words();
        let is_removal = |name| has_any(name, "delete remove unlike unfollow");
        (marks().zip(marks().skip(1)).any(|it| it.1 == "(" && is_removal(it.0))
            || it.says("pull|delete from"))
            && it.statement.kind() == StatementKind::Plain
            && !it.says("session|storage")
    };
    let Effects { writes, .. } = &step.unit.effects;
    let is_spread = writes.iter().any(|it| it.0 != writes[0].0);
    deletes(step)
        && has_any(step.unit.name, "delete remove")
        && (step.unit.stores() || !writes.is_empty())
        && step.count(deletes) >= if is_spread { 2 } else { 3 }
}

fn keeps_two_copies(step: &Step) -> bool {
    step.statement.kind() == StatementKind::Plain
        && step.says("dao+insert|dao+update|dao+upsert|dao+delete|async storage set item")
        && step.function_says("firestore|firebase|remote|api|db collection")
        && among(&extension(step.unit.path), "kt swift dart js jsx ts tsx")
}

fn refuses_by_rank(step: &Step) -> bool {
    step.is_choice()
        && step.says("permission level|role level|rank|creator|owner|authority")
        && step.has("< <= > >= != !== == ===")
        && step.statement.exit().is_some_and(|it| it != StatementKind::Jump)
        && !step.unit.effects.writes.is_empty()
}

fn keeps_a_tally(step: &Step) -> bool {
    const TALLIES: &str = "likes|votes|stock|balance|inventory|rating*|sales|credit*|points";
    let changes = step.has("$inc") || step.calls("increment decrement") || step.has("+ - += -=");
    // A new variable with another name only works something out from the figure.
    let is_worked_out = |it: Target| it.is_declared && !has_cue(&spaced(it.name()), TALLIES);
    changes
        && !step.statement.target().is_some_and(|it| is_worked_out(it) && !step.has("$inc"))
        && step.says(TALLIES)
        && step.statement.kind() == StatementKind::Plain
        && step.statement.snippet().of_kind(TokenKind::Text).all(|it| !it.contains(' '))
        && step.unit.effects.writes.iter().any(|it| it.1 >= step.statement.line())
}

fn runs_a_program(step: &Step) -> bool {
    step.says("subprocess run|subprocess check output|popen|new process builder|exec sync|create subprocess") && !step.says("git|pip|ffmpeg")
}

fn is_analysis(step: &Step) -> bool {
    among(&extension(step.unit.path), "py ipynb r rmd qmd")
}

fn looks_back(step: &Step) -> bool {
    step.calls("shift rolling expanding lag") && is_analysis(step)
}

fn joins_frames(step: &Step) -> bool {
    (step.calls("merge") && step.has("on left_on by") || step.calls("left_join inner_join"))
        && is_analysis(step)
}

fn groups_rows(step: &Step) -> bool {
    step.calls("groupby group_by pivot_table") && is_analysis(step)
}

/// Where no table is known to be written, as with a store that has no schema.
fn checks_and_stores(step: &Step) -> bool {
    let is_write = step
        .calls("addDoc setDoc updateDoc insertOne updateOne findOneAndUpdate executeUpdate")
        || step.says("dao|repo|repository|mapper") && step.says("insert|update|save|upsert");
    is_write
        && step.statement.kind() == StatementKind::Plain
        && step.unit.effects.route.is_none()
        && step.count(|it| it.is_choice()) >= 2
}

fn lays_out_bytes(step: &Step) -> bool {
    let is_packing = |it: &Step| {
        it.calls("ntohs htons ntohl htonl from_bytes to_bytes") && !it.says("port|addr|inaddr")
            || it.says("struct pack|struct unpack")
            || it.calls("memcpy") && it.has("+") && it.says("offset|pos|ptr")
    };
    is_packing(step) && step.count(is_packing) >= 2
}

fn finds_a_block(step: &Step) -> bool {
    step.has("/ // %")
        && step.says("block size|block bytes|bsize|sector size|pgsize")
        && step.function_says("offset|off|inode")
}

fn cuts_fields(step: &Step) -> bool {
    let picks = |it: &Step| {
        let marks = || it.statement.snippet().words();
        marks().zip(marks().skip(1)).any(|it| matches!(it, ("[", "1" | "2")))
            || it.calls("at") && it.has("1 2")
    };
    step.calls("split Split")
        && step.statement.snippet().of_kind(TokenKind::Text).next().is_some()
        && !step.says("decode")
        && !step.unit.name.is_empty()
        && !step.says("bearer|authorization|path|filename|url|date|iso|token")
        && step.count(picks) >= 2
        || step.calls("strtok") && step.count(|it| it.calls("strtok")) >= 2
}

fn writes_a_file_anew(step: &Step) -> bool {
    let texts = || step.statement.snippet().of_kind(TokenKind::Text);
    let is_for_writing = texts().any(|it| among(it.trim_matches(['"', '\'']), "w w+ wb wb+"));
    (step.calls("fopen open") && is_for_writing || step.says("open+write only|open+truncate"))
        && !step.function_says("json|pickle|csv|append")
        && !step.unit.name.is_empty()
        && step.count(|it| it.statement.kind().is_loop()) > 0
}

fn splices_a_query(step: &Step) -> bool {
    let mut texts = step.statement.snippet().of_kind(TokenKind::Text);
    let marks = || step.statement.snippet().tokens.iter().zip(step.statement.snippet().words());
    let adds_a_name =
        marks().zip(marks().skip(1)).any(|(a, b)| a.1 == "+" && b.0.kind == TokenKind::Name);
    texts.any(is_query) && adds_a_name && !step.says("number|int|to string")
}

fn loads_in_an_effect(step: &Step) -> bool {
    let is_effect =
        |it: learntrace_reading::Statement| it.has("useEffect LaunchedEffect useFocusEffect");
    step.statement.around().any(is_effect)
        && step.says("fetch|load|dispatch|subscribe|await")
        && step.has("(")
        && step.statement.kind() == StatementKind::Plain
        && !step.says("json|set")
}
