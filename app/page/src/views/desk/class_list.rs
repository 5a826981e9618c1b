//! The class on the left, and the keys that go through it.

use std::sync::Arc;

use learntrace_protocol::{Seat, Trouble};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::student::student;
use crate::{
    browser,
    route::ROUTE,
    state::State,
    teaching::{self, DESK, notes},
    views::parts::{count, is_sending, line, named, redrawn, select},
    words::t,
};

pub static LISTING: State<Listing> = State::new();

#[derive(Default)]
pub struct Listing {
    query: RwSignal<String>,
    order: RwSignal<Order>,
    /// As it was sorted last. Reading a hand-in does not move it.
    shown: RwSignal<Vec<Arc<Seat>>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Order {
    #[default]
    Name,
    Number,
    Team,
    Unread,
    Attention,
}

/// The seats that the search finds, in the chosen order.
pub fn listed() -> Vec<Arc<Seat>> {
    let (query, order) = (LISTING.query.get().trim().to_lowercase(), LISTING.order.get());
    let holds = |text: &String| text.to_lowercase().contains(&query);
    let mut seats = DESK.seats.get();
    seats.retain(|it| {
        [&it.name, &it.student_number, &it.submission].into_iter().any(holds)
            || it.written.iter().any(|it| holds(&it.words))
    });
    let (pinyin, options) = (js_sys::Array::of1(&"zh".into()), js_sys::Object::new());
    let compare = js_sys::Intl::Collator::new(&pinyin, &options).compare();
    let by_name = |one: &Seat, other: &Seat| {
        let order = compare.call2(&options, &one.label().into(), &other.label().into());
        order.ok().and_then(|it| it.as_f64()).unwrap_or_default().total_cmp(&0.0)
    };
    seats.sort_by(|one, other| by_name(one, other));
    if order == Order::Attention {
        // Sorted again once, when the last check is in.
        _ = Memo::new(|_| teaching::unchecked() == 0).get();
    }
    let teams = teaching::teams();
    untrack(|| {
        seats.sort_by_cached_key(|it| match order {
            Order::Name => (0, String::new()),
            Order::Number => {
                (usize::from(it.student_number.is_empty()), format!("{:>24}", it.student_number))
            }
            Order::Team => it
                .project
                .clone()
                .filter(|it| teams.contains_key(it))
                .map_or((1, String::new()), |it| (0, it)),
            Order::Unread => (notes::of(it).is_read.into(), String::new()),
            Order::Attention => (trouble(it).map_or(usize::MAX, |it| it.0 as usize), String::new()),
        })
    });
    seats
}

pub fn finding() -> impl IntoView {
    let orders = [
        (Order::Name, "page-name"),
        (Order::Number, "page-student-number"),
        (Order::Team, "page-desk-by-team"),
        (Order::Unread, "page-desk-by-unread"),
        (Order::Attention, "page-desk-by-attention"),
    ];
    view! {
        <div class="fields">
            {line("page-search", "search", LISTING.query)}
            {select("page-desk-sort", orders.map(named), || LISTING.order.get(), |it| LISTING.order.set(it))}
        </div>
    }
}

pub fn by_student() -> AnyView {
    Effect::new(|| {
        let seats = listed();
        let is_shown =
            DESK.selected.get_untracked().is_some_and(|id| seats.iter().any(|it| it.id == id));
        if !is_shown {
            DESK.selected.set(seats.first().map(|it| it.id.clone()));
        }
        LISTING.shown.set(seats);
    });
    let teams = Memo::new(|_| teaching::teams());
    let row = move |seat: Arc<Seat>| {
        let seat = StoredValue::new(seat);
        let is_current = move || {
            (DESK.selected.read().as_ref() == Some(&seat.read_value().id)).then_some("true")
        };
        let is_read = Memo::new(move |_| notes::of(&seat.read_value()).is_read);
        let trouble = Memo::new(move |_| trouble(&seat.read_value()));
        let team = move || {
            let teams = teams.read();
            let number =
                teams.keys().position(|it| Some(it) == seat.read_value().project.as_ref())?;
            Some(view! { <span class="tag">{count("page-desk-team", number + 1)}</span> })
        };
        view! {
            <li><button type="button" aria-current=is_current on:click=move |_| go_to(&seat.read_value())>
                <span class="mark done" role="img" aria-label=move || t(if is_read.get() { "page-desk-read" } else { "page-desk-unread" })()>{move || if is_read.get() { "✓" } else { "" }}</span>
                <span class="grow">
                    <b>{seat.read_value().label().to_owned()}</b>" "<span class="note">{seat.read_value().student_number.clone()}</span>" "{team}
                    {move || trouble.get().map(|(it, times)| view! { <span class="trouble-note" class:problem={it == Trouble::Faults}>{count(trouble_name(it), times)}</span> })}
                </span>
            </button></li>
        }
    };
    let selected = Memo::new(move |_| {
        let id = DESK.selected.get()?;
        DESK.seats.read().iter().find(|it| it.id == id).cloned()
    });
    view! {
        <div class="classroom">
            <nav aria-label=t("page-desk-class")>
                {finding()}
                <ul><For each=|| LISTING.shown.get() key=|it| (it.id.clone(), it.name.clone(), it.student_number.clone(), it.project.clone(), it.is_off_roster) children=row /></ul>
                <p class="note" hidden=|| !LISTING.shown.read().is_empty()>{t("page-nothing-found")}</p>
            </nav>
            {redrawn(selected, |seat| seat.map(|it| student(it, || step(1, true))).into_any())}
        </div>
    }
    .into_any()
}

fn trouble(seat: &Seat) -> Option<(Trouble, usize)> {
    let required = if DESK.brief.read().is_some() { teaching::asked() } else { Vec::new() };
    seat.trouble(DESK.checks.read().get(&seat.id).map(|it| &**it), &required)
}

fn trouble_name(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::Faults => "page-desk-faults",
        Trouble::NoRecord => "page-desk-no-record",
        Trouble::NoProject => "page-desk-no-project",
        Trouble::Unchecked => "page-desk-unchecked",
        Trouble::OffRoster => "page-desk-off-roster",
        Trouble::Blank => "page-desk-blank",
        Trouble::Absent => "page-desk-absent",
    }
}

fn go_to(seat: &Seat) {
    DESK.selected.set(Some(seat.id.clone()));
    request_animation_frame(|| {
        let shown = [".classroom > nav [aria-current]", ".student > header"].map(browser::find);
        shown.iter().flatten().for_each(|it| browser::reveal(it));
        _ = browser::find(".student h2").map(|it| browser::focus(&it));
    });
}

/// `by` is 1 or -1. With `marks`, the student who is left counts as read.
fn step(by: isize, marks: bool) {
    let (seats, selected) = (LISTING.shown.get_untracked(), DESK.selected.get_untracked());
    let Some(at) = seats.iter().position(|it| Some(&it.id) == selected.as_ref()) else { return };
    if marks {
        notes::change(&seats[at], |it| it.is_read = true);
    }
    _ = at.checked_add_signed(by).and_then(|it| seats.get(it)).map(|it| go_to(it));
}

/// Letters work only while the focus is on the desk, and outside any field.
pub fn follow_key(key: web_sys::KeyboardEvent) {
    let target = key.target().map(JsCast::unchecked_into::<web_sys::Element>);
    let is_typing = target.is_some_and(|it| {
        it.matches("input:not([type=checkbox]), textarea, select").unwrap_or(false)
    });
    let (by, marks) = match &*key.key().to_lowercase() {
        _ if !ROUTE.read_untracked().part.is_empty() => return,
        _ if is_sending(&key) => (1, true),
        _ if is_typing || key.ctrl_key() || key.meta_key() || key.alt_key() => return,
        "n" => (1, true),
        "j" => (1, false),
        "k" => (-1, false),
        _ => return,
    };
    key.prevent_default();
    step(by, marks);
}
