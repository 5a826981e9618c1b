//! Rework: most of a function rewritten, or one library exchanged for another.

use learntrace_syntax::{Import, TokenKind};

use super::{
    finding::{Finding, Lead},
    question::{Question, Site},
    read::{Edit, FileEdit, PartEdit, Statement, Version, is_output},
};
use crate::NodeType;

pub fn find(edit: &Edit) -> Vec<Finding> {
    let rewritten = edit
        .parts
        .iter()
        .filter(|part| is_rewrite(part) && edit.is_mostly_new(part.added.iter().copied()));
    let rewritten = rewritten.map(|part| {
        let question = Question::AskRewritten { at: Site::of(edit, part.part) };
        let decisions = part.added.iter().filter(|it| it.is_decision()).count();
        let worth = 52 + 2 * decisions.min(6) as i32;
        (
            Lead {
                question,
                worth,
                before: part.befores().collect(),
                after: part.afters().collect(),
            },
            part,
        )
    });
    let swapped = edit.files.iter().find_map(|file| swap(edit, file));
    swapped
        .into_iter()
        .chain(rewritten)
        .map(|(lead, part)| lead.into_finding(NodeType::Rework, edit, part))
        .collect()
}

pub fn is_rewrite(part: &PartEdit) -> bool {
    let Some((old, new)) =
        part.existing().filter(|_| part.is_logic() && part.part.definition().is_some())
    else {
        return false;
    };
    let work = |changed: &[Statement]| changed.iter().filter(|it| !is_output(**it)).count();
    let (removed, added) = (work(&part.removed), work(&part.added));
    // What takes its place may be far shorter, such as one call of a library.
    removed >= 4
        && 2 * removed > old.statements().len()
        && part.removed.iter().any(|it| it.is_decision())
        && 2 * (added + part.pairs.len()) > new.statements().len()
}

/// One import goes and another comes, and the new one is used where the old one was.
fn swap<'e, 'a>(edit: &'e Edit<'a>, file: &FileEdit) -> Option<(Lead<'a>, &'e PartEdit<'a>)> {
    let (&[lost], &[gained]) =
        (&libraries(edit, &file.old, &file.new)[..], &libraries(edit, &file.new, &file.old)[..])
    else {
        return None;
    };
    let uses = |statement: &Statement, import: &Import, other: &Import| {
        let mut names = statement.snippet().of_kind(TokenKind::Name).map(str::to_owned);
        names.any(|name| import.names.contains(&name) && !other.names.contains(&name))
    };
    let parts =
        edit.parts.iter().filter(|part| part.part.version.path == file.new.path && part.is_logic());
    parts.filter(|part| part.part.definition().is_some()).find_map(|part| {
        let before = part.befores().find(|it| uses(it, lost, gained))?;
        let after = part
            .afters()
            .find(|it| uses(it, gained, lost) && part.are_side_by_side(before, *it))?;
        let question = Question::AskSwapped {
            at: Site::of(edit, part.part),
            before: lost.module.clone(),
            after: gained.module.clone(),
        };
        Some((Lead::pair(question, 62, (before, after)), part))
    })
}

/// What `one` imports from outside the project and `other` does not.
fn libraries<'v>(edit: &Edit, one: &'v Version, other: &Version) -> Vec<&'v Import> {
    let is_library = |import: &&Import| {
        let last = import
            .module
            .rsplit(['.', '/', ':'])
            .find(|piece| !piece.is_empty() && *piece != "h" && *piece != "*");
        !import.module.starts_with(['.', '@'])
            && last.is_some_and(|name| !edit.history.has_name(name))
    };
    let is_lacking =
        |import: &&Import| other.outline.imports.iter().all(|it| it.module != import.module);
    one.outline.imports.iter().filter(is_lacking).filter(is_library).collect()
}
