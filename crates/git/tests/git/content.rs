//! Objects that are recorded and not interpreted.

use learntrace_base::{Notice, limits::GIT_OBJECT_BYTES};
use learntrace_git::{Change, ObjectType, OpaqueReason::*, Repository};
use pollster::block_on;

use crate::{
    codes, noise,
    oracle::assert_like_git,
    repo::{Repo, history},
};

/// Every change, newest first.
pub fn described(repository: &Repository) -> (Vec<Change>, Vec<Notice>) {
    let mut changes =
        Vec::from_iter(history(repository).commits.into_iter().flat_map(|it| it.files));
    let notices = block_on(repository.describe(&mut Vec::from_iter(&mut changes)));
    (changes, notices)
}

pub fn lfs_pointer(digest: &str, size: usize) -> String {
    format!("version https://git-lfs.github.com/spec/v1\noid sha256:{digest}\nsize {size}\n")
}

#[test]
fn each_keeps_its_type_id_size_and_reason() {
    let repo = Repo::new();
    repo.write(".env", "KEY=1")
        .write("gbk.c", b"// \xB2\xE2\xCA\xD4\n")
        .write("logo.png", noise(9000));
    repo.write("model.bin", lfs_pointer(&"a".repeat(64), 123_456_789)).git("add -A");
    repo.git(&format!("update-index --add --cacheinfo 160000,{},module", "1".repeat(40)));
    repo.stage("120000", "outside", "../private").git("commit -m All");
    assert_like_git(&repo, &[]);
    let expected = [
        (ObjectType::Blob, None, Secret),
        (ObjectType::Blob, Some(8), Undecodable),
        (ObjectType::Blob, Some(9000), Binary),
        (ObjectType::Blob, Some(123_456_789), LfsPointer),
        (ObjectType::Commit, None, Submodule),
        (ObjectType::Blob, Some(10), Link),
    ];
    for step in ["count-objects", "gc"] {
        repo.git(step);
        let (changes, notices) = described(&repo.open());
        assert_eq!((changes.len(), notices.len()), (6, 6));
        for (change, expected) in changes.into_iter().zip(expected) {
            let opaque = change.opaque.unwrap();
            assert_eq!((opaque.object_type, opaque.size, opaque.reason), expected);
            assert_eq!(opaque.id, repo.id(&format!("HEAD:{}", change.path)));
        }
    }
}

#[test]
fn text_is_text_wherever_the_first_look_ends() {
    let repo = Repo::new();
    let texts = ["", "a", "ab", "abc"].map(|start| format!("{start}{}\n", "😀".repeat(3000)));
    for (number, text) in texts.iter().enumerate() {
        let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
        let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
        repo.write(&format!("{number}a"), text).write(&format!("{number}b"), windows);
        repo.write(&format!("{number}c"), utf16);
    }
    repo.commit("Texts");
    let (changes, notices) = described(&repo.open());
    assert_eq!(notices, []);
    let ids = Vec::from_iter(changes.into_iter().flat_map(|change| change.new));
    let expected = Vec::from_iter(texts.into_iter().flat_map(|text| vec![Ok(text); 3]));
    assert_eq!(block_on(repo.open().texts(&ids)), expected);
}

#[test]
fn a_chosen_encoding_opens_a_file() {
    let repo = Repo::new();
    repo.write("a.c", b"\xB2\xE2\xCA\xD4").commit("GBK");
    let ids = [repo.id("HEAD:a.c")];
    assert_eq!(codes(&described(&repo.open()).1), ["git-files-undecodable"]);
    assert_eq!(block_on(repo.open().texts(&ids)).remove(0).unwrap_err().reason, Undecodable);
    let repository = repo.try_open(Some("gbk")).unwrap();
    assert_eq!(described(&repository).1, []);
    assert_eq!(block_on(repository.texts(&ids)), [Ok("测试".to_owned())]);
}

#[test]
fn a_huge_object_is_measured_and_not_read() {
    let (repo, size) = (Repo::new(), GIT_OBJECT_BYTES + 1);
    repo.write("dump.sql", vec![b'x'; size as usize]).commit("Dump");
    for step in ["count-objects", "repack -ad"] {
        repo.git(step);
        let (changes, notices) = described(&repo.open());
        let opaque = changes[0].opaque.clone().unwrap();
        assert_eq!((opaque.reason, opaque.size), (TooLarge, Some(size)));
        assert_eq!(codes(&notices), ["git-files-too-large"]);
        assert_eq!(block_on(repo.open().blobs(&[repo.id("HEAD:dump.sql")])), [Err(opaque)]);
    }
    let (work, notices) = block_on(repo.open().uncommitted(&[], &|_| {}));
    assert_eq!((work, codes(&notices)), (vec![], vec!["git-work-not-compared"]));
}

#[test]
fn a_repository_that_resumes_another_withholds_its_secrets() {
    let repo = Repo::new();
    repo.write(".env", "TOKEN=canary\n").commit("Start");
    let earlier = repo.open();
    let secret = [history(&earlier).commits[0].files[0].new.clone().unwrap()];
    let later = repo.open();
    assert!(later.resume(&earlier));
    assert_eq!(block_on(later.texts(&secret)).remove(0).unwrap_err().reason, Secret);

    repo.git("tag first");
    assert!(!repo.open().resume(&later));
}
