//! Verilog and SystemVerilog. A module is a function, and an instance of it is a call.

use std::{collections::HashSet, ops::Range};

use super::*;
use crate::{
    StatementKind, TokenKind,
    words::{Lexicon, Words},
};

pub(super) static RULES: Rules = Rules {
    family: "Verilog",
    dialects: &[
        dialect(Language::Verilog, "Verilog", "v vh", Reader::Words(outline)),
        dialect(Language::SystemVerilog, "SystemVerilog", "sv svh", Reader::Words(outline)),
    ],
    spelling: |word| if word == "<=" { "=" } else { word },
    // Coq has the same extension.
    foreign_lines: &["Require ", "Theorem ", "Inductive ", "Definition "],
    uses: |digest, tokens| {
        tokens.imports().for_each(|it| digest.import(it.line, &it.module, Binding::Nothing));
        digest.mention_calls();
    },
    variable: |_| None,
    value_openers: "",
    start: |_, _, _, _| None,
    finder: Some(|files, _| Box::new(Design { files, included: Included::new(files) })),
    sharing: Sharing::Project,
    has_implicit_this: true,
    ..Rules::USUAL
};

const LEXICON: Lexicon = Lexicon {
    comments: &["//"],
    text_quotes: "\"",
    name_quotes: "",
    word_marks: "_$`'",
    keywords: "always always_comb always_ff always_latch and assert assign automatic begin bit break buf \
        byte case casex casez class const continue default defparam disable do else end endcase endclass \
        endfunction endgenerate endinterface endmodule endpackage endprogram endtask enum event extends \
        extern final for foreach forever fork function generate genvar if import initial inout input int \
        integer interface join join_any join_none local localparam logic longint macromodule modport module \
        nand negedge nor not or output package packed parameter posedge priority program protected pure \
        rand real reg repeat return shortint signed static string struct task time tri typedef unique \
        unsigned virtual void wait while wire xnor xor",
    operators: "+ - * / % ! ~ & | ^ < > ** == != <= >= && || << >> ~^ ^~ ++ -- += -= === !== <<< >>>",
    symbols: ":: +: -: ->",
    ignores_case: false,
};

const DEFINITIONS: &str = "module macromodule program interface package class function task";
const DEFINITION_ENDS: &str =
    "endmodule endprogram endinterface endpackage endclass endfunction endtask";
const BLOCK_ENDS: &str = "end endcase join join_any join_none";
const PROCESSES: &str = "always always_comb always_ff always_latch initial final";
/// No simple statement holds one of these, so it ends there even without its `;`.
const BORDERS: &str = "begin fork if else case casex casez for foreach while repeat forever generate \
    endgenerate module `include `define `ifdef `ifndef `else `elsif `endif";

fn outline(text: &str, in_test_file: bool) -> Outline {
    let mut words = Words::new(text, &LEXICON);
    while words.at < words.count() {
        item(&mut words, in_test_file);
    }
    words.outline
}

fn items(words: &mut Words) {
    let is_end = |words: &Words, at| {
        words.is(at, BLOCK_ENDS) || words.is(at, DEFINITION_ENDS) || words.is(at, "module")
    };
    while words.at < words.count() && !is_end(words, words.at) {
        item(words, false);
    }
}

/// What a condition or a process governs, unless it is missing.
fn governed(words: &mut Words) {
    if words.at < words.count() && !words.is(words.at, DEFINITION_ENDS) {
        item(words, false);
    }
}

/// Passes at least one token.
fn item(words: &mut Words, in_test_file: bool) {
    let start = words.at;
    let at = words.find(start, |it| {
        it > start + 3 || !words.is(it, "virtual static local protected unique priority")
    });
    let bracketed = at + 2..words.after_group(at + 1).saturating_sub(1).max(at + 2);
    let kind = match words.text(at) {
        "if" => Some(StatementKind::If),
        "for" | "foreach" | "repeat" => Some(StatementKind::For),
        "while" => Some(StatementKind::While),
        "case" | "casex" | "casez" => Some(StatementKind::Switch),
        _ => None,
    };
    match kind.filter(|_| words.is(at + 1, "(") && bracketed.end < words.count()) {
        Some(kind) => compound(words, kind, bracketed),
        None if words.is(at, DEFINITIONS) => definition(words, at, in_test_file),
        None if words.eat("begin fork") => {
            label(words);
            words.nested(items);
            words.eat(BLOCK_ENDS);
            label(words);
        }
        None if words.eat("forever do") => {
            words.state((StatementKind::While, start), start..start + 1, governed, |_| {});
        }
        None if words.eat(PROCESSES) => {
            if words.eat("@") {
                words.at = words.after_group(words.at);
            }
            words.state((StatementKind::Plain, start), start..words.at, governed, |_| {});
        }
        None if words.is(
            start,
            "`include `define `timescale `default_nettype `ifdef `ifndef `elsif `else `endif",
        ) =>
        {
            directive(words);
        }
        None if words.is(start, "(") && words.is(start + 1, "*") => {
            words.at = words.after_group(start)
        }
        None if words.eat("; else generate endgenerate")
            || words.eat(BLOCK_ENDS)
            || words.eat(DEFINITION_ENDS) => {}
        None => simple(words),
    }
}

fn label(words: &mut Words) {
    if words.is(words.at, ":") && words.is_name(words.at + 1) {
        words.at += 2;
    }
}

fn is_border(words: &Words, at: usize) -> bool {
    [";", BORDERS, BLOCK_ENDS, DEFINITION_ENDS, PROCESSES].iter().any(|it| words.is(at, it))
}

/// A test bench is a module that has no ports, and says that it is one.
fn definition(words: &mut Words, keyword: usize, in_test_file: bool) {
    let end = words.find(keyword + 1, |it| is_border(words, it));
    let name = match words.text(keyword) {
        "function" | "task" => words.find(keyword + 1, |it| it >= end || words.is(it, "(")) - 1,
        _ => keyword + 1 + usize::from(words.is(keyword + 1, "automatic static")),
    };
    if !words.is_name(name) {
        return simple(words);
    }
    let list = words.find(name, |it| it >= end || words.is(it, "(") && !words.is(it - 1, "#"));
    let ports = if list < end { words.listed(list) } else { 0 };
    let name = words.text(name);
    let is_bench = in_test_file
        || name
            .to_lowercase()
            .split(|it: char| !it.is_alphabetic())
            .any(|it| learntrace_base::among(it, "tb test testbench sim"));
    let kind = match words.text(keyword) {
        "module" | "program" if ports == 0 && is_bench => DefinitionKind::Test,
        "class" | "interface" => DefinitionKind::Class,
        "package" => DefinitionKind::Scope,
        _ => DefinitionKind::Function,
    };
    let header = words.at..end + usize::from(words.is(end, ";"));
    words.define((name, kind), header, ports, |words| {
        items(words);
        while words.eat(BLOCK_ENDS) {
            words.mark_broken();
            items(words);
        }
        if !words.eat(DEFINITION_ENDS) {
            words.mark_broken();
        }
        label(words);
    });
}

fn compound(words: &mut Words, kind: StatementKind, head: Range<usize>) {
    let start = std::mem::replace(&mut words.at, head.end + 1);
    calls(words, head.clone());
    let body = if kind == StatementKind::Switch { cases } else { governed };
    words.state((kind, start), head, body, |words| {
        if kind == StatementKind::If && words.eat("else") {
            governed(words);
        }
    });
}

fn cases(words: &mut Words) {
    while words.at < words.count() && !words.eat("endcase") {
        let start = words.at;
        let end = match words.is(start, "default") {
            true => start + 1,
            false => words.find(start, |it| words.is(it, ":") || is_border(words, it)),
        };
        if words.is(start, DEFINITION_ENDS) {
            return words.mark_broken();
        } else if end == start {
            item(words, false);
        } else {
            words.at = end + usize::from(words.is(end, ":"));
            words.state((StatementKind::Case, start), start..end, governed, |_| {});
        }
    }
}

/// It runs to the end of its line.
fn directive(words: &mut Words) {
    let start = words.at;
    let end = (start..words.count()).find(|it| words.line(*it) != words.line(start));
    let end = end.unwrap_or(words.count());
    match words.text(start) {
        "`define" => words.state_simple(StatementKind::Plain, end),
        "`include" => words.import(unquote(words.text(start + 1)), start..end),
        _ => {}
    }
    words.at = end;
}

fn simple(words: &mut Words) {
    let start = words.at;
    let border = words.find(words.after_group(start), |it| is_border(words, it));
    let end = border + usize::from(words.is(border, ";"));
    if words.is(start, "extern pure") {
        words.at = end;
        return;
    }
    let mut instance = start + 1;
    if words.is(instance, "#") {
        instance = words.after_group(instance + 1);
    }
    let ports =
        if words.is(instance + 1, "[") { words.after_group(instance + 1) } else { instance + 1 };
    if words.is_name(start) && words.is_name(instance) && words.is(ports, "(") {
        words.call(words.text(start), start, words.listed(ports));
        calls(words, ports..end);
    } else {
        calls(words, start..end);
    }
    // The first `<=` assigns, and only later ones compare.
    let mark = words.find(start, |it| it >= end || words.is(it, "= <="));
    if mark < end {
        words.outline.tokens[mark].kind = TokenKind::Symbol;
    }
    words.state_simple(StatementKind::of_simple(words.text(start)), end);
}

/// Of functions and tasks. `.name(…)` connects a port.
fn calls(words: &mut Words, places: Range<usize>) {
    for at in places {
        if words.is_name(at) && words.is(at + 1, "(") && !words.is(at.wrapping_sub(1), ".") {
            words.call(words.text(at), at, words.listed(at + 1));
        }
    }
}

struct Design<'a> {
    files: &'a [Digest],
    included: Included<'a>,
}

impl Finder for Design<'_> {
    fn files_of(&self, from: usize, used: &Use) -> Vec<usize> {
        self.included.files_of(from, used)
    }

    /// A top module is made of others, and only test benches instantiate it.
    fn programs(&self) -> Vec<(Option<String>, usize)> {
        let own =
            || self.files.iter().enumerate().filter(|(_, it)| it.rules().family == RULES.family);
        let modules = |file: &'_ Digest| {
            Vec::from_iter(
                file.symbols
                    .iter()
                    .filter(|it| it.is_top_function() && !it.is_test)
                    .map(|it| it.name.clone()),
            )
        };
        let parts = |file: &'_ Digest| {
            let in_design =
                file.sites.iter().filter(|it| it.owner.is_some_and(|it| !file.symbols[it].is_test));
            Vec::from_iter(in_design.map(|it| it.name.clone()))
        };
        let all = HashSet::<_>::from_iter(own().flat_map(|(_, it)| modules(it)));
        let used = HashSet::<_>::from_iter(own().flat_map(|(_, it)| parts(it)));
        let tops = own().filter(|(_, file)| {
            modules(file).iter().any(|it| !used.contains(it))
                && parts(file).iter().any(|it| all.contains(it))
        });
        tops.map(|(at, _)| (None, at)).collect()
    }
}
