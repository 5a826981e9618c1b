//! The types that a file spells out: of variables, of results, and of base classes. Nothing is inferred
//! beyond `x = f(…)`, which is kept as `f()`.

use super::Tokens;
use crate::{Definition, Digest, Kind};

/// The place of its name, and its type.
pub type Variable = (usize, Option<String>);

/// A place where a variable may be declared.
#[derive(Clone, Copy)]
pub struct Mention<'a> {
    pub tokens: &'a Tokens<'a>,
    pub at: usize,
    /// That of a function.
    pub is_in_header: bool,
}

impl Mention<'_> {
    /// A name by itself, or a field of `self`.
    pub fn is_own_name(self) -> bool {
        (self.tokens.is_name(self.at) || self.tokens.is(self.at, "auto"))
            && (!self.is_member() || self.tokens.among(self.at.wrapping_sub(2), "self this"))
    }

    pub fn next_word(&self) -> &str {
        self.tokens.text(self.at + 1)
    }

    pub fn is_listed(self) -> bool {
        self.follows("( ,")
    }

    pub fn is_introduced(self) -> bool {
        self.follows("let const var mut pub for private public protected readonly as")
    }

    pub fn starts_line(self) -> bool {
        self.tokens.line(self.at.wrapping_sub(1)) < self.tokens.line(self.at)
            || self.follows("{ ;")
            || self.is_member()
    }

    fn is_member(self) -> bool {
        self.tokens.is_member_mark(self.at.wrapping_sub(1))
    }

    fn follows(self, words: &str) -> bool {
        self.tokens.among(self.at.wrapping_sub(1), words)
    }
}

/// The dotted name of the type that starts at `at`, and the place after it.
pub fn type_at(tokens: &Tokens, mut at: usize) -> Option<(String, usize)> {
    while tokens.among(at, "& * mut dyn impl const struct")
        || tokens.is(at, "'")
        || tokens.is(at.wrapping_sub(1), "'")
    {
        at += 1;
    }
    if let Some(quoted) = tokens.string(at).filter(|_| tokens.rules.has_type_expressions) {
        return Some((quoted.to_owned(), at + 1));
    }
    let (path, end) = tokens.path(at);
    let after = tokens.after_generics(end);
    let is_pointer =
        tokens.among(end.wrapping_sub(1), tokens.rules.pointers) && tokens.among(end, "< [");
    if is_pointer {
        return Some((
            tokens.path(end + 1 + usize::from(tokens.is(end + 1, "dyn"))).0.join("."),
            after,
        ));
    }
    let is_array = !tokens.rules.has_type_expressions && tokens.is(after, "[");
    (!path.is_empty() && !is_array).then(|| (path.join("."), after))
}

/// What `= …` at `at` makes.
pub fn value_at(tokens: &Tokens, at: usize) -> Option<String> {
    let start = at + 1 + usize::from(tokens.among(at + 1, "new & await"));
    let (path, end) = tokens.path(start);
    let open = tokens.after_generics(end);
    let after = tokens.after_group(open) + usize::from(tokens.is(tokens.after_group(open), "?"));
    let is_whole = !path.is_empty() && !tokens.is_member_mark(after) && !tokens.among(after, "[ (");
    match tokens.text(open) {
        "(" if is_whole => Some(path.join(".") + "()"),
        "{" if is_whole
            && path.last()?.starts_with(char::is_alphabetic)
            && tokens.line(open) == tokens.line(start) =>
        {
            Some(path.join("."))
        }
        _ => None,
    }
}

pub fn variables(digest: &mut Digest, tokens: &Tokens) {
    let definitions = &tokens.outline.definitions;
    for (at, owner) in tokens.owners() {
        let is_in_header = owner.is_some_and(|it| {
            definitions[it].header.contains(&at) && definitions[it].kind.is_callable()
        });
        let mention = Mention { tokens, at, is_in_header };
        let Some((name, kind)) = (tokens.rules.variable)(mention) else { continue };
        // `self.x = …` declares a field, and so does a constructor's `private x`.
        let is_field = tokens.is(name.wrapping_sub(1), ".")
            || tokens.among(at.wrapping_sub(1), tokens.rules.field_marks);
        let owner = if is_field {
            digest.scopes(owner).find(|it| digest.symbols[*it].kind == Kind::Class)
        } else {
            owner
        };
        if is_field && owner.is_none() {
            continue;
        }
        let known =
            digest.variables.entry((owner, tokens.text(name).to_owned())).or_insert(kind.clone());
        // A declared type holds whatever is assigned. Two different values leave it unknown.
        let is_declared = known.as_ref().is_some_and(|it| !it.ends_with("()"))
            && kind.as_ref().is_none_or(|it| it.ends_with("()"));
        if *known != kind && !is_declared {
            *known = None;
        }
    }
}

/// As in `Stack stack = …`.
pub fn type_first(mention @ Mention { tokens, at, .. }: Mention) -> Option<Variable> {
    (mention.is_own_name() && !mention.is_member()).then_some(())?;
    let (kind, mut name) = type_at(tokens, at).unwrap_or(("auto".to_owned(), at + 1));
    while tokens.among(name, "* & const") {
        name += 1;
    }
    let is_declaration = tokens.is_name(name) && tokens.among(name + 1, "= ; , ) :");
    let kind =
        if ["var", "auto"].contains(&&*kind) { value_at(tokens, name + 1) } else { Some(kind) };
    is_declaration.then_some((name, kind))
}

/// As [`type_first`], and also `Stack? stack`, `Stack stack in …` and the property `Stack Top { … }`.
pub fn nullable_type_first(mention @ Mention { tokens, at, .. }: Mention) -> Option<Variable> {
    type_first(mention).or_else(|| {
        let is_type = tokens.is_name(at) && tokens.text(at).starts_with(char::is_uppercase);
        let (kind, end) = (is_type && !mention.is_member()).then(|| type_at(tokens, at))??;
        let name = end + usize::from(tokens.is(end, "?"));
        (tokens.is_name(name) && tokens.among(name + 1, "= ; , ) } in { =>"))
            .then_some((name, Some(kind)))
    })
}

/// As [`name_first`], where only a parameter needs no keyword before it.
pub fn introduced(mention: Mention) -> Option<Variable> {
    let is_parameter = mention.is_in_header && mention.next_word() == ":";
    name_first(mention).filter(|_| is_parameter || mention.is_introduced())
}

/// As in `stack: Stack` and `stack = Stack()`.
pub fn name_first(mention @ Mention { tokens, at, is_in_header }: Mention) -> Option<Variable> {
    mention.is_own_name().then_some(())?;
    let is_capital = |name: &String| {
        name.rsplit('.').next().is_some_and(|it| it.starts_with(char::is_uppercase))
    };
    let kind = match mention.next_word() {
        ":" if is_in_header || mention.is_introduced() => type_at(tokens, at + 2).map(|it| it.0),
        ":" if mention.starts_line() => {
            let (name, end) = type_at(tokens, at + 2)?;
            Some((is_capital(&name) && !tokens.is(end, "(")).then_some(name)?)
        }
        "=" | ":=" if is_in_header => None,
        "=" | ":=" => value_at(tokens, at + 1),
        "," | ")" if is_in_header && mention.is_listed() => None,
        "in" | "of" if mention.is_introduced() => None,
        _ => return None,
    };
    Some((at, kind))
}

/// The place of a definition's own name in its header.
fn name_at(definition: &Definition, tokens: &Tokens) -> Option<usize> {
    definition
        .header
        .clone()
        .find(|at| tokens.is(*at, &definition.name) && !tokens.among(at.wrapping_sub(1), "@ ."))
}

pub fn bases(definition: &Definition, kind: Kind, tokens: &Tokens) -> Vec<String> {
    let (mut bases, header) = (Vec::new(), &definition.header);
    let is_bracketed = tokens.rules.has_type_expressions;
    let mut at = name_at(definition, tokens)
        .filter(|_| kind == Kind::Class)
        .map_or(header.end, |it| tokens.after_generics(it + 1));
    while at < header.end {
        let opens =
            if is_bracketed { "( ," } else { "extends implements , : public protected private" };
        let found = type_at(tokens, at)
            .filter(|(_, end)| tokens.among(at - 1, opens) && !tokens.is(*end, "="));
        at = found
            .as_ref()
            .map_or(if is_bracketed { at + 1 } else { tokens.after_group(at) }, |(_, end)| *end);
        bases.extend(found.map(|(name, _)| name));
    }
    bases
}

pub fn returned(definition: &Definition, tokens: &Tokens) -> Option<String> {
    let name = definition.kind.is_callable().then(|| {
        definition
            .header
            .clone()
            .rfind(|at| tokens.is(*at, &definition.name) && tokens.among(at + 1, "( <"))
    })??;
    (tokens.rules.result)(definition, name, tokens)
}

/// As in `Stack make()`.
pub fn result_before(definition: &Definition, name: usize, tokens: &Tokens) -> Option<String> {
    let is_last = |end: usize| {
        (end..name).all(|it| tokens.among(it, "* & ::") || tokens.is(it + 1, "::")) && end <= name
    };
    let starts = (definition.header.start..name).filter(|at| !tokens.is(at.wrapping_sub(1), "@"));
    starts.filter_map(|at| type_at(tokens, at)).find(|(_, end)| is_last(*end)).map(|(name, _)| name)
}

/// As in `make() -> Stack`.
pub fn result_after(definition: &Definition, name: usize, tokens: &Tokens) -> Option<String> {
    let after = tokens.after_group(tokens.after_generics(name + 1));
    let start = after + usize::from(tokens.among(after, "-> : ("));
    let start = start + if tokens.among(start, "Result Promise") { 2 } else { 0 };
    type_at(tokens, start).filter(|_| start < definition.header.end).map(|(name, _)| name)
}
