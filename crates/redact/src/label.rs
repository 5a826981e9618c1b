//! What a name says about its value, and how it is tied to it.

use crate::{
    scan::{Pattern, behind, line_behind},
    syntax::{literal, markup},
};

pub struct Label<'t> {
    pub name: &'t str,
    pub strength: Strength,
    pub link: Link,
    /// All the text before the name.
    pub before: &'t str,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Strength {
    /// Such as `token`, which every lexer has: the value must look generated.
    Weak,
    /// Such as `forgotPassword`, which may name a button: the value must look chosen.
    Likely,
    /// Such as `password`: any literal is a secret.
    Strong,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    /// `name=value`
    Tight,
    /// `name = value`
    Spaced,
    Colon,
    /// `<name>value`
    Element,
    /// A form that only code has, so the value is in quotes or a number.
    Literal,
    /// `name is value` or `--name value`, where an ordinary word may follow instead.
    Prose,
}

/// Only the end of a name counts: `password_length` and `token_type` hold no secret.
pub fn strength(name: &str) -> Option<Strength> {
    static STRONG: Pattern = Pattern::new(
        r"(?xi-u) (?: pass_?word | passwd | passphrase | passcode | pwd | pswd? | secret | psk | mima | kouling
        | (?: ^ | db | sql | pg | redis | smtp | mail | admin | root | user | wifi | ftp | ssh | store | require
            | mqtt | my | login | default | key | ap | sta ) [_-]? (?:pass|pw)
        | (?:api|access|secret|private|app|master|signing|encryption|license|jwt|aes) [_-]? key
        | (?:access|auth|api|refresh|bearer|bot|github|gitlab|hf|private|secret) [_-]? token
        ) [_-]?[0-9]? $",
    );
    static OF_A_SCREEN: Pattern = Pattern::new(
        r"(?xi-u) ^_* (?: forg[eo]t | change | reset | update | edit | show | hide | obscure | toggle | enter | invalid
        | wrong | incorrect | weak | no_ | is_? | has_ | use | need | get | read | find | lbl | label | btn | col | field
        | msg | err | hint | key_ | extra_ | param | pref ) (?-i:[A-Z_-]|pass)",
    );
    static LIKELY: Pattern = Pattern::new(
        r"(?x) (?i-u: (?:password|pwd) _? (?:s|hash|str|text|txt|field|input|box|value|controller|confirm|confirmation|again|repeat) | [_-]pw | _pass ) $
        | [a-z]P(?:w|ass)$",
    );
    static WEAK: Pattern = Pattern::new(r"(?i-u)(?:token|credentials?|auth|^key)$|(?-i:_KEY)$");
    if name.eq_ignore_ascii_case("publicKeyToken") {
        None
    } else if STRONG.is_in(name) {
        Some(if OF_A_SCREEN.is_in(name) { Strength::Likely } else { Strength::Strong })
    } else if LIKELY.is_in(name) {
        Some(Strength::Likely)
    } else {
        WEAK.is_in(name).then_some(Strength::Weak)
    }
}

/// How a name is tied to a value.
pub struct Tie {
    pub link: Link,
    /// Up to the value, in bytes.
    pub length: usize,
    /// The most that a name can say through this tie.
    pub strength: Strength,
}

/// `after` is the text that follows the name, a few lines of it at most.
pub fn tie(before: &str, name: &str, after: &str) -> Option<Tie> {
    let in_code = name.is_ascii().then(|| in_code(before, after).or(in_markup(before, after)));
    in_code.flatten().or_else(|| by_sign(before, name, after)).or(in_prose(before, name, after))
}

fn sure(link: Link, length: usize) -> Tie {
    Tie { link, length, strength: Strength::Strong }
}

fn likely(link: Link, length: usize) -> Tie {
    Tie { link, length, strength: Strength::Likely }
}

/// Declarations, comparisons, defaults and calls, each up to a quote or a long number.
fn in_code(before: &str, after: &str) -> Option<Tie> {
    static TO_A_LITERAL: Pattern = Pattern::new(
        r#"(?x) ^(
          \x20*:\x20*[&A-Za-z][A-Za-z\x20'\[\]|?]*=\x20* | (?:\x20string|\x20As\x20String|\[[A-Za-z0-9_]*\](?:\x20PROGMEM)?)\x20*=\x20*
        | \x20?[({]
        # A column's definition.
        | [`"\]]?\x20+(?i-u:n?(?:var)?char[0-9(),\x20a-z_]*default)\x20+
        # What a field, a getter or a look-up gives.
        | (?:["'\])]|\(\)|/i)* (?:\.(?i-u:trim|strip|get|val|value|text|getText|toString|c_str)(?:\(\))?\)?)*
          (?: \x20*(?:[!=]==?|\|\||\?\?|\?:|or\x20)\x20* | \.(?:Text|value)\x20*=\x20*
            | \.(?i-u:equals(?:IgnoreCase)?|compareTo|compare|orElse|unwrap_or|toBe|fill|type|send_?keys|setText)\( )
        ) (?:[bL]?["']|[0-9]{4})"#,
    );
    static NEXT_ARGUMENT: Pattern =
        Pattern::new(r#"^(["'],[[:space:]]*(?:default(?:Value)? ?[=:] ?)?)["']"#);
    static TAKES_A_PAIR: Pattern = Pattern::new(
        r#"(?x) (?: (?i-u: define | put | set | env | getenv | config | \.get | add | append | \.of | param | fill )
        (?:[A-Z_][A-Za-z_]*|default)? \x20?\( | "String", | (\(|\{) ) [[:space:]]* ["'][A-Za-z0-9_.:@\#-]*$"#,
    );
    static DEFINE: Pattern = Pattern::new(r"#[ \t]*define[ \t]+$");
    if let Some(tie) = TO_A_LITERAL.regex().captures(after) {
        // Of several arguments, the first may well be the user.
        let is_one_of_several = tie[1].len() < 3
            && tie[1].ends_with('(')
            && literal(&after[tie[1].len()..]).is_some_and(|(_, rest)| rest.starts_with(','));
        return (!is_one_of_several).then(|| sure(Link::Literal, tie[1].len()));
    }
    if let Some(tie) = NEXT_ARGUMENT.regex().captures(after) {
        let is_any_call = TAKES_A_PAIR.regex().captures(behind(before))?.get(1).is_some();
        return Some(if is_any_call { likely } else { sure }(Link::Literal, tie[1].len()));
    }
    let spaces = spaces(after);
    (spaces > 0 && DEFINE.is_in(behind(before))).then(|| sure(Link::Literal, spaces))
}

/// XML, and formats that give the name and the value an entry each.
fn in_markup(before: &str, after: &str) -> Option<Tie> {
    static ATTRIBUTE: Pattern =
        Pattern::new(r#"^(["'](?:[[:space:]]+[a-z-]+="[^"\n]*")*?[[:space:]]+value=)["']"#);
    static CONTENT: Pattern =
        Pattern::new(r#"^["'](?:(?: [A-Za-z]+="[A-Za-z]*")*>[[:space:]]*<value)?>"#);
    static NAMED_TAG: Pattern = Pattern::new(
        r#"<(?:(prop|property|entry|setting|Set)|[a-z-]+) (?:name|key)=["'][A-Za-z0-9_.]*$"#,
    );
    static NEXT_ENTRY: Pattern = Pattern::new(
        r#"^(?:</[a-z-]*(?:name|key)>[[:space:]]*<[a-z-]*(?:value|string)>|("?,?[[:space:]]+"?value"?: *))"#,
    );
    static NAME_ENTRY: Pattern = Pattern::new(r#"(?:name|key)"?: *"?$"#);
    static OPEN_TAG: Pattern = Pattern::new(r"<(?:[A-Za-z0-9_-]+[.:])*$");
    if let Some(tie) = ATTRIBUTE.regex().captures(after) {
        Some(sure(Link::Literal, tie[1].len()))
    } else if let Some(length) = CONTENT.end(after) {
        let is_setting = NAMED_TAG.regex().captures(line_behind(before))?.get(1).is_some();
        Some(if is_setting { sure } else { likely }(Link::Element, length))
    } else if let Some(tie) = NEXT_ENTRY.regex().captures(after) {
        let is_named = tie.get(1).is_none() || NAME_ENTRY.is_in(behind(before));
        is_named.then(|| sure(Link::Element, tie[0].len()))
    } else {
        // A usage line writes `<password>` for one to be filled in.
        let is_element = after.starts_with('>') && after.contains("</");
        (is_element && OPEN_TAG.is_in(behind(before))).then(|| sure(Link::Element, 1))
    }
}

fn by_sign(before: &str, name: &str, after: &str) -> Option<Tie> {
    static SIGN: Pattern = Pattern::new(
        r#"(?x) ^(?: \\?["'`]\]? | \*\* | </[a-z]+> )? [\x20\t]* (:=|=>|<-|\?=|=|:|：|＝) [\x20\t\u{3000}]*"#,
    );
    static CHOICE: Pattern = Pattern::new(r#"(?:\? *|case )["'][A-Za-z_-]*$"#);
    let tie = SIGN.regex().captures(after)?;
    let length = tie[0].len();
    Some(match &tie[1] {
        "=" if length == 1 => sure(Link::Tight, length),
        // An empty variable, and then the next word of the command.
        "=" if after.starts_with("= ") && !after[2..].starts_with(['"', '\'']) => return None,
        // The next attribute of a Vue template.
        ":" if after.starts_with("\" ") && after[length..].starts_with(char::is_alphabetic) => {
            return None;
        }
        ":" if name.is_ascii() && CHOICE.is_in(behind(before)) => return None,
        ":" | "：" => sure(Link::Colon, length + markup(&after[length..])),
        _ => sure(Link::Spaced, length),
    })
}

fn in_prose(before: &str, name: &str, after: &str) -> Option<Tie> {
    static VERB: Pattern = Pattern::new(
        r"(?x) ^(?: \*\* | </[a-z]+> )? (?:
          (?: \x20(?:for|of)(?:\x20[A-Za-z0-9_@.'`\[\]-]+){1,4}? | \x20?[(（][^()（）\n]{1,20}[)）] )?
            (?: \x20(?:is|are|was|to|[-–=]|->)(?:\x20(?:now|set\x20to|always|both|all))?:?\x20 | [:：] )
        | \x20* (?:均|都|全部?|统一|一律|默认|初始|分别|暂时?|已经?|也|就|被|则)*
            (?: (?:设置|设定|重置|修改|初始化|设|改|换)?[是为成]了? | 默认 | 统一 ) [:：]? )",
    );
    // As in `密码同管理员：…`.
    static REMARK: Pattern = Pattern::new(r"^(?:同|如下|统一|一般|固定)[一-鿿]{0,6}[:：是为]");
    static CELL: Pattern = Pattern::new(r"^[*`]*(?: *\| |\|[^|]|\t)");
    let spaces = spaces(after);
    let (link, length) = if let Some(length) = VERB.end(after) {
        (Link::Prose, length)
    } else if CELL.is_in(after) {
        let length = after.find(['|', '\t'])? + 1;
        return Some(likely(Link::Prose, length + markup(&after[length..])));
    } else if !name.is_ascii() && after.starts_with(['\n', '\r']) {
        // A heading, and the text below it.
        return Some(likely(Link::Colon, 0));
    } else if let Some(length) = REMARK.end(after) {
        return Some(likely(Link::Prose, length + markup(&after[length..])));
    } else if spaces > 0 && before.ends_with("ENV ") {
        (Link::Tight, 0)
    } else if name.starts_with("--") || name == "requirepass" {
        (spaces > 0).then_some((Link::Prose, 0))?
    } else {
        // As in `with password hunter22` and `密码123456`, or SQL's `PASSWORD 'hunter'`.
        let is_word = !name.is_ascii() || (spaces == 1 && name.eq_ignore_ascii_case("password"));
        let is_sql = name == "PASSWORD" && after.starts_with(" '");
        let tie = if is_sql { sure } else { likely };
        // A quote right after the name closes a string.
        return (is_word && !after.starts_with(['"', '\'', '`']))
            .then(|| tie(Link::Prose, markup(after)));
    };
    Some(sure(link, length + markup(&after[length..])))
}

fn spaces(text: &str) -> usize {
    text.len() - text.trim_start_matches([' ', '\t']).len()
}
