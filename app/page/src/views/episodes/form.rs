//! Telling one episode, beside what is kept of its conversation.

use learntrace_base::{CandidateId, EventId, ExcerptKind};
use learntrace_journal::{Act, Episode, EpisodePart, Field, KeptTurn, Outcome, OwnCitation};
use learntrace_protocol::Among;
use leptos::prelude::*;

use super::EPISODES;
use crate::{
    record,
    route::{ROUTE, Screen},
    shell,
    state::State,
    views::{
        citing::citing,
        editor::Editor,
        facts::choosing,
        parts::{button, destroying},
        supplying::supplying,
        viewer,
    },
    words::t,
};

/// The turn whose lines are listed, so that the list stays open from one cut to the next.
static TRIMMED: State<StoredValue<Option<usize>>> = State::new();

/// An episode on screen. It is ahead of the journal, so that quick changes do not undo each other.
#[derive(Clone, Copy)]
pub struct Form(pub RwSignal<Episode>);

impl Form {
    pub fn of(id: &CandidateId) -> Self {
        let stored =
            record::peek(|it| Some(it.episodes.iter().find(|it| it.1.id == *id)?.1.clone()));
        Self(RwSignal::new(stored.unwrap_or_else(|| Episode::of(id.clone()))))
    }

    pub fn change(self, change: impl FnOnce(&mut Episode)) {
        self.0.update(change);
        let episode = self.0.get_untracked();
        let is_needed =
            Episode::stands_alone(&episode.id) || episode != Episode::of(episode.id.clone());
        record::change(Act::TellEpisode(episode).set(is_needed));
    }

    pub fn editor(self, part: EpisodePart) -> Editor {
        Editor::of_field(Field::Episode(self.0.read_untracked().id.clone(), part))
    }

    /// Pressing the chosen one again takes the choice back.
    pub fn outcome(self) -> AnyView {
        let choice = move |outcome: Outcome| {
            let label = match outcome {
                Outcome::Kept => "page-episode-kept",
                Outcome::Changed => "page-episode-changed",
                Outcome::Refused => "page-episode-refused",
            };
            let is_chosen = move || self.0.read().outcome == Some(outcome);
            let choose = move |_| {
                self.change(|it| it.outcome = Some(outcome).filter(|new| it.outcome != Some(*new)))
            };
            view! { <button type="button" aria-pressed=move || is_chosen().to_string() on:click=choose>{t(label)}</button> }
        };
        view! {
            <fieldset class="outcome"><legend>{t("page-episode-outcome")}</legend><div class="actions">{Outcome::ALL.map(choice)}</div></fieldset>
        }
        .into_any()
    }

    fn line(
        self,
        label: &'static str,
        kind: &'static str,
        of: fn(&mut Episode) -> &mut String,
    ) -> AnyView {
        let set =
            move |event| self.change(|it| *of(it) = event_target_value(&event).trim().to_owned());
        let value = of(&mut self.0.get_untracked()).clone();
        view! { <label class="field"><span>{t(label)}</span><input type=kind autocomplete="off" value=value on:change=set /></label> }.into_any()
    }
}

pub fn episode(id: CandidateId) -> AnyView {
    TRIMMED.set_value(None);
    let form = Form::of(&id);
    let editors = EpisodePart::ALL.map(|it| form.editor(it));
    let [title, asked, proposed, why, checked, _] = editors;
    let all_words = RwSignal::new(String::new());
    Effect::new(move || all_words.set(editors.map(|it| it.text.get()).join("\n")));
    let id = StoredValue::new(id);
    let cite = move |event: EventId| {
        let (candidate, kind) = (id.get_value(), ExcerptKind::Text);
        let citation =
            OwnCitation { candidate, event, path: String::new(), kind, lines: Vec::new() };
        record::change(Act::Cite(citation).set(true));
    };
    let list = ROUTE.read_untracked().at(Screen::Questions, EPISODES);
    let back = list.href();
    let list = StoredValue::new(list);
    let remove = move || {
        let (episode, list) = (form.0.get_untracked(), list.get_value());
        shell::spawn(async move {
            record::flush().await?;
            let mut changes =
                record::peek(|it| episode.removal(it.citations.iter().map(|it| &it.1)));
            changes.extend(
                record::peek(|it| it.supplied_under(&episode.id))
                    .into_iter()
                    .map(|it| it.set(false)),
            );
            record::commit(changes).await?;
            list.go();
            Ok(())
        });
    };
    view! {
        <article class="question episode">
            <header>
                <p class="note"><span class="tag statement">{t("page-tag-statement")}</span>" "{t("page-episode-lead")}</p>
                <h1>{t("page-episode")}</h1>
            </header>
            <div class="answer">
                {title.line(t("page-episode-title"))}
                <div class="fields">{form.line("page-supply-tool", "text", |it| &mut it.tool)}{form.line("page-supply-date", "date", |it| &mut it.date)}</div>
                {asked.area(t("page-episode-asked"))}
                {proposed.area(t("page-episode-proposed"))}
                {form.outcome()}
                {why.area(t("page-episode-why"))}
                {checked.area(t("page-episode-checked"))}
                {citing(id.get_value(), all_words)}
                {choosing("page-episode-cite", Among::Facts, cite, ())}
                {supplying(Some(id.get_value()))}
                <div class="actions">
                    <a class="button primary" href=back>{t("page-episode-done")}</a>
                    {destroying("page-episode-remove", "page-episode-remove-sure", remove)}
                </div>
            </div>
            <div class="evidence">{evidence(form)}</div>
        </article>
    }
    .into_any()
}

fn evidence(form: Form) -> AnyView {
    let kept = Memo::new(move |_| form.0.with(|it| (it.turns.clone(), it.proposal.clone())));
    let id = form.0.read_untracked().id.clone();
    let cited = record::part(move |it| {
        let own = it.citations.iter().map(|it| &it.1).filter(|it| it.candidate == id);
        Vec::from_iter(own.filter(|it| !it.lines.is_empty()).map(OwnCitation::excerpt))
    });
    let turn = move |(at, turn): (usize, KeptTurn)| {
        let leave_out = button("page-episode-leave-out", "quiet", move || {
            form.change(|it| _ = it.turns.remove(at))
        });
        quoted(
            speaker(turn.by_student),
            turn.text.clone(),
            (leave_out, trimming(form, at, &turn.text)).into_any(),
        )
    };
    let conversation = move || {
        let (turns, proposal) = kept.get();
        let leave_out = button("page-episode-leave-out", "quiet", move || {
            form.change(|it| it.proposal.clear())
        });
        view! {
            <h2>{t(if turns.is_empty() && proposal.is_empty() { "page-episode-unquoted" } else { "page-episode-quoted" })}</h2>
            {turns.into_iter().enumerate().map(turn).collect_view()}
            {(!proposal.is_empty()).then(|| view! { <div class="sides">{quoted("page-episode-proposal", proposal, leave_out)}</div> })}
        }
    };
    (conversation, move || cited.read().iter().map(viewer::excerpt).collect_view()).into_any()
}

/// A passage can lose lines, and never gain any: it stays a quotation.
fn trimming(form: Form, at: usize, text: &str) -> Option<AnyView> {
    let lines = StoredValue::new(Vec::from_iter(text.lines().map(str::to_owned)));
    let is_said = |line: &str| !matches!(line.trim(), "" | KeptTurn::CUT);
    let row = move |(place, line): (usize, String)| {
        let cut = move || form.change(|it| _ = it.turns.get_mut(at).map(|it| it.cut_line(place)));
        view! { <li><span class="grow">{learntrace_base::shorten(&line, 80)}</span>{button("page-episode-cut", "quiet", cut)}</li> }
    };
    let rows = Vec::from_iter(
        lines.get_value().into_iter().enumerate().filter(|it| is_said(&it.1)).map(row),
    );
    let is_open = TRIMMED.get_value() == Some(at);
    (rows.len() > 1).then(|| view! {
        <details open=is_open on:click=move |_| TRIMMED.set_value(Some(at))><summary>{t("page-episode-trim")}</summary><ul class="rows">{rows}</ul></details>
    }.into_any())
}

pub fn speaker(by_student: Option<bool>) -> &'static str {
    match by_student {
        Some(true) => "page-you",
        Some(false) => "page-speaker-tool",
        None => "page-speaker-unknown",
    }
}

pub fn quoted(caption: &'static str, text: String, below: AnyView) -> AnyView {
    view! { <figure class="quotation"><figcaption>{t(caption)}</figcaption><p>{text}</p>{below}</figure> }.into_any()
}
