use learntrace_base::{
    Source,
    limits::{FILES, IGNORE_FILE_BYTES, NESTING},
};
use learntrace_materials::Discovery;
use learntrace_testing::codes;
use pollster::block_on;

use crate::{
    capped::{Turn, alone},
    project::files,
    repeated::Repeated,
};

fn discover(turn: &Turn, mib: usize, source: &dyn Source) -> Discovery {
    turn.within(mib, || block_on(learntrace_materials::discover(source, &|_| ())))
}

fn project(more: impl IntoIterator<Item = String>) -> impl Source {
    let paths = [".git/HEAD", "b.md"].map(String::from).into_iter().chain(more);
    files(paths.map(|path| (path, "")))
}

#[test]
fn folders_past_the_deepest_are_left_out() {
    alone(|turn| {
        for (depth, count, notices) in
            [(NESTING, 2, vec![]), (NESTING + 1, 1, vec!["project-too-deep"])]
        {
            let found = discover(turn, 8, &project([format!("{}a.md", "d/".repeat(depth))]));
            assert_eq!((found.files.len(), codes(&found.notices)), (count, notices));
        }
    });
}

#[test]
fn files_past_the_last_are_left_out() {
    alone(|turn| {
        let keys = (0..FILES).map(|number| format!("z/{number}.pem"));
        let found = discover(turn, 64, &project(keys.chain(["z/z.md".into()])));
        assert_eq!(codes(&found.notices), ["project-too-many-files"]);
        assert_eq!(found.files, ["b.md"]);
    });
}

#[test]
fn an_ignore_file_over_the_limit_is_refused_unread() {
    alone(|turn| {
        let source = Repeated::new(".gitignore", ["", "a\n", ""], IGNORE_FILE_BYTES + 1);
        assert!(codes(&discover(turn, 1, &source).notices).contains(&"file-too-large"));
        assert_eq!(source.served(), 0);
    });
}
