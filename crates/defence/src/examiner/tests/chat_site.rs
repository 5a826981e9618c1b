//! A rehearsal whose model is a chat site.

use learntrace_model::{Endpoint, Slip};

use super::*;

const ANSWER: &str = "It won't call `take` when the \"cash\" is short.";

/// Makes the move, and answers each text to copy with the next of `events`. Returns those texts.
fn sit(run: &mut Run, act: Move, events: &[&dyn Fn(&Rehearsal) -> Event]) -> Vec<Slip> {
    WORDS.with(|[en, zh]| {
        let voice = &Voice { words: en, voices: [en, zh], mask: &str::to_owned };
        run.rehearsal.make(act, Some(&run.folder), &[en, zh]).unwrap();
        let settings = Settings::of(Endpoint::chat_site("Kimi"));
        let (mut sitting, mut driver) =
            (Sitting::new(run.rehearsal.clone(), settings), Driver::default());
        let (mut wanted, mut slips) = (driver.ask(sitting.go_on(&run.folder, voice)), Vec::new());
        loop {
            driver.take_news().lines.iter().for_each(|line| sitting.note(line));
            wanted = match wanted {
                Wanted::Ended(Outcome::Finished(reply)) => {
                    driver.ask(sitting.take(reply, &run.folder, voice))
                }
                Wanted::Wait { .. } => {
                    let nonce = sitting.rehearsal.step_count() as u32;
                    let stamp = Stamp { time: time(), day: "1970-01-01".into(), nonce };
                    driver.hear(Event::Ready { stamp, spent: Spent::default() })
                }
                Wanted::Copy(slip) => {
                    slips.push(slip);
                    driver.hear(events[slips.len() - 1](&sitting.rehearsal))
                }
                Wanted::Done => break,
                other => panic!("{other:?}"),
            };
        }
        run.rehearsal = sitting.rehearsal;
        assert_eq!(slips.len(), events.len());
        slips
    })
}

/// At the first question, which no request was needed for.
fn begun() -> Run {
    let mut run = Run::new(false, false, Vec::new());
    let plan = run.rehearsal.plan.clone();
    run.rehearsal =
        Rehearsal::begin(plan.way, plan.questions, true, (plan.snapshot, time()), Vec::new())
            .unwrap();
    sit(&mut run, Move::Look, &[]);
    assert_eq!(run.rehearsal.need(), Need::Answer);
    run
}

/// A sound judgement, copied from a page that showed it as prose.
fn rendered(rehearsal: &Rehearsal) -> Event {
    let written = sound(rehearsal, &[Verdict::Partly], 0).to_string().replace("\\\"", "\"");
    let shown = written.replace('"', "”").replace('\'', "’").replace('`', "");
    Event::Pasted(format!("Here it is:\r\n{shown}\r\nGood luck!"))
}

fn misquoting(rehearsal: &Rehearsal) -> Event {
    Event::Pasted(sound(rehearsal, &[Verdict::Met], 0).to_string().replace("short", "gone"))
}

#[test]
fn one_paste_judges_an_answer_and_the_rules_word_the_rest() {
    let mut run = begun();
    let slips = sit(&mut run, Move::Answer(ANSWER.into()), &[&rendered]);
    assert!(slips[0].text.starts_with("You judge") && slips[0].text.contains("is short."));
    let round = run.rehearsal.round();
    assert_eq!(round.turns[0].judgement.as_ref().unwrap().judge, Judge::Model("Kimi".into()));
    assert!(round.turn().is_follow_up() && round.turns.iter().all(|it| it.unworded.is_none()));
    assert_eq!(run.rehearsal.need(), Need::Answer);
    assert_eq!((run.rehearsal.requests.0.len(), run.rehearsal.requests.reported()), (1, None));

    sit(&mut run, Move::DontKnow, &[]);
    assert!(run.rehearsal.round().turn().wording.as_ref().unwrap().lesson.is_some());
}

#[test]
fn a_refused_reply_gets_one_short_repair() {
    let mut run = begun();
    let nothing = |_: &Rehearsal| Event::Pasted(String::new());
    let slips = sit(&mut run, Move::Answer(ANSWER.into()), &[&nothing, &misquoting, &rendered]);
    assert_eq!(
        slips[2].text,
        "Your last reply was refused. For point 1, the model quoted words that are not in the answer. Reply again in full."
    );
    assert!(run.rehearsal.round().turn().is_follow_up());

    let mut run = begun();
    let prose = |_: &Rehearsal| Event::Pasted("A fine answer!".into());
    sit(&mut run, Move::Answer(ANSWER.into()), &[&prose, &misquoting]);
    assert_eq!(run.rehearsal.need(), Need::Check);
}

#[test]
fn giving_up_leads_to_the_students_own_check() {
    let mut run = begun();
    sit(&mut run, Move::Answer(ANSWER.into()), &[&|_| Event::GivenUp]);
    assert_eq!(run.rehearsal.need(), Need::Check);
    assert!(run.remarks().contains("without the chat site's reply"));
}
