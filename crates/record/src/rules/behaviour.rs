//! Behaviour changed: a condition, bound, calculation, escape, query or handler in a function that
//! already worked.

use learntrace_syntax::{StatementKind, TokenKind};

use super::{
    constraint,
    finding::{Finding, Lead},
    question::{Question, Site},
    read::{
        Difference, Edit, PartEdit, Snippet, Statement, Word, among, is_output, is_rewrapped,
        name_words,
    },
    rework,
};
use crate::NodeType;

const ESCAPERS: &str =
    "escape unescape quote unquote sanitize sanitise urlencode uricomponent htmlspecialchars";

pub fn find(edit: &Edit) -> Vec<Finding> {
    let find_in = |part: &PartEdit| {
        let at = Site::of(edit, part.part);
        let changed =
            Difference::all(edit, part).into_iter().filter_map(|it| changed(&it, at.clone()));
        let added =
            additions(edit, part).filter_map(|statement| added(part, statement, at.clone()));
        let mut lead = Lead::best(changed.chain(added))?;
        // Among statements that were taken out, an edited one has often only adapted to that.
        lead.worth += focus(edit, part) - 8 * i32::from(part.removed.len() >= 2);
        Some(lead.into_finding(NodeType::ChangeBehaviour, edit, part))
    };
    edit.parts.iter().filter(|part| !rework::is_rewrite(part)).filter_map(find_in).collect()
}

/// A change that stands alone is one that the student meant, and remembers.
pub fn focus(edit: &Edit, part: &PartEdit) -> i32 {
    let of = |size: usize| 12 - 3 * size.max(1).ilog2() as i32;
    (of(part.size()) + of(edit.size / 4)) / 2
}

/// Statements that are new to working code, and to its file.
pub fn additions<'a>(edit: &Edit, part: &PartEdit<'a>) -> impl Iterator<Item = Statement<'a>> {
    let old = part.existing().filter(|_| part.is_logic()).map(|(old, _)| old.version);
    let stands_alone = move |statement: &Statement| {
        let replaces =
            |other: &Statement| other.is_decision() && part.are_side_by_side(*other, *statement);
        let is_nested = statement.parent().is_some_and(|parent| {
            parent.kind() != StatementKind::Try
                && part.added.iter().any(|it| it.index == parent.index)
        });
        old.is_some_and(|old| !edit.is_repeat(old, *statement) && !is_rewrapped(old, *statement))
            && !is_nested
            && !part.befores().any(|it| {
                it.snippet()
                    .clauses()
                    .iter()
                    .any(|clause| clause.key() == statement.snippet().key())
            })
            && !part.removed.iter().any(replaces)
    };
    part.added.iter().copied().filter(stands_alone)
}

fn changed<'a>(difference: &Difference<'a>, at: Site) -> Option<Lead<'a>> {
    use StatementKind::*;
    let (before, after) = difference.quotes();
    let is_cut = before.contains('…') || after.contains('…');
    let (old, new) = (difference.pair.0.snippet(), difference.pair.1.snippet());
    let (question, worth) = match difference.pair.1.kind() {
        _ if before == after || constraint::is_limit(difference) => return None,
        _ if is_query(difference) => (Question::AskQuery { at, before, after }, 66),
        _ if is_escaping(difference) => (Question::AskEscaping { at, before, after }, 66),
        _ if difference.is_only(&[TokenKind::Text]) => return None,
        If | While | For if is_bound(difference) => (Question::AskBound { at, before, after }, 74),
        If | While if let Some(clause) = extra_clause(new, old) => {
            (Question::AskClauseAdded { at, clause }, 68)
        }
        If | While if let Some(clause) = extra_clause(old, new) => {
            (Question::AskClauseDropped { at, clause }, 62)
        }
        If | While | For if !is_slight(difference) => return None,
        While | For => (Question::AskLoop { at, before, after }, 58),
        If => (Question::AskCondition { at, before, after }, 60),
        Catch if !before.is_empty() && !after.is_empty() => {
            (Question::AskHandlerChanged { at, before, after }, 50)
        }
        Plain | Return if is_calculation(difference) => {
            (Question::AskCalculation { at, before, after }, 62)
        }
        _ => return None,
    };
    // A question that has to cut its quotes is harder to take in.
    Some(Lead::pair(question, worth - 12 * i32::from(is_cut), difference.pair))
}

fn added<'a>(part: &PartEdit<'a>, statement: Statement<'a>, at: Site) -> Option<Lead<'a>> {
    let is_old = |inner: Statement| part.added.iter().all(|it| it.index != inner.index);
    let (question, worth) = match statement.kind() {
        StatementKind::Catch if statement.parent().is_none_or(|it| it.body().any(is_old)) => {
            (Question::AskHandlerAdded { at }, 54)
        }
        StatementKind::Plain | StatementKind::Return
            if statement.snippet().is_quotable()
                && escapes(statement)
                && !part.removed.iter().any(|it| escapes(*it)) =>
        {
            (Question::AskEscapeAdded { at, after: statement.snippet().quote() }, 66)
        }
        StatementKind::If
            if statement.snippet().is_quotable() && !constraint::is_validation(statement) =>
        {
            let worth = match statement.exit() {
                _ if statement.snippet().words().any(|it| it == "__name__") => return None,
                _ if is_switch(statement) || statement.body().all(is_output) => return None,
                // One more branch like those beside it, such as another colour or command.
                _ if part.part.statements().any(|it| {
                    is_old(it)
                        && (it.is_distinctive()
                            || it.snippet().of_kind(TokenKind::Text).next().is_some())
                        && it.snippet().shape() == statement.snippet().shape()
                }) =>
                {
                    34
                }
                Some(_) => 60,
                None if statement.body().any(is_old) => 58,
                None => 46,
            };
            (Question::AskCaseAdded { at, condition: statement.snippet().quote() }, worth)
        }
        _ => return None,
    };
    Some(Lead::addition(question, worth, statement))
}

/// A condition that only reads a setting, such as `if DEBUG`.
pub fn is_switch(statement: Statement) -> bool {
    let mut words = statement.snippet().of_kind(TokenKind::Name).flat_map(name_words);
    statement.snippet().tokens.len() <= 1 && statement.exit().is_none()
        || words.any(|word| among(&word, "debug verbose config") || word == "main")
}

/// `<` for `<=`, or a step of one.
fn is_bound(difference: &Difference) -> bool {
    let is_edge = |word: &Word| among(word.text, "< <= > >= + - 1 0 .. ..=");
    let has_mark = |word: &Word| word.kind != TokenKind::Number;
    let is_start = difference.pair.1.kind() == StatementKind::For;
    difference.words().all(is_edge) && (difference.words().any(has_mark) || is_start)
}

/// Enough is the same for the two sides to be read as versions of one condition, and an operator
/// or a value changed, which following a new interface would not need.
fn is_slight(difference: &Difference) -> bool {
    let length = difference.pair.1.snippet().tokens.len();
    let is_telling = |word: &Word| matches!(word.kind, TokenKind::Operator | TokenKind::Number);
    let count = difference.words().count();
    count <= length.min(10) && (difference.words().any(is_telling) || count == 2)
}

fn is_calculation(difference: &Difference) -> bool {
    let is_arithmetic = |word: &Word| {
        word.kind == TokenKind::Operator
            && among(word.text, "+ - * / // % ** << >> >>> += -= < <= > >= == !=")
    };
    let (old, new) = (difference.pair.0.snippet(), difference.pair.1.snippet());
    let has_text =
        old.of_kind(TokenKind::Text).chain(new.of_kind(TokenKind::Text)).next().is_some();
    let is_markup = new.words().any(|word| among(word, "</ />"));
    !has_text
        && !is_markup
        && difference.words().any(is_arithmetic)
        && difference.words().count() <= 5
}

fn is_query(difference: &Difference) -> bool {
    const KEYWORDS: &str = "where and or order by group having limit join left inner like distinct desc asc not null in";
    let keywords = |statement: Statement| {
        let text = statement
            .snippet()
            .of_kind(TokenKind::Text)
            .collect::<Vec<_>>()
            .join(" ")
            .to_lowercase();
        let pairs = [
            ("select ", " from "),
            ("update ", " set "),
            ("delete ", "from "),
            ("insert ", "into "),
        ];
        let is_sql = pairs
            .iter()
            .any(|(verb, rest)| text.split_once(verb).is_some_and(|it| it.1.contains(rest)));
        let marks = text.chars().filter(|letter| "?<>=%".contains(*letter)).map(String::from);
        is_sql.then(|| {
            name_words(&text)
                .into_iter()
                .filter(|word| among(word, KEYWORDS))
                .chain(marks)
                .collect::<Vec<_>>()
        })
    };
    keywords(difference.pair.0)
        .zip(keywords(difference.pair.1))
        .is_some_and(|(old, new)| old != new)
}

/// Whether the statement calls a function that escapes text.
fn escapes(statement: Statement) -> bool {
    let words: Vec<_> = statement.snippet().words().collect();
    words.windows(2).any(|pair| {
        pair[1] == "("
            && name_words(pair[0]).iter().any(|word| among(word, ESCAPERS) && word != "quote")
    })
}

fn is_escaping(difference: &Difference) -> bool {
    let escapes = |words: &[Word]| {
        // A message for people has spaces in it, and a pattern seldom has.
        let texts =
            words.iter().filter(|word| word.kind == TokenKind::Text && !word.text.contains(' '));
        texts
            .map(|word| word.text.replace("\\n", "").replace("\\t", "").matches('\\').count())
            .sum::<usize>()
    };
    let names = |words: &[Word]| {
        let names = words.iter().filter(|word| word.kind == TokenKind::Name);
        names.flat_map(|word| name_words(word.text)).any(|word| among(&word, ESCAPERS))
    };
    let (lost, gained) = (&difference.lost, &difference.gained);
    let is_path =
        difference.words().any(|word| word.text.contains(":\\") || word.text.contains(".\\"));
    difference.words().count() <= 8
        && (escapes(lost) != escapes(gained) && !is_path || names(lost) != names(gained))
}

/// The one clause that `longer` has beyond all those of `shorter`.
fn extra_clause(longer: Snippet, shorter: Snippet) -> Option<String> {
    let known: Vec<_> = shorter.clauses().into_iter().map(Snippet::key).collect();
    let clauses = longer.clauses();
    let extra: Vec<_> = clauses.iter().filter(|clause| !known.contains(&clause.key())).collect();
    match extra[..] {
        [clause] if clauses.len() == known.len() + 1 && clause.is_quotable() => {
            Some(clause.quote())
        }
        _ => None,
    }
}
