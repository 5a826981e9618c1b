//! Tells a secret value from the code, type, prompt or placeholder that can stand in its place.

use crate::{
    label::{Label, Link, Strength},
    scan::{Pattern, ahead, behind, digits, has_digit, is_word, line_behind},
    syntax::{converted_literal, literal},
};

/// The secret that `text` starts with, or that it gives as a default.
pub fn secret<'t>(label: &Label, text: &'t str) -> Option<&'t str> {
    static LOOK_UP: Pattern = Pattern::new(
        r#"(?x) ^(?: [A-Za-z_$][A-Za-z0-9_.?\[\]()'"]* \x20*(?:\|\||\?\?|\?:|\x20or)\x20*
        | [A-Za-z_.]* (?i-u:env|environ\.get|property|default) \(["'][A-Za-z0-9_.]+["'],\x20* )"#,
    );
    static SUBSTITUTION: Pattern = Pattern::new(r#"^["']?\$\{[A-Za-z0-9_.-]+:-?([^{}]*)\}"#);
    static IN_SUBSTITUTION: Pattern = Pattern::new(r"\$\{[a-z0-9_.-]*$");
    let line = ahead(text);
    let value = if let Some(default) = SUBSTITUTION.all(line).next() {
        default.get(1)?.as_str()
    } else if label.link == Link::Colon && IN_SUBSTITUTION.is_in(behind(label.before)) {
        line.split_once('}')?.0.trim_start_matches('-')
    } else if let Some(data) = line.strip_prefix("<![CDATA[") {
        data.split_once("]]>")?.0
    } else if let Some((value, _)) = literal(text) {
        // A build script quotes the source of a literal.
        literal(value).filter(|_| value.starts_with('\\')).map_or(value, |(inner, _)| inner)
    } else if let Some(value) = converted_literal(&line[LOOK_UP.end(line).unwrap_or(0)..]) {
        value
    } else {
        return bare(label, text).map(|length| &text[..length]);
    };
    is_literal(value, label.strength, label.name).then_some(value)
}

/// Whether a string is a secret, where `name` says so with this strength.
pub fn is_literal(value: &str, strength: Strength, name: &str) -> bool {
    let fits = match strength {
        Strength::Weak => looks_generated(value),
        Strength::Likely => looks_chosen(value),
        Strength::Strong => value.len() > 2 && !repeats(name, value),
    };
    fits && !is_placeholder(value)
        && !is_keyword(value)
        && !is_code(value)
        && !is_caption(value, name)
}

/// As a constant such as `TEXT_PSK = "psk"` does. Many a signing key really is `secret`.
fn repeats(name: &str, value: &str) -> bool {
    let name = name.to_ascii_lowercase().replace('_', "-");
    value != "secret" && name.ends_with(&value.to_ascii_lowercase().replace('_', "-"))
}

/// A path, a selector, a colour, a version, a migration, a rule, a field's name, or what lies
/// between two strings, as in `input("Password: ") + input("…")`.
fn is_code(value: &str) -> bool {
    static CODE: Pattern = Pattern::new(
        r#"(?x) ^(?: [\x20),;<>\\] | [+?][^0-9]*$ | \.{0,2}/[a-z/{] | https?: | [\#.][A-Za-z_-]+$ | \#[0-9a-fA-F]{6}$ | \^ | :[a-z_]+$
          | @[A-Za-z_]+$ | 0[0-9]{3}_[a-z][a-z0-9_]*$ | ![0-9]{5}$
          | &[&0-9] | [0-9]{1,2}(?:\.[0-9]{1,2}){2}$ | ["'][\x20.+] | (?:required|nullable|min:)[|0-9] | (?:bg|text)- | [HER]S(?:256|512)$ | (?:GET|POST|PUT)$ | (?i-u:utf-?8)$ )
        | \$\{ | \{\{ | \.(?:html?|php|jsp|pem|key|json|txt|png)$"#,
    );
    static FIELD: Pattern = Pattern::new(
        r"(?x) ^(?: (?i-u: (?:[a-z]+[_.-])* (?:(?:user|new|old|confirm|current)?password|passwd|pwd|pass|token|api_?key) (?:[_.-][a-z]+)* )
        | [a-z]+(?:[A-Z][a-z]+)*(?:Password|Pwd|Token)[A-Za-z]* | password[A-Z][a-z]+ | [A-Za-z]*Password[A-Za-z]*\.[A-Za-z]+ | [A-Z_]+_(?:KEY|SECRET) )$",
    );
    static OWN: Pattern = Pattern::new(r"(?i-u)^my|secret[_-]|s(?:uper|trong|ecure)");
    CODE.is_in(value) || (FIELD.is_in(value) && !OWN.is_in(value))
}

/// Words for the user, such as `"password": "请输入密码"` or `"Too short"`.
fn is_caption(value: &str, name: &str) -> bool {
    static MESSAGE: Pattern = Pattern::new(
        r"(?i-u)\b(?:required|invalid|incorrect|enter|must|please|least|missing|cannot|passwor[dt]|characters|match|too|not)\b|^(?:senha|wachtwoord|weak|strong|medium)$",
    );
    // A signing key is often a sentence.
    let is_key = name.to_ascii_lowercase().contains("secret");
    let is_phrase = is_key && value.starts_with(char::is_lowercase) && value.split(' ').count() > 3;
    let is_wordy = value.contains(' ') || value.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_mixed = has_digit(value) && value.starts_with(|c: char| c.is_ascii_alphabetic());
    let is_other_script = !value.is_ascii() && (!is_mixed || value.contains(' '));
    is_other_script
        || (is_wordy && MESSAGE.is_in(value) && !is_phrase)
        || (value.contains(' ')
            && !is_key
            && (value.starts_with(char::is_uppercase) || mentions_secret(value)))
        || value.ends_with([':', ' '])
}

/// The word that `text` starts with, without the punctuation or emphasis that ends it.
pub fn word(text: &str) -> &str {
    let goes_on = |byte: &u8| byte.is_ascii_graphic() && !b"\"'`<\\|,;)".contains(byte);
    let length = text.bytes().take(128).take_while(goes_on).count();
    text[..length].trim_end_matches("**").trim_end_matches(['.', ':'])
}

/// A word that could be a password, if its place says so.
pub fn is_plain_word(value: &str) -> bool {
    (3..=64).contains(&value.len()) && is_literal(value, Strength::Strong, "")
}

/// Like a password that a person made up, and unlike a word, a variable, a date or an address.
pub fn looks_chosen(value: &str) -> bool {
    static OTHER: Pattern = Pattern::new(
        r"(?x) [^!-~] | [(\[{/=|] | @[A-Za-z0-9-]+\.[a-z] | ^[0-9]+[-.:~][0-9] | ^[0-9]+(?:px|ms|bits?)$
        | ^(?i-u:sha|md|aes|rsa|utf|base|pbkdf|u?int|varchar)-?[0-9]+$",
    );
    let has = |test: fn(char) -> bool| value.contains(test);
    let has_symbol =
        value.get(1..).is_some_and(|rest| rest.contains(['!', '@', '#', '$', '%', '&']));
    let is_mixed = has(char::is_uppercase) && has(char::is_lowercase) && has_digit(value);
    let is_long = value.len() >= 6 || value.starts_with("123");
    is_long && (digits(value) >= 2 || has_symbol || is_mixed) && !OTHER.is_in(value)
}

fn bare(label: &Label, text: &str) -> Option<usize> {
    static CODE: Pattern = Pattern::new(
        r"(?x) ^(?: \.[*+] | [=:>/~\\(\[{|?-] | [!&*+@$]*[A-Za-z_][A-Za-z0-9_]* (?:(?:\??\.|::|->)[A-Za-z_][A-Za-z0-9_]*)* (?:!?[(\[]|<[A-Za-z\&])
        | [!&*$]*(?:i18n|[A-Za-z_]+[0-9]?) (?:(?:\??\.|::|->)[A-Za-z_]+[0-9]?)+ !?(?:[^!-~]|[,;)}]|$)
        | [!&*@$][A-Za-z_']+(?:[\x20,;)\x22]|$) | f['\x22] )",
    );
    let line = ahead(text);
    if let Some(length) = setting(label, line) {
        return Some(length);
    }
    if label.link == Link::Literal {
        let number = line.split(|c| !is_word(c)).next().filter(|it| digits(it) == it.len().max(4));
        let is_secret = |number: &&str| label.strength == Strength::Strong && looks_chosen(number);
        return number.filter(is_secret).map(str::len);
    }
    if CODE.is_in(line) || is_placeholder(line) {
        return None;
    }
    let in_query = label.before.ends_with(['?', '&']);
    let ends = |c: char| !c.is_ascii_graphic() || "\"'`<\\".contains(c) || (in_query && c == '&');
    let run = line.split(ends).next().unwrap_or(line);
    let is_variable = label.link == Link::Tight
        && (label.name.starts_with('-') || !label.name.contains(char::is_lowercase));
    let value = if is_variable { run } else { run.split([',', ';', ')']).next().unwrap_or(run) };
    let value = value.trim_end_matches(['.', ',', ';', ':', ')', '}', ']', '|']);
    let value = value.strip_suffix("**").unwrap_or(value);
    let rest = &line[value.len()..];
    let is_secret = match label.strength {
        _ if value.len() < 3
            || is_placeholder(value)
            || is_keyword(value)
            || rest.starts_with(['位', '个']) =>
        {
            false
        }
        _ if label.link == Link::Element
            && (rest.starts_with(',') || (rest.starts_with(' ') && rest.contains('<'))) =>
        {
            false
        }
        // A test runner's verdict, or a country's code.
        _ if matches!(label.name, "PASS" | "PW") && label.link == Link::Colon => false,
        Strength::Likely if is_variable => value.len() >= 4,
        Strength::Likely => looks_chosen(value),
        // A compiler's pass, a count of tests, or the number to guess in a game.
        Strength::Strong if !is_variable && has_other_senses(label.name, value) => {
            looks_chosen(value)
        }
        Strength::Weak if is_variable && label.name.contains('_') => {
            looks_generated(value) || (value.len() >= 8 && !label.name.ends_with("KEY"))
        }
        Strength::Weak => looks_generated(value),
        Strength::Strong => {
            is_variable || in_query || label.link == Link::Element || !is_name(label, value, rest)
        }
    };
    // A value as long as the look-ahead goes on beyond it.
    let cut_short = rest.is_empty() && line.len() > 500;
    is_secret.then(|| if cut_short { text.find(ends).unwrap_or(text.len()) } else { value.len() })
}

fn has_other_senses(name: &str, value: &str) -> bool {
    let is = |word| name.eq_ignore_ascii_case(word);
    is("pass") || is("pw") || (is("secret") && digits(value) == value.len())
}

/// A whole line of YAML or properties, whose value could pass for a variable or a member.
fn setting(label: &Label, line: &str) -> Option<usize> {
    static YAML_KEY: Pattern = Pattern::new(r"(?:^|\n)[ \t]*(?:- )?$");
    static PROPERTY_KEY: Pattern = Pattern::new(r"(?:^|\n)(?:[a-z-]+\.){2,}$");
    static VALUE: Pattern =
        Pattern::new(r"^([a-z]+(?:_[a-z]+)+|[A-Z][a-z]+\.[a-z]+)[ \t]*(?:#.*)?$");
    let key = match label.link {
        Link::Colon => &YAML_KEY,
        Link::Tight => &PROPERTY_KEY,
        _ => return None,
    };
    let value = VALUE.regex().captures(line)?.get(1)?.as_str();
    let is_member = value.split_once('.').is_some_and(|(_, member)| mentions_secret(member))
        || value == label.name;
    let is_setting = label.strength == Strength::Strong && key.is_in(behind(label.before));
    (is_setting && !is_member && !is_placeholder(value)).then_some(value.len())
}

/// Whether `value` reads as a variable, a type or the first word of a sentence.
fn is_name(label: &Label, value: &str, rest: &str) -> bool {
    let stem =
        value.strip_suffix(['1', '2']).filter(|stem| mentions_secret(stem) || stem.len() < 4);
    if has_digit(stem.unwrap_or(value)) && value.len() > 2 {
        return false;
    }
    if !value.chars().all(is_word) {
        let is_hyphenated = value.chars().all(|c| c.is_ascii_lowercase() || c == '-');
        let is_prose = label.link == Link::Prose && !label.name.starts_with("--");
        return value.len() < 4 || (is_prose && (is_hyphenated || rest.starts_with(' ')));
    }
    let goes_on = rest.starts_with([',', ';', ')', '}', ':', '('])
        || rest.trim_start().starts_with(|c: char| c.is_ascii_graphic() && c != '#');
    // Settings files neither indent `name = value` nor end their lines with commas.
    let lead = line_behind(label.before);
    let is_statement = match label.link {
        Link::Spaced => lead.starts_with([' ', '\t']) || lead.matches('.').count() == 1,
        _ => {
            let goes_on_above = behind(label.before).trim_end().ends_with([',', '{', '(']);
            (goes_on_above && lead.trim().is_empty()) || lead.contains("class ")
        }
    };
    let is_member = label.before.ends_with("self.") || label.before.ends_with("this.");
    let is_compound = value.contains('_') || value.contains(char::is_uppercase);
    value.len() < 4
        || is_member
        || (is_statement && label.name.is_ascii())
        || label.name.to_ascii_lowercase().ends_with(&value.to_ascii_lowercase())
        || (is_compound && mentions_secret(value))
        || match label.link {
            Link::Prose => !label.name.starts_with("--") || goes_on && !rest.starts_with(" -"),
            Link::Tight => rest.starts_with([',', ')']),
            _ => label.name.is_ascii() && goes_on,
        }
}

fn mentions_secret(text: &str) -> bool {
    static WORDS: Pattern = Pattern::new(r"(?i-u)pass|pwd|secret|token|key|hash");
    WORDS.is_in(text)
}

fn is_keyword(value: &str) -> bool {
    static KEYWORD: Pattern = Pattern::new(
        r"(?xi-u) ^(?: none|null|nullptr|nil|undefined|true|false|yes|no|str|string|bytes|bool|boolean
        |int|number|any|text|n?(?:var)?char2?|object|hidden|return|ok|success|green|optional|required|await|new|async|function|lambda
        |md5|sha-?[0-9]+|aes-?[0-9]*|base64|bcrypt|argon2|hashed|passed|failed|skipped|error )\??$",
    );
    KEYWORD.is_in(value)
}

/// Letters and digits mixed more than in a name like `token2`, or a very long unbroken word.
pub fn looks_generated(value: &str) -> bool {
    let digits = digits(value);
    let is_plain = value.chars().all(|c| is_word(c) || "-.+/=~".contains(c));
    let is_number = value.parse::<f64>().is_ok() || value.starts_with("0x");
    let unbroken = value.len() >= 16 && value.bytes().all(|byte| byte.is_ascii_lowercase());
    is_plain
        && if is_number {
            digits >= 16
        } else {
            (digits >= 3 && value.len() >= 6) || (digits > 0 && value.len() >= 12) || unbroken
        }
}

/// A mask, a substitution or an instruction to fill something in.
pub fn is_placeholder(value: &str) -> bool {
    static PLACEHOLDER: Pattern = Pattern::new(
        r"(?x) ^(?: $ | [<{] | \[[A-Za-z]+\] | [$\#][{(] | \$[A-Za-z_]+$ | \$[0-9]$ | \$env:
        | %[sdv]$ | %[A-Za-z_(]+[%)] | [*.xX?_…•-]+$ | \*{3} | (?i-u:your)[_\x20-] )",
    );
    PLACEHOLDER.is_in(value)
}
