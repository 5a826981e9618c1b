use learntrace_base::{MemorySource, ReadOptions, Zone};
use learntrace_chats::{CodeIndex, Found, of_text, open, read};
use learntrace_testing::{
    chats::{exports, texts},
    documents::zip,
};
use pollster::block_on;

use crate::Target;

pub const TEXT: Target = Target {
    name: "chat-text",
    run: |bytes| {
        let text = String::from_utf8_lossy(bytes);
        let chat = of_text(&text);
        let index = CodeIndex::new(&mut [("a.py", &*text), ("a.js", &*text)].into_iter());
        for turn in &chat.turns {
            assert!(!turn.text.trim().is_empty());
            for block in turn.code_blocks() {
                index.fate(&block);
            }
        }
        chat.reactions();
        chat.turns.iter().any(|turn| turn.speaker.is_some())
    },
    seeds: || texts().into_iter().map(|(_, text)| text.into_bytes()).collect(),
};

pub const EXPORTS: Target = Target {
    name: "chat-exports",
    run: |bytes| {
        let source = MemorySource::from_iter([("e", bytes)]);
        let listing = match block_on(read(&source, "e", ReadOptions::default(), &|_| ())) {
            Found::Export(listing) => listing,
            Found::Chat(_) => return false,
            Found::Neither(notices) => {
                assert!(!notices.is_empty());
                return false;
            }
        };
        let handles: Vec<_> = listing.conversations.iter().map(|it| it.handle).collect();
        let opened = block_on(open(&source, "e", &handles, Zone::default(), &|_| ()));
        assert!(opened.chats.len() == handles.len() || !opened.notices.is_empty());
        true
    },
    seeds: || {
        let both = |(_, text): (_, String)| [zip(&[("conversations.json", &text)]), text.into()];
        exports().into_iter().flat_map(both).collect()
    },
};
