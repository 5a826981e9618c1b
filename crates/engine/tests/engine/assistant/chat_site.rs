//! The assistant's tasks, carried to a chat site by hand.

use learntrace_model::{Endpoint, Event, Settings};

use super::*;
use crate::wire::ready;

/// Answers each card with the next of `events`. Returns each card's text, and any mispaste's code.
fn carry(page: &mut Page, task: Task, events: &[Event]) -> Vec<(String, Option<String>)> {
    (page.assignment.task, page.assignment.settings) =
        (task, Settings::of(Endpoint::chat_site("Kimi")));
    let (mut assist, mut cards) = (Assist::Begin(Box::new(page.assignment.clone())), Vec::new());
    loop {
        let progress: Progress = page.ask(Request::Assist(assist));
        page.sent.extend(progress.sent.map(|(_, text)| text));
        page.record(progress.changes);
        page.turns = progress.round.unwrap().0.turns;
        assist = Assist::Hear(match progress.next {
            Next::Wait { .. } => ready(cards.len()),
            Next::Decide(Card::Copy { text, mispaste, .. }) => {
                cards.push((text, mispaste.map(|it| it.code)));
                events[cards.len() - 1].clone()
            }
            Next::Done => return cards,
            other => panic!("{other:?}"),
        });
    }
}

#[test]
fn a_pasted_draft_is_held_to_the_contract_and_named_after_the_site() {
    let mut page = Page::open(Access::FullRead);
    let request = carry(&mut page, Task::Narrative, &[Event::GivenUp]).remove(0).0;
    assert!(page.remarks().contains("model-given-up"));
    assert!(!request.contains("canary") && !request.contains("li@example.org"));

    let fix = page.commit(0);
    let reply =
        |text| Event::Pasted(format!("{request}\njson\n复制\n{:#}", draft("summary", text, &fix)));
    let events = [
        Event::Pasted(request.clone()),
        reply("I learnt a lot."),
        reply("A bound in `take` moved."),
    ];
    let cards = carry(&mut page, Task::Narrative, &events);
    assert_eq!(cards[1], (request.clone(), Some("paste-request-alone".into())));
    let repair = &cards[2].0;
    assert!(repair.contains("I learnt a lot.") && repair.len() < 400, "{repair}");
    assert_eq!(page.sent, [&*request, &*request, repair]);
    let working = page.markdown(Variant::Working);
    assert!(
        working.contains("by the model `Kimi`") && working.contains("A bound in `take` moved.")
    );
}

#[test]
fn a_conversation_takes_one_paste_and_offers_no_tools() {
    let mut page = Page::open(Access::Metadata);
    let events = [Event::Pasted("<think>Hm.</think>\r\nThe bound moved.".into())];
    let cards = carry(&mut page, Task::Chat("What changed?".into()), &events);
    assert!(cards[0].0.ends_with("What changed?") && !cards[0].0.contains("read_commit"));
    let Some(TurnView::Said { model, pieces }) = page.turns.last() else { panic!("no answer") };
    let said = Piece::Words(learntrace_words::Span::Text("The bound moved.".into()));
    assert_eq!((&**model, &pieces[..]), ("Kimi", &[said][..]));
}
