//! Phrases in Chinese or English, from the Fluent catalogues in `catalogues/`.
//!
//! In a catalogue, backticks mark code. An argument's own text is never markup.

mod catalogue;
#[cfg(feature = "check")]
pub mod check;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use learntrace_base::{Detail, Phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Zh,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::En, Self::Zh];

    /// For a BCP 47 tag or a locale name, such as `zh-CN` or `zh_TW.UTF-8`.
    pub fn from_tag(tag: &str) -> Self {
        if tag.to_ascii_lowercase().starts_with("zh") { Self::Zh } else { Self::En }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh-Hans",
        }
    }
}

/// A run of words, or of code to be set in a fixed-width face.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Span {
    Text(String),
    Code(String),
}

/// Spans without their markup.
pub fn plain(spans: &[Span]) -> String {
    spans.iter().map(|(Span::Text(text) | Span::Code(text))| text.as_str()).collect()
}

/// Spans with their code between backticks, as a model or a terminal reads it.
pub fn backticked(spans: &[Span]) -> String {
    let marked = |span: &Span| match span {
        Span::Text(text) => text.clone(),
        Span::Code(code) => format!("`{code}`"),
    };
    spans.iter().map(marked).collect()
}

/// A model's text, in which a pair of backticks marks code and nothing else is markup.
pub fn code_spans(text: &str) -> Vec<Span> {
    match text.matches('`').count() % 2 {
        0 => alternating(text, "`"),
        _ => vec![Span::Text(text.to_owned())],
    }
}

fn alternating(text: &str, mark: &str) -> Vec<Span> {
    let runs = text.split(mark).enumerate().filter(|(_, run)| !run.is_empty());
    let span = |(index, run): (usize, &str)| match index % 2 {
        0 => Span::Text(run.to_owned()),
        _ => Span::Code(run.to_owned()),
    };
    runs.map(span).collect()
}

/// Stands for a catalogue's backtick while arguments are filled in. A noncharacter, so no text needs it.
const CODE_MARK: &str = "\u{FDD0}";

/// One language's messages.
pub struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    /// Everything that the engine says: notices, questions and the record.
    pub fn for_engine(language: Language) -> Self {
        Self::new(language, catalogue::ENGINE)
    }

    /// The first screen's labels alone, which keeps its download small.
    pub fn for_page(language: Language) -> Self {
        Self::new(language, catalogue::FIRST_SCREEN)
    }

    pub fn add_later_screens(&mut self) {
        self.add(catalogue::LATER_SCREENS);
    }

    fn new(language: Language, catalogues: &[catalogue::Catalogue]) -> Self {
        let mut bundle = FluentBundle::new(language.tag().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.set_transform(Some(|text| text.replace('`', CODE_MARK).into()));
        let mut words = Self { language, bundle };
        words.add(catalogues);
        words
    }

    fn add(&mut self, catalogues: &[catalogue::Catalogue]) {
        for catalogue in catalogues {
            let resource = FluentResource::try_new(catalogue.text(self.language).to_owned());
            self.bundle
                .add_resource_overriding(resource.unwrap_or_else(|(understood, _)| understood));
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// A code may name an attribute, as in `point-edge.probe`. An unknown message, as a newer version
    /// may have stored, reads as its code.
    pub fn say(&self, phrase: &Phrase) -> Vec<Span> {
        let attribute = phrase.code.split_once('.').map(|(_, attribute)| attribute);
        self.format(phrase, attribute).unwrap_or_else(|| vec![Span::Code(phrase.code.clone())])
    }

    /// As [`Self::say`], but a list that is set as code has a span for each item, since code has commas too.
    pub fn itemised(&self, phrase: &Phrase) -> Vec<Span> {
        let lists = || {
            phrase
                .details
                .values()
                .filter_map(|it| if let Detail::List(items) = it { Some(items) } else { None })
        };
        let itemise =
            |span: Span| match lists().find(|it| span == Span::Code(it.join(self.separator()))) {
                Some(items) => Vec::from_iter(items.iter().map(|it| [Span::Code(it.clone())]))
                    .join(&Span::Text(self.separator().to_owned())),
                None => vec![span],
            };
        self.say(phrase).into_iter().flat_map(itemise).collect()
    }

    /// Sentences one after another, spaced as the language spaces them.
    pub fn joined(&self, sentences: impl IntoIterator<Item = Vec<Span>>) -> Vec<Span> {
        let sentences = Vec::from_iter(sentences.into_iter().filter(|it| !it.is_empty()));
        match self.language {
            Language::En => sentences.join(&Span::Text(" ".to_owned())),
            Language::Zh => sentences.concat(),
        }
    }

    /// One attribute of a message, such as a notice's `.next`; empty when it has none.
    pub fn part(&self, phrase: &Phrase, attribute: &str) -> Vec<Span> {
        self.format(phrase, Some(attribute)).unwrap_or_default()
    }

    /// A message that takes no arguments, without markup.
    pub fn label(&self, code: &str) -> String {
        plain(&self.say(&Phrase::new(code)))
    }

    fn separator(&self) -> &'static str {
        match self.language {
            Language::En => ", ",
            Language::Zh => "、",
        }
    }

    fn format(&self, phrase: &Phrase, attribute: Option<&str>) -> Option<Vec<Span>> {
        let message = self.bundle.get_message(phrase.code.split('.').next()?)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };

        let mut arguments = FluentArgs::new();
        for (name, detail) in &phrase.details {
            match detail {
                Detail::Number(number) => arguments.set(name, *number),
                Detail::Text(text) => arguments.set(name, text.replace(CODE_MARK, "")),
                Detail::List(items) => {
                    arguments.set(name, items.join(self.separator()).replace(CODE_MARK, ""));
                }
            }
        }
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new());
        Some(alternating(&text, CODE_MARK))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_catalogue_can_mark_code() {
        let text = "m = Run `{ $command }` on { $file }.";
        let words = Words::new(Language::En, &[catalogue::Catalogue { en: text, zh: text }]);
        let phrase = Phrase::new("m").with("command", "a`b").with("file", "`c\u{FDD0}`");
        assert_eq!(
            words.say(&phrase),
            [Span::Text("Run ".into()), Span::Code("a`b".into()), Span::Text(" on `c`.".into())]
        );
    }

    #[test]
    fn a_list_of_code_can_be_set_item_by_item() {
        let text = "m = `{ $calls }`";
        let words = Words::new(Language::En, &[catalogue::Catalogue { en: text, zh: text }]);
        let phrase = Phrase::new("m").with("calls", vec!["f(a, b)".to_owned(), "g".to_owned()]);
        assert_eq!(backticked(&words.itemised(&phrase)), "`f(a, b)`, `g`");
    }

    #[test]
    fn every_message_is_in_both_languages() {
        check::assert_languages_match();
    }

    /// All the text in a file or folder of the page.
    fn sources(path: &str) -> String {
        fn all(path: std::path::PathBuf) -> String {
            match std::fs::read_dir(&path) {
                Ok(children) => children.map(|child| all(child.unwrap().path())).collect(),
                Err(_) => std::fs::read_to_string(path).unwrap(),
            }
        }
        all(format!("{}/../../app/page/src/{path}", env!("CARGO_MANIFEST_DIR")).into())
    }

    #[test]
    fn the_first_screen_needs_no_later_catalogue() {
        let first = "first storage library main.rs later.rs engine.rs shell.rs settings.rs \
            projects/computer.rs projects/workspace.rs projects/folder_copy.rs projects/tabs.rs \
            views/parts views/brief.rs views/keeping.rs views/projects.rs views/pickers.rs";
        let (source, words) =
            (String::from_iter(first.split(' ').map(sources)), Words::for_page(Language::En));
        for code in
            source.split('"').filter(|it| it.starts_with("page-") && !it.contains([' ', '{']))
        {
            assert!(words.bundle.has_message(code), "{code} belongs in page.ftl");
        }
    }

    #[test]
    fn the_page_has_every_message_that_it_names_and_no_other() {
        let source = sources("");
        let literals = source.split('"').filter(|it| it.starts_with("page-") && !it.contains(' '));
        let (families, named): (Vec<_>, Vec<_>) = literals.partition(|it| it.ends_with('}'));
        let codes = check::codes();
        for code in &named {
            assert!(codes.contains(*code), "{code} has no message");
        }
        let starts = Vec::from_iter(families.iter().filter_map(|it| it.split('{').next()));
        let is_made = |code: &str| starts.iter().any(|it| code.starts_with(it));
        for code in codes.iter().filter(|code| code.starts_with("page-")) {
            assert!(named.contains(&code.as_str()) || is_made(code), "{code} is never shown");
        }
    }

    #[test]
    fn every_file_cause_has_words() {
        check::assert_phrased::<learntrace_base::FileCause>(&["next"]);
    }
}
