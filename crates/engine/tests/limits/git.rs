//! Histories, trees and refs.

use std::rc::Rc;

use learntrace_base::{
    ReadOptions,
    limits::{COMMITS, FILES, NESTING},
};
use learntrace_git::{History, Reach, Repository};
use learntrace_testing::{
    codes,
    pack::{self, BLOB, COMMIT, Files, Pack, TAG, TREE, id},
};
use pollster::block_on;

use crate::{
    MIB,
    capped::{Turn, alone},
    project::files,
};

pub fn open(repository: Files) -> Repository {
    block_on(Repository::open(Rc::new(files(repository)), ReadOptions::default())).unwrap()
}

fn history(turn: &Turn, mib: usize, repository: Files) -> History {
    turn.within(mib, || block_on(open(repository).history(Reach::All, &|_| ())))
}

/// Commit 0 with tree 1, which is left to the caller.
pub fn one_commit() -> Pack {
    let mut pack = Pack::default();
    pack.object(id(0), COMMIT, pack::commit(id(1), &[], "One"));
    pack
}

/// `count` commits with no files, of which 1 is the first.
fn line_of_commits(count: usize, mut add: impl FnMut(&mut Pack, u32, String)) -> Files {
    let mut pack = Pack::default();
    pack.object(id(0), TREE, "");
    for number in 1..=count as u32 {
        let parents = if number == 1 { vec![] } else { vec![id(number - 1)] };
        add(&mut pack, number, pack::commit(id(0), &parents, ""));
    }
    pack.repository(id(count as u32))
}

#[test]
fn the_newest_commits_are_kept() {
    alone(|turn| {
        let add = |pack: &mut Pack, number, text| _ = pack.object(id(number), COMMIT, text);
        let history = history(turn, 320, line_of_commits(COMMITS + 1, add));
        assert_eq!(
            (history.commits.len(), codes(&history.notices)),
            (COMMITS, vec!["git-commit-limit"])
        );
        assert_eq!(history.commits[COMMITS - 1].id, pack::hex(id(2)));
    });
}

#[test]
fn huge_commits_reach_the_limit_sooner() {
    alone(|turn| {
        // A header that Git does not know, copied from one shared base.
        let (base, size) = (id(u32::MAX), 15 * MIB);
        let add = |pack: &mut Pack, number, text: String| {
            if number == 1 {
                pack.object(base, COMMIT, vec![b'x'; size]);
            }
            let headers = text.split("author").next().unwrap().as_bytes();
            let instructions = [&[headers.len() as u8], headers, b"\xc0\xf0"].concat();
            let delta = pack::delta(size as u64, (headers.len() + size) as u64, &instructions);
            pack.delta(id(number), base, &delta);
        };
        let history = history(turn, 128, line_of_commits(100, add));
        assert_eq!(codes(&history.notices), ["git-commit-limit"]);
        assert!((10..20).contains(&history.commits.len()));
    });
}

#[test]
fn a_commit_lists_no_more_files_than_the_limit() {
    alone(|turn| {
        let mut pack = one_commit();
        let entries =
            (0..=FILES).flat_map(|number| pack::file_entry(&format!("{number:06}"), id(2)));
        pack.object(id(1), TREE, entries.collect::<Vec<_>>()).object(id(2), BLOB, "x");
        let history = history(turn, 192, pack.repository(id(0)));
        assert_eq!(
            (history.commits[0].files.len(), codes(&history.notices)),
            (FILES, vec!["git-changes-cut"])
        );
    });
}

#[test]
fn trees_are_followed_to_the_deepest_level() {
    alone(|turn| {
        for (depth, notices) in
            [(NESTING as u32, vec![]), (NESTING as u32 + 1, vec!["git-changes-cut"])]
        {
            let mut pack = one_commit();
            for level in 1..=depth {
                pack.object(id(level), TREE, pack::folder_entry("d", id(level + 1)));
            }
            pack.object(id(depth + 1), TREE, pack::file_entry("a", id(0)));
            assert_eq!(codes(&history(turn, 8, pack.repository(id(0))).notices), notices);
        }
    });
}

#[test]
fn trees_that_multiply_or_hold_themselves_are_cut() {
    alone(|turn| {
        let folders = |tree| {
            Vec::from_iter((0..10).flat_map(|name| pack::folder_entry(&name.to_string(), tree)))
        };
        let (mut circle, mut billions) = (one_commit(), one_commit());
        circle.object(id(1), TREE, folders(id(1)));
        (1..10).for_each(|level| _ = billions.object(id(level), TREE, folders(id(level + 1))));
        billions.object(id(10), TREE, pack::file_entry("a", id(0)));
        for pack in [circle, billions] {
            assert_eq!(
                codes(&history(turn, 128, pack.repository(id(0))).notices),
                ["git-changes-cut"]
            );
        }
    });
}

#[test]
fn commits_tags_and_refs_in_a_circle_are_pointed_out() {
    alone(|turn| {
        let mut pack = Pack::default();
        pack.object(id(0), COMMIT, pack::commit(id(1), &[id(0)], "Its own parent"));
        pack.object(id(1), TREE, "");
        assert_eq!(
            codes(&history(turn, 8, pack.repository(id(0))).notices),
            ["git-commits-unreadable"]
        );

        let mut pack = one_commit();
        pack.object(id(1), TREE, "");
        pack.object(id(2), TAG, format!("object {}\ntype tag\ntag a\n\n", pack::hex(id(2))));
        for (path, text, notice) in [
            (".git/refs/tags/a", pack::hex(id(2)), "git-refs-unreadable"),
            (".git/HEAD", "ref: HEAD".to_owned(), "git-head-unreadable"),
        ] {
            let repository =
                [pack.repository(id(0)), vec![(path.to_owned(), text.into())]].concat();
            assert_eq!(codes(&history(turn, 8, repository).notices), [notice]);
        }
    });
}

#[test]
fn names_in_a_reftable_cannot_multiply() {
    alone(|turn| {
        // Each name after the first shares 4,000 bytes with the one before, and is an alias.
        let mut records = [b"\0\x80\xf9\x03", &[b'a'; 4000][..], b"\0\x01a"].concat();
        for number in 0..100_000 {
            records
                .extend([b"\x9e\x20\x33", format!("{number:06}").as_bytes(), b"\0\x01a"].concat());
        }
        let header = [&b"REFT\x01"[..], &[0; 19]].concat();
        let length = (header.len() + 4 + records.len() + 2) as u32;
        let table =
            [&header, &b"r"[..], &length.to_be_bytes()[1..], &records, &[0; 2], &header, &[0; 44]]
                .concat();
        let repository = vec![
            (".git/config".into(), "[extensions]\nrefStorage = reftable".into()),
            (".git/reftable/tables.list".into(), "a".into()),
            (".git/reftable/a".into(), table),
        ];
        assert_eq!(codes(&history(turn, 128, repository).notices)[0], "git-refs-corrupt");
    });
}
