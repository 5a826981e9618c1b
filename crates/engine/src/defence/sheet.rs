//! A teacher's sheet, from an analysis that is never stored.

use learntrace_base::{Notice, Phrase, set_of, without_direction_marks};
use learntrace_defence::{DefenceCause, Question, Wish, show};
use learntrace_protocol::{
    AuthorOffer, Consent, Format, Handout, HandoutPart, MOST_QUESTIONS, RecordCheck, Sheet,
    SheetOrder,
};
use learntrace_record::{Carried, Dossier, Snapshot};
use learntrace_render::Masker;
use learntrace_words::{Language, Words};

use super::{ground, nothing_to_ask, shortfall};
use crate::{
    Engine,
    export::handout_file,
    verify::{HandIn, read_with_appendix},
};

/// Of a record's moments, so that they do not crowd out the code.
const MOMENTS: usize = 3;

/// What can be asked of one student's part of a project.
pub(crate) struct Examined {
    project: String,
    authors: String,
    questions: Vec<Question>,
    mask: Masker,
    notices: Vec<Notice>,
}

pub(crate) struct Examinee<'a> {
    pub student: &'a str,
    pub record: Option<&'a HandIn>,
    /// Its citations that the project does not bear out.
    pub differing: Vec<u32>,
    pub examined: Result<&'a Examined, &'a Notice>,
}

impl Examinee<'_> {
    pub fn oral(&self, minutes: u32, words: &Words) -> Handout {
        let moments = self.record.map(|it| it.moments(&self.differing)).unwrap_or_default();
        let questions = self.examined.map_or(&[][..], |it| &it.questions);
        // An archive is often called nothing but `project.zip`.
        let project = self.record.map(HandIn::project).filter(|it| !it.is_empty());
        let project = project.or(self.examined.ok().map(|it| &*it.project)).unwrap_or_default();
        let student = without_direction_marks(self.student);
        let mut oral = show::oral((&student, project), minutes, questions, &moments, words);
        if !self.differing.is_empty() {
            let citations = String::from_iter(self.differing.iter().map(|it| format!("[{it}]")));
            let note = Phrase::new("defence-oral-differing").with("citations", citations);
            oral.preface.push(HandoutPart::Note(words.say(&note)));
        }
        match self.examined {
            // The teacher knows whose sheet it is, and needs that name on it.
            Ok(it) => Handout { title: oral.title.clone(), ..it.mask.handout(oral) },
            Err(notice) => {
                oral.preface.push(HandoutPart::Note(words.say(&notice.cause)));
                oral
            }
        }
    }
}

impl Engine {
    pub async fn sheet(&mut self, order: &SheetOrder, language: Language) -> Result<Sheet, Notice> {
        let record = match &order.record {
            Some(place) => {
                let source = self.attachments.get(place.attachment)?;
                Some(read_with_appendix(&*source, &place.path, &self.voices).await?)
            }
            None => None,
        };
        let examined = self.examine(order, record.as_ref()).await?;
        let mut differing = Vec::new();
        if let Some(place) = &order.record {
            let check = self.verify(place, &order.project).await?;
            differing.extend(check.records.iter().flat_map(RecordCheck::differing));
        }
        let (Examined { project, questions, mask, notices, .. }, words) =
            (&examined, self.voices.of(language));
        let student = match &record {
            Some(record) => format!("{} {}", record.name, record.student_number),
            None => examined.authors.clone(),
        };
        let student = without_direction_marks(student.trim());
        let handout = match order.minutes {
            Some(minutes) => Examinee {
                student: &student,
                record: record.as_ref(),
                differing,
                examined: Ok(&examined),
            }
            .oral(minutes, words),
            None => {
                let mut moments =
                    record.as_ref().map(|it| it.moments(&differing)).unwrap_or_default();
                moments.retain(|it| !it.words.is_empty());
                moments.truncate(MOMENTS);
                let sheet = show::sheet(project, &student, questions, &moments, words);
                Handout { preface: sheet.preface.clone(), ..mask.handout(sheet) }
            }
        };
        let name = [student.as_str(), project, &words.label("defence-sheet-file")];
        let [mut html, markdown] =
            [Format::Html, Format::Markdown].map(|format| handout_file(&handout, &name, format));
        if order.minutes.is_some() {
            html.content = self.oral_pack(std::slice::from_ref(&handout), language).content;
        }
        let asked = |it| show::oral_question(it, words, &|text| mask.text(text));
        let mut questions = Vec::from_iter(questions.iter().map(asked));
        questions.iter_mut().flat_map(|it| &mut it.excerpts).for_each(|it| *it = mask.excerpt(it));
        Ok(Sheet { handout, html, markdown, questions, notices: self.voices.views(notices) })
    }

    /// With a hand-in, the questions are on the work of whoever made its commits.
    pub(crate) async fn examine(
        &mut self,
        order: &SheetOrder,
        record: Option<&HandIn>,
    ) -> Result<Examined, Notice> {
        let (mut consent, mut notices) =
            (Consent::suggested(&self.discover(&order.project).await?), Vec::new());
        let project = self.project(&order.project).await?;
        let everyone = self.authorship(&order.project, false).await?.authors;
        let mut authors = order.authors.clone();
        let cited = set_of(record.iter().flat_map(|it| it.own_commits()));
        if !cited.is_empty() {
            let history = project.history(false, &self.reporter).await;
            let theirs = history.commits.iter().filter(|it| cited.contains(it.id.as_str()));
            let theirs = set_of(theirs.map(|it| it.author.email.clone()));
            notices.extend(
                theirs.is_empty().then(|| Notice::general(DefenceCause::DefenceRecordUnrelated)),
            );
            authors
                .extend(theirs.into_iter().filter(|it| order.authors.is_empty() && !it.is_empty()));
        }
        consent.authors = Some(authors).filter(|it| !it.is_empty());
        if consent.authors.is_none() {
            consent.bounds.starter_commit = self.inspect(&order.project, &consent).await?.starter;
        }
        let snapshot = Snapshot::load(&self.analyse(&order.project, &consent).await?.snapshot)
            .map_err(Notice::general)?;
        let (carried, statements) = Carried::onto(&snapshot, Vec::new());
        let dossier = Dossier::new(&snapshot, &statements).carrying(&carried);
        let ground = ground::read(&project, &dossier, &self.reporter).await?;

        let moments = record.map(|it| it.moments(&[])).unwrap_or_default();
        let cited = moments
            .iter()
            .flat_map(|it| it.paths.iter().map(|path| (path.clone(), it.title.clone())))
            .collect();
        // An oral picks its few from all that there are.
        let count = if order.minutes.is_some() { MOST_QUESTIONS } else { order.count };
        let wish = Wish { count: count.clamp(1, MOST_QUESTIONS), cited, ..Wish::default() };
        let questions = ground.agenda(&wish, &dossier).questions;
        if questions.is_empty() && moments.iter().all(|it| it.words.is_empty()) {
            return Err(nothing_to_ask(&ground, &wish));
        }
        let shortfall = shortfall(questions.len(), &wish).filter(|_| order.minutes.is_none());
        notices.extend(shortfall.into_iter().chain(ground.notices));
        let (project, authors) = (snapshot.project.clone(), name_of(&order.authors, &everyone));
        Ok(Examined { project, authors, questions, mask: Masker::of(&dossier), notices })
    }
}

fn name_of(chosen: &[String], everyone: &[AuthorOffer]) -> String {
    let is_chosen = |it: &&AuthorOffer| {
        (it.name.split(" / ").chain([it.key.as_str(), &it.email]))
            .any(|known| chosen.iter().any(|it| it.eq_ignore_ascii_case(known)))
    };
    let names = set_of(everyone.iter().filter(is_chosen).map(|it| it.name.as_str()));
    Vec::from_iter(names).join(" / ")
}
