//! From a project's files to its survey, reading only those that have changed.

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{FileCause, Notice, Order, Role, set_of};
use learntrace_codebase::{Past, Signs, Standing, Trails, Verdicts};
use learntrace_index::{Digest, Index, is_legible, is_manifest};
use learntrace_map::{Atlas, Churn, Mark, Survey, hash};
use learntrace_protocol::{Phase, Scan, Scanned};
use learntrace_reading::extension;
use learntrace_redact::Redactor;
use learntrace_syntax::Language;
use learntrace_system::{Findings, System, is_read, lists_dependencies};

use super::files::{FILES_AT_A_TIME, texts};
use crate::{
    Engine, EngineCause,
    reporter::Reporter,
    whose::{Ignoring, Judge},
};

/// Texts are held from their first reading until they have been used. Beyond this they are read again.
const HELD_BYTES: usize = 16 << 20;
const MANIFEST_VERSIONS: usize = 500;
const MANIFEST_BYTES: u64 = 64 << 10;

/// What differs from an earlier survey, and the marks of all that was read then or now.
#[derive(Default)]
struct News {
    code: Vec<String>,
    others: Vec<String>,
    verdicts: Verdicts,
    digests: BTreeMap<String, Digest>,
    manifests: BTreeMap<String, String>,
    findings: BTreeMap<String, Findings>,
    marks: BTreeMap<String, Mark>,
    notices: Vec<Notice>,
    /// Of the files that were parsed, as far as they could be held.
    texts: BTreeMap<String, String>,
}

/// A project's code, read from nothing.
pub(crate) struct Indexed {
    pub atlas: Atlas,
    pub verdicts: Verdicts,
    pub notices: Vec<Notice>,
    /// By path. Of a large project, only some.
    pub texts: BTreeMap<String, String>,
}

/// Apart from any map.
pub(crate) async fn index(
    judge: Judge<'_>,
    past: &Past,
    reporter: &Reporter,
) -> Result<Indexed, Notice> {
    let mut news = News::read(judge, past, &Survey::default(), &[], reporter).await;
    let (index, system) = news.link(Vec::new())?;
    let atlas = Atlas::of(Survey { index, system, ..Survey::default() });
    Ok(Indexed { atlas, verdicts: news.verdicts, notices: news.notices, texts: news.texts })
}

/// From nothing, and apart from any map.
pub(crate) async fn system(
    judge: Judge<'_>,
    past: &Past,
    reporter: &Reporter,
) -> Result<(System, Vec<Notice>), Notice> {
    let mut news = News::read(judge, past, &Survey::default(), &[], reporter).await;
    let (_, system) = news.link(Vec::new())?;
    news.notices.extend(system.cut.iter().map(|it| Notice::about(it, EngineCause::SystemCut)));
    Ok((system, news.notices))
}

impl Engine {
    pub(crate) async fn scan(&mut self, scan: &Scan) -> Result<Scanned, Notice> {
        self.opened = None;
        let project = self.project(&scan.project).await?;
        let ignoring = Ignoring::of(&project).await?;
        let nothing = Survey::default();
        let before = self
            .atlas
            .as_ref()
            .map(|it| &it.survey)
            .filter(|it| it.encoding == project.options.encoding && !it.is_outdated)
            .unwrap_or(&nothing);
        let judge =
            Judge { project: &project, ignoring: &ignoring, corrections: &scan.corrections };
        let (git, reporter) = (scan.git && project.discovery.git, &self.reporter);
        // The history is read again only once HEAD has moved, or other files are let in.
        let head = if git { project.head().await } else { None };
        let is_current = |it: &Churn| {
            head.is_some() && it.head == head && before.rules.as_ref() == Some(&ignoring.id)
        };
        let (past, churn) = match before.past.clone().zip(before.churn.clone().filter(is_current)) {
            Some((past, churn)) => (past, Some(churn)),
            None => (judge.known(git.then_some(false), reporter).await.past.clone(), None),
        };
        let mut news = News::read(judge, &past, before, &scan.crashed, reporter).await;
        let churn = match (churn, git) {
            (None, true) => {
                let trails = project.trails(false, reporter).await;
                let mut churn = Churn::of(&trails, |path| news.lists(path), project.options.zone);
                let manifests = manifest_versions(judge, &trails).await.unwrap_or_else(|notice| {
                    churn.notices.push(notice);
                    BTreeMap::new()
                });
                Some(churn.with_arrivals(&trails, &manifests, project.options.zone))
            }
            (known, _) => known.map(|churn| news.still_listed(churn)),
        };
        news.notices.extend(churn.iter().flat_map(|it| it.notices.clone()));
        let about_files = project.discovery.notices.iter().filter(|it| {
            scan.git && it.cause.code != "project-no-git" || !it.cause.code.contains("git")
        });
        news.notices.extend(about_files.cloned());
        let is_same_code =
            self.atlas.is_some() && before.name == project.name && news.is_same_code(before);
        let is_changed = !is_same_code
            || (&before.marks, &before.churn, &before.ignore, &before.notices)
                != (&news.marks, &churn, &ignoring.own, &news.notices);
        self.check_present(&scan.project, false).await?;

        let secrets = self.atlas.as_mut().map(|it| news.take_secrets(&mut it.survey));
        let parsed = news.digests.keys().filter(|it| news.marks.contains_key(*it)).count();
        let mut atlas = match self.atlas.take() {
            Some(atlas) if is_same_code => atlas,
            earlier => {
                self.tutor.forget_map();
                let Survey { index, glosses, .. } = earlier.map(|it| it.survey).unwrap_or_default();
                let digests = { index }.files;
                let (index, system) = news.link(digests)?;
                Atlas::of(Survey {
                    name: project.name.clone(),
                    index,
                    system,
                    doubted: news.doubted(),
                    others: news.others,
                    manifests: news.manifests,
                    findings: news.findings,
                    glosses,
                    ..Survey::default()
                })
            }
        };
        let survey = &mut atlas.survey;
        (survey.marks, survey.notices, survey.churn) = (news.marks, news.notices, churn);
        (survey.encoding, survey.ignore, survey.rules) =
            (project.options.encoding, ignoring.own, Some(ignoring.id));
        survey.past = git.then_some(past);
        (survey.secrets, survey.searched) = secrets.unwrap_or_default();
        self.atlas = Some(atlas);
        self.scanned(parsed, is_changed)
    }
}

impl News {
    /// One bad file never stops the rest.
    async fn read(
        judge: Judge<'_>,
        past: &Past,
        before: &Survey,
        crashed: &[String],
        reporter: &Reporter,
    ) -> Self {
        let files = judge.project.discovery.files.iter();
        let mut listed = Vec::from_iter(files.filter(|it| !judge.ignoring.hides(it)).cloned());
        listed.order();
        let mut news = Self::default();
        let mut read = news.mark(judge, &listed, before).await;
        news.verdicts = judge.verdicts_in_folder(&news.marks, past).await;
        (news.code, news.others) = (listed.into_iter())
            .partition(|it| is_code(it) && news.verdicts.standing(it) != Standing::Apart);

        let hash_in = |marks: &BTreeMap<String, Mark>, path: &String| {
            marks.get(path).map(|it: &Mark| it.hash.clone())
        };
        let is_known = |path: &String| {
            before.index.file(path).is_some()
                && hash_in(&before.marks, path) == hash_in(&news.marks, path)
                && before.findings.get(path).is_some_and(|it| it.is_left_out)
                    == news.verdicts.is_draft(path)
        };
        let unchanged = before.findings.iter().filter(|(path, _)| {
            is_known(path) && news.code.binary_search(path).is_ok() && !crashed.contains(path)
        });
        news.findings.extend(unchanged.map(|(path, it)| (path.clone(), it.clone())));
        let wanted = news
            .code
            .iter()
            .filter(|it| !is_known(it) || !news.marks.contains_key(*it) || crashed.contains(it));
        let (wanted, mut outliner) = (Vec::from_iter(wanted.cloned()), judge.project.outliner());
        let mut bytes = 0;
        for (batch, paths) in wanted.chunks(FILES_AT_A_TIME).enumerate() {
            let lacking =
                Vec::from_iter(paths.iter().filter(|it| !read.contains_key(*it)).cloned());
            read.extend(lacking.iter().cloned().zip(texts(judge.project, &lacking).await));
            for (at, path) in paths.iter().enumerate() {
                reporter.file(Phase::Code, path, batch * FILES_AT_A_TIME + at, wanted.len());
                let text = read.remove(path).filter(|_| !crashed.contains(path));
                match text.unwrap_or(Err(Notice::about(path, FileCause::FileCrashedReader))) {
                    Ok(text) => {
                        news.digests.insert(path.clone(), Digest::of(path, &text, &mut outliner));
                        let found =
                            Findings::unless_draft(path, &text, news.verdicts.is_draft(path));
                        news.findings.insert(path.clone(), found);
                        bytes += text.len();
                        news.texts.extend((bytes <= HELD_BYTES).then(|| (path.clone(), text)));
                    }
                    Err(notice) => {
                        let is_news =
                            before.marks.contains_key(path) || before.index.file(path).is_none();
                        news.digests.extend(is_news.then(|| (path.clone(), Digest::unread(path))));
                        news.marks.remove(path);
                        news.notices.push(notice);
                    }
                }
            }
        }
        news.findings.retain(|path, it| !it.is_empty() && news.marks.contains_key(path));
        news.notices.order_by(|a, b| a.file.cmp(&b.file));
        news
    }

    /// Marks the code, the manifests and the settings among `listed`, and returns what it holds of the code that it read.
    async fn mark(
        &mut self,
        judge: Judge<'_>,
        listed: &[String],
        before: &Survey,
    ) -> BTreeMap<String, Result<String, Notice>> {
        let is_wanted = |path: &&String| is_code(path) || is_manifest(path) || is_read(path);
        let wanted = Vec::from_iter(listed.iter().filter(is_wanted).cloned());
        let (mut held, mut bytes) = (BTreeMap::new(), 0);
        for paths in wanted.chunks(FILES_AT_A_TIME) {
            let mut stale = BTreeMap::new();
            for (path, stamp) in paths.iter().zip(judge.project.source.stamps(paths).await) {
                let is_fresh =
                    |it: &&Mark| stamp.is_some() && it.stamp == stamp && it.signs.is_some();
                match before.marks.get(path).filter(is_fresh) {
                    Some(mark) => {
                        self.marks.insert(path.clone(), mark.clone());
                        let found = before.findings.get(path).filter(|_| !is_code(path));
                        self.findings.extend(found.map(|it| (path.clone(), it.clone())));
                        self.manifests.extend(
                            before.manifests.get(path).map(|it| (path.clone(), it.clone())),
                        );
                    }
                    None => _ = stale.insert(path.clone(), stamp),
                }
            }
            let read = texts(judge.project, &Vec::from_iter(stale.keys().cloned())).await;
            for ((path, stamp), text) in stale.into_iter().zip(read) {
                let text =
                    text.and_then(|text| match is_manifest(&path) && !is_legible(&path, &text) {
                        true => Err(Notice::about(&path, EngineCause::IndexManifestUnread)),
                        false => Ok(text),
                    });
                if let Ok(text) = &text {
                    let signs = Some(Signs::of(&path, text));
                    self.marks.insert(path.clone(), Mark { hash: hash(text), stamp, signs });
                    bytes += text.len();
                    if !is_code(&path) {
                        self.findings.insert(path.clone(), Findings::of(&path, text));
                    }
                }
                match text {
                    Ok(text) if is_manifest(&path) => _ = self.manifests.insert(path, text),
                    text if !is_code(&path) => self.notices.extend(text.err()),
                    text => held.extend((bytes <= HELD_BYTES).then_some((path, text))),
                }
            }
        }
        held
    }

    /// What was private stays so. Only a file that may have changed has to be searched again.
    fn take_secrets(&self, before: &mut Survey) -> (Redactor, BTreeSet<String>) {
        let mut searched = std::mem::take(&mut before.searched);
        searched.retain(|path| {
            before.marks.get(path).zip(self.marks.get(path)).is_some_and(|(a, b)| a.hash == b.hash)
        });
        (std::mem::take(&mut before.secrets), searched)
    }

    fn is_same_code(&self, before: &Survey) -> bool {
        self.digests.is_empty()
            && self.code.iter().eq(before.index.files.iter().map(|it| &it.path))
            && (&self.others, &self.manifests) == (&before.others, &before.manifests)
            && self.findings == before.findings
            && self.doubted() == before.doubted
    }

    fn doubted(&self) -> BTreeSet<String> {
        self.code
            .iter()
            .filter(|it| self.verdicts.standing(it) == Standing::Doubtful)
            .cloned()
            .collect()
    }

    fn link(&mut self, mut digests: Vec<Digest>) -> Result<(Index, System), Notice> {
        digests.retain(|it| {
            self.code.binary_search(&it.path).is_ok() && !self.digests.contains_key(&it.path)
        });
        digests.extend(std::mem::take(&mut self.digests).into_values());
        learntrace_map::link(digests, &self.manifests, &self.findings)
            .ok_or_else(|| Notice::general(EngineCause::IndexUnsound))
    }

    fn lists(&self, path: &str) -> bool {
        let has = |list: &[String]| list.binary_search_by(|it| it.as_str().cmp(path)).is_ok();
        has(&self.code) || has(&self.others)
    }

    fn still_listed(&self, mut churn: Churn) -> Churn {
        churn.files.retain(|path, _| self.lists(path));
        churn
    }
}

/// By object id.
async fn manifest_versions<'a>(
    judge: Judge<'_>,
    trails: &'a Trails,
) -> Result<BTreeMap<&'a str, String>, Notice> {
    let changes = trails.commits().flat_map(|(_, it)| &it.files);
    let is_wanted =
        |path: &str| lists_dependencies(path) && is_read(path) && !judge.ignoring.hides(path);
    let blobs = set_of(changes.filter(|it| is_wanted(&it.path)).filter_map(|it| it.new.as_deref()));
    if blobs.len() > MANIFEST_VERSIONS {
        return Err(Notice::general(EngineCause::StackHistoryLong));
    }
    // Why a history cannot be read is among the notices of its walk.
    let Ok(repository) = judge.project.repository().await else { return Ok(BTreeMap::new()) };
    let wanted = Vec::from_iter(blobs.iter().map(|it| (*it, MANIFEST_BYTES)));
    let texts = repository.texts_within(&wanted).await;
    Ok(blobs.into_iter().zip(texts).filter_map(|(blob, text)| Some((blob, text.ok()?))).collect())
}

/// Settings such as `setup.py` and `vite.config.ts` count, since they import like any other code.
fn is_code(path: &str) -> bool {
    match Role::of(path) {
        Role::Source | Role::Test => true,
        Role::Configuration => {
            Language::from_extension(&extension(path)).is_some_and(|it| it.rules().is_script())
        }
        _ => false,
    }
}
