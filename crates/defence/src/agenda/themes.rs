//! The question on each of the student's topics. What rules find on single lines becomes its points.

use learntrace_base::{Excerpt, ExcerptKind, Line, Phrase, QuestionId, among, shorten};
use learntrace_reading::is_circuit;
use learntrace_record::{Candidate, Dossier, Fact, SteeredTopic, TopicKind, idea_keys};
use learntrace_redact::redact;

use super::{
    answers::{assertions, detail_of},
    showing::Shown,
};
use crate::{
    Ground, Question,
    find::{
        Prospect, detail, older_side,
        says::{Expect, Reason},
    },
    limits::QUOTE_CHARACTERS,
    question::Exhibit,
    topic::Topic,
};

/// These ask nothing that a question on the same function's path or faults would not.
const GENERAL: &str = "trust server writing form loading hardest added in-step feature \
    steps telling-apart";
/// These are asked of any code, and would speak of a circuit as of a program.
const OF_PROGRAMS: &str = "hardest added method formula value returned judging \
    choosing converting computing recursion refusing reason steps telling-apart settings";
/// The questions on a change that is more than a line.
const WHOLE_CHANGES: &str = "ask-topic ask-fixed ask-test-changed ask-rewritten ask-swapped";
/// These ask to be taken through the steps, whatever else the code says in answer.
const ON_STEPS: &str = "login cascade";
const MOST_POINTS: usize = 4;

pub(super) struct Theme {
    pub question: Question,
    pub path: String,
    /// The key of its idea, or of its general question.
    pub idea: String,
    pub is_general: bool,
    /// Its question is vague, or on a single changed line.
    pub is_slight: bool,
    pub is_change: bool,
    pub is_confirmed: bool,
    /// The line that its question is about, in the file as it stands.
    pub line: Option<u32>,
}

impl Ground {
    /// Best first. Work with AI is for the record, and is no part of a defence.
    pub(super) fn themes(&self, dossier: &Dossier) -> Vec<Theme> {
        let topics = dossier.topics().filter(|it| !it.lead.is_about_ai());
        topics.filter_map(|it| self.theme(it, dossier)).collect()
    }

    fn theme(&self, topic: &SteeredTopic, dossier: &Dossier) -> Option<Theme> {
        let (candidate, path) = (&topic.lead, topic.paths.first()?);
        let function = detail(candidate, "function").unwrap_or_default();
        // Listeners and overloads share a label, so the quoted lines say which is meant.
        let quoted = candidate.excerpts.first().and_then(|it| it.lines.last()?.new).unwrap_or(0);
        let namesakes =
            self.prospects.iter().filter(|it| it.label == function && redact(&it.path) == *path);
        let prospect = namesakes.min_by_key(|it| !(it.lines.0..=it.lines.1).contains(&quoted));
        // The steps of a page's whole script say nothing of its requests.
        let prospect = prospect.filter(|it| it.place.is_some() || !is_of_requests(candidate));
        let path = prospect.map_or(path, |it| &it.path);
        let idea = match detail(candidate, "ask") {
            Some(idea) if is_circuit(path) && among(idea, OF_PROGRAMS) => "circuit",
            idea => idea.unwrap_or("redesign"),
        };
        let kind = dossier.snapshot.topics.iter().find(|it| it.id == topic.id).map(|it| it.kind);
        let ask = match candidate.subject.code.as_str() {
            "ask-topic" => Phrase { code: "viva-topic".into(), ..candidate.subject.clone() },
            _ => candidate.subject.clone(),
        };
        let ask = ask.with("ask", idea);
        let is_change = candidate.excerpts.first().is_some_and(|it| it.kind == ExcerptKind::Diff);
        let line = prospect.map(|it| self.line_asked(it, candidate));
        let question = match (self.debugging(candidate, dossier), prospect.zip(line)) {
            (Some((question, _)), _) => question,
            _ if is_change => self.on_change(candidate, ask, principle(idea), dossier)?,
            (_, Some((prospect, line))) => {
                let mut question = self.on_function(prospect, line, ask, idea);
                let others = candidate.excerpts.iter().skip(1).filter_map(|it| self.as_today(it));
                question
                    .exhibits
                    .extend(others.map(|it| exhibit("defence-exhibit-elsewhere", &it)));
                question
            }
            _ => self.on_excerpts(candidate, ask, idea),
        };
        let shared = prospect.filter(|it| it.is_shared()).map(|_| Phrase::of(Reason::PickedShared));
        let question = Question {
            id: QuestionId::hashed("question", [candidate.id.as_str()]),
            topic: Topic::of(kind.unwrap_or(TopicKind::Feature)),
            title: Some(candidate.subject.attribute("title")),
            place: prospect.and_then(|it| it.place.clone()),
            reasons: shared.into_iter().chain(question.reasons.clone()).collect(),
            ..question
        };
        let is_line = is_change && !among(&candidate.subject.code, WHOLE_CHANGES);
        Some(Theme {
            is_slight: is_line || among(idea, "hardest tests"),
            is_general: among(idea, GENERAL),
            is_confirmed: dossier.is_confirmed(candidate),
            idea: idea.to_owned(),
            path: path.clone(),
            question,
            is_change,
            line,
        })
    }

    /// The same code in the file as it stands, where it may have moved since its commit.
    fn as_today(&self, excerpt: &Excerpt) -> Option<Excerpt> {
        let numbers = excerpt.lines.iter().filter_map(|it| it.new).collect();
        let today = self.excerpt(&excerpt.path, numbers).lines;
        if today.iter().map(|it| it.text.trim()).eq(excerpt.lines.iter().map(|it| it.text.trim())) {
            return Some(excerpt.clone());
        }
        let (first, last) = excerpt.lines_in(&self.texts.get(&excerpt.path)?.join("\n"))?;
        Some(self.excerpt(&excerpt.path, (first..=last).take(excerpt.lines.len()).collect()))
    }

    /// The line that holds what the question quotes, or else the function's first step.
    fn line_asked(&self, prospect: &Prospect, candidate: &Candidate) -> u32 {
        let bare = |text: &str| String::from_iter(text.split_whitespace());
        let quotes = ["first", "second"].map(|it| detail(candidate, it).unwrap_or_default());
        let starts = quotes
            .map(|it| String::from_iter(bare(it).chars().take_while(|it| *it != '…').take(24)));
        let lines = || (prospect.lines.0..).zip(self.lines_of(prospect));
        let holding = |start: &String| lines().find(|it| bare(it.1).contains(start));
        let found = starts.iter().filter(|it| it.len() > 3).find_map(holding);
        let first_step = prospect.outline.point(None).map_or(prospect.lines.0, |it| it.1);
        found.map_or(first_step, |it| it.0)
    }

    fn on_function(&self, prospect: &Prospect, line: u32, ask: Phrase, idea: &str) -> Question {
        let is_program = !is_circuit(&prospect.path);
        let mut shown = if is_program { self.answers(prospect, idea, line) } else { Vec::new() };
        // What a handler does is only the end of an answer.
        let is_answered = shown.iter().any(|it| !matches!(it.0, Expect::PointRecovery { .. }));
        let outline =
            prospect.outline.point(Some(line)).filter(|_| !is_answered || among(idea, ON_STEPS));
        shown.extend(outline.map(|(expect, line)| (expect, line, Vec::new())));
        let is_key = shown.len() < 2 && !is_answered && !among(idea, OF_PROGRAMS);
        shown.insert(if is_key { 0 } else { shown.len() }, principle(idea));
        let way = self.journey_through(prospect).filter(|_| shown.len() < MOST_POINTS);
        shown.extend(way.map(|it| self.whole_way(it)));
        shown.extend(detail_of(&prospect.leads, idea, line).filter(|_| is_program && !is_answered));
        if shown.len() < 2 {
            shown.push((Expect::PointExample, 0, Vec::new()));
        }
        let question = self.quoting(prospect, (line, line), shown.iter().map(|it| it.1), ask);
        self.with_points(question, shown)
    }

    /// In place of a question that takes a module for a function.
    pub(super) fn on_circuit(&self, question: &Question) -> Option<Question> {
        let path = &question.seal.as_ref().filter(|it| is_circuit(&it.path))?.path;
        let module =
            self.prospects.iter().find(|it| it.path == *path && it.label == question.about)?;
        let ask = Phrase::new("viva-module").with("ask", "circuit").with("wording", 0usize);
        Some(self.on_function(module, module.lines.0, ask, "circuit"))
    }

    /// Of a table, a class, a result, or code that is not read as functions.
    fn on_excerpts(&self, candidate: &Candidate, ask: Phrase, idea: &str) -> Question {
        let subject = detail(candidate, "function").or(detail(candidate, "file"));
        let exhibits = candidate.excerpts.iter().map(|it| exhibit("defence-exhibit-code", it));
        let question =
            Question::bare(Topic::Design, ask, subject.unwrap_or_default(), exhibits.collect());
        let quoted = ["first", "second"].map(|it| detail(candidate, it).unwrap_or_default());
        let mut shown = self.keys_of(&question.about);
        if is_of_requests(candidate) {
            shown.extend(self.ways_from(detail(candidate, "file").unwrap_or_default(), quoted));
        }
        shown.extend(candidate.excerpts.first().filter(|_| idea == "tests").and_then(assertions));
        shown.push(principle(idea));
        if shown.len() < 2 {
            shown.push((Expect::PointExample, 0, Vec::new()));
        }
        let event = candidate.basis_event_ids.last().cloned();
        self.with_points(Question { event, ..question }, shown)
    }

    /// A bug is shown as it was, and its fix only after the answer.
    fn on_change(
        &self,
        candidate: &Candidate,
        ask: Phrase,
        principle: Shown,
        dossier: &Dossier,
    ) -> Option<Question> {
        let diffs =
            Vec::from_iter(candidate.excerpts.iter().filter(|it| it.kind == ExcerptKind::Diff));
        let (first, last) = (*diffs.first()?, *diffs.last()?);
        let Fact::GitCommit(commit) = dossier.fact(&last.event_id)? else { return None };
        let short = String::from_iter(commit.commit.chars().take(7));
        let weightiest = |is_it: fn(&Line) -> bool| {
            // A line that is on both sides was only indented or moved.
            let bare = |line: &Line| String::from_iter(line.text.split_whitespace());
            let is_news =
                |line: &&Line| last.lines.iter().all(|it| is_it(it) || bare(it) != bare(line));
            let lines =
                last.lines.iter().filter(|it| is_it(it)).filter(is_news).map(|it| it.text.trim());
            let code = lines.filter(|it| it.starts_with(char::is_alphabetic));
            let best = code.max_by_key(|it| (it.starts_with("if"), it.len().min(QUOTE_CHARACTERS)));
            best.map(|it| shorten(it, QUOTE_CHARACTERS)).unwrap_or_default()
        };
        let (before, after) =
            (weightiest(|it| it.new.is_none()), weightiest(|it| it.old.is_none()));
        let manner = match (before.is_empty(), after.is_empty()) {
            (false, false) => "both",
            (true, false) => "added",
            (false, true) => "removed",
            (true, true) => "neither",
        };
        let subject = shorten(&commit.subject(), QUOTE_CHARACTERS);
        let told = Expect::PointCommit { manner, commit: short, subject, before, after };

        let earlier = older_side(first);
        let is_bug = detail(candidate, "ask").is_some_and(|it| among(it, "cause attempts"));
        let is_hidden = is_bug && !earlier.lines.is_empty();
        let changes = diffs.iter().map(|it| exhibit("defence-exhibit-change", it)).collect();
        let (exhibits, revealed) = match is_hidden {
            true => (vec![exhibit("defence-exhibit-earlier", &earlier)], changes),
            false => (changes, Vec::new()),
        };
        // A second quote of the fact is the fix itself.
        let ask = if is_hidden { ask.with("quoted", 1usize) } else { ask };
        let about = detail(candidate, "function").or(detail(candidate, "file")).unwrap_or_default();
        let question = Question::bare(Topic::Debugging, ask, about, exhibits);
        let question = Question { revealed, event: Some(last.event_id.clone()), ..question };
        Some(self.with_points(question, vec![(told, 0, Vec::new()), principle]))
    }
}

fn is_of_requests(candidate: &Candidate) -> bool {
    detail(candidate, "fact").is_some_and(|it| among(it, "sends updates"))
}

pub(super) fn principle(ask: &str) -> Shown {
    let manner = if idea_keys().any(|it| it == ask) { "idea" } else { "general" };
    (Expect::PointPrinciple { manner, ask: ask.to_owned(), idea: ask.to_owned() }, 0, Vec::new())
}

fn exhibit(caption: &str, excerpt: &Excerpt) -> Exhibit {
    Exhibit { caption: Phrase::new(caption), excerpt: excerpt.clone(), anchor: None }
}
