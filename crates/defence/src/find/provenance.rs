//! Whose commits a function's lines came from. It orders questions, and is never shown as a share.

use std::collections::{BTreeMap, HashMap, HashSet};

use learntrace_evidence::{Id, Notice, limits::DEFENDED_HISTORY_BYTES};
use learntrace_git::{Change, History, Repository};
use learntrace_reading::key;
use learntrace_record::{CommitFact, Dossier, Fact, narrative::shorten};

use super::Ground;
use crate::DefenceCause;

/// How many of a file's latest changes are read.
const VERSIONS: usize = 40;
/// A shorter line, such as a bracket, could have come from anywhere.
const TELLING_BYTES: usize = 10;

#[derive(Clone, Default)]
pub(crate) struct Past {
    pub whose: Whose,
    /// The student's commits that its lines come from, newest first, each with its subject.
    pub commits: Vec<(Id, String)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Whose {
    /// Also where nothing says otherwise.
    #[default]
    Own,
    Shared,
    /// A teammate's, or starter code.
    Others,
}

type Touch<'a> = (&'a CommitFact, &'a Change);

impl Ground {
    /// Without `git`, the files that the student picked are theirs.
    pub async fn trace(&mut self, dossier: &Dossier<'_>, git: Option<(&Repository, &History)>) {
        let picked = dossier
            .snapshot
            .facts()
            .filter_map(|it| if let Fact::SourceFile(file) = it { Some(&file.path) } else { None });
        let picked: HashSet<_> = picked.collect();
        for spot in
            self.spots.iter_mut().filter(|it| !picked.is_empty() && !picked.contains(&it.path))
        {
            spot.past.whose = Whose::Others;
        }
        let Some((repository, history)) = git.filter(|_| picked.is_empty()) else { return };
        let (mut bytes, mut untraced) = (0, 0);
        for (path, touches) in touches(self.texts.keys(), history, dossier) {
            let own = touches.iter().filter(|(commit, _)| commit.own).count();
            let whole = match own {
                0 => Whose::Others,
                _ if own == touches.len() => Whose::Own,
                _ => Whose::Shared,
            };
            let is_affordable = bytes < DEFENDED_HISTORY_BYTES;
            untraced += usize::from(own > 0 && !is_affordable);
            let origins = match own > 0 && is_affordable {
                true => {
                    origins(repository, &touches[..touches.len().min(VERSIONS)], &mut bytes).await
                }
                false => HashMap::new(),
            };
            let lines = &self.texts[&path];
            for spot in self.spots.iter_mut().filter(|it| it.path == path) {
                let own_lines =
                    lines.iter().take(spot.lines.1 as usize).skip(spot.lines.0 as usize - 1);
                let sources: Vec<_> =
                    own_lines.filter_map(|it| origins.get(&key(it.trim()))).copied().collect();
                spot.past = past(sources, &touches, whole);
            }
        }
        self.notices.extend(
            (untraced > 0)
                .then(|| Notice::general(DefenceCause::DefenceHistoryCut { count: untraced })),
        );
    }
}

/// `sources` has, for each line that could be traced, a place in `touches`.
fn past(mut sources: Vec<usize>, touches: &[Touch], whole: Whose) -> Past {
    let traced = sources.len();
    sources.retain(|at| touches[*at].0.own);
    let whose = match sources.len() {
        _ if traced == 0 => whole,
        0 => Whose::Others,
        own if 2 * own >= traced => Whose::Own,
        _ => Whose::Shared,
    };
    sources.sort();
    sources.dedup();
    let named = |commit: &CommitFact| {
        (commit.id.clone(), shorten(commit.message.lines().next().unwrap_or_default(), 60))
    };
    Past { whose, commits: sources.into_iter().map(|at| named(touches[at].0)).collect() }
}

/// By today's path, newest first and through renames. Commits since the analysis are nobody's yet.
fn touches<'a>(
    paths: impl Iterator<Item = &'a String>,
    history: &'a History,
    dossier: &Dossier<'a>,
) -> BTreeMap<String, Vec<Touch<'a>>> {
    let mut today: HashMap<&str, &str> = paths.map(|it| (it.as_str(), it.as_str())).collect();
    let mut touches = BTreeMap::<_, Vec<_>>::new();
    for commit in history.commits.iter().filter(|it| it.on_head) {
        for change in &commit.files {
            let Some(path) = today.get(change.path.as_str()).copied() else { continue };
            today.extend(change.previous_path.as_deref().map(|before| (before, path)));
            if let Some(Fact::GitCommit(fact)) =
                dossier.fact(&Id::of_commit(&commit.id)).filter(|_| change.old != change.new)
            {
                touches.entry(path.to_owned()).or_default().push((fact, change));
            }
        }
    }
    touches
}

/// For each telling line, the oldest of `touches` that added it.
async fn origins(
    repository: &Repository,
    touches: &[Touch<'_>],
    bytes: &mut usize,
) -> HashMap<u64, usize> {
    let mut ids: Vec<_> =
        touches.iter().flat_map(|(_, it)| it.old.iter().chain(&it.new)).cloned().collect();
    ids.sort();
    ids.dedup();
    let wanted: Vec<_> = ids
        .iter()
        .map(|id| (id.as_str(), learntrace_evidence::limits::INDEXED_FILE_BYTES))
        .collect();
    let mut versions = HashMap::new();
    for (id, text) in ids.iter().zip(repository.texts_within(&wanted).await) {
        let text = text.unwrap_or_default();
        *bytes += text.len();
        let lines = text.lines().map(str::trim).filter(|it| it.len() >= TELLING_BYTES);
        versions.insert(id, lines.map(key).collect::<HashSet<_>>());
    }
    let (nothing, mut origins) = (HashSet::new(), HashMap::new());
    for (at, (_, change)) in touches.iter().enumerate() {
        let [old, new] = [&change.old, &change.new]
            .map(|id| id.as_ref().and_then(|id| versions.get(id)).unwrap_or(&nothing));
        origins.extend(new.difference(old).map(|line| (*line, at)));
    }
    origins
}
