//! Study: a tree on the left, the canvas or the source in the middle, and the drawer on the right.

mod arrows;
mod canvas;
mod drawer;
mod ignoring;
mod learn;
mod lens;
mod overview;
mod palette;
mod source;
mod start;
mod tree;

use learntrace_base::SpotId;
use learntrace_protocol::{About, Mention, NoticeView, Request, SpotKind, Study};
use leptos::prelude::*;
use serde::de::DeserializeOwned;

use super::parts::{asked, count, loading, redrawn};
use crate::{
    assistant,
    current::CURRENT,
    route::{ROUTE, Screen},
    shell,
    study::{self, STUDY, scanning},
    words::{LANGUAGE, t},
};

type Reply<T> = Memo<Option<Result<T, NoticeView>>>;

/// What the parts of the screen share.
#[derive(Clone, Copy)]
struct Desk {
    screen: Memo<Screen>,
    spot: Memo<SpotId>,
    about: Reply<About>,
    /// What is typed in the palette, while it is open.
    query: RwSignal<Option<String>>,
    /// Tells the viewer to show its anchor again.
    return_to_anchor: Trigger,
    /// The file whose tab was just chosen, which opens where it was left.
    resumed: StoredValue<Option<SpotId>>,
}

pub fn study() -> AnyView {
    let project = Memo::new(move |_| CURRENT.project.read().as_ref().map(|it| it.id.clone()));
    Effect::new(move || {
        project.track();
        shell::spawn(study::show_map());
    });
    scanning::follow_folder();
    let is_mapped = Memo::new(move |_| {
        let id = project.get()?;
        (STUDY.wanted.get() == Some((id.clone(), false)))
            .then(|| (id, STUDY.loaded.read().is_some()))
    });
    redrawn(is_mapped, |is_mapped| match is_mapped {
        Some((_, true)) => desk(),
        Some((_, false)) => start::start(),
        None => loading(),
    })
}

fn desk() -> AnyView {
    crate::browser::focus_heading();
    let spot = Memo::new(move |_| ROUTE.read().spot().0);
    let screen = Memo::new(move |_| ROUTE.read().screen);
    let desk = Desk {
        screen,
        spot,
        about: about(spot),
        query: RwSignal::new(None),
        return_to_anchor: Trigger::new(),
        resumed: StoredValue::new(None),
    };
    Effect::new(move || {
        STUDY.edition.track();
        shell::spawn(assistant::recheck_quotes());
    });
    let (queue, is_learning) =
        (learn::follow_progress(), Memo::new(move |_| screen.get().is_learning()));
    let due = move || {
        let due =
            queue.read().as_ref()?.as_ref().ok().map(|it| it.due.len()).filter(|it| *it > 0)?;
        Some(
            view! { <span class="due" aria-hidden="true">{due}</span><span class="unseen">", "{count("page-review-due", due)}</span> },
        )
    };
    let is_course = Memo::new(move |_| screen.get() == Screen::Course);
    let has_canvas =
        Memo::new(move |_| screen.get() == Screen::Map || is_course.get() && desk.is_folder());
    let tab = move |to: Screen, label| {
        let href = move || {
            ROUTE.with(|it| {
                it.at(to, if to == Screen::Overview { "" } else { it.selection() }).href()
            })
        };
        view! { <a href=href aria-current=move || (screen.get() == to).then_some("page")>{t(label)}{(to == Screen::Review).then_some(due)}</a> }
    };
    let panels = move || {
        view! {
            <div class="panels">
                {move || if is_course.get() { untrack(|| tree::course(desk)) } else { untrack(|| tree::folders(desk)) }}
                {move || if has_canvas.get() { untrack(|| canvas::canvas(desk)) } else { untrack(|| source::source(desk)) }}
                {drawer::drawer(desk)}
            </div>
        }
        .into_any()
    };
    let is_overview = Memo::new(move |_| screen.get() == Screen::Overview);
    let body = move || match (is_overview.get(), is_learning.get()) {
        (true, _) => untrack(|| overview::overview(desk)),
        (_, true) => untrack(|| learn::learn(desk, queue)),
        _ => untrack(panels),
    };
    let name = move || CURRENT.project.read().as_ref().map(|it| it.name.clone());
    view! {
        <div class="study">
            <h1 class="unseen">{name}</h1>
            <div class="toolbar">
                <nav aria-label=t("page-area-study")>
                    {tab(Screen::Overview, "page-overview")}{tab(Screen::Map, "page-map")}{tab(Screen::Course, "page-map-course")}{tab(Screen::Source, "page-source")}
                    {tab(Screen::Lesson, "page-lessons")}{tab(Screen::Exercises, "page-exercises")}{tab(Screen::Review, "page-review")}
                </nav>
                {palette::palette(desk)}
                <span class="note grow" role="status">{move || STUDY.is_checking.get().then(|| t("page-map-checking"))}</span>
                {ignoring::editor()}
            </div>
            {body}
        </div>
    }
    .into_any()
}

impl Desk {
    fn is_folder(self) -> bool {
        self.about
            .read()
            .as_ref()
            .is_none_or(|it| it.as_ref().is_ok_and(|it| it.mention.kind == SpotKind::Folder))
    }
}

/// The engine forgets what leaves the map, so the notice takes the file's name from its last reply.
fn about(spot: Memo<SpotId>) -> Reply<About> {
    let reply: Reply<About> = studied(move || Some(Study::About(spot.get())));
    let known = StoredValue::new(Vec::<Mention>::new());
    Memo::new(move |_| {
        Some(match reply.get()? {
            Ok(about) => {
                known.set_value(about.trail.iter().chain([&about.mention]).cloned().collect());
                Ok(about)
            }
            Err(cause) => {
                let last = known.get_value().into_iter().find(|it| it.spot == spot.get());
                Err(NoticeView { file: cause.file.clone().or(last.map(|it| it.path)), ..cause })
            }
        })
    })
}

/// The engine's reply, asked again when the map or the language changes, and new only if it differs.
fn studied<T>(study: impl Fn() -> Option<Study<T>> + 'static) -> Reply<T>
where
    T: Clone + DeserializeOwned + PartialEq + Send + Sync + 'static,
{
    let reply = asked(move || {
        STUDY.edition.track();
        Some(Request::Study(study()?, LANGUAGE.get()))
    });
    Memo::new(move |_| reply.get())
}

/// The address that selects `spot` on the screen that is showing. The overview has no selection, so it leads to the map.
fn href(spot: &SpotId) -> impl Fn() -> String + Clone + Send + Sync + use<> {
    let spot = spot.clone();
    let screen = |showing| if showing == Screen::Overview { Screen::Map } else { showing };
    move || ROUTE.with(|route| route.at(screen(route.screen), spot.as_str()).href())
}

fn label(mention: &Mention) -> AnyView {
    let kind = match mention.kind {
        SpotKind::Folder => "name folder",
        SpotKind::File => "name file",
        SpotKind::Class => "name class",
        SpotKind::Function => "name function",
    };
    let possible = mention
        .is_possible
        .then(|| view! { " "<span class="tag possible">{t("page-edge-possible")}</span> });
    view! { <span class=kind>{mention.name.clone()}</span>{learn::standing(&mention.spot)}{possible}" "<span class="note">{mention.note.clone()}</span> }.into_any()
}

pub fn mentions(mentions: Vec<Mention>) -> AnyView {
    let row = |it: Mention| view! { <li><a href=href(&it.spot) title=it.path.clone()>{label(&it)}</a></li> };
    view! { <ul class="mentions">{mentions.into_iter().map(row).collect_view()}</ul> }.into_any()
}
