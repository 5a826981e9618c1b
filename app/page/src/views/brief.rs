//! The course brief: the teacher's form, and how it looks to a student.

use learntrace_base::Phrase;
use learntrace_journal::{Bounds, Brief, Mistake, Topic};
use learntrace_protocol::{Content, Download, NoticeView, Request};
use leptos::prelude::*;

use super::{
    parts::{line, set_member, tick, topic},
    pickers::{Wanted, picker},
};
use crate::{
    engine,
    picking::Picked,
    projects::briefs,
    shell::{self, SHELL},
    storage,
    words::{notice, say, t},
};

const FORM: &str = "brief";

pub fn form() -> AnyView {
    let kept = storage::form(FORM).and_then(|json| serde_json::from_str(&json).ok());
    let (texts, required): ([String; 8], Vec<Topic>) = kept.unwrap_or_default();
    let (texts, required) = (texts.map(RwSignal::new), RwSignal::new(required));
    let [course, rule, questions, topics, starter, folder, from, to] = texts;
    Effect::new(move |before: Option<()>| {
        let typed = serde_json::json!((texts.map(|text| text.get()), required.get()));
        _ = before.map(|()| storage::keep_form(FORM, &typed.to_string()));
    });
    let mistake = RwSignal::new(None);
    let said = move || {
        mistake.get().map(|it| {
            t(match it {
                Mistake::NoCommit => "page-brief-no-hash",
                Mistake::EndsBeforeStart => "page-brief-backwards",
            })
        })
    };
    let save = move |_| {
        let filled = |text: RwSignal<String>| {
            Some(text.get_untracked().trim().to_owned()).filter(|text| !text.is_empty())
        };
        let brief = Brief {
            learntrace_brief: Brief::FORMAT,
            course: filled(course).unwrap_or_default(),
            ai_rule: filled(rule).unwrap_or_default(),
            required_sections: Topic::REQUIRABLE
                .into_iter()
                .filter(|topic| required.read_untracked().contains(topic))
                .collect(),
            questions: Brief::typed_questions(&questions.get_untracked()),
            topics: Brief::typed_topics(&topics.get_untracked()),
            scope: Bounds {
                starter_commit: filled(starter),
                folder: filled(folder),
                from: filled(from),
                to: filled(to),
            },
        };
        mistake.set(brief.scope.mistake());
        if mistake.read_untracked().is_some() {
            return;
        }
        let (name, text) =
            ("course-brief.json".to_owned(), format!("{:#}\n", serde_json::json!(brief)));
        SHELL.trouble.set(None);
        shell::spawn(async move {
            // Read back as a student's copy will be, so that a teacher never hands out one that fails.
            let file = gloo_file::Blob::new(text.as_str()).into();
            engine::ask(Request::ReadBrief(engine::attach_file(name.clone(), file)))
                .await
                .map_err(|it| NoticeView { next: notice("page-brief-unsound").next, ..it })?;
            shell::hand_over(Download {
                name,
                media_type: "application/json".to_owned(),
                content: Content::Text(text),
            })
        });
    };
    let section = move |each: Topic| {
        let set = move |is_on| set_member(&mut required.write(), each, is_on);
        tick(topic(each), move || required.read().contains(&each), set)
    };
    let area = |label, text: RwSignal<String>| view! { <label class="field"><span>{t(label)}</span><textarea autocomplete="off" bind:value=text></textarea></label> };
    view! {
        <div class="column">
            <h1>{t("page-brief")}</h1>
            <p class="lead">{t("page-brief-lead")}</p>
            {line("page-course", "text", course)}
            {area("page-brief-rule", rule)}
            {area("page-brief-questions", questions)}
            {area("page-brief-topics", topics)}
            <h2>{t("page-brief-sections")}</h2>
            {Topic::REQUIRABLE.map(section)}
            <h2>{t("page-bounds")}</h2>
            {line("page-brief-starter", "text", starter)}
            <div class="fields">{line("page-folder", "text", folder)}{line("page-from", "date", from)}{line("page-to", "date", to)}</div>
            <p class="problem" role="alert">{said}</p>
            <div class="actions closing"><button type="button" class="primary" on:click=save>{t("page-brief-save")}</button></div>
            <p class="note">{t("page-brief-hosting")}" "<code>"?brief=course-brief.json"</code></p>
        </div>
    }
    .into_any()
}

/// The brief that is being followed, and a way to load one.
pub fn following(brief: Signal<Option<Brief>>) -> AnyView {
    let load = move |picked: Picked| {
        if let Some((name, file)) = picked.file() {
            shell::spawn(briefs::load_brief(name, file));
        }
    };
    view! { {summary(brief)}<div>{picker("page-brief-load", "quiet", Wanted::File, load)}</div> }
        .into_any()
}

pub fn summary(brief: Signal<Option<Brief>>) -> impl IntoView {
    move || {
        brief.get().map(|brief| {
            view! {
                <div class="callout">
                    <b>{say(Phrase::new("page-brief-followed").with("course", brief.course))}</b>
                    <span class="passage">{brief.ai_rule}</span>
                </div>
            }
        })
    }
}
