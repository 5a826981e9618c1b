//! The files of a full-stack project in many frameworks, linked into a system.

use learntrace_syntax::Outliner;
use learntrace_system::{File, System};
use learntrace_testing::stacks;

use crate::{Target, parts};

pub const SYSTEM: Target = Target {
    name: "system",
    run: |bytes| {
        let mut outliner = Outliner::default();
        let texts = Vec::from_iter(parts::all(bytes).map(String::from_utf8_lossy));
        let named = texts.iter().filter_map(|it| it.split_once('\n'));
        let files =
            Vec::from_iter(named.map(|(path, text)| (path, text, outliner.outline(path, text))));
        let system = System::of(files.iter().map(|(path, text, outline)| File {
            path,
            text,
            outline: Some(outline),
        }));
        assert!(
            system.requests.iter().filter_map(|it| it.route).all(|it| it < system.routes.len())
        );
        !system.routes.is_empty() || !system.tables.is_empty()
    },
    seeds: || stacks::ALL.iter().map(|it| parts::join(it.split("--- ").skip(1))).collect(),
};
