//! Python's top level, and its rules of scope.

use std::collections::BTreeSet;

use learntrace_base::among;
use tree_sitter::Node;

use crate::pieces::{Found, Met, Parameter, Piece, descend, is_store};

/// These reach outside a function, or make a call of it no plain call.
const REFUSED: &str = "global_statement await async yield decorator import_statement \
    import_from_statement print_statement exec_statement";
const PATTERNS: &str = "parameters lambda_parameters typed_parameter pattern_list tuple_pattern \
    list_pattern list_splat_pattern dictionary_splat_pattern as_pattern_target";

pub(super) fn read(node: Node, found: &mut Found) {
    let assignment = node.named_child(0).filter(|it| it.kind() == "assignment");
    let constant = assignment.and_then(|it| {
        let (left, right) = (it.child_by_field_name("left")?, it.child_by_field_name("right")?);
        (left.kind() == "identifier" && right.kind() != "assignment").then_some((left, right))
    });
    match (node.kind(), constant) {
        ("function_definition" | "class_definition", _) => {
            let name = found.field(node, "name").unwrap_or_default();
            let piece = piece(name, node, found).and_then(|it| {
                match node.child_by_field_name("parameters") {
                    Some(list) => Some(Piece { parameters: Some(parameters(list, found)?), ..it }),
                    None => Some(it),
                }
            });
            found.define(name, piece);
        }
        ("expression_statement", Some((name, value))) => {
            let piece =
                piece(found.text(name), node, found).filter(|_| !is_store(found.text(value)));
            found.define(found.text(name), piece);
        }
        ("import_statement" | "import_from_statement", _) => imports(node, found),
        _ => other(node, found),
    }
}

fn piece(name: &str, node: Node, found: &Found) -> Option<Piece> {
    let piece = found.piece(name, node)?;
    let (mut used, mut bound) = (BTreeSet::new(), BTreeSet::new());
    for met in descend(node, |it| it.node.kind() != "type") {
        let text = found.text(met.node);
        match met.node.kind() {
            kind if among(kind, REFUSED) => return None,
            "identifier" if met.field == "attribute" => {
                (!text.starts_with("__") || text == "__init__").then_some(())?
            }
            "identifier" if (met.parent, met.field) == ("keyword_argument", "name") => {}
            "identifier" if binds(met) => _ = bound.insert(text),
            "identifier" => _ = used.insert(text),
            _ => {}
        }
    }
    Some(Piece { needs: used.difference(&bound).map(|it| (*it).to_owned()).collect(), ..piece })
}

fn binds(Met { parent, field, .. }: Met) -> bool {
    among(parent, PATTERNS)
        || field == "left"
            && among(parent, "assignment augmented_assignment for_statement for_in_clause")
        || field == "name"
            && among(
                parent,
                "default_parameter typed_default_parameter named_expression function_definition class_definition",
            )
}

/// Those that a call can give in order. `None` if it must give one by name.
fn parameters(list: Node, found: &Found) -> Option<Vec<Parameter>> {
    let (mut all, mut is_past_star) = (Vec::new(), false);
    for node in list.named_children(&mut list.walk()).filter(|it| !it.is_extra()) {
        let text = found.text(node);
        let default = found.field(node, "value").map(str::to_owned);
        match () {
            () if text.starts_with(['*', '/']) => is_past_star |= text != "/",
            () if is_past_star => default.map(drop)?,
            () => all.push(Parameter {
                name: text.split([':', '=']).next()?.trim().to_owned(),
                annotation: found.field(node, "type").unwrap_or_default().to_owned(),
                default,
            }),
        }
    }
    Some(all)
}

/// One piece for each name, so that a function brings along only what it uses.
fn imports(node: Node, found: &mut Found) {
    let from = found.field(node, "module_name");
    if found.text(node).ends_with('*') && from != Some("typing") {
        found.define("*", None);
    }
    for item in node.children_by_field_name("name", &mut node.walk()) {
        let (whole, imported) =
            (found.text(item), found.field(item, "name").unwrap_or(found.text(item)));
        let name = found.field(item, "alias").or(imported.split('.').next()).unwrap_or_default();
        let piece = found.piece(name, node).map(|it| Piece {
            code: from
                .map_or(format!("import {whole}"), |from| format!("from {from} import {whole}")),
            module: Some(from.unwrap_or(imported).to_owned()),
            ..it
        });
        found.define(name, piece);
    }
}

fn other(node: Node, found: &mut Found) {
    // That block does not run when the file is imported.
    if found.field(node, "condition").is_some_and(|it| it.contains("__main__")) {
        return;
    }
    let is_own_scope = |it: Met| {
        it.field == "parameters" || it.field == "body" && it.parent.ends_with("_definition")
    };
    for met in descend(node, |it| !is_own_scope(it))
        .into_iter()
        .filter(|it| it.node.kind() == "identifier")
    {
        let text = found.text(met.node);
        if binds(met) || among(met.parent, "dotted_name aliased_import") {
            found.define(text, None);
        } else if among(met.parent, "attribute subscript") {
            found.touched.insert(text.to_owned());
        }
    }
}
