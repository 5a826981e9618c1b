//! From a template to the functions and the components that it names.

use learntrace_syntax::{Binding, Event, Modules, paths};

use crate::{Call, Certainty, Node, Trigger, calls::callable, entries::handler, names::Names};

/// Of the functions that share a handler's name, no more than this are compared.
const MOST_NAMESAKES: usize = 64;

/// Adds the calls that the templates make.
pub fn link(names: &Names, modules: &Modules, calls: &mut Vec<Call>) -> Vec<Trigger> {
    let mut triggers = Vec::new();
    for (file, digest) in names.files.iter().enumerate() {
        for (event, written) in digest.events.iter().enumerate() {
            let from = Node { file, symbol: digest.owner(written.line) };
            let Some((to, certainty)) = handler_of(names, from, written) else { continue };
            triggers.push(Trigger { file, event, to });
            // JSX is code, whose calls are known already.
            calls.extend(from.symbol.is_none().then_some(Call {
                from,
                to,
                line: written.line,
                certainty,
            }));
        }
        for used in &digest.uses {
            let Binding::Name { local, .. } = &used.binding else { continue };
            let Some(line) = digest.components.get(local).copied() else { continue };
            let [from, to] = [Some(file), modules.of(file).files_of(file, used).first().copied()]
                .map(|it| it.map(|file| Node { file, symbol: None }));
            calls.extend(from.zip(to).map(|(from, to)| Call {
                from,
                to,
                line,
                certainty: Certainty::Resolved,
            }));
        }
    }
    triggers
}

fn handler_of(names: &Names, from: Node, event: &Event) -> Option<(Node, Certainty)> {
    let ((name, receiver), path) = (event.handler.split_last()?, &names.files[from.file].path);
    let in_options = |file| {
        let found =
            names.member(&names.object(file, "default")?, name).filter(|_| receiver.is_empty())?;
        callable(names, found).first().copied()
    };
    // A mini program keeps a page's script beside its template.
    let beside = path
        .strip_suffix(".wxml")
        .into_iter()
        .flat_map(|it| ["js", "ts"].map(|end| format!("{it}.{end}")));
    let script = beside.filter_map(|it| paths::find(names.files, &it)).next().unwrap_or(from.file);
    let own = in_options(script).or_else(|| handler(names, from, receiver, name));
    if let Some(own) = own {
        return Some((own, Certainty::Resolved));
    }
    // A page sees the functions of whatever scripts it loads.
    let is_page = [".html", ".htm", ".jsp", ".php"].iter().any(|it| path.ends_with(it));
    let is_global = |it: &Node| {
        !names.files[it.file].path.ends_with(".html")
            && names.symbol(*it).is_some_and(|it| it.is_top_function() && !it.is_out_of_scope)
    };
    let all = names.in_family("JavaScript", name).iter().copied().take(MOST_NAMESAKES);
    let all = Vec::from_iter(all.filter(|it| is_page && receiver.is_empty() && is_global(it)));
    let nearest = paths::nearest(path, &all, |it| &names.files[it.file].path);
    Some((
        *nearest.first()?,
        if all.len() == 1 { Certainty::Resolved } else { Certainty::Possible },
    ))
}
