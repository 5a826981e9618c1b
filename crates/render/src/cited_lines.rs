//! Of the excerpts that stood beside a question, the lines that its sentence is about.

use learntrace_base::{Detail, EventId, Excerpt, ExcerptKind, Line, Phrase, among};

/// The details of a question that quote no line.
const UNQUOTED: &str = "commit earlier file files host passed subject topic";
const MOST_EXCERPTS: usize = 3;
const MOST_LINES: usize = 9;
/// Of an excerpt in which nothing is quoted.
const OPENING_LINES: usize = 5;
/// A shorter line, such as a closing brace, is a part of any quotation.
const TELLING_BYTES: usize = 8;

/// Each excerpt that the appendix carries, with the part of it that is shown. The first is the main one.
pub(crate) fn narrowed<'a>(
    excerpts: &'a [Excerpt],
    question: &Phrase,
) -> Vec<(&'a Excerpt, Excerpt)> {
    let quotes = question.details.iter().filter_map(|(name, detail)| match detail {
        Detail::Text(text) if !among(name, UNQUOTED) && !among(name, Phrase::SELECTORS) => {
            // A method is declared without its class.
            let text = if name == "function" { text.rsplit('.').next()? } else { text };
            Some(packed(text.split('…').next()?)).filter(|it| it.len() > 1)
        }
        _ => None,
    });
    let quotes = Vec::from_iter(quotes);
    let narrow = |(at, excerpt): (usize, &'a Excerpt)| {
        let kept = places(excerpt, &quotes, at == 0);
        let lines = kept.iter().map(|at| excerpt.lines[*at].clone()).collect();
        (!kept.is_empty()).then(|| (excerpt, Excerpt { lines, ..excerpt.clone() }))
    };
    excerpts.iter().enumerate().filter_map(narrow).take(MOST_EXCERPTS).collect()
}

/// The question's basis, less the commits that only gave code to read beside it, of which its sentence says nothing.
pub(crate) fn bearing<'a>(
    basis: &'a [EventId],
    excerpts: &[Excerpt],
    shown: &[(&Excerpt, Excerpt)],
) -> Vec<&'a EventId> {
    let is_beside = |event: &EventId| {
        excerpts.iter().any(|it| it.event_id == *event && it.kind == ExcerptKind::Text)
            && excerpts[0].event_id != *event
            && shown.iter().all(|it| it.0.event_id != *event)
    };
    basis.iter().filter(|it| !is_beside(it)).collect()
}

/// In order. Quoted lines come first, then changed ones, then those that follow or precede them.
fn places(excerpt: &Excerpt, quotes: &[String], is_main: bool) -> Vec<usize> {
    let lines = &excerpt.lines;
    let holds = |line: &Line, quote: &String| {
        let text = packed(&line.text);
        text.contains(quote) || text.len() >= TELLING_BYTES && quote.contains(&text)
    };
    let is_changed = |line: &Line| {
        excerpt.kind == ExcerptKind::Diff && (line.old.is_none() || line.new.is_none())
    };
    let is_said = |at: &usize| lines.get(*at).is_some_and(|it| !it.text.trim().is_empty());
    let all = || 0..lines.len();
    let quoted = quotes.iter().filter_map(|quote| {
        let mut holding = all().filter(|at| holds(&lines[*at], quote));
        holding.clone().find(|at| is_changed(&lines[*at])).or(holding.next())
    });
    // An added line says more than a removed one, and a long removal must not crowd it out.
    let (added, removed): (Vec<_>, Vec<_>) =
        all().filter(|at| is_changed(&lines[*at])).partition(|at| lines[*at].new.is_some());
    let room = MOST_LINES / 2;
    let changed = added.into_iter().take(room).chain(removed.into_iter().take(room));
    let mut cited = Vec::from_iter(quoted.chain(changed));
    if cited.is_empty() && is_main {
        cited.extend(all().filter(is_said).take(OPENING_LINES));
    }
    let is_next = |one: usize, other: usize| {
        let follows = |a: Option<u32>, b: Option<u32>| a.zip(b).map(|(a, b)| a.abs_diff(b) == 1);
        let (one, other) = (&lines[one], &lines[other]);
        follows(one.new, other.new).or(follows(one.old, other.old)).unwrap_or(true)
    };
    let beside = |step: isize| {
        let near = cited.iter().filter_map(move |at| Some((*at, at.checked_add_signed(step)?)));
        Vec::from_iter(near.filter(|it| is_said(&it.1) && is_next(it.0, it.1)).map(|it| it.1))
    };
    let mut kept = Vec::new();
    for at in [cited.clone(), beside(1), beside(-1)].concat() {
        if kept.len() < MOST_LINES && !kept.contains(&at) {
            kept.push(at);
        }
    }
    all().filter(|at| kept.contains(at)).collect()
}

/// A table `LoanItem` is `loan_item` or `loanItem` in the code.
fn packed(text: &str) -> String {
    text.to_lowercase().replace(|it: char| it.is_whitespace() || it == '_', "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_function_keeps_its_heading_and_the_quoted_line() {
        let mut text = Vec::from_iter((1..=30).map(|it| format!("    step{it}()")));
        (text[0], text[19]) = ("def borrow(book):".into(), "    book.stock -= 1".into());
        let of = |path, text: &str| Excerpt::of_code(path, Line::number(text).collect());
        let excerpts = [of("loans.py", &text.join("\n")), of("other.py", "print(1)")];
        let question =
            Phrase::new("q").with("function", "Loans.borrow").with("first", "book.stock");
        let shown = narrowed(&excerpts, &question);
        let numbers =
            Vec::from_iter(shown.iter().flat_map(|it| &it.1.lines).filter_map(|it| it.new));
        assert_eq!(numbers, [1, 2, 19, 20, 21]);
        let of_call = Phrase::new("q").with("first", "step25(…)");
        assert!(narrowed(&excerpts, &of_call)[0].1.lines.iter().any(|it| it.new == Some(25)));
        let of_table = Phrase::new("q").with("first", "Book.Stock");
        assert!(narrowed(&excerpts, &of_table)[0].1.lines.iter().any(|it| it.new == Some(20)));
    }

    #[test]
    fn a_commit_that_gave_only_code_to_read_beside_is_not_cited() {
        let of = |event: &str, text: &str| Excerpt {
            event_id: event.into(),
            ..Excerpt::of_code("a.py", Line::number(text).collect())
        };
        let excerpts =
            [of("main", "def borrow():"), of("caller", "borrow()"), of("other", "pay()")];
        let basis = ["writer", "main", "caller", "other"].map(EventId::from);
        let shown = narrowed(&excerpts, &Phrase::new("q").with("function", "borrow"));
        assert_eq!(bearing(&basis, &excerpts, &shown), Vec::from_iter(&basis[..3]));
    }
}
