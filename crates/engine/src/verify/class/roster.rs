//! Who on the roster handed in what.

use std::collections::{BTreeSet, HashMap};

use learntrace_base::file_name;
use learntrace_protocol::{Enrolled, Reason, Seat};

use super::{
    empty_seat,
    names::{names_in, numbers_in, spellings},
};

/// Adds a seat for everybody who handed in nothing, and marks those whom the roster lacks.
/// `class` names the download.
pub fn enrol(seats: &mut Vec<Seat>, roster: &[Enrolled], class: &str) {
    if roster.is_empty() {
        return;
    }
    let index = Index::of(roster);
    let mut present = BTreeSet::new();
    for seat in seats.iter_mut() {
        let Some(place) = index.find(seat) else {
            // A project that stands alone is nobody.
            seat.is_off_roster = !seat.name.is_empty() || seat.file.is_some();
            continue;
        };
        present.insert(place);
        let Enrolled { name, number, .. } = &roster[place];
        for (own, listed) in [(&mut seat.name, name), (&mut seat.student_number, number)] {
            if own.is_empty() {
                own.clone_from(listed);
            }
        }
    }
    // Somebody who uploaded only a teammate's hand-in is not absent.
    let uploader = |seat: &Seat| {
        let upload = Seat { submission: seat.submission.clone(), ..empty_seat([""]) };
        Some((index.find(&upload)?, upload.submission))
    };
    let uploads = HashMap::<_, _>::from_iter(seats.iter().filter_map(uploader));
    for (place, student) in roster.iter().enumerate().filter(|it| !present.contains(&it.0)) {
        let upload = uploads.get(&place).cloned();
        let name = if student.name.is_empty() { &student.account } else { &student.name };
        seats.push(Seat {
            name: name.clone(),
            student_number: student.number.clone(),
            lacks: vec![if upload.is_some() { Reason::NoRecord } else { Reason::Absent }],
            submission: upload.unwrap_or_default(),
            ..empty_seat([class, name, &student.number])
        });
    }
}

/// The roster's lines by each number, spelling of a name, and account.
struct Index<'a> {
    roster: &'a [Enrolled],
    places: HashMap<String, BTreeSet<usize>>,
}

impl<'a> Index<'a> {
    fn of(roster: &'a [Enrolled]) -> Self {
        let mut places = HashMap::<_, BTreeSet<_>>::new();
        for (place, student) in roster.iter().enumerate() {
            let keys = [number_key(&student.number), account_key(&student.account)];
            for key in spellings(&student.name).into_iter().chain(keys).filter(|it| it.len() > 1) {
                places.entry(key).or_default().insert(place);
            }
        }
        Self { roster, places }
    }

    /// By the hand-in's number or name, and failing those by the submission's. A name that two share decides nothing.
    fn find(&self, seat: &Seat) -> Option<usize> {
        let label = file_name(&seat.submission);
        let label = label.rsplit_once('.').map_or(label, |it| it.0);
        let endings = label.match_indices('-').map(|(at, _)| account_key(&label[at + 1..]));
        let is_labelled = seat.name.is_empty() || seat.file.is_some();
        let ways: [BTreeSet<String>; 5] = [
            [number_key(&seat.student_number)].into(),
            spellings(&seat.name),
            // A course site's own ids are no student numbers.
            numbers_in(label).iter().map(|it| number_key(it)).filter(|_| is_labelled).collect(),
            names_in(label),
            endings.collect(),
        ];
        let fits = |(way, keys): (usize, BTreeSet<String>)| {
            let places =
                BTreeSet::from_iter(keys.iter().filter_map(|it| self.places.get(it)).flatten());
            let place = **places.first().filter(|_| places.len() == 1)?;
            // A teammate's hand-in may lie in this student's submission.
            let is_other = way > 1 && seat.file.is_some() && !seat.name.is_empty() && {
                let Enrolled { name, number, .. } = &self.roster[place];
                !name.is_empty() || !number.is_empty() && !seat.student_number.is_empty()
            };
            (!is_other).then_some(place)
        };
        ways.into_iter().enumerate().find_map(fits)
    }
}

/// A spreadsheet drops leading zeros.
fn number_key(number: &str) -> String {
    format!("#{}", number.trim().trim_start_matches('0').to_lowercase())
}

fn account_key(account: &str) -> String {
    format!("@{}", account.to_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_roster_shows_who_is_absent_and_who_is_not_on_it() {
        let student = |name: &str, number: &str, account: &str| Enrolled {
            name: name.into(),
            number: number.into(),
            account: account.into(),
        };
        let roster = [
            student("A, Student", "", ""),
            student("学生乙", "2602", ""),
            student("学生乙", "2603", ""),
            student("", "2604", "dee"),
            student("Student E", "2605", ""),
        ];
        let seat = |name: &str, number: &str, submission: &str| Seat {
            name: name.into(),
            student_number: number.into(),
            submission: submission.into(),
            file: (!name.is_empty()).then(String::new),
            ..empty_seat([submission])
        };
        let mut seats = vec![
            seat("Student A", "", "a"),
            seat("学生乙", "002603", "b"),
            seat("", "", "lab-1-dee"),
            seat("Student F", "", "Student E"),
        ];
        enrol(&mut seats, &roster, "class");
        let seen = Vec::from_iter(
            seats.iter().map(|it| (&*it.student_number, it.is_off_roster, it.lacks.len())),
        );
        assert_eq!([&seats[4].lacks, &seats[5].lacks], [&[Reason::Absent], &[Reason::NoRecord]]);
        assert_eq!(
            seen,
            [
                ("", false, 0),
                ("002603", false, 0),
                ("2604", false, 0),
                ("", true, 0),
                ("2602", false, 1),
                ("2605", false, 1)
            ]
        );
    }
}
