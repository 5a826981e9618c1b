//! The list of questions, and beside it the one that is open.

use learntrace_base::Phrase;
use learntrace_journal::{Act, Change, Episode, Field, joined};
use learntrace_protocol::{GapQuestion, NoticeView, Question};
use leptos::prelude::*;

use super::{
    editor::Editor,
    episodes::{EPISODES, episode, episodes},
    keeping::carrying,
    listed::state,
    moments::moments,
    news::{news, weighty_notices},
    parts::{count, new_tag, notices, redrawn, save_commands, spans, tick},
    question::{WORDS, question},
    scope::encoding,
    supplying::supplying,
    versions::{VERSIONS, versions},
};
use crate::{
    browser, current, folder,
    projects::{analysing, computer::COMPUTER},
    record,
    route::{LECTURE, ROUTE, Route, Screen, TOPICS},
    shell,
    storage::{SHELF, Shelf},
    words::{say, t},
};

const MOMENTS: &str = "moments";
const NOTICES: &str = "notices";
const CARRYING: &str = "elsewhere";
const CAUSES_SHOWN: usize = 5;

pub fn questions() -> AnyView {
    redrawn(Memo::new(move |_| ROUTE.read().part == TOPICS), |is_home| {
        browser::begin_screen();
        if is_home { super::project_home::home() } else { answering() }
    })
}

fn answering() -> AnyView {
    let all = record::part(|workbook| workbook.questionnaire.questions.clone());
    let page_size = || record::peek(|it| it.questionnaire.shown_first);
    let first_open = all
        .read_untracked()
        .iter()
        .take(page_size())
        .position(|question| question.decision.is_none());
    let start = first_open.map_or(WORDS.to_owned(), |index| (index + 1).to_string());
    let part = Memo::new(move |_| {
        Some(ROUTE.read().part.clone()).filter(|part| !part.is_empty()).unwrap_or(start.clone())
    });
    let answered = all
        .read_untracked()
        .iter()
        .rposition(|question| question.decision.is_some())
        .map_or(0, |index| index + 1);
    let (asked_for, shown_first) =
        (RwSignal::new(answered), record::part(|workbook| workbook.questionnaire.shown_first));
    let listed = Memo::new(move |before: Option<&usize>| {
        let wanted = shown_first.get().max(asked_for.get()).max(part.read().parse().unwrap_or(0));
        wanted.max(before.copied().unwrap_or(0))
    });
    // A question leaves the list when the last words on a dropped topic do.
    let open = Memo::new(move |_| {
        let index = part.read().parse::<usize>().ok()?.checked_sub(1)?;
        all.read().get(index).map(|question| question.candidate.clone())
    });

    let link = move |name: String, content: AnyView| {
        let href = ROUTE.read_untracked().at(Screen::Questions, &name).href();
        view! { <a href=href aria-current=move || (*part.read() == name).then_some("page")>{content}</a> }
    };
    let item = move |index: usize| {
        let label = move || all.read().get(index).map(entry);
        view! { <li>{link((index + 1).to_string(), label.into_any())}</li> }
    };
    let more = move || {
        let waiting = all.read().len().saturating_sub(listed.get());
        let show = move |_| asked_for.set(listed.get_untracked() + page_size());
        (waiting > 0).then(|| view! { <button type="button" class="quiet" on:click=show>{count("page-more-questions", waiting)}</button> })
    };
    let found = record::part(|workbook| workbook.notices.clone());
    let content = move || {
        let (part, _) = (part.get(), open.get());
        browser::begin_screen();
        untrack(|| match part.as_str() {
            MOMENTS => moments(),
            CARRYING => {
                view! { <div class="column"><h1>{t("page-carrying")}</h1>{carrying()}</div> }
                    .into_any()
            }
            VERSIONS => versions(),
            EPISODES => episodes(),
            id if Episode::stands_alone(&id.into()) => episode(id.into()),
            NOTICES => unread(found.get()),
            number => {
                match number.parse().ok().filter(|number| (1..=all.read().len()).contains(number)) {
                    Some(number) => question(number, move || listed.get().min(all.read().len())),
                    None => gaps(),
                }
            }
        })
    };
    let is_lecture = current::id() == Some(LECTURE.into());
    let opened_at = part.get_untracked();
    view! {
        <div class="split">
            <nav class="rail" aria-label=t("page-step-questions")>
                {news()}
                <div class="heading">{link(TOPICS.into(), t("page-built-link").into_any())}</div>
                <ol><For each=move || 0..listed.get().min(all.read().len()) key=|index| *index children=item /></ol>
                {more}
                <ul>
                    <li>{link(EPISODES.into(), t("page-episodes").into_any())}</li>
                    <li>{link(WORDS.into(), t("page-gaps").into_any())}</li>
                    <li>{link(MOMENTS.into(), t("page-moments").into_any())}</li>
                    <li hidden=is_lecture>{link(CARRYING.into(), t("page-carrying").into_any())}</li>
                    <li hidden=move || found.read().is_empty()>{link(NOTICES.into(), (move || count("page-notices", found.read().len())).into_any())}</li>
                </ul>
                <p class="note" hidden=move || is_lecture || SHELF.get() != Shelf::Lasting || COMPUTER.is_promised.get()>{t("page-rail-unpromised")}</p>
            </nav>
            <div class="detail">{move || (*part.read() == opened_at).then(weighty_notices)}{content}</div>
        </div>
    }
    .into_any()
}

fn entry(question: &Question) -> impl IntoView + use<> {
    let (mark, label) = state(question.decision);
    view! {
        <span class="mark" class:done={mark == "✓"} role="img" aria-label=t(label)>{mark}</span>
        <span>{spans(&question.title)}{new_tag(question.is_new)}{question.is_stale.then(|| view! { " "<span class="tag candidate">{t("page-stale")}</span> })}</span>
    }
}

fn gaps() -> AnyView {
    let gaps = record::part(|workbook| workbook.questionnaire.gaps.clone());
    // Moving an answer changes another's text, so the course's fields are then drawn anew.
    let course_count = Memo::new(move |_| {
        gaps.read().iter().filter(|it| matches!(it.field, Field::CourseQuestion(_))).count()
    });
    let has_questions = record::part(|workbook| !workbook.questionnaire.questions.is_empty());
    let commands = record::part(|workbook| workbook.save_commands.clone());
    let gap = move |gap: GapQuestion| {
        let (field, is_about_tests) = (gap.field.clone(), gap.field == Field::Verification);
        let text =
            move || gaps.read().iter().find(|gap| gap.field == field).map(|gap| gap.text.clone());
        let editor = Editor::of_field(gap.field.clone());
        view! { {editor.area(text)}{moving(&gap.field, editor)}{is_about_tests.then(|| view! { <details><summary>{t("page-logs-how")}</summary>{move || save_commands(&commands.read())}</details> })} }
    };
    let trailers = record::part(|workbook| workbook.trailers.clone());
    let trailer = move |(tool, is_declared): (String, bool)| {
        let label = say(Phrase::new("page-declare-trailer").with("tool", &*tool));
        tick(
            label,
            move || is_declared,
            move |is_on| record::change(Act::DeclareTrailer { tool: tool.clone() }.set(is_on)),
        )
    };
    let causes = record::part(|workbook| {
        let is_cause = |it: &&NoticeView| {
            it.code.starts_with("empty-") || it.code == "folder-unknown" || it.wants_encoding
        };
        Vec::from_iter(workbook.notices.iter().filter(is_cause).take(CAUSES_SHOWN).cloned())
    });
    let emptiness = move || {
        match causes.get_untracked() {
        causes if causes.is_empty() => view! { <p class="callout">{t("page-no-questions")}</p> }.into_any(),
        causes => view! { <div class="callout offer"><p>{t("page-no-questions-because")}</p>{notices(&causes)}{remedy(&causes)}</div> }.into_any(),
    }
    };
    view! {
        <div class="column">
            {(!has_questions.get_untracked()).then(emptiness)}
            <h1>{t("page-gaps")}</h1>
            <p class="lead">{t("page-gaps-lead")}</p>
            <For each=move || gaps.get() key=move |gap| (gap.field.clone(), matches!(gap.field, Field::CourseQuestion(_)).then(|| course_count.get_untracked())) children=gap />
            {supplying(None)}
            <p><a href=ROUTE.read_untracked().at(Screen::Questions, EPISODES).href()>{t("page-episodes-invite")}</a></p>
            <For each=move || trailers.get() key=|(tool, _)| tool.clone() children=trailer />
            <div class="actions closing">
                <a class="button primary" href=ROUTE.read_untracked().at(Screen::Record, "").href()>{t("page-see-record")}</a>
            </div>
        </div>
    }
    .into_any()
}

/// Under the answer to a question that the brief no longer asks: moving it to one that it does.
fn moving(field: &Field, editor: Editor) -> Option<AnyView> {
    let asked = record::peek(|it| Some(it.brief.as_ref()?.questions.clone())).unwrap_or_default();
    matches!(field, Field::CourseQuestion(text) if !asked.contains(text)).then_some(())?;
    let subject = StoredValue::new(field.subject());
    let target = move |question: String| {
        let label = say(Phrase::new("page-course-move").with("question", &*question));
        let field = Field::CourseQuestion(question);
        let send = move |_| {
            let (field, words) = (field.clone(), editor.text.get_untracked());
            shell::spawn(async move {
                record::flush().await?;
                let there = record::written(&field);
                let moved = Act::Write { field, words: joined(&there, &words) }.set(true);
                record::commit(vec![moved, Change::Erase(subject.get_value())]).await
            });
        };
        view! { <button type="button" class="quiet" on:click=send>{label}</button> }
    };
    let note = view! { <p class="note">{t("page-course-earlier")}</p><div class="actions">{asked.into_iter().map(target).collect_view()}</div> };
    Some(note.into_any())
}

fn unread(found: Vec<NoticeView>) -> AnyView {
    view! { <div class="column"><h1>{t("page-notices-heading")}</h1>{notices(&found)}{remedy(&found)}</div> }.into_any()
}

fn remedy(found: &[NoticeView]) -> AnyView {
    let wants_encoding = found.iter().any(|notice| notice.wants_encoding);
    let is_analysed = Memo::new(move |_| folder::of_project().map(|it| it.masked.is_some()));
    (move || match is_analysed.get() {
        Some(is_analysed) => view! {
            {(is_analysed && wants_encoding).then(|| untrack(|| encoding(analysing::analyse)))}
            <a href=Route::to(Screen::Scope).href()>{t("page-change-scope")}</a>
        }
        .into_any(),
        None => view! { <a href=Route::default().href()>{t("page-open-again")}</a> }.into_any(),
    })
    .into_any()
}
