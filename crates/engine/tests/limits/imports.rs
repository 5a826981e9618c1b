//! Briefs, answers, archives, stored data and hand-ins.

use learntrace_base::{
    Source, Time, Zone,
    limits::{DOCUMENT_BYTES, NESTING, SETTINGS_BYTES},
};
use learntrace_engine::{Answers, Desk};
use learntrace_protocol::{Place, Stored};
use pollster::block_on;

use crate::{
    MIB,
    capped::{Turn, alone},
    project::{engine, files},
    repeated::Repeated,
};

/// Why the file `a` is no brief, no answers, no archive and no hand-in.
fn refusals(turn: &Turn, mib: usize, source: impl Source + Clone + 'static) -> [String; 4] {
    let (mut engine, project) = engine(source.clone());
    let file = Place { attachment: 0, path: "a".into() };
    let now = Time::from_millis(0).unwrap();
    let notices = turn.within(mib, || {
        [
            block_on(engine.read_brief(&file)).err(),
            block_on(Answers::read(&source, "a")).err(),
            block_on(engine.import(std::slice::from_ref(&file), Zone::default(), now)).err(),
            block_on(engine.verify(&file, &project)).err(),
        ]
    });
    notices.map(|notice| notice.unwrap().cause.code)
}

#[test]
fn a_file_over_its_limit_is_refused_unread() {
    alone(|turn| {
        let source = Repeated::new("a", ["", " ", ""], DOCUMENT_BYTES + 1);
        assert_eq!(refusals(turn, 8, source.clone()), ["file-too-large"; 4]);
        assert_eq!(source.served(), 0);

        let of_size = |bytes| refusals(turn, 16, Repeated::new("a", ["", "x", ""], bytes));
        assert_eq!(of_size(SETTINGS_BYTES)[..2], ["brief-invalid", "answers-invalid"]);
        assert_eq!(of_size(SETTINGS_BYTES + 1)[..2], ["file-too-large"; 2]);
    });
}

#[test]
fn deep_json_is_invalid() {
    alone(|turn| {
        for depth in [NESTING - 2, 1000 * NESTING] {
            let nested = format!("{{\"a\":{}{}}}", "[".repeat(depth), "]".repeat(depth));
            let import = if depth < NESTING { "import-no-archive" } else { "import-invalid" };
            assert_eq!(
                refusals(turn, 32, files([("a", nested.clone())])),
                ["brief-invalid", "answers-invalid", import, "not-a-record"]
            );
            let snapshot = format!("{{\"format\":1,\"events\":[{nested}]}}");
            let opened = turn.within(8, || Desk::open(&Stored { snapshot, ..Stored::default() }));
            assert_eq!(opened.err().unwrap().cause.code, "stored-damaged");
        }
    });
}

#[test]
fn countless_values_or_marks_are_refused() {
    alone(|turn| {
        let source = Repeated::new("a", ["[", "[0],", "0]"], 60 << 20);
        assert_eq!(refusals(turn, 160, source)[2..], ["import-invalid", "not-a-record"]);
    });
}

#[test]
fn a_hand_in_cannot_make_its_text_be_copied_without_end() {
    alone(|turn| {
        let long = "x".repeat(2 * MIB);
        for text in [
            format!("{}{long}", "- ".repeat(10_000)),
            format!("<li>{long}{}", "</li>".repeat(10_000)),
        ] {
            assert_eq!(refusals(turn, 256, files([("a", text)]))[3], "not-a-record");
        }
    });
}
