//! From the pieces of a file to what the record says.

use learntrace_base::Phrase;
use learntrace_journal::{Field, Topic};
use learntrace_protocol::Written;
use learntrace_words::plain;

use super::{HandIn, Stage, Told};
use crate::{
    Voices,
    verify::{
        claims::{About, Claim, Reader},
        day::Day,
        pieces::{Passage, Piece},
    },
};

const TAGS: [&str; 6] = [
    "tag-confirmed",
    "tag-supplemented",
    "tag-added",
    "tag-episode",
    "tag-attached",
    "tag-candidate",
];

impl HandIn {
    /// `None` unless `pieces` are a learning record or its appendix.
    pub fn parse(pieces: &[Piece], reader: &Reader, voices: &Voices) -> Option<Self> {
        let mut reading = Reading {
            record: Self::default(),
            voices,
            reader,
            place: Place::Cover,
            named: None,
            heading: String::new(),
            quoting: None,
        };
        pieces.iter().for_each(|piece| reading.take(piece));
        let mut record = reading.record;
        // Numbers run from 1 without a gap, so one that is skipped was taken out.
        let last = record.citations.keys().next_back().copied().unwrap_or(0);
        for number in 1..last.min(4 * record.citations.len() as u32) {
            record.citations.entry(number).or_default();
        }
        let has_appendix = record.sections.iter().any(|it| it.1);
        let is_apart = record.said("limit-appendix-apart").next().is_some();
        record.lacks_appendix = is_apart && !has_appendix;
        let title = Phrase::new("record-title").with("project", "");
        let is_titled =
            voices.both().iter().any(|it| record.title.starts_with(plain(&it.say(&title)).trim()));
        let is_ours = !record.analysis.is_empty();
        let is_record =
            !record.is_appendix() && (is_titled || is_ours || record.commits().next().is_some());
        (is_record || is_ours && has_appendix).then_some(record)
    }
}

#[derive(Clone, Copy)]
enum Place {
    Cover,
    Section(Topic),
    /// In the entry with this number.
    Appendix(Option<u32>),
    Elsewhere,
}

struct Reading<'a> {
    record: HandIn,
    voices: &'a Voices,
    reader: &'a Reader,
    place: Place,
    /// The section that the file's own mark names, which a heading may disagree with.
    named: Option<Topic>,
    /// The last heading within the section.
    heading: String,
    /// The citation of the document whose words come next.
    quoting: Option<u32>,
}

impl Reading<'_> {
    fn take(&mut self, piece: &Piece) {
        if let (Piece::Paragraph(passage) | Piece::Item(passage), false) =
            (piece, matches!(self.place, Place::Appendix(_)))
        {
            for (_, number) in &passage.cites {
                self.record.citations.entry(*number).or_default();
            }
        }
        match (piece, self.place) {
            (Piece::Title(title), _) => title.clone_into(&mut self.record.title),
            (Piece::Section { heading, key }, _) => self.section(heading, key.as_deref()),
            (Piece::Footnote(number, text), _) => self.quote(
                Some(*number).filter(|_| text.contains('“')),
                quoted(text).unwrap_or_default(),
            ),
            (Piece::Paragraph(passage), _)
                if let Some(digits) = self.analysis_in(&passage.text) =>
            {
                self.record.analysis = digits
            }
            (Piece::Item(line), Place::Cover) => self.cover(&line.text),
            (piece, Place::Section(topic)) => self.body(piece, topic),
            (piece, Place::Appendix(_)) => self.appendix(piece),
            _ => {}
        }
    }

    fn is_label(&self, code: &str, text: &str) -> bool {
        self.voices.both().iter().any(|words| words.label(code) == text.trim())
    }

    /// A heading that is one of ours decides how the sentences below it are checked, whatever a hidden mark says.
    fn section(&mut self, heading: &str, key: Option<&str>) {
        let is_headed = |topic: &Topic| self.is_label(&format!("topic-{}", topic.key()), heading);
        let marked = Topic::ALL.into_iter().find(|it| Some(it.key()) == key);
        let headed = Topic::ALL.into_iter().find(is_headed);
        let is_appendix = key == Some(Field::APPENDIX)
            || marked.is_none() && self.is_label("record-appendix", heading);
        (self.named, self.heading) = (marked.or(headed).filter(|_| !is_appendix), String::new());
        self.record.sections.push((self.named, is_appendix));
        self.place = match headed.or(marked) {
            _ if is_appendix => Place::Appendix(None),
            Some(topic) => Place::Section(topic),
            None => Place::Elsewhere,
        };
    }

    /// The digits in a record's last line, which begins with our name in either language.
    fn analysis_in(&self, text: &str) -> Option<String> {
        let mut words = text.split(|it: char| !it.is_ascii_alphanumeric());
        let digits = words.find(|it| it.len() == 16 && it.bytes().all(|it| it.is_ascii_hexdigit()));
        let is_last_line = text.find("LearnTrace").is_some_and(|at| at < 16);
        digits.filter(|_| is_last_line).map(str::to_owned)
    }

    fn cover(&mut self, line: &str) {
        let (label, value) = line.split_once([':', '：']).unwrap_or_default();
        if self.is_label("field-name", label) {
            value.trim().clone_into(&mut self.record.name);
        } else if self.is_label("field-student-number", label) {
            value.trim().clone_into(&mut self.record.student_number);
        } else if self.is_label("record-folder", label) {
            self.record.folder = Some(value.trim().to_owned());
        }
    }

    fn appendix(&mut self, piece: &Piece) {
        if let Piece::Subheading(heading) = piece {
            let mut numbers = heading.split(|it: char| !it.is_ascii_digit());
            self.place = Place::Appendix(numbers.find_map(|digits| digits.parse().ok()));
        }
        let Place::Appendix(Some(number)) = self.place else { return };
        let listing = self.record.citations.entry(number).or_default();
        match piece {
            Piece::Subheading(text) | Piece::Paragraph(Passage { text, .. })
                if listing.reference.is_empty() =>
            {
                text.clone_into(&mut listing.label)
            }
            Piece::Listing(text) => listing.read(text),
            _ => {}
        }
    }

    fn body(&mut self, piece: &Piece, topic: Topic) {
        let quoting = self.quoting.take();
        let is_in_moment =
            self.record.told.last().is_some_and(|it| {
                topic == if it.is_episode { Topic::AiUse } else { Topic::Decisions }
            });
        let mut fills = matches!(
            piece,
            Piece::Item(_) | Piece::OwnWords { .. } | Piece::Subheading(_) | Piece::Picture(_)
        );
        if let (Piece::OwnWords { label, text }, Some(topic)) = (piece, self.named) {
            let parts =
                [self.heading.as_str(), label.trim()].into_iter().filter(|it| !it.is_empty());
            let (label, words) =
                (Vec::from_iter(parts).join(" · "), text.trim_matches('\n').to_owned());
            self.record.written.push(Written { topic, label, words });
        }
        match (piece, topic) {
            (Piece::Subheading(heading), Topic::Stages) => {
                let days = Day::all_in(heading);
                let first = days.len().saturating_sub(if is_range(heading) { 2 } else { 1 });
                let period = days.get(first).copied().zip(days.last().copied());
                self.record.stages.push(Stage { period, count: None, cites: Vec::new() });
            }
            (Piece::Subheading(heading), Topic::Decisions | Topic::AiUse) => {
                let told = Told { is_episode: topic == Topic::AiUse, ..self.told(heading) };
                self.heading.clone_from(&told.title);
                fills = told.tag != "tag-candidate";
                self.record.told.push(told);
            }
            (Piece::OwnWords { text: words, .. }, _) if is_in_moment => {
                if let Some(told) = self.record.told.last_mut() {
                    told.words = learntrace_journal::joined(&told.words, words.trim());
                }
            }
            (Piece::Paragraph(passage), _) if is_in_moment => self.moment(passage),
            (Piece::Paragraph(_), Topic::Decisions) => {}
            (Piece::Paragraph(passage), _) => self.paragraph(passage, topic),
            (Piece::Item(passage), Topic::Stages) => self.subject(passage),
            // A quotation there comes from an imported archive.
            (Piece::Item(passage), Topic::Verification | Topic::Limits)
                if !passage.text.starts_with('“') =>
            {
                self.record.claims.extend(self.reader.run(passage, topic))
            }
            (Piece::Listing(words), Topic::Goal) => self.quote(quoting, words),
            _ => {}
        }
        self.record.filled.extend(self.named.filter(|_| fills));
    }

    fn paragraph(&mut self, passage: &Passage, topic: Topic) {
        for claim in self.reader.paragraph(passage, topic) {
            match (&claim.about, self.record.stages.last_mut()) {
                (About::Said(said), Some(stage)) if said.code == "stage-commits" => {
                    stage.count = Some((claim.text, said.count("commits")));
                }
                (About::Said(said), _) if said.code == "quoted-document" => {
                    self.quoting = claim.cites.first().copied();
                    self.record.claims.push(claim);
                }
                _ => self.record.claims.push(claim),
            }
        }
    }

    fn subject(&mut self, passage: &Passage) {
        let Some(subject) = quoted(&passage.text).filter(|_| passage.text.starts_with('“'))
        else {
            return;
        };
        let cites = passage.cites_from(0);
        self.quote(cites.first().copied(), subject);
        self.record.stages.last_mut().into_iter().for_each(|stage| stage.cites.extend(&cites));
        let (about, topic) = (About::Subject, Topic::Stages);
        self.record.claims.push(Claim { about, topic, text: passage.text.clone(), cites });
    }

    fn quote(&mut self, number: Option<u32>, words: &str) {
        if let Some(listing) = number.and_then(|number| self.record.citations.get_mut(&number)) {
            listing.quoted_above.push(words.trim().to_owned());
        }
    }

    fn moment(&mut self, passage: &Passage) {
        let Some(told) = self.record.told.last_mut() else { return };
        told.cites.extend(passage.cites.iter().map(|(_, number)| *number));
        told.paragraphs += 1;
        if told.basis.is_empty() && !passage.cites.is_empty() {
            passage.text.trim().clone_into(&mut told.basis);
        }
        let (is_first, claims) = (told.paragraphs == 1, &mut self.record.claims);
        match told.tag {
            "tag-added" if is_first => claims.extend(self.reader.pointer(passage)),
            "tag-attached" if !passage.cites.is_empty() => {
                claims.extend(self.reader.pointer(passage))
            }
            "tag-episode" if !passage.cites.is_empty() => {
                claims.extend(self.reader.moment(passage, passage.cites_from(0)))
            }
            "tag-added" | "tag-attached" | "tag-episode" => {}
            _ if is_first => {
                let hashes = self.reader.moment(passage, told.cites.clone());
                told.names_commit = hashes.is_some();
                claims.extend(
                    hashes.into_iter().chain(self.reader.paragraph(passage, Topic::Decisions)),
                );
            }
            _ if told.names_commit && told.paragraphs == 2 => {
                claims.extend(self.reader.moment(passage, told.cites.clone()))
            }
            _ => {}
        }
    }

    /// Parts a moment's title from the tag that follows it.
    fn told(&self, heading: &str) -> Told {
        let heading = heading.trim_end().trim_end_matches([')', '）']);
        let labels =
            self.voices.both().into_iter().flat_map(|it| TAGS.map(|tag| (tag, it.label(tag))));
        let titles = labels.filter_map(|(tag, label)| Some((tag, heading.strip_suffix(&label)?)));
        let (tag, title) = titles.min_by_key(|(_, title)| title.len()).unwrap_or(("", heading));
        Told { tag, title: title.trim_end_matches(['(', '（', ' ']).to_owned(), ..Told::default() }
    }
}

fn quoted(text: &str) -> Option<&str> {
    Some(text.split_once('“')?.1.rsplit_once('”')?.0)
}

/// Whether a heading ends in two days with a dash between, since its title may hold a date too.
fn is_range(heading: &str) -> bool {
    let before_last_day =
        heading.trim_end_matches(|it: char| it.is_ascii_digit() || "-)） ".contains(it));
    before_last_day
        .strip_suffix('–')
        .is_some_and(|rest| rest.trim_end().ends_with(|it: char| it.is_ascii_digit()))
}
