//! What stands around a record's sections: its title, cover, headings and last line.

use learntrace_base::{Phrase, SnapshotId, one_line, without_direction_marks};
use learntrace_journal::{Field, Topic, Variant};
use learntrace_protocol::CoverLine;
use learntrace_record::narrative::{Passage, project_title};
use learntrace_words::{Span, Words};

use super::Writer;
use crate::voice::{key, text};

pub(super) fn colophon(snapshot: &SnapshotId, words: &Words) -> Vec<Span> {
    let digits = snapshot.as_str().rsplit('-').next().unwrap_or_default();
    words.say(&Phrase::new("record-colophon").with("snapshot", digits))
}

impl Writer<'_> {
    pub(super) fn own_heading(&self, key: &str) -> Option<String> {
        self.dossier.statements.heading(key).map(|it| self.mask.text(&one_line(it)))
    }

    pub(super) fn section_heading(&self, topic: Topic) -> String {
        self.own_heading(topic.key()).unwrap_or_else(|| self.words.label(&key("topic", topic)))
    }

    pub(super) fn appendix_heading(&self) -> String {
        self.own_heading(Field::APPENDIX).unwrap_or_else(|| self.words.label("record-appendix"))
    }

    /// The student's, or else by the README's name for the project, or else by the folder's.
    pub(super) fn record_title(&self) -> String {
        self.own_heading(Field::TITLE).unwrap_or_else(|| {
            let named = project_title(self.dossier).map(|it| self.mask.text(it));
            let project = named.unwrap_or_else(|| self.folder());
            text(self.words, &Phrase::new("record-title").with("project", project))
        })
    }

    /// A folder is often called after its student, whom the cover names better than a mask does.
    fn folder(&self) -> String {
        let masked = self.mask.text(&self.dossier.snapshot.project);
        let project = crate::masks_as_stored(masked.clone());
        let bare = project.replace("[id]", "").replace("[name]", "");
        let bare = bare.trim_matches([' ', '_', '-', '+']);
        if bare.is_empty() || !project.contains('[') { masked } else { self.mask.text(bare) }
    }

    /// The student typed these for the teacher to read, so they are not redacted. The folder is
    /// named where the title does not, since a teacher's check finds the project by it.
    pub(super) fn cover(&self) -> Vec<CoverLine> {
        let line = |field: &Field| {
            let value = one_line(&without_direction_marks(self.dossier.cover(field)?));
            Some(CoverLine { label: self.field_label(field), value })
        };
        let folder = Some(self.folder()).filter(|it| !self.record_title().ends_with(it));
        let folder =
            folder.map(|value| CoverLine { label: self.words.label("record-folder"), value });
        Field::COVER.iter().filter_map(line).chain(folder).collect()
    }

    pub(super) fn preface(&self) -> Vec<Span> {
        self.words.say(&Phrase::new(&match self.narrative.variant {
            Variant::HandIn if Passage::accepted(self.dossier) > 0 => {
                "record-preface-reworded".to_owned()
            }
            variant => key("record-preface", variant),
        }))
    }
}
