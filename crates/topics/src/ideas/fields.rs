//! The fields that ideas belong to. A word means other things elsewhere: a `prefix` is no network's in
//! a compiler, and a `filter` no signal's in a game.

use learntrace_base::among;

use super::{Idea, science};

const FIELDS: [&str; 7] = [
    "lexer parser automata scopes code-generation optimising-code strength register-allocation ssa calling",
    "spectrum filtering histogram colour cropping geometry rasterising curves clipping",
    "sockets datagrams resending reassembling routing arp handshake http",
    "page-fault page-table counting-references allocating scheduling evicting deadlock processes system-call file-system",
    "state-machine debouncing clock digits serial-line arithmetic-unit control-unit datapath hazards interrupt \
     control-loop sensor pulse-width predicting cache-lines immediates registers mapped-io video arbiter",
    "collision movement spawning opponent winning damage game-tree path-finding",
    "shortest-path spanning-tree ordering traversal",
];

impl Idea {
    /// `None` for an idea that any program may have.
    pub fn field(&self) -> Option<usize> {
        let is_science = science::IDEAS.iter().any(|it| it.key == self.key);
        FIELDS.iter().position(|it| among(self.key, it)).or(is_science.then_some(FIELDS.len()))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_field_names_only_ideas() {
        for key in super::FIELDS.iter().flat_map(|it| it.split_whitespace()) {
            assert!(crate::ideas::keys().any(|it| it == key), "{key}");
        }
    }
}
