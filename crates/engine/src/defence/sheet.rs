//! A teacher's sheet, from an analysis that is never stored.

use learntrace_base::{Notice, set_of, without_direction_marks};
use learntrace_defence::{DefenceCause, Wish, show};
use learntrace_protocol::{
    AuthorOffer, Consent, Format, Handout, MOST_QUESTIONS, OralQuestion, Sheet, SheetOrder,
};
use learntrace_record::{Carried, Dossier, Snapshot};
use learntrace_render::Masker;
use learntrace_words::Language;

use super::{ground, nothing_to_ask, shortfall};
use crate::{Engine, export::handout_file, verify::read_hand_in};

/// Of a record's moments, so that they do not crowd out the code.
const MOMENTS: usize = 3;

impl Engine {
    pub async fn sheet(&mut self, order: &SheetOrder, language: Language) -> Result<Sheet, Notice> {
        let record = match &order.record {
            Some(place) => Some(
                read_hand_in(&*self.attachments.get(place.attachment)?, &place.path, &self.voices)
                    .await?,
            ),
            None => None,
        };
        let (mut consent, mut notices) =
            (Consent::suggested(&self.discover(&order.project).await?), Vec::new());
        let project = self.project(&order.project).await?;
        let everyone = self.authorship(&order.project, false).await?.authors;
        let mut authors = order.authors.clone();
        let cited = set_of(record.iter().flat_map(|it| it.commits()));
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

        let mut moments = record.as_ref().map(|it| it.moments()).unwrap_or_default();
        let cited = moments
            .iter()
            .flat_map(|it| it.paths.iter().map(|path| (path.clone(), it.title.clone())))
            .collect();
        let wish = Wish { count: order.count.clamp(1, MOST_QUESTIONS), cited, ..Wish::default() };
        let questions = ground.agenda(&wish, &dossier).questions;
        moments.retain(|it| !it.words.is_empty());
        moments.truncate(MOMENTS);
        if questions.is_empty() && moments.is_empty() {
            return Err(nothing_to_ask(&ground, &wish));
        }
        notices.extend(shortfall(questions.len(), &wish).into_iter().chain(ground.notices));

        let words = self.voices.of(language);
        let student = match record {
            Some(record) => format!("{} {}", record.name, record.student_number),
            None => name_of(&order.authors, &everyone),
        };
        let student = without_direction_marks(&student);
        let sheet = show::sheet(&snapshot.project, student.trim(), &questions, &moments, words);
        // The teacher knows whose sheet it is, and needs that name on it.
        let preface = sheet.preface.clone();
        let mask = Masker::of(&dossier);
        let handout = Handout { preface, ..mask.handout(sheet) };
        let name = [student.as_str(), &snapshot.project, &words.label("defence-sheet-file")];
        let [html, markdown] =
            [Format::Html, Format::Markdown].map(|format| handout_file(&handout, &name, format));
        let mut questions =
            Vec::from_iter(questions.iter().map(|it| show::oral_question(it, words)));
        for OralQuestion { topic, question, excerpts, points } in &mut questions {
            points.iter_mut().chain([topic, question]).for_each(|it| *it = mask.text(it));
            excerpts.iter_mut().for_each(|it| *it = mask.excerpt(it));
        }
        Ok(Sheet { handout, html, markdown, questions, notices: self.voices.views(&notices) })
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
