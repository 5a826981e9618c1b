//! What surrounds every screen: navigation, language and theme, trouble, and dropped files.

use learntrace_words::Language;
use learntrace_workspace::Setting;
use leptos::{ev, prelude::*};

use super::{
    alerts, computer, document, home, keeping, ownership, pane, progress, questions, scope, share,
};
use crate::{
    browser,
    computer::Farewell,
    picking,
    route::{Route, Screen},
    settings,
    state::{App, app},
    words::{notice, t},
};

#[derive(Clone, PartialEq)]
enum Shown {
    Screen(Screen),
    Study,
    Loading,
    Paused,
    Farewell(Farewell),
}

pub fn frame() -> impl IntoView {
    let app = app();
    follow_route(app);
    accept_drops(app);
    app.spawn(app.follow_brief_link());
    app.spawn(app.list_projects());
    let shown = Memo::new(move |_| {
        let Route { screen, project, .. } = app.route.get();
        match screen {
            Screen::Home if let Some(farewell) = app.farewell.get() => Shown::Farewell(farewell),
            Screen::Scope | Screen::Ownership if app.opened.read().is_none() => {
                Shown::Screen(Screen::Home)
            }
            _ if screen.is_study() && app.route.read().map().is_some() => Shown::Study,
            _ if !screen.needs_project() => Shown::Screen(screen),
            _ if project.as_ref().is_none_or(crate::study::is_map) => Shown::Screen(Screen::Home),
            _ if app.paused.read().is_some() => Shown::Paused,
            _ if app.workbook.read().is_none() => Shown::Loading,
            _ => Shown::Screen(screen),
        }
    });
    let is_first = StoredValue::new(true);
    let content = move || {
        let shown = shown.get();
        if !std::mem::take(&mut *is_first.write_value()) {
            browser::focus_heading();
        }
        window().scroll_to_with_x_and_y(0.0, 0.0);
        untrack(|| match shown {
            Shown::Loading => {
                view! { <p class="note" role="status">{t("page-loading")}</p> }.into_any()
            }
            Shown::Paused => paused(app),
            Shown::Farewell(farewell) => computer::farewell(farewell),
            Shown::Study => super::study::study(),
            Shown::Screen(
                Screen::Home
                | Screen::Map
                | Screen::Course
                | Screen::Source
                | Screen::Lesson
                | Screen::Exercises
                | Screen::Review,
            ) => home::home(),
            Shown::Screen(Screen::Scope) => scope::scope(),
            Shown::Screen(Screen::Ownership) => ownership::ownership(),
            Shown::Screen(Screen::Questions) => questions::questions(),
            Shown::Screen(Screen::Record) => document::record(),
            Shown::Screen(Screen::Share) => share::share(),
            Shown::Screen(Screen::Earlier) => document::earlier(),
            Shown::Screen(Screen::Defend) => super::defend::defend(),
            Shown::Screen(Screen::Sheet) => super::sheet::sheet(),
            Shown::Screen(Screen::Check) => super::check::check(),
            Shown::Screen(Screen::Brief) => super::brief::form(),
            Shown::Screen(Screen::Privacy) => super::privacy::privacy(),
            Shown::Screen(Screen::Model) => super::model::settings(),
        })
    };
    view! {
        <header class="bar">
            <a class="brand" href="#/">"LearnTrace"</a>
            {steps(app)}
            {super::study::steps()}
            <div class="settings">
                {keeping::leaving()}
                {super::assistant::toggle()}
                {super::model::indicator()}
                <a href=Route::to(Screen::Privacy).href()>{t("page-privacy")}</a>
                {language(app)}{theme(app)}
            </div>
        </header>
        {alerts::alerts()}
        <div class="workspace"><main>{content}</main>{pane::pane()}{super::assistant::pane()}</div>
        {progress::progress()}
        {computer::question()}
        {super::projects::doubt()}
    }
}

fn paused(app: App) -> AnyView {
    let resume = move |_| {
        app.paused.set(None);
        app.follow_route();
    };
    view! {
        <div class="column">
            <h1>{t("page-paused")}</h1>
            <p class="lead">{t("page-paused-lead")}</p>
            <button type="button" class="primary" on:click=resume>{t("page-paused-resume")}</button>
        </div>
    }
    .into_any()
}

fn follow_route(app: App) {
    window_event_listener(ev::hashchange, move |_| app.route.set(Route::current()));
    let wanted = Memo::new(move |_| {
        let route = app.route.read();
        (route.project.clone(), route.screen, route.part.clone(), app.language.get())
    });
    Effect::new(move || {
        _ = wanted.read();
        app.follow_route();
    });
}

/// A drop is a project on the first screen, on a map and where a rehearsal waits for one, and sessions on the second.
fn accept_drops(app: App) {
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        let Some(transfer) =
            event.data_transfer().filter(|transfer| transfer.types().includes(&"Files".into(), 0))
        else {
            return;
        };
        event.prevent_default();
        let has_project = app.opened.read_untracked().is_some();
        let are_sessions = match app.route.read_untracked().screen {
            _ if app.is_busy.get_untracked() => return,
            _ if app.asking.read_untracked().is_some()
                || app.farewell.read_untracked().is_some() =>
            {
                return;
            }
            Screen::Scope | Screen::Ownership if !has_project => false,
            Screen::Home => false,
            Screen::Scope => true,
            Screen::Defend if untrack(|| pane::opened(app)).is_none() => false,
            screen if screen.is_study() => false,
            _ => return,
        };
        let picked = picking::dropped(&transfer);
        app.spawn_stoppable(async move {
            let picked = picked.await.map_err(|_| notice("page-drop-unread"))?;
            if are_sessions {
                app.add_sessions(picked).await
            } else if app.route.read_untracked().screen.is_study() {
                app.open_for_map(picked).await
            } else if app.route.read_untracked().screen == Screen::Defend {
                pane::reopen(app, picked).await
            } else if let Some((name, file)) = picked.workspace_file() {
                // The question about the computer cannot be put while this work is under way.
                set_timeout(
                    move || app.spawn_storing(app.open_workspace(name, file)),
                    Default::default(),
                );
                Ok(())
            } else {
                home::begin(app, picked).await
            }
        });
    });
}

fn steps(app: App) -> impl IntoView {
    let step = move |screen: Screen, label| {
        let is_current = move || (app.route.read().screen == screen).then_some("page");
        view! { <a href=move || app.route.read().at(screen, "").href() aria-current=is_current>{t(label)}</a> }
    };
    let project =
        Memo::new(move |_| app.project.get().filter(|_| app.route.read().project.is_some()));
    move || {
        project.get().map(|project| (crate::study::map_of(&project.name, project.is_demo), project)).map(|(map, project)| view! {
            <span class="project">{project.name}{project.is_demo.then(|| view! { " "<span class="tag">{t("page-synthetic")}</span> })}</span>
            <nav aria-label=t("page-steps")>
                {step(Screen::Questions, "page-step-questions")}
                {step(Screen::Record, "page-step-record")}
                {step(Screen::Share, "page-step-share")}
                {step(Screen::Defend, "page-step-defend")}
                <a href=Route::of(map).href()>{t("page-step-study")}</a>
            </nav>
        })
    }
}

fn language(app: App) -> impl IntoView {
    let title = t("page-title");
    Effect::new(move || {
        _ = document()
            .document_element()
            .map(|root| root.set_attribute("lang", app.language.get().tag()));
        document().set_title(&title());
    });
    let other = move || {
        if app.language.get() == Language::Zh {
            (Language::En, "English")
        } else {
            (Language::Zh, "中文")
        }
    };
    let switch = move |_| {
        settings::remember(Setting::Language, other().0.tag());
        app.language.set(other().0);
    };
    view! { <button type="button" class="quiet" lang=move || other().0.tag() on:click=switch>{move || other().1}</button> }
}

fn theme(App { theme, .. }: App) -> impl IntoView {
    Effect::new(move || {
        _ = document().document_element().map(|root| root.set_attribute("data-theme", &theme.get()))
    });
    let option = |value: &'static str, label| view! { <option value=value prop:selected=move || theme.get() == value>{t(label)}</option> };
    let choose = move |event| {
        theme.set(event_target_value(&event));
        settings::remember(Setting::Theme, &theme.get_untracked());
    };
    view! {
        <select class="quiet" aria-label=t("page-theme") on:change=choose>
            {option("system", "page-theme-system")}{option("light", "page-theme-light")}{option("dark", "page-theme-dark")}
        </select>
    }
}
