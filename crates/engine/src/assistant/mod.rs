//! Work with a model: the task or the connection test that is under way.

mod connection;
mod files;
mod guide;

use learntrace_agent::{
    Evidence, Files, Input, Page, Read, Round, Run, Unread, Wanted, drafting::Draft, proposal, view,
};
use learntrace_evidence::{Id, Notice, Phrase, Source, limits};
use learntrace_model::Event;
use learntrace_protocol::{
    Analysed, Assignment, Assist, Card, Next, Progress, ProjectRef, Proposal, RoundView,
};
use learntrace_record::{NodeType, Snapshot};
use learntrace_words::Language;

use self::{connection::Test, files::ProjectFiles};
use crate::{Desk, Engine, EngineCause};

pub(crate) enum Work {
    Task(Box<Run>, Box<Assignment>),
    Test(Box<Test>),
    Guide(Box<learntrace_agent::guide::Errand>, ProjectRef),
    Rehearsal(Box<crate::defence::Examining>),
    Tuition(Box<crate::learning::Tutoring>),
}

impl Engine {
    pub async fn assist(&mut self, assist: Assist) -> Result<Progress, Notice> {
        let (mut run, assignment, input) = match (self.work.take(), assist) {
            (_, Assist::Test { settings, slot }) => {
                let test = Test::new(&settings, slot)
                    .ok_or_else(|| Notice::general(EngineCause::TaskLost))?;
                self.work = Some(Work::Test(Box::new(test)));
                return Ok(only(Next::Wait { millis: 0 }));
            }
            (Some(Work::Test(mut test)), Assist::Hear(event)) => {
                let progress = test.hear(event, &self.voices);
                self.work = Some(Work::Test(test));
                return Ok(progress);
            }
            (_, Assist::Consult(consultation)) => return self.consult(*consultation).await,
            (Some(Work::Guide(errand, project)), Assist::Hear(event)) => {
                return self.guide(errand, project, Input::Hear(event)).await;
            }
            (Some(Work::Guide(errand, project)), Assist::Decide(answer)) => {
                return self.guide(errand, project, Input::Decide(answer)).await;
            }
            (_, Assist::Rehearse(examination)) => return self.rehearse(*examination).await,
            (Some(Work::Rehearsal(mut work)), Assist::Hear(event)) => {
                let wanted = work.sitting.hear(event);
                return self.examine(work, wanted).await;
            }
            (Some(Work::Rehearsal(mut work)), Assist::Decide(sends)) => {
                let wanted = work.sitting.decide(sends);
                return self.examine(work, wanted).await;
            }
            (_, Assist::Tutor(tuition)) => return self.tutor(*tuition).await,
            (Some(Work::Tuition(work)), Assist::Hear(event)) => {
                return self.hear_tutoring(work, event);
            }
            (Some(Work::Tuition(work)), Assist::Decide(sends)) => {
                return self.go_on_tutoring(
                    work,
                    if sends { Next::Wait { millis: 0 } } else { Next::Done },
                );
            }
            (_, Assist::Begin(assignment)) => {
                let (run, wanted) = Run::begin(&assignment, &self.evidence(assignment.language)?);
                return self.report(Box::new(run), assignment, wanted);
            }
            (Some(Work::Task(run, it)), Assist::Hear(event)) => (run, it, Input::Hear(event)),
            (Some(Work::Task(run, it)), Assist::Decide(answer)) => (run, it, Input::Decide(answer)),
            _ => return Err(Notice::general(EngineCause::TaskLost)),
        };
        if let Input::Hear(Event::Chunk(bytes)) = &input
            && run.listen(bytes.clone())
        {
            let progress = Progress { text: run.text_so_far().to_owned(), ..only(Next::Listen) };
            self.work = Some(Work::Task(run, assignment));
            return Ok(progress);
        }
        let files = match &assignment.project {
            Some(project) => self.project_files(project, &assignment.sessions).await.ok(),
            None => None,
        };
        let files = files.as_ref().map(|files| files as &dyn Files);
        let wanted = run.step(input, &self.evidence(assignment.language)?, files).await;
        self.report(run, assignment, wanted)
    }

    /// One of the assistant's read-only tools, behind the same guard, for the command line.
    pub async fn read_evidence(
        &mut self,
        project: &ProjectRef,
        evidence: &Evidence<'_>,
        (read, page): (Read, usize),
        is_approved: bool,
    ) -> Result<Result<Page, Unread>, Notice> {
        let files = self.project_files(project, &[]).await?;
        Ok(read.page(page, is_approved, evidence, Some(&files)).await)
    }

    pub(crate) fn rounds(&self, stored: &[String]) -> Result<Vec<RoundView>, Notice> {
        let evidence = self.evidence(Language::En)?;
        Ok(Round::read_all(stored)
            .iter()
            .map(|round| view(round, &evidence, self.voices.both()))
            .collect())
    }

    /// The loaded snapshot stays as it is.
    pub(crate) fn adopt(&self, proposal: &Proposal) -> Result<(Id, String), Notice> {
        let Evidence { dossier, words, .. } = self.evidence(Language::En)?;
        let candidate = proposal::candidate(proposal, &dossier, words)
            .map_err(|cause| Notice { file: None, cause })?;
        let snapshot = dossier.snapshot.with_candidates([candidate]);
        Ok((snapshot.id(), snapshot.save().map_err(Notice::general)?))
    }

    pub(crate) fn inherit(&self, analysed: Analysed) -> Result<Analysed, Notice> {
        let known = self.desk()?.dossier().snapshot.candidates.iter();
        let proposed: Vec<_> =
            known.filter(|it| it.node_type == NodeType::Proposed).cloned().collect();
        if proposed.is_empty() {
            return Ok(analysed);
        }
        let snapshot =
            Snapshot::load(&analysed.snapshot).map_err(Notice::general)?.with_candidates(proposed);
        Ok(Analysed {
            snapshot_id: snapshot.id(),
            snapshot: snapshot.save().map_err(Notice::general)?,
            ..analysed
        })
    }

    fn report(
        &mut self,
        mut run: Box<Run>,
        assignment: Box<Assignment>,
        wanted: Wanted,
    ) -> Result<Progress, Notice> {
        let output = run.take_output();
        let shown = view(&run.round, &self.evidence(assignment.language)?, self.voices.both());
        let next = self.next(wanted);
        let round = Some((shown, run.stored()));
        // A finished task is dropped, and with it any session's text.
        self.work = (next != Next::Done).then_some(Work::Task(run, assignment));
        Ok(Progress {
            lines: output.lines,
            sent: output.sent,
            round,
            changes: output.changes,
            export: output.export,
            ..only(next)
        })
    }

    fn next(&self, wanted: Wanted) -> Next {
        match wanted {
            Wanted::Preview(card) => Next::Decide(card),
            Wanted::Approval(approval) => Next::Decide(Card::Approval(
                self.voices.view(&Notice { file: None, cause: Phrase::of(approval) }),
            )),
            Wanted::Wait { millis } => Next::Wait { millis },
            Wanted::Send(dispatch) => Next::Send(dispatch),
            Wanted::Listen => Next::Listen,
            Wanted::Done => Next::Done,
        }
    }

    fn evidence(&self, language: Language) -> Result<Evidence<'_>, Notice> {
        Ok(self.desk()?.evidence(self.voices.of(language)))
    }

    async fn project_files(
        &mut self,
        project: &ProjectRef,
        sessions: &[learntrace_protocol::SessionRef],
    ) -> Result<ProjectFiles, Notice> {
        let mut held = Vec::new();
        for session in sessions {
            held.push(self.session(project, session.clone()).await?);
        }
        Ok(ProjectFiles { project: self.project(project).await?, sessions: held })
    }
}

impl Desk {
    /// The facts as a model may see them.
    pub fn evidence<'a>(&'a self, words: &'a learntrace_words::Words) -> Evidence<'a> {
        Evidence::new(self.dossier(), words)
    }
}

/// A draft that a coding agent saved as a file.
pub async fn read_draft(source: &dyn Source, path: &str) -> Result<Draft, Notice> {
    let invalid = |problem| EngineCause::DraftInvalid { problem };
    let value = crate::read::json(source, path, limits::SETTINGS_BYTES, invalid).await?;
    serde_json::from_value(value).map_err(|error| Notice::about(path, invalid(error.to_string())))
}

pub(crate) fn only(next: Next) -> Progress {
    Progress {
        lines: Vec::new(),
        sent: None,
        round: None,
        text: String::new(),
        changes: Vec::new(),
        export: None,
        next,
    }
}
