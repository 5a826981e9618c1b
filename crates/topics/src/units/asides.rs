//! The files that stand beside the program: scripts, demos, and drafts that nothing leads to.

use foldhash::{HashMap, HashSet};
use learntrace_base::{among, folder_of};
use learntrace_index::Certainty;
use learntrace_reading::extension;

use super::Unit;
use crate::{
    Work,
    terms::{has_any, words},
};

const PLACES: &str = "scripts script tools demo demos example examples sample samples tmp temp old backup \
    bak draft debug mock mocks seed seeds seeder fixtures docs deploy testbench tb sim splash startup intro about plot plots visualize";
/// With fewer of a language's files tied together, they are separate programs.
const TIED_SHARE: f32 = 0.75;

/// By their place in the work's files.
pub fn find(work: &Work, units: &[Unit]) -> HashSet<usize> {
    let (index, system) = (work.index, work.system);
    let calls = index.calls.iter().filter(|it| it.certainty == Certainty::Resolved);
    let ties = index.imports.iter().map(|it| [it.from, it.to]);
    let ties = ties.chain(calls.map(|it| [it.from.file, it.to.file])).filter(|it| it[0] != it[1]);
    let doors = system.routes.iter().map(|it| &it.handler);
    let doors = doors.chain(system.requests.iter().map(|it| &it.place));
    let tied =
        HashSet::from_iter(ties.flatten().chain(doors.filter_map(|it| index.file(&it.path))));

    let own = HashSet::from_iter(units.iter().map(|it| it.node.file));
    let mut counts = HashMap::<_, (f32, f32)>::default();
    for file in &own {
        let (tied_files, all) = counts.entry(extension(work.files[*file].path())).or_default();
        (*tied_files, *all) = (*tied_files + f32::from(tied.contains(file)), *all + 1.0);
    }
    let dropped_in = dropped_in(work, &own);
    let is_aside = |file: &usize| {
        let path = work.files[*file].path();
        let (tied_files, all) = counts[&extension(path)];
        let is_place = |word: &String| {
            let word = word.trim_end_matches(|it: char| it.is_ascii_digit());
            among(word, PLACES) || word.ends_with("debug")
        };
        words(path).iter().any(is_place)
            || among(&extension(path), "sh bash bat ps1")
            || !tied.contains(file) && tied_files >= TIED_SHARE * all
            || dropped_in.contains(folder_of(path))
            || credits_a_page(&work.files[*file].version.text)
    };
    own.iter().copied().filter(is_aside).collect()
}

/// Every name that is called, handed on, or written in a template.
pub fn used_names<'a>(work: &Work<'a>) -> HashSet<&'a str> {
    let mut used = HashSet::default();
    for version in work.files.iter().map(|it| &*it.version) {
        let outline = &version.outline;
        used.extend(outline.calls.iter().map(|it| &*it.name));
        let handed =
            outline.tokens.windows(2).filter(|it| !among(outline.text(&it[1]), "( = : <-"));
        used.extend(handed.map(|it| outline.text(&it[0]).trim_matches(['"', '\''])));
        if outline.language.is_none() || version.text.contains("</") {
            used.extend(version.text.split(|it: char| !it.is_alphanumeric() && it != '_'));
        }
    }
    used
}

/// A function that nothing uses, unless a framework may call it.
pub fn is_unused(unit: &Unit, work: &Work, used: &HashSet<&str>) -> bool {
    let digest = &work.index.files[unit.node.file];
    let mut around = digest.scopes(unit.node.symbol).skip(1).map(|it| &digest.symbols[it]);
    let is_plain = unit.name.starts_with(char::is_alphabetic)
        && unit.name.chars().all(|it| it.is_alphanumeric() || it == '_')
        && words(unit.name).first().is_some_and(|it| !among(it, "on main operator"));
    let is_marked =
        unit.rows.iter().take(3).any(|it| it.code.words().any(|it| among(it, "@ override export")));
    unit.node.symbol.is_some()
        && is_plain
        && !is_marked
        && !used.contains(unit.name)
        && unit.effects.route.is_none()
        && unit.effects.requests.is_empty()
        && around.all(|it| it.bases.is_empty())
        && work.index.entries.iter().all(|it| it.node != unit.node)
}

/// Where the student otherwise works in steps, the folders that came whole and were never changed.
fn dropped_in<'a>(work: &Work<'a>, own: &HashSet<usize>) -> HashSet<&'a str> {
    const LEAST_FILES: usize = 3;
    const LEAST_STEPS: usize = 3;
    let revisions = work.edits.iter().filter(|it| it.replaced > 0);
    let revised = HashSet::from_iter(revisions.clone().map(|it| folder_of(&it.path)));
    let steps = HashSet::from_iter(revisions.map(|it| it.place)).len();
    let mut arrivals = HashMap::<_, Vec<_>>::default();
    for file in own.iter().map(|it| &work.files[*it]).filter(|_| steps >= LEAST_STEPS) {
        arrivals.entry(folder_of(file.path())).or_default().push(file.arrival);
    }
    arrivals.retain(|folder, files| {
        !revised.contains(folder)
            && files.len() >= LEAST_FILES
            && files.iter().all(|it| *it == files[0])
    });
    arrivals.into_keys().collect()
}

/// Its first lines say where on the web it comes from.
fn credits_a_page(text: &str) -> bool {
    const CREDITS: &str = "reference source from adapted copied blog stackoverflow 参考 来源 转载";
    text.lines().take(3).any(|it| {
        it.contains("://")
            && it.trim_start().starts_with(['/', '#', '*', '%'])
            && has_any(it, CREDITS)
    })
}
