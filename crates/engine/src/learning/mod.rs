//! Lessons and exercises: the engine reads the folder for them, puts their steps in the project's
//! journal, and brings them the student's topics, the weak points of rehearsals and the topics of a
//! course brief.

mod folder;
mod tuition;

use std::collections::BTreeMap;

use learntrace_base::{Detail, Notice, Phrase, limits};
use learntrace_defence::Rehearsal;
use learntrace_journal::Statements;
use learntrace_protocol::{AnyLearn, Json, Learning, Place, ProjectRef, Scan};
use learntrace_record::{Dossier, SteeredTopic};
use learntrace_tutor::{Moment, Start, Textbook, Tutor, TutorCause};
use learntrace_words::{Language, Words, plain};
use serde_json::{Value, json};

use self::folder::MappedFolder;
use crate::{Engine, EngineCause, code::no_map, no_desk, read};

impl Engine {
    pub(crate) async fn learn(
        &mut self,
        learn: AnyLearn,
        Learning { project, time, zone, language }: Learning,
    ) -> Result<Json, Notice> {
        let folder = self.mapped_folder(project.as_ref()).await?;
        let work = match (&self.desk, &learn) {
            (None, _) | (_, AnyLearn::Progress(_) | AnyLearn::Queue(_)) => Vec::new(),
            (Some(desk), _) => starts(&desk.dossier(), self.voices.of(language)),
        };
        let atlas = self.atlas.as_ref().ok_or_else(no_map)?;
        let textbook = Textbook::new(atlas, folder.as_ref().map(|it| it as _)).starting_from(&work);
        let reply = self
            .tutor
            .handle(learn, &textbook, Moment { time, zone }, self.voices.both(), language)
            .await;
        let reply = reply.inspect_err(|notice| self.note_stale(notice))?;
        let (desk, changes) = (self.desk.as_mut().ok_or_else(no_desk)?, self.tutor.take_changes());
        let entries = if changes.is_empty() { Vec::new() } else { desk.record(changes, time) };
        Ok(reply.learned(&entries))
    }

    /// Every exercise with its answer, and the functions that would have to be run for more.
    pub async fn exercises(
        &mut self,
        project: &ProjectRef,
        runs: Option<&Place>,
        language: Language,
    ) -> Result<Value, Notice> {
        let mut ran = BTreeMap::new();
        if let Some(Place { attachment, path }) = runs {
            let invalid = |problem| EngineCause::RunsInvalid { problem };
            let value = read::json(
                &*self.attachments.get(*attachment)?,
                path,
                limits::DOCUMENT_BYTES,
                invalid,
            )
            .await?;
            ran = serde_json::from_value(value)
                .map_err(|it| Notice::about(path, invalid(it.to_string())))?;
        }
        self.scan(&Scan {
            project: project.clone(),
            git: true,
            corrections: Default::default(),
            crashed: Vec::new(),
        })
        .await?;
        let folder = self.mapped_folder(Some(project)).await?;
        let textbook = Textbook::new(self.atlas()?, folder.as_ref().map(|it| it as _));
        let mut listing =
            learntrace_tutor::listing(&textbook, &ran, self.voices.of(language)).await?;
        listing["notices"] = json!(self.atlas()?.survey.notices);
        Ok(listing)
    }

    async fn mapped_folder(
        &mut self,
        project: Option<&ProjectRef>,
    ) -> Result<Option<MappedFolder>, Notice> {
        let Some(project) = project else { return Ok(None) };
        let git = self.atlas()?.survey.churn.as_ref().is_some_and(|it| it.head.is_some());
        let project = self.mapped_project(project).await?;
        Ok(Some(MappedFolder { outliner: project.outliner().into(), project, git }))
    }

    /// Whatever its date says, the next scan then reads the file.
    fn note_stale(&mut self, notice: &Notice) {
        let path =
            notice.file.as_ref().filter(|_| notice.cause == Phrase::of(TutorCause::TutorMapBehind));
        if let Some(mark) = path.and_then(|it| self.atlas.as_mut()?.survey.marks.get_mut(it)) {
            mark.stamp = None;
        }
    }
}

/// The topics that stand, in the record's order and by its names.
fn starts(dossier: &Dossier, words: &Words) -> Vec<Start> {
    let listed = learntrace_render::listed_topics(dossier, words);
    let start = |topic: &SteeredTopic| {
        let detail = |name: &str| match topic.lead.subject.details.get(name) {
            Some(Detail::Text(text)) => Some(text.clone()),
            _ => None,
        };
        Some(Start {
            name: plain(&listed.iter().find(|it| it.topic == topic.id)?.name),
            subject: detail("function").unwrap_or_default(),
            paths: detail("file").into_iter().chain(topic.paths.iter().cloned()).collect(),
        })
    };
    dossier.topics().filter_map(start).collect()
}

/// After a rehearsal or a brief may have added to the journal.
pub(crate) fn follow(tutor: &mut Tutor, statements: &Statements) {
    let weaknesses = learntrace_defence::weaknesses(&Rehearsal::all(statements));
    let topics = statements.brief.iter().flat_map(|brief| brief.topics.clone());
    tutor.follow(weaknesses, topics.collect());
}
