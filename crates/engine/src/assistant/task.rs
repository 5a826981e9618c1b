//! A task of the side pane's assistant: the engine lends it the evidence and the project's files.

use async_trait::async_trait;
use learntrace_agent::{Run, view};
use learntrace_base::Notice;
use learntrace_model::{Ask, Driver, News, Outcome, Prompt, ledger::Line};
use learntrace_protocol::{Assignment, Assist, Card, Next, Progress};

use super::{Begun, Feature, files::ProjectFiles};
use crate::{Engine, Voices};

struct Task {
    run: Run,
    assignment: Assignment,
}

impl Engine {
    pub(super) fn assign(&self, assignment: Assignment) -> Result<Begun, Notice> {
        let (run, ask) = Run::begin(&assignment, &self.evidence(assignment.language)?);
        Ok((Box::new(Task { run, assignment }), ask))
    }
}

impl Task {
    async fn files(&self, engine: &mut Engine) -> Option<ProjectFiles> {
        let Assignment { project, sessions, .. } = &self.assignment;
        engine.project_files(project.as_ref()?, sessions).await.ok()
    }
}

#[async_trait(?Send)]
impl Feature for Task {
    async fn take(&mut self, outcome: Outcome, engine: &mut Engine) -> Result<Ask, Notice> {
        let files = self.files(engine).await;
        let evidence = engine.evidence(self.assignment.language)?;
        Ok(self.run.take(outcome, &evidence, files.as_ref().map(|it| it as _)).await)
    }

    async fn intercept(
        &mut self,
        heard: &Assist,
        engine: &mut Engine,
    ) -> Result<Option<Ask>, Notice> {
        let (Assist::Decide(yes), Some(_)) = (heard, self.run.approval()) else { return Ok(None) };
        let files = self.files(engine).await;
        let evidence = engine.evidence(self.assignment.language)?;
        Ok(Some(self.run.decide(*yes, &evidence, files.as_ref().map(|it| it as _)).await))
    }

    fn note(&mut self, news: &News, _: &Voices) {
        if let Some((why, successor)) = news.take_over.clone() {
            self.run.note_take_over(why, successor);
        }
    }

    fn is_streamed(&self) -> bool {
        self.run.is_streamed()
    }

    fn sent(
        &mut self,
        line: &Line,
        prompt: &Prompt,
        engine: &Engine,
    ) -> Result<Option<String>, Notice> {
        Ok(Some(self.run.note_request(line, prompt, &engine.evidence(self.assignment.language)?)))
    }

    async fn report(
        &mut self,
        progress: &mut Progress,
        driver: &Driver,
        engine: &mut Engine,
    ) -> Result<(), Notice> {
        let (run, evidence) = (&mut self.run, engine.evidence(self.assignment.language)?);
        // What the student chose not to send is not kept either.
        let stored = driver.is_approved().then(|| run.round.to_json());
        progress.round = Some((view(&run.round, &evidence, engine.voices.both()), stored));
        (progress.changes, progress.export) = (std::mem::take(&mut run.changes), run.export.take());
        if let Some(approval) = run.approval() {
            let card = Card::Approval(engine.voices.view(&Notice::general(approval.clone())));
            progress.next = Next::Decide(card);
        }
        Ok(())
    }
}
