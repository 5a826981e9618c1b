//! The project's entry points. Tests are not among them, nor is any program that a test sets up.

use learntrace_base::{Order, Role, file_name};
use learntrace_syntax::Modules;

use crate::{
    Entry, EntryKind, Node,
    calls::callable,
    names::{Meaning, Names, Value},
};

pub fn link(names: &Names, modules: &Modules) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (file, digest) in names.files.iter().enumerate() {
        for start in &digest.starts {
            let from = Node { file, symbol: start.symbol };
            let node = match start.handler.split_last() {
                None => Some(from),
                Some((name, receiver)) => handler(names, from, receiver, name),
            };
            let node = node.filter(|_| Role::of(&digest.path) != Role::Test);
            entries.extend(node.map(|node| Entry {
                kind: start.kind,
                label: start.label.clone(),
                node,
            }));
        }
    }
    for (command, file) in modules.programs() {
        let kind = if command.is_some() { EntryKind::Command } else { EntryKind::Main };
        let label = command.unwrap_or_else(|| file_name(&names.files[file].path).to_owned());
        entries.push(Entry { kind, label, node: Node { file, symbol: None } });
    }
    sort(&mut entries);
    entries
}

pub fn sort(entries: &mut Vec<Entry>) {
    entries.order_by(|a, b| (a.kind, a.node, &a.label).cmp(&(b.kind, b.node, &b.label)));
    entries.dedup();
}

pub fn handler(names: &Names, from: Node, receiver: &[String], name: &str) -> Option<Node> {
    let meaning = match names.value(from, receiver) {
        _ if receiver.is_empty() => {
            names.look_up(from, name).filter(|_| !names.is_variable(from, name))
        }
        Some(Value::Named(holder)) => names.member(&holder, name),
        Some(Value::Instance(class)) => names.member(&Meaning::Symbols(vec![class]), name),
        _ => None,
    };
    callable(names, meaning?).first().copied()
}
