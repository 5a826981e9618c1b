//! Working with AI: the student's episodes, and the ways to another.

mod answering;
mod bringing;
mod form;
mod picking;

pub use answering::{ai_wrote, in_answer};
pub use form::episode;
use learntrace_journal::{Act, Change, Episode, Field, KeptExcerpt};
use learntrace_protocol::Question;
use leptos::prelude::*;

use super::{
    editor::Editor,
    listed,
    parts::{button, spans},
};
use crate::{
    browser, record,
    route::{ROUTE, Screen},
    shell,
    words::t,
};

/// The part of the address that lists them. An episode's own part is its id.
pub const EPISODES: &str = "conversations";

pub fn episodes() -> AnyView {
    let own = record::part(|it| {
        Vec::from_iter(it.episodes.iter().filter(|it| Episode::stands_alone(&it.1.id)).cloned())
    });
    let row = |(title, episode): (String, Episode)| {
        let href = ROUTE.read_untracked().at(Screen::Questions, episode.id.as_str()).href();
        view! { <li><a class="grow" href=href>{title}</a><span class="note">{episode.tool}</span></li> }
    };
    let asked = record::part(|it| {
        Vec::from_iter(it.questionnaire.questions.iter().filter(|it| it.is_about_ai).cloned())
    });
    let offer = |it: Question| {
        let ((mark, state), href) =
            (listed::state(it.decision), listed::address(&it.candidate)?.href());
        Some(
            view! { <li><span class="mark" role="img" aria-label=t(state)>{mark}</span><a class="grow" href=href>{spans(&it.title)}</a></li> },
        )
    };
    let kept = record::part(|workbook| workbook.kept_excerpts.clone());
    let excerpt = move |excerpt: KeptExcerpt| {
        view! {
            <figure class="quotation">
                <figcaption>{format!("{} {}", excerpt.tool, excerpt.date)}</figcaption>
                <p>{excerpt.text.clone()}</p>
                {button("page-remove", "quiet", move || record::change(Act::KeepExcerpt(excerpt.clone()).set(false)))}
            </figure>
        }
    };
    let overall = [Field::AiPurpose, Field::AiChecking].map(|field| {
        let gap = field.clone();
        let text = record::part(move |it| {
            Some(it.questionnaire.gaps.iter().find(|it| it.field == gap)?.text.clone())
        });
        Editor::of_field(field).area(text)
    });
    view! {
        <div class="column episodes">
            <h1>{t("page-episodes")}</h1>
            <p class="lead">{t("page-episodes-lead")}</p>
            <h2 hidden=move || own.read().is_empty()>{t("page-episodes-own")}</h2>
            <ul class="rows">{move || own.get().into_iter().map(row).collect_view()}</ul>
            {move || kept.get().into_iter().map(excerpt).collect_view()}
            <h2 hidden=move || asked.read().is_empty()>{t("page-episodes-asked")}</h2>
            <ul class="rows">{move || asked.get().into_iter().filter_map(offer).collect_view()}</ul>
            {bringing::bringing()}
            <h2>{t("page-episodes-memory")}</h2>
            <p class="note">{t("page-episodes-memory-lead")}</p>
            <div class="actions">{button("page-episode-begin", "", || begin(Episode::begun_at(browser::now()), Vec::new()))}</div>
            <h2>{t("page-episodes-overall")}</h2>
            {overall}
        </div>
    }
    .into_any()
}

/// Puts it in the journal with `more`, and opens it.
fn begin(episode: Episode, more: Vec<Change>) {
    let place = ROUTE.read_untracked().at(Screen::Questions, episode.id.as_str());
    shell::spawn(async move {
        record::commit([Act::TellEpisode(episode).set(true)].into_iter().chain(more).collect())
            .await?;
        place.go();
        Ok(())
    });
}
