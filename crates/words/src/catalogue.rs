//! Which catalogues exist, and who loads them.

use crate::Language;

pub(crate) struct Catalogue {
    pub en: &'static str,
    pub zh: &'static str,
}

impl Catalogue {
    pub fn text(&self, language: Language) -> &'static str {
        match language {
            Language::En => self.en,
            Language::Zh => self.zh,
        }
    }
}

macro_rules! catalogues {
    ($($name:literal),*) => {
        &[$(Catalogue {
            en: include_str!(concat!("../catalogues/en/", $name, ".ftl")),
            zh: include_str!(concat!("../catalogues/zh/", $name, ".ftl")),
        }),*]
    };
}

pub(crate) const ENGINE: &[Catalogue] = catalogues![
    "assistant",
    "chats",
    "check",
    "defence",
    "defence-agenda",
    "defence-points",
    "defence-questions",
    "engine",
    "episodes",
    "exam",
    "exercises",
    "files",
    "git",
    "ideas",
    "lessons",
    "logs",
    "materials",
    "model",
    "overview",
    "questions",
    "record",
    "sessions",
    "steering",
    "study",
    "terminal",
    "topics",
    "whose"
];
/// All that the first screen and its frame can say.
pub(crate) const FIRST_SCREEN: &[Catalogue] = catalogues!["page", "page-model"];
pub(crate) const LATER_SCREENS: &[Catalogue] = catalogues![
    "page-check",
    "page-hand-in",
    "page-defence",
    "page-episodes",
    "page-learn",
    "page-record",
    "page-steering",
    "page-overview",
    "page-study"
];
