//! Source code as functions and statements, for all that asks questions about it: the record's
//! rules, the defence and the tutor. It knows no history, and decides nothing about what to ask.

mod doing;
mod ignore;
mod names;
mod snippet;
mod version;

pub use doing::{Doing, Target, first_few, is_constant};
pub use ignore::{is_boilerplate, is_output};
pub use learntrace_base::among;
pub use names::{extension, is_circuit, key, line_key, name_words, stem, unformatted};
pub use snippet::{Snippet, Word, contrast, likeness};
pub use version::{Part, Statement, Version};
