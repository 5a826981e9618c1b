use learntrace_base::{MemorySource, Zone};
use learntrace_chats::{Found, Handle, Listing, Opened, list, open, rank};
use learntrace_testing::{
    as_saved_elsewhere,
    chats::exports,
    codes,
    documents::{docx, zip},
};
use pollster::block_on;
use serde_json::json;

use crate::{found, shown, story};

fn listed(bytes: impl Into<Vec<u8>>) -> Listing {
    block_on(list(&MemorySource::from_iter([("e", bytes)]), "e", Zone::default(), &|_| ()))
}

fn opened(bytes: impl Into<Vec<u8>>, handles: &[Handle]) -> Opened {
    block_on(open(&MemorySource::from_iter([("e", bytes)]), "e", handles, Zone::default(), &|_| ()))
}

fn titles(listing: &Listing) -> Vec<&str> {
    listing.conversations.iter().map(|it| it.title.as_deref().unwrap_or("")).collect()
}

#[test]
fn a_listing_has_titles_and_dates_and_an_opened_chat_what_was_on_screen() {
    for (tool, export) in exports() {
        let listing = listed(export.as_str());
        let first = if tool == "Gemini" { "Why is day three charged?" } else { "Late fee" };
        assert_eq!((listing.tool, titles(&listing)), (Some(tool), vec![first, "Holiday"]));
        assert_eq!(listing.conversations[0].date, "2026-03-02T09:00:00Z".parse().ok());
        assert_eq!(listing.notices.len(), usize::from(tool == "Gemini"));
        let opened = opened(export, &[listing.conversations[0].handle]);
        assert_eq!(shown(&opened.chats[0].1), story(), "{tool}");
        assert_eq!(opened.chats[0].1.title.as_deref(), Some(first));
        assert!(!format!("{listing:?}{opened:?}").contains("CANARY"));
    }
}

#[test]
fn zipped_unpacked_or_saved_again_it_is_the_same_export() {
    for (tool, export) in exports() {
        let path = match tool {
            "Gemini" => "Takeout/我的活动/Gemini Apps/我的活动记录.json",
            _ => "data/Conversations.JSON",
        };
        // Were any of these read, it would add conversations.
        let others = [
            "data/users.json",
            "data/shared_conversations.json",
            "Takeout/我的活动/Search/MyActivity.json",
        ];
        let files: Vec<_> =
            others.into_iter().chain([path]).map(|it| (it, export.as_str())).collect();
        let folder =
            MemorySource::from_iter(files.iter().map(|(path, text)| (format!("e/{path}"), *text)));
        assert_eq!(block_on(list(&folder, "e", Zone::default(), &|_| ())), listed(export.as_str()));
        for bytes in as_saved_elsewhere(&export).into_iter().chain([zip(&files), zip(&files[3..])])
        {
            assert_eq!(found("e", bytes.clone()), Found::Export(listed(export.as_str())));
            assert_eq!(shown(&opened(bytes, &[0]).chats[0].1), story());
        }
    }
}

#[test]
fn handles_run_through_the_parts_of_an_export() {
    let [(_, export), ..] = exports();
    let second = export.replace("Late fee", "Later");
    let parts = zip(&[("conversations-001.json", &second), ("conversations-000.json", &export)]);
    assert_eq!(titles(&listed(parts.clone())), ["Late fee", "Holiday", "Later", "Holiday"]);
    let opened = opened(parts, &[2, 9, 0, 2]);
    let chats: Vec<_> =
        opened.chats.iter().map(|(at, it)| (*at, it.title.as_deref().unwrap())).collect();
    assert_eq!(
        (chats, codes(&opened.notices)),
        (vec![(2, "Later"), (0, "Late fee")], vec!["chats-missing"])
    );
}

#[test]
fn geminis_links_keep_interleaved_conversations_apart() {
    let prompt = |text: &str, minute: u8, id: &str| {
        let time = format!("2026-03-02T09:0{minute}:00Z");
        let link = json!([{"url": format!("https://gemini.google.com/app/{id}")}]);
        let answer = json!([{"html": "<ul>\n<li><p>a</p></li>\n<li>b <b>c</b></li></ul><script>x</script>"}]);
        json!({"header": "Gemini Apps", "title": format!("Prompted {text}"), "time": time, "details": link, "safeHtmlItem": answer})
    };
    let long = "Is this key right: sk-0123456789abcdefghij0123456789";
    let export = json!([prompt("Then?", 3, "aa"), prompt(long, 2, "bb"), prompt("First", 1, "aa")])
        .to_string();
    assert_eq!(titles(&listed(export.as_str())), ["First", "Is this key right:…"]);
    assert_eq!(
        shown(&opened(export, &[0]).chats[0].1),
        ["S First", "A - a\n- b c", "S Then?", "A - a\n- b c"]
    );
}

#[test]
fn a_long_page_of_activity_loses_no_card_between_its_pieces() {
    let [.., (_, page)] = exports();
    let cards =
        &page[page.find("<div class=\"outer").unwrap()..page.find("</div></body>").unwrap()];
    let listing = listed(page.replace(cards, &cards.repeat(3000)));
    assert_eq!((listing.conversations.len(), listing.notices.len()), (6000, 1));
    assert_eq!(listing.conversations[1].date, "2026-03-01T21:00:00Z".parse().ok());
    let cut = listed(&page[..page.rfind("CANARY").unwrap()]);
    assert_eq!((cut.conversations.len(), codes(&cut.notices)[0]), (1, "chat-export-cut-off"));
}

#[test]
fn a_damaged_export_gives_what_is_whole() {
    let [(_, export), ..] = exports();
    let cut = listed(&export[..export.len() - 9]);
    assert_eq!(
        (titles(&cut), codes(&cut.notices)),
        (vec!["Late fee"], vec!["chat-export-cut-off"])
    );
    let damaged = listed(export.replacen('[', "[{\"title\" 1},", 1));
    assert_eq!((damaged.conversations.len(), codes(&damaged.notices)), (2, vec!["chats-damaged"]));
    let node = |parent| json!({"parent": parent, "message": {"author": {"role": "user"}, "content": {"parts": [parent]}}});
    let circle = json!([{"current_node": "a", "mapping": {"a": node("b"), "b": node("a")}}]);
    assert_eq!(shown(&opened(circle.to_string(), &[0]).chats[0].1), ["S a", "S b"]);
}

#[test]
fn what_is_no_conversation_is_told_why() {
    let cases: [(&str, Vec<u8>, &str); 10] = [
        ("a.txt", " \n".into(), "chat-empty"),
        ("a.txt", b"\xB2\xE2\xCA\xD4".into(), "file-undecodable"),
        ("user.json", r#"{"email": "a@example.com"}"#.into(), "chat-other-data"),
        ("users.json", r#"[{"full_name": "A"}]"#.into(), "chat-other-data"),
        ("conversations.json", "[]".into(), "chat-export-empty"),
        ("a.zip", zip(&[("notes.txt", "a")]), "chat-export-absent"),
        ("a.zip", zip(&[("notes.txt", "a")])[..40].into(), "zip-damaged"),
        ("a.tgz", b"\x1f\x8b\x08".into(), "zip-other-format"),
        (
            "a.zip",
            zip(&[("Takeout/My Activity/Gemini Apps/MyActivity.html", "<html>")]),
            "chat-export-empty",
        ),
        ("chat.html", "<html><script>var jsonData = []".into(), "chat-export-html"),
    ];
    for (name, bytes, code) in cases {
        let Found::Neither(notices) = found(name, bytes) else { panic!("{code}") };
        assert_eq!((codes(&notices), notices[0].file.as_deref()), (vec![code], Some(name)));
    }
}

#[test]
fn a_single_chat_may_be_json_or_a_word_file() {
    let [(_, export), ..] = exports();
    let one = serde_json::from_str::<serde_json::Value>(&export).unwrap()[0].to_string();
    let Found::Chat(chat) = found("one.json", one) else { panic!() };
    assert_eq!(shown(&chat), story());
    let body = "<w:p><w:r><w:t>Me: Why?</w:t></w:r></w:p><w:p><w:r><w:t>AI: So.</w:t></w:r></w:p>";
    let Found::Chat(chat) = found("chat.docx", docx(body)) else { panic!() };
    assert_eq!(shown(&chat), ["S Why?", "A So."]);
}

#[test]
fn titles_that_share_the_projects_names_come_first() {
    let titles = [
        "How to get the visa",
        "Library hours",
        "周末去哪里",
        "Late fees in a library",
        "图书借阅的问题",
    ];
    assert_eq!(rank(&titles, &["library", "src/lateFee.py", "get_the_book"]), [3, 1, 0, 2, 4]);
    assert_eq!(rank(&titles, &["图书管理系统", "去重问题"]), [4, 0, 1, 2, 3]);
}
