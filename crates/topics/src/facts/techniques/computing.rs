//! Techniques of working something out.

use learntrace_base::among;
use learntrace_reading::{Doing, extension, first_few, is_constant};
use learntrace_syntax::{StatementKind, TokenKind};

use super::{Step, Technique};

pub const TECHNIQUES: &[Technique] = &[
    ("jumps", emits_a_jump),
    ("linked-list", relinks),
    ("angles", uses_angles),
    ("chance", draws_lots),
    ("motion", moves),
    ("pruning", removes_in_its_loop),
    ("state-machine", changes_state),
    ("grid", looks_at_neighbours),
    ("deadline", waits_for_a_time),
    ("patterns", matches_patterns),
    ("pointing", follows_the_pointer),
    ("totals", averages),
    ("ranking", sorts_by_a_rule),
];

pub const OF_CIRCUITS: &[Technique] = &[("waiting", waits_for_a_signal), ("widths", scales)];

fn emits_a_jump(step: &Step) -> bool {
    const JUMPS: &str = "backpatch|back patch|jpc|jmp|jz|goto|br|beq|bne|jump";
    step.says(JUMPS)
        && step.statement.snippet().of_kind(TokenKind::Text).all(|it| !it.contains("br>"))
        && step.has("(")
        && step.statement.kind() == StatementKind::Plain
        && step.says("emit*|gen*|new|push|add|append|create|build*|backpatch|back patch")
        && (step.function_says("label*|backpatch|back patch|jpc|quad*|basic block"))
        && !crate::terms::has_any(step.unit.name, "inline")
        && !step.function_says("sprite|player|button|widget")
}

fn relinks(step: &Step) -> bool {
    let links = |it: &Step| {
        it.statement
            .target()
            .is_some_and(|it| !it.is_rebound && !it.is_declared && among(it.name(), "next prev"))
    };
    links(step)
        && !step.has("NULL nullptr null None")
        && step.count(links) >= 2
        && step.function_says("head|prev|pre|tail")
}

fn uses_angles(step: &Step) -> bool {
    step.calls("sin cos tan atan atan2 acos asin Sin Cos Atan2 sinf cosf")
        && step.function_says("angle*|degree*|radian*|theta|rad|rotat*|x+y|pi")
        && !step.unit.name.is_empty()
        && !step.unit.is_servant()
        && !step.function_says("hour|month|freq*")
}

fn moves(step: &Step) -> bool {
    step.has("+= -=")
        && step.says("x|y|pos|position")
        && step.says("velocity|vel|vx|vy|speed|gravity")
        && step.count(|it| it.is_choice()) >= 2
}

fn scales(step: &Step) -> bool {
    step.statement.kind() == StatementKind::Plain
        && (step.has(">>>") || step.has("*") && step.has(">> $signed"))
}

fn draws_lots(step: &Step) -> bool {
    step.calls(
        "rand random randint randrange choice choices uniform nextInt nextDouble nextBoolean Range",
    ) && step.says("rand*|rng")
        && !step.function_says("token|salt|code|captcha|np|torch|sleep|color|colour|uuid|id")
        && !step.unit.name.is_empty()
        && step.count(|it| it.statement.is_decision()) >= 2
}

fn removes_in_its_loop(step: &Step) -> bool {
    let Some(target) = step.statement.target().filter(|_| step.calls("remove splice pop")) else {
        return false;
    };
    // A loop over a copy, and one that empties a queue, skip nothing.
    step.loops().any(|it| {
        it.kind() == StatementKind::For
            && it.snippet().words().any(|it| it == target.name())
            && !it.has("copy list reversed")
    })
}

fn changes_state(step: &Step) -> bool {
    let entered = |it: &Step| {
        let target = it.statement.target().filter(|it| !it.is_declared)?;
        let code = it.statement.snippet();
        let value = code.of_kind(TokenKind::Name).last().filter(|it| is_constant(it))?;
        (crate::terms::has_any(target.name(), "state phase stage") && !it.has("("))
            .then(|| value.to_owned())
    };
    entered(step).is_some()
        && !step.unit.class().is_some_and(|it| crate::terms::has_any(it, "button"))
        && first_few(step.fellows().filter_map(|it| entered(&it)), 3).len() == 3
}

fn looks_at_neighbours(step: &Step) -> bool {
    let looks = |it: &Step| {
        let marks = Vec::from_iter(it.statement.snippet().words());
        marks.windows(2).any(|it| it == ["]", "["])
            && marks
                .windows(3)
                .any(|it| among(it[0], "+ -") && among(it[1], "1 dx dy dr dc") && it[2] == "]")
            && it.says("grid|board|map|maze|cell*|tile*|room*")
    };
    // Taking 1 off every index only counts from 0.
    looks(step) && step.count(looks) >= 2 && step.count(|it| looks(it) && it.has("+")) > 0
}

fn waits_for_a_time(step: &Step) -> bool {
    step.is_choice()
        && step.has("< <= > >=")
        && step.says("elapsed|ttl|expir*|deadline|timeout|timer|time diff|now+time")
        && !step.says("size|length|len|cookie")
}

fn matches_patterns(step: &Step) -> bool {
    let matches = |it: &Step| {
        it.says("re match|re search|re findall|re fullmatch|regex match|regex search|pattern compile|regexec")
    };
    matches(step) && step.count(matches) >= 2 && !step.says("email|phone|password")
}

fn follows_the_pointer(step: &Step) -> bool {
    step.says("mouse x|mouse y|event x|event y|client x|client y|tap offset|touch x")
        && step.has("/ //")
        && step.has("=")
        && step.statement.kind() == StatementKind::Plain
}

fn averages(step: &Step) -> bool {
    let adds_up = |it: &Step| it.has("+= ++") && it.loops().next().is_some();
    step.has("/")
        && step.statement.kind() == StatementKind::Plain
        && step.says("avg|average|mean|rate|percent*|ratio")
        && step.says("sum|total|count")
        && !among(&extension(step.unit.path), "ipynb")
        && !step.function_says("loss|epoch")
        && step.count(adds_up) > 0
}

fn sorts_by_a_rule(step: &Step) -> bool {
    step.calls("sort sorted sort_values sortedBy sortedByDescending OrderByDescending")
        && step.says("score*|similar*|distance|priority|weight*")
}

fn waits_for_a_signal(step: &Step) -> bool {
    step.is_choice()
        && step.says("done|ready|ack|busy")
        && !step.says("state")
        && step.function_says("start|req|request|valid")
}
