//! Where the student is. It lives in the address's fragment, so Back, reload and any sub-path work.

use std::cell::RefCell;

use learntrace_base::{EventId, ProjectId, SpotId};
use leptos::prelude::*;

use crate::state::State;

/// The id of the demo that `#/demo` opens, of which nothing is asked or stored.
pub const LECTURE: &str = "demo";

/// The part of the questions screen that lists the topics.
pub const TOPICS: &str = "topics";

/// The id under which links to the demo's map have been handed out.
const LECTURE_MAP: &str = "map-demo";

/// On the model's screen, the `part` that leads back to Study.
const FROM_STUDY: &str = "study";
/// On the model's screen, begins a `part` that names the part of Defend to go back to.
const FROM_DEFEND: &str = "defend.";

pub static ROUTE: State<RwSignal<Route>> = State::new();

thread_local! {
    /// Where the page itself last led, until the student goes elsewhere.
    static LED_TO: RefCell<Option<String>> = const { RefCell::new(None) };
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    pub screen: Screen,
    /// Set on the screens of an analysed project.
    pub project: Option<ProjectId>,
    /// Which question or part of the screen.
    pub part: String,
    /// The event in the side pane.
    pub event: Option<EventId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Screen {
    #[default]
    Home,
    Scope,
    Questions,
    Record,
    Share,
    /// The record of the snapshot that `part` names.
    Earlier,
    /// The rehearsal that `part` names, or the way into one.
    Defend,
    Sheet,
    Check,
    Brief,
    Privacy,
    Model,
    /// What the system is, in the view that `part` names.
    Overview,
    Map,
    Course,
    Source,
    Lesson,
    Exercises,
    Review,
}

impl Screen {
    pub fn needs_project(self) -> bool {
        matches!(self, Self::Earlier | Self::Defend) || self.is_step() || self.is_study()
    }

    /// One of the record's three.
    pub fn is_step(self) -> bool {
        matches!(self, Self::Questions | Self::Record | Self::Share)
    }

    pub fn is_study(self) -> bool {
        matches!(self, Self::Overview | Self::Map | Self::Course | Self::Source)
            || self.is_learning()
    }

    pub fn is_learning(self) -> bool {
        matches!(self, Self::Lesson | Self::Exercises | Self::Review)
    }
}

const NAMES: [(Screen, &str); 18] = [
    (Screen::Defend, "defend"),
    (Screen::Sheet, "sheet"),
    (Screen::Overview, "overview"),
    (Screen::Map, "map"),
    (Screen::Course, "course"),
    (Screen::Source, "source"),
    (Screen::Lesson, "lesson"),
    (Screen::Exercises, "exercises"),
    (Screen::Review, "review"),
    (Screen::Model, "model"),
    (Screen::Scope, "scope"),
    (Screen::Questions, "questions"),
    (Screen::Record, "record"),
    (Screen::Share, "share"),
    (Screen::Check, "check"),
    (Screen::Brief, "brief"),
    (Screen::Earlier, "earlier"),
    (Screen::Privacy, "privacy"),
];

impl Route {
    pub fn to(screen: Screen) -> Self {
        Self { screen, ..Self::default() }
    }

    /// Where work on a project begins.
    pub fn of(project: ProjectId) -> Self {
        Self { project: Some(project), ..Self::to(Screen::Questions) }
    }

    /// On a map, `part` is a spot and perhaps lines of it, as in `at-1f….12-30`.
    pub fn spot(&self) -> (SpotId, Option<(u32, u32)>) {
        let part = self.selection();
        let (spot, lines) = part.split_once('.').unwrap_or((part, ""));
        let (first, last) = lines.split_once('-').unwrap_or((lines, lines));
        (spot.into(), first.parse().ok().zip(last.parse().ok()))
    }

    /// What Study's other screens take over from this one. The overview is of the whole project.
    pub fn selection(&self) -> &str {
        if self.screen == Screen::Overview { "" } else { &self.part }
    }

    pub fn at_lines(&self, file: &SpotId, (first, last): (u32, u32)) -> Self {
        let lines = if first == last { first.to_string() } else { format!("{first}-{last}") };
        self.at(Screen::Source, &format!("{file}.{lines}"))
    }

    pub fn current() -> Self {
        let hash = window().location().hash().unwrap_or_default();
        let mut pieces = hash.split('/').skip(1);
        let mut next = || pieces.next().filter(|piece| !piece.is_empty());
        let name = next();
        if name == Some(LECTURE) {
            return Self::of(LECTURE.into());
        }
        Self {
            screen: NAMES
                .iter()
                .find(|(_, known)| Some(*known) == name)
                .map_or(Screen::Home, |(screen, _)| *screen),
            project: next().map(|id| if id == LECTURE_MAP { LECTURE } else { id }.into()),
            part: next().unwrap_or_default().to_owned(),
            event: next().map(EventId::from),
        }
    }

    pub fn href(&self) -> String {
        let name =
            NAMES.iter().find(|(screen, _)| *screen == self.screen).map_or("", |(_, name)| name);
        let project = self.project.as_ref().map_or("", ProjectId::as_str);
        let event = self.event.as_ref().map_or("", EventId::as_str);
        format!("#/{}", [name, project, &self.part, event].join("/").trim_end_matches('/'))
    }

    /// Whether the address was reached by a link, by Back or by typing, and not by the page's own doing.
    pub fn is_students_choice() -> bool {
        let hash = window().location().hash().unwrap_or_default();
        LED_TO.with_borrow_mut(|led| {
            led.take_if(|it| *it != hash);
            led.is_none()
        })
    }

    pub fn go(&self) {
        LED_TO.set(Some(self.href()));
        _ = window().location().set_hash(&self.href());
    }

    /// In place of the address that is showing, so that Back does not return to that one.
    pub fn replace(&self) {
        LED_TO.set(Some(self.href()));
        let location = window().location();
        let page = location.href().unwrap_or_default();
        _ = location.replace(&format!(
            "{}{}",
            page.split('#').next().unwrap_or_default(),
            self.href()
        ));
    }

    /// Another screen of the same project.
    pub fn at(&self, screen: Screen, part: &str) -> Self {
        Self { screen, project: self.project.clone(), part: part.to_owned(), event: None }
    }

    /// The model's settings. From Defend and Study, they remember the way back.
    pub fn to_model(&self) -> Self {
        match self.screen {
            Screen::Defend => self.at(Screen::Model, &format!("{FROM_DEFEND}{}", self.part)),
            Screen::Model => self.clone(),
            screen if screen.is_study() => self.at(Screen::Model, FROM_STUDY),
            _ => self.at(Screen::Model, ""),
        }
    }

    pub fn back_to_defend(&self) -> Option<Self> {
        Some(self.at(Screen::Defend, self.part.strip_prefix(FROM_DEFEND)?))
    }

    pub fn is_from_study(&self) -> bool {
        self.part == FROM_STUDY
    }

    /// What of this place another project has too: the area, and in Study the spot.
    pub fn beyond_project(&self) -> Self {
        match self.screen {
            screen if screen.is_study() => Self { project: None, ..self.clone() },
            Screen::Defend => Self::to(Screen::Defend),
            _ => Self::to(Screen::Questions),
        }
    }

    pub fn showing(&self, event: Option<EventId>) -> Self {
        Self { event, ..self.clone() }
    }
}
