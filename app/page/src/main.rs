//! The page: views, storage and the engine's worker. It holds no rule and compiles no reader.

mod areas;
mod assistant;
mod browser;
mod current;
mod defend;
mod double_clicks;
mod drafts;
mod engine;
mod first;
mod folder;
mod later;
mod library;
mod model;
mod offline;
mod picking;
mod projects;
mod query;
mod record;
mod route;
mod sandbox;
mod settings;
mod shell;
mod state;
mod storage;
mod study;
mod teaching;
mod views;
mod words;

use leptos::prelude::*;

use crate::{
    first::arrivals,
    model::MODEL,
    projects::{computer, folder_copy, news, tabs},
    route::{LECTURE, ROUTE, Route},
    shell::SHELL,
    storage::Shelf,
};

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
        storage::resume();
        settings::resume();
        ROUTE.set(Route::current());
        MODEL.settings.set(model::stored());
        engine::start(move |activity| SHELL.activity.set(Some(activity)));
        news::listen(tabs::hear);
        MODEL.follow_other_tabs();

        computer::warn_before_losing_work();
        folder_copy::recall();
        computer::note_promise("persisted");
        arrivals::accept_drops();
        shell::spawn(arrivals::follow_brief_link());
        shell::spawn(library::refresh());
        let is_lecture = ROUTE.read_untracked().project == Some(LECTURE.into());
        if storage::shelf() != Shelf::Session && !is_lecture {
            offline::keep();
        }
        first::frame()
    });
}
