//! The folder tree and the course tree. A branch is asked for when it is first unfolded.

use std::{collections::BTreeSet, ops::Range, sync::Arc};

use learntrace_base::{Phrase, SpotId};
use learntrace_protocol::{Branch, Course, Inside, Mention, SpotKind, Study};
use leptos::{html::A, prelude::*};

use super::{Desk, arrows::steer, href, label, studied};
use crate::{
    route::Screen,
    views::{
        parts::shown,
        windowed::{Shape, windowed},
    },
    words::{say, t},
};

#[derive(Clone, Copy)]
struct Tree {
    desk: Desk,
    /// Each by the spots that lead to it, since a course lists a file more than once.
    unfolded: RwSignal<BTreeSet<String>>,
    /// What the selection lies in, where the tree follows it.
    trail: Memo<Vec<SpotId>>,
}

pub fn folders(desk: Desk) -> AnyView {
    let trail = Memo::new(move |_| {
        let about = desk.about.get().and_then(Result::ok);
        // Beside the canvas it stops at the file. Beside the source it is the file's outline too.
        let is_shown = |it: &Mention| {
            desk.screen.get() != Screen::Map || matches!(it.kind, SpotKind::Folder | SpotKind::File)
        };
        let trail = about.into_iter().flat_map(|it| it.trail.into_iter().chain([it.mention]));
        trail.filter(is_shown).map(|it| it.spot).collect()
    });
    let tree = Tree { desk, unfolded: RwSignal::default(), trail };
    frame(desk, "tree", "page-map-folders", tree.unasked("".into(), String::new()))
}

pub fn course(desk: Desk) -> AnyView {
    let tree = Tree { desk, unfolded: RwSignal::default(), trail: Memo::new(|_| Vec::new()) };
    let parts = move |course: Course| {
        tree.unfolded
            .write()
            .extend(course.flows.first().map(|it| format!("flows {}", it.mention.spot)));
        view! {
            <section hidden=course.flows.is_empty()>
                <h2>{t("page-course-flows")}</h2><p class="note">{t("page-course-flows-lead")}</p>
                {tree.level(course.flows.clone(), "flows".to_owned())}
            </section>
            <h2>{t("page-course-modules")}</h2><p class="note">{t("page-course-modules-lead")}</p>
            {tree.level(course.modules, "modules".to_owned())}
        }
        .into_any()
    };
    frame(desk, "tree course", "page-map-course", shown(studied(|| Some(Study::Course())), parts))
}

fn frame(desk: Desk, class: &'static str, label: &'static str, branches: AnyView) -> AnyView {
    let is_current = move || desk.spot.read().as_str().is_empty().then_some("true");
    view! {
        <nav class=class aria-label=t(label) on:keydown=steer>
            <a class="whole" href=href(&"".into()) aria-current=is_current>{t("page-map-whole")}</a>
            {branches}
        </nav>
    }
    .into_any()
}

impl Tree {
    fn unasked(self, spot: SpotId, key: String) -> AnyView {
        shown(studied(move || Some(Study::Branches(spot.clone()))), move |branches| {
            self.level(branches, key.clone())
        })
    }

    fn level(self, branches: Vec<Branch>, key: String) -> AnyView {
        let (total, branches) = (Signal::stored(branches.len()), StoredValue::new(branches));
        let selected = Memo::new(move |_| {
            let trail = self.trail.read();
            branches.read_value().iter().position(|it| trail.contains(&it.mention.spot))
        });
        let rows = move |range: Range<usize>| {
            let branches = branches.read_value();
            let branches = branches.iter().skip(range.start).take(range.len());
            branches.map(|it| self.branch(it.clone(), &key)).collect_view().into_any()
        };
        windowed(Shape::List(""), total, selected.into(), Arc::new(rows))
    }

    fn branch(self, Branch { mention, inside }: Branch, above: &str) -> AnyView {
        let (key, spot) = (
            StoredValue::new(format!("{above} {}", mention.spot)),
            StoredValue::new(mention.spot.clone()),
        );
        let is_open = Memo::new(move |_| self.unfolded.read().contains(&*key.read_value()));
        let is_current = Memo::new(move |_| *self.desk.spot.read() == *spot.read_value());
        let unfold = move || _ = self.unfolded.write().insert(key.get_value());
        let link = NodeRef::<A>::new();
        Effect::new(move || {
            let trail = self.trail.read();
            if trail.split_last().is_some_and(|(_, around)| around.contains(&spot.read_value()))
                && !is_open.get_untracked()
            {
                unfold();
            }
            if let Some(link) = link.get().filter(|_| trail.last() == Some(&*spot.read_value())) {
                keep_in_sight(&link);
            }
        });
        let toggle = move |_| {
            if is_open.get_untracked() {
                _ = self.unfolded.write().remove(&*key.read_value())
            } else {
                unfold()
            }
        };
        let twisty = (inside != Inside::Nothing).then(|| {
            let name = say(Phrase::new("page-map-unfold").with("name", &*mention.name));
            view! { <button type="button" class="twisty" data-repeats aria-label=name aria-expanded=move || is_open.get().to_string() on:click=toggle></button> }
        });
        let below = move || {
            is_open.get().then(|| {
                untrack(|| match inside.clone() {
                    Inside::Nothing => ().into_any(),
                    Inside::Unasked => self.unasked(spot.get_value(), key.get_value()),
                    Inside::These(branches) => self.level(branches, key.get_value()),
                })
            })
        };
        view! {
            <li>
                <div class="branch">
                    {twisty}
                    <a href=href(&mention.spot) title=mention.path.clone() node_ref=link class:around=move || self.trail.read().last() == Some(&*spot.read_value()) aria-current=move || is_current.get().then_some("true") on:click=move |_| unfold()>{label(&mention)}</a>
                </div>
                {below}
            </li>
        }
        .into_any()
    }
}

/// Scrolls the tree alone, never the page.
fn keep_in_sight(link: &web_sys::Element) {
    if let Ok(Some(tree)) = link.closest(".tree") {
        let top =
            (link.get_bounding_client_rect().top() - tree.get_bounding_client_rect().top()) as i32;
        if !(0..tree.client_height() - link.client_height()).contains(&top) {
            tree.set_scroll_top(tree.scroll_top() + top - tree.client_height() / 2);
        }
    }
}
