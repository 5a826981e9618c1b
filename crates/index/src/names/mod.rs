//! What a name means at a place: by scope, then by import, then by package.

mod edges;
mod members;
mod values;

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
};

use learntrace_syntax::{
    Binding, Modules, Rules, Sharing, Use,
    paths::{folder, nearest, stem},
};
pub use values::Value;

use crate::{Digest, Import, Kind, Node, Symbol};

/// What a name stands for in the project.
#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    /// Several where it is overloaded, or defined more than once.
    Symbols(Vec<Node>),
    Module(Vec<usize>),
    /// An object of functions, by its file and its name there.
    Object(usize, String),
    /// It is imported from a library.
    Foreign,
}

pub struct Names<'a> {
    pub files: &'a [Digest],
    modules: &'a Modules<'a>,
    /// By its file, the symbol around it and its name.
    declared: HashMap<(Node, &'a str), Vec<Node>>,
    /// Every function, method and class, by its family of languages and its name.
    everywhere: HashMap<(&'static str, &'a str), Vec<Node>>,
    /// What each file offers under a name. An entry is `None` while it is worked out, which ends any circle.
    offered: RefCell<HashMap<(usize, String), Option<Meaning>>>,
    depth: Cell<usize>,
    steps: Cell<usize>,
    members: members::Members<'a>,
    /// Each pair of files once, in order, with its first line.
    pub imports: Vec<Import>,
    /// By file, whether it is a notebook or a script that nothing imports.
    is_closed: Vec<bool>,
}

impl<'a> Names<'a> {
    pub fn new(files: &'a [Digest], modules: &'a Modules<'a>) -> Self {
        let (mut declared, mut everywhere) =
            (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for (file, digest) in files.iter().enumerate() {
            let family = digest.rules().family;
            for (at, symbol) in
                digest.symbols.iter().enumerate().filter(|(_, it)| it.kind != Kind::Extension)
            {
                let node = Node { file, symbol: Some(at) };
                everywhere.entry((family, &*symbol.name)).or_default().push(node);
                if symbol.kind != Kind::Method && !symbol.is_out_of_scope {
                    declared
                        .entry((Node { file, symbol: symbol.parent }, &*symbol.name))
                        .or_default()
                        .push(node);
                }
            }
        }
        let (offered, depth, steps, members, imports, is_closed) = Default::default();
        let mut names = Self {
            files,
            modules,
            declared,
            everywhere,
            offered,
            depth,
            steps,
            members,
            imports,
            is_closed,
        };
        names.members = members::Members::new(&names);
        names.imports = names.find_imports();
        names.is_closed = names.find_closed();
        names
    }

    pub fn symbol(&self, node: Node) -> Option<&'a Symbol> {
        self.files[node.file].symbols.get(node.symbol?)
    }

    pub fn rules(&self, node: Node) -> &'static Rules {
        self.files[node.file].rules()
    }

    /// Every symbol called `name` that a file of this one's language could mean.
    pub fn namesakes<'b>(&'b self, file: usize, name: &'b str) -> &'b [Node] {
        self.in_family(self.files[file].rules().family, name)
    }

    pub fn in_family<'b>(&'b self, family: &'static str, name: &'b str) -> &'b [Node] {
        self.everywhere.get(&(family, name)).map_or(&[], Vec::as_slice)
    }

    /// A function, class or module, and never a variable.
    pub fn look_up(&self, from: Node, name: &str) -> Option<Meaning> {
        let scopes = self.files[from.file].scopes(from.symbol);
        let mut local =
            scopes.filter_map(|it| self.inside(Node { symbol: Some(it), ..from }, name));
        let found = local.next().or_else(|| self.offered(from.file, name));
        found.or_else(|| self.linked(from, name))
    }

    pub fn object(&self, file: usize, name: &str) -> Option<Meaning> {
        self.files[file].objects.contains_key(name).then(|| Meaning::Object(file, name.to_owned()))
    }

    fn inside(&self, scope: Node, name: &str) -> Option<Meaning> {
        self.declared.get(&(scope, name)).cloned().map(Meaning::Symbols)
    }

    /// Follows one question only so deep and so long, since types and imports can loop and branch.
    fn nested<T>(&self, step: impl FnOnce() -> Option<T>) -> Option<T> {
        const DEEPEST: usize = 48;
        const MOST_STEPS: usize = 4000;
        let depth = self.depth.replace(self.depth.get() + 1);
        self.steps.set(if depth == 0 { 0 } else { self.steps.get() + 1 });
        let found = (depth < DEEPEST && self.steps.get() < MOST_STEPS).then(step).flatten();
        self.depth.set(depth);
        found
    }

    /// What `name` is at the top of `file`, which is also what others can import from it.
    fn offered(&self, file: usize, name: &str) -> Option<Meaning> {
        let key = (file, name.to_owned());
        if let Some(known) = self.offered.borrow().get(&key) {
            return known.clone();
        }
        self.offered.borrow_mut().insert(key.clone(), None);
        let found = self.nested(|| self.find_offered(file, name));
        self.offered.borrow_mut().insert(key, found.clone());
        found
    }

    fn find_offered(&self, file: usize, name: &str) -> Option<Meaning> {
        let (digest, top) = (&self.files[file], Node { file, symbol: None });
        let sharing = digest.rules().sharing;
        let by_name = || digest.uses.iter().find_map(|used| self.bound(file, used, name));
        let by_star = || {
            let mut stars = digest
                .uses
                .iter()
                .filter(|it| it.binding == Binding::All && sharing != Sharing::Linker);
            stars.find_map(|used| self.imported(file, used, name))
        };
        let by_package = || match sharing {
            Sharing::Project if digest.package.is_empty() => None,
            Sharing::Classes | Sharing::Project => {
                self.class(file, &digest.package, name).map(|it| Meaning::Symbols(vec![it]))
            }
            Sharing::Folders => self.among(&self.modules.of(file).around(file), name),
            _ if name == "default" => self.offered(file, digest.default_export.as_ref()?),
            _ => None,
        };
        self.inside(top, name)
            .or_else(|| self.object(file, name))
            .or_else(by_name)
            .or_else(by_package)
            .or_else(by_star)
    }

    /// What `used` makes of the local `name`, if it binds that.
    fn bound(&self, file: usize, used: &Use, name: &str) -> Option<Meaning> {
        let module =
            || Some(self.modules.of(file).files_of(file, used)).filter(|it| !it.is_empty());
        let found = match &used.binding {
            Binding::Name { name: theirs, local } if local == name => {
                self.imported(file, used, theirs)
            }
            Binding::Declaration(_) if used.module == name => module().map(Meaning::Module),
            Binding::Module(local) if local == name => module().map(Meaning::Module),
            Binding::Module(local) if local.is_empty() => match module() {
                Some(files) => {
                    Some((self.files[files[0]].package == name).then_some(Meaning::Module(files))?)
                }
                None => {
                    return used.module.split('/').any(|it| it == name).then_some(Meaning::Foreign);
                }
            },
            _ => return None,
        };
        // The project's own module may offer a value that the index does not know.
        found.or_else(|| module().is_none().then_some(Meaning::Foreign))
    }

    fn imported(&self, file: usize, used: &Use, name: &str) -> Option<Meaning> {
        let (sharing, finder) = (self.files[file].rules().sharing, self.modules.of(file));
        if matches!(sharing, Sharing::Classes | Sharing::Project) {
            return match self.class(file, &used.module, name) {
                Some(class) => Some(Meaning::Symbols(vec![class])),
                None => self
                    .member(&Meaning::Symbols(vec![self.dotted_class(file, &used.module)?]), name),
            };
        }
        let submodule = || finder.submodule(file, used, name).map(|it| Meaning::Module(vec![it]));
        if sharing == Sharing::Tree {
            let (home, rest) =
                finder.follow(file, used).unwrap_or((file, vec![used.module.clone()]));
            let holder = || {
                rest.iter().try_fold(Meaning::Module(vec![home]), |it, name| self.member(&it, name))
            };
            return submodule().or_else(|| self.member(&holder()?, name));
        }
        submodule().or_else(|| self.member(&Meaning::Module(finder.files_of(file, used)), name))
    }

    fn among(&self, files: &[usize], name: &str) -> Option<Meaning> {
        let found = files
            .iter()
            .filter_map(|file| self.declared.get(&(Node { file: *file, symbol: None }, name)));
        Some(found.flatten().copied().collect::<Vec<_>>())
            .filter(|it| !it.is_empty())
            .map(Meaning::Symbols)
    }

    /// A top-level class of a package.
    fn class(&self, from: usize, package: &str, name: &str) -> Option<Node> {
        let fits = |it: &Node| {
            self.files[it.file].package == package
                && self.symbol(*it).is_some_and(|it| it.parent.is_none())
        };
        let found: Vec<_> = self.namesakes(from, name).iter().copied().filter(fits).collect();
        nearest(&self.files[from].path, &found, |it| &self.files[it.file].path).first().copied()
    }

    /// The class that a full name means, which may be nested.
    fn dotted_class(&self, from: usize, path: &str) -> Option<Node> {
        let (outer, name) = path.rsplit_once('.')?;
        self.class(from, outer, name).or_else(|| {
            match self.inside(self.nested(|| self.dotted_class(from, outer))?, name)? {
                Meaning::Symbols(found) => found.first().copied(),
                _ => None,
            }
        })
    }

    /// A linker or a shared project joins a name to any file's, and a path in a tree starts at a crate or a module around.
    fn linked(&self, from: Node, name: &str) -> Option<Meaning> {
        let digest = &self.files[from.file];
        if digest.rules().sharing == Sharing::Tree {
            let around = digest
                .scopes(from.symbol)
                .map(|it| &digest.symbols[it])
                .filter(|it| it.kind == Kind::Module);
            let within = around.map(|it| it.name.clone()).collect();
            let used = Use { module: name.to_owned(), binding: Binding::Nothing, line: 0, within };
            return self
                .modules
                .of(from.file)
                .follow(from.file, &used)
                .map(|(file, _)| Meaning::Module(vec![file]));
        }
        let is_open = |it: &Node| {
            let is_in_header = self.files[it.file]
                .path
                .rsplit('.')
                .next()
                .is_some_and(|ending| ending.starts_with('h'));
            self.symbol(*it).is_some_and(|symbol| {
                symbol.kind != Kind::Method
                    && (!symbol.is_private || is_in_header || it.file == from.file)
            })
        };
        let is_seen = |it: &Node| {
            let around = self.symbol(*it).and_then(|symbol| symbol.parent);
            around.is_none_or(|around| self.files[it.file].symbols[around].kind == Kind::Module)
                && self.modules.of(from.file).sees(from.file, it.file)
        };
        let open = self.namesakes(from.file, name).iter().copied().filter(is_open);
        let all = match digest.rules().sharing {
            Sharing::Linker => Vec::from_iter(open),
            Sharing::Project => Vec::from_iter(open.filter(is_seen)),
            _ => return None,
        };
        let is_included = |it: &Node| self.includes(from.file, it.file);
        let included: Vec<_> = all.iter().copied().filter(is_included).collect();
        let found =
            nearest(&digest.path, if included.is_empty() { &all } else { &included }, |it| {
                &self.files[it.file].path
            });
        (!found.is_empty()).then_some(Meaning::Symbols(found))
    }

    /// Whether a file is `other`, or includes it or its header.
    fn includes(&self, file: usize, other: usize) -> bool {
        let own = stem(&self.files[other].path);
        file == other || self.files[file].uses.iter().any(|used| stem(&used.module) == own)
    }

    /// Whether only its name ties a function to `file`. Another folder may be another program.
    pub fn is_linked_blindly(&self, file: usize, to: Node) -> bool {
        self.rules(to).sharing == Sharing::Linker
            && self.symbol(to).is_some_and(|it| it.kind == Kind::Function)
            && folder(&self.files[file].path) != folder(&self.files[to.file].path)
            && !self.includes(file, to.file)
    }
}
