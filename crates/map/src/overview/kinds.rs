//! Kinds of file that the overview treats apart: pages, seed scripts, headers and test programs.

use learntrace_base::{among, file_name};
use learntrace_index::Kind;
use learntrace_system::name_words;

use crate::{Atlas, Spot};

const PAGE_ENDINGS: &str = "vue svelte jsx tsx html htm wxml jsp";
pub const PAGES: &str = "view views page pages screen screens activity fragment form window frame panel dialog ui gui component components widget widgets";
const JSX_LIBRARIES: &str = "react preact solid next";
/// These set a database up, and serve no request.
const SEEDS: &str = "seed seeds seeder seeders populate bootstrap migration migrations migrate";
const BENCHES: &str = "sim simulation tb testbench";

impl Atlas {
    pub(super) fn is_page(&self, spot: Spot) -> bool {
        let path = self.path(spot);
        among(ending(path), PAGE_ENDINGS)
            || path.ends_with(".blade.php")
            || path.ends_with(".xaml.cs")
            || among(ending(path), "js mjs") && self.has_component(spot)
    }

    /// JSX needs a component's name to begin with a capital. A context only holds state.
    fn has_component(&self, spot: Spot) -> bool {
        let Some(digest) = self.digest(spot) else { return false };
        let is_defined = digest.symbols.iter().any(|it| match it.kind {
            Kind::Method => it.name == "render",
            _ => it.is_top_function() && it.name.starts_with(char::is_uppercase),
        });
        let mut libraries = digest.uses.iter().filter_map(|it| it.module.split(['/', '-']).next());
        let is_for_screen = !digest.events.is_empty()
            || libraries.any(|it| among(it, JSX_LIBRARIES))
            || folders(&digest.path).any(|it| among(&it, PAGES));
        let is_context = own_words(&digest.path).last().is_some_and(|it| it == "context");
        is_defined && is_for_screen && !is_context
    }

    /// It declares constants or functions, and defines nothing.
    pub(super) fn is_bare_header(&self, file: Spot) -> bool {
        among(ending(self.path(file)), "h hpp hh vh svh") && self.children(file).is_empty()
    }

    /// Beside a circuit a simulation is a test. Elsewhere it may be the whole project.
    pub(super) fn is_test_program(&self, file: Spot, has_circuit: bool) -> bool {
        let (path, inside) = (self.path(file), self.children(file));
        let mut names = folders(path).chain(own_words(path).pop());
        !inside.is_empty() && inside.iter().all(|it| self.is_test(*it))
            || has_circuit && names.any(|it| among(&it, BENCHES) || it.starts_with("test"))
    }
}

pub fn is_circuit(path: &str) -> bool {
    among(ending(path), "v sv vhd vhdl")
}

pub fn is_seed_script(path: &str) -> bool {
    folders(path).chain(own_words(path)).any(|it| among(&it, SEEDS))
}

/// Whether a function's name says that it fills a database with its first rows.
pub fn is_seeder(name: &str) -> bool {
    name_words(name).iter().any(|it| among(it, SEEDS) || among(it, "demo mock dummy init"))
}

/// The words of a file's name, without its endings.
pub fn own_words(path: &str) -> Vec<String> {
    name_words(stem(path))
}

pub fn stem(path: &str) -> &str {
    file_name(path).split('.').next().unwrap_or_default()
}

/// The two nearest, in lower case.
pub fn folders(path: &str) -> impl Iterator<Item = String> {
    path.rsplit('/').skip(1).take(2).map(str::to_lowercase)
}

fn ending(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or_default()
}
