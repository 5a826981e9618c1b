//! The files that stand beside the program: scripts, demos, and drafts that nothing leads to.

use foldhash::{HashMap, HashSet};
use learntrace_base::{Role, among, file_name, folder_of};
use learntrace_index::{Call, Certainty};
use learntrace_reading::extension;

use super::Unit;
use crate::{
    File, Work,
    terms::{has_any, words},
};

const PLACES: &str = "scripts script tools demo demos example examples sample samples tmp temp old archive archives archived deprecated backup \
    bak copy draft debug mock mocks seed seeds seeder fixtures docs deploy testbench testcase testcases benchmarks tb sim splash startup intro about plot plots visualize \
    grader autograder e2e report 演示 示例 样例 例程 参考 备份";
/// Of those, the ones that a part of the program may be named with.
const MAY_SERVE: &str = "scripts script tools sim plot plots report sample samples";
/// With fewer of a language's files tied together, they are separate programs.
const TIED_SHARE: f32 = 0.75;

/// By their place in the work's files.
pub fn find(work: &Work, units: &[Unit]) -> HashSet<usize> {
    let (index, system) = (work.index, work.system);
    let calls = index.calls.iter().filter(|it| it.certainty == Certainty::Resolved);
    let ties = index.imports.iter().map(|it| [it.from, it.to]);
    let ties = ties
        .chain(calls.map(|it| [it.from.file, it.to.file]))
        .filter(|it| it[0] != it[1] && Role::of(&index.files[it[0]].path) != Role::Test);
    let doors = system.routes.iter().map(|it| &it.handler);
    let forms =
        system.requests.iter().filter(|it| !among(&extension(&it.place.path), "jsx tsx vue"));
    let doors = doors.chain(forms.map(|it| &it.place));
    let tied =
        HashSet::from_iter(ties.flatten().chain(doors.filter_map(|it| index.file(&it.path))));

    let own = HashSet::from_iter(units.iter().map(|it| it.node.file));
    let mut counts = HashMap::<_, (f32, f32)>::default();
    for file in &own {
        let (tied_files, all) = counts.entry(extension(work.files[*file].path())).or_default();
        (*tied_files, *all) = (*tied_files + f32::from(tied.contains(file)), *all + 1.0);
    }
    let (mut in_place, whole) =
        (HashMap::<&str, f32>::default(), units.iter().map(|it| it.substance).sum::<f32>());
    for unit in units {
        places(unit.path).for_each(|it| *in_place.entry(it).or_default() += unit.substance);
    }
    let is_program = Vec::from_iter(
        index
            .files
            .iter()
            .map(|it| Role::of(&it.path) == Role::Source && places(&it.path).next().is_none()),
    );
    let from_outside = |call: &Call| {
        (is_program[call.from.file] && call.certainty != Certainty::Possible)
            .then_some(call.to.file)
    };
    let called = HashSet::from_iter(index.calls.iter().filter_map(from_outside));
    // One who commits most of their work in bulk has dropped nothing in.
    let mut dropped_in = dropped_in(work, &own);
    let in_bulk = units.iter().filter(|it| dropped_in.contains(&it.node.file));
    if 2.0 * in_bulk.map(|it| it.substance).sum::<f32>() > whole {
        dropped_in.clear();
    }
    let is_aside = |file: &usize| {
        let path = work.files[*file].path();
        let (tied_files, all) = counts[&extension(path)];
        // A site keeps its own code in `scripts`.
        let is_sites = |place: &str| {
            file_name(place) == "scripts"
                && tied.contains(file)
                && among(&extension(path), "js mjs")
        };
        // What the program calls is a part of it, whether it is named `tools` or `ReportService`.
        let is_called = |place: &str| has_any(file_name(place), MAY_SERVE) && called.contains(file);
        places(path)
            .any(|it| in_place[it] < main_share(it) * whole && !is_sites(it) && !is_called(it))
            || among(&extension(path), "sh bash bat ps1")
            || !tied.contains(file) && tied_files >= TIED_SHARE * all
            || dropped_in.contains(file)
            || is_decoration(path, work)
            || is_released(*file, work)
            || credits_a_source(&work.files[*file].version.text)
    };
    own.iter().copied().filter(is_aside).collect()
}

/// Beside a server in another language, a page's script that nobody revised and that asks the server
/// nothing is an effect or a widget, and mostly a borrowed one.
fn is_decoration(path: &str, work: &Work) -> bool {
    let is_script = |path: &str| extension(path) == "js";
    let system = work.system;
    is_script(path)
        && system.routes.first().is_some_and(|it| !among(&extension(&it.handler.path), "js ts mjs"))
        && system.requests.iter().all(|it| it.place.path != path)
        && work.edits.iter().all(|it| it.path != path || it.replaced == 0)
        && work.index.file(path).is_some_and(|file| {
            work.index.imports.iter().all(|it| {
                it.to != file
                    || !among(&extension(work.files[it.from].path()), "js mjs jsx ts tsx vue")
            })
        })
}

/// It answers a route that no request reaches, in a project whose pages reach most.
pub fn is_unasked(unit: &Unit, work: &Work) -> bool {
    let system = work.system;
    let Some(route) = unit.effects.route.filter(|_| system.requests.len() >= system.routes.len())
    else {
        return false;
    };
    let reached = || system.requests.iter().filter_map(|it| it.route);
    // A browser goes to a page, and another site to a callback, with no request of the project's.
    let is_for_scripts =
        route.url.contains("/api/") && !has_any(&route.url, "callback oauth google");
    is_for_scripts
        && reached().all(|it| system.routes[it].handler != route.handler)
        && 3 * HashSet::from_iter(reached()).len() >= 2 * system.routes.len()
}

/// With this much of the work, a place is the program. Tools name programs as `com/example` and `Scripts`.
fn main_share(place: &str) -> f32 {
    if has_any(file_name(place), "scripts script example demo tools sim report") {
        0.4
    } else {
        0.85
    }
}

/// The starts of `path` that end in a name such as `scripts` or `demo`.
fn places(path: &str) -> impl Iterator<Item = &str> {
    let is_place = |word: &String| {
        let word = word.trim_end_matches(|it: char| it.is_ascii_digit());
        has_any(word, PLACES) || word.ends_with("debug")
    };
    let starts = path.match_indices('/').map(|it| &path[..it.0]).chain([path]);
    starts.filter(move |it| words(file_name(it)).iter().any(is_place))
}

/// Where the student otherwise works in steps, the files that came in bulk and were never changed.
fn dropped_in(work: &Work, own: &HashSet<usize>) -> HashSet<usize> {
    const LEAST_STEPS: usize = 3;
    /// Files of one folder; of one commit; and of the commit that began the project.
    const BULKS: [usize; 3] = [2, 10, 60];
    let revisions = work.edits.iter().filter(|it| it.replaced > 0);
    let revised = HashSet::from_iter(revisions.clone().map(|it| &*it.path));
    let revised_folders = HashSet::from_iter(revised.iter().map(|it| folder_of(it)));
    if HashSet::from_iter(revisions.map(|it| it.place)).len() < LEAST_STEPS {
        return HashSet::default();
    }
    let (mut by_folder, mut by_commit) =
        (HashMap::<_, Vec<_>>::default(), HashMap::<_, usize>::default());
    for file in own.iter().map(|it| &work.files[*it]) {
        by_folder.entry(folder_of(file.path())).or_default().push(file.arrival);
    }
    work.files.iter().for_each(|it| *by_commit.entry(it.arrival).or_default() += 1);
    let first = own.iter().filter_map(|it| work.files[*it].arrival).min();
    let is_dropped_in = |file: &&usize| {
        let (path, arrival) = (work.files[**file].path(), work.files[**file].arrival);
        let beside = &by_folder[folder_of(path)];
        let is_whole_folder = !revised_folders.contains(folder_of(path))
            && beside.len() >= BULKS[0]
            && beside.iter().all(|it| *it == arrival);
        let mut edits = work.edits.iter().filter(|it| it.path == path);
        let is_bulk =
            arrival.is_some() && by_commit[&arrival] >= BULKS[if arrival == first { 2 } else { 1 }];
        is_whole_folder
            || is_bulk && !revised.contains(path) && edits.all(|it| Some(it.place) == arrival)
    };
    own.iter().filter(is_dropped_in).copied().collect()
}

/// It opens with a release number, and nobody who worked on the rest has changed it.
fn is_released(file: usize, work: &Work) -> bool {
    let File { version, .. } = &work.files[file];
    let is_number = |it: &str| it.split('.').filter(|it| it.parse::<u8>().is_ok()).count() == 3;
    let has_number = |line: &str| {
        line.to_lowercase().split_once("version ").is_some_and(|it| is_number(it.1.trim()))
    };
    let revised = || work.edits.iter().filter(|it| it.replaced > 0);
    version.text.lines().take(5).any(has_number)
        && revised().next().is_some()
        && revised().all(|it| it.path != version.path)
}

/// Its first lines say where it comes from: a page on the web, a lecture or another author.
fn credits_a_source(text: &str) -> bool {
    const CREDITS: &str = "reference source from adapted copied blog stackoverflow 参考 来源 转载";
    const PHRASES: [&str; 5] = [
        "from lecture",
        "from the lecture",
        "original code from",
        "copied from",
        "code taken from",
    ];
    let comments =
        (0..20).zip(text.lines()).filter(|it| it.1.trim_start().starts_with(['/', '#', '*', '%']));
    comments.into_iter().any(|(at, line)| {
        at < 3 && line.contains("://") && has_any(line, CREDITS)
            || PHRASES.iter().any(|it| line.to_lowercase().contains(it))
    })
}
