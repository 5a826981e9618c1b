//! E-mail addresses and phone and identity numbers.

use regex::Match;

use crate::{
    Finding, Kind,
    scan::{Pattern, ahead, behind, digits, ends_at_boundary, is_word, lines_with},
};

pub fn find(text: &str, found: &mut Vec<Finding>) {
    let lines = lines_with(text, 1, |byte| byte == b'@');
    EMAIL.collect_in(text, &lines, Kind::Email, found, |address| is_address(text, address));
    // Each full-width digit begins with that byte.
    let lines = lines_with(text, FEWEST_DIGITS, |byte| byte.is_ascii_digit() || byte == 0xEF);
    LABELLED_IDENTITY.collect_in(text, &lines, Kind::Identity, found, |_| true);
    LABELLED_PHONE.collect_in(text, &lines, Kind::Phone, found, |number| {
        (7..=15).contains(&digits(number.as_str()))
    });
    IDENTITY.collect_in(text, &lines, Kind::Identity, found, |number| stands_alone(text, number));
    PHONE.collect_in(text, &lines, Kind::Phone, found, |number| {
        stands_alone(text, number) && !is_operand(text, number)
    });
}

/// Of the shortest number here, which is a QQ account's.
const FEWEST_DIGITS: usize = 6;

static EMAIL: Pattern =
    Pattern::new(r"(?:\\[nrt])?([A-Za-z0-9][A-Za-z0-9._%+-]*@(?:[A-Za-z0-9-]+\.)+[A-Za-z]{2,})");

/// Not a Git remote, a URL's user, `logo@2x.png`, a matrix product or a decorator.
fn is_address(text: &str, address: Match) -> bool {
    static NOT_MAIL: Pattern = Pattern::new(
        r"(?x) ^git@ | @[0-9]x\. | @[0-9]+\.[0-9]+\. | @(?:self|np|torch)\.
        | \.(?:png|jpe?g|gif|svg|webp|js|ts|css|json|py|java|txt|html|service|weight|data)$",
    );
    static URL_PASSWORD: Pattern = Pattern::new(r"://[^[:space:]/]*$");
    !NOT_MAIL.is_in(address.as_str())
        && !URL_PASSWORD.is_in(behind(&text[..address.start()]))
        && !text[address.end()..].starts_with('(')
}

static LABELLED_IDENTITY: Pattern = Pattern::new(
    r#"(?x) (?: 身份证号?码? | 护照号?码? | 证件号码? | (?i-u: \bssn | passport(?:[\x20_]?(?:number|no\.?))? | id[\x20_]?card ) )
    [\x20\t\u{3000}:：=是为*|"']* ([A-Za-z]{0,2}[0-9][0-9-]{6,}[0-9Xx])
    | (?-u:\b) (?:QQ|qq) 号?码? [\x20:：是为*]* ([1-9][0-9]{5,10}) (?:[^0-9A-Za-z.]|$)"#,
);

/// A mainland Chinese identity number, by its region and birth date, or a US social security number.
static IDENTITY: Pattern = Pattern::new(
    r"(?x) [1-8][0-9]{5} (?:19|20)[0-9]{2} (?:0[1-9]|1[0-2]) (?:0[1-9]|[12][0-9]|3[01]) [0-9]{3}[0-9Xx]
    | [0-9]{3}-[0-9]{2}-[0-9]{4}",
);

static LABELLED_PHONE: Pattern = Pattern::new(
    r#"(?x) (?: 电话号?码? | 電話 | 手机号?码? | 联系方式 | (?i-u: phone(?:[\x20_]?number)? | \bmobile | \bcontact | \btel\.? ) )
    [\x20\t\u{3000}:：=是为*|"']* ([+(]?[0-9][0-9\x20()-]{5,}[0-9])"#,
);

static PHONE: Pattern = Pattern::new(
    r"(?x) (?:\+?86[\x20-]?)? 1[3-9][0-9] (?: [0-9]{8} | \x20[0-9]{4}\x20[0-9]{4} | -[0-9]{4}-[0-9]{4} )
    | \+[1-9][0-9]{0,2} [\x20-] \(?[0-9]{1,4}\)? [\x20-]? [0-9]{3,4} [\x20-]? [0-9]{4,6}
    | １[３-９][０-９]{9}
    | \+1[2-9][0-9]{9} | \+44[0-9]{10}
    | (?: \([2-9][0-9]{2}\)\x20? | [2-9][0-9]{2}- ) [0-9]{3}-[0-9]{4}
    | 0[1-9][0-9]{1,2}-[2-9][0-9]{6,7}",
);

/// Not part of a hash, an id, a path, a decimal or a longer number.
fn stands_alone(text: &str, number: Match) -> bool {
    let (before, after) = (&text[..number.start()], &text[number.end()..]);
    let joins_word = |side: Option<&str>, end: fn(&str) -> bool| side.is_some_and(end);
    let word_ends = |side: &str| side.ends_with(is_word);
    let word_starts = |side: &str| side.starts_with(is_word);
    let digit_starts = |side: &str| side.starts_with(|c: char| c.is_ascii_digit());
    ends_at_boundary(before)
        && !before.ends_with('_')
        && !word_starts(after)
        && !joins_word(before.strip_suffix(['.', '-', '/']), word_ends)
        && !joins_word(after.strip_prefix('-'), word_starts)
        && !joins_word(after.strip_prefix('.'), digit_starts)
}

/// A number that code computes with, such as a modulus. Code keeps a phone number in quotes, or
/// under a label.
fn is_operand(text: &str, number: Match) -> bool {
    static BEFORE: Pattern = Pattern::new(
        r#"(?x) (?: \x20[=<>*/+^]=?\x20 | %=?\x20? | [A-Za-z0-9)]\* | [A-Za-z0-9_]\( | [=(]\x20?[\[{][0-9,\x20]* | ":\x20?
        | return\x20 | \#define[\x20\t]+[A-Za-z0-9_]+[\x20\t]+ | (?-u:\b)[A-Z_]+= ) -? $"#,
    );
    static AFTER: Pattern = Pattern::new(r"^(?:\)*;(?:$| *[/}])| [*%] | ?(?:bytes|ns|ms|字节))");
    static OF_A_PHONE: Pattern = Pattern::new(r"(?i-u:phone|mobile|\btel)|电话|手机");
    number.as_str().bytes().all(|byte| byte.is_ascii_digit())
        && !OF_A_PHONE.is_in(behind(&text[..number.start()]))
        && (BEFORE.is_in(behind(&text[..number.start()]))
            || AFTER.is_in(ahead(&text[number.end()..])))
}
