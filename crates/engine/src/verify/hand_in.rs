//! A record, read back from what its HTML or Markdown shows.

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{Encoding, Phrase, density::within_marks, limits::DOCUMENT_MARKS, set_of};
use learntrace_defence::show::Moment;
use learntrace_journal::Topic;
use learntrace_words::plain;

use super::{
    claims::{About, Claim, Reader},
    day::Day,
    listing::Listing,
    pieces::{self, Passage, Piece},
    wording::Said,
};
use crate::Voices;

#[derive(Default)]
pub struct HandIn {
    pub name: String,
    pub student_number: String,
    pub citations: BTreeMap<u32, Listing>,
    /// In the order of the record, without the stages' counts.
    pub claims: Vec<Claim>,
    pub stages: Vec<Stage>,
    pub told: Vec<Told>,
    title: String,
    topics: BTreeSet<Topic>,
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
    cites: Vec<u32>,
    paragraphs: usize,
    /// Its first paragraph names a commit, which a model's proposal never does.
    names_commit: bool,
}

const TAGS: [&str; 6] = [
    "tag-confirmed",
    "tag-supplemented",
    "tag-added",
    "tag-episode",
    "tag-attached",
    "tag-candidate",
];

impl HandIn {
    /// `None` unless `text` is a learning record.
    pub fn parse(text: &str, voices: &Voices) -> Option<Self> {
        let title = Phrase::new("record-title").with("project", "");
        let titles = voices.both().map(|words| plain(&words.say(&title)).trim().to_owned());
        let is_marked = text.contains(learntrace_render::MARK);
        if !is_marked && !titles.iter().any(|title| text.contains(title))
            || within_marks(text, &mut { DOCUMENT_MARKS }).len() < text.len()
        {
            return None;
        }
        let mut reading = Reading {
            record: Self::default(),
            voices,
            reader: Reader::new(voices),
            place: Place::Cover,
            quoting: None,
        };
        pieces::of(text).into_iter().for_each(|piece| reading.take(piece));
        let mut record = reading.record;
        // Numbers run from 1 without a gap, so one that is skipped was taken out.
        let last = record.citations.keys().next_back().copied().unwrap_or(0);
        for number in 1..last.min(4 * record.citations.len() as u32) {
            record.citations.entry(number).or_default();
        }
        let is_titled = titles.iter().any(|title| record.title.starts_with(title));
        (!record.topics.is_empty() && (is_titled || is_marked && !record.citations.is_empty()))
            .then_some(record)
    }

    /// The full hashes of the commits that it cites.
    pub fn commits(&self) -> impl Iterator<Item = &str> {
        self.citations.values().filter_map(Listing::commit)
    }

    /// The project's name, as the title gives it.
    pub fn project(&self) -> &str {
        self.title.split_once([':', '：']).map_or("", |(_, name)| name.trim())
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

    pub fn moments(&self) -> Vec<Moment> {
        let moment = |told: &Told| {
            let cited = told.cites.iter().filter_map(|number| self.citations.get(number));
            let paths = cited.flat_map(|it| &it.excerpts).map(|it| it.path.clone()).collect();
            Moment { title: told.title.clone(), words: told.words.clone(), paths }
        };
        self.told.iter().filter(|told| told.tag != "tag-candidate").map(moment).collect()
    }

    /// Those that are absent, or hold nothing but a note that they are empty.
    pub fn missing_sections(&self) -> Vec<Topic> {
        Topic::REQUIRABLE.into_iter().filter(|topic| !self.filled.contains(topic)).collect()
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
    reader: Reader,
    place: Place,
    /// The citation of the document whose words come next.
    quoting: Option<u32>,
}

impl Reading<'_> {
    fn take(&mut self, piece: Piece) {
        if let (Piece::Paragraph(passage) | Piece::Item(passage), false) =
            (&piece, matches!(self.place, Place::Appendix(_)))
        {
            for (_, number) in &passage.cites {
                self.record.citations.entry(*number).or_default();
            }
        }
        match (piece, self.place) {
            (Piece::Title(title), _) => self.record.title = title,
            (Piece::Section(heading), _) => self.section(&heading),
            (Piece::Item(line), Place::Cover) => self.cover(&line.text),
            (piece, Place::Section(topic)) => self.body(piece, topic),
            (piece, Place::Appendix(_)) => self.appendix(piece),
            _ => {}
        }
    }

    fn is_label(&self, code: &str, text: &str) -> bool {
        self.voices.both().iter().any(|words| words.label(code) == text.trim())
    }

    fn section(&mut self, heading: &str) {
        let others = [Topic::Summary, Topic::CourseQuestions, Topic::Limits];
        let mut topics = Topic::REQUIRABLE.into_iter().chain(others);
        let topic = topics.find(|topic| self.is_label(&format!("topic-{}", topic.key()), heading));
        self.record.topics.extend(topic);
        self.place = match topic {
            Some(topic) => Place::Section(topic),
            None if self.is_label("record-appendix", heading) => Place::Appendix(None),
            None => Place::Elsewhere,
        };
    }

    fn cover(&mut self, line: &str) {
        let (label, value) = line.split_once([':', '：']).unwrap_or_default();
        if self.is_label("field-name", label) {
            value.trim().clone_into(&mut self.record.name);
        } else if self.is_label("field-student-number", label) {
            value.trim().clone_into(&mut self.record.student_number);
        }
    }

    fn appendix(&mut self, piece: Piece) {
        if let Piece::Subheading(heading) = &piece {
            let mut numbers = heading.split(|it: char| !it.is_ascii_digit());
            self.place = Place::Appendix(numbers.find_map(|digits| digits.parse().ok()));
        }
        let Place::Appendix(Some(number)) = self.place else { return };
        let listing = self.record.citations.entry(number).or_default();
        match piece {
            Piece::Subheading(text) | Piece::Paragraph(Passage { text, .. })
                if listing.reference.is_empty() =>
            {
                listing.label = text
            }
            Piece::Listing(text) => listing.read(&text),
            _ => {}
        }
    }

    fn body(&mut self, piece: Piece, topic: Topic) {
        let quoting = self.quoting.take();
        let is_in_moment =
            self.record.told.last().is_some_and(|it| {
                topic == if it.is_episode { Topic::AiUse } else { Topic::Decisions }
            });
        let mut fills = matches!(piece, Piece::Item(_) | Piece::OwnWords(_) | Piece::Subheading(_));
        match (piece, topic) {
            (Piece::Subheading(heading), Topic::Stages) => {
                let days = Day::all_in(&heading);
                let first = days.len().saturating_sub(if is_range(&heading) { 2 } else { 1 });
                let period = days.get(first).copied().zip(days.last().copied());
                self.record.stages.push(Stage { period, count: None, cites: Vec::new() });
            }
            (Piece::Subheading(heading), Topic::Decisions | Topic::AiUse) => {
                let told = Told { is_episode: topic == Topic::AiUse, ..self.told(&heading) };
                fills = told.tag != "tag-candidate";
                self.record.told.push(told);
            }
            (Piece::OwnWords(words), _) if is_in_moment => {
                if let Some(told) = self.record.told.last_mut() {
                    told.words = learntrace_journal::joined(&told.words, words.trim());
                }
            }
            (Piece::Paragraph(passage), _) if is_in_moment => self.moment(&passage),
            (Piece::Paragraph(_), Topic::Decisions) => {}
            (Piece::Paragraph(passage), _) => self.paragraph(&passage, topic),
            (Piece::Item(passage), Topic::Stages) => self.subject(passage),
            // A quotation there comes from an imported archive.
            (Piece::Item(passage), Topic::Verification) if !passage.text.starts_with('“') => {
                self.record.claims.extend(self.reader.run(&passage, topic))
            }
            (Piece::Listing(words), Topic::Goal) => self.quote(quoting, &words),
            _ => {}
        }
        self.record.filled.extend(fills.then_some(topic));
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

    fn subject(&mut self, passage: Passage) {
        let quoted = passage.text.strip_prefix('“').and_then(|rest| rest.rsplit_once('”'));
        let Some((subject, _)) = quoted else { return };
        let cites = passage.cites_from(0);
        self.quote(cites.first().copied(), subject);
        self.record.stages.last_mut().into_iter().for_each(|stage| stage.cites.extend(&cites));
        let (about, topic) = (About::Subject, Topic::Stages);
        self.record.claims.push(Claim { about, topic, text: passage.text, cites });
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

/// Whether a heading ends in two days with a dash between, since its title may hold a date too.
fn is_range(heading: &str) -> bool {
    let before_last_day =
        heading.trim_end_matches(|it: char| it.is_ascii_digit() || "-)） ".contains(it));
    before_last_day
        .strip_suffix('–')
        .is_some_and(|rest| rest.trim_end().ends_with(|it: char| it.is_ascii_digit()))
}
