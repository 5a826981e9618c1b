//! Record, Defend and Study, and where each is for the project at hand.

use learntrace_base::{Excerpt, ProjectId, Role};
use learntrace_model::Settings;
use learntrace_protocol::spot_id;
use learntrace_workspace::Project;
use leptos::prelude::*;

use crate::{
    current::CURRENT,
    defend::DEFENCE,
    folder::{self, FOLDER, OPENING},
    model::MODEL,
    route::{ROUTE, Route, Screen},
    state::State,
    study::learning::PRACTICE,
};

/// By area, where the student last was in it.
static PLACES: State<[RwSignal<Option<Route>>; 3]> = State::new();

#[derive(Clone, Copy, PartialEq)]
pub enum Area {
    Record,
    Defend,
    Study,
}

impl Area {
    fn of(screen: Screen) -> Option<Self> {
        match screen {
            Screen::Defend => Some(Self::Defend),
            screen if screen.is_study() => Some(Self::Study),
            screen => screen.needs_project().then_some(Self::Record),
        }
    }

    pub fn start(self) -> Screen {
        match self {
            Self::Record => Screen::Questions,
            Self::Defend => Screen::Defend,
            Self::Study => Screen::Overview,
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Whereabouts {
    pub name: String,
    pub is_demo: bool,
    /// `None` until the project has been analysed.
    analysed: Option<ProjectId>,
}

/// The project of the screen that is showing, be it analysed or only opened.
pub fn whereabouts() -> Option<Whereabouts> {
    let Route { screen, project, .. } = ROUTE.get();
    let opened = FOLDER.opened.get();
    let is_aside = project.is_none() && matches!(screen, Screen::Privacy | Screen::Model);
    if is_aside || screen == Screen::Scope {
        let (name, is_demo) = opened.map(|it| (it.offer.name.clone(), it.is_demo))?;
        return Some(Whereabouts { name, is_demo, analysed: None });
    }
    let shown = CURRENT.project.get().filter(|it| project.as_ref() == Some(&it.id));
    let Project { id, name, is_demo, .. } = shown?;
    Some(Whereabouts { name, is_demo, analysed: Some(id) })
}

/// While a project is being opened, the one that the student is on their way to.
pub fn area() -> Option<Area> {
    match ROUTE.read().screen {
        Screen::Scope => Area::of(OPENING.bound_for.read().beyond_project().screen),
        screen => Area::of(screen),
    }
}

/// Back to where the student left that area, or from inside it to its start. A project that is not
/// analysed yet goes by way of the student's consent.
pub fn way_to(area: Area, whereabouts: &Whereabouts) -> Route {
    let Some(id) = whereabouts.analysed.clone() else { return Route::to(Screen::Scope) };
    match self::area() == Some(area) && area != Area::Study {
        true => Route::of(id).at(area.start(), ""),
        // Study's own bar leads to its start.
        false => way_back(area, id),
    }
}

/// To where the student left that area of the project, or else to its start.
pub fn way_back(area: Area, project: ProjectId) -> Route {
    let start = Route::of(project).at(area.start(), "");
    PLACES[area as usize].get().filter(|it| it.project == start.project).unwrap_or(start)
}

pub fn remember_places() {
    Effect::new(|| {
        let route = ROUTE.read().showing(None);
        let area = Area::of(route.screen).filter(|_| route.screen != Screen::Earlier);
        _ = area.map(|area| PLACES[area as usize].set(Some(route)));
    });
}

pub fn forget_places() {
    PLACES.iter().for_each(|place| place.set(None));
}

/// To `screen` of Study, with the file at `path` selected. `None` where that is no code, or is gone.
pub fn way_to_file(screen: Screen, path: &str) -> Option<Route> {
    let project = Route::of(whereabouts()?.analysed?);
    let folder = folder::of_project();
    let path = folder.as_ref().map_or(Some(path), |it| it.offer.source_file_like(path))?;
    matches!(Role::of(path), Role::Source | Role::Test)
        .then(|| project.at(screen, spot_id(path, "").as_str()))
}

pub fn way_to_source(excerpt: &Excerpt, lines: Option<(u32, u32)>) -> Option<Route> {
    let file = way_to_file(Screen::Source, &excerpt.path)?;
    Some(lines.map_or(file.clone(), |lines| file.at_lines(&file.spot().0, lines)))
}

/// Notes where an analysis is to lead, if one is needed first.
pub fn head_for(area: Area) {
    if untrack(whereabouts).is_some_and(|it| it.analysed.is_none()) {
        OPENING.bound_for.set(Route::to(area.start()));
    }
}

/// A preview is waived for the places that it named, so a change to them brings it back.
pub fn end_waivers_with_destinations() {
    let destinations =
        Memo::new(move |_| MODEL.settings.read().as_ref().map(Settings::destinations));
    Effect::new(move || {
        destinations.with(|_| ());
        DEFENCE.waived.set(None);
        PRACTICE.is_waived.set(false);
    });
}
