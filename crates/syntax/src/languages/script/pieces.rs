//! JavaScript's and TypeScript's top level, their rules of scope, and their code made ready to run.

use std::{collections::BTreeSet, ops::Range};

use learntrace_base::{Order, among};
use tree_sitter::Node;

use crate::{
    pieces::{Found, Met, Parameter, Piece, descend, is_store},
    walk::first_line,
};

/// These reach outside a function, make a call of it no plain call, or are more than types.
const REFUSED: &str = "await async yield_expression import meta_property decorator enum_declaration \
    jsx_element jsx_self_closing_element generator_function generator_function_declaration";
/// What these give depends on the moment, the locale or the engine.
const UNSTEADY: &str = "random localeCompare constructor __proto__ stack caller";
const TYPES: &str = "type_annotation type_parameters type_arguments type_predicate_annotation \
    asserts_annotation type_alias_declaration interface_declaration implements_clause \
    function_signature method_signature accessibility_modifier override_modifier readonly";
const FUNCTIONS: &str = "function_declaration function_expression arrow_function";

pub(super) fn read(top: Node, found: &mut Found) {
    let node = top.child_by_field_name("declaration").unwrap_or(top);
    let is_constant = found.field(node, "kind") == Some("const") && node.named_child_count() == 1;
    let constant = node.named_child(0).filter(|_| is_constant).and_then(|it| {
        let name = it.child_by_field_name("name").filter(|it| it.kind() == "identifier")?;
        Some((name, it.child_by_field_name("value")?))
    });
    let declared = || {
        Some((node.child_by_field_name("name")?, node))
            .filter(|_| among(node.kind(), "function_declaration class_declaration"))
    };
    match constant.or_else(declared) {
        Some((name, value)) => {
            let is_function = among(value.kind(), FUNCTIONS);
            let piece = piece(found.text(name), node, found)
                .filter(|_| constant.is_none() || is_function || !is_store(found.text(value)))
                .map(|it| Piece {
                    parameters: is_function.then(|| parameters(value, found)),
                    ..it
                });
            found.define(found.text(name), piece);
        }
        None => other(node, found),
    }
}

fn piece(name: &str, node: Node, found: &Found) -> Option<Piece> {
    let piece = found.piece(name, node)?;
    let (mut used, mut bound, mut edits) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for met in descend(node, |it| !among(it.node.kind(), TYPES)) {
        let text = found.text(met.node);
        match met.node.kind() {
            kind if among(kind, REFUSED) => return None,
            "this" if node.kind() != "class_declaration" => return None,
            // `constructor(private size)` also assigns.
            "accessibility_modifier" | "readonly" if met.parent.ends_with("_parameter") => {
                return None;
            }
            "property_identifier"
                if met.field == "property"
                    && (among(text, UNSTEADY) || text.starts_with("toLocale")) =>
            {
                return None;
            }
            _ if binds(met) => _ = bound.insert(text),
            "identifier" | "shorthand_property_identifier" => _ = used.insert(text),
            _ => {}
        }
        edits.extend(type_part(met).map(|range| Edit { range, order: 1, text: String::new() }));
        if met.node != node {
            mark_step(name, met, &mut edits);
        }
    }
    let needs = used.difference(&bound).map(|it| (*it).to_owned()).collect();
    Some(Piece { code: edited(found.source, node.byte_range(), edits)?, needs, ..piece })
}

fn binds(Met { node, parent, field }: Met) -> bool {
    let is_bound = match field {
        "name" => {
            among(
                parent,
                "variable_declarator class_declaration class enum_declaration generator_function_declaration",
            ) || among(parent, FUNCTIONS)
        }
        "left" => among(parent, "assignment_pattern for_in_statement"),
        "value" => parent == "pair_pattern",
        "pattern" | "parameter" => true,
        _ => among(parent, "formal_parameters array_pattern rest_pattern"),
    };
    node.kind() == "shorthand_property_identifier_pattern"
        || is_bound && node.kind().ends_with("identifier")
}

/// Puts `text` in place of `range`. Of those at one place, the lower `order` comes first.
struct Edit {
    range: Range<usize>,
    order: isize,
    text: String,
}

/// The bytes that only TypeScript reads.
fn type_part(Met { node, parent, .. }: Met) -> Option<Range<usize>> {
    match node.kind() {
        kind if among(kind, TYPES) => Some(node.byte_range()),
        "as_expression" | "satisfies_expression" | "non_null_expression" => {
            Some(node.child(0)?.end_byte()..node.end_byte())
        }
        "?" | "!"
            if among(parent, "optional_parameter variable_declarator public_field_definition") =>
        {
            Some(node.byte_range())
        }
        _ => None,
    }
}

/// Has each statement, and each arrow's bare result, tell that it is reached.
fn mark_step(name: &str, Met { node, parent, field }: Met, edits: &mut Vec<Edit>) {
    let kind = node.kind();
    let is_statement =
        kind.ends_with("_statement") || among(kind, "lexical_declaration variable_declaration");
    let is_bare_body = parent == "else_clause"
        || among(field, "body consequence") && parent != "labeled_statement";
    let (open, joint, close) = match parent {
        "statement_block" | "switch_case" | "switch_default" if is_statement => ("", ";", ""),
        "arrow_function" if field == "body" && kind != "statement_block" => ("(", ",", ")"),
        _ if is_statement && is_bare_body => ("{", ";", "}"),
        _ => return,
    };
    let (start, end) = (node.start_byte(), node.end_byte());
    let text = format!("{open}$step(\"{name}\", {}){joint} ", first_line(node));
    edits.push(Edit { range: start..start, order: 0, text });
    edits.push(Edit { range: end..end, order: -(edits.len() as isize), text: close.to_owned() });
}

fn edited(source: &str, whole: Range<usize>, mut edits: Vec<Edit>) -> Option<String> {
    edits.order_by_key(|it| (it.range.start, it.order));
    let (mut code, mut done) = (String::new(), whole.start);
    for edit in edits {
        if edit.range.start >= done {
            code = code + source.get(done..edit.range.start)? + &edit.text;
            done = edit.range.end;
        }
    }
    Some(code + source.get(done..whole.end)?)
}

fn parameters(function: Node, found: &Found) -> Vec<Parameter> {
    let mut cursor = function.walk();
    let nodes = match function.child_by_field_name("parameters") {
        Some(list) => list.named_children(&mut cursor).filter(|it| !it.is_extra()).collect(),
        None => Vec::from_iter(function.child_by_field_name("parameter")),
    };
    let parameter = |node: Node| Parameter {
        name: found
            .field(node, "pattern")
            .or(found.field(node, "left"))
            .unwrap_or(found.text(node))
            .to_owned(),
        annotation: found
            .field(node, "type")
            .unwrap_or_default()
            .trim_start_matches([':', ' '])
            .to_owned(),
        default: found.field(node, "value").or(found.field(node, "right")).map(str::to_owned),
    };
    nodes.into_iter().map(parameter).collect()
}

fn other(node: Node, found: &mut Found) {
    if among(node.kind(), TYPES) {
        return;
    }
    let is_own_scope =
        |it: Met| among(it.node.kind(), "statement_block formal_parameters arrow_function");
    for met in descend(node, |it| !is_own_scope(it)) {
        let (text, is_name) = (found.text(met.node), met.node.kind() == "identifier");
        if binds(met)
            || is_name
                && (node.kind() == "import_statement"
                    || (met.parent, met.field) == ("assignment_expression", "left"))
        {
            found.define(text, None);
        }
    }
    let objects = descend(node, |_| true).into_iter().filter(|it| it.field == "object");
    let objects: Vec<_> = objects.map(|it| found.text(it.node).to_owned()).collect();
    found.touched.extend(objects);
}
