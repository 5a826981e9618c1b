//! The citations in a model's text. Code resolves each one, and no other text becomes a link.

use learntrace_base::{EventId, one_line};
use learntrace_words::{Span, code_spans};

use crate::Evidence;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Words(Span),
    Strong(String),
    Listing(String),
    /// As the model wrote it.
    Citation(String),
}

/// Of Markdown, only code, bold and headings are understood.
pub(crate) fn parts(text: &str) -> Vec<Part> {
    let mut parts = Vec::new();
    for (index, run) in text.split("```").enumerate() {
        if index % 2 == 1 {
            let code = run.split_once('\n').map_or(run, |(_, code)| code);
            parts.push(Part::Listing(code.trim_end().to_owned()));
            continue;
        }
        for line in run.trim_matches('\n').split_inclusive('\n') {
            match line.trim_start_matches('#').strip_prefix(' ').filter(|_| line.starts_with('#')) {
                Some(heading) => parts.push(Part::Strong(heading.replace(['*', '`'], ""))),
                None => code_spans(line).into_iter().for_each(|span| inline(span, &mut parts)),
            }
        }
    }
    parts
}

fn inline(span: Span, parts: &mut Vec<Part>) {
    let text = match span {
        Span::Code(code) if !code.starts_with('[') || cited(&code).is_none() => {
            return parts.push(Part::Words(Span::Code(code)));
        }
        Span::Text(text) | Span::Code(text) => text,
    };
    let mut rest = text.as_str();
    while let Some((before, names, after)) = cited(rest) {
        emphasised(before, parts);
        parts.extend(names.into_iter().map(Part::Citation));
        rest = after;
    }
    emphasised(rest, parts);
}

/// The first brackets that hold nothing but ids: the text before, the ids, and the text after.
fn cited(text: &str) -> Option<(&str, Vec<String>, &str)> {
    let is_id = |name: &String| {
        name.starts_with("evt-") || name.len() >= 7 && name.bytes().all(|it| it.is_ascii_hexdigit())
    };
    text.match_indices(['[', '【']).find_map(|(start, bracket)| {
        let inside = &text[start + bracket.len()..];
        let (end, closing) = inside
            .match_indices([']', '】', '[', '【'])
            .next()
            .filter(|(_, it)| ["]", "】"].contains(it))?;
        let names: Vec<_> =
            inside[..end].split([',', '，', '、']).map(|it| it.trim().to_owned()).collect();
        // `a[1000000]` is an index.
        let is_index = text[..start].ends_with(|it: char| it.is_ascii_alphanumeric())
            && inside[..end].bytes().all(|it| it.is_ascii_digit());
        (names.iter().all(is_id) && !is_index)
            .then(|| (&text[..start], names, &inside[end + closing.len()..]))
    })
}

fn emphasised(text: &str, parts: &mut Vec<Part>) {
    let is_paired = text.matches("**").count().is_multiple_of(2);
    let runs: Vec<_> = if is_paired { text.split("**").collect() } else { vec![text] };
    for (index, run) in runs.into_iter().enumerate().filter(|(_, run)| !run.is_empty()) {
        parts.push(if index % 2 == 1 {
            Part::Strong(run.to_owned())
        } else {
            Part::Words(Span::Text(run.to_owned()))
        });
    }
}

/// `text` on one line without its citations, and those.
pub(crate) fn without_citations(text: &str) -> (String, Vec<String>) {
    let (mut rest, mut kept, mut names) = (text, String::new(), Vec::new());
    while let Some((before, cited, after)) = cited(rest) {
        kept += before.trim_end();
        names.extend(cited);
        rest = after;
    }
    (one_line(&(kept + rest)), names)
}

/// Those of `names` that are in the evidence.
pub(crate) fn known(names: &[String], evidence: &Evidence) -> Vec<EventId> {
    names.iter().filter_map(|name| Some(evidence.resolve(name).ok()?.id().clone())).collect()
}

#[cfg(test)]
mod tests {
    use proptest::{
        prelude::*,
        test_runner::{Config, RngSeed},
    };

    use super::*;

    #[test]
    fn only_ids_in_brackets_outside_code_are_citations() {
        let words = |text: &str| Part::Words(Span::Text(text.into()));
        let citation = |name: &str| Part::Citation(name.into());
        assert_eq!(
            parts(
                "**Why** a[1000000] `b[12345678]`【6afdaab1，abcdef12】[x](//far)\n```py\nc[abcdef12]\n```"
            ),
            [
                Part::Strong("Why".into()),
                words(" a[1000000] "),
                Part::Words(Span::Code("b[12345678]".into())),
                citation("6afdaab1"),
                citation("abcdef12"),
                words("[x](//far)"),
                Part::Listing("c[abcdef12]".into()),
            ]
        );
        assert_eq!(
            without_citations("It grew [6afdaab1].\n"),
            ("It grew.".into(), vec!["6afdaab1".into()])
        );
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]
        #[test]
        fn no_word_is_lost_around_any_markup(text in "(好|\\[|\\]|【|】|`x`|\\*|# |\n|,|abcdef12){0,16}") {
            prop_assert_eq!(format!("{:?}", parts(&text)).matches('好').count(), text.matches('好').count());
        }
    }
}
