//! Turning back: logic that the student wrote in an earlier commit is removed, or put back.

use learntrace_base::Order;
use learntrace_git::Status;
use learntrace_reading::Doing;
use learntrace_syntax::TokenKind;

use super::{
    behaviour::{focus, is_switch},
    finding::{Finding, Lead},
    question::{Question, Site, short},
    read::{Edit, PartEdit, Statement, is_output, likeness},
    rework::is_rewrite,
};
use crate::NodeType;

pub fn find(edit: &Edit) -> Vec<Finding> {
    let find_in = |part: &PartEdit| {
        let (earlier, mut lead) = restored(edit, part).or_else(|| removed(edit, part))?;
        lead.worth += focus(edit, part);
        let mut finding = lead.into_finding(NodeType::TurnBack, edit, part);
        finding.events.insert(0, edit.history.commits[earlier].id.clone());
        Some(finding)
    };
    edit.parts.iter().filter(|part| part.is_logic()).filter_map(find_in).collect()
}

/// The student's own commit, among this one's ancestors, that first wrote the statement.
fn written_in(edit: &Edit, statement: Statement) -> Option<usize> {
    let origin = edit.lineage.of(statement.line_keys().next()?)?;
    let commit = edit.history.commits[origin.place];
    let is_own = commit.own && !commit.parents.is_empty() && origin.copied_at.is_none();
    (is_own && edit.history.is_ancestor(origin.place, edit.place)).then_some(origin.place)
}

fn restored<'a>(edit: &Edit, part: &PartEdit<'a>) -> Option<(usize, Lead<'a>)> {
    let (old, _) = part.existing().filter(|_| !edit.history.follows_merge(edit.place))?;
    part.pairs.iter().find_map(|&(before, after)| {
        let (was, is) = (before.snippet(), after.snippet());
        let changes = [was.without(is), is.without(was)].concat();
        let is_logic = after.is_decision()
            && changes
                .iter()
                .any(|word| matches!(word.kind, TokenKind::Operator | TokenKind::Number));
        if !is_logic
            || !edit.is_repeat(old.version, after)
            || part.splits((before, after))
            || edit.is_sweep(before, after)
        {
            return None;
        }
        let changed = written_in(edit, before)?;
        let first = edit.lineage.in_file(after.line_keys().next()?, &old.version.path)?;
        let (was, is) = before.snippet().contrast(after.snippet());
        let earlier = short(edit.history.commits[changed]);
        let question = Question::AskRestored {
            at: Site::of(edit, part.part),
            before: was,
            after: is,
            earlier,
        };
        edit.history
            .is_ancestor(first, changed)
            .then(|| (changed, Lead::pair(question, 70, (before, after))))
    })
}

fn removed<'a>(edit: &Edit, part: &PartEdit<'a>) -> Option<(usize, Lead<'a>)> {
    let gone: Vec<_> = part.removed.iter().copied().filter(|it| !is_output(*it)).collect();
    let is_file_gone = edit
        .files
        .iter()
        .any(|it| it.change.status == Status::Deleted && it.old.path == part.part.version.path);
    let fewest = if part.new.is_some() { 3 } else { 8 };
    if gone.len() < fewest
        || is_file_gone
        || is_rewrite(part)
        || 4 * part.afters().count() > gone.len()
        || has_successor(edit, &gone)
    {
        return None;
    }
    let is_telling = |it: &&Statement| {
        it.is_decision() && it.is_distinctive() && it.snippet().is_quotable() && !is_switch(**it)
            // What only printed or handed on an error was never logic.
            && it.body().any(|it| it.is_action()) && !it.has("err")
    };
    let (decision, place) =
        gone.iter().filter(is_telling).find_map(|it| Some((*it, written_in(edit, *it)?)))?;
    let (at, earlier) = (Site::of(edit, part.part), short(edit.history.commits[place]));
    let (question, worth, before) = match part.new {
        Some(_) => (
            Question::AskRemoved { at, condition: decision.snippet().quote(), earlier },
            56,
            vec![decision],
        ),
        None => (Question::AskFunctionRemoved { at, earlier }, 48, gone),
    };
    Some((place, Lead { question, worth, before, after: Vec::new() }))
}

/// Whether the same commit adds something much like it elsewhere, which is a move with changes.
fn has_successor(edit: &Edit, gone: &[Statement]) -> bool {
    let shapes = |statements: &[Statement]| {
        let mut shapes: Vec<_> = statements.iter().map(|it| it.snippet().shape()).collect();
        shapes.order();
        shapes
    };
    let gone = shapes(gone);
    edit.parts.iter().any(|other| likeness(&gone, &shapes(&other.added)) >= 30)
}
