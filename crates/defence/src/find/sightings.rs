//! Faults that an examiner looks for, as far as one function or file shows them.

use learntrace_base::shorten;
use learntrace_map::Stop;
use learntrace_reading::{Doing, Statement, among, name_words};
use learntrace_syntax::TokenKind;

use super::{function::Function, rules::splices_sql};
use crate::limits::QUOTE_CHARACTERS;

const PASSWORD: &str = "password passwd pwd psw";
/// Two passwords that are compared with one of these are two boxes of a form.
const SECOND_BOX: &str = "confirm confirmation repeat re retype again second new check verify sure";
const FAST_HASHES: [&str; 4] = ["md5", "sha1", "sha256", "sha512"];
const REQUEST: [&str; 12] = [
    "@requestparam",
    "@pathvariable",
    "req.body",
    "req.query",
    "$_post",
    "$_get",
    "request.args",
    "request.form",
    "request.json",
    "request.post",
    "request.data",
    "getparameter",
];

type Shows = fn(Statement) -> bool;

/// The gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fault {
    PlainPassword,
    FastHash,
    SplicedSql,
    TrainedOn,
    ClientIdentity,
    NoTransaction,
    Unguarded,
}

#[derive(Clone, Debug)]
pub(crate) struct Sighting {
    pub fault: Fault,
    pub path: String,
    pub line: u32,
    /// The code, or the first of two things, and the second if there is one.
    pub quote: String,
    pub other: String,
}

impl Fault {
    pub fn key(self) -> &'static str {
        match self {
            Self::PlainPassword => "plain",
            Self::FastHash => "fast",
            Self::SplicedSql => "spliced",
            Self::TrainedOn => "trained",
            Self::ClientIdentity => "identity",
            Self::NoTransaction => "writes",
            Self::Unguarded => "unguarded",
        }
    }
}

/// `writes` are those of the function's file.
pub(super) fn in_function(function: &Function, writes: &[&Stop]) -> Vec<Sighting> {
    let version = function.part.version;
    let sighting = |fault, line, quote, other| Sighting {
        fault,
        path: version.path.clone(),
        line,
        quote,
        other,
    };
    let rules: [(Fault, Shows); 3] = [
        (Fault::PlainPassword, compares_password),
        (Fault::FastHash, hashes_fast),
        (Fault::SplicedSql, splices_value),
    ];
    let mut found = Vec::new();
    for (fault, shows) in rules {
        let first = function.all().find(|it| shows(*it));
        found.extend(first.map(|it| sighting(fault, it.line(), it.quote(), String::new())));
    }
    let (first, last) = function.lines;
    let mut lines = (1..).zip(version.text.lines()).take(last as usize).skip(first as usize - 1);
    found.extend(lines.find_map(|(line, text)| {
        Some(sighting(Fault::ClientIdentity, line, identity_in(text)?, String::new()))
    }));
    found.extend(two_writes(function, writes).map(|[one, other]| {
        sighting(Fault::NoTransaction, one.line, one.name.clone(), other.name.clone())
    }));
    found
}

/// The words of each name and text that speaks of a password.
fn passwords(statement: Statement) -> Vec<Vec<String>> {
    let snippet = statement.snippet();
    let said = snippet.of_kind(TokenKind::Name).chain(snippet.of_kind(TokenKind::Text));
    said.map(name_words).filter(|it| it.iter().any(|it| among(it, PASSWORD))).collect()
}

fn compares_password(statement: Statement) -> bool {
    let said = passwords(statement);
    let is_second_box =
        |it: &String| among(it, SECOND_BOX) || it.ends_with(|it: char| it.is_ascii_digit());
    let has = |words: &[String], word| words.iter().any(|it| it == word);
    // A query that looks a user up by name and password.
    let looks_up = said.iter().any(|words| {
        let after = words.iter().rposition(|it| among(it, "where by")).map(|at| &words[at..]);
        among(&words[0], "select find get query f")
            && after.is_some_and(|it| has(it, "and") && it.iter().any(|it| among(it, PASSWORD)))
    });
    let names = Vec::from_iter(statement.snippet().words().map(str::to_lowercase));
    let is_numbered =
        |it: &String| it.contains("pass") && it.ends_with(|it: char| it.is_ascii_digit());
    let compares = statement.snippet().clauses().iter().any(|clause| {
        let words = Vec::from_iter(clause.words());
        let sign = words.iter().position(|it| among(it, "== === != !== equals Equals"));
        let is_password = |it: &&str| {
            let words = name_words(it);
            words.len() <= 3 && words.last().is_some_and(|it| among(it, PASSWORD))
        };
        sign.is_some_and(|at| {
            words[..at].iter().any(is_password) && words[at..].iter().any(is_password)
        })
    });
    looks_up
        || compares && !said.iter().flatten().any(is_second_box) && !names.iter().any(is_numbered)
}

fn hashes_fast(statement: Statement) -> bool {
    let names = statement.snippet().words().collect::<String>().to_lowercase();
    let is_slow = ["pbkdf", "crypt(", "bcrypt", "hmac", "password_hash", "iterations"];
    let is_text = |it: &Vec<String>| it.len() > 4;
    FAST_HASHES.iter().any(|it| names.contains(it))
        && !is_slow.iter().any(|it| names.contains(it))
        // A random token for a reset needs no slow hash.
        && !names.contains("token")
        && passwords(statement).iter().any(|it| !is_text(it))
}

/// A value, and not the name of a table or a list of placeholders.
fn splices_value(statement: Statement) -> bool {
    let text = String::from_iter(statement.snippet().words().flat_map(str::split_whitespace));
    let openings =
        ["'\"+", "'%\"+", "=\"+", "'{", "'%{", "={", "'${", "'%${", "=${", "'%s'", "'$", "=$"];
    splices_sql(statement) && openings.iter().any(|it| text.contains(it))
}

/// The line, if it takes a user's id out of the request.
fn identity_in(line: &str) -> Option<String> {
    let lower = line.to_lowercase();
    let is_remark = lower.trim_start().starts_with(['/', '#', '*']);
    let is_identity = ["userid", "user_id"].iter().any(|it| lower.contains(it));
    (!is_remark && is_identity && REQUEST.iter().any(|it| lower.contains(it)))
        .then(|| shorten(line.trim().trim_end_matches(['{', ';', ' ']), QUOTE_CHARACTERS))
}

/// Writes to two tables that one run of the function can both make.
fn two_writes<'a>(function: &Function, writes: &[&'a Stop]) -> Option<[&'a Stop; 2]> {
    let written = |statement: Statement| writes.iter().copied().find(|it| statement.heads(it.line));
    function.all().filter(|it| it.is_direct() && !it.kind().is_compound()).find_map(|first| {
        let one =
            written(first).filter(|_| first.kind() == learntrace_syntax::StatementKind::Plain)?;
        let is_reached = |later: &Statement| {
            let left = first.around().filter(|holder| later.around().all(|it| it != *holder));
            later.is_direct() && left.into_iter().all(|it| it.exit().is_none())
        };
        let mut later = function.after(first).filter(is_reached).filter_map(written);
        Some([one, later.find(|it| it.name != one.name)?])
    })
}

/// A model that is scored on the very data that it was fitted to, in a file that holds out none.
pub(super) fn trained_on(path: &str, text: &str) -> Option<Sighting> {
    let code = || (1..).zip(text.lines()).filter(|it| !it.1.trim_start().starts_with('#'));
    let has = |words: &str| code().any(|it| words.split(' ').any(|word| it.1.contains(word)));
    let argument = |line: &str, call: &str| {
        let (first, rest) = line
            .split_once(call)?
            .1
            .split_at_checked(line.split_once(call)?.1.find([',', ')'])?)?;
        Some((first.trim().to_owned(), rest.starts_with(',')))
    };
    let (data, _) = code().find_map(|it| argument(it.1, ".fit(").filter(|it| it.1))?;
    let uses = code().filter_map(|(line, text)| {
        let calls = [".score(", ".predict(", ".predict_proba(", ".evaluate("];
        Some((line, text, calls.iter().find_map(|it| argument(text, it))?.0))
    });
    let uses = Vec::from_iter(uses);
    let is_scored = has(".score( .evaluate( _score( _error( classification_report(");
    let (line, text, _) = uses.first().filter(|_| uses.iter().all(|it| it.2 == data))?;
    (is_scored && !has("split cross_val KFold GridSearch validation_")).then(|| Sighting {
        fault: Fault::TrainedOn,
        path: path.to_owned(),
        line: *line,
        quote: shorten(text.trim(), QUOTE_CHARACTERS),
        other: data,
    })
}
