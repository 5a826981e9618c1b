//! Keeping a tool loop's reasoning valid. Claude signs each thinking block together with all that
//! came before it, and refuses the block once any of that has changed. It accepts a conversation
//! whose earlier blocks were all left out, so long as they stay out.

use crate::{Message, Prompt};

impl Prompt {
    /// Whether this is `earlier` with nothing changed, and perhaps more messages at its end.
    pub(crate) fn extends(&self, earlier: &Self) -> bool {
        (&self.system, &self.tools, &self.history)
            == (&earlier.system, &earlier.tools, &earlier.history)
            && self.messages.starts_with(&earlier.messages)
    }

    /// Returns whether there was any.
    pub(crate) fn drop_reasoning(&mut self) -> bool {
        let mut had_any = false;
        for message in &mut self.messages {
            if let Message::Model(reply) = message {
                had_any |= !std::mem::take(&mut reply.reasoning).is_empty();
            }
        }
        had_any
    }
}
