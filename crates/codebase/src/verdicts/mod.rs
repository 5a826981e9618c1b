//! One verdict on each code file, from the project's layout, the file's own text and its past.

mod copies;
mod doubts;
mod drafts;
mod layout;
mod starter;
mod successions;
mod tally;

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{Corrections, Role, among, map_of};
use learntrace_reading::extension;
use schemars::JsonSchema;
use serde::Serialize;

pub use self::drafts::possible_drafts;
use crate::{Past, Sections, Signs, past::Life};

/// Why a file counts as it does. The words are in `whose.ftl`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Verdict {
    /// Nothing says otherwise.
    WhoseWritten,
    WhoseClaimed,
    WhoseDisowned,
    WhoseIgnored,
    WhoseGenerated,
    /// A tool writes it again, but for the user's [`Sections`].
    WhoseRegenerated,
    WhoseBuiltFrom {
        source: String,
    },
    /// What a tool lays out for one platform, and nobody touched.
    WhoseShell {
        tool: &'static str,
    },
    WhoseScaffold {
        tool: &'static str,
    },
    WhoseMigration,
    WhoseLibrary,
    WhoseAmongLibraries,
    WhoseAdapted,
    WhoseSigned,
    WhoseDated,
    WhoseAmongCopies,
    WhoseBulk,
    WhoseStarter,
    WhoseHandedOut,
    WhoseLikelyStarter,
    WhoseDraft {
        successor: String,
    },
}

/// What follows from a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// It is asked about, as far as the student wrote its lines.
    Work,
    /// It is asked about only after all that is surely their work. Marked places in it are theirs.
    Doubtful,
    /// It is not theirs as it came. Marked places in it, and their later changes, are.
    Given,
    /// It is on the map, and never asked about.
    Others,
    /// It is neither asked about nor mapped.
    Apart,
}

impl Verdict {
    pub fn standing(&self) -> Standing {
        use Verdict::*;
        match self {
            WhoseWritten | WhoseClaimed => Standing::Work,
            WhoseSigned | WhoseDated | WhoseAmongCopies => Standing::Doubtful,
            WhoseBulk | WhoseLikelyStarter | WhoseDraft { .. } => Standing::Doubtful,
            WhoseScaffold { .. } | WhoseMigration | WhoseAdapted | WhoseStarter => Standing::Given,
            WhoseRegenerated | WhoseHandedOut => Standing::Given,
            WhoseDisowned => Standing::Others,
            WhoseIgnored | WhoseGenerated | WhoseBuiltFrom { .. } | WhoseShell { .. } => {
                Standing::Apart
            }
            WhoseLibrary | WhoseAmongLibraries => Standing::Apart,
        }
    }
}

/// All that verdicts are drawn from.
#[derive(Clone, Copy)]
pub struct Material<'a> {
    /// Every path of the project, be it code or not.
    pub paths: &'a BTreeSet<&'a str>,
    /// Of the code files that could be read.
    pub signs: &'a BTreeMap<String, Signs>,
    /// Of the [`possible_drafts`].
    pub texts: &'a BTreeMap<String, String>,
    pub past: &'a Past,
    pub is_ignored: &'a dyn Fn(&str) -> bool,
    pub corrections: &'a Corrections,
}

/// One code file, while it is being judged.
struct File<'a> {
    path: &'a str,
    signs: &'a Signs,
    /// Absent where Git does not know it.
    life: Option<&'a Life>,
    verdict: Option<Verdict>,
}

impl File<'_> {
    fn is_edited(&self) -> bool {
        self.life.is_some_and(Life::is_edited)
    }

    /// How many places in it are marked for the student, or were when it came.
    fn marks(&self) -> u8 {
        self.life.map_or(0, |it| it.marks).max(self.signs.marks)
    }

    /// The commit that brought it.
    fn arrival(&self) -> Option<usize> {
        self.life.map(|it| it.first)
    }
}

#[derive(Debug, Default)]
pub struct Verdicts(BTreeMap<String, Verdict>);

impl Verdicts {
    /// The first rule that has a verdict on a file decides, unless the student has corrected it.
    pub fn of(material: Material) -> Self {
        let (Material { paths, past, .. }, nothing) = (material, Signs::default());
        let current = paths.iter().filter(|it| is_code(it) && past.last_path(it) == **it);
        let mut files = Vec::from_iter(current.map(|path| File {
            path,
            signs: material.signs.get(*path).unwrap_or(&nothing),
            life: past.lives.get(*path),
            verdict: (material.is_ignored)(path).then_some(Verdict::WhoseIgnored),
        }));
        layout::judge(&mut files, paths, past);
        copies::judge(&mut files, paths);
        starter::judge(&mut files);
        successions::judge(&mut files);
        drafts::judge(&mut files, material.texts);
        doubts::judge(&mut files, &past.authors);

        let correct = |File { path, verdict, .. }| {
            let verdict = verdict.unwrap_or(Verdict::WhoseWritten);
            let corrected = match (material.corrections.says_own(path), verdict.standing()) {
                _ if verdict == Verdict::WhoseIgnored => verdict,
                (Some(true), standing) if standing != Standing::Work => Verdict::WhoseClaimed,
                (Some(false), standing) if standing != Standing::Apart => Verdict::WhoseDisowned,
                _ => verdict,
            };
            (path.to_owned(), corrected)
        };
        let mut verdicts = map_of(files.into_iter().map(correct));
        for path in paths.iter().filter(|it| !is_code(it) || past.last_path(it) != **it) {
            let ignored = (material.is_ignored)(path).then_some(Verdict::WhoseIgnored);
            let verdict = ignored.or_else(|| verdicts.get(past.last_path(path)).cloned());
            verdicts.extend(verdict.map(|verdict| ((*path).to_owned(), verdict)));
        }
        Self(verdicts)
    }

    /// A path that a file once had gets the verdict on that file.
    pub fn on(&self, path: &str) -> &Verdict {
        self.0.get(path).unwrap_or(&Verdict::WhoseWritten)
    }

    pub fn standing(&self, path: &str) -> Standing {
        self.on(path).standing()
    }

    /// An earlier copy's routes and tables are no part of the system.
    pub fn is_draft(&self, path: &str) -> bool {
        matches!(self.on(path), Verdict::WhoseDraft { .. })
    }

    /// Those of a file that counts as regenerated. One that the student claimed is theirs throughout.
    pub fn sections(&self, path: &str, text: &str) -> Option<Sections> {
        (*self.on(path) == Verdict::WhoseRegenerated).then(|| Sections::of(text.lines()))?
    }

    /// Of one function: [`Standing::Work`], [`Standing::Doubtful`] or [`Standing::Others`].
    /// `is_as_it_came` if it has not changed since its file was added.
    pub fn of_function(&self, path: &str, is_as_it_came: bool, is_marked: bool) -> Standing {
        let verdict = self.on(path);
        // In starter code that was committed before the work, the marked places are still empty.
        let is_filled_in = is_marked && *verdict != Verdict::WhoseStarter;
        match verdict.standing() {
            Standing::Doubtful | Standing::Given if is_filled_in => Standing::Work,
            // A later change to the rest is the tool's.
            _ if *verdict == Verdict::WhoseRegenerated => Standing::Others,
            Standing::Doubtful if matches!(verdict, Verdict::WhoseDraft { .. }) => {
                Standing::Doubtful
            }
            Standing::Doubtful | Standing::Given if !is_as_it_came => Standing::Work,
            Standing::Given | Standing::Apart => Standing::Others,
            standing => standing,
        }
    }
}

/// Source or tests that can hold logic.
pub fn is_code(path: &str) -> bool {
    matches!(Role::of(path), Role::Source | Role::Test) && !among(&extension(path), "css scss less")
}

/// The folders above a file, the nearest first, and last the root as `""`.
fn folders_above(path: &str) -> impl Iterator<Item = &str> {
    path.rmatch_indices('/').map(|(end, _)| &path[..end]).chain([""])
}
