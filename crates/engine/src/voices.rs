use learntrace_base::{Notice, Phrase};
use learntrace_protocol::{Bilingual, NoticeView};
use learntrace_words::{Language, Words};

/// The engine's catalogues in both languages.
pub struct Voices {
    en: Words,
    zh: Words,
}

impl Default for Voices {
    fn default() -> Self {
        Self { en: Words::for_engine(Language::En), zh: Words::for_engine(Language::Zh) }
    }
}

impl Voices {
    pub fn of(&self, language: Language) -> &Words {
        match language {
            Language::En => &self.en,
            Language::Zh => &self.zh,
        }
    }

    pub(crate) fn both(&self) -> [&Words; 2] {
        [&self.en, &self.zh]
    }

    pub fn say(&self, phrase: &Phrase) -> Bilingual {
        Bilingual { en: self.en.say(phrase), zh: self.zh.say(phrase) }
    }

    pub fn view(&self, notice: &Notice) -> NoticeView {
        let cause = &notice.cause;
        NoticeView {
            code: cause.code.clone(),
            file: notice.file.clone(),
            cause: self.say(cause),
            next: Bilingual { en: self.en.part(cause, "next"), zh: self.zh.part(cause, "next") },
            wants_encoding: notice.wants_encoding(),
        }
    }

    pub fn views<'a>(&self, notices: impl IntoIterator<Item = &'a Notice>) -> Vec<NoticeView> {
        notices.into_iter().map(|notice| self.view(notice)).collect()
    }
}
