//! The system as JSON, for scripts.

use learntrace_base::{Notice, Order};
use learntrace_protocol::ProjectRef;
use learntrace_system::{Place, System};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    Engine,
    whose::{Ignoring, Judge},
};

/// What `learntrace system` prints. Paths are relative to the project.
#[derive(Serialize, JsonSchema)]
pub struct SystemReport {
    stack: Vec<Technology>,
    routes: Vec<Route>,
    requests: Vec<Request>,
    tables: Vec<Table>,
    /// Each has a `code`, a `message` and a `next` step.
    #[schemars(with = "Vec<serde_json::Map<String, serde_json::Value>>")]
    notices: Vec<Notice>,
}

#[derive(Serialize, JsonSchema)]
struct Technology {
    name: String,
    /// The manifest that lists it, or else the first file that uses it.
    path: String,
}

#[derive(Clone, Serialize, JsonSchema)]
struct Route {
    /// In capitals, or `ANY`.
    method: String,
    /// With every prefix that it is mounted under.
    url: String,
    /// Its handler's file.
    path: String,
    /// Its handler's name, if it has one.
    name: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct Request {
    method: String,
    /// With its base and without its query. What is computed stands as `{name}`.
    url: String,
    path: String,
    line: u32,
    /// The one of `routes` that it reaches.
    route: Option<Route>,
}

#[derive(Serialize, JsonSchema)]
struct Table {
    name: String,
    /// Where it is declared, or else first used.
    path: String,
    /// The tables that its declared keys lead to.
    references: Vec<String>,
    used_by: Vec<User>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
struct User {
    path: String,
    /// The function or class. The top level of a file has none.
    name: Option<String>,
}

pub async fn system(engine: &mut Engine, project: &ProjectRef) -> Result<SystemReport, Notice> {
    let project = engine.project(project).await?;
    let (ignoring, corrections) = (&Ignoring::of(&project).await?, &Default::default());
    let judge = Judge { project: &project, ignoring, corrections };
    let known = judge.known(Some(false), &engine.reporter).await;
    let (system, mut notices) = super::scan::system(judge, &known.past, &engine.reporter).await?;
    // The system can do without a history.
    let about_files = project.discovery.notices.iter().filter(|it| !it.cause.code.contains("git"));
    notices.extend(about_files.cloned());
    Ok(report(system, notices))
}

fn report(system: System, notices: Vec<Notice>) -> SystemReport {
    let stack = system.stack.into_iter();
    let stack = stack.map(|it| Technology { name: it.name.to_owned(), path: it.place.path });
    let routes = Vec::from_iter(system.routes.into_iter().map(|it| Route {
        method: it.method,
        url: it.url,
        path: it.handler.path,
        name: it.handler.name,
    }));
    let requests = system.requests.into_iter().map(|it| Request {
        method: it.method,
        url: it.url,
        path: it.place.path,
        line: it.place.first_line,
        route: it.route.map(|it| routes[it].clone()),
    });
    let requests = requests.collect();
    let tables = system.tables.into_iter().map(|it| {
        let places = it.uses.into_iter().flat_map(|it| it.method.into_iter().chain([it.place]));
        let mut used_by =
            Vec::from_iter(places.map(|Place { path, name, .. }| User { path, name }));
        used_by.order();
        used_by.dedup();
        Table { name: it.name, path: it.place.path, references: it.references, used_by }
    });
    SystemReport { stack: stack.collect(), routes, requests, tables: tables.collect(), notices }
}
