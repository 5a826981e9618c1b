//! Reading a project's code, and its past, for questions.

use std::{collections::HashSet, rc::Rc};

use learntrace_base::{Notice, Order, Role, limits::DEFENDED_BYTES};
use learntrace_codebase::is_code;
use learntrace_defence::{Committed, DefenceCause, Ground};
use learntrace_protocol::{Phase, ProjectRef};
use learntrace_reading::Version;
use learntrace_record::Dossier;
use learntrace_render::Masker;

use crate::{
    Engine,
    code::{FILES_AT_A_TIME, Indexed, index, texts},
    project::Project,
    reporter::Reporter,
    whose::{Ignoring, Judge},
};

/// The code that a claim was matched to, for as long as the student is correcting the match.
pub(crate) type Kept = (ProjectRef, Rc<Ground>);

impl Engine {
    pub(super) async fn ground(
        &mut self,
        code: &ProjectRef,
        is_afresh: bool,
    ) -> Result<Rc<Ground>, Notice> {
        if let Some((_, ground)) =
            self.ground.as_ref().filter(|(kept, _)| kept == code && !is_afresh)
        {
            return Ok(ground.clone());
        }
        (self.opened, self.ground) = (None, None);
        let project = self.project(code).await?;
        let ground = Rc::new(read(&project, &self.desk()?.dossier(), &self.reporter).await?);
        self.check_present(code, false).await?;
        self.ground = Some((code.clone(), ground.clone()));
        Ok(ground)
    }
}

/// Where there is too much, the student's own source comes first. History is read only if the analysis read it.
pub(super) async fn read(
    project: &Project,
    dossier: &Dossier<'_>,
    reporter: &Reporter,
) -> Result<Ground, Notice> {
    let (scope, ignoring) = (&dossier.snapshot.scope, &Ignoring::of(project).await?);
    let judge = Judge { project, ignoring, corrections: &scope.corrections };
    let known = judge.known(scope.git.then_some(false), reporter).await;
    let Indexed { atlas, verdicts, notices, texts: mut held } =
        index(judge, &known.past, reporter).await?;
    let own: HashSet<_> = dossier.work.iter().flat_map(|it| &it.files).map(|it| &it.path).collect();
    let outlined = atlas.survey.index.files.iter().filter(|it| it.language.is_some());
    let mut paths: Vec<_> = outlined.map(|it| it.path.clone()).filter(|it| is_code(it)).collect();
    paths.order_by_key(|it| {
        (Role::of(it) != Role::Source, verdicts.standing(it), !own.contains(it))
    });
    let mut ground = Ground::of(atlas);
    ground.notices = notices;

    let (mut bytes, mut done, mask) = (0, 0, Masker::of(dossier));
    let outliner = &mut project.outliner();
    for batch in paths.chunks(FILES_AT_A_TIME) {
        let lacking = Vec::from_iter(batch.iter().filter(|it| !held.contains_key(*it)).cloned());
        let mut read = texts(project, &lacking).await.into_iter();
        for path in batch {
            let Some(text) = held.remove(path).map(Ok).or_else(|| read.next()) else { continue };
            if bytes >= DEFENDED_BYTES {
                break;
            }
            reporter.file(Phase::Code, path, done, paths.len());
            match text {
                Ok(text) => {
                    bytes += text.len();
                    let masked = mask.redactor().spread(&text);
                    ground.read(&Version::new(outliner, path, &masked), &verdicts);
                }
                Err(notice) => ground.notices.push(notice),
            }
            done += 1;
        }
        if bytes >= DEFENDED_BYTES && done < paths.len() {
            let cut = DefenceCause::DefenceCodeCut {
                count: paths.len() - done,
                limit_mib: DEFENDED_BYTES >> 20,
            };
            ground.notices.push(Notice::general(cut));
            break;
        }
    }
    let lineage = judge.lineage(&known, &reporter.begin(Phase::History, None)).await;
    let committed = Committed { past: &known.past, lineage };
    ground.trace(dossier, &verdicts, scope.git.then_some(committed));
    Ok(ground)
}
