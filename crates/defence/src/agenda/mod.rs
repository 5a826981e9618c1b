//! What a defence asks, from the whole project to its detail. `docs/defence-questions.md` describes it.

mod answers;
mod changes;
mod journeys;
mod noticed;
mod showing;
mod themes;
mod whole;

use std::collections::BTreeSet;

use learntrace_base::{Order, Phrase, among};
use learntrace_record::{Dossier, FIRST_QUESTIONS};

use self::themes::Theme;
use crate::{Ground, Question, Wish, topic::Topic};

/// A shorter rehearsal goes straight to the work.
const FEWEST_WITH_INTRODUCTION: usize = 3;
/// Where the topics give fewer questions than this, single functions make up the rest.
const FEWEST_ON_TOPICS: usize = 5;
const MOST_ALIKE: usize = 2;
const MOST_NOTICED: usize = 2;

#[derive(Default)]
pub struct Agenda {
    pub questions: Vec<Question>,
    /// The titles of the main topics that found no room.
    pub unasked: Vec<Phrase>,
}

impl From<Vec<Question>> for Agenda {
    fn from(questions: Vec<Question>) -> Self {
        Self { questions, unasked: Vec::new() }
    }
}

impl Ground {
    pub fn agenda(&self, wish: &Wish, dossier: &Dossier) -> Agenda {
        let mut themes = self.themes(dossier);
        themes.retain(|it| wish.holds(&it.path));
        // What the student has told of comes first, and what has only a vague question last.
        let is_cited = |it: &Theme| wish.cited.iter().any(|cited| cited.0 == it.path);
        let first = themes.len().min(FIRST_QUESTIONS);
        themes[..first].order_by_key(|it| it.is_slight);
        themes.order_by_key(|it| !it.is_confirmed && !is_cited(it));
        let mut wanted = self.in_order_of_need(&themes, wish, dossier);
        // A full defence opens with the introduction, however often that was practised.
        let is_stale =
            |it: &Question| wish.has_had(&it.id) && !(wish.is_full() && it.topic == Topic::Project);
        wanted.order_by_key(is_stale);

        let left = wanted.split_off(wanted.len().min(wish.count));
        let is_main = |it: &&Question| {
            let mut main = themes.iter().take(FIRST_QUESTIONS);
            !wish.asked.contains(&it.id) && main.any(|theme| theme.question.id == it.id)
        };
        let unasked = left.iter().filter(is_main).filter_map(|it| it.title.clone()).collect();
        wanted.order_by_key(|it| it.topic.stage());

        let most =
            if wish.files.is_empty() { wish.count.min(FEWEST_ON_TOPICS) } else { wish.count };
        if wanted.iter().filter(|it| !is_stale(it)).count() < most {
            let details = self.details(wish, dossier).into_iter();
            let mut details = Vec::from_iter(details.map(|it| self.on_circuit(&it).unwrap_or(it)));
            let mut seen = BTreeSet::new();
            details.retain(|it| seen.insert(it.id.clone()));
            let is_new = |detail: &Question| {
                wanted
                    .iter()
                    .all(|it| it.id != detail.id && (is_stale(it) || !it.shares_function(detail)))
            };
            details.retain(is_new);
            let count = most.max(wanted.len());
            wanted.extend(details);
            wanted.order_by_key(is_stale);
            wanted.truncate(count);
        }
        Agenda { questions: wanted, unasked }
    }

    /// However many are taken from its start, they make a balanced defence.
    fn in_order_of_need(&self, themes: &[Theme], wish: &Wish, dossier: &Dossier) -> Vec<Question> {
        let is_whole = wish.files.is_empty() && !themes.is_empty();
        let journey = self.journey_question(themes).filter(|_| is_whole);
        let (mut noticed, covered): (Vec<_>, Vec<_>) =
            self.noticed(themes, wish).into_iter().take(MOST_NOTICED).unzip();
        // In place of a topic's own question, it shows the rest of that topic too.
        for question in &mut noticed {
            let theme =
                themes.iter().find(|it| !it.is_change && it.question.shares_function(question));
            question
                .exhibits
                .extend(theme.iter().flat_map(|it| &it.question.exhibits).skip(1).cloned());
        }
        let is_covered = |theme: &&Theme| {
            let mut others = journey.iter().chain(&noticed);
            covered.iter().any(|it| among(&theme.idea, it))
                || theme.is_general && others.any(|it| it.shares_function(&theme.question))
        };
        let mut themes_left = Vec::from_iter(themes.iter().filter(|it| !is_covered(it)));
        // An examiner who has put a question twice does not put it again while there are others.
        let is_worn = |theme: &&Theme| {
            let earlier = themes.iter().take_while(|it| it.question.id != theme.question.id);
            earlier.filter(|it| it.idea == theme.idea).count() >= MOST_ALIKE
        };
        let worn = themes.iter().filter(|it| !is_covered(it) && is_worn(it));
        themes_left.retain(|it| !is_worn(it));
        themes_left.extend(worn);
        let mut first_on = |is_it: fn(&Theme) -> bool| {
            let at = themes_left.iter().take(FIRST_QUESTIONS).position(|it| is_it(it))?;
            Some(themes_left.remove(at).question.clone())
        };
        let access = first_on(|it| it.question.topic == Topic::Access);
        let model = first_on(|it| among(&it.idea, "tables columns classes"));
        let mut topics = themes_left.iter().map(|it| it.question.clone());
        let introduction = is_whole && wish.count >= FEWEST_WITH_INTRODUCTION;
        let (first_noticed, second_noticed) = (noticed.first().cloned(), noticed.get(1).cloned());
        let first = [
            topics.next(),
            introduction.then(|| self.introduction(themes, &dossier.snapshot.project)),
            journey,
            first_noticed,
            access,
            model,
            topics.next(),
            is_whole.then(|| self.stack_question(themes)).flatten(),
            topics.next(),
            is_whole.then(|| self.change_question(themes)).flatten(),
            topics.next(),
            second_noticed,
        ];
        first.into_iter().flatten().chain(topics).collect()
    }
}
