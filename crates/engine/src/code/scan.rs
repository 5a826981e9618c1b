//! From a project's files to its survey, reading only those that have changed.

use std::collections::BTreeMap;

use learntrace_code::Outliner;
use learntrace_evidence::{FileCause, Notice, Role};
use learntrace_index::{Digest, Index, is_legible, is_manifest};
use learntrace_protocol::{IgnoreEdit, Phase, Scan, Scanned};
use learntrace_study::{Atlas, Churn, Mark, Survey, hash};

use super::{
    files::{FILES_AT_A_TIME, texts},
    ignoring::Ignoring,
};
use crate::{Engine, EngineCause, project::Project, reporter::Reporter};

/// What differs from an earlier survey, and the marks of all that was read then or now.
#[derive(Default)]
struct News {
    code: Vec<String>,
    others: Vec<String>,
    digests: BTreeMap<String, Digest>,
    manifests: BTreeMap<String, String>,
    marks: BTreeMap<String, Mark>,
    notices: Vec<Notice>,
}

/// From nothing, and apart from any map.
pub(crate) async fn index(
    project: &Project,
    ignore: Option<&IgnoreEdit>,
    reporter: &Reporter,
) -> Result<(Index, Vec<Notice>), Notice> {
    let ignoring = Ignoring::of(project, ignore).await?;
    let mut news = News::read(project, &ignoring, &Survey::default(), &[], reporter).await;
    Ok((news.link(Vec::new())?, news.notices))
}

impl Engine {
    pub(crate) async fn scan(&mut self, scan: &Scan) -> Result<Scanned, Notice> {
        self.opened = None;
        let project = self.project(&scan.project).await?;
        let ignoring = Ignoring::of(&project, scan.ignore.as_ref()).await?;
        if self.atlas.take_if(|it| it.survey.name != project.name).is_some() {
            self.talk.clear();
        }
        let nothing = Survey::default();
        let before = self
            .atlas
            .as_ref()
            .map(|it| &it.survey)
            .filter(|it| it.encoding == project.options.encoding)
            .unwrap_or(&nothing);
        let mut news = News::read(&project, &ignoring, before, &scan.crashed, &self.reporter).await;
        let churn = match scan.git && project.discovery.git {
            true => Some(
                news.churn(
                    &project,
                    before,
                    before.rules.as_ref() == Some(&ignoring.id),
                    &self.reporter,
                )
                .await,
            ),
            false => None,
        };
        let about_files = project.discovery.notices.iter().filter(|it| {
            scan.git && it.cause.code != "project-no-git" || !it.cause.code.contains("git")
        });
        news.notices.extend(about_files.cloned());
        let is_same_code = self.atlas.is_some() && news.is_same_code(before);
        let is_changed = !is_same_code
            || (&before.marks, &before.churn, &before.ignore, &before.notices)
                != (&news.marks, &churn, &ignoring.own, &news.notices);
        self.check_present(&scan.project, false).await?;

        let parsed = news.digests.keys().filter(|it| news.marks.contains_key(*it)).count();
        let mut atlas = match self.atlas.take() {
            Some(atlas) if is_same_code => atlas,
            earlier => {
                self.study.tutor.forget_map();
                let Survey { index, glosses, .. } = earlier.map(|it| it.survey).unwrap_or_default();
                let digests = { index }.files;
                let index = news.link(digests)?;
                Atlas::of(Survey {
                    name: project.name.clone(),
                    index,
                    others: news.others,
                    manifests: news.manifests,
                    glosses,
                    ..Survey::default()
                })
            }
        };
        let survey = &mut atlas.survey;
        (survey.marks, survey.notices, survey.churn) = (news.marks, news.notices, churn);
        (survey.encoding, survey.ignore, survey.rules) =
            (project.options.encoding, ignoring.own, Some(ignoring.id));
        self.atlas = Some(atlas);
        self.scanned(parsed, is_changed)
    }
}

impl News {
    /// One bad file never stops the rest.
    async fn read(
        project: &Project,
        ignoring: &Ignoring,
        before: &Survey,
        crashed: &[String],
        reporter: &Reporter,
    ) -> Self {
        let mut listed: Vec<_> =
            project.discovery.files.iter().filter(|it| !ignoring.hides(it)).cloned().collect();
        listed.sort();
        let wanted: Vec<_> =
            listed.iter().filter(|it| is_code(it) || is_manifest(it)).cloned().collect();
        let (code, others) = listed.into_iter().partition(|it| is_code(it));
        let (mut news, mut outliner) =
            (Self { code, others, ..Self::default() }, Outliner::default());
        for (batch, paths) in wanted.chunks(FILES_AT_A_TIME).enumerate() {
            let mut stale = BTreeMap::new();
            for (path, stamp) in paths.iter().zip(project.source.stamps(paths).await) {
                match before.marks.get(path).filter(|it| stamp.is_some() && it.stamp == stamp) {
                    Some(mark) => {
                        news.marks.insert(path.clone(), mark.clone());
                        news.manifests.extend(
                            before.manifests.get(path).map(|it| (path.clone(), it.clone())),
                        );
                    }
                    None => _ = stale.insert(path.clone(), stamp),
                }
            }
            let read = texts(project, &Vec::from_iter(stale.keys().cloned())).await;
            for (at, ((path, stamp), text)) in stale.into_iter().zip(read).enumerate() {
                reporter.file(Phase::Code, &path, batch * FILES_AT_A_TIME + at, wanted.len());
                let text = text.and_then(|text| match () {
                    () if crashed.contains(&path) => {
                        Err(Notice::about(&path, FileCause::FileCrashedReader))
                    }
                    () if is_manifest(&path) && !is_legible(&path, &text) => {
                        Err(Notice::about(&path, EngineCause::IndexManifestUnread))
                    }
                    () => Ok(text),
                });
                let Ok(text) = text.map_err(|notice| news.notices.push(notice)) else {
                    let is_news =
                        before.marks.contains_key(&path) || before.index.file(&path).is_none();
                    news.digests.extend(
                        (is_news && is_code(&path)).then(|| (path.clone(), Digest::unread(&path))),
                    );
                    continue;
                };
                let hash = hash(&text);
                if is_manifest(&path) {
                    news.manifests.insert(path.clone(), text);
                } else if before.marks.get(&path).is_none_or(|it| it.hash != hash) {
                    news.digests.insert(path.clone(), Digest::of(&path, &text, &mut outliner));
                }
                news.marks.insert(path, Mark { hash, stamp });
            }
        }
        news
    }

    fn is_same_code(&self, before: &Survey) -> bool {
        self.digests.is_empty()
            && self.code.iter().eq(before.index.files.iter().map(|it| &it.path))
            && (&self.others, &self.manifests) == (&before.others, &before.manifests)
    }

    fn link(&mut self, mut digests: Vec<Digest>) -> Result<Index, Notice> {
        digests.retain(|it| {
            self.code.binary_search(&it.path).is_ok() && !self.digests.contains_key(&it.path)
        });
        digests.extend(std::mem::take(&mut self.digests).into_values());
        let index = Index::of(digests, &Vec::from_iter(self.manifests.clone()));
        index.is_sound().then_some(index).ok_or_else(|| Notice::general(EngineCause::IndexUnsound))
    }

    /// The history is read again only once HEAD has moved, or other files are let in.
    async fn churn(
        &mut self,
        project: &Project,
        before: &Survey,
        has_same_rules: bool,
        reporter: &Reporter,
    ) -> Churn {
        let head = project.head().await;
        if let Some(mut known) =
            before.churn.clone().filter(|it| has_same_rules && head.is_some() && it.head == head)
        {
            known.files.retain(|path, _| {
                [&self.code, &self.others].iter().any(|it| it.binary_search(path).is_ok())
            });
            self.notices.extend(known.notices.clone());
            return known;
        }
        let history = project.history(false, reporter).await;
        self.notices.extend(history.notices.clone());
        Churn::of(
            &history,
            self.code.iter().chain(&self.others).map(String::as_str),
            project.options.zone,
        )
    }
}

/// Settings such as `setup.py` and `vite.config.ts` count, since they import like any other code.
fn is_code(path: &str) -> bool {
    match Role::of(path) {
        Role::Source | Role::Test => true,
        Role::Configuration => {
            [".py", ".js", ".ts", ".mjs", ".cjs", ".mts"].iter().any(|it| path.ends_with(it))
        }
        _ => false,
    }
}
