//! VS Code's log of changes to one JSON value, replayed.

use learntrace_base::{
    density::{OBJECT_WEIGHT, WEIGHT_BYTES},
    limits::NESTING,
};
use serde::Deserialize;
use serde_json::Value;

#[derive(Default)]
pub struct Replay {
    pub state: Value,
    /// About what the state takes in memory.
    pub bytes: usize,
}

#[derive(Deserialize)]
pub struct Change {
    kind: u8,
    #[serde(default, rename = "k")]
    path: Vec<Value>,
    #[serde(default, rename = "v")]
    value: Value,
    #[serde(rename = "i")]
    keep: Option<usize>,
}

impl Replay {
    /// `None` when the change points at something that the log never made.
    pub fn apply(&mut self, change: Change) -> Option<()> {
        // A value is dropped by recursion, so a long path would overflow the stack.
        if change.path.len() > NESTING {
            return None;
        }
        let mut target = &mut self.state;
        for step in &change.path {
            if target.is_null() && step.is_string() {
                *target = Value::Object(Default::default());
                self.bytes += bytes(target);
            }
            target = match (target, step) {
                (Value::Object(members), Value::String(key)) => {
                    members.entry(key).or_insert_with(|| {
                        self.bytes += key_bytes(key);
                        Value::Null
                    })
                }
                (Value::Array(items), index) => {
                    items.get_mut(usize::try_from(index.as_u64()?).ok()?)?
                }
                _ => return None,
            };
        }
        let (added, removed) = match (change.kind, target) {
            (2, Value::Array(items)) => {
                let keep = change.keep.unwrap_or(usize::MAX).min(items.len());
                let removed = Value::Array(items.split_off(keep));
                let more = as_array(change.value);
                let added = more.iter().map(item_bytes).sum();
                items.extend(more);
                (added, removed)
            }
            (kind, target) => {
                let value = if kind == 2 { as_array(change.value).into() } else { change.value };
                (bytes(&value), std::mem::replace(target, value))
            }
        };
        self.bytes = (self.bytes + added).saturating_sub(bytes(&removed));
        Some(())
    }
}

fn as_array(value: Value) -> Vec<Value> {
    if let Value::Array(items) = value { items } else { Vec::new() }
}

/// What `value` holds outside itself.
fn bytes(value: &Value) -> usize {
    match value {
        Value::String(text) => text.len(),
        Value::Array(items) => items.iter().map(item_bytes).sum(),
        Value::Object(members) => {
            let members = members.iter().map(|(key, member)| key_bytes(key) + bytes(member));
            OBJECT_WEIGHT * WEIGHT_BYTES + members.sum::<usize>()
        }
        _ => 0,
    }
}

fn item_bytes(item: &Value) -> usize {
    WEIGHT_BYTES + bytes(item)
}

fn key_bytes(key: &str) -> usize {
    2 * WEIGHT_BYTES + key.len()
}
