//! A lesson so far, as one remark after another. Nothing of a question's answer is in it before its turn.

use learntrace_base::{Order, Phrase};
use learntrace_protocol::{LessonView, Pointer, Remark, RemarkRole, Spoken, Stage, Style, Whose};
use learntrace_words::{Span, Words, plain};

use super::{exercise::explanations, options, ruled};
use crate::{
    Textbook,
    exercise::{Exercise, verdict},
    lesson::{Action, Deed, Intent, Lesson, Origin, Place, Plan, Told},
    phrase,
};

struct Scribe<'a> {
    lesson: &'a Lesson,
    plan: &'a Plan,
    textbook: &'a Textbook<'a>,
    words: &'a Words,
    style: Style,
    stage: Option<Stage>,
    remarks: Vec<Remark>,
}

/// With no `plan`, its code has changed.
pub(crate) fn lesson(
    lesson: &Lesson,
    plan: Option<&Plan>,
    textbook: &Textbook,
    words: &Words,
) -> LessonView {
    let log = lesson
        .turns
        .iter()
        .filter_map(|(_, intent, deed)| Some(logged(intent, deed.as_ref()?, words)))
        .collect();
    let name = plan.and_then(|it| it.route.clone()).unwrap_or(lesson.outline.unit.name.clone());
    let mut view = LessonView {
        id: lesson.id.clone(),
        name,
        steps: lesson.steps(),
        stage: lesson.stage(),
        remarks: Vec::new(),
        turn: Whose::Nobody,
        place: None,
        log,
    };
    let Some(plan) = plan else {
        view.remarks.push(Remark {
            role: RemarkRole::Note,
            said: ruled(words.say(&phrase!("lesson-changed"))),
            place: None,
        });
        return view;
    };
    let mut scribe = Scribe {
        lesson,
        plan,
        textbook,
        words,
        style: lesson.outline.manner.style,
        stage: None,
        remarks: Vec::new(),
    };
    let mut asked = None;
    for (place, intent, deed) in &lesson.turns {
        if asked.replace(place.at) != Some(place.at) {
            scribe.ask(*place);
        }
        scribe.student(intent);
        deed.iter().for_each(|deed| scribe.deed(*place, intent, deed));
    }
    if lesson.is_over() {
        let relied =
            lesson.turns.iter().filter(|it| it.2.as_ref().is_some_and(|it| it.is_relied)).count();
        scribe.heading(lesson.stage());
        scribe.say(
            RemarkRole::Lead,
            &phrase!(
                match lesson.place.is_confirmed {
                    true => "lesson-confirmed",
                    false if lesson.outline.checks.is_empty() => "lesson-unchecked",
                    false => "lesson-unconfirmed",
                },
                relied = relied
            ),
        );
    } else if asked != Some(lesson.place.at) {
        scribe.ask(lesson.place);
    }
    view.turn = match plan.check(lesson.place) {
        _ if lesson.is_over() => Whose::Nobody,
        _ if lesson.pending().is_some() => Whose::Model,
        Some(check) => Whose::Options(options(check, textbook, words)),
        None if lesson.place.check().is_some() => Whose::Nobody,
        None => Whose::Words,
    };
    view.place = scribe
        .remarks
        .iter()
        .rfind(|it| it.role == RemarkRole::Question)
        .and_then(|it| it.place.clone());
    LessonView { remarks: scribe.remarks, ..view }
}

pub(crate) fn told(sentences: &[Told], textbook: &Textbook, words: &Words) -> Vec<Span> {
    words.joined(sentences.iter().map(|it| match it {
        Told::Phrase(phrase) | Told::At(phrase, ..) => words.itemised(phrase),
        Told::Summary(spot) => textbook.atlas.about(*spot, words).summary,
    }))
}

impl<'a> Scribe<'a> {
    /// `None` too where the student answered one that has since been replaced.
    fn check(&self, place: Place) -> Option<&'a Exercise> {
        let check = self.plan.check(place)?;
        let is_other = |(at, intent, _): &(Place, Intent, Option<Deed>)| match intent {
            Intent::Choose { labels, .. } if at.at == place.at => {
                labels.iter().any(|label| check.choices().iter().all(|it| it.label != *label))
            }
            _ => false,
        };
        let is_past = self.lesson.is_over() || place.at < self.lesson.place.at;
        let is_replaced = !self.lesson.outline.checks.contains(&check.id);
        (!(is_past && is_replaced && self.lesson.turns.iter().any(is_other))).then_some(check)
    }

    /// What has lines of its own stands apart, with the way to them.
    fn answer(&mut self, sentences: &[Told]) {
        let is_apart = |it: &Told| matches!(it, Told::At(..));
        for run in sentences.chunk_by(|a, b| !is_apart(a) && !is_apart(b)) {
            let place = match run {
                [Told::At(_, spot, lines)] => Some(self.textbook.pointer(*spot, *lines)),
                _ => None,
            };
            self.tell(RemarkRole::Answer, run, place);
        }
    }

    fn push(&mut self, role: RemarkRole, said: Spoken, place: Option<Pointer>) {
        self.remarks.extend((!plain(&said.text).is_empty()).then_some(Remark {
            role,
            said,
            place,
        }));
    }

    fn say(&mut self, role: RemarkRole, phrase: &Phrase) {
        self.push(role, ruled(self.words.itemised(phrase)), None);
    }

    fn tell(&mut self, role: RemarkRole, sentences: &[Told], place: Option<Pointer>) {
        self.push(role, ruled(told(sentences, self.textbook, self.words)), place);
    }

    fn heading(&mut self, stage: Stage) {
        if self.stage.replace(stage) != Some(stage) {
            self.say(RemarkRole::Heading, &phrase!(format!("stage-{stage:?}").to_lowercase()));
        }
    }

    fn ask(&mut self, place: Place) {
        let plan = self.plan;
        if let Some(beat) = plan.beats.get(place.at) {
            self.heading(beat.stage);
            self.tell(RemarkRole::Lead, &beat.lead, None);
            let demand =
                (self.style == Style::Exacting).then(|| Told::Phrase(phrase!("lesson-be-exact")));
            let question: Vec<_> =
                [Told::Phrase(beat.ask.clone())].into_iter().chain(demand).collect();
            self.tell(
                RemarkRole::Question,
                &question,
                Some(self.textbook.pointer(beat.spot, beat.lines)),
            );
        } else if let Some(check) = self.check(place) {
            self.heading(Stage::Verify);
            let lines = check.focus.map_or((check.unit.lines.0, check.unit.lines.0), |it| (it, it));
            self.push(
                RemarkRole::Question,
                ruled(self.words.say(&check.ask)),
                Some(self.textbook.pointer(check.unit.spot, lines)),
            );
        } else {
            self.heading(Stage::Verify);
            self.say(RemarkRole::Note, &phrase!("lesson-check-gone"));
        }
    }

    fn student(&mut self, intent: &Intent) {
        let text = match intent {
            Intent::Predict(words) | Intent::Help(Some(words)) => words.clone(),
            Intent::Help(None) => self.words.label("lesson-said-help"),
            Intent::Known => self.words.label("lesson-said-known"),
            Intent::Choose { labels, .. } => {
                let labels = Vec::from_iter(labels.iter().map(|it| plain(&self.words.say(it))));
                plain(&self.words.say(&phrase!("lesson-said-options", labels = labels)))
            }
        };
        self.push(RemarkRole::Student, ruled(vec![Span::Text(text)]), None);
    }

    fn deed(&mut self, place: Place, intent: &Intent, deed: &Deed) {
        let (plan, is_support) = (self.plan, deed.action == Action::Support);
        if matches!(deed.origin, Origin::Refused(..) | Origin::Fell(_)) {
            self.push(RemarkRole::Note, ruled(origin(&deed.origin, self.words)), None);
        }
        match intent {
            Intent::Choose { overlap, .. } => {
                self.say(RemarkRole::Lead, &verdict(*overlap, self.check(place)))
            }
            Intent::Predict(_)
                if deed.words.is_none() && !is_support && self.style != Style::Brief =>
            {
                self.say(RemarkRole::Lead, &phrase!("lesson-compare"))
            }
            Intent::Help(_)
                if deed.words.is_none() && is_support && self.style == Style::Friendly =>
            {
                self.say(RemarkRole::Lead, &phrase!("lesson-no-harm"))
            }
            _ => {}
        }
        if let Some(words) = &deed.words {
            self.push(
                if is_support { RemarkRole::Hint } else { RemarkRole::Lead },
                Spoken::of(words, self.words),
                None,
            );
        }
        match (plan.beats.get(place.at), self.check(place)) {
            _ if is_support && deed.words.is_some() => {}
            (Some(beat), _) if is_support => {
                self.tell(RemarkRole::Hint, &[beat.hint(deed.hints)], None)
            }
            (Some(beat), _) => self.answer(&beat.answer()),
            (_, Some(check)) if is_support && deed.hints == 1 => {
                self.say(RemarkRole::Hint, &check.hint())
            }
            (_, Some(check)) if is_support => {
                self.say(RemarkRole::Hint, &phrase!(format!("{}.example", check.rule.code())))
            }
            (_, Some(check)) => {
                let mut all = explanations(check, &[], self.textbook, self.words);
                all.order_by_key(|it| it.option != Some((true, false)));
                for it in all {
                    let mark = match it.option {
                        Some((true, _)) => self.words.label("option-right"),
                        Some(_) => self.words.label("option-wrong"),
                        None => String::new(),
                    };
                    self.push(
                        RemarkRole::Answer,
                        ruled([vec![Span::Text(mark)], it.text].concat()),
                        Some(it.place),
                    );
                }
            }
            (None, None) => {}
        }
        if deed.is_relied {
            self.say(RemarkRole::Note, &phrase!("lesson-relied"));
        }
    }
}

fn origin(origin: &Origin, words: &Words) -> Vec<Span> {
    match origin {
        Origin::Model => words.say(&phrase!("origin-model")),
        Origin::Rules => words.say(&phrase!("origin-rules")),
        Origin::Refused(action, breach) => words.say(&phrase!(
            "origin-refused",
            action = action.key(),
            breach = format!("{breach:?}")
        )),
        Origin::Fell(cause) => words.joined([words.say(cause), words.say(&phrase!("origin-fell"))]),
    }
}

fn logged(intent: &Intent, deed: &Deed, words: &Words) -> [String; 5] {
    let count = |it: Option<u64>| it.map_or("–".to_owned(), |it| it.to_string());
    [
        words.label(&format!("intent-{}", intent.key())),
        words.label(&format!(
            "action-{}",
            if deed.is_relied { "relied".to_owned() } else { deed.action.key() }
        )),
        plain(&origin(&deed.origin, words)),
        deed.hints.to_string(),
        if deed.tokens == Default::default() {
            String::new()
        } else {
            format!("{} / {}", count(deed.tokens.input), count(deed.tokens.output))
        },
    ]
}
