//! A snapshot read together with the student's statements.

use std::collections::{BTreeSet, HashMap};

use learntrace_base::{
    CandidateId, ContentHash, EventId, Excerpt, ExcerptId, Notice, Order, Time, set_of,
};
use learntrace_journal::{
    Answer, Decision, Episode, EpisodePart, Field, Sharpened, Statements, Supplied,
};
use learntrace_logs::Outcome;

use crate::{
    Candidate, Carried, CommitFact, FIRST_QUESTIONS, Fact, Fate, RunFact, Snapshot, SteeredTopic,
    narrative::confirmed_moments,
};

/// Every screen and export is computed from one of these.
pub struct Dossier<'a> {
    pub snapshot: &'a Snapshot,
    pub statements: &'a Statements,
    /// The student's commits, oldest first, without merges, and a rebased copy counted once.
    pub work: Vec<&'a CommitFact>,
    /// The snapshot's, and every one that the student answered before it.
    pub candidates: &'a [Candidate],
    facts: HashMap<&'a EventId, &'a Fact>,
    carried: Option<&'a Carried>,
}

impl<'a> Dossier<'a> {
    pub fn new(snapshot: &'a Snapshot, statements: &'a Statements) -> Self {
        let own = snapshot.commits().rev().filter(|commit| commit.own && commit.parents.len() < 2);
        let (on_head, elsewhere): (Vec<_>, Vec<_>) = own.partition(|commit| commit.on_head);
        let mut seen = BTreeSet::new();
        let mut is_first_copy = |commit: &&'a CommitFact| {
            let paths: Vec<_> = commit.files.iter().map(|change| &change.path).collect();
            seen.insert((commit.time, &commit.message, paths))
        };
        let mut work: Vec<_> =
            on_head.into_iter().chain(elsewhere).filter(&mut is_first_copy).collect();
        work.order_by_key(|commit| commit.time);
        Self {
            snapshot,
            statements,
            work,
            candidates: &snapshot.candidates,
            facts: snapshot.facts().map(|fact| (fact.id(), fact)).collect(),
            carried: None,
        }
    }

    /// With the questions and evidence that the journal carries onto the snapshot.
    pub fn carrying(mut self, carried: &'a Carried) -> Self {
        self.facts.extend(carried.earlier.iter().map(|fact| (fact.id(), fact)));
        Self { candidates: &carried.candidates, carried: Some(carried), ..self }
    }

    /// Best first, without those that the student dropped, or denied and confirmed nothing of.
    pub fn topics(&self) -> impl Iterator<Item = &'a SteeredTopic> {
        let stands = |topic: &&SteeredTopic| {
            let answers = topic.questions.iter().filter_map(|id| self.statements.answers.get(id));
            let is_told = |it| matches!(it, Decision::Confirmed | Decision::Supplemented);
            !topic.is_dropped
                && (self.decision(&topic.lead) != Some(Decision::Denied)
                    || answers.map(|it| it.0.decision).any(is_told))
        };
        self.all_topics().iter().filter(stands)
    }

    pub fn all_topics(&self) -> &'a [SteeredTopic] {
        self.carried.map_or(&[], |carried| &carried.topics)
    }

    pub fn topic_of(&self, question: &CandidateId) -> Option<&'a SteeredTopic> {
        self.all_topics().iter().find(|topic| topic.questions.contains(question))
    }

    /// A model's wording of the question, if the student took one.
    pub fn sharpened(&self, question: &CandidateId) -> Option<&'a Sharpened> {
        self.statements.steering.sharpened.get(question)
    }

    /// The questions' excerpts, and the lines that the student cited.
    pub fn excerpts(&self) -> impl Iterator<Item = Excerpt> {
        let asked = self.candidates.iter().flat_map(|candidate| &candidate.excerpts);
        asked.cloned().chain(self.statements.citations.iter().map(|it| it.excerpt()))
    }

    /// Those that are shown before the student asks for more.
    pub fn first_candidates(&self) -> &'a [Candidate] {
        &self.candidates[..self.candidates.len().min(self.shown_first())]
    }

    pub fn shown_first(&self) -> usize {
        self.carried.map_or(0, |carried| carried.ahead) + FIRST_QUESTIONS
    }

    /// `None` where the snapshot holds all that the candidate rests on.
    pub fn fate(&self, candidate: &CandidateId) -> Option<&'a Fate> {
        self.carried?.fates.get(candidate)
    }

    /// The evidence of the student's words that the snapshot no longer holds.
    pub fn earlier_facts(&self) -> &'a [Fact] {
        self.carried.map_or(&[], |carried| &carried.earlier)
    }

    /// Whether the snapshot lacks `event`, be there a copy of it or not.
    pub fn is_gone(&self, event: &EventId) -> bool {
        self.fact(event).is_none() || self.earlier_facts().iter().any(|fact| fact.id() == event)
    }

    /// The id by which `excerpt` is withheld. It stays the same when its commit is rewritten.
    pub fn withheld_as(&self, excerpt: &Excerpt) -> ExcerptId {
        let id = excerpt_id(excerpt);
        let pinned = self.carried.and_then(|carried| carried.excerpt_ids.get(&id));
        pinned.filter(|_| !self.statements.withheld.contains(&id)).cloned().unwrap_or(id)
    }

    pub fn fact(&self, id: &EventId) -> Option<&'a Fact> {
        self.facts.get(id).copied()
    }

    pub fn candidate(&self, id: &CandidateId) -> Option<&'a Candidate> {
        self.candidates.iter().find(|candidate| candidate.id == *id)
    }

    /// The student's answer and its time.
    pub fn answer(&self, candidate: &Candidate) -> Option<&'a (Answer, Time)> {
        self.statements.answers.get(&candidate.id)
    }

    pub fn decision(&self, candidate: &Candidate) -> Option<Decision> {
        self.answer(candidate).map(|(answer, _)| answer.decision)
    }

    /// The student's runs, oldest first. One with no time at all comes last, being still uncommitted.
    pub fn runs(&self) -> Vec<&'a RunFact> {
        let mut runs: Vec<_> = self.snapshot.runs().filter(|run| run.own).collect();
        runs.order_by_key(|run| {
            (self.run_time(run).is_none(), self.run_time(run), &run.path, run.position)
        });
        runs
    }

    /// When the log says that it ran, or else when it was committed.
    pub fn run_time(&self, run: &RunFact) -> Option<Time> {
        run.run.time.or_else(|| self.fact(&EventId::of_commit(run.commit.as_ref()?))?.time())
    }

    /// A fact's own time, or for a test run that has none, its commit's.
    pub fn time(&self, fact: &Fact) -> Option<Time> {
        if let Fact::TestLog(run) = fact { self.run_time(run) } else { fact.time() }
    }

    pub fn has_passing_run(&self) -> bool {
        self.snapshot.runs().any(|run| run.own && run.run.outcome == Outcome::Passed)
    }

    /// Whether the student said that it happened, as it stands or with a correction.
    pub fn is_confirmed(&self, candidate: &Candidate) -> bool {
        matches!(self.decision(candidate), Some(Decision::Confirmed | Decision::Supplemented))
    }

    /// The episodes that answer no question, oldest first.
    pub fn own_episodes(&self) -> Vec<&'a Episode> {
        let all = self.statements.episodes.iter();
        let mut episodes = Vec::from_iter(all.filter(|it| Episode::stands_alone(&it.id)));
        episodes.order_by_key(|it| (it.date.is_empty(), &it.date, &it.id));
        episodes
    }

    /// Those of them that hold anything to hand in.
    pub fn told_episodes(&self) -> impl Iterator<Item = &'a Episode> {
        let supplied = &self.statements.supplied;
        let is_shown =
            |it: &Episode| supplied.iter().any(|each| each.under.as_ref() == Some(&it.id));
        let all = self.own_episodes().into_iter();
        all.filter(move |it| {
            it.is_quoted() || it.outcome.is_some() || self.has_words(it) || is_shown(it)
        })
    }

    pub fn has_words(&self, episode: &Episode) -> bool {
        EpisodePart::ALL.iter().any(|it| self.statements.words(&episode.field(*it)).is_some())
    }

    /// Whether the hand-in has an episode, or an answer with one.
    pub fn tells_episode(&self) -> bool {
        let is_told =
            |it: &Candidate| it.is_about_ai() || self.statements.episode(&it.id).is_some();
        self.told_episodes().next().is_some()
            || self.candidates.iter().any(|it| self.is_confirmed(it) && is_told(it))
    }

    /// Whether a session, a declared trailer, a kept conversation or an episode shows that AI took part.
    pub fn shows_ai(&self) -> bool {
        let Statements { excerpts, declared_trailers, .. } = self.statements;
        !(self.snapshot.sessions.is_empty() && excerpts.is_empty() && declared_trailers.is_empty())
            || self.tells_episode()
    }

    /// What the student supplied for no question, episode or moment that is still there.
    pub fn supplied_apart(&self) -> impl Iterator<Item = &'a Supplied> {
        let is_there = |id: &CandidateId| {
            self.candidate(id).is_some()
                || self.statements.episode(id).is_some()
                || self.statements.moments.iter().any(|it| it.event.as_str() == id.as_str())
        };
        self.statements.supplied.iter().filter(move |it| !it.under.as_ref().is_some_and(is_there))
    }

    /// Whether commits, sessions and runs have two different times to draw.
    pub fn has_timeline(&self) -> bool {
        let commits = self.work.iter().map(|it| it.time);
        let segments = self.snapshot.segments.iter().flat_map(|it| [it.start, it.end]);
        let runs = self.runs().into_iter().map(|it| self.run_time(it));
        set_of(commits.chain(segments).chain(runs).flatten()).len() > 1
    }

    /// One for each moment that the student confirmed or added.
    pub fn moment_times(&self) -> Vec<Option<Time>> {
        confirmed_moments(self).into_iter().map(|(time, _)| time).collect()
    }

    /// A cover field. The course's name comes from its brief unless the student typed another.
    pub fn cover(&self, field: &Field) -> Option<&'a str> {
        let brief = self.statements.brief.as_ref().filter(|_| *field == Field::Course);
        let course = brief.map(|brief| brief.course.trim()).filter(|course| !course.is_empty());
        self.statements.words(field).or(course)
    }

    /// The notice with this code about the file that `fact` comes from.
    pub fn notice_about(&self, fact: &Fact, code: &str) -> Option<&'a Notice> {
        let Fact::UnreadFile { path, .. } = fact else { return None };
        self.snapshot
            .notices
            .iter()
            .find(|notice| notice.file.as_ref() == Some(path) && notice.cause.code == code)
    }

    /// As `2026-03-01`.
    pub fn day(&self, time: Time) -> String {
        time.local(self.snapshot.zone).date().to_string()
    }

    /// The first and last of `times`, as one day or a range; `None` when there are none.
    pub fn period(&self, times: impl IntoIterator<Item = Time>) -> Option<String> {
        let times = set_of(times);
        let (first, last) = (self.day(*times.first()?), self.day(*times.last()?));
        Some(if first == last { first } else { format!("{first} – {last}") })
    }
}

/// Names the set of events that a candidate rests on.
pub fn basis_id(candidate: &Candidate) -> ContentHash {
    let events = set_of(candidate.basis_event_ids.iter().map(EventId::as_str));
    ContentHash::hashed("basis", events)
}

/// Names an excerpt by its event, its file and the numbers of its lines.
pub fn excerpt_id(excerpt: &Excerpt) -> ExcerptId {
    let numbers = excerpt.lines.iter().map(|line| format!("{:?}{:?}", line.old, line.new));
    let origin = [excerpt.event_id.to_string(), excerpt.path.clone()].into_iter().chain(numbers);
    ExcerptId::hashed("excerpt", origin)
}
