//! Text in Markdown that stays text.

use learntrace_protocol::{Stretch, stretches};
use learntrace_words::Span;

/// Spans on one line.
pub fn inline(spans: &[Span]) -> String {
    let mut line = String::new();
    for span in spans {
        match span {
            Span::Text(text) => line += &escape(text, line.is_empty()),
            Span::Code(code) => line += &code_span(code),
        }
    }
    line
}

pub fn text(text: &str) -> String {
    escape(text, true)
}

/// A block quote that keeps the writer's line breaks, and the indentation of their code.
pub fn quote(words: &str) -> String {
    let stretch = |stretch| match stretch {
        Stretch::Prose(prose) => {
            Vec::from_iter(prose.lines().map(|it| text(it.trim()))).join("  \n")
        }
        Stretch::Code(code) => fenced([code.replace('\r', " ")]),
    };
    let whole = Vec::from_iter(stretches(words).into_iter().map(stretch)).join("\n\n");
    let lines =
        whole.lines().map(|it| if it.is_empty() { ">".to_owned() } else { format!("> {it}") });
    Vec::from_iter(lines).join("\n")
}

pub fn fenced(lines: impl IntoIterator<Item = String>) -> String {
    let body = lines.into_iter().collect::<Vec<_>>().join("\n");
    let fence = "`".repeat(longest_backtick_run(&body).max(2) + 1);
    format!("{fence}text\n{body}\n{fence}")
}

fn escape(text: &str, starts_line: bool) -> String {
    let text = if starts_line { text.trim_start() } else { text };
    let letters: Vec<_> = text.chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
    let is_word = |index: Option<usize>| {
        index.and_then(|index| letters.get(index)).is_some_and(|c| c.is_alphanumeric())
    };
    let digits = letters.iter().take_while(|c| c.is_ascii_digit()).count();
    let mut escaped = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let is_markup = match letter {
            '\\' | '`' | '*' | '[' | ']' | '<' | '>' | '&' | '|' | '~' | '$' | '#' => true,
            '_' => !(is_word(index.checked_sub(1)) && is_word(Some(index + 1))),
            '-' | '+' | '=' => starts_line && index == 0,
            '.' | ')' => starts_line && index == digits && digits > 0,
            // Before a citation's bracket it would make an image.
            '!' => index + 1 == letters.len(),
            _ => false,
        };
        escaped.extend(is_markup.then_some('\\').into_iter().chain([letter]));
    }
    escaped
}

fn code_span(code: &str) -> String {
    let code = code.replace(char::is_control, " ");
    let ticks = "`".repeat(longest_backtick_run(&code) + 1);
    let pad = if code.contains('`') { " " } else { "" };
    format!("{ticks}{pad}{code}{pad}{ticks}")
}

fn longest_backtick_run(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};
    use pulldown_cmark::{Event, Options, Parser, Tag};

    use super::*;

    /// The text that a reader sees, without white space; panics on any markup but the wrappers.
    fn seen(markdown: &str) -> String {
        let options = Options::ENABLE_TABLES
            | Options::ENABLE_STRIKETHROUGH
            | Options::ENABLE_MATH
            | Options::ENABLE_FOOTNOTES;
        let mut seen = String::new();
        for event in Parser::new_ext(markdown, options) {
            match event {
                Event::Text(text) | Event::Code(text) => seen += &text,
                Event::Start(Tag::Paragraph | Tag::BlockQuote(_) | Tag::CodeBlock(_))
                | Event::End(_)
                | Event::HardBreak => {}
                other => panic!("{other:?} in {markdown:?}"),
            }
        }
        squeezed(&seen)
    }

    fn squeezed(text: &str) -> String {
        text.split_whitespace().collect()
    }

    #[test]
    fn ordinary_words_stay_readable_in_the_source() {
        assert_eq!(text("Fix parse_line (v1.2) - at last"), "Fix parse_line (v1.2) - at last");
    }

    #[test]
    fn code_in_an_answer_keeps_its_indentation() {
        assert_eq!(
            quote("Now:\n\nif a:\n    b()"),
            "> Now:\n>\n> ```text\n> if a:\n>     b()\n> ```"
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, cases: 2000, ..ProptestConfig::default() })]

        #[test]
        fn any_text_stays_text(words in r"([-a1中_*`\[\]()!<>&#|~$=+.:\\ \n]|!\[a\]\(http://x\)|<img>|```){1,16}") {
            let expected = squeezed(&words);
            let unfenced = stretches(&words).into_iter().map(|(Stretch::Prose(it) | Stretch::Code(it))| it);
            prop_assert_eq!(seen(&quote(&words)), squeezed(&String::from_iter(unfenced)));
            prop_assert!(words.contains("```") || seen(&quote(&words)) == expected);
            prop_assert_eq!(seen(&text(&words)), expected.clone());
            prop_assert_eq!(seen(&fenced([words.clone()])), expected.clone());
            let spans = [Span::Text("a".into()), Span::Code(words.clone()), Span::Text(format!("b{words}"))];
            prop_assert_eq!(seen(&inline(&spans)), format!("a{expected}b{expected}"));
        }
    }
}
