//! The teacher's desk. It holds no score, ranking or likeness between students.

use std::collections::BTreeMap;

use learntrace_base::{ContentHash, Excerpt};
use learntrace_journal::{Brief, Picture, Topic};
use learntrace_words::Language;
use serde::{Deserialize, Serialize};

use crate::*;

requests! {
    /// Each names its class, so a new engine can take over from a stopped one.
    Teach(AnyTeach) {
        /// Reads every hand-in and finds its project. It checks nothing yet.
        List(class: Class, roster: Vec<Enrolled>) -> ClassList;
        Check(class: Class, seat: SeatRef) -> RecordCheck;
        Read(class: Class, seat: SeatRef) -> Reading;
        /// What the project itself holds where a citation points. `said` is the passage that cites it.
        Evidence(class: Class, seat: SeatRef, citation: CitationCheck, said: String) -> Vec<Excerpt>;
        Oral(class: Class, seat: SeatRef, minutes: u32, language: Language) -> Handout;
        /// One student to a page.
        Pack(orals: Vec<Handout>, language: Language) -> Download;
        Tabulate(table: Table, is_excel: bool, language: Language) -> Download;
        /// Fails unless the file is a hand-in that can be checked.
        Recognise(file: Place) -> ();
        Sheet(order: SheetOrder, language: Language) -> Sheet;
    }
}

/// What the teacher opened.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Class {
    /// A course site's download. With `records`, it is their project instead.
    pub download: Option<ProjectRef>,
    pub records: Vec<Place>,
}

/// A line of the roster. Any of the three may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enrolled {
    pub name: String,
    pub number: String,
    /// On GitHub, where Classroom ends each repository's name with it.
    pub account: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClassList {
    pub seats: Vec<Seat>,
    /// Every project in the download, for correcting a pairing.
    pub projects: Vec<String>,
    pub reasons: BTreeMap<Reason, Bilingual>,
    pub notices: Vec<NoticeView>,
}

/// A hand-in, a submission without one, or somebody on the roster who handed in nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// Stays the same when the class is downloaded again, until the student makes a new analysis.
    pub id: ContentHash,
    pub name: String,
    pub student_number: String,
    /// The hand-in's path in the download.
    pub file: Option<String>,
    pub submission: String,
    pub project: Option<String>,
    /// What the pairing rests on, or why there is no project.
    pub pairing: Option<Reason>,
    /// Without a hand-in, why there is none.
    pub lacks: Vec<Reason>,
    /// There is a roster, and it does not have this student.
    pub is_off_roster: bool,
    pub missing_sections: Vec<Topic>,
    pub written: Vec<Written>,
}

/// What can ask for the teacher's attention, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Faults,
    NoRecord,
    NoProject,
    Unchecked,
    OffRoster,
    Blank,
    Absent,
}

/// One passage in the student's own words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Written {
    pub topic: Topic,
    /// The heading, label or course question above it. May be empty.
    pub label: String,
    pub words: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatRef {
    pub file: Option<String>,
    pub project: Option<String>,
    /// For the oral's heading.
    pub student: String,
}

/// A hand-in as text, whatever its format. Nothing of its markup is kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub title: String,
    pub sections: Vec<(Option<Topic>, String, Vec<ReadPart>)>,
    /// By citation, its label and the lines that the hand-in gives for it.
    pub cited: BTreeMap<u32, (String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReadPart {
    Heading(String),
    Words {
        label: String,
        text: String,
    },
    /// Not the student's own words. Each run of text comes with the citations that follow it.
    Text(Vec<(String, Vec<u32>)>),
    Quoted(String),
    Picture(Picture),
}

/// Something that the course asks of every student.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Asked {
    Section(Topic),
    Question(String),
}

/// The class as it goes into a spreadsheet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub rows: Vec<ClassRow>,
    pub asked: Vec<Asked>,
    pub has_notes: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassRow {
    pub seat: Seat,
    pub check: Option<RecordCheck>,
    pub teammates: Vec<String>,
    pub is_read: bool,
    pub note: String,
}

impl Asked {
    /// What the brief requires or, without one, every section that holds a student's words.
    pub fn all(brief: Option<&Brief>) -> Vec<Self> {
        let is_required =
            |it: &Topic| brief.is_none_or(|brief| brief.required_sections.contains(it));
        let sections = Topic::ALL.into_iter().filter(|it| Topic::REQUIRABLE.contains(it));
        let sections = sections.filter(|it| *it != Topic::Stages).filter(is_required);
        let questions = brief.iter().flat_map(|it| it.questions.clone());
        sections.map(Self::Section).chain(questions.map(Self::Question)).collect()
    }
}

impl Seat {
    pub fn reference(&self) -> SeatRef {
        let student = format!("{} {}", self.label(), self.student_number).trim().to_owned();
        SeatRef { file: self.file.clone(), project: self.project.clone(), student }
    }

    pub fn label(&self) -> &str {
        if self.name.is_empty() { &self.submission } else { &self.name }
    }

    /// Whether there is a student, with a hand-in or a project to ask about.
    pub fn can_be_examined(&self) -> bool {
        self.file.is_some() || self.project.is_some()
    }

    pub fn answers(&self, asked: &Asked) -> Vec<&Written> {
        let is_same = |one: &str, other: &str| one.split_whitespace().eq(other.split_whitespace());
        let answers = |it: &&Written| match asked {
            Asked::Section(topic) => it.topic == *topic,
            Asked::Question(text) => it.topic == Topic::CourseQuestions && is_same(&it.label, text),
        };
        self.written.iter().filter(answers).collect()
    }

    /// Its gravest, and how many times it has that. `check` is absent until the hand-in has been checked.
    pub fn trouble(
        &self,
        check: Option<&RecordCheck>,
        required: &[Asked],
    ) -> Option<(Trouble, usize)> {
        let (is_absent, has_record) = (self.lacks.contains(&Reason::Absent), self.file.is_some());
        let findings = || check.iter().flat_map(|it| it.findings());
        let counts = [
            (Trouble::Faults, findings().filter(|it| it.0.is_fault()).count()),
            (Trouble::NoRecord, (!has_record && !is_absent).into()),
            (Trouble::NoProject, (has_record && self.project.is_none()).into()),
            (Trouble::Unchecked, findings().any(|it| it.1 == Some(Reason::NoGit)).into()),
            (Trouble::OffRoster, self.is_off_roster.into()),
            (
                Trouble::Blank,
                required.iter().filter(|it| has_record && self.answers(it).is_empty()).count(),
            ),
            (Trouble::Absent, is_absent.into()),
        ];
        counts.into_iter().find(|it| it.1 > 0)
    }

    /// By project, the labels of those whose hand-ins go with it, where they are several.
    pub fn teams<'a>(seats: impl IntoIterator<Item = &'a Self>) -> BTreeMap<String, Vec<String>> {
        let mut teams = BTreeMap::<_, Vec<String>>::new();
        for seat in seats.into_iter().filter(|it| it.file.is_some()) {
            let Some(project) = seat.project.clone() else { continue };
            let team = teams.entry(project).or_default();
            team.extend(
                (!team.iter().any(|it| it == seat.label())).then(|| seat.label().to_owned()),
            );
        }
        teams.retain(|_, team| team.len() > 1);
        teams
    }

    pub fn teammates(&self, teams: &BTreeMap<String, Vec<String>>) -> Vec<String> {
        let team =
            self.project.as_ref().and_then(|it| teams.get(it)).filter(|_| self.file.is_some());
        team.into_iter().flatten().filter(|it| *it != self.label()).cloned().collect()
    }
}

impl Written {
    /// In words, where each Chinese character is one.
    pub fn length<'a>(passages: impl IntoIterator<Item = &'a Self>) -> usize {
        let is_han = |it: &char| ('\u{2E80}'..='\u{9FFF}').contains(it) && it.is_alphabetic();
        let length = |text: &str| {
            let words = text.split(|it: char| it.is_whitespace() || is_han(&it));
            let words = words.filter(|it| it.contains(char::is_alphanumeric));
            words.count() + text.chars().filter(is_han).count()
        };
        passages.into_iter().map(|it| length(&it.words)).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_counts_words_and_chinese_characters() {
        let length = |words: &str| {
            Written::length([&Written {
                topic: Topic::Goal,
                label: String::new(),
                words: words.into(),
            }])
        };
        assert_eq!(["asdf", "I don't know - yet.", "改了 fee()。"].map(length), [1, 4, 3]);
    }
}
