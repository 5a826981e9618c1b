//! Secrets that a name gives away: `DB_PASSWORD=…`, `"apiKey": "…"`, `--token …`, `密码：…`.

use crate::{
    Finding, Kind, accounts,
    label::{Label, Link, Strength, Tie, strength, tie},
    scan::{Pattern, ahead, behind, digits, is_word, place, record},
    value,
};

pub fn find(text: &str, found: &mut Vec<Finding>) {
    let mut done = 0;
    for hint in HINT.regex().find_iter(text) {
        if hint.start() < done {
            continue;
        }
        done = hint.end();
        let (name, strength, before) = if hint.as_str().is_ascii() {
            let start = text[..hint.start()].trim_end_matches(is_name).len();
            done = text.len() - text[done..].trim_start_matches(is_name).len();
            let name = &text[start..done];
            let Some(strength) = strength(name) else { continue };
            (name, strength, &text[..start])
        } else {
            (hint.as_str(), Strength::Strong, &text[..hint.start()])
        };
        let after = &text[done..];
        let mut secret = compared_with(before).filter(|it| value::is_literal(it, strength, name));
        if let Some(tie) = tie(before, name, &after[..after.floor_char_boundary(256)]) {
            let Tie { link, length, strength: most } = on_next_line(name, tie, after);
            let strength = if most < strength { most } else { strength };
            let label = Label { name, strength, link, before };
            let rest = accounts::past_the_user(&label, &after[length..]);
            secret = value::secret(&label, rest).or(secret);
        }
        // Every list and map has keys, and only a long unbroken one is a cipher's or a service's.
        if name.eq_ignore_ascii_case("key") {
            let is_long = |key: &str| key.len() >= 16 && key.chars().all(char::is_alphanumeric);
            secret.take_if(|key| !is_long(key) || digits(key) < 3 || before.ends_with('<'));
        }
        while let Some(value) = secret {
            record(text, value, Kind::Secret, found);
            done = done.max(place(text, value).end);
            let is_plural = !name.is_ascii() || name.ends_with('s');
            secret = next_in_list(&text[done..]).filter(|_| is_plural);
        }
    }
}

static HINT: Pattern = Pattern::new(
    r"(?i-u:pass|pw|ps[wk]|secret|token|key|credential|auth|mima|kouling)|密[ \u{3000}]*码|密碼|口令|密钥|秘钥|私钥|令牌|授权码",
);

fn is_name(c: char) -> bool {
    is_word(c) || c == '-'
}

/// The literal in `"…" == user.password`.
fn compared_with(before: &str) -> Option<&str> {
    static LEFT_SIDE: Pattern =
        Pattern::new(r#"["']([^"'\n ]+)["'] *[!=]==? *(?:[A-Za-z_$]+(?:\.|->|\[["'])|\$)*$"#);
    let near = Some(behind(before)).filter(|near| near.contains("==") || near.contains("!="))?;
    Some(LEFT_SIDE.regex().captures(near)?.get(1)?.as_str())
}

/// A value on the line after its name: a YAML block, a wrapped statement, or a Chinese label that
/// ends its line.
fn on_next_line(name: &str, tie: Tie, after: &str) -> Tie {
    static BREAK: Pattern = Pattern::new(r"^([|>][-+]?)?[ \t]*(?:\r?\n){1,2}[ \t]*");
    let Some(gap) = BREAK.regex().captures(&after[tie.length..]) else { return tie };
    let link = match (tie.link, gap.get(1)) {
        (Link::Colon, Some(_)) => Link::Element,
        (Link::Colon, None) if !name.is_ascii() => Link::Prose,
        (Link::Spaced, None) => Link::Literal,
        _ => return tie,
    };
    Tie { link, length: tie.length + gap[0].len(), ..tie }
}

/// The second password of `密码分别为 …、…`.
fn next_in_list(after: &str) -> Option<&str> {
    static AND: Pattern = Pattern::new(r"^`?(?:[、和或] ?| [和或] |,? (?:and|or) |, )`?");
    let next = value::word(&after[AND.end(ahead(after))?..]);
    value::looks_chosen(next).then_some(next)
}
