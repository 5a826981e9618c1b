//! The ideas that courses teach and examiners ask about, and what shows each in code.
//!
//! A cue is a run of words, as names and keywords split into them: `clearTimeout` is `clear timeout`.
//! `|` parts the cues of an idea, `+` joins runs that must all be in one function, and a closing `*`
//! lets the last word go on. Each idea's name and question are in `ideas.ftl`.

mod algorithms;
mod applications;
mod fields;
mod lookalikes;
mod science;
mod systems;
mod techniques;

use aho_corasick::AhoCorasick;
use foldhash::HashMap;
use learntrace_base::among;
use learntrace_reading::{is_circuit, stem};

use crate::{
    TopicKind, quotes, signals,
    terms::{is_chinese, terms, words},
    units::{Unit, Units, rows::Row},
};

pub struct Idea {
    pub key: &'static str,
    pub kind: TopicKind,
    /// How much it gives to talk about, from 0.6 to 1.4.
    pub factor: f32,
    /// Cues in a function's name or opening comment, or in the name of a file that is about one thing.
    names: &'static str,
    /// Cues in the student's own lines.
    code: &'static str,
    /// Where only a name shows it, cues of which the function or a helper must have one. Its question
    /// takes these for granted.
    needs: &'static str,
}

const fn idea(
    key: &'static str,
    kind: TopicKind,
    factor: f32,
    names: &'static str,
    code: &'static str,
) -> Idea {
    Idea { key, kind, factor, names, code, needs: "" }
}

fn all() -> impl Iterator<Item = &'static Idea> {
    [applications::IDEAS, algorithms::IDEAS, systems::IDEAS, science::IDEAS, techniques::IDEAS]
        .into_iter()
        .flatten()
}

pub fn keys() -> impl Iterator<Item = &'static str> {
    all().map(|it| it.key)
}

pub fn by_key(key: &str) -> Option<&'static Idea> {
    all().find(|it| it.key == key)
}

/// `words` have a space around each.
pub fn has_cue(words: &str, list: &'static str) -> bool {
    let has = |run: &str| {
        let (run, may_go_on) = run.strip_suffix('*').map_or((run, false), |it| (it, true));
        let is_whole = |(at, _)| {
            words[..at].ends_with(' ') && (may_go_on || words[at + run.len()..].starts_with(' '))
        };
        words.contains(run)
            && (run.starts_with(is_chinese) || words.match_indices(run).any(is_whole))
    };
    cues(list).any(|cue| cue.split('+').all(has))
}

impl Idea {
    const fn needing(self, needs: &'static str) -> Self {
        Self { needs, ..self }
    }

    /// The line of `unit` that does what the name promises, if it is one of its own.
    fn confirmation(&self, unit: &Unit, units: &Units) -> Option<Option<u32>> {
        let line_in = |unit: &Unit| {
            let rows = || {
                unit.rows
                    .iter()
                    .filter(|it| !it.is_heading && !it.is_display && !it.only_validates())
            };
            cues(self.needs).find_map(|cue| {
                let mut lines = cue
                    .split('+')
                    .map(pattern)
                    .map(|run| rows().find(|it| it.words.contains(&run)));
                let first = lines.next()??;
                lines.all(|it| it.is_some()).then_some(first.line)
            })
        };
        let is_helped =
            || unit.helpers.iter().take(20).any(|it| line_in(&units.all[*it]).is_some());
        line_in(unit).map(Some).or_else(|| (self.needs.is_empty() || is_helped()).then_some(None))
    }

    /// Its question makes sense only of data that several users share. Its cues name different things, such as a refund and a rebooking.
    pub fn is_about_stored_data(&self) -> bool {
        among(self.key, "last-one giving-back payment review-flow removing toggling banning")
    }

    /// An algorithm that is known by a name, which a menu may show too.
    fn is_classic(&self) -> bool {
        self.kind == TopicKind::Algorithm && algorithms::IDEAS.iter().any(|it| it.key == self.key)
    }

    /// A circuit has signals named as a program's calls are, such as `send`, `lock` and `token`.
    fn can_be_in(&self, path: &str) -> bool {
        const OF_PROGRAMS: &str =
            "locking threads parallel sockets datagrams http system-call processes";
        let is_of_programs = among(self.key, OF_PROGRAMS)
            || self.kind != TopicKind::Algorithm
                && applications::IDEAS.iter().chain(science::IDEAS).any(|it| it.key == self.key);
        !(is_of_programs && is_circuit(path))
    }

    pub fn is_named_in(&self, text: &str) -> bool {
        has_cue(&spaced(text), self.names)
    }
}

pub struct Sighting {
    pub idea: &'static Idea,
    pub is_named: bool,
    /// The line with the cue's first run, and that run.
    pub cue: Option<(u32, &'static str)>,
    /// Without a cue, the line that confirms the name.
    pub proof: Option<u32>,
}

/// With less, a name promises an idea that the function only hands on.
const LEAST_NAMED_SUBSTANCE: f32 = 1.8;
const LEAST_ALGORITHM_SUBSTANCE: f32 = 3.0;
const LEAST_REMARKED_SUBSTANCE: f32 = 4.0;
/// The runs of a cue stand this near each other, or they are about different things.
const NEAR_LINES: u32 = 60;
const LEAST_COMMENTED_SUBSTANCE: f32 = 10.0;

#[derive(Clone, Copy, PartialEq)]
enum NamedBy {
    /// Its name, its opening comment, or a request that it sends.
    Function,
    /// Or its class.
    File,
    /// A comment inside it.
    Step,
}

struct Cue {
    idea: &'static Idea,
    text: &'static str,
    is_name: bool,
    /// Among the patterns.
    runs: Vec<usize>,
}

pub struct Matcher {
    patterns: AhoCorasick,
    /// By the pattern of their first run.
    cues: Vec<Vec<Cue>>,
}

impl Matcher {
    pub fn new() -> Self {
        let (mut patterns, mut known, mut by_first) =
            (Vec::new(), HashMap::default(), Vec::<Vec<Cue>>::new());
        for idea in all() {
            let named = cues(idea.names).map(|it| (it, true));
            for (text, is_name) in named.chain(cues(idea.code).map(|it| (it, false))) {
                let place = |run| {
                    *known.entry(run).or_insert_with(|| {
                        patterns.push(pattern(run));
                        by_first.push(Vec::new());
                        patterns.len() - 1
                    })
                };
                let runs = Vec::from_iter(text.split('+').map(place));
                by_first[runs[0]].push(Cue { idea, text, is_name, runs });
            }
        }
        Self {
            patterns: AhoCorasick::new(patterns).expect("the cues are few and short"),
            cues: by_first,
        }
    }

    pub fn sightings(&self, unit: &Unit, units: &Units) -> Vec<Sighting> {
        let is_enough = |idea: &Idea| {
            let helped: f32 = unit.helpers.iter().map(|it| units.all[*it].substance).sum();
            let least = if idea.kind == TopicKind::Algorithm {
                LEAST_ALGORITHM_SUBSTANCE
            } else {
                LEAST_NAMED_SUBSTANCE
            };
            let works = |it: &Unit| it.rows.iter().any(|it| it.substance > signals::ACTION);
            let is_done_here = works(unit) || unit.helpers.iter().any(|it| works(&units.all[*it]));
            unit.substance + helped.min(unit.substance) >= least
                && unit.is_mostly_own
                && (is_done_here || idea.kind != TopicKind::Algorithm)
        };
        let mut sightings = Vec::<Sighting>::new();
        let mut note = |idea: &'static Idea, is_named, cue| match sightings
            .iter_mut()
            .find(|it| it.idea.key == idea.key)
        {
            Some(known) => {
                (known.is_named, known.cue) = (known.is_named || is_named, known.cue.or(cue))
            }
            None => sightings.push(Sighting { idea, is_named, cue, proof: None }),
        };
        // A file or a class names only the function that does most of its work, if that has no aim of its own.
        let is_main = units.is_heaviest_of_file(unit);
        let has_own_aim = terms(unit.name).difference(&unit.noun).count() > 1
            || unit.remark.is_some()
            || unit.name.starts_with("operator");
        let is_fit = |idea: &Idea| is_enough(idea) && !unit.is_servant();
        let sent = unit.effects.requests.iter().filter(|it| it.0.method != "GET" && !it.0.is_form);
        let aims = sent.filter_map(|it| it.0.url.rsplit('/').find(|it| !it.starts_with('{')));
        let remark = unit
            .remark
            .filter(|it| it.len() < 90 && unit.substance >= LEAST_REMARKED_SUBSTANCE)
            .unwrap_or_default();
        let names = [unit.name, remark].into_iter().chain(aims);
        let around = [stem(unit.path), unit.class().unwrap_or_default()]
            .into_iter()
            .filter(|_| is_main && !has_own_aim);
        // In an algorithm, the comments on its steps often say what its name does not.
        let steps =
            unit.comments.iter().map(|it| it.1).filter(|it| {
                it.contains(is_chinese) && unit.substance >= LEAST_COMMENTED_SUBSTANCE
            });
        let names = (names.map(|it| (it, NamedBy::Function)))
            .chain(around.map(|it| (it, NamedBy::File)))
            .chain(steps.map(|it| (it, NamedBy::Step)));
        for (name, by) in names {
            let name = spaced(name);
            for (cue, _) in
                self.found([(0, &*name)].into_iter()).filter(|it| it.0.is_name && is_fit(it.0.idea))
            {
                // A slight idea that only a comment mentions is not what the function is about.
                let is_in_passing =
                    cue.idea.factor < 1.0 && name == spaced(remark) && name != spaced(unit.name);
                if by != NamedBy::Step && !is_in_passing
                    || cue.idea.kind == TopicKind::Algorithm && cue.idea.factor >= 1.25
                {
                    // A file's name is no proof of what the function in it does.
                    let is_borne_out = || cue.idea.confirmation(unit, units).flatten().is_some();
                    if by != NamedBy::File || is_borne_out() {
                        note(cue.idea, true, None);
                    }
                }
            }
        }
        // The blocks of a script are one run of code, so a cue may go on in those around it.
        let blocks = units
            .beside(unit)
            .filter(|it| unit.name.is_empty() && it.name.is_empty() && it.lines != unit.lines);
        let reach = unit.lines.0.saturating_sub(NEAR_LINES)..=unit.lines.1 + NEAR_LINES;
        let around = blocks.filter(|it| it.lines.1 >= *reach.start() && it.lines.0 <= *reach.end());
        // A heading or an import only mentions a thing.
        let rows =
            Vec::from_iter(unit.rows.iter().chain(around.flat_map(|it| &it.rows)).filter(|it| {
                (it.substance > 0.0 && !it.is_display || it.code.words().next() == Some("@"))
                    && !it.is_heading
            }));
        let found = self.found(rows.iter().map(|it| (it.line, &*it.words)));
        for (cue, line) in found.filter(|it| !it.0.is_name && unit.row(it.1).is_some()) {
            let is_near = |run: &str| {
                let mut near = rows.iter().filter(|it| it.line.abs_diff(line) <= NEAR_LINES);
                near.any(|it| it.words.contains(&pattern(run)))
            };
            if cue.text.split('+').all(is_near) {
                let run = cue.text.split('+').next().unwrap_or_default();
                let shows = |it: &&Row| it.words.contains(&pattern(run)) && !it.only_sets_up();
                let own = rows.iter().copied().filter(|it| unit.row(it.line).is_some());
                let line = { own }.find(shows).map_or(line, |it| it.line);
                note(cue.idea, false, Some((line, run.trim_end_matches('*'))));
            }
        }
        sightings.retain_mut(|it| {
            let confirmation = it.idea.confirmation(unit, units);
            it.proof = confirmation.flatten();
            // Three letters are part of many names, and mean the idea only as the start of a call's.
            it.cue = it.cue.filter(|(line, run)| {
                let begins_a_name = |call: String| {
                    let callee = call.split('(').next().unwrap_or_default().to_lowercase();
                    callee.split(['.', ':', ' ']).any(|it| it.starts_with(run))
                };
                run.len() > 3 || quotes::call_with(run, unit, *line).is_some_and(begins_a_name)
            });
            it.idea.can_be_in(unit.path)
                && (it.cue.is_some() || it.is_named && confirmation.is_some())
        });
        sightings
    }

    /// Each cue with all its runs in these lines, and the first line with its first run.
    fn found<'t>(
        &self,
        lines: impl Iterator<Item = (u32, &'t str)>,
    ) -> impl Iterator<Item = (&Cue, u32)> {
        let mut seen = std::collections::BTreeMap::new();
        for (line, text) in lines {
            for found in self.patterns.find_overlapping_iter(text) {
                seen.entry(found.pattern().as_usize()).or_insert(line);
            }
        }
        let cues = seen
            .iter()
            .flat_map(|(pattern, line)| self.cues[*pattern].iter().map(|it| (it, *line)));
        Vec::from_iter(cues.filter(|(cue, _)| cue.runs.iter().all(|it| seen.contains_key(it))))
            .into_iter()
    }
}

fn cues(list: &'static str) -> impl Iterator<Item = &'static str> {
    list.split('|').map(str::trim).filter(|it| !it.is_empty())
}

fn pattern(run: &str) -> String {
    match run.strip_suffix('*') {
        _ if run.starts_with(is_chinese) => run.to_owned(),
        Some(start) => format!(" {start}"),
        None => format!(" {run} "),
    }
}

/// As [`has_cue`] takes it.
pub fn spaced(text: &str) -> String {
    format!(" {} ", words(text).join(" "))
}
