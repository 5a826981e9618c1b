//! Libraries that were copied in, with a banner or without.

use std::collections::BTreeSet;

use foldhash::HashSet;
use learntrace_base::{among, file_name, folder_of};
use learntrace_reading::{extension, stem};

use super::{File, Verdict, folders_above, tally::Tally};

pub(super) fn judge(files: &mut [File], paths: &BTreeSet<&str>) {
    let is_licence = |path: &&&str| among(&stem(path).to_lowercase(), "license licence copying");
    let licensed = HashSet::from_iter(paths.iter().filter(is_licence).map(|it| folder_of(it)));
    let open = || files.iter().filter(|it| it.verdict.is_none());
    let (mut holders, mut folders) = (Tally::default(), Tally::default());
    for file in open() {
        holders.add(file.signs.licence, file.is_edited());
        folders_above(file.path).for_each(|folder| folders.add(folder, file.is_edited()));
    }
    // What heads most of a project's files, or holds most of them, is the project's own.
    let total = open().count();
    let is_copied_whole = |folder: &str| {
        let (count, edited) = folders.of(&folder);
        let is_package = licensed.contains(folder) || is_release(file_name(folder));
        // A team's front end and back end each come with a licence of their own.
        let is_inside = folder.contains('/') || 4 * count < total;
        is_package && is_inside && edited == 0 && 2 * count < total
    };
    let of_a_course =
        HashSet::from_iter(open().filter(|it| it.marks() > 0).map(|it| it.signs.licence));
    let is_library = |file: &File| {
        let licence = file.signs.licence.filter(|it| !of_a_course.contains(&Some(*it)));
        let minified = file.path.strip_suffix(".js").map(|it| format!("{it}.min.js"));
        file.signs.is_published
            || licence.is_some() && 2 * holders.of(&licence).0 <= total
            || lies_with_libraries(file.path)
            || !file.is_edited()
                && (minified.is_some_and(|it| paths.contains(&*it))
                    || extension(file.path) == "js" && is_release(file_name(file.path))
                    || folders_above(file.path).any(is_copied_whole))
    };
    for file in files.iter_mut().filter(|it| it.verdict.is_none() && is_library(it)) {
        // A file with marked places is a course's, whatever licence it has.
        let is_adapted = file.is_edited() && !file.signs.is_published || file.signs.marks > 0;
        file.verdict = Some(if is_adapted { Verdict::WhoseAdapted } else { Verdict::WhoseLibrary });
    }

    let mut shelves = Tally::default();
    for file in files.iter() {
        let is_library = file.verdict == Some(Verdict::WhoseLibrary);
        shelves.add((folder_of(file.path), file.arrival()), is_library);
    }
    for file in files.iter_mut().filter(|it| it.verdict.is_none() && !it.is_edited()) {
        let (count, libraries) = shelves.of(&(folder_of(file.path), file.arrival()));
        // The folder of a site's scripts holds the student's beside the libraries.
        let is_mixed = among(file_name(folder_of(file.path)), "js scripts javascripts src static");
        let (_, worked_on) = folders.of(&folder_of(file.path));
        file.verdict = match () {
            () if is_mixed || !file.path.contains('/') => None,
            () if libraries >= 3 && 4 * libraries >= 3 * count => {
                Some(Verdict::WhoseAmongLibraries)
            }
            // A component that was copied in brings the libraries that it needs.
            () if libraries >= 2
                && 3 * libraries >= count
                && worked_on == 0
                && file.life.is_some() =>
            {
                Some(Verdict::WhoseAmongCopies)
            }
            () => None,
        };
    }
}

/// In a folder that is by custom for other people's code.
fn lies_with_libraries(path: &str) -> bool {
    const OTHERS: &str = "external extern thirdparty 3rdparty 3rd-party vendors deps uni_modules \
        miniprogram_npm";
    const SERVED: &str = "static public assets webapp webcontent webroot www";
    let lower = folder_of(path).to_lowercase();
    let folders = Vec::from_iter(lower.split('/'));
    let mut served = folders.iter().skip_while(|it| !among(it, SERVED));
    // Each library has a folder of its own there.
    let has_package =
        served.any(|it| among(it, "lib libs plugin plugins")) && served.next().is_some();
    has_package || folders.iter().any(|it| among(it, OTHERS))
}

/// A name with a version of three numbers, as in `chart-2.9.4`. An exercise's number has two at most.
fn is_release(name: &str) -> bool {
    let numbers = name.split(|it: char| !it.is_ascii_digit() && it != '.');
    numbers
        .map(|run| Vec::from_iter(run.trim_matches('.').split('.')))
        .any(|parts| parts.len() == 3 && parts.iter().all(|it| (1..=2).contains(&it.len())))
        && name.starts_with(|it: char| it.is_ascii_alphabetic())
        && name.contains(['-', '@'])
}
