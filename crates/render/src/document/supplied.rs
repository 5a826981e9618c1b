//! Pictures, steps and output that the student supplied, each labelled so.

use learntrace_base::{CandidateId, Phrase};
use learntrace_journal::{Shown, Supplied};
use learntrace_protocol::{Block, Words};
use learntrace_words::plain;

use super::Writer;

impl Writer<'_> {
    pub(super) fn supplied_under(&self, id: &CandidateId) -> Vec<Block> {
        let all = self.dossier.statements.supplied.iter();
        all.filter(|it| it.under.as_ref() == Some(id)).flat_map(|it| self.supplied(it)).collect()
    }

    pub(super) fn supplied(&self, supplied: &Supplied) -> Vec<Block> {
        let caption = |code, caption: &str| {
            let caption = learntrace_base::one_line(caption);
            let has = if caption.is_empty() { "no" } else { "yes" };
            self.say(&Phrase::new(code).with("has", has).with("caption", caption))
        };
        let said = |code, text: &str| {
            let (label, text) = (self.words.label(code), Some(self.mask.text(text.trim_end())));
            Block::Words(Words { field: None, label, text, remark: None })
        };
        match &supplied.shown {
            Shown::Picture { picture, caption: text } => {
                let caption = plain(&caption("supplied-picture", text));
                vec![Block::Picture { picture: picture.clone(), caption }]
            }
            Shown::Steps { did, saw } => vec![said("supplied-did", did), said("supplied-saw", saw)],
            Shown::Output { text, caption: about } => {
                let (spans, code) =
                    (caption("supplied-output", about), self.mask.text(text.trim_end()));
                let caption = learntrace_protocol::Sentence { spans, cites: Vec::new() };
                vec![Block::Comparison(vec![learntrace_protocol::Side { caption, code }])]
            }
        }
    }
}
