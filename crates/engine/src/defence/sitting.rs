//! A model's work on a rehearsal. Its reply is never streamed to the page, since it may hold a rubric.

use learntrace_defence::{Sitting, Voice, Wanted};
use learntrace_evidence::Notice;
use learntrace_model::Step;
use learntrace_protocol::{Examination, Next, Progress, ProjectRef};
use learntrace_words::Language;

use crate::{
    Engine,
    assistant::{Work, only},
};

pub(crate) struct Examining {
    pub sitting: Sitting,
    project: ProjectRef,
    language: Language,
}

impl Engine {
    pub(crate) async fn rehearse(&mut self, asked: Examination) -> Result<Progress, Notice> {
        let Examination { rehearsal, project, settings, language } = asked;
        let sitting = Sitting::new(self.rehearsal(&rehearsal)?, settings);
        self.examine(Box::new(Examining { sitting, project, language }), Wanted::Folder).await
    }

    pub(crate) async fn examine(
        &mut self,
        mut work: Box<Examining>,
        mut wanted: Wanted,
    ) -> Result<Progress, Notice> {
        let next = loop {
            break match wanted {
                Wanted::Folder => {
                    let folder = self.folder(&work.project, &work.sitting.rehearsal).await?;
                    let evidence = self.desk()?.evidence(self.voices.of(work.language));
                    let voice = Voice {
                        words: evidence.words,
                        voices: self.voices.both(),
                        mask: &|text| evidence.masked(text),
                    };
                    wanted = work.sitting.go_on(&folder, &voice);
                    continue;
                }
                Wanted::Preview(prompt) => Next::Decide(learntrace_agent::preview(&prompt)),
                Wanted::Exchange(Step::Wait { millis }) => Next::Wait { millis },
                Wanted::Exchange(Step::Send(dispatch)) => Next::Send(dispatch),
                Wanted::Exchange(Step::Listen) => Next::Listen,
                Wanted::Exchange(Step::Done(_)) | Wanted::Done => Next::Done,
            };
        };
        let sitting = &mut work.sitting;
        let progress = Progress {
            lines: std::mem::take(&mut sitting.lines),
            sent: sitting.sent.take(),
            changes: sitting.rehearsal.take_changes(),
            ..only(next)
        };
        self.work = (progress.next != Next::Done).then_some(Work::Rehearsal(work));
        Ok(progress)
    }
}
