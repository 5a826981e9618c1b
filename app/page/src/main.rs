//! The page: views, storage and the engine's worker. It holds no rule and compiles no reader.

mod analysing;
mod areas;
mod assistant;
mod briefs;
mod browser;
mod computer;
mod defending;
mod desk;
mod double_clicks;
mod drafts;
mod dropping;
mod engine;
mod folder_copy;
mod hand_ins;
mod later;
mod library;
mod model;
mod offline;
mod opening;
mod picking;
mod recognising;
mod route;
mod sandbox;
mod sessions;
mod settings;
mod starting;
mod state;
mod storage;
mod study;
mod tabs;
mod views;
mod words;
mod workspace;

use leptos::prelude::*;

use crate::{route::LECTURE, storage::Shelf};

fn main() {
    let reveal = |id: &str, shown: bool| {
        document()
            .get_element_by_id(id)
            .map(|part| part.toggle_attribute_with_force("hidden", !shown))
    };
    std::panic::set_hook(Box::new(move |_| _ = reveal("failure", true)));
    reveal("loading", false);
    double_clicks::guard();
    leptos::mount::mount_to_body(|| {
        let app = state::App::new();
        provide_context(app);
        engine::start(move |activity| app.activity.set(Some(activity)));
        app.listen_to_tabs();
        app.model.follow_other_tabs();
        computer::warn_before_losing_work(app);
        folder_copy::recall(app);
        app.accept_drops();
        app.spawn(app.follow_brief_link());
        app.spawn(app.list_projects());
        let is_lecture = app.route.read_untracked().project == Some(LECTURE.into());
        if app.shelf.get_untracked() != Shelf::Session && !is_lecture {
            offline::keep();
        }
        views::frame()
    });
}
