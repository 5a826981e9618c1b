//! Asking for JSON, and finding it in a reply.

use serde_json::{Value, json};

/// An object with all of these properties and no other, which is the form that strict servers take.
pub fn object_schema(properties: Value) -> Value {
    let required =
        Vec::from_iter(properties.as_object().into_iter().flat_map(|it| it.keys().cloned()));
    json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
}

/// The object in a reply, whatever prose or fence stands around it.
pub fn json_in(text: &str) -> Option<Value> {
    serde_json::from_str(text.get(text.find('{')?..=text.rfind('}')?)?).ok()
}
