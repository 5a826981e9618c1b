//! For teachers: setting an assignment. It ends with the brief, the link and a paragraph for the course site.

use learntrace_base::Phrase;
use learntrace_journal::{Bounds, Brief, Mistake, Topic};
use learntrace_protocol::{Content, Download, NoticeView, Request};
use leptos::{html::Textarea, prelude::*};

use super::{
    brief::{section_names, summary},
    parts::{button, line, set_member, tick, topic},
};
use crate::{
    browser, engine,
    shell::{self, SHELL},
    storage,
    words::{LANGUAGE, notice, say, t, worded},
};

const FORM: &str = "assignment";
const FILE: &str = "course-brief.json";

/// Each with its page limit and its required sections. Its `.rule` and `.questions` fill those fields.
const STARTS: [(&str, u32, &[Topic]); 3] = [
    ("page-start-lab", 2, &[Topic::AiUse, Topic::Decisions]),
    (
        "page-start-team",
        4,
        &[Topic::Goal, Topic::AiUse, Topic::Decisions, Topic::Verification, Topic::Reflection],
    ),
    ("page-start-capstone", 8, &Topic::REQUIRABLE),
];

pub fn form() -> AnyView {
    let kept = storage::form(FORM).and_then(|json| serde_json::from_str(&json).ok());
    let (texts, required): ([String; 10], Vec<Topic>) = kept.unwrap_or_default();
    let (texts, required) = (texts.map(RwSignal::new), RwSignal::new(required));
    let [course, rule, questions, topics, starter, folder, from, to, pages, due] = texts;
    Effect::new(move |before: Option<()>| {
        let typed = serde_json::json!((texts.map(|text| text.get()), required.get()));
        _ = before.map(|()| storage::keep_form(FORM, &typed.to_string()));
    });
    let brief = Memo::new(move |_| {
        let filled =
            |text: RwSignal<String>| Some(text.get().trim().to_owned()).filter(|it| !it.is_empty());
        Brief {
            learntrace_brief: Brief::FORMAT,
            course: filled(course).unwrap_or_default(),
            ai_rule: filled(rule).unwrap_or_default(),
            required_sections: Topic::REQUIRABLE
                .into_iter()
                .filter(|it| required.read().contains(it))
                .collect(),
            questions: Brief::typed_questions(&questions.get()),
            topics: Brief::typed_topics(&topics.get()),
            scope: Bounds {
                starter_commit: filled(starter),
                folder: filled(folder),
                from: filled(from),
                to: filled(to),
            },
            page_limit: filled(pages).map(|it| it.parse().unwrap_or(0)),
            due: filled(due),
        }
    });
    let was_tried = RwSignal::new(false);
    let said = move || brief.read().mistake().filter(|_| was_tried.get()).map(|it| t(mistake(it)));
    let save = move || {
        was_tried.set(true);
        if brief.read_untracked().mistake().is_none() {
            download(&brief.get_untracked());
        }
    };
    // A starting point replaces no words of the teacher's own.
    let filled_in = StoredValue::new([String::new(), String::new()]);
    let start = move |(code, limit, sections): (&'static str, u32, &'static [Topic])| {
        button(code, "", move || {
            let texts = ["rule", "questions"]
                .map(|it| worded(LANGUAGE.get_untracked(), &Phrase::new(code).attribute(it)));
            for ((field, text), before) in
                [rule, questions].into_iter().zip(&texts).zip(filled_in.get_value())
            {
                if field.read_untracked().trim().is_empty() || *field.read_untracked() == before {
                    field.set(text.clone());
                }
            }
            filled_in.set_value(texts);
            pages.set(limit.to_string());
            required.set(sections.to_vec());
        })
    };
    let section = move |each: Topic| {
        let set = move |is_on| set_member(&mut required.write(), each, is_on);
        tick(topic(each), move || required.read().contains(&each), set)
    };
    let area = |label, text: RwSignal<String>| view! { <label class="field"><span>{t(label)}</span><textarea autocomplete="off" bind:value=text></textarea></label> };
    view! {
        <div class="setting" on:change=move |_| was_tried.set(true)>
            <div>
                <h1>{t("page-brief")}</h1>
                <p class="lead">{t("page-brief-lead")}</p>
                <div class="actions" role="group" aria-labelledby="starts"><span class="note" id="starts">{t("page-starts")}</span>{STARTS.map(start)}</div>
                {line("page-course", "text", course)}
                <div class="fields">{line("page-brief-due-on", "date", due)}{line("page-brief-limit", "text", pages)}</div>
                {area("page-brief-rule", rule)}
                {area("page-brief-questions", questions)}
                <h2>{t("page-brief-sections")}</h2>
                <div class="ticks">{Topic::REQUIRABLE.map(section)}</div>
                <h2>{t("page-bounds")}</h2>
                {line("page-brief-starter", "text", starter)}
                <div class="fields">{line("page-folder", "text", folder)}{line("page-from", "date", from)}{line("page-to", "date", to)}</div>
                {area("page-brief-topics", topics)}
            </div>
            <div>
                <h2>{t("page-brief-preview")}</h2>
                {summary(Signal::derive(move || Some(brief.get())))}
                <h2>{t("page-brief-giving")}</h2>
                <p class="problem" role="alert">{said}</p>
                <div class="actions">{button("page-brief-save", "primary", save)}</div>
                {announcement(brief)}
            </div>
        </div>
    }
    .into_any()
}

fn mistake(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::NoCommit => "page-brief-no-hash",
        Mistake::EndsBeforeStart => "page-brief-backwards",
        Mistake::PageLimit => "page-brief-bad-limit",
        Mistake::LongCourse => "page-brief-long-course",
        Mistake::LongRule => "page-brief-long-rule",
        Mistake::Questions => "page-brief-bad-questions",
        Mistake::Topics => "page-brief-bad-topics",
    }
}

fn download(brief: &Brief) {
    let (name, text) = (FILE.to_owned(), format!("{:#}\n", serde_json::json!(brief)));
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
}

/// The link names the brief only where the teacher can put that beside the page.
fn announcement(brief: Memo<Brief>) -> impl IntoView {
    let address = window().location().href().unwrap_or_default();
    let page =
        address.split(['#', '?']).next().filter(|it| it.starts_with("http")).map(str::to_owned);
    let (page, is_hosted) = (StoredValue::new(page), RwSignal::new(false));
    let link = move || {
        page.get_value().map(|it| if is_hosted.get() { format!("{it}?brief={FILE}") } else { it })
    };
    let paragraph = move || {
        let brief = brief.get();
        let way = match (link(), is_hosted.get()) {
            (None, _) => "file",
            (_, true) => "link",
            (_, false) => "drop",
        };
        let sections = section_names(&brief.required_sections);
        let sentences = [
            Some(
                Phrase::new("page-announce")
                    .with("way", way)
                    .with("link", link().unwrap_or_default()),
            ),
            (!sections.is_empty())
                .then(|| Phrase::new("page-brief-requires").with("sections", sections)),
            brief.page_limit.map(|it| Phrase::new("page-brief-pages").with("count", it)),
            Some(Phrase::new("page-announce-hand-in")),
            brief.due.map(|day| Phrase::new("page-brief-due").with("day", day)),
        ];
        let gap = if LANGUAGE.get() == learntrace_words::Language::En { " " } else { "" };
        Vec::from_iter(sentences.into_iter().flatten().map(|it| say(it)())).join(gap)
    };
    let (field, is_copied) = (NodeRef::<Textarea>::new(), RwSignal::new(false));
    view! {
        <div hidden=page.read_value().is_none()>
            {tick(t("page-brief-hosted"), move || is_hosted.get(), move |it| is_hosted.set(it))}
            <p class="command">{t("page-brief-link")}" "<code>{link}</code></p>
        </div>
        <label class="field"><span>{t("page-brief-paragraph")}</span><textarea class="announcement" readonly node_ref=field prop:value=paragraph></textarea></label>
        <div class="actions">
            {button("page-brief-copy", "", move || is_copied.set(field.get_untracked().is_some_and(|it| browser::copy(&it))))}
            <span class="note" role="status">{move || is_copied.get().then(|| t("page-brief-copied"))}</span>
        </div>
    }
}
