//! Names a piece of work in the student's own words: a commit's, the README's or a comment's.

use learntrace_base::among;

use crate::{
    Name, NameSource, Passage,
    ideas::Idea,
    messages::{self, Intent},
    terms::{Terms, has_any, is_chinese, length, terms, words},
    units::{Unit, Units},
};

/// A commit names what it wrote this much of.
const WRITTEN_SHARE: f32 = 0.3;
/// With this much of its surviving work in one place, it does so even in another language than the code's.
const FOCUSED_SHARE: f32 = 0.55;
/// The part of a name's terms that the code must have too.
const COMMIT_FIT: f32 = 0.5;
const README_FIT: f32 = 0.6;
const MOST_README_LINES: usize = 400;

pub struct Names<'a> {
    units: &'a Units<'a>,
    /// What the README lists as features.
    readme: Vec<(&'a str, Terms)>,
}

impl<'a> Names<'a> {
    pub fn of(units: &'a Units<'a>) -> Self {
        let features = features(units.work.passages).into_iter().take(MOST_README_LINES);
        Self { units, readme: features.map(|it| (it, terms(it))).collect() }
    }

    /// The name that fits best. `idea` is what the question will be about.
    pub fn of_unit(&self, unit: &Unit, idea: Option<&Idea>) -> Name {
        let remark = unit
            .remark
            .filter(|_| !unit.name.is_empty())
            // In Go and in JSDoc, the function's name comes first.
            .map(|it| it.strip_prefix(unit.name).and_then(|it| it.strip_prefix(' ')).unwrap_or(it))
            .filter(|it| !it.contains("://") && !it.contains(" /") && !tells_a_return_code(it))
            .map(first_clause)
            .filter(|it| is_name(it) && terms(it).difference(&terms(unit.name)).next().is_some())
            .filter(|it| it.contains(' ') || !it.is_ascii());
        let mut own = terms(unit.name);
        own.extend(remark.map(terms).unwrap_or_default());
        // What a function with a name of its own is for is not said by its file's noun alone.
        let fit = |text: &str, said: &Terms| {
            let by_idea = idea.is_some_and(|it| it.is_named_in(text) && !it.is_about_stored_data());
            let known =
                said.iter().filter(|it| own.contains(*it) || unit.noun.contains(*it)).count();
            let is_meant = match own.difference(&unit.noun).next() {
                Some(_) => own.difference(&unit.noun).any(|it| said.contains(it)),
                None => true,
            };
            if by_idea || is_meant && idea.is_none() {
                (known + usize::from(by_idea)) as f32 / said.len().max(1) as f32
            } else {
                0.0
            }
        };
        let from_comment = remark.map(|it| (0.8, Name::new(NameSource::Comment, it)));
        self.best(unit, fit, from_comment, idea.is_none()).unwrap_or_else(|| plain(unit, idea))
    }

    /// For the whole file of which `main` is the heaviest unit.
    pub fn of_file(&self, main: &Unit, subject: &str) -> Name {
        let fit = |_: &str, said: &Terms| {
            let shared = said.intersection(&main.noun).count();
            if 2 * shared > main.noun.len() { shared as f32 / said.len() as f32 } else { 0.0 }
        };
        // What stands before a colon there is a form's label, such as “Author”.
        let remark = self.units.work.index.files[main.node.file].remark.as_deref();
        let remark = remark.filter(|it| !it.contains([':', '：'])).map(first_clause);
        let remark = remark.filter(|it| is_name(it) && !it.contains('.') && !it.is_ascii());
        let from_comment = remark.map(|it| (0.5, Name::new(NameSource::Comment, it)));
        self.best(main, fit, from_comment, true)
            .unwrap_or_else(|| Name::new(NameSource::Code, subject))
    }

    fn best(
        &self,
        unit: &Unit,
        fit: impl Fn(&str, &Terms) -> f32,
        from_comment: Option<(f32, Name)>,
        takes_any_words: bool,
    ) -> Option<Name> {
        let from_commit = self.clauses(unit).filter_map(|(clause, is_focused)| {
            let fit = fit(&clause, &terms(&clause));
            let is_fit =
                fit >= COMMIT_FIT || takes_any_words && is_focused && clause.contains(is_chinese);
            is_fit
                .then_some((fit.min(1.0) + 0.3, Name { source: NameSource::Commit, text: clause }))
        });
        let from_readme = self.readme.iter().filter_map(|(line, said)| {
            let fit = Some(fit(line, said)).filter(|it| *it >= README_FIT)?;
            Some((
                fit.min(1.0) + 0.02 * said.len() as f32 - 0.15,
                Name::new(NameSource::Readme, line),
            ))
        });
        from_commit
            .chain(from_readme)
            .chain(from_comment)
            .min_by(|a, b| b.0.total_cmp(&a.0))
            .map(|it| it.1)
    }

    /// What the commits that wrote it say, and whether each wrote little else.
    fn clauses(&self, unit: &Unit) -> impl Iterator<Item = (String, bool)> {
        let writers = unit.commits.iter().filter(|it| *it.1 >= WRITTEN_SHARE * unit.substance);
        writers.flat_map(move |(place, substance)| {
            let message = self.units.work.messages[*place];
            let helped: f32 =
                unit.helpers.iter().filter_map(|it| self.units.all[*it].commits.get(place)).sum();
            let subject = messages::subject(message);
            let mut clauses = Vec::from_iter(messages::clauses(&subject).map(str::to_owned));
            let is_focused = clauses.len() == 1
                && substance + helped >= FOCUSED_SHARE * self.units.surviving[place];
            let is_building = messages::intent(message) == Intent::Other;
            // One word of Latin letters is a sentence without its spaces, or a class that the facts name anyway.
            clauses.retain(|it| {
                is_building
                    && is_name(it)
                    && !it.ends_with(':')
                    && !has_any(it, "modify modified change changed edit edited 修改")
                    && (it.contains(' ') || !it.is_ascii() || words(it).len() == 1)
            });
            clauses.into_iter().map(move |it| (it, is_focused))
        })
    }
}

/// Where the student gave it no words, or the words are taken.
pub fn plain(unit: &Unit, idea: Option<&Idea>) -> Name {
    match idea {
        Some(idea) => Name::new(NameSource::Idea, idea.key),
        None => Name::new(NameSource::Code, &unit.label),
    }
}

fn first_clause(text: &str) -> &str {
    let end = [":", "：", " - ", " – ", " — ", "（", " (", "，", "。", ", "]
        .into_iter()
        .filter_map(|it| text.find(it))
        .min();
    text[..end.unwrap_or(text.len())].trim_end_matches(|it: char| !it.is_alphanumeric())
}

/// Short enough for a heading, and about something.
fn tells_a_return_code(remark: &str) -> bool {
    let said = words(remark);
    said.first().is_some_and(|it| among(it, "return returns")) && remark.contains(['0', '1'])
}

fn is_name(text: &str) -> bool {
    let width: usize = text.chars().map(|it| if is_chinese(it) { 3 } else { 1 }).sum();
    (4..=60).contains(&width)
        && (1..=6).contains(&length(&terms(text)))
        && !text.contains(['…', '[', '“', '"', '&', '_', '(', '>', '=', '→'])
}

/// The headings and lines of the README's sections on what the project does.
fn features<'a>(passages: &[Passage<'a>]) -> Vec<&'a str> {
    const HEADINGS: &str = "feature features functionality functionalities capabilities highlights";
    let (mut found, mut within) = (Vec::new(), None);
    let readmes = passages.iter().filter(|it| it.is_readme).map(|it| it.path);
    let main = readmes.min_by_key(|it| (it.matches('/').count(), it.len()));
    for passage in passages.iter().filter(|it| Some(it.path) == main) {
        let heading = passage.heading.unwrap_or_default();
        within = within.filter(|level| passage.level > *level);
        found.extend(within.and_then(|_| label(heading)));
        let lists = words(heading).iter().any(|it| among(it, HEADINGS))
            || ["功能", "特性", "特色"].iter().any(|it| heading.contains(it));
        within = within.or(lists.then_some(passage.level));
        found.extend(passage.text.lines().filter(|_| within.is_some()).filter_map(label));
    }
    found
}

/// What a README's line is about: the part before its colon or dash, without marks.
fn label(line: &str) -> Option<&str> {
    let label = first_clause(line.trim_start_matches(|it: char| !it.is_alphabetic()));
    (!label.contains(['/', '.', '|', '#', '\t', '`']) && is_name(label)).then_some(label)
}
