//! What was used by day and task, and the ledger of every request.

use learntrace_base::Phrase;
use learntrace_model::ledger::{ANSWERED, Line, Spent, Total, totals};
use learntrace_protocol::{NoticeView, Request};
use learntrace_workspace::{Kind, Local};
use leptos::prelude::*;

use crate::{
    browser,
    library::LIBRARY,
    model::{MODEL, ledger},
    route::LECTURE,
    shell, storage,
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
    let (all, chosen) = (RwSignal::new(Vec::<Line>::new()), RwSignal::new(None::<String>));
    Effect::new(move || {
        MODEL.ledger_changed.track();
        shell::spawn(async move { ledger::read("").await.map(|lines| _ = all.try_set(lines)) });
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
            <div class="ledger">{keyed(Shape::Blocks(""), lines.into(), |it| (it.id.clone(), it.outcome.clone()), entry)}</div>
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

fn entry(line: Line) -> AnyView {
    let outcome = match line.outcome.as_deref() {
        None => "page-ledger-open",
        Some(ANSWERED) => "page-ledger-answered",
        Some("model-stopped" | "model-given-up") => "page-ledger-stopped",
        Some(_) => "page-ledger-failed",
    };
    let by_hand = line.is_by_hand.then(|| t("page-ledger-by-hand"));
    let model = if line.is_by_hand { "" } else { &line.model };
    let receiver = format!(" · {} {model}", line.receiver());
    let is_bare = matches!(&*line.feature, "test" | "models" | "probe");
    let (text, code) = (RwSignal::new(None::<Option<String>>), line.outcome.clone());
    let cause = asked(move || {
        let code =
            code.as_ref().filter(|_| outcome == "page-ledger-failed" && text.read().is_some())?;
        Some(Request::Word(Phrase::new(code)))
    });
    let open = move |_| {
        let projects = LIBRARY.read_untracked().ids().into_iter().chain([LECTURE.into()]);
        let name = line.id.as_str();
        let keys = Vec::from_iter(
            projects.flat_map(|id| [Kind::Sent.key(&id, name), Local::Sent.key(&id) + name]),
        );
        shell::spawn(async move {
            text.try_set(Some(storage::read_all(keys).await?.into_values().next()));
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
            <summary>{browser::minute(line.time)}" · "{feature(&line.feature)}{receiver}{by_hand}" · "{t(outcome)}</summary>
            {shown(cause, |cause: NoticeView| view! { <p class="note">{bilingual(cause.cause)}</p> }.into_any())}
            {sent}
        </details>
    }
    .into_any()
}
