//! From one file's outline to its digest.

mod events;
mod passed;
mod remarks;
pub(crate) mod starts;
mod tokens;
pub(crate) mod types;

use learntrace_redact::redact;

pub(crate) use self::tokens::Tokens;
use crate::{Call, Definition, DefinitionKind, Digest, Kind, Outline, Site, Symbol};

/// A longer chain of receivers is not followed.
const LONGEST_RECEIVER: usize = 8;

pub fn digest(path: &str, text: &str, outline: &Outline) -> Digest {
    let lines = text.lines().count() as u32;
    let mut digest = Digest {
        language: outline.language,
        lines,
        is_broken: outline.broken,
        ..Digest::unread(path)
    };
    events::read(&mut digest, text);
    let Some(language) = outline.language else { return digest };
    let tokens = Tokens::new(outline, language.rules());
    digest.symbols = outline.definitions.iter().map(|it| symbol(it, &tokens, lines)).collect();
    remarks::read(&mut digest, text, outline);
    digest.sites = outline.calls.iter().map(|call| site(call, &tokens)).collect();
    (tokens.rules.uses)(&mut digest, &tokens);
    // An import can be an address with a password in it.
    digest.uses.iter_mut().for_each(|it| it.module = redact(&it.module).into_owned());
    types::variables(&mut digest, &tokens);
    digest.sites.extend(passed::read(&digest, &tokens));
    // Sites are most of an index's memory.
    digest.sites.shrink_to_fit();
    digest.sites.iter_mut().flat_map(|it| &mut it.receiver).for_each(Vec::shrink_to_fit);
    digest.starts = starts::read(&digest, &tokens);
    digest
}

fn symbol(definition: &Definition, tokens: &Tokens, lines: u32) -> Symbol {
    let around = definition.parent.map(|it| &tokens.outline.definitions[it]);
    let outer =
        definition.qualified.strip_suffix(&definition.name).and_then(|it| it.strip_suffix('.'));
    let is_in_class = around.is_some_and(|it| it.kind == DefinitionKind::Class);
    let kind = match definition.kind {
        DefinitionKind::Method => Kind::Method,
        DefinitionKind::Test if is_in_class => Kind::Method,
        DefinitionKind::Function | DefinitionKind::Test => Kind::Function,
        DefinitionKind::Class => Kind::Class,
        DefinitionKind::Scope => Kind::Module,
    };
    let class = outer.and_then(|it| it.rsplit(['.', ':']).next()).filter(|_| kind == Kind::Method);
    // C++ can define a nested class outside its own, as `struct Outer::Inner`.
    let name = definition
        .name
        .rsplit_once("::")
        .filter(|_| kind == Kind::Class)
        .map_or(&*definition.name, |it| it.1);
    // What is left open runs to the end of the file, which may be past its last line.
    let last_line = definition.last_line.min(lines);
    let mut symbol = Symbol {
        name: redact(name).into_owned(),
        kind,
        is_test: definition.kind == DefinitionKind::Test,
        first_line: definition.first_line.min(last_line),
        last_line,
        parent: definition.parent,
        class: class.map(|it| redact(it).into_owned()),
        remark: None,
        parameters: (!tokens.says(definition, "...")).then_some(definition.parameters),
        bases: types::bases(definition, kind, tokens),
        returns: types::returned(definition, tokens),
        is_private: false,
        is_abstract: kind == Kind::Method && lacks_body(definition, tokens),
        is_out_of_scope: false,
    };
    (tokens.rules.refine)(&mut symbol, definition, tokens);
    symbol
}

fn site(call: &Call, tokens: &Tokens) -> Site {
    let receiver = if call.receiver.is_none() { Some(Vec::new()) } else { receiver(call, tokens) };
    Site {
        name: call.name.clone(),
        is_path: tokens.is(call.first_token + 1, "::")
            && receiver.as_ref().is_some_and(|parts| parts.iter().all(|it| !it.ends_with("()"))),
        receiver,
        arguments: Some(call.arguments),
        owner: call.owner,
        line: call.line,
    }
}

/// The names before the call's own, each with `()` where it is called.
fn receiver(call: &Call, tokens: &Tokens) -> Option<Vec<String>> {
    let mut at = call.first_token + usize::from(tokens.among(call.first_token, "new <"));
    let mut parts = Vec::new();
    while tokens.is_word(at) && parts.len() <= LONGEST_RECEIVER {
        let (name, written) = (tokens.text(at), tokens.written(at));
        at = tokens.after_generics(at + 1);
        let is_called = tokens.is(at, "(");
        if is_called {
            at = tokens.after_group(at);
        }
        at += usize::from(tokens.among(at, "? !") && tokens.is_member_mark(at + 1));
        // In `a.add(1).add(2)` the name alone cannot tell which call this is.
        let is_own = written == call.name
            && !parts.is_empty()
            && call.receiver.as_ref().is_some_and(|it| {
                it == "…"
                    || it.matches(&format!("{name}(")).count()
                        == parts.iter().filter(|it| **it == format!("{name}()")).count()
            });
        if is_own && (is_called || !tokens.is_member_mark(at)) {
            return Some(parts);
        }
        parts.push(if is_called { format!("{name}()") } else { name.to_owned() });
        at = tokens.is_member_mark(at).then_some(at + 1)?;
    }
    None
}

/// Its header is then empty, or all of it, as its grammar has it.
fn lacks_body(definition: &Definition, tokens: &Tokens) -> bool {
    let (header, last_line) = (&definition.header, definition.last_line);
    if header.is_empty() {
        return true;
    }
    let (last, next) = (header.end - 1, header.end);
    let is_over =
        tokens.is(last, ";") || tokens.among(next, "; }") || tokens.line(next) > last_line;
    tokens.line(last) == last_line && is_over
}
