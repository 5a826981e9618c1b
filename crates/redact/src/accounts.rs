//! Accounts as people write them down: `admin / hunter22`, alone or in a list.

use crate::{
    Finding, Kind,
    label::{Label, Link},
    scan::{Pattern, above, ahead, behind, has_digit, is_word, line_behind, place, record},
    value::{is_plain_word, looks_chosen, word},
};

pub fn find(text: &str, found: &mut Vec<Finding>) {
    with_a_slash(text, found);
    for groups in AFTER_AN_ADMINISTRATOR.all(text) {
        let Some(rest) = groups.iter().flatten().last() else { continue };
        let password = word(rest.as_str());
        let is_phone = password.len() == 11 && password.parse::<u64>().is_ok();
        if looks_chosen(password) && is_plain_word(password) && !is_phone {
            record(text, password, Kind::Secret, found);
        }
    }
}

/// In code, `("admin", "…")` and `{"admin": "…"}`. In prose, `管理员 admin …` and `Login: root:…`.
static AFTER_AN_ADMINISTRATOR: Pattern = Pattern::new(
    r#"(?x) ["'] (?:admin|root|sa) ["'] \x20?[,:]\x20? ["'] ([!\#-&(-~]+) ["']
    | (?: 管理员 | 使用 | [账帐][号户] | [Cc]redentials | [Ll]og\x20?in(?:\x20with|\x20as)? ) [\x20:：（(`]+ (?:admin|root) `?
      (?: \x20and\x20 | \x20?[与和]\x20? | [\x20:：,，]+ ) `? ([!-~]+)"#,
);

fn with_a_slash(text: &str, found: &mut Vec<Finding>) {
    const PADDING: [char; 3] = [' ', '`', '*'];
    for (at, slash) in text.match_indices('/').chain(text.match_indices('／')) {
        let (left, right) = (behind(&text[..at]), &text[at + slash.len()..]);
        let user_end = left.trim_end_matches(PADDING);
        let lead = user_end.trim_end_matches(|c| is_word(c) || "@.+-[]".contains(c));
        let user = &user_end[lead.len()..];
        let before = &text[..place(text, user).start];
        let is_spaced = left.ends_with(' ');
        let is_path = lead.ends_with(['/', '\\', '"', '\'', '<', '=', '$', '{'])
            || (before.is_empty() && !is_spaced);
        if user.len() < 2 || is_path {
            continue;
        }
        let right = right[..right.floor_char_boundary(80)].trim_start_matches(PADDING);
        let password = word(right);
        if password.len() > 2
            && !password.contains('/')
            && is_account(before, user, password, is_spaced)
            && !NOT_A_PASSWORD.is_in(ahead(right))
            && is_plain_word(password)
        {
            record(text, password, Kind::Secret, found);
        }
    }
}

/// A file's name, or code that divides.
static NOT_A_PASSWORD: Pattern = Pattern::new(
    r"^[!-'*-:<-_a-~]*(?:[(\[]|\.[a-z][a-z0-9]{0,4}(?-u:\b)|\)*;$)|^[0-9]+\.[0-9]|^[0-9]+00+(?-u:\b)|^[.:]",
);

fn is_account(before: &str, user: &str, password: &str, is_spaced: bool) -> bool {
    static USUAL_USER: Pattern = Pattern::new(
        r"(?i-u)^(?:[a-z]*admin[a-z]*|root|sa|guest|test|demo|stu|student|teacher|user)[0-9]*$|@[a-z]|^\[email\]$",
    );
    static TOPIC: Pattern = Pattern::new(
        r"[账帐][号户]|用户名|密码|登[录陆]|管理员|(?i-u:\b(?:accounts?|log ?ins?|sign in|credentials|passwords?|users)\b[ :*\r\n])",
    );
    static ANNOUNCED: Pattern = Pattern::new(
        r"(?:[账帐][号户](?:.?密码)?[ :：是为*`]*|(?i-u:\b(?:accounts?|login|credentials))[ :*`]+)$",
    );
    static CODE: Pattern = Pattern::new(r"[=;{]|return |import |from |[Bb]ranch|[A-Za-z]\($");
    let (is_usual, is_chosen) = (USUAL_USER.is_in(user), looks_chosen(password));
    if !is_usual && !is_chosen {
        return false;
    }
    let line = line_behind(before);
    if CODE.is_in(line) {
        return false;
    }
    let is_announced = || ANNOUNCED.is_in(line);
    if is_chosen {
        // Such as `2024/2025` or `feature/lab12`.
        let is_name = user.contains(char::is_alphabetic) && is_spaced;
        let is_made_up = password.contains(['!', '@', '#']) && has_digit(password);
        ((is_usual || is_made_up) && is_spaced)
            || is_announced()
            || BOTH_LABELS.is_in(above(before))
            || ((is_usual || is_name) && TOPIC.is_in(above(before)))
    } else {
        // `管理员账号：admin / admin`, but not the roles in `账号：admin / teacher`.
        (user == password || !USUAL_USER.is_in(password)) && is_announced()
    }
}

static BOTH_LABELS: Pattern = Pattern::new(
    r"(?:[账帐][号户]|用户名?) ?[/／和与及、]? ?密码|(?i-u:(?:user(?:name)?|login|e?mail|id)(?: ?[/&] ?| and )password)",
);

/// `text` without the user's name that it starts with, where `label` announces both, as in
/// `账号密码：admin / …`.
pub fn past_the_user<'t>(label: &Label, text: &'t str) -> &'t str {
    static FIRST_LABEL: Pattern = Pattern::new(
        r"(?:(?:[账帐][号户]|用户名?) ?[/／和与及、]? ?|(?i-u:(?:user(?:name)?|login|e?mail|id)(?: ?[/&] ?| and )))$",
    );
    static USER: Pattern = Pattern::new(
        r"^(`?[A-Za-z0-9_.@+\[\]-]+[`*]*(?: *[/／,，、:：|和] *| and | - | +)\**)[!-~]",
    );
    let announces_both =
        matches!(label.link, Link::Colon | Link::Prose) && FIRST_LABEL.is_in(behind(label.before));
    let user = announces_both.then(|| USER.regex().captures(ahead(text))).flatten();
    &text[user.map_or(0, |user| user[1].len())..]
}
