//! Names that are handed on and not called: callbacks, method references and tables of functions.

use std::collections::HashSet;

use super::{LONGEST_RECEIVER, Tokens};
use crate::{Binding, Digest, Sharing, Site};

/// Whatever may be a function of the project. Linking finds out which are.
pub fn read(digest: &Digest, tokens: &Tokens) -> Vec<Site> {
    let (definitions, imports) = (&tokens.outline.definitions, &tokens.outline.imports);
    let imported = digest.uses.iter().filter_map(|it| match &it.binding {
        Binding::Name { local, .. } => Some(&**local),
        _ => None,
    });
    let in_sight: HashSet<_> = digest.symbols.iter().map(|it| &*it.name).chain(imported).collect();
    let sees_all =
        matches!(tokens.rules.sharing, Sharing::Linker | Sharing::Folders | Sharing::Project)
            || digest.uses.iter().any(|it| it.binding == Binding::All);
    let mut sites = Vec::new();
    for (at, owner) in tokens.owners() {
        let import = imports.get(imports.partition_point(|it| it.tokens.end <= at));
        let is_declaration = import.is_some_and(|it| it.tokens.contains(&at))
            || owner.is_some_and(|it| definitions[it].header.contains(&at));
        let Some(mut path) = value(tokens, at).filter(|_| !is_declaration) else {
            continue;
        };
        let is_listed = tokens.among(at + 2 * path.len() - 1, ", }");
        let Some(name) = path.pop() else { continue };
        let mut scopes = digest.scopes(owner).map(Some).chain([None]);
        let is_variable = scopes.any(|it| digest.variables.contains_key(&(it, name.to_owned())))
            && !in_sight.contains(name);
        let is_export =
            tokens.rules.lists_exports && owner.is_none() && is_listed && path.is_empty();
        if !is_variable && !is_export && (sees_all || !path.is_empty() || in_sight.contains(name)) {
            sites.push(Site {
                name: name.to_owned(),
                receiver: Some(path.into_iter().map(str::to_owned).collect()),
                is_path: false,
                arguments: None,
                owner,
                line: tokens.line(at),
            });
        }
    }
    sites
}

/// The path at `at`, if it is a whole argument or item, and one that could name a function.
fn value<'a>(tokens: &Tokens<'a>, at: usize) -> Option<Vec<&'a str>> {
    tokens.among(at.wrapping_sub(1), tokens.rules.value_openers).then_some(())?;
    let (path, end) = tokens.path(at);
    let mark = if path.len() > 1 { tokens.text(end - 2) } else { "" };
    let is_whole = (1..=LONGEST_RECEIVER).contains(&path.len()) && tokens.among(end, ", ) ] }");
    (is_whole && (tokens.rules.names_function)(mark)).then_some(path)
}
