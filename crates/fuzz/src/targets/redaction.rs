use learntrace_redact::{Redactor, find, redact};

use crate::Target;

pub const REDACTION: Target = Target {
    name: "redaction",
    run: |bytes| {
        let text = String::from_utf8_lossy(bytes);
        let once = redact(&text);
        assert_eq!(find(&once), [], "redacting again would change {once:?}");
        assert_eq!(once.matches('\n').count(), text.matches('\n').count());
        let project = Redactor::default();
        assert_eq!(project.redact(&text), once);
        let later = Redactor::new(&project.fingerprints(), &[]);
        assert_eq!(later.spread(&text).matches('\n').count(), text.matches('\n').count());
        once != text
    },
    seeds: || {
        let lines = include_str!("../../../redact/tests/redact.rs").lines();
        let cases = lines.filter_map(|line| line.split_once(" ⇒ ").filter(|_| !line.contains('`')));
        let masked = cases.filter(|(_, masked)| masked.contains('[') && masked.contains(']'));
        let mut seeds: Vec<_> = masked.map(|(text, _)| text.replace('¦', "")).collect();
        let corpus = include_str!("../../../redact/tests/corpus.txt").lines();
        seeds.extend(corpus.filter(|line| line.contains('⟦') && !line.starts_with('§')).map(
            |line| {
                let kinds = ["⟦id:", "⟦name:", "⟦email:", "⟦phone:", "⟦home:", "⟦", "⟧"];
                let line = kinds.iter().fold(line.to_owned(), |line, mark| line.replace(mark, ""));
                line.replace('↵', "\n").replace('→', "\t")
            },
        ));
        seeds.push(
            "-----BEGIN RSA PRIV¦ATE KEY-----\nMIIEowIBAAKCAQEAabcdefghijklmnopqrstuvwxyz012345\n"
                .replace('¦', ""),
        );
        seeds.into_iter().map(Into::into).collect()
    },
};
