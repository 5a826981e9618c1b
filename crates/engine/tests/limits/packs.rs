//! Objects, deltas and their compression.

use learntrace_base::limits::GIT_OBJECT_BYTES;
use learntrace_git::{Opaque, OpaqueReason};
use learntrace_testing::{
    codes,
    pack::{self, BLOB, Files, Id, OFFSET_DELTA, Pack, TREE, id},
};
use pollster::block_on;

use crate::{
    MIB, bombs,
    capped::{Turn, alone},
    git::{one_commit, open},
    project::{analyse, files},
};

const FILE: u32 = 2;

/// A commit of one file, whose blob is left to the caller.
fn one_file() -> Pack {
    let mut pack = one_commit();
    pack.object(id(1), TREE, pack::file_entry("a.py", id(FILE)));
    pack
}

#[track_caller]
fn check(turn: &Turn, mib: usize, repository: Files, notice: &str) {
    let snapshot = analyse(turn, mib, files(repository));
    assert!(codes(&snapshot.notices).contains(&notice), "{:?}", snapshot.notices);
}

fn sizes(turn: &Turn, mib: usize, pack: &Pack, ids: &[Id]) -> Vec<Result<usize, OpaqueReason>> {
    let repository = open(pack.repository(id(0)));
    let size = |id: &Id| {
        let blob = block_on(repository.blobs(&[pack::hex(*id)])).remove(0);
        blob.map(|bytes| bytes.len()).map_err(|Opaque { reason, .. }| reason)
    };
    turn.within(mib, || ids.iter().map(size).collect())
}

/// The file is at the end of `length` deltas, each of which copies all of a blob of `size` bytes.
fn chain(length: u32, size: u32) -> Pack {
    let copy = [&[0xf0], &size.to_le_bytes()[..3]].concat();
    let mut pack = one_file();
    for number in FILE..FILE + length {
        pack.delta(id(number), id(number + 1), &pack::delta(size.into(), size.into(), &copy));
    }
    pack.object(id(FILE + length), BLOB, vec![b'x'; size as usize]);
    pack
}

#[test]
fn an_object_of_the_largest_size_is_read_and_no_larger() {
    alone(|turn| {
        let (mut pack, limit) = (one_file(), GIT_OBJECT_BYTES as usize);
        pack.object(id(FILE), BLOB, vec![b'x'; limit + 1]).object(id(3), BLOB, vec![b'x'; limit]);
        assert_eq!(sizes(turn, 80, &pack, &[id(3)]), [Ok(limit)]);
        assert_eq!(sizes(turn, 4, &pack, &[id(FILE)]), [Err(OpaqueReason::TooLarge)]);
        check(turn, 8, pack.repository(id(0)), "git-files-too-large");
    });
}

#[test]
fn a_bomb_is_inflated_no_further_than_it_declares() {
    alone(|turn| {
        for (size, notice) in [(1 << 32, "git-files-too-large"), (99, "git-files-corrupt")] {
            let mut packed = one_file();
            packed.entry(id(FILE), BLOB, size, &bombs::zlib(b"", b"x", 4096));
            check(turn, 8, packed.repository(id(0)), notice);

            let hex = pack::hex(id(FILE));
            let path = format!(".git/objects/{}/{}", &hex[..2], &hex[2..]);
            let loose = (path, bombs::zlib(format!("blob {size}\0").as_bytes(), b"x", 4096));
            check(turn, 8, [one_file().repository(id(0)), vec![loose]].concat(), notice);
        }
    });
}

#[test]
fn a_delta_expands_no_further_than_it_declares() {
    alone(|turn| {
        // One byte copies 64 KiB.
        let copies = [0x80; 1 << 16];
        for (size, notice) in [(1 << 32, "git-files-too-large"), (MIB as u64, "git-files-corrupt")]
        {
            let mut pack = one_file();
            pack.object(id(3), BLOB, [b'x'; 1 << 16]);
            pack.delta(id(FILE), id(3), &pack::delta(1 << 16, size, &copies));
            check(turn, 8, pack.repository(id(0)), notice);
        }
    });
}

#[test]
fn deltas_in_a_loop_are_corrupt() {
    alone(|turn| {
        let delta = pack::delta(1, 1, b"\x01x");
        let (mut itself, mut by_offset, mut pair) = (one_file(), one_file(), one_file());
        itself.delta(id(FILE), id(FILE), &delta);
        by_offset.entry(id(FILE), OFFSET_DELTA, 4, &[vec![0], pack::zlib(&delta)].concat());
        pair.delta(id(FILE), id(3), &delta).delta(id(3), id(FILE), &delta);
        for pack in [itself, by_offset, pair] {
            check(turn, 8, pack.repository(id(0)), "git-files-corrupt");
        }
    });
}

#[test]
fn a_chain_may_be_as_long_as_gits_own_but_not_endless() {
    alone(|turn| {
        assert_eq!(sizes(turn, 8, &chain(4095, 9), &[id(FILE)]), [Ok(9)]);
        check(turn, 16, chain(50_000, 9).repository(id(0)), "git-files-corrupt");
        let heavy = chain(4095, 15 << 20);
        assert_eq!(sizes(turn, 128, &heavy, &[id(FILE)]), [Err(OpaqueReason::TooLarge)]);
    });
}

/// Without that, this test would take hours.
#[test]
fn a_chain_that_failed_is_not_followed_again() {
    alone(|turn| {
        let ids = Vec::from_iter((FILE..20_000).map(id));
        let mut loops = one_file();
        ids.iter().for_each(|id| _ = loops.delta(*id, *id, &pack::delta(1, 1, b"\x01x")));
        for pack in [chain(40_000, 9), loops] {
            let sizes = sizes(turn, 16, &pack, &ids);
            assert!(sizes.iter().all(|size| *size == Err(OpaqueReason::Corrupt)));
        }
    });
}
