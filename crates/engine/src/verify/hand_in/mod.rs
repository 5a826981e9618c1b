//! A record, read back from what its file shows.

mod parsing;

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{ContentHash, Encoding, Role, set_of};
use learntrace_defence::show::Moment;
use learntrace_journal::Topic;
use learntrace_protocol::Written;

use super::{
    claims::{About, Claim},
    day::Day,
    listing::Listing,
    wording::Said,
};

#[derive(Default)]
pub struct HandIn {
    pub name: String,
    pub student_number: String,
    pub citations: BTreeMap<u32, Listing>,
    /// In the order of the record, without the stages' counts.
    pub claims: Vec<Claim>,
    pub stages: Vec<Stage>,
    pub told: Vec<Told>,
    pub written: Vec<Written>,
    /// The digits by which its last line names the analysis.
    pub analysis: String,
    /// Each main heading in turn: its topic, and whether it is the appendix.
    pub sections: Vec<(Option<Topic>, bool)>,
    /// It says that its appendix is a file of its own, and that file has not been found.
    pub lacks_appendix: bool,
    title: String,
    folder: Option<String>,
    filled: BTreeSet<Topic>,
}

pub struct Stage {
    /// Its first and last day.
    pub period: Option<(Day, Day)>,
    /// The sentence that counts its commits.
    pub count: Option<(String, usize)>,
    /// The commits whose subjects it quotes.
    pub cites: Vec<u32>,
}

/// A moment under “Key decisions”, or an episode of work with AI.
#[derive(Default)]
pub struct Told {
    /// The code of the tag after its title.
    pub tag: &'static str,
    /// It stands in the section on AI.
    pub is_episode: bool,
    title: String,
    words: String,
    /// Its first paragraph that cites anything.
    basis: String,
    cites: Vec<u32>,
    paragraphs: usize,
    /// Its first paragraph names a commit, which a model's proposal never does.
    names_commit: bool,
}

impl HandIn {
    /// Whether it has no section of a record.
    pub fn is_appendix(&self) -> bool {
        self.sections.iter().all(|it| it.0.is_none())
    }

    /// Takes in `other` if that is the appendix which this record lacks.
    pub fn join(&mut self, other: &Self) {
        if self.lacks_appendix
            && other.is_appendix()
            && (&other.analysis, &other.name) == (&self.analysis, &self.name)
        {
            self.lacks_appendix = false;
            for (number, listing) in &other.citations {
                let quoted_above = self.citations.remove(number).unwrap_or_default().quoted_above;
                self.citations.insert(*number, Listing { quoted_above, ..listing.clone() });
            }
        }
    }

    /// The same for one hand-in in each of its formats, unless one was edited.
    pub fn content(&self) -> ContentHash {
        let cited = self.citations.values().flat_map(|it| {
            [it.reference.clone(), it.as_given()].into_iter().chain(set_of(it.quotes().cloned()))
        });
        let said = self.claims.iter().map(|it| it.text.clone());
        let counts = self.stages.iter().filter_map(|it| Some(it.count.clone()?.0));
        let written = self.written.iter().map(|it| it.words.clone());
        let cover = [&self.name, &self.student_number, &self.analysis].map(String::clone);
        let parts = cover.into_iter().chain(cited).chain(said).chain(counts).chain(written);
        ContentHash::hashed("hand-in", parts.map(|it| String::from_iter(it.split_whitespace())))
    }

    /// Those of its commits that it gives as the student's own. Others may be a teammate's or an agent's.
    pub fn own_commits(&self) -> Vec<&str> {
        let ends = self.said("history-covered").flat_map(|(claim, _)| &claim.cites);
        let numbers = ends.chain(self.stages.iter().flat_map(|it| &it.cites));
        let own = Vec::from_iter(numbers.filter_map(|it| self.citations.get(it)?.commit()));
        if own.is_empty() { self.commits().collect() } else { own }
    }

    /// The full hashes of the commits that it cites.
    pub fn commits(&self) -> impl Iterator<Item = &str> {
        self.citations.values().filter_map(Listing::commit)
    }

    /// The name of the project's folder, as the cover or else the title gives it.
    pub fn project(&self) -> &str {
        let in_title = self.title.split_once([':', '：']).map(|(_, name)| name.trim());
        self.folder.as_deref().or(in_title).unwrap_or_default()
    }

    /// The files that it cites, once each.
    pub fn paths(&self) -> Vec<String> {
        let paths = set_of(self.citations.values().flat_map(Listing::paths));
        paths.into_iter().map(str::to_owned).collect()
    }

    /// Each sentence whose message has a code that starts so.
    pub fn said(&self, code: &str) -> impl Iterator<Item = (&Claim, &Said)> {
        self.claims.iter().filter_map(move |claim| match &claim.about {
            About::Said(said) if said.code.starts_with(code) => Some((claim, said)),
            _ => None,
        })
    }

    pub fn encoding(&self) -> Option<Encoding> {
        self.said("limit-encoding").find_map(|(_, said)| said.text("encoding").parse().ok())
    }

    /// The citations numbered in `differing` give no code.
    pub fn moments(&self, differing: &[u32]) -> Vec<Moment> {
        let moment = |told: &Told| {
            let cited = told.cites.iter().filter(|it| !differing.contains(it));
            let cited = cited.filter_map(|number| self.citations.get(number));
            let excerpts = Vec::from_iter(cited.flat_map(|it| &it.excerpts));
            let code = excerpts
                .iter()
                .filter(|it| matches!(Role::of(&it.path), Role::Source | Role::Test));
            let code = Vec::from_iter(code);
            // One commit may hold the lines of several moments.
            let (said, is_alone) = (names(&told.basis), code.len() == 1);
            let shared = |rows: &[String]| names(&rows.concat()).intersection(&said).count();
            let fits = code
                .into_iter()
                .rev()
                .map(|it| ((shared(&it.rows[..it.rows.len().min(1)]), shared(&it.rows)), it));
            let named = fits.filter(|it| is_alone || it.0.1 > 0).max_by_key(|it| it.0);
            Moment {
                title: told.title.clone(),
                words: told.words.clone(),
                basis: told.basis.clone(),
                is_corrected: told.tag == "tag-supplemented",
                paths: excerpts.iter().map(|it| it.path.clone()).collect(),
                code: named.map(|it| it.1.as_lines()),
            }
        };
        self.told.iter().filter(|told| told.tag != "tag-candidate").map(moment).collect()
    }

    /// Those that are absent, or hold nothing but a note that they are empty.
    pub fn missing_sections(&self) -> Vec<Topic> {
        Topic::REQUIRABLE.into_iter().filter(|topic| !self.filled.contains(topic)).collect()
    }
}

fn names(text: &str) -> BTreeSet<String> {
    let names = text.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
    names.filter(|it| it.len() > 3).map(str::to_owned).collect()
}
