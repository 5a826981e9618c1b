//! All that can differ between languages. The rest of this crate, and the index, ask these rules.

use tree_sitter::Node;

use crate::{
    Definition, Digest, Language, Outline, Symbol,
    definition::{Named, Names},
    grammar::Meaning,
    languages::Dialect,
    modules::{Finder, Manifests},
    pieces::Found,
    read::{
        Tokens,
        starts::{self, Labelled},
        types::{self, Mention, Variable},
    },
    walk::{Walk, listed},
};

/// Declares each rule together with its usual value.
macro_rules! rules {
    ($($(#[$doc:meta])* $seen:vis $name:ident: $kind:ty = $usual:expr,)*) => {
        /// Of the languages whose files can use each other's names. Words in a list are parted by spaces.
        pub struct Rules {
            $($(#[$doc])* $seen $name: $kind,)*
        }

        impl Rules {
            /// Those of a file in no known language, and what a language need not repeat.
            pub(crate) const USUAL: Self = Self { $($name: $usual,)* };
        }
    };
}

rules! {
    /// Languages of one family use each other's names.
    pub family: &'static str = "",
    pub(crate) dialects: &'static [Dialect] = &[],
    /// How lines begin in another language that has the same extension.
    pub(crate) foreign_lines: &'static [&'static str] = &[],
    /// A token as most languages write it, such as `=` for R's `<-`. The rules below see these.
    pub(crate) spelling: fn(&str) -> &str = |word| word,

    // From a tree to an outline.
    /// Its kinds of node, beyond those that most grammars name alike.
    pub(crate) kinds: &'static [(Meaning, &'static str)] = &[],
    /// What a definition, a lambda, a block or a call defines, if anything.
    pub(crate) named: fn(&Walk, Node, Meaning) -> Option<Named> =
        |walk, node, meaning| walk.names.declared(node, meaning),
    /// The kinds of node that begin a definition's body, where no field names it.
    pub(crate) bodies: &'static str = "",
    /// How many a definition declares, and how many a call gives.
    pub(crate) parameters: fn(Node) -> usize = |node| listed(node, "parameters"),
    pub(crate) arguments: fn(Node) -> usize = |call| listed(call, "arguments"),
    /// A call's node may begin elsewhere than its receiver or name does.
    pub(crate) has_loose_calls: bool = false,
    pub(crate) callee: for<'a> fn(Names<'a>, Node) -> Option<Callee<'a>> =
        |names, call| names.callee(call),
    /// The modules that an import names.
    pub(crate) imported: for<'a> fn(Names<'a>, Node) -> Vec<&'a str> =
        |names, import| Vec::from_iter(names.module(import)),
    /// The functions that import the module that their argument names.
    pub(crate) importers: &'static str = "",
    /// A block's last expression is its value, so a string alone is a statement.
    pub(crate) has_block_values: bool = false,
    /// What a condition or a loop governs may be an expression in no block.
    pub(crate) has_bare_bodies: bool = false,
    /// Its statements are queries: `=` may compare, and what runs next cannot be told from the text.
    pub is_declarative: bool = false,
    /// Corrects what the tree alone cannot tell.
    pub(crate) amend: fn(&mut Outline) = |_| {},
    /// Cuts a statement of the top level into pieces that the tutor can run.
    pub(crate) pieces: Option<fn(Node, &mut Found)> = None,

    // From an outline to a digest.
    pub(crate) comment_marks: &'static [&'static str] = &["//", "/*", "*"],
    pub has_docstrings: bool = false,
    /// Corrects what was made of a definition.
    pub(crate) refine: fn(&mut Symbol, &Definition, &Tokens) = |_, _, _| {},
    /// Fills in a digest's imports, package and exports.
    pub(crate) uses: fn(&mut Digest, &Tokens) = |_, _| {},
    /// The variable that is declared at a place.
    pub(crate) variable: fn(Mention) -> Option<Variable> = types::name_first,
    /// The type that a function returns, given the place of its name.
    pub(crate) result: fn(&Definition, usize, &Tokens) -> Option<String> = types::result_after,
    /// The words that make a constructor's parameter a field.
    pub(crate) field_marks: &'static str = "",
    /// Generic types that are used as what they hold.
    pub(crate) pointers: &'static str = "",
    /// Types are expressions: they may be quoted, `[` opens their arguments, and `(` the bases.
    pub(crate) has_type_expressions: bool = false,
    /// What may stand before a function that is handed on.
    pub(crate) value_openers: &'static str = "( , [ { = :",
    /// Whether a path can name a function, by its last mark. That of a bare name is empty.
    pub(crate) names_function: fn(&str) -> bool = |_| true,
    /// At the top of a file, a list of names is of what it imports or exports.
    pub(crate) lists_exports: bool = false,
    /// Attributes or decorators can stand before a definition's header.
    pub(crate) has_outer_marks: bool = true,
    /// Whether a file's top level starts a program.
    pub(crate) is_program: fn(&Digest, &Tokens) -> bool = |_, _| false,
    /// The entry point that a function is.
    pub(crate) start: fn(&Digest, &Symbol, &Definition, &Tokens) -> Option<Labelled> =
        starts::main_or_marked,

    // From a module's name to its files.
    /// Whether a file of this name says where modules are, and whether its text can be parsed.
    pub(crate) is_manifest: fn(&str) -> bool = |_| false,
    pub(crate) is_legible: fn(&str) -> bool = |_| true,
    pub(crate) finder: Option<MakeFinder> = None,

    // For linking names across files.
    pub sharing: Sharing = Sharing::Imports,
    /// A constructor's name, where it is not that of its class.
    pub constructor: &'static str = "",
    /// A method names its class's members without `this`.
    pub has_implicit_this: bool = false,
    /// Methods of one name are told apart by their number of arguments, even across classes.
    pub overloads_by_count: bool = false,
    pub variables_hide_functions: bool = true,
    /// `import a.b` binds both names at once.
    pub binds_dotted_names: bool = false,
    /// `read.csv` is one name.
    pub has_dots_in_names: bool = false,
    /// A class can have methods that no base declares, as through an embedded struct.
    pub has_unlisted_methods: bool = false,
    /// A written type that the project lacks is a library's.
    pub is_statically_typed: bool = true,
    /// A capitalised name that nothing declares is a library's type, such as `Math` or `Vec`.
    pub has_global_types: bool = true,

    // For asking about its code.
    /// Whether a dialect's library throws on failure, where another's returns a value.
    pub throws: fn(Language) -> bool = |_| true,
    /// Whether every type that a dialect defines is a class.
    pub has_only_classes: fn(Language) -> bool = |_| false,
    /// A handler names no type of error, and so catches all.
    pub catches_all: bool = false,
    /// A comma between conditions means `and`.
    pub lists_conditions: bool = false,
    /// To assign to a name makes it a local variable.
    pub assigning_declares: bool = false,
    /// Taking a lock gives a guard, which releases it at the end of its scope.
    pub has_lock_guards: bool = false,
    /// The keywords that start work beside other work, and that hand out one value of a generator.
    pub spawn_word: &'static str = "",
    pub yield_word: &'static str = "",

    // The words of its library.
    /// Objects and types that are surely a library's, beyond those above.
    pub library_objects: &'static str = "",
    pub library_types: &'static str = "",
    /// None of these tells the time, draws a lot, opens anything, or shows an address or a word size.
    pub pure_names: &'static str = "",
    pub pure_modules: &'static str = "",
    /// The files whose opening comment describes their folder.
    pub package_files: &'static str = "",
}

/// A name, and what stands before it.
pub(crate) type Callee<'a> = (&'a str, Option<&'a str>);
type MakeFinder = for<'a> fn(&'a [Digest], &'a Manifests) -> Box<dyn Finder + 'a>;

/// How a file comes to see the names of others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    /// Only by importing files.
    Imports,
    /// It imports classes and not files, and sees those of its own package.
    Classes,
    /// It sees all of its folder's package, and imports other folders whole.
    Folders,
    /// A linker joins every name that is not private.
    Linker,
    /// It sees the whole project's, as far as namespaces allow, and may import classes too.
    Project,
    /// Modules are declared as a tree, and paths lead through it.
    Tree,
}

impl Rules {
    /// `class` is that of a method.
    pub fn is_constructor(&self, name: &str, class: Option<&str>) -> bool {
        name == self.constructor || Some(name) == class
    }

    /// Whether its top level is code that runs, and whose functions can be run apart.
    pub fn is_script(&self) -> bool {
        self.pieces.is_some()
    }
}
