//! What a key or a click means.

/// Not the Enter that ends an input method's composing, which Safari tells by its key code alone.
/// There are no forms to do this, since a sandboxed frame never submits one.
pub fn is_enter(key: &web_sys::KeyboardEvent) -> bool {
    key.key() == "Enter" && !key.is_composing() && key.key_code() != 229
}

/// Ctrl+Enter or ⌘Enter, which sends what is in a box of several lines.
pub fn is_sending(key: &web_sys::KeyboardEvent) -> bool {
    is_enter(key) && (key.ctrl_key() || key.meta_key())
}
