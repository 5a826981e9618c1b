//! Asking for the encoding of source files that are not UTF-8, beside a preview in each.

use learntrace_base::{Encoding, Phrase};
use learntrace_words::Language;
use leptos::prelude::*;

use crate::{
    folder::{self, FOLDER, opening},
    shell,
    words::{LANGUAGE, say, t},
};

pub fn is_undecided() -> bool {
    let opened = FOLDER.opened.read();
    opened.as_ref().is_some_and(|it| {
        it.undecoded.is_some() && it.project.encoding.is_none() && !it.skips_undecoded
    })
}

pub fn question() -> Option<AnyView> {
    let mut undecoded = FOLDER.opened.read_untracked().as_ref()?.undecoded.clone()?;
    if LANGUAGE.get_untracked() == Language::En {
        undecoded.previews.sort_by_key(|(encoding, _)| Ok(*encoding) != "windows-1252".parse());
    }
    let choice = move |encoding: Option<Encoding>, label: AnyView, lines: Vec<String>| {
        let is_chosen = move || {
            !is_undecided()
                && FOLDER.opened.read().as_ref().is_some_and(|it| it.project.encoding == encoding)
        };
        let choose = move |_| {
            folder::change(|it| {
                (it.project.encoding, it.skips_undecoded) = (encoding, encoding.is_none())
            });
            shell::spawn(opening::ask_ownership());
        };
        view! {
            <label class="tick"><input type="radio" name="encoding" prop:checked=is_chosen on:change=choose /><b>{label}</b><samp>{lines.join("\n")}</samp></label>
        }
    };
    let previews = undecoded.previews.into_iter();
    let previews = previews.map(|(it, lines)| choice(Some(it), String::from(it).into_any(), lines));
    let lead = Phrase::new("page-undecoded-lead")
        .with("count", undecoded.count)
        .with("path", undecoded.path);
    let question = view! {
        <fieldset class="encodings">
            <legend><h2>{t("page-undecoded")}</h2></legend>
            <p class="note">{say(lead)}</p>
            {previews.collect_view()}
            {choice(None, t("page-undecoded-skip").into_any(), Vec::new())}
        </fieldset>
    };
    Some(question.into_any())
}
