use learntrace_base::{MemorySource, Zone};
use learntrace_chats::{CodeBlock, Fate, Found, compare, of_text, open, rank};
use learntrace_testing::{
    chats::{exports, texts},
    seeded,
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use crate::{found, shown};

fn lines() -> Vec<String> {
    texts().iter().flat_map(|(_, text)| text.lines().map(str::to_owned)).collect()
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn lines_in_any_order_give_only_lines_of_the_text(lines in vec(select(lines()), 0..40), glue in select(&["\n", "\n", ""][..])) {
        let text = lines.join(glue);
        let chat = of_text(&text);
        chat.reactions();
        for turn in &chat.turns {
            prop_assert!(!turn.text.trim().is_empty());
            prop_assert!(turn.text.lines().all(|line| text.contains(line)));
            prop_assert!(turn.code_blocks().iter().all(|block| block.text.len() <= turn.text.len()));
        }
    }

    #[test]
    fn whatever_is_fenced_stays_as_it_is(lines in vec(select(lines()), 1..20)) {
        let code = format!("~~~~\n{}\n~~~~", lines.join("\n"));
        let chat = of_text(&format!("Me: Show\nAI:\n{code}\nMe: Thanks"));
        prop_assert_eq!(shown(&chat), ["S Show".into(), format!("A {code}"), "S Thanks".into()]);
    }

    #[test]
    fn a_damaged_export_opens_what_it_lists(site in 0..5usize, cut: Index, length in 0..30usize) {
        let mut bytes = exports()[site].1.clone().into_bytes();
        let at = cut.index(bytes.len());
        bytes.drain(at..bytes.len().min(at + length));
        match found("e", bytes.clone()) {
            Found::Export(listing) => {
                let handles: Vec<_> = listing.conversations.iter().map(|it| it.handle).collect();
                let source = MemorySource::from_iter([("e", bytes)]);
                let opened = pollster::block_on(open(&source, "e", &handles, Zone::default(), &|_| ()));
                prop_assert_eq!(opened.chats.len(), handles.len());
            }
            Found::Chat(chat) => prop_assert!(!chat.turns.is_empty()),
            Found::Neither(notices) => prop_assert!(!notices.is_empty()),
        }
    }

    #[test]
    fn a_block_that_is_a_file_is_never_changed_or_absent(text in "([a-e]{1,3}|[ \n=(){}.#/*'\"]|书|\"\"\"){0,120}", path in select(&["a.py", "a.js"][..])) {
        let block = CodeBlock { language: Some("code".into()), text: text.clone() };
        let fate = compare(&block, [(path, text.as_str())].into_iter());
        prop_assert!(matches!(fate, Fate::Kept { .. } | Fate::TooSmall), "{fate:?}");
    }

    #[test]
    fn ranking_loses_no_title(titles in vec("\\PC{0,12}", 0..9), name in "\\PC{0,12}") {
        let mut order = rank(&Vec::from_iter(titles.iter().map(String::as_str)), &[&name]);
        order.sort();
        prop_assert_eq!(order, Vec::from_iter(0..titles.len()));
    }
}
