//! Objects of functions at the top of a script: an API, a store, or a component's options.

use std::collections::HashMap;

use learntrace_base::among;

use crate::{Digest, read::Tokens};

/// The functions under these keys are called on the object around them.
const GROUPS: &str = "methods actions getters computed";
const DEEPEST: usize = 3;

struct Objects<'a> {
    digest: &'a mut Digest,
    tokens: &'a Tokens<'a>,
    /// The file's top functions, by their first token and by their name.
    starts: HashMap<usize, usize>,
    names: HashMap<&'a str, usize>,
}

pub fn read(digest: &mut Digest, tokens: &Tokens) {
    let top = || {
        tokens
            .outline
            .definitions
            .iter()
            .enumerate()
            .filter(|(_, it)| it.parent.is_none() && it.kind.is_callable())
    };
    let starts = top().map(|(at, it)| (it.header.start, at)).collect();
    let names = top().rev().map(|(at, it)| (&*it.name, at)).collect();
    let mut objects = Objects { digest, tokens, starts, names };
    let mut at = 0;
    while at < tokens.count() {
        let name = match tokens.text(at) {
            "const" | "let" | "var" if tokens.is_name(at + 1) => tokens.text(at + 1),
            "default" | "exports" | "Page" | "Component" | "Vue" => "default",
            _ => "",
        };
        let value = match tokens.text(at) {
            _ if name.is_empty() => None,
            "default" => Some(at + 1),
            "Page" | "Component" | "Vue" => Some(at),
            "exports" => tokens.is(at + 1, "=").then_some(at + 2),
            _ => (at + 2..at + 8).find(|it| tokens.among(*it, "= ;")).map(|it| it + 1),
        };
        at = value.and_then(|it| objects.value(name, it)).unwrap_or(tokens.after_group(at));
    }
}

impl Objects<'_> {
    /// Reads `{…}`, or a call that is given one, as `defineStore` is. Returns the place after it.
    fn value(&mut self, name: &str, at: usize) -> Option<usize> {
        let tokens = self.tokens;
        if tokens.is(at, "{") {
            self.members(name, at, 0);
            return Some(tokens.after_group(at));
        }
        let (maker, end) = tokens.path(at + usize::from(tokens.is(at, "new")));
        let open = Some(tokens.after_generics(end))
            .filter(|it| tokens.is(*it, "(") && !maker.is_empty())?;
        for argument in tokens.items(open) {
            let body = tokens.after_group(argument) + 1;
            if tokens.is(argument, "{") {
                self.members(name, argument, 0);
            } else if maker == ["defineStore"] && tokens.is(body - 1, "=>") && tokens.is(body, "{")
            {
                let level =
                    std::iter::successors(Some(body + 1), |it| Some(tokens.after_group(*it)));
                let mut level = level.take_while(|it| *it < tokens.after_group(body));
                if let Some(returned) =
                    level.find(|it| tokens.is(*it, "return") && tokens.is(it + 1, "{"))
                {
                    self.members(name, returned + 1, 0);
                }
            }
        }
        Some(tokens.after_group(open))
    }

    fn members(&mut self, name: &str, open: usize, depth: usize) {
        let tokens = self.tokens;
        for item in tokens.items(open) {
            let (key, is_pair) = (tokens.text(item), tokens.is(item + 1, ":"));
            let value = if is_pair { item + 2 } else { item };
            if let Some(own) = self.starts.get(&value).copied() {
                self.digest.symbols[own].is_out_of_scope = true;
                self.digest.objects.entry(name.to_owned()).or_default().push(own);
            } else if is_pair && tokens.is(value, "{") && depth < DEEPEST && tokens.is_name(item) {
                let inner =
                    if among(key, GROUPS) { name.to_owned() } else { format!("{name}.{key}") };
                self.members(&inner, value, depth + 1);
                if self.digest.objects.contains_key(&inner) {
                    self.digest.objects.entry(name.to_owned()).or_default();
                }
            } else if let Some(named) =
                self.names.get(key).filter(|_| tokens.among(item + 1, ", }"))
            {
                self.digest.objects.entry(name.to_owned()).or_default().push(*named);
            }
        }
    }
}
