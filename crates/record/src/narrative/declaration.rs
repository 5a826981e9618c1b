//! The AI-use declaration: what the sessions and trailers show, and what the student adds.

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{Order, set_of};
use learntrace_journal::Field;
use learntrace_sessions::{Action, Call, CallStatus, Host, Session};

use super::{Claim, Item, Passage, Sentence, compose::confirmed, first_of};
use crate::{Dossier, Fact, declared_tools, named_tools};

const FILES_NAMED: usize = 8;

pub(super) fn summary(dossier: &Dossier) -> Vec<Claim> {
    let used = tools(dossier).into_iter().filter(|tool| !tool.calls.is_empty());
    used.map(|tool| tool.introduction(dossier)).chain(in_commits(dossier)).collect()
}

/// Whether the student says anything of AI in their own words.
pub(super) fn is_told(dossier: &Dossier) -> bool {
    let fields = [Field::AiPurpose, Field::AiUnrecorded];
    dossier.tells_episode() || fields.iter().any(|it| dossier.statements.words(it).is_some())
}

/// What to say when no session was read.
pub(super) fn absence(dossier: &Dossier) -> Sentence {
    let statements = dossier.statements;
    let is_declared = is_told(dossier)
        || !statements.excerpts.is_empty()
        || statements.words(&Field::AiChecking).is_some();
    let had_calls = dossier.earlier_facts().iter().any(|it| matches!(it, Fact::TraceRecord(_)));
    // A chat that was authorised as a session has no events, and what it shows is in the episodes.
    let is_awaited = !dossier.tells_episode() && !dossier.snapshot.scope.session_files.is_empty();
    if had_calls || is_awaited {
        Sentence::AiSessionsUnread
    } else if !named_tools(dossier).is_empty() || !in_commits(dossier).is_empty() {
        Sentence::AiNoSession
    } else if is_declared {
        Sentence::AiDeclaredByStudent
    } else {
        Sentence::AiNotRecorded
    }
}

/// The student's words, the facts behind them, and the episodes.
pub(super) fn chapter(dossier: &Dossier) -> Vec<Item> {
    let fields = [Field::AiPurpose, Field::AiChecking, Field::AiUnrecorded];
    let mut items = Vec::from(fields.map(|field| Item::words(dossier, field)));
    items.extend(tools(dossier).iter().map(|tool| tool.account(dossier)));
    let in_commits = in_commits(dossier);
    items.extend((!in_commits.is_empty()).then_some(Item::Paragraph(in_commits)));
    let count = Passage::accepted(dossier);
    items.extend((count > 0).then(|| Item::note(Sentence::Reworded { count })));
    if dossier.statements.brief.as_ref().is_some_and(|brief| !brief.ai_rule.trim().is_empty()) {
        items.push(Item::CourseRule);
    }
    items.extend(dossier.statements.excerpts.iter().cloned().map(Item::Excerpt));
    items.extend(dossier.told_episodes().map(|it| Item::Episode(it.id.clone())));
    let mut answered = Vec::from_iter(dossier.candidates.iter().filter(|it| it.is_about_ai()));
    answered.order_by_key(|it| (it.time.is_none(), it.time));
    items.extend(answered.into_iter().filter_map(|it| confirmed(it, dossier)));
    items
}

/// The trailers that the student declared, and the commits that an agent made under its own name.
fn in_commits(dossier: &Dossier) -> Vec<Claim> {
    let mut by_agent = BTreeMap::<_, Vec<_>>::new();
    for commit in dossier.snapshot.commits().rev().filter(|commit| commit.parents.len() < 2) {
        commit.agent.iter().for_each(|agent| by_agent.entry(agent).or_default().push(&commit.id));
    }
    let agents = by_agent.into_iter().map(|(tool, commits)| {
        Claim::spanning(
            Sentence::AiAgentCommits { tool: tool.clone(), count: commits.len() },
            commits,
        )
    });
    trailers(dossier).into_iter().chain(agents).collect()
}

fn trailers(dossier: &Dossier) -> Vec<Claim> {
    declared_tools(dossier)
        .into_iter()
        .map(|(tool, commits)| {
            Claim::spanning(
                Sentence::AiTrailer { tool: tool.to_owned() },
                commits.iter().map(|commit| &commit.id),
            )
        })
        .collect()
}

/// One tool's sessions and calls.
struct Tool<'a> {
    host: Host,
    sessions: Vec<&'a Session>,
    calls: Vec<&'a Call>,
}

fn tools<'a>(dossier: &Dossier<'a>) -> Vec<Tool<'a>> {
    let mut by_host = BTreeMap::<_, Vec<_>>::new();
    for session in &dossier.snapshot.sessions {
        by_host.entry(session.host).or_default().push(session);
    }
    let calls = |host| dossier.snapshot.calls().filter(|call| call.host == host).collect();
    by_host
        .into_iter()
        .map(|(host, sessions)| Tool { host, sessions, calls: calls(host) })
        .collect()
}

impl Tool<'_> {
    fn introduction(&self, dossier: &Dossier) -> Claim {
        let (tool, sessions) = (self.host.name().to_owned(), self.sessions.len());
        let ends =
            self.sessions.iter().flat_map(|session| [session.started, session.ended]).flatten();
        self.claim(match dossier.period(ends) {
            Some(period) => Sentence::AiSessions { tool, sessions, period },
            None => Sentence::AiSessionsUndated { tool, sessions },
        })
    }

    fn account(&self, dossier: &Dossier) -> Item {
        if self.calls.is_empty() {
            return Item::note(Sentence::AiNoCalls { tool: self.host.name().to_owned() });
        }
        let gathered = |field: fn(&Session) -> &Vec<String>| -> BTreeSet<_> {
            self.sessions.iter().flat_map(|session| field(session)).collect()
        };
        let (versions, models) =
            (gathered(|session| &session.versions), gathered(|session| &session.models));
        let (refused, ran): (Vec<&Call>, Vec<&Call>) =
            self.calls.iter().partition(|call| call.status == CallStatus::Refused);
        let (failed, ran): (Vec<&Call>, Vec<&Call>) = (ran.into_iter())
            .partition(|call| call.action == Action::Edit && call.status == CallStatus::Error);
        let count =
            |actions: &[Action]| ran.iter().filter(|call| actions.contains(&call.action)).count();
        let activity = Sentence::AiActivity {
            reads: count(&[Action::Read, Action::Search]),
            edits: count(&[Action::Edit]),
            commands: count(&[Action::Command]),
        };
        let is_edit = |call: &&&Call| {
            call.action == Action::Edit
                && call.status == CallStatus::Completed
                && !call.paths.is_empty()
        };
        let edits: Vec<_> = ran.iter().filter(is_edit).collect();
        let edited = set_of(edits.iter().flat_map(|call| &call.paths));

        let claims = [
            Some(self.introduction(dossier)),
            (!versions.is_empty())
                .then(|| self.claim(Sentence::AiVersions { versions: first_of(versions, 4) })),
            (!models.is_empty())
                .then(|| self.claim(Sentence::AiModels { models: first_of(models, 6) })),
            Some(self.claim(activity)),
            (!edits.is_empty()).then(|| {
                Claim::spanning(
                    Sentence::AiEdited { files: first_of(edited, FILES_NAMED) },
                    edits.iter().map(|call| &call.id),
                )
            }),
            (!failed.is_empty()).then(|| {
                Claim::spanning(
                    Sentence::AiEditsFailed { count: failed.len() },
                    failed.iter().map(|call| &call.id),
                )
            }),
            (!refused.is_empty()).then(|| {
                Claim::spanning(
                    Sentence::AiRefused { count: refused.len() },
                    refused.iter().map(|call| &call.id),
                )
            }),
        ];
        Item::Paragraph(claims.into_iter().flatten().collect())
    }

    fn claim(&self, sentence: Sentence) -> Claim {
        Claim::spanning(sentence, self.calls.iter().map(|call| &call.id))
    }
}
