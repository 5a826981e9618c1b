//! The list of questions, and beside it the one that is open.

use learntrace_evidence::Phrase;
use learntrace_journal::{Act, Answer, Change, Decision, Field};
use learntrace_protocol::{GapQuestion, NoticeView, Question};
use leptos::prelude::*;

use super::{
    conversations::conversations,
    editor::Editor,
    keeping::carrying,
    moments::moments,
    parts::{count, notices, save_commands, spans, tick},
    question::question,
    scope::encoding,
    versions::{VERSIONS, versions},
};
use crate::{
    route::{LECTURE, Route, Screen},
    state::{App, app},
    words::{say, t},
};

pub const WORDS: &str = "words";
const MOMENTS: &str = "moments";
const CONVERSATIONS: &str = "conversations";
const NOTICES: &str = "notices";
const CARRYING: &str = "elsewhere";

pub fn questions() -> AnyView {
    let app = app();
    let all = app.part(|workbook| workbook.questionnaire.questions.clone());
    let first_open = all
        .read_untracked()
        .iter()
        .take(page_size(app))
        .position(|question| question.decision.is_none());
    let start = first_open.map_or(WORDS.to_owned(), |index| (index + 1).to_string());
    let part = Memo::new(move |_| {
        Some(app.route.read().part.clone()).filter(|part| !part.is_empty()).unwrap_or(start.clone())
    });
    let answered = all
        .read_untracked()
        .iter()
        .rposition(|question| question.decision.is_some())
        .map_or(0, |index| index + 1);
    let listed =
        RwSignal::new(page_size(app).max(answered).max(part.read_untracked().parse().unwrap_or(0)));

    let link = move |name: String, content: AnyView| {
        let href = app.route.read_untracked().at(Screen::Questions, &name).href();
        view! { <a href=href aria-current=move || (*part.read() == name).then_some("page")>{content}</a> }
    };
    let item = move |index: usize| {
        let label = move || all.read().get(index).map(entry);
        view! { <li>{link((index + 1).to_string(), label.into_any())}</li> }
    };
    let more = move || {
        let waiting = all.read().len().saturating_sub(listed.get());
        let show = move |_| *listed.write() += page_size(app);
        (waiting > 0).then(|| view! { <button type="button" class="quiet" on:click=show>{count("page-more-questions", waiting)}</button> })
    };
    let found = app.part(|workbook| workbook.notices.clone());
    let content = move || {
        let part = part.get();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        crate::browser::focus_heading();
        untrack(|| match part.as_str() {
            MOMENTS => moments(),
            CARRYING => {
                view! { <div class="column"><h1>{t("page-carrying")}</h1>{carrying()}</div> }
                    .into_any()
            }
            VERSIONS => versions(),
            CONVERSATIONS => conversations(),
            NOTICES => unread(app, found.get()),
            number => {
                match number.parse().ok().filter(|number| (1..=all.read().len()).contains(number)) {
                    Some(number) => question(number, move || listed.get().min(all.read().len())),
                    None => gaps(app),
                }
            }
        })
    };
    let is_lecture = app.project_id() == Some(LECTURE.into());
    let news = app.part(|workbook| workbook.news);
    view! {
        <div class="split">
            <nav class="rail" aria-label=t("page-step-questions")>
                {move || news.get().map(|news| view! {
                    <p class="note">{say(Phrase::new("page-news").with("commits", news.commits).with("questions", news.questions))}</p>
                })}
                <ol><For each=move || 0..listed.get().min(all.read().len()) key=|index| *index children=item /></ol>
                {more}
                <ul>
                    <li>{link(WORDS.into(), t("page-gaps").into_any())}</li>
                    <li>{link(MOMENTS.into(), t("page-moments").into_any())}</li>
                    <li>{link(CONVERSATIONS.into(), t("page-conversations").into_any())}</li>
                    <li hidden=is_lecture>{link(CARRYING.into(), t("page-carrying").into_any())}</li>
                    <li hidden=move || found.read().is_empty()>{link(NOTICES.into(), (move || count("page-notices", found.read().len())).into_any())}</li>
                </ul>
            </nav>
            <div class="detail">{stray_sessions()}{content}</div>
        </div>
    }
    .into_any()
}

/// Their events are in the record, so this is not left among the other notices.
pub fn stray_sessions() -> impl IntoView {
    let found = app().part(|workbook| {
        Vec::from_iter(
            workbook.notices.iter().filter(|it| it.code == "session-other-project").cloned(),
        )
    });
    move || notices(&found.read())
}

fn page_size(app: App) -> usize {
    app.workbook.read_untracked().as_ref().map_or(0, |workbook| workbook.questionnaire.shown_first)
}

/// Its mark, and its name.
pub fn state(decision: Option<Decision>) -> (&'static str, &'static str) {
    match decision {
        None => ("○", "page-state-open"),
        Some(Decision::Confirmed) => ("✓", "page-state-confirmed"),
        Some(Decision::Supplemented) => ("✓", "page-state-supplemented"),
        Some(Decision::Denied) => ("✕", "page-state-denied"),
        Some(Decision::Skipped) => ("–", "page-state-skipped"),
    }
}

fn entry(question: &Question) -> impl IntoView + use<> {
    let (mark, label) = state(question.decision);
    view! {
        <span class="mark" class:done={mark == "✓"} role="img" aria-label=t(label)>{mark}</span>
        <span>{spans(&question.title)}{question.is_new.then(|| view! { " "<span class="tag">{t("page-new")}</span> })}{question.is_stale.then(|| view! { " "<span class="tag candidate">{t("page-stale")}</span> })}</span>
    }
}

fn gaps(app: App) -> AnyView {
    let gaps = app.part(|workbook| workbook.questionnaire.gaps.clone());
    let has_questions = app.part(|workbook| !workbook.questionnaire.questions.is_empty());
    let commands = app.part(|workbook| workbook.save_commands.clone());
    let gap = move |gap: GapQuestion| {
        let (field, is_about_tests) = (gap.field.clone(), gap.field == Field::Verification);
        let text =
            move || gaps.read().iter().find(|gap| gap.field == field).map(|gap| gap.text.clone());
        view! { {Editor::of_field(gap.field).area(text)}{move || is_about_tests.then(|| save_commands(&commands.read()))} }
    };
    let trailers = app.part(|workbook| workbook.trailers.clone());
    let trailer = move |(tool, is_declared): (String, bool)| {
        let label = say(Phrase::new("page-declare-trailer").with("tool", &*tool));
        tick(
            label,
            move || is_declared,
            move |is_on| app.change(Act::DeclareTrailer { tool: tool.clone() }.set(is_on)),
        )
    };
    let earlier = app.part(|workbook| workbook.earlier_answers.clone());
    let orphan = move |(candidate, words)| {
        view! {
            <blockquote class="words"><p>{words}</p></blockquote>
            <button type="button" class="quiet" on:click=move |_| app.change(Change::Erase(Answer::subject(&candidate)))>{t("page-delete")}</button>
        }
    };
    view! {
        <div class="column">
            {(!has_questions.get_untracked()).then(|| view! { <p class="callout">{t("page-no-questions")}</p> })}
            <h1>{t("page-gaps")}</h1>
            <p class="lead">{t("page-gaps-lead")}</p>
            <For each=move || gaps.get() key=|gap| gap.field.clone() children=gap />
            <For each=move || trailers.get() key=|(tool, _)| tool.clone() children=trailer />
            <details hidden=move || earlier.read().is_empty()>
                <summary>{t("page-earlier-answers")}</summary>
                {move || earlier.get().into_iter().map(orphan).collect_view()}
            </details>
            <div class="actions closing">
                <a class="button primary" href=app.route.read_untracked().at(Screen::Record, "").href()>{t("page-see-record")}</a>
            </div>
        </div>
    }
    .into_any()
}

fn unread(app: App, found: Vec<NoticeView>) -> AnyView {
    let is_at_hand = app.project_folder().is_some();
    let remedy = match is_at_hand {
        true => view! {
            {found.iter().any(|notice| notice.wants_encoding).then(|| encoding(app, move || app.analyse()))}
            <a href=Route::to(Screen::Scope).href()>{t("page-change-scope")}</a>
        }
        .into_any(),
        false => view! { <a href=Route::default().href()>{t("page-open-again")}</a> }.into_any(),
    };
    view! { <div class="column"><h1>{t("page-notices-heading")}</h1>{notices(&found)}{remedy}</div> }.into_any()
}
