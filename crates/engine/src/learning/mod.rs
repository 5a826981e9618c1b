//! Lessons and exercises: the engine reads the folder for them, keeps their journal, and brings them
//! the weak points of rehearsals and the topics of a course brief.

mod folder;
mod tuition;

use std::{collections::BTreeMap, rc::Rc};

use learntrace_defence::Rehearsal;
use learntrace_evidence::{Notice, Phrase, limits};
use learntrace_journal::Journal;
use learntrace_protocol::{Learn, Learned, Learning, Place, Practised, ProjectRef, Scan};
use learntrace_tutor::{Ground, Moment, Tutor, TutorCause, Weakness};
use learntrace_words::Language;
use serde_json::{Value, json};

use self::folder::{KeptPast, MappedFolder};
pub(crate) use self::tuition::Tutoring;
use crate::{
    Engine, EngineCause,
    code::no_map,
    desk::{read_journal, stored_entry},
    read,
};

#[derive(Default)]
pub(crate) struct Study {
    pub tutor: Tutor,
    journal: Journal,
    past: KeptPast,
}

impl Engine {
    pub(crate) async fn learn(
        &mut self,
        Learning { learn, project, time, zone, language }: Learning,
    ) -> Result<Learned<Value>, Notice> {
        if let Learn::Load(practised) = &learn {
            let damage = self.study.load(practised)?.map(|it| self.voices.view(&it));
            return Ok(Learned { entries: Vec::new(), reply: json!(damage) });
        }
        let folder = self.mapped_folder(project.as_ref()).await?;
        let ground =
            Ground::new(self.atlas.as_ref().ok_or_else(no_map)?, folder.as_ref().map(|it| it as _));
        let reply = self
            .study
            .tutor
            .handle(learn, &ground, Moment { time, zone }, self.voices.both(), language)
            .await;
        let reply = reply.inspect_err(|notice| self.note_stale(notice))?;
        let Study { tutor, journal, .. } = &mut self.study;
        let written: Vec<_> =
            tutor.take_changes().into_iter().flat_map(|it| journal.apply(it, time)).collect();
        Ok(Learned { entries: written.iter().map(stored_entry).collect(), reply })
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
        self.scan(&Scan { project: project.clone(), git: true, ignore: None, crashed: Vec::new() })
            .await?;
        let folder = self.mapped_folder(Some(project)).await?;
        let ground = Ground::new(self.atlas()?, folder.as_ref().map(|it| it as _));
        let mut listing =
            learntrace_tutor::listing(&ground, &ran, self.voices.of(language)).await?;
        listing["notices"] = json!(self.atlas()?.survey.notices);
        Ok(listing)
    }

    async fn mapped_folder(
        &mut self,
        project: Option<&ProjectRef>,
    ) -> Result<Option<MappedFolder>, Notice> {
        let Some(project) = project else { return Ok(None) };
        let head = self.atlas()?.survey.churn.as_ref().and_then(|it| it.head.clone());
        Ok(Some(MappedFolder {
            project: self.project(project).await?,
            head,
            past: self.study.past.clone(),
        }))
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

impl Study {
    /// Returns what is damaged, if the rest could be loaded.
    fn load(&mut self, practised: &Practised) -> Result<Option<Notice>, Notice> {
        let (journal, damaged) = read_journal(&practised.journal)?;
        let projects =
            practised.projects.iter().filter_map(|it| Some(read_journal(it).ok()?.0.statements()));
        let (mut weaknesses, mut brief) = (Vec::new(), practised.brief.clone());
        for statements in projects {
            weaknesses.extend(
                learntrace_defence::Weakness::all(&Rehearsal::all(&statements))
                    .into_iter()
                    .map(carried),
            );
            brief = brief.or(statements.brief);
        }
        self.tutor.load(
            &journal.statements().practice,
            weaknesses,
            brief.map(|it| it.topics).unwrap_or_default(),
        );
        self.journal = journal;
        Ok((!damaged.is_empty())
            .then(|| Notice::general(EngineCause::JournalDamaged { count: damaged.len() })))
    }
}

fn carried(weakness: learntrace_defence::Weakness) -> Weakness {
    let learntrace_defence::Weakness { id, about, question, expected, code, .. } = weakness.clone();
    let path = weakness.path().map(str::to_owned);
    Weakness {
        id,
        about,
        question,
        expected,
        code,
        path,
        is_in: Rc::new(move |text| weakness.is_in(text)),
    }
}
