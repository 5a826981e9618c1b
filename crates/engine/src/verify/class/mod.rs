//! A whole class: a seat for every hand-in, and one for every submission that has none.

mod archives;
mod names;
mod opening;
mod pairing;
mod roster;
mod submissions;
mod tree;

use std::{collections::BTreeMap, rc::Rc};

use learntrace_base::{ContentHash, Excerpt, Notice, ReadOptions, Source, file_name};
use learntrace_protocol::{
    CitationCheck, ClassCheck, ClassList, Enrolled, Reading, Reason, RecordCheck, Seat, SeatRef,
    Unchecked,
};

use self::{archives::OpenArchives, opening::is_working};
use super::{HandIn, check, explanation, read_pieces, reading, report};
use crate::{EngineCause, Voices, reporter::Reporter};

#[derive(Default)]
pub struct OpenClass {
    pub options: ReadOptions,
    name: String,
    /// Sorted by name.
    hand_ins: Vec<Handed>,
    unchecked: Vec<Unchecked>,
    projects: BTreeMap<String, Rc<dyn Source>>,
    archives: Rc<OpenArchives>,
    notices: Vec<Notice>,
}

struct Handed {
    record: Rc<HandIn>,
    /// Holds the file, which is read again for its pictures.
    folder: Rc<dyn Source>,
    file: String,
    submission: String,
    project: Option<String>,
    pairing: Reason,
}

impl OpenClass {
    pub fn list(&self, roster: &[Enrolled], voices: &Voices) -> ClassList {
        let handed = self.hand_ins.iter().map(Handed::seat);
        let unchecked = self.unchecked.iter().map(|it| Seat {
            name: it.name.clone(),
            submission: it.submission.clone(),
            project: it.projects.first().cloned(),
            lacks: it.reasons.clone(),
            ..empty_seat([&*self.name, &it.submission])
        });
        let mut seats = Vec::from_iter(handed.chain(unchecked));
        roster::enrol(&mut seats, roster, &self.name);
        // One student may hand in two versions of one analysis.
        let mut taken = std::collections::HashSet::new();
        for seat in &mut seats {
            while !taken.insert(seat.id.clone()) {
                seat.id = ContentHash::hashed("seat", [seat.id.as_str()]);
            }
        }
        ClassList {
            seats,
            projects: self.projects.keys().cloned().collect(),
            reasons: Reason::ALL.into_iter().map(|it| (it, voices.say(&explanation(it)))).collect(),
            notices: voices.views(&self.notices),
        }
    }

    pub async fn check_all(&self, voices: &Voices) -> ClassCheck {
        let seats = Vec::from_iter(self.hand_ins.iter().map(Handed::seat));
        let (teams, mut checks) = (Seat::teams(&seats), Vec::new());
        for (handed, seat) in self.hand_ins.iter().zip(&seats) {
            let check = self.check_with(handed, &seat.reference()).await;
            checks.push(RecordCheck { shared_with: seat.teammates(&teams), ..check });
        }
        report(checks, self.unchecked.clone(), &self.notices, voices)
    }

    /// Against the project that `seat` names, which may be the teacher's choice.
    pub async fn check(&self, seat: &SeatRef) -> Result<RecordCheck, Notice> {
        Ok(self.check_with(self.handed(seat)?, seat).await)
    }

    pub async fn read(&self, seat: &SeatRef) -> Result<Reading, Notice> {
        let handed = self.handed(seat)?;
        let pieces = read_pieces(&*handed.folder, file_name(&handed.file)).await?;
        Ok(reading::reading(&handed.record, pieces))
    }

    pub async fn evidence(
        &self,
        seat: &SeatRef,
        citation: &CitationCheck,
        said: &str,
    ) -> Result<Vec<Excerpt>, Notice> {
        let record = self.record(seat)?;
        let (Some(listing), Some(project)) =
            (record.citations.get(&citation.number), self.project(seat))
        else {
            return Ok(Vec::new());
        };
        let options =
            ReadOptions { encoding: record.encoding().or(self.options.encoding), ..self.options };
        reading::evidence(listing, said, citation.twin.as_deref(), project.clone(), options).await
    }

    pub fn record(&self, seat: &SeatRef) -> Result<&HandIn, Notice> {
        Ok(&self.handed(seat)?.record)
    }

    pub fn project(&self, seat: &SeatRef) -> Option<&Rc<dyn Source>> {
        self.projects.get(seat.project.as_ref()?)
    }

    fn handed(&self, seat: &SeatRef) -> Result<&Handed, Notice> {
        let handed = self.hand_ins.iter().find(|it| Some(&it.file) == seat.file.as_ref());
        handed.ok_or_else(|| Notice::general(EngineCause::SeatUnknown))
    }

    async fn check_with(&self, handed: &Handed, seat: &SeatRef) -> RecordCheck {
        let is_ours = seat.project == handed.project;
        let pairing = if is_ours { handed.pairing } else { Reason::TeachersChoice };
        let project = self.project(seat).ok_or(if is_ours { pairing } else { Reason::NoProject });
        RecordCheck {
            file: handed.file.clone(),
            submission: Some(handed.submission.clone()),
            project: seat.project.clone(),
            pairing: Some(pairing),
            // One project's progress would hide the class's.
            ..check(&handed.record, project, self.options, &Reporter::new(|_| ())).await
        }
    }
}

impl Handed {
    fn seat(&self) -> Seat {
        let HandIn { name, student_number, analysis, written, .. } = &*self.record;
        Seat {
            name: name.clone(),
            student_number: student_number.clone(),
            file: Some(self.file.clone()),
            submission: self.submission.clone(),
            project: self.project.clone(),
            pairing: Some(self.pairing),
            missing_sections: self.record.missing_sections(),
            written: written.clone(),
            ..empty_seat([&**name, student_number, analysis])
        }
    }
}

/// With an id from `origin`.
fn empty_seat<const N: usize>(origin: [&str; N]) -> Seat {
    let (name, student_number, submission, file, project) = Default::default();
    let (pairing, lacks, is_off_roster, missing_sections, written) = Default::default();
    let id = ContentHash::hashed("seat", origin);
    Seat {
        id,
        name,
        student_number,
        file,
        submission,
        project,
        pairing,
        lacks,
        is_off_roster,
        missing_sections,
        written,
    }
}
