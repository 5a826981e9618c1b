//! What a receiver is, as far as the written types say.

use learntrace_base::among;
use learntrace_syntax::{Binding, Sharing};

use super::{Meaning, Names};
use crate::{Kind, Node};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// An object of this class, or of a subclass.
    Instance(Node),
    /// `super`, in this class.
    Base(Node),
    /// A class or a module itself, or something of a library's.
    Named(Meaning),
}

impl Names<'_> {
    /// `None` where nothing says. A part that ends in `()` is called.
    pub fn value<S: AsRef<str>>(&self, from: Node, parts: &[S]) -> Option<Value> {
        self.nested(|| {
            let parts: Vec<_> = parts.iter().map(AsRef::as_ref).collect();
            let may_be_dotted = self.rules(from).binds_dotted_names;
            let dotted = (2..=parts.len()).rev().filter(|_| may_be_dotted).find_map(|count| {
                Some((Value::Named(self.look_up(from, &parts[..count].join("."))?), count))
            });
            let (head, count) = dotted.or_else(|| Some((self.head(from, parts.first()?)?, 1)))?;
            parts[count..].iter().try_fold(head, |value, part| self.step(&value, part))
        })
    }

    /// Whether a variable hides any function of this name.
    pub fn is_variable(&self, from: Node, name: &str) -> bool {
        let digest = &self.files[from.file];
        let is_local = |it: usize| {
            let is_function =
                self.declared.contains_key(&(Node { symbol: Some(it), ..from }, name));
            digest.symbols[it].kind != Kind::Class
                && !is_function
                && digest.variables.contains_key(&(Some(it), name.to_owned()))
        };
        digest.scopes(from.symbol).any(is_local)
    }

    /// The methods that a bare `name(…)` means, with the class that has them.
    pub fn implicit(&self, from: Node, name: &str) -> Option<(Node, Vec<Node>)> {
        let classes = self.classes_around(from).filter(|_| self.rules(from).has_implicit_this);
        let mut found = classes.map(|class| (class, self.methods(&self.lineage(class), name)));
        found.find(|(class, methods)| {
            !methods.is_empty() && self.symbol(*class).is_some_and(|it| it.name != name)
        })
    }

    fn head(&self, from: Node, part: &str) -> Option<Value> {
        let (digest, class) = (&self.files[from.file], self.classes_around(from).next());
        let rules = digest.rules();
        match (part, class) {
            ("self" | "this" | "cls", Some(class)) => return Some(Value::Instance(class)),
            ("this" | "that" | "_this", None) if let Some(object) = self.object_around(from) => {
                return Some(Value::Named(object));
            }
            ("Self", Some(class)) => return Some(Value::Named(Meaning::Symbols(vec![class]))),
            // In a tree of modules, `super` is the one above.
            ("super" | "super()", Some(class)) if rules.sharing != Sharing::Tree => {
                return Some(Value::Base(class));
            }
            _ => {}
        }
        if let Some(name) = part.strip_suffix("()") {
            let own = self.implicit(from, name).map(|(_, methods)| Meaning::Symbols(methods));
            return self.result(own.or_else(|| self.look_up(from, name))?);
        }
        let declared = |symbol| {
            Some((Node { symbol, ..from }, digest.variables.get(&(symbol, part.to_owned()))?))
        };
        let functions =
            digest.scopes(from.symbol).filter(|it| digest.symbols[*it].kind != Kind::Class);
        let classes = self.classes_around(from).filter(|_| rules.has_implicit_this);
        let field = || classes.into_iter().find_map(|class| self.field(class, part));
        if let Some((scope, kind)) =
            functions.into_iter().find_map(|it| declared(Some(it))).or_else(field)
        {
            return self.typed(scope, kind.as_ref()?);
        }
        let is_type = part.starts_with(char::is_uppercase)
            && part != part.to_uppercase()
            && rules.has_global_types;
        let built_in = (is_type || among(part, rules.library_objects))
            .then_some(Value::Named(Meaning::Foreign));
        self.look_up(from, part)
            .map(Value::Named)
            .or_else(|| self.global(from.file, part))
            .or(built_in)
    }

    /// A variable at the top of `file`, or one that it imports by name.
    fn global(&self, file: usize, name: &str) -> Option<Value> {
        let digest = &self.files[file];
        if let Some(kind) = digest.variables.get(&(None, name.to_owned())) {
            return self.typed(Node { file, symbol: None }, kind.as_ref()?);
        }
        digest.uses.iter().find_map(|used| match &used.binding {
            Binding::Name { name: theirs, local } if local == name => self.nested(|| {
                self.global(*self.modules.of(file).files_of(file, used).first()?, theirs)
            }),
            _ => None,
        })
    }

    fn field(&self, class: Node, name: &str) -> Option<(Node, &Option<String>)> {
        let declared = |it: Node| {
            Some((it, self.files[it.file].variables.get(&(it.symbol, name.to_owned()))?))
        };
        self.lineage(class).into_iter().find_map(declared)
    }

    fn step(&self, value: &Value, part: &str) -> Option<Value> {
        let holder = match value {
            // A library's container may well hand back one of the project's objects.
            Value::Named(Meaning::Foreign) => {
                return (!part.ends_with("()")).then(|| value.clone());
            }
            Value::Named(meaning) => meaning.clone(),
            Value::Instance(class) | Value::Base(class) => Meaning::Symbols(vec![*class]),
        };
        if let Some(name) = part.strip_suffix("()") {
            return self.result(self.member(&holder, name)?);
        }
        let variable = match &holder {
            Meaning::Symbols(classes) => self
                .field(*classes.first()?, part)
                .and_then(|(class, it)| self.typed(class, it.as_ref()?)),
            Meaning::Module(files) => files.iter().find_map(|file| self.global(*file, part)),
            Meaning::Object(..) | Meaning::Foreign => None,
        };
        variable.or_else(|| {
            self.member(&holder, part)
                .filter(|_| matches!(value, Value::Named(_)))
                .map(Value::Named)
        })
    }

    /// Of calling it.
    fn result(&self, called: Meaning) -> Option<Value> {
        let found = match called {
            Meaning::Symbols(found) => found,
            // `useCart()` gives the store that was defined under that name.
            store @ Meaning::Object(..) => return Some(Value::Named(store)),
            _ => return None,
        };
        let (node, symbol) = (*found.first()?, self.symbol(*found.first()?)?);
        match symbol.kind {
            Kind::Class => Some(Value::Instance(node)),
            _ if found
                .iter()
                .any(|it| self.symbol(*it).is_some_and(|it| it.returns != symbol.returns)) =>
            {
                None
            }
            _ => self.typed(node, symbol.returns.as_ref()?),
        }
    }

    fn typed(&self, scope: Node, kind: &str) -> Option<Value> {
        if kind.ends_with("()") {
            return self.value(scope, &kind.split('.').collect::<Vec<_>>());
        }
        let rules = self.rules(scope);
        match self.class_named(scope, kind) {
            Some(class) => Some(Value::Instance(class)),
            // A single letter is a type parameter.
            None if self.has_class(scope, kind.rsplit('.').next()?) || kind.len() == 1 => None,
            None => (rules.is_statically_typed
                || self.path(scope, kind) == Some(Meaning::Foreign)
                || among(kind, rules.library_types))
            .then_some(Value::Named(Meaning::Foreign)),
        }
    }

    /// Whether the project has a class of this name at all.
    fn has_class(&self, from: Node, name: &str) -> bool {
        let is_class = |it: &Node| self.symbol(*it).is_some_and(|it| it.kind == Kind::Class);
        self.namesakes(from.file, name).iter().any(is_class)
    }
}
