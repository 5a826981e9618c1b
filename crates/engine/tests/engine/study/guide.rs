//! A model on the map.

use learntrace_base::Time;
use serde_json::{Value, json};

use super::*;
use crate::wire::{Wire, says, thinkers};

impl Page {
    /// Returns the last round, and what was sent.
    fn consult(
        &mut self,
        name: &str,
        question: Option<&str>,
        reply: Value,
    ) -> (Vec<TurnView>, String) {
        let consultation = Consultation {
            question: question.map(str::to_owned),
            spot: self.spot(name),
            project: self.scan.project.clone(),
            settings: self.settings.clone(),
            language: self.language,
            time: Time::from_millis(0).unwrap(),
        };
        let (mut wire, mut sent, script) = (Wire::default(), Vec::new(), [reply]);
        let mut assist = Some(Assist::Consult(Box::new(consultation)));
        while let Some(next) = assist {
            assist = match self.request(Request::Assist(next)).unwrap().next {
                Next::Decide(_) => Some(Assist::Decide(sent.is_empty())),
                next => wire.carry(next, &script, &mut sent),
            };
        }
        (self.last_round(), sent.concat())
    }

    fn last_round(&mut self) -> Vec<TurnView> {
        let project = Some(self.scan.project.clone());
        self.ask(Study::Conversation(project)).pop().unwrap().turns
    }
}

fn citations(turns: &[TurnView]) -> Vec<String> {
    let Some(TurnView::Said { pieces, .. }) = turns.last() else { panic!("{turns:?}") };
    let cited = |piece: &Piece| match piece {
        Piece::Quoted(it) => Some(format!("{} {:?} {:?}", it.path, it.lines, it.state)),
        Piece::Unresolved => Some("unresolved".to_owned()),
        _ => None,
    };
    pieces.iter().filter_map(cited).collect()
}

#[test]
fn an_answer_can_cite_only_what_it_was_shown_and_its_quotes_are_rechecked() {
    let repo = shop();
    repo.write("shop/stock.py", STOCK.replace("-= count", "-= count  # li@example.org"));
    repo.write("apart.py", "def apart():\n    return 'canary'\n");
    let mut page = Page::mapping(&repo);
    let (_, sent) = page.consult("take", Some("Why?"), says("Hm."));
    assert!(
        sent.contains("self.count -= count") && !sent.contains("canary") && !sent.contains("li@")
    );
    let handle = &sent[..sent.find("] shop/stock.py:7-8").unwrap()].rsplit('[').next().unwrap();
    let (turns, _) =
        page.consult("take", Some("Why?"), says(&format!("It subtracts [{handle}] [0badc0de].")));
    assert_eq!(citations(&turns), ["shop/stock.py (7, 8) Unchanged", "unresolved"]);

    repo.write("shop/stock.py", [b"\n", &*repo.read("shop/stock.py")].concat());
    assert_eq!(citations(&page.last_round())[0], "shop/stock.py (8, 9) Moved");
    repo.write("shop/stock.py", STOCK.replace("-=", "+="));
    assert_eq!(citations(&page.last_round())[0], "shop/stock.py (7, 8) Changed");
}

#[test]
fn a_password_that_another_file_labels_is_neither_shown_nor_found_nor_sent() {
    let repo = shop();
    repo.write("app.properties", "db.password=Hm3figtree\n");
    let remarked = "count):\n        \"\"\"Try Hm3figtree.\"\"\"\n        open_till('Hm3figtree')";
    repo.write("shop/stock.py", STOCK.replace("count):", remarked));
    let mut page = Page::mapping(&repo);
    let (_, sent) = page.consult("take", Some("Is Hm3figtree safe?"), says("Hm."));
    assert!(sent.contains("open_till('[secret]')") && !sent.contains("figtree"), "{sent}");
    let spot = page.spot("take");
    assert!(page.source(spot).text.contains("open_till('[secret]')"));
    assert_eq!(page.search("figtree"), [""; 0]);
}

#[test]
fn names_are_kept_by_content_and_change_no_structure() {
    let repo = shop();
    let mut page = Page::mapping(&repo);
    let before = page.canvas("");
    let part = |number| json!({"number": number, "name": "Run the shop", "summary": "It sells.", "line": 99, "calls": ["x"]});
    let reply =
        says(&json!({"parts": (1..40).map(part).collect::<Value>(), "start": [2, 39]}).to_string());
    page.consult("", None, reply.clone());
    let mut after = page.canvas("");
    assert!(after.boxes.iter_mut().all(|it| it.title.take().as_deref() == Some("Run the shop")));
    assert_eq!(after, before);
    assert!(page.drawer("").contains("Where the model would start: app.py\n"));

    assert_eq!(page.consult("", None, reply.clone()).1, "");

    repo.write("shop/report.py", REPORT.replace("print", "return "));
    page.scan();
    assert!(page.about("show").gloss.is_none() && page.about("take").gloss.is_some());
    let (_, sent) = page.consult("", None, reply);
    assert!(sent.contains("def show") && !sent.contains("def take"));
}

#[test]
fn when_the_model_fails_the_rules_summary_stands_in() {
    let repo = shop();
    let mut page = Page::mapping(&repo);
    let summary = page.about("take").summary;
    for (question, reply) in [(Some("Why?"), Value::Null), (None, says("No JSON."))] {
        let (turns, _) = page.consult("take", question, reply);
        assert!(
            matches!(&turns[1..], [TurnView::Trouble(..), TurnView::Ruled { text, .. }] if text.en == summary)
        );
    }
    assert_eq!(page.about("take").gloss, None);
}

#[test]
fn a_model_that_thinks_names_the_parts_and_answers_on_the_presets() {
    for settings in thinkers() {
        let repo = shop();
        let mut page = Page { settings, ..Page::mapping(&repo) };
        let part =
            |number| json!({"number": number, "name": "Run the shop", "summary": "It sells."});
        page.consult("take", None, says(&json!({"parts": [part(1)], "start": []}).to_string()));
        assert!(page.about("take").gloss.is_some());
        let (turns, sent) = page.consult("take", Some("Why?"), says("It subtracts."));
        assert!(matches!(turns.last(), Some(TurnView::Said { .. })));
        assert_eq!(
            sent.matches("\"max_tokens\"").count(),
            1,
            "what the first task showed is known"
        );
    }
}
