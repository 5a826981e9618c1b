//! Damage gives a notice and the rest, never a panic or a wrong fact.

use std::{collections::BTreeMap, rc::Rc};

use learntrace_base::{MemorySource, ReadOptions};
use learntrace_git::{History, OpaqueReason, Reach, Repository};
use pollster::block_on;
use proptest::{prelude::*, sample::Index, test_runner::TestRunner};

use crate::{codes, content::described, oracle::briefs, repo::Repo, seeded, work::work};

/// Packed history, then two loose commits.
fn half_packed() -> Repo {
    let repo = Repo::new().filled();
    repo.git("gc");
    repo.write("src/app.py", "one").commit("One");
    repo.write("src/app.py", "two").commit("Two");
    repo
}

#[test]
fn a_pack_that_was_cut_short_gives_what_is_left() {
    let repo = half_packed();
    let (whole, pack) = (repo.history(), &repo.files_ending(".pack")[0]);
    let bytes = repo.read(pack);
    let history = repo.write(pack, &bytes[..bytes.len() * 2 / 3]).history();
    assert_eq!(history.notices[0].file.as_ref(), Some(pack));
    assert_eq!(codes(&history.notices)[0], "git-pack-corrupt");
    assert_eq!((history.commits.len(), &history.commits[0]), (10, &whole.commits[0]));
}

#[test]
fn a_lost_pack_or_index_leaves_the_loose_commits() {
    for (end, code) in [(".pack", "git-pack-corrupt"), (".idx", "git-pack-index-corrupt")] {
        let repo = half_packed();
        let path = &repo.files_ending(end)[0];
        for history in [repo.write(path, "junk").history(), repo.remove(path).history()] {
            let codes = codes(&history.notices);
            assert!(codes[0] == code && codes.contains(&"git-commits-unreadable"), "{codes:?}");
            assert_eq!(history.commits.len(), 2);
            assert_eq!(briefs(&history.commits[0]), ["M src/app.py"]);
            assert_eq!(history.commits[1].files, [], "its parent is unknown");
        }
    }
}

#[test]
fn a_damaged_or_missing_blob_costs_only_its_content() {
    let repo = Repo::new();
    repo.write("a", "empty").write("b", "missing").write("c", "swapped").write("d", "fine");
    repo.commit("Start");
    repo.write(&repo.loose("HEAD:a"), "").remove(&repo.loose("HEAD:b"));
    repo.write(&repo.loose("HEAD:c"), repo.read(&repo.loose("HEAD:d")));
    let (changes, notices) = described(&repo.open());
    let reasons = Vec::from_iter(changes.into_iter().map(|it| Some(it.opaque?.reason)));
    use OpaqueReason::{Corrupt, Missing};
    assert_eq!(reasons, [Some(Corrupt), Some(Missing), Some(Corrupt), None]);
    assert_eq!(codes(&notices), ["git-files-corrupt", "git-files-missing"]);
}

#[test]
fn a_lost_tree_is_no_deletion_and_no_staged_work() {
    let repo = Repo::new();
    repo.write("a", "1").write("d/b", "2").commit("One");
    repo.write("a", "3").write("d/b", "4").commit("Two");
    let history = repo.remove(&repo.loose("HEAD:d")).history();
    assert_eq!(briefs(&history.commits[0]), ["M a"]);
    assert_eq!(codes(&history.notices), ["git-changes-unreadable"]);
    let (lines, notices) = work(&repo);
    assert_eq!((lines.len(), codes(&notices)), (0, vec!["git-staged-unknown"]));
}

#[test]
fn damaged_refs_leave_the_other_branches() {
    let repo = Repo::new().filled();
    repo.write(".git/refs/heads/main", [0; 41]).write(".git/packed-refs", "junk\n");
    let history = block_on(repo.open().history(Reach::All, &|_| {}));
    assert_eq!(
        codes(&history.notices),
        ["git-refs-corrupt", "git-head-unreadable", "git-refs-unreadable"]
    );
    assert_eq!((history.head, history.commits.len()), (None, 9));
}

#[test]
fn a_sync_services_copy_of_a_branch_is_pointed_out() {
    let repo = Repo::new().filled();
    let history = repo.write(".git/refs/heads/main (conflicted copy)", repo.id("HEAD^")).history();
    assert_eq!((history.branches.len(), codes(&history.notices)), (3, vec!["git-refs-unreadable"]));
}

#[test]
fn a_damaged_or_missing_index_invents_no_work() {
    let repo = Repo::new().filled();
    let index = repo.read(".git/index");
    let cut = work(repo.write(".git/index", &index[..100]));
    assert_eq!((cut.0.len(), codes(&cut.1)), (0, vec!["git-index-unreadable"]));
    assert_eq!(work(repo.remove(".git/index")), cut);
}

type Files = BTreeMap<String, Vec<u8>>;

/// Everything that can be read: the history, and each of `ids`.
fn read_all(files: Files, ids: &[String]) -> Option<(History, Vec<Option<Vec<u8>>>)> {
    let source = Rc::new(MemorySource::from_iter(files));
    let repository = block_on(Repository::open(source, ReadOptions::default())).ok()?;
    block_on(repository.uncommitted(&[], &|_| {}));
    _ = block_on(repository.tree("abcd"));
    let history = block_on(repository.history(Reach::All, &|_| {}));
    Some((history, block_on(repository.blobs(ids)).into_iter().map(Result::ok).collect()))
}

/// Overwrites or cuts one of the files whose path has one of `parts`, many times over.
fn damage(repo: &Repo, parts: &[&str], finish: fn(&mut Vec<u8>), is_checked: bool) {
    let files = Files::from_iter(repo.files().iter().map(|path| (path.clone(), repo.read(path))));
    let paths =
        Vec::from_iter(files.keys().filter(|path| parts.iter().any(|it| path.contains(it))));
    let ids = Vec::from_iter(described(&repo.open()).0.into_iter().flat_map(|change| change.new));
    let (sound, blobs) = read_all(files.clone(), &ids).unwrap();
    let harm = (any::<[Index; 2]>(), prop::option::weighted(0.8, any::<u8>()));
    let result = TestRunner::new(seeded(300)).run(&harm, |([path, place], byte)| {
        let mut files = files.clone();
        let file = files.get_mut(*path.get(&paths)).unwrap();
        let place = place.index(file.len() + 1);
        match byte {
            Some(byte) if place == file.len() => file.push(byte),
            Some(byte) => file[place] = byte,
            None => file.truncate(place),
        }
        finish(file);
        if let Some((history, read)) = read_all(files, &ids).filter(|_| is_checked) {
            prop_assert!(history == sound || !history.notices.is_empty());
            prop_assert!(read.iter().zip(&blobs).all(|(it, sound)| it.is_none() || it == sound));
        }
        Ok(())
    });
    result.unwrap();
}

#[test]
fn damaged_objects_are_never_misread() {
    damage(&half_packed(), &[".git/objects/"], |_| {}, true);
    damage(&half_packed(), &[".pack", ".idx"], |_| {}, true);
}

#[test]
fn damaged_refs_and_settings_never_panic() {
    let repo = half_packed();
    repo.write(".mailmap", "A <a@b> B <student@example.com>\n");
    damage(&repo, &["refs", "HEAD", "config", ".mailmap"], |_| {}, false);
    if let Some(repo) = Repo::with("--ref-format=reftable") {
        damage(&repo.filled(), &["reftable/"], |_| {}, false);
    }
}

#[test]
fn damage_behind_a_valid_checksum_never_panics() {
    let reseal = |file: &mut Vec<u8>| {
        file.truncate(file.len().saturating_sub(20));
        let mut hasher = gix_hash::hasher(gix_hash::Kind::Sha1);
        hasher.update(file);
        file.extend(hasher.try_finalize().unwrap().as_slice());
    };
    let repo = half_packed();
    damage(&repo, &[".idx", ".git/index"], reseal, false);
    repo.git("update-index --index-version 4 --split-index");
    repo.write("src/app.py", "staged").git("add -A");
    damage(&repo, &[".git/index"], reseal, false);
}
