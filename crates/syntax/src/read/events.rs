//! What a template sets going: the handlers of its events, and the components that it shows.

use learntrace_base::{among, one_line, shorten};
use learntrace_redact::redact;

use crate::{
    Digest, Event,
    markup::{self, Tag},
};

const LABEL_CHARACTERS: usize = 24;
/// A button's words are looked for behind no more tags than this, and a form's button among ten times as many.
const LABEL_TAGS: usize = 6;
const MOST_HANDLERS: usize = 4;

pub fn read(digest: &mut Digest, text: &str) {
    let extension = digest.path.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
    let is_jsx = among(&extension, "jsx tsx") || extension == "js" && text.contains("={");
    if !is_jsx && !among(&extension, "vue svelte wxml html htm jsp php") {
        return;
    }
    let (tags, mut line, mut counted) = (markup::tags(text), 1, 0);
    for (at, tag) in tags.iter().enumerate() {
        line += text[counted..tag.bytes.start].matches('\n').count() as u32;
        counted = tag.bytes.start;
        let line = line.min(digest.lines);
        if extension == "vue" && tag.name.starts_with(char::is_alphabetic) {
            let is_own = tag.name.contains('-') || tag.name.starts_with(char::is_uppercase);
            _ = is_own.then(|| digest.components.entry(pascal(tag.name)).or_insert(line));
        }
        for (name, value) in
            tag.attributes.iter().filter_map(|(key, value)| Some((event(key)?, value)))
        {
            let label = label(text, &tags[at..]);
            let event = |handler| Event { name: name.clone(), label: label.clone(), handler, line };
            digest.events.extend(handlers(value).into_iter().map(event));
        }
    }
}

fn pascal(name: &str) -> String {
    let capitalised = |word: &str| {
        let (first, rest) = word.split_at(word.ceil_char_boundary(1.min(word.len())));
        first.to_uppercase() + rest
    };
    redact(&String::from_iter(name.split('-').map(capitalised))).into_owned()
}

/// The event that an attribute such as `@click.stop`, `onClick` or `bind:tap` listens for.
fn event(attribute: &str) -> Option<String> {
    let openers = ["@", "v-on:", "on:", "on", "bind:", "bind", "catch:", "catch"];
    let name = openers.iter().find_map(|it| attribute.strip_prefix(it))?.split('.').next()?;
    let is_plain = name.len() < 32 && name.chars().all(|it| it.is_ascii_alphabetic() || it == '-');
    (is_plain && !name.is_empty()).then(|| name.to_ascii_lowercase())
}

/// The name that is all of `value`, or each that it calls or hands on.
fn handlers(value: &str) -> Vec<Vec<String>> {
    let is_letter = |it: char| it.is_alphanumeric() || "_$.".contains(it);
    let value = value.trim_matches(['{', '}', ' ']);
    let mut before = ' ';
    let names = value.split_inclusive(|it| !is_letter(it)).filter_map(|piece| {
        let name = piece.trim_end_matches(|it| !is_letter(it));
        let is_wrapped = before == '('
            && piece.ends_with(')')
            && !value.contains("=>")
            && name.starts_with("on");
        before = piece.chars().next_back()?;
        (name == value || piece.ends_with('(') || is_wrapped)
            .then_some(name)
            .filter(|it| !it.is_empty())
    });
    let path = |name: &str| name.split('.').take(4).map(|it| redact(it).into_owned()).collect();
    names.take(MOST_HANDLERS).map(path).collect()
}

/// The first words inside the first of `tags`, or on the button that submits a form.
fn label(text: &str, tags: &[Tag]) -> String {
    let is_button = |it: &Tag| {
        // A component library's button submits only when told to, and otherwise has its own handler.
        let submits = match it.attribute("type").or(it.attribute("htmlType")) {
            Some("submit") => true,
            Some("button" | "reset") => false,
            _ => it.attributes.iter().all(|it| event(it.0).as_deref() != Some("click")),
        };
        it.name.to_lowercase().ends_with("button") && !it.name.starts_with('/') && submits
    };
    // A component library may make a form of any box.
    let is_form = tags[0].name.to_lowercase().ends_with("form")
        || tags[0].attributes.iter().any(|it| event(it.0).as_deref() == Some("submit"));
    let start = match is_form {
        true => tags.iter().take(10 * LABEL_TAGS).position(is_button),
        false => Some(0),
    };
    let Some(tags) = start.map(|it| &tags[it..]) else { return String::new() };
    let is_empty = text[tags[0].bytes.clone()].ends_with("/>") || tags[0].is("input");
    let is_inside =
        |pair: &&[Tag]| !is_empty && pair[0].name.strip_prefix('/') != Some(tags[0].name);
    let between = tags.windows(2).take(LABEL_TAGS).take_while(is_inside);
    let between = between.map(|pair| &text[pair[0].bytes.end..pair[1].bytes.start]);
    let named = ["aria-label", "title"].into_iter().filter_map(|it| tags[0].attribute(it));
    let value = tags[0].attribute("value").filter(|_| tags[0].is("input"));
    let is_words = |it: &&str| {
        it.len() < 400
            && it.contains(char::is_alphabetic)
            && !it.contains(['{', '}', '<', '=', ';'])
    };
    let words = between.chain(named).chain(value).find(is_words).unwrap_or_default();
    shorten(&redact(&one_line(words)), LABEL_CHARACTERS)
}
