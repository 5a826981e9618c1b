//! What was used by day and task, and the ledger of every request.

use learntrace_evidence::Phrase;
use learntrace_model::ledger::{ANSWERED, Line, Spent, Total, totals};
use learntrace_protocol::{NoticeView, Request};
use learntrace_workspace::Kind;
use leptos::prelude::*;

use crate::{
    browser,
    model::ledger,
    route::LECTURE,
    state::{App, app},
    storage,
    views::{
        parts::{asked, bilingual, shown},
        windowed::{Shape, keyed},
    },
    words::{say, t},
};

const COLUMNS: [&str; 7] = [
    "page-usage-day",
    "page-usage-feature",
    "page-usage-requests",
    "page-usage-input",
    "page-usage-output",
    "page-usage-cost",
    "page-usage-unreported",
];

pub fn usage() -> AnyView {
    let app = app();
    let (all, chosen) = (RwSignal::new(Vec::<Line>::new()), RwSignal::new(None::<String>));
    Effect::new(move || {
        app.model.ledger_changed.track();
        app.spawn(async move { ledger::read("").await.map(|lines| _ = all.try_set(lines)) });
    });
    let months = Memo::new(move |_| {
        let mut months: Vec<_> = all.read().iter().map(|line| line.month().to_owned()).collect();
        months.dedup();
        months
    });
    let lines = Memo::new(move |_| {
        let month = chosen.get().or(months.read().first().cloned()).unwrap_or_default();
        Vec::from_iter(all.get().into_iter().filter(|line| line.month() == month))
    });
    let spent = move || {
        let Spent { tokens, money } = Spent::of(lines.read().iter());
        let priced = (money > 0.0)
            .then(|| say(Phrase::new("page-usage-money").with("money", amount(money))));
        view! { {say(Phrase::new("page-usage-spent").with("tokens", tokens))}" "{priced} }
    };
    view! {
        <h2>{t("page-usage")}</h2>
        <p class="note" hidden=move || !all.read().is_empty()>{t("page-usage-none")}</p>
        <div hidden=move || all.read().is_empty()>
            <p>
                <select aria-label=t("page-usage-month") on:change=move |event| chosen.set(Some(event_target_value(&event)))>
                    {move || months.get().into_iter().map(|month| view! { <option>{month}</option> }).collect_view()}
                </select>
                " "{spent}
            </p>
            <div class="scrolling" tabindex="0" role="group" aria-label=t("page-usage")>
                <table class="results usage">
                    <thead><tr>{COLUMNS.map(|code| view! { <th scope="col">{t(code)}</th> })}</tr></thead>
                    <tbody>{move || totals(&lines.read()).into_iter().rev().map(row).collect_view()}</tbody>
                </table>
            </div>
            <p class="note">{t("page-usage-note")}</p>
            <h2>{t("page-ledger")}</h2>
            <div class="ledger">{keyed(Shape::Blocks(""), lines.into(), |it| (it.id.clone(), it.outcome.clone()), move |it| entry(app, it))}</div>
        </div>
    }
    .into_any()
}

fn amount(money: f64) -> String {
    format!("{money:.4}")
}

fn feature(name: &str) -> AnyView {
    say(Phrase::new(&format!("page-feature-{}", name))).into_any()
}

fn row(((day, name), total): ((String, String), Total)) -> AnyView {
    let cells = [
        Some(total.requests.to_string()),
        total.usage.input.map(|it| it.to_string()),
        total.usage.output.map(|it| it.to_string()),
        total.cost.map(amount),
        (total.unreported > 0).then(|| total.unreported.to_string()),
    ];
    view! { <tr><td>{day}</td><td>{feature(&name)}</td>{cells.map(|cell| view! { <td>{cell}</td> })}</tr> }.into_any()
}

fn entry(app: App, line: Line) -> AnyView {
    let outcome = match line.outcome.as_deref() {
        None => "page-ledger-open",
        Some(ANSWERED) => "page-ledger-answered",
        Some("model-stopped") => "page-ledger-stopped",
        Some(_) => "page-ledger-failed",
    };
    let is_bare = matches!(&*line.feature, "test" | "models" | "probe");
    let (text, code) = (RwSignal::new(None::<Option<String>>), line.outcome.clone());
    let cause = asked(move || {
        let code =
            code.as_ref().filter(|_| outcome == "page-ledger-failed" && text.read().is_some())?;
        Some(Request::Word(Phrase::new(code)))
    });
    let open = move |_| {
        let projects = app.library.read_untracked().ids().into_iter().chain([LECTURE.into()]);
        let maps =
            app.study.kept.get_untracked().into_iter().map(|(id, _)| id).chain(app.study.id());
        let keys = projects.map(|project| Kind::Sent.key(&project, line.id.as_str()));
        let keys: Vec<_> =
            keys.chain(maps.map(|map| crate::study::kept::sent_key(&map, &line.id))).collect();
        app.spawn(async move {
            let mut found = None;
            for key in keys {
                found = found.or(storage::read(&key).await?.remove(&key));
            }
            text.try_set(Some(found));
            Ok(())
        });
    };
    let sent = move || {
        text.get().map(|text| match text {
            Some(text) => view! { <pre class="sent" tabindex="0">{text}</pre> }.into_any(),
            None => view! { <p class="note">{t(if is_bare { "page-ledger-empty" } else { "page-ledger-gone" })}</p> }.into_any(),
        })
    };
    view! {
        <details on:toggle=open>
            <summary>{browser::minute(line.time)}" · "{feature(&line.feature)}{format!(" · {} {} · ", line.host, line.model)}{t(outcome)}</summary>
            {shown(cause, |cause: NoticeView| view! { <p class="note">{bilingual(cause.cause)}</p> }.into_any())}
            {sent}
        </details>
    }
    .into_any()
}
