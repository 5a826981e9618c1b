//! The run paths of the selection, as a drawing or as a list.

use learntrace_base::{Phrase, SpotId};
use learntrace_protocol::{Arrow, ArrowKind, Canvas, CanvasBox, Study, Unfolding};
use leptos::prelude::*;

use super::{Desk, Reply, href, label, lens::Lens, studied};
use crate::{
    browser,
    study::STUDY,
    views::parts::{count, shown},
    words::{say, t},
};

const AT_A_TIME: usize = 8;
const SHOWING: &str = ".canvas > :is(.frame, .paths):not([hidden])";
/// Smaller than this, names cannot be read.
const READABLE: f64 = 0.72;

#[derive(Clone, Copy)]
struct Board {
    desk: Desk,
    lens: Lens,
    unfolding: RwSignal<Unfolding>,
    reply: Reply<Canvas>,
    /// A spot that was selected on the canvas, which then stays as it is.
    picked: StoredValue<Option<SpotId>>,
    /// The box that was just unfolded, and where it was.
    held: StoredValue<Option<(SpotId, (i32, i32))>>,
}

pub fn canvas(desk: Desk) -> AnyView {
    let unfolded = STUDY.unfolded;
    let overview = move |of| Unfolding { shown: unfolded.read_value().get(&of).cloned(), of };
    let unfolding = RwSignal::new(overview(desk.spot.get_untracked()));
    let reply = studied(move || Some(Study::Canvas(unfolding.get())));
    let board = Board {
        desk,
        lens: Lens::new(),
        unfolding,
        reply,
        picked: StoredValue::new(None),
        held: StoredValue::new(None),
    };
    let (lens, is_list) = (board.lens, RwSignal::new(false));
    Effect::new(move || {
        let spot = desk.spot.get();
        if board.picked.write_value().take().as_ref() != Some(&spot)
            && unfolding.read_untracked().of != spot
        {
            unfolding.set(overview(spot));
        }
    });
    let current = move || reply.get().and_then(Result::ok);
    Effect::new(move || {
        is_list.track();
        _ = current().map(|canvas| request_animation_frame(move || board.settle(&canvas)));
    });
    let reset = move |_| {
        let of = unfolding.read_untracked().of.clone();
        unfolded.write_value().remove(&of);
        unfolding.set(overview(of));
        crate::browser::focus_soon(SHOWING);
    };
    let hidden = move || current().map_or(0, |it| it.hidden);
    let title =
        move || current().map(|it| say(Phrase::new("page-canvas-of").with("name", it.of.name)));
    view! {
        <section class="canvas" aria-label=t("page-canvas")>
            <header>
                <h2>{title}</h2>
                <button type="button" class="quiet" hidden=move || unfolding.read().shown.is_none() on:click=reset>{t("page-canvas-reset")}</button>
                <a class="button quiet" hidden=move || unfolding.read().of.as_str().is_empty() href=href(&"".into()) on:click=move |_| unfolding.set(overview("".into()))>{t("page-canvas-overview")}</a>
                <button type="button" class="quiet" hidden=move || unfolding.read().of == desk.spot.get() on:click=move |_| unfolding.set(overview(desk.spot.get_untracked()))>{t("page-canvas-follow")}</button>
                <button type="button" class="quiet" hidden=move || hidden() == 0 on:click=move |_| board.unfold("".into(), true)>{move || count("page-canvas-more", hidden())}</button>
                <span class="grow"></span>
                <span class="zoom" hidden=is_list>
                    <button type="button" class="quiet" data-repeats aria-label=t("page-canvas-out") on:click=move |_| lens.zoom(0.8)>"−"</button>
                    <button type="button" class="quiet" data-repeats aria-label=t("page-canvas-in") on:click=move |_| lens.zoom(1.25)>"+"</button>
                    <button type="button" class="quiet" on:click=move |_| _ = untrack(current).map(|it| lens.fit(it.size, 0.0))>{t("page-canvas-fit")}</button>
                </span>
                <button type="button" class="quiet" on:click=move |_| is_list.update(|it| *it = !*it)>{move || t(if is_list.get() { "page-canvas-drawing" } else { "page-canvas-list" })}</button>
            </header>
            <div class="frame" tabindex="0" role="group" aria-label=t("page-canvas-keys") hidden=is_list node_ref=lens.frame
                on:wheel=move |it| lens.wheel(it) on:keydown=move |it| lens.key(it) on:pointerdown=move |it| lens.press(it)
                on:pointermove=move |it| lens.drag(it) on:pointerup=move |_| lens.release() on:pointercancel=move |_| lens.release()>
                <div class="drawing" style:transform=move || lens.transform()>{move || current().map(|it| untrack(|| board.drawing(it)))}</div>
            </div>
            <div class="paths" tabindex="-1" hidden=move || !is_list.get()>{move || is_list.get().then(|| shown(reply, move |it| board.list(&it, &mut 0, 0)))}</div>
            <footer class="note">
                <span class="key resolved" hidden=is_list>{t("page-edge-resolved-means")}</span>
                <span class="key possible" hidden=is_list>{t("page-edge-possible-means")}</span>
                <span class="key holds" hidden=is_list>{t("page-edge-holds-means")}</span>
                <span class="problem" role="status">{move || current().is_some_and(|it| it.is_full).then(|| t("page-canvas-full"))}</span>
            </footer>
            {move || current().is_some_and(|it| it.boxes.is_empty()).then(|| view! { <p class="empty" role="status">{t("page-canvas-empty")}</p> })}
        </section>
    }
    .into_any()
}

impl Board {
    fn unfold(self, spot: SpotId, is_wider: bool) {
        let Some(Ok(Canvas { mut shown, boxes, .. })) = self.reply.get_untracked() else { return };
        self.held.set_value(
            boxes.iter().find(|it| it.mention.spot == spot).map(|it| (spot.clone(), it.corner)),
        );
        if spot.as_str().is_empty() {
            crate::browser::focus_soon(SHOWING);
        }
        let hidden = boxes.iter().find(|it| it.mention.spot == spot).map_or(0, |it| it.hidden);
        let count = shown.entry(spot).or_default();
        *count = match is_wider {
            false => 0,
            true if hidden < 2 * AT_A_TIME => *count + hidden.max(AT_A_TIME),
            true => *count + AT_A_TIME,
        };
        let of = self.unfolding.read_untracked().of.clone();
        STUDY.unfolded.write_value().insert(of, shown.clone());
        self.unfolding.write().shown = Some(shown);
    }

    /// A box that was unfolded stays under the pointer and keeps the focus.
    fn settle(self, canvas: &Canvas) {
        let place = |spot: &SpotId| {
            canvas.boxes.iter().find(|it| it.mention.spot == *spot).map(|it| it.corner)
        };
        let Some(held) = self.held.try_update_value(Option::take) else { return };
        match held.and_then(|(spot, before)| Some((place(&spot)?, before, spot))) {
            Some((now, before, spot)) => {
                self.lens.shift((before.0 - now.0, before.1 - now.1));
                let (width, height) = CanvasBox::SIZE;
                self.lens.reveal(now, (width * 9 / 4, height));
                // Its link first, which brings its buttons out.
                for part in ["a", "button:last-of-type"] {
                    let selector = format!(".canvas > :not([hidden]) [data-spot='{spot}'] {part}");
                    _ = browser::find(&selector).map(|it| browser::focus(&it));
                }
            }
            None => {
                self.lens.fit(canvas.size, READABLE);
                _ = place(&canvas.of.spot)
                    .map(|it| self.lens.reveal(it, (CanvasBox::SIZE.0 * 9 / 4, CanvasBox::SIZE.1)));
            }
        }
    }

    fn drawing(self, canvas: Canvas) -> AnyView {
        let arrow = |arrow: &Arrow| {
            let ends = [arrow.from, arrow.to].map(|at| canvas.boxes[at].mention.spot.clone());
            let class = match arrow.kind {
                ArrowKind::Resolved => "resolved",
                ArrowKind::Possible => "possible",
                ArrowKind::Holds => "holds",
            };
            view! { <path d=curve(arrow) class=class class:lit=move || ends.contains(&*self.desk.spot.read())></path> }
        };
        let shape = |(at, it): (usize, &CanvasBox)| {
            let (corner, mention) = (it.corner, &it.mention);
            let second = match &it.title {
                Some(title) => {
                    view! { <span class="note by-model">{title.clone()}</span> }.into_any()
                }
                None => view! { <span class="note">{mention.note.clone()}</span> }.into_any(),
            };
            let name = view! { <span class="name">{it.label.clone()}</span>{second}{super::learn::standing(&mention.spot)} };
            let reveal = move |focus: web_sys::FocusEvent| {
                if event_target::<web_sys::Element>(&focus)
                    .matches(":focus-visible")
                    .unwrap_or(false)
                {
                    self.lens.reveal(corner, CanvasBox::SIZE);
                }
            };
            view! {
                <div class="box" class:entry=it.is_entry data-spot=mention.spot.to_string() style:left=format!("{}px", corner.0) style:top=format!("{}px", corner.1) on:focusin=reveal>
                    {self.link(it, name.into_any())}{self.buttons(&canvas, at)}
                </div>
            }
        };
        view! {
            <svg width=canvas.size.0 height=canvas.size.1 aria-hidden="true">{canvas.arrows.iter().map(arrow).collect_view()}</svg>
            {canvas.boxes.iter().enumerate().map(shape).collect_view()}
        }
        .into_any()
    }

    /// The boxes from `next` on that lie at `depth`, each with those below it.
    fn list(self, canvas: &Canvas, next: &mut usize, depth: usize) -> AnyView {
        let mut rows = Vec::<AnyView>::new();
        while let Some(it) = canvas.boxes.get(*next).filter(|it| it.depth == depth) {
            let at = *next;
            *next += 1;
            let below = self.list(canvas, next, depth + 1);
            let is_below =
                |to: usize| (at + 1..*next).contains(&to) && canvas.boxes[to].depth == depth + 1;
            let elsewhere = canvas.arrows.iter().filter(|it| it.from == at && !is_below(it.to)).map(|arrow| {
                let mention = learntrace_protocol::Mention { is_possible: arrow.kind == ArrowKind::Possible, ..canvas.boxes[arrow.to].mention.clone() };
                view! { <p class="also">{t("page-canvas-also")}" "{self.link(&canvas.boxes[arrow.to], label(&mention))}</p> }
            });
            rows.push(view! {
                <li><div data-spot=it.mention.spot.to_string()>{self.link(it, label(&it.mention))}{self.buttons(canvas, at)}</div>{below}{elsewhere.collect_view()}</li>
            }.into_any());
        }
        (!rows.is_empty()).then(|| view! { <ul>{rows}</ul> }).into_any()
    }

    fn link(self, it: &CanvasBox, content: AnyView) -> AnyView {
        let (mention, spot) = (&it.mention, StoredValue::new(it.mention.spot.clone()));
        let is_current = move || (*self.desk.spot.read() == *spot.read_value()).then_some("true");
        view! {
            <a href=href(&mention.spot) title=format!("{}\n{}", mention.name, mention.path) aria-current=is_current
                on:click=move |_| self.picked.set_value(Some(spot.get_value()))
                on:dblclick=move |_| self.unfolding.set(Unfolding { of: spot.get_value(), shown: None })>{content}</a>
        }
        .into_any()
    }

    fn buttons(self, canvas: &Canvas, at: usize) -> AnyView {
        let it = &canvas.boxes[at];
        let button = |code, text: String, is_wider: bool| {
            let (spot, name) = (
                it.mention.spot.clone(),
                Phrase::new(code).with("name", &*it.mention.name).with("count", it.hidden),
            );
            view! { <button type="button" class:less=!is_wider aria-label=say(name.clone()) title=say(name) on:click=move |_| self.unfold(spot.clone(), is_wider)>{text}</button> }
        };
        let more =
            (it.hidden > 0).then(|| button("page-canvas-expand", format!("+{}", it.hidden), true));
        let less = canvas
            .arrows
            .iter()
            .any(|it| it.from == at)
            .then(|| button("page-canvas-collapse", "−".to_owned(), false));
        view! { <span class="folds">{less}{more}</span> }.into_any()
    }
}

/// Level where it leaves and where it arrives. A call ends in a head.
fn curve(arrow: &Arrow) -> String {
    let (Some(first), Some(last)) = (arrow.points.first(), arrow.points.last()) else {
        return String::new();
    };
    let bend = |pair: &[(i32, i32)]| {
        let ((from, to), middle) = ((pair[0], pair[1]), (pair[0].0 + pair[1].0) / 2);
        format!("C{middle} {} {middle} {} {} {}", from.1, to.1, to.0, to.1)
    };
    let back = if first.0 < last.0 { -5 } else { 5 };
    let head = format!("l{back} -3M{} {}l{back} 3", last.0, last.1);
    let head = if arrow.kind == ArrowKind::Holds { "" } else { &head };
    format!(
        "M{} {}{}M{} {}{head}",
        first.0,
        first.1,
        arrow.points.windows(2).map(bend).collect::<String>(),
        last.0,
        last.1
    )
}
