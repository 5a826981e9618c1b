//! What a rehearsal came to.

use learntrace_base::{Phrase, StepId};
use learntrace_protocol::{Awaiting, Format, RehearsalView, TopicRow};
use leptos::prelude::*;

use super::{meters, question::question, verdict, way_back};
use crate::{
    areas, browser, current, defend,
    route::{ROUTE, Route, Screen},
    shell,
    views::parts::{destroying, go_to, spans},
    words::{say, t},
};

pub fn report(id: StoredValue<StepId>) -> AnyView {
    // Without the exchanges, whose ticks change and are drawn elsewhere.
    let overall = defend::part(|it| {
        let mut overall = it.clone();
        overall.questions.iter_mut().for_each(|it| it.exchanges.clear());
        overall
    });
    let asked = defend::part(|it| {
        let asked = it
            .questions
            .iter()
            .enumerate()
            .filter(|(_, it)| !it.exchanges.is_empty() || it.voided.is_some());
        Vec::from_iter(asked.map(|(at, it)| (at, it.topic.clone(), it.about.clone())))
    });
    let section = move |(at, topic, about): (usize, String, String)| {
        let heading = Phrase::new("page-defend-heading")
            .with("number", at + 1)
            .with("topic", topic)
            .with("about", about);
        view! { <section class="viva"><h2>{say(heading)}</h2>{question(at, Signal::stored(true), |_| ().into_any())}</section> }
    };
    let delete = move || {
        let (id, start) = (id.get_value(), ROUTE.read_untracked().at(Screen::Defend, ""));
        start.replace();
        shell::spawn(defend::delete_rehearsal(id));
    };
    let export = move |format| move |_| defend::export_rehearsal(id.get_value(), format);
    view! {
        <article class="report">
            <div class="overall">
                <h1>{t("page-defend-report")}</h1>
                {move || overall.read().as_ref().map(summary)}
                <div class="actions">
                    <button type="button" on:click=export(Format::Html)>{t("page-download-html")}</button>
                    <button type="button" on:click=export(Format::Markdown)>{t("page-download-markdown")}</button>
                    {way_back()}
                    {destroying("page-delete", "page-delete-for-good", delete)}
                </div>
            </div>
            <For each=move || asked.get().unwrap_or_default() key=Clone::clone children=section />
        </article>
    }
    .into_any()
}

fn summary(view: &RehearsalView) -> AnyView {
    let Awaiting::Nothing(summary) = &view.awaiting else { return ().into_any() };
    let topic = |row: &TopicRow| view! { <tr class:child=row.is_child><th scope="row">{row.name.clone()}</th><td>{row.questions}</td><td>{row.score}</td></tr> };
    let mut linked = std::collections::BTreeSet::new();
    let weak = summary.weak_points.iter().filter_map(|&(at, place)| {
        let question = view.questions.get(at)?;
        let point = question.points.get(place)?;
        let show = move |_| go_to(format!("#point-{at}-{place}"));
        let lesson = question.exhibits.first().filter(|_| linked.insert((&question.about, &question.spot))).and_then(|it| areas::way_to_file(Screen::Lesson, &it.excerpt.path));
        let lesson = lesson.map(|file| question.spot.as_ref().map_or(file.clone(), |it| file.at(Screen::Lesson, it.as_str())));
        Some(view! {
            <li>
                {point.verdict.map(|(it, _)| verdict(it))}
                <button type="button" class="quiet link" on:click=show>{spans(&point.aspect)}</button>
                <span class="note grow">{question.about.clone()}</span>
                {lesson.map(|it| view! { <a href=it.href()>{t("page-lesson-take")}</a> })}
            </li>
        })
    });
    let review = current::id().map(|id| Route::of(id).at(Screen::Review, "").href());
    view! {
        <p class="note">{view.row.title.clone()}" · "{browser::minute(view.row.time)}</p>
        <p>{spans(&summary.lead)}</p>
        <p class="note">{spans(&summary.caveat)}</p>
        <section hidden=summary.weak_points.is_empty() && summary.unbacked.is_empty()>
            <h2>{t("page-defend-weak")}</h2>
            <ul class="rows weak">{summary.unbacked.iter().map(|it| view! { <li><span>{spans(it)}</span></li> }).collect_view()}{weak.collect_view()}</ul>
            <p class="note" hidden=summary.weak_points.is_empty()>{t("page-defend-weak-reviewed")}" "<a href=review>{t("page-defend-to-review")}</a></p>
        </section>
        <section hidden=summary.unasked.is_empty()>
            <h2>{t("page-defend-unasked")}</h2>
            <ul class="rows unasked">{summary.unasked.iter().map(|it| view! { <li><span>{spans(it)}</span></li> }).collect_view()}</ul>
        </section>
        <div class="pair">
            <section hidden={summary.topics.iter().filter(|it| it.score.is_some()).count() < 2}>
                <h2>{t("page-defend-topics")}</h2>
                <table class="meters">
                    <thead><tr><td></td><th>{t("page-defend-topic-questions")}</th><th>{t("page-defend-topic-result")}</th></tr></thead>
                    <tbody>{summary.topics.iter().map(topic).collect_view()}</tbody>
                </table>
                <p class="note" hidden=!summary.topics.iter().any(|it| it.is_child)>{t("page-defend-topics-once")}</p>
            </section>
            <section hidden=!view.has_limits><h2>{t("page-defend-use")}</h2>{meters(&view.meters, true)}</section>
        </div>
    }
    .into_any()
}
