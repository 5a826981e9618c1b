//! Reading a project's code, and its past, for questions.

use std::{collections::HashSet, rc::Rc};

use learntrace_defence::{DefenceCause, Ground};
use learntrace_evidence::{Notice, Role, limits::DEFENDED_BYTES};
use learntrace_protocol::{Code, IgnoreEdit, Phase};
use learntrace_record::Dossier;

use crate::{
    Engine,
    code::{FILES_AT_A_TIME, index, texts},
    project::Project,
    reporter::Reporter,
};

/// The code that a claim was matched to, for as long as the student is correcting the match.
pub(crate) type Kept = (Code, Rc<Ground>);

impl Engine {
    pub(super) async fn ground(
        &mut self,
        code: &Code,
        is_afresh: bool,
    ) -> Result<Rc<Ground>, Notice> {
        if let Some((_, ground)) =
            self.ground.as_ref().filter(|(kept, _)| kept == code && !is_afresh)
        {
            return Ok(ground.clone());
        }
        (self.opened, self.ground) = (None, None);
        let project = self.project(&code.project).await?;
        let ground = Rc::new(
            read(&project, code.ignore.as_ref(), &self.desk()?.dossier(), &self.reporter).await?,
        );
        self.check_present(&code.project, false).await?;
        self.ground = Some((code.clone(), ground.clone()));
        Ok(ground)
    }
}

/// Where there is too much, the student's own source comes first. History is read only if the analysis read it.
pub(super) async fn read(
    project: &Project,
    ignore: Option<&IgnoreEdit>,
    dossier: &Dossier<'_>,
    reporter: &Reporter,
) -> Result<Ground, Notice> {
    let (index, notices) = index(project, ignore, reporter).await?;
    let mut ground = Ground::new(&index);
    ground.notices = notices;
    let own: HashSet<_> = dossier.work.iter().flat_map(|it| &it.files).map(|it| &it.path).collect();
    let outlined = index.files.into_iter().filter(|it| it.language.is_some());
    let mut paths: Vec<_> = outlined.map(|it| it.path).filter(|it| Ground::wants(it)).collect();
    paths.sort_by_key(|it| (Role::of(it) != Role::Source, !own.contains(it)));

    let (mut bytes, mut done) = (0, 0);
    for batch in paths.chunks(FILES_AT_A_TIME) {
        for (path, text) in batch.iter().zip(texts(project, batch).await) {
            if bytes >= DEFENDED_BYTES {
                break;
            }
            reporter.file(Phase::Code, path, done, paths.len());
            match text {
                Ok(text) => {
                    bytes += text.len();
                    ground.read(path, &text);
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
    match dossier.snapshot.scope.git {
        true => {
            let history = project.history(false, reporter).await;
            ground.trace(dossier, project.repository().await.ok().zip(Some(&*history))).await
        }
        false => ground.trace(dossier, None).await,
    }
    Ok(ground)
}
