//! Finds what the student's work is about, and what to ask of it. The history, the logs and the
//! sessions give happenings, and `topics` ranks those together with what the code shows.
//! `docs/questions.md` describes each rule.

mod asking;
mod behaviour;
mod constraint;
mod edits;
mod excerpt;
mod failure_fix;
mod finding;
mod follow_up;
mod happenings;
mod instructions;
mod order;
mod overruling;
mod passages;
mod question;
mod quoting;
mod read;
mod rework;
mod session;
mod session_fix;
mod turn_back;

use learntrace_base::{EventId, Notice, Progress, ReadOptions, Source};
use learntrace_codebase::{Lineage, Trails, Verdicts};
use learntrace_git::{Change, Repository};
use learntrace_redact::Redactor;
use learntrace_sessions::{Call, Suggestion};
use learntrace_syntax::Outlines;
use learntrace_topics::{Wanted, Work};

use self::{
    asking::Asker,
    finding::Finding,
    happenings::Happenings,
    quoting::Quoter,
    read::{Code, History, Unread, writers},
};
use crate::{Candidate, CommitFact, FileFact, RunFact, SectionFact, WorkTopic};

/// The version of the rules, which a snapshot records.
pub const RULES: u32 = 3;
/// How many questions are shown before the student asks for more.
pub const FIRST_QUESTIONS: usize = learntrace_topics::FIRST_TOPICS;

/// All that the rules may look at.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub repository: Option<&'a Repository>,
    pub project: &'a dyn Source,
    pub options: ReadOptions,
    pub redactor: &'a Redactor,
    /// Newest first, and no parent before its child.
    pub commits: &'a [CommitFact],
    pub lineage: &'a Lineage,
    pub trails: &'a Trails,
    pub verdicts: &'a Verdicts,
    pub outlines: &'a Outlines,
    /// Each with its event.
    pub uncommitted: &'a [(EventId, &'a Change)],
    pub runs: &'a [RunFact],
    pub calls: &'a [Call],
    /// From the sessions that were authorised for a full read.
    pub suggestions: &'a [Suggestion],
    pub picked: &'a [FileFact],
    pub sections: &'a [&'a SectionFact],
    /// The topics that the student added.
    pub wanted: &'a [Wanted],
    /// The subfolder in scope, or empty.
    pub folder: &'a str,
}

/// Both lists are best first, with one candidate for each topic.
#[derive(Default)]
pub struct Found {
    pub topics: Vec<WorkTopic>,
    pub candidates: Vec<Candidate>,
    pub notices: Vec<Notice>,
}

/// A topic and a candidate keep their ids when later commits are added.
pub async fn find_candidates(evidence: &Evidence<'_>, progress: Progress<'_>) -> Found {
    let (history, mut unread) = (&History::new(evidence.commits), Unread::default());
    let code = &Code::today(evidence, history, &mut unread).await;
    let Happenings { findings, edits } =
        &Happenings::find(evidence, history, code, &mut unread, progress).await;
    let files = &writers::files(code, evidence, history, &edits.renamed);
    let (events, passages): (Vec<_>, Vec<_>) = passages::of(evidence).unzip();
    let topics = learntrace_topics::find(&Work {
        files,
        index: &code.index,
        system: &code.system,
        verdicts: evidence.verdicts,
        messages: &Vec::from_iter(history.commits.iter().map(|it| it.message.as_str())),
        tools: &Vec::from_iter(history.commits.iter().map(|it| it.tool())),
        edits: &edits.all,
        happenings: &Vec::from_iter(findings.iter().map(Finding::happening)),
        passages: &passages,
        wanted: evidence.wanted,
    });
    let quoter = Quoter { evidence, history, code, files, edits };
    let asker = Asker { quoter, findings, passages: &events };
    let mut found = Found { notices: unread.into_notices(), ..Found::default() };
    for topic in &topics {
        if let Some((topic, candidate)) = asker.ask(topic).await {
            found.topics.push(topic);
            found.candidates.push(candidate);
        }
    }
    found
}
