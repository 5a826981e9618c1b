//! Tables. Each ORM's file says what one source file declares; `merging` makes one table of a schema
//! and its models, and `uses` finds who reads and writes it.

mod builders;
mod django;
mod entity_framework;
mod gorm;
mod jpa;
mod laravel;
mod merging;
mod mongoose;
mod mybatis;
mod names;
mod prisma;
mod rows;
mod schema;
mod sequelize;
mod sqlalchemy;
mod statements;
mod uses;

use serde::{Deserialize, Serialize};

use crate::{
    Access, Findings, Table,
    findings::{Lines, kept},
    project::Project,
    text::{Dialect, Source},
};

/// No more of one table's columns are kept.
const MOST_COLUMNS: usize = 200;

/// A table as one file declares it, or adds to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Declared {
    name: String,
    /// The class or variable that stands for it in code.
    model: Option<String>,
    origin: Origin,
    lines: Lines,
    columns: Vec<Field>,
}

/// The better source of a table's name and columns comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Origin {
    /// SQL or a migration.
    Schema,
    /// A model that spells out its table's name.
    NamedModel,
    /// A model whose table is named by its ORM's custom.
    Model,
    /// An alteration, which declares nothing.
    Addition,
    /// A plain class, which is a model only if a repository or a context names it.
    Class,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Field {
    name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_key: bool,
    /// A table or a model.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    target: Option<String>,
}

/// `DROP TABLE`, or a renaming.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Removal {
    /// A dump creates a table for each view, and later the view in its place.
    #[serde(default)]
    is_view: bool,
    name: String,
    new_name: Option<String>,
    line: u32,
}

/// A repository, a mapper or a context's property, through which a model is read and written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StandIn {
    name: String,
    model: String,
    /// The table, where it is named after the stand-in.
    table: Option<String>,
}

/// A read or a write that names what it touches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Query {
    target: Target,
    access: Access,
    lines: Lines,
    /// For a statement in a MyBatis file, its interface and its method.
    method: Option<[String; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Target {
    /// It is a table even if nothing declares it.
    Table(String),
    /// A table or a model, if there is one of that name.
    Known(String),
    /// An instance of a model.
    Row(rows::Row),
}

pub fn read(source: &Source, found: &mut Findings) {
    let (code, script) = (&source.code, &source.script);
    match &*source.extension {
        "java" | "kt" => jpa::read(code, found),
        "py" => {
            django::read(source, found);
            sqlalchemy::read(code, found);
        }
        "cs" => entity_framework::read(code, found),
        "go" => gorm::read(code, found),
        "php" => laravel::read(code, found),
        "prisma" => prisma::read(code, found),
        "xml" => mybatis::read(source, found),
        _ => {
            jpa::read(script, found);
            mongoose::read(script, found);
            sequelize::read(script, found);
        }
    }
    if code.dialect == Dialect::Sql {
        return schema::read(code, 0, found);
    }
    for code in [code, script] {
        statements::read(code, found);
        builders::read(code, found);
    }
    rows::read(if source.is("py java kt cs php") { code } else { script }, found);
}

pub fn link(project: &Project) -> Vec<Table> {
    let mut catalogue = merging::Catalogue::new(project);
    uses::add(project, &mut catalogue);
    catalogue.finish()
}

impl Declared {
    fn new(
        name: &str,
        origin: Origin,
        lines: Lines,
        columns: impl IntoIterator<Item = Field>,
    ) -> Self {
        let columns = columns.into_iter().take(MOST_COLUMNS).collect();
        Self { name: kept(name), model: None, origin, lines, columns }
    }

    /// `written` is the table's name if the model gives one, and `usual` what its ORM would call it.
    fn model(
        model: &str,
        (written, usual): (Option<&str>, &str),
        lines: Lines,
        columns: impl IntoIterator<Item = Field>,
    ) -> Self {
        let origin = if written.is_some() { Origin::NamedModel } else { Origin::Model };
        let name = written.unwrap_or(usual).trim_matches(['`', '\\', '"', '[', ']']);
        Self { model: Some(kept(model)), ..Self::new(name, origin, lines, columns) }
    }
}

impl Field {
    fn new(name: &str, is_key: bool, target: Option<&str>) -> Self {
        Self { name: kept(name), is_key, target: target.map(kept) }
    }

    /// A column that a list names as part of the primary key.
    fn key(name: &str) -> Self {
        Self::new(name, true, None)
    }
}

impl StandIn {
    fn new(name: &str, model: &str) -> Self {
        Self { name: kept(name), model: kept(model), table: None }
    }
}

impl Query {
    fn new(target: Target, access: Access, lines: Lines) -> Self {
        Self { target, access, lines, method: None }
    }
}
