//! Record, Defend and Study, and where each is for the project at hand.

use learntrace_evidence::{Excerpt, Id, Role};
use learntrace_protocol::spot_id;
use learntrace_workspace::Project;
use leptos::prelude::*;

use crate::{
    route::{LECTURE, Route, Screen},
    state::App,
    study::{DEMO, map_of},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Area {
    Record,
    Defend,
    Study,
}

#[derive(Clone, PartialEq)]
pub struct Whereabouts {
    pub name: String,
    pub is_demo: bool,
    /// `None` until the project has been analysed.
    analysed: Option<Id>,
    pub map: Id,
}

impl App {
    /// The project of the screen that is showing, be it analysed, mapped or only opened.
    pub fn whereabouts(self) -> Option<Whereabouts> {
        let Route { screen, project, .. } = self.route.get();
        let opened = self.opened.get();
        let is_aside = project.is_none() && matches!(screen, Screen::Privacy | Screen::Model);
        if is_aside || matches!(screen, Screen::Scope | Screen::Ownership) {
            let (name, is_demo) = opened.map(|it| (it.offer.name.clone(), it.is_demo))?;
            return Some(Whereabouts {
                map: map_of(&name, is_demo),
                name,
                is_demo,
                analysed: None,
            });
        }
        let Some(map) = project.clone().filter(crate::study::is_map) else {
            let Project { id, name, is_demo, .. } = project.and(self.project.get())?;
            let map = map_of(&name, is_demo);
            return Some(Whereabouts { map, name, is_demo, analysed: Some(id) });
        };
        let is_demo = map.as_str() == DEMO;
        let is_its = |it: &Project| map_of(&it.name, it.is_demo) == map;
        let known = self.library.get().projects.into_iter().find(is_its);
        let name = (self.study.loaded.read().as_ref().map(|(entry, _)| entry.name.clone()))
            .or(self.mapped_folder().map(|it| it.offer.name.clone()))
            .or(known.as_ref().map(|it| it.name.clone()))?;
        let analysed =
            self.study.origin.get().or(known.map(|it| it.id)).or(is_demo.then(|| LECTURE.into()));
        Some(Whereabouts { name, is_demo, analysed, map })
    }

    pub fn area(self) -> Option<Area> {
        match self.route.read().screen {
            Screen::Scope | Screen::Ownership if self.defence.is_wanted.get() => Some(Area::Defend),
            Screen::Scope | Screen::Ownership | Screen::Earlier => Some(Area::Record),
            Screen::Defend => Some(Area::Defend),
            screen if screen.is_step() => Some(Area::Record),
            screen => screen.is_study().then_some(Area::Study),
        }
    }

    /// Back to where the student left that area, or from inside it to its start. A project that is not
    /// analysed yet goes by way of the student's consent.
    pub fn way_to(self, area: Area, whereabouts: &Whereabouts) -> Route {
        let left = |start: Route, place: RwSignal<Option<Route>>| {
            let is_due = |it: &Route| it.project == start.project && self.area() != Some(area);
            place.get().filter(is_due).unwrap_or(start)
        };
        match (area, whereabouts.analysed.clone().map(Route::of)) {
            (Area::Study, _) => self.study.way_back(whereabouts.map.clone()),
            (_, None) => Route::to(Screen::Scope),
            (Area::Record, Some(route)) => left(route, self.record_place),
            (Area::Defend, Some(route)) => left(route.at(Screen::Defend, ""), self.defence.place),
        }
    }

    /// Keeps up with where the student is in Record and in Defend. Study keeps its own.
    pub fn remember_places(self) {
        Effect::new(move || match self.route.read().showing(None) {
            route if route.screen.is_step() => self.record_place.set(Some(route)),
            route if route.screen == Screen::Defend => self.defence.place.set(Some(route)),
            _ => {}
        });
    }

    /// To `screen` of Study, with the file at `path` selected. `None` where that is no code, or is gone.
    pub fn way_to_file(self, screen: Screen, path: &str) -> Option<Route> {
        let map = Route::of(self.whereabouts()?.map);
        let folder = self.project_folder();
        let path = folder.as_ref().map_or(Some(path), |it| it.offer.source_file_like(path))?;
        matches!(Role::of(path), Role::Source | Role::Test)
            .then(|| map.at(screen, spot_id(path, "").as_str()))
    }

    pub fn way_to_source(self, excerpt: &Excerpt, lines: Option<(u32, u32)>) -> Option<Route> {
        let file = self.way_to_file(Screen::Source, &excerpt.path)?;
        Some(lines.map_or(file.clone(), |lines| file.at_lines(&file.spot().0, lines)))
    }

    /// Notes where an analysis is to lead, if one is needed first.
    pub fn head_for(self, area: Area) {
        let is_analysed = untrack(|| self.whereabouts()).is_some_and(|it| it.analysed.is_some());
        self.defence.is_wanted.set(area == Area::Defend && !is_analysed);
    }
}
