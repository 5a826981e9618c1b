//! Every line of `corpus.txt` gives exactly the findings that it marks.

use learntrace_redact::{find, redact};

fn cases() -> impl Iterator<Item = String> {
    let lines = include_str!("corpus.txt").lines();
    let lines = lines.filter(|line| !line.is_empty() && !line.starts_with('§'));
    lines.map(|line| line.replace('↵', "\n").replace('→', "\t"))
}

fn unmarked(case: &str) -> String {
    let mut parts = case.split('⟦');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| {
        let kinds = ["id:", "name:", "email:", "phone:", "home:"];
        let value = kinds.iter().find_map(|kind| part.strip_prefix(kind)).unwrap_or(part);
        text + &value.replace('⟧', "")
    })
}

fn marked(text: &str) -> String {
    let mut marked = text.to_owned();
    for finding in find(text).into_iter().rev() {
        let kind = finding.kind.mask().replace(']', ":").replace("secret:", "");
        marked.insert(finding.range.end, '⟧');
        marked.insert_str(finding.range.start, &kind.replace('[', "⟦"));
    }
    marked
}

#[test]
fn each_value_is_found_exactly_and_nothing_else() {
    let cases = cases().flat_map(|case| [case.replace('\n', "\r\n") + "\r\n", case]);
    let wrong: Vec<_> = cases
        .map(|case| (marked(&unmarked(&case)), case))
        .filter(|(found, case)| found != case)
        .map(|(found, _)| found)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_mask_does_not_pass_its_label_on_to_the_next_word() {
    for text in cases().map(|case| unmarked(&case)) {
        let mut once = text.clone();
        for finding in find(&text).into_iter().rev() {
            once.replace_range(finding.range, finding.kind.mask());
        }
        assert_eq!(redact(&text), once);
    }
}
