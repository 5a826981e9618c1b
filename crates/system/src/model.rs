//! What is known of a system. Lists are in the order of their files and lines, unless they say otherwise.

use serde::{Deserialize, Serialize};

/// The method of a route that takes every method, or of a request whose method is not written.
pub const ANY: &str = "ANY";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct System {
    /// By purpose, and then by name.
    pub stack: Vec<Technology>,
    pub routes: Vec<Route>,
    pub requests: Vec<Request>,
    /// By name.
    pub tables: Vec<Table>,
    /// The files that hold more of something than is kept.
    pub cut: Vec<String>,
}

/// Lines count from 1, and both ends count.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub path: String,
    pub first_line: u32,
    pub last_line: u32,
    /// The plain name of the function or class that these lines are, or lie in.
    pub name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Technology {
    /// As its makers write it.
    pub name: &'static str,
    pub purpose: Purpose,
    /// Its line in a manifest, or else its first use.
    pub place: Place,
    /// One line for each file that imports or names it.
    pub uses: Vec<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    /// A framework for pages, windows or screens.
    Client,
    Server,
    Database,
    /// An ORM or a query builder.
    DataAccess,
    /// Sign-in, tokens and password hashes.
    Security,
    /// Numbers, data and learning.
    Computing,
    /// Somebody else's service.
    Service,
    Library,
    Testing,
    Building,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// In capitals, or [`ANY`].
    pub method: String,
    /// With every prefix that it is mounted under. Parameters are as the framework writes them.
    pub url: String,
    /// Where the path is written.
    pub place: Place,
    /// All of the code that answers. An unnamed function has no name.
    pub handler: Place,
    /// Outermost first. A check inside the handler's own body is not one, except in a PHP page.
    pub guards: Vec<Guard>,
    /// What templates call it.
    pub(crate) alias: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guard {
    pub name: String,
    /// Where it is put before the route.
    pub place: Place,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub method: String,
    /// With its base and without its query. What is computed stands as `{name}`. It has a host
    /// only if it reaches no route.
    pub url: String,
    pub place: Place,
    /// A place in [`System::routes`].
    pub route: Option<usize>,
    /// The route fits only if a proxy or a setting that we cannot see adds or removes a prefix.
    pub assumes_prefix: bool,
    pub is_form: bool,
}

/// Also a collection of documents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub name: String,
    /// Its declaration, or else its first use.
    pub place: Place,
    /// Otherwise only queries name it.
    pub is_declared: bool,
    /// The classes that stand for it.
    pub models: Vec<Place>,
    pub columns: Vec<Column>,
    /// The tables that its declared keys lead to, sorted.
    pub references: Vec<String>,
    pub uses: Vec<Use>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub name: String,
    pub is_key: bool,
    /// The table that it is declared to lead to.
    pub references: Option<String>,
    /// The table that only its name points to, as `user_id` does to `users`.
    pub suggests: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Use {
    pub place: Place,
    pub access: Access,
    /// For a statement in a MyBatis file, the method that runs it.
    pub method: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Access {
    Reads,
    Writes,
}
