//! Rehearsals: the engine reads the code for them, and hands their steps to the journal.

mod ground;
mod sheet;
mod sitting;

use std::collections::BTreeSet;

use learntrace_base::{Notice, StepId, Time};
use learntrace_defence::{DefenceCause, Folder, Ground, Rehearsal, Wish, claim, show};
use learntrace_protocol::{
    Acted, AnyDefend, Download, Format, Json, MOST_QUESTIONS, Matched, Move, ProjectRef,
    RehearsalView, Way,
};
use learntrace_render::Masker;
use learntrace_words::Language;

pub(crate) use self::{ground::Kept, sheet::Examinee};
use crate::{Engine, code::texts, export::handout_file};

impl Engine {
    pub(crate) async fn defend(
        &mut self,
        defend: AnyDefend,
        language: Language,
    ) -> Result<Json, Notice> {
        Ok(match defend {
            AnyDefend::Overview(reply) => reply
                .with(show::overview(self.desk()?.dossier().statements, self.voices.of(language))),
            AnyDefend::Match(code, claim, reply) => {
                let ground = self.ground(&code, true).await?;
                let voices = Language::ALL.map(|it| self.voices.of(it));
                let parts = claim::matched(&claim, &ground, &self.desk()?.dossier(), &voices)
                    .map_err(Notice::general)?;
                reply.with(Matched {
                    parts,
                    limits: show::claim_limits(self.voices.of(language)),
                    notices: self.voices.views(&ground.notices),
                })
            }
            AnyDefend::Find(code, query, reply) => {
                reply.with(claim::find(&query, &*self.ground(&code, false).await?))
            }
            AnyDefend::Begin(code, way, with_model, time, reply) => {
                let rehearsal = self.plan(&code, way, with_model, time).await?;
                reply.with(self.make(rehearsal, Some(&code), Move::Look, language).await?)
            }
            AnyDefend::Move(rehearsal, project, steps, act, reply) => {
                let rehearsal = self.rehearsal(&rehearsal)?;
                let act = if steps == rehearsal.step_count() { act } else { Move::Look };
                reply.with(self.make(rehearsal, project.as_ref(), act, language).await?)
            }
            AnyDefend::Show(rehearsal, project, reply) => {
                let rehearsal = self.rehearsal(&rehearsal)?;
                let folder = self.folder_if_open(project.as_ref(), &rehearsal).await;
                reply.with(self.view(&rehearsal, folder.as_ref(), language)?)
            }
            AnyDefend::Delete(id, reply) => {
                reply.with(self.rehearsal(&id)?.deletion(&self.rehearsals()?))
            }
            AnyDefend::Export(rehearsal, format, reply) => {
                reply.with(self.report_file(&self.rehearsal(&rehearsal)?, format, language)?)
            }
        })
    }

    async fn plan(
        &mut self,
        code: &ProjectRef,
        way: Way,
        with_model: bool,
        time: Time,
    ) -> Result<Rehearsal, Notice> {
        let ground = self.ground(code, true).await?;
        self.ground = None;
        let (desk, mut notices) = (self.desk()?, ground.notices.clone());
        let agenda = match &way {
            Way::Claim { parts, .. } => {
                claim::questions(parts, &ground, &desk.dossier()).map_err(Notice::general)?.into()
            }
            Way::Project { files, count } => {
                let (mut asked, mut missed) = (BTreeSet::new(), BTreeSet::new());
                for rehearsal in self.rehearsals()?.iter() {
                    asked.extend(rehearsal.asked().cloned());
                    rehearsal.asked().for_each(|it| _ = missed.remove(it));
                    missed.extend(rehearsal.missed().cloned());
                }
                let wish = Wish {
                    files: files.clone(),
                    count: (*count).clamp(1, MOST_QUESTIONS),
                    asked,
                    missed,
                    cited: Vec::new(),
                };
                let agenda = ground.agenda(&wish, &desk.dossier());
                if agenda.questions.is_empty() {
                    return Err(nothing_to_ask(&ground, &wish));
                }
                notices.extend(shortfall(agenda.questions.len(), &wish));
                agenda
            }
        };
        Rehearsal::begin(way, agenda, with_model, (desk.snapshot_id().clone(), time), notices)
            .map_err(Notice::general)
    }

    async fn make(
        &mut self,
        mut rehearsal: Rehearsal,
        project: Option<&ProjectRef>,
        act: Move,
        language: Language,
    ) -> Result<Acted, Notice> {
        let folder = self.folder_if_open(project, &rehearsal).await;
        rehearsal.make(act, folder.as_ref(), &self.voices.both()).map_err(Notice::general)?;
        Ok(Acted {
            changes: rehearsal.take_changes(),
            view: self.view(&rehearsal, folder.as_ref(), language)?,
        })
    }

    async fn folder_if_open(
        &mut self,
        project: Option<&ProjectRef>,
        rehearsal: &Rehearsal,
    ) -> Option<Folder> {
        self.folder(project?, rehearsal).await.ok()
    }

    /// Fails where the whole folder has gone, which says nothing of whether its code has changed.
    async fn folder(
        &mut self,
        project: &ProjectRef,
        rehearsal: &Rehearsal,
    ) -> Result<Folder, Notice> {
        let paths = rehearsal.files();
        let read = texts(&*self.project(project).await?, &paths).await;
        if read.iter().any(Result::is_err) {
            self.check_present(project, false).await?;
        }
        let mask = Masker::of(&self.desk()?.dossier());
        Ok(paths
            .into_iter()
            .zip(read)
            .filter_map(|(path, text)| {
                Some((path, mask.redactor().spread(&text.ok()?).into_owned()))
            })
            .collect())
    }

    fn view(
        &self,
        rehearsal: &Rehearsal,
        folder: Option<&Folder>,
        language: Language,
    ) -> Result<RehearsalView, Notice> {
        let statements = self.desk()?.dossier().statements;
        Ok(show::view(rehearsal, folder, statements, self.voices.of(language), |it| {
            self.voices.view(it)
        }))
    }

    fn report_file(
        &self,
        rehearsal: &Rehearsal,
        format: Format,
        language: Language,
    ) -> Result<Download, Notice> {
        let (view, dossier, words) = (
            self.view(rehearsal, None, language)?,
            self.desk()?.dossier(),
            self.voices.of(language),
        );
        let day = dossier.day(view.row.time);
        let report = show::report(rehearsal, &view, (&dossier.snapshot.project, &day), words);
        let report = Masker::of(&dossier).handout(report);
        Ok(handout_file(
            &report,
            &[&dossier.snapshot.project, &words.label("defence-report-file"), &day],
            format,
        ))
    }

    fn rehearsals(&self) -> Result<Vec<Rehearsal>, Notice> {
        Ok(Rehearsal::all(self.desk()?.dossier().statements))
    }

    fn rehearsal(&self, id: &StepId) -> Result<Rehearsal, Notice> {
        let found = self.rehearsals()?.into_iter().find(|it| it.id() == id);
        found.ok_or_else(|| Notice::general(DefenceCause::DefenceUnknown))
    }
}

/// A wanted file that could not be read is the likelier cause.
fn nothing_to_ask(ground: &Ground, wish: &Wish) -> Notice {
    let is_wanted = |file: &String| wish.holds(file);
    let unread = ground.notices.iter().find(|it| it.file.as_ref().is_some_and(is_wanted));
    unread.cloned().unwrap_or_else(|| Notice::general(DefenceCause::DefenceNothingToAsk))
}

fn shortfall(count: usize, wish: &Wish) -> Option<Notice> {
    (count < wish.count).then(|| Notice::general(DefenceCause::DefenceFewerQuestions { count }))
}
