use std::rc::Rc;

use learntrace_base::{MemorySource, ReadOptions};
use learntrace_git::{Range, Reach, Repository};
use learntrace_testing::{
    pack::{self, BLOB, COMMIT, Files, PACK, PACK_INDEX, Pack, TAG, TREE, id, sealed},
    repo::Repo,
};
use pollster::block_on;

use crate::{Target, parts};

/// HEAD, an index without its two checksums, and a pack.
pub const PACKS: Target = Target {
    name: "packs",
    run: |bytes| {
        let [head, index, pack] = parts::first(bytes);
        let index = sealed([index, &pack[pack.len().saturating_sub(20)..]].concat());
        read_history(files([(".git/HEAD", head), (PACK_INDEX, &index), (PACK, pack)]))
    },
    seeds: || {
        let seed = |settings| {
            let repo = Repo::new().filled();
            repo.git(&format!("{settings} repack -a -d -f"));
            let [index, pack] = [".idx", ".pack"].map(|end| repo.read(&repo.files_ending(end)[0]));
            parts::join([repo.id("HEAD").as_bytes(), &index[..index.len() - 40], &pack])
        };
        ["", "-c repack.useDeltaBaseOffset=false -c pack.indexVersion=1"].map(seed).into()
    },
};

/// A blob, and a chain of deltas on it.
pub const DELTAS: Target = Target {
    name: "deltas",
    run: |bytes| {
        let (mut pack, mut ids) = (Pack::default(), Vec::new());
        for (number, part) in (0..).zip(parts::all(bytes)) {
            match number {
                0 => pack.object(id(0), BLOB, part),
                _ => pack.delta(id(number), id(number - 1), part),
            };
            ids.insert(0, pack::hex(id(number)));
        }
        let blobs = block_on(open(pack.repository(id(0))).unwrap().blobs(&ids));
        assert!(blobs.is_sorted_by_key(Result::is_ok), "a delta was applied to a damaged base");
        blobs[0].is_ok()
    },
    seeds: || {
        let deltas =
            [pack::delta(10, 7, b"\x91\x02\x04\x03new"), pack::delta(7, 14, b"\x90\x07\x90\x07")];
        vec![parts::join([b"0123456789".to_vec()].into_iter().chain(deltas))]
    },
};

/// Commits, trees, tags and blobs, each after its id and type. The first is HEAD.
pub const OBJECTS: Target = Target {
    name: "git-objects",
    run: |bytes| {
        let (mut pack, mut head) = (Pack::default(), None);
        let mut tags = String::new();
        for (id, rest) in parts::all(bytes).filter_map(<[u8]>::split_first_chunk) {
            let Some((&kind @ COMMIT..=TAG, content)) = rest.split_first() else { continue };
            pack.object(*id, kind, content);
            head.get_or_insert(*id);
            if kind == TAG {
                tags += &format!("{0} refs/tags/{0}\n", pack::hex(*id));
            }
        }
        let mut files = pack.repository(head.unwrap_or_default());
        files.push((".git/packed-refs".into(), tags.into()));
        read_history(files)
    },
    seeds: || {
        let repo = Repo::new();
        repo.write("a.py", "a = 1\nb = 2\nc = 3\n").write("d/.env", "x").commit("One");
        repo.remove("a.py")
            .write("d/b.py", "a = 1\nb = 2\nc = 3\n4\n")
            .stage("120000", "link", "a");
        repo.git("add d a.py");
        repo.git("-c i18n.commitEncoding=GBK commit -m Two");
        repo.git("tag -a -m first v1");
        let object = |line: &str| {
            let hex = &line[..40];
            let name = repo.git(&format!("cat-file -t {hex}"));
            let kinds = [("commit", COMMIT), ("tree", TREE), ("blob", BLOB), ("tag", TAG)];
            let kind = kinds.iter().find(|(known, _)| *known == name).unwrap().1;
            let content = repo.attempt(&format!("cat-file {name} {hex}")).stdout;
            [hex::decode(hex).unwrap(), vec![kind], content].concat()
        };
        vec![parts::join(repo.git("rev-list --objects --all").lines().map(object))]
    },
};

/// An index and the shared index that it may name, each without its checksum.
pub const INDEX: Target = Target {
    name: "git-index",
    run: |bytes| {
        let [index, shared] = parts::first(bytes).map(|part| sealed(part.to_vec()));
        let link = memchr::memmem::find(&index, b"link").and_then(|at| index.get(at + 8..at + 28));
        let shared_path = format!(".git/sharedindex.{}", hex::encode(link.unwrap_or_default()));
        let mut all = one_commit();
        all.extend(files([
            (".git/index", &index[..]),
            (&shared_path, &shared),
            ("d/a", b"one\r\n"),
        ]));
        !block_on(open(all).unwrap().uncommitted(&["d/a".into()], &|_| ())).0.is_empty()
    },
    seeds: || {
        let seed = |change| {
            let repo = Repo::new();
            repo.write("d/a", "one\n").write("d/b", "two").write("c", "").commit("One");
            repo.git(change);
            repo.write("d/b", "three").write("e", "").git("add d");
            repo.git("add -N e");
            let shared = repo.files().into_iter().filter(|path| path.contains("sharedindex"));
            let indexes = [".git/index".to_owned()].into_iter().chain(shared);
            parts::join(indexes.map(|path| repo.read(&path)).map(|it| it[..it.len() - 20].to_vec()))
        };
        ["status", "update-index --index-version 4", "update-index --split-index"].map(seed).into()
    },
};

const REF_FILES: [&str; 8] = [
    ".git/HEAD",
    ".git/config",
    ".git/packed-refs",
    ".git/refs/heads/main",
    ".git/reftable/table",
    ".git/shallow",
    ".git/logs/HEAD",
    ".mailmap",
];

/// Each of [`REF_FILES`].
pub const REFS: Target = Target {
    name: "git-refs",
    run: |bytes| {
        let mut all = one_commit();
        all.extend(files(REF_FILES.into_iter().zip(parts::all(bytes))));
        all.push((".git/reftable/tables.list".into(), "table".into()));
        let history = open(all).map(|repository| block_on(repository.history(Reach::All, &|_| ())));
        history.is_some_and(|history| history.head.is_some())
    },
    seeds: || {
        let head = pack::hex(id(0));
        let mut seeds = vec![parts::join([
            "ref: refs/heads/main\n",
            "[core]\nignoreCase = true\n[extensions]\nobjectFormat = sha1\n",
            &format!("# pack-refs with: peeled\n{head} refs/tags/v1\n^{head}\n"),
            &head,
            "",
            &head,
            &format!("{head} {head} A <a> 1 +0000\tcommit: One\n"),
            "B <b> A <a>\n",
        ])];
        seeds.extend(Repo::with("--ref-format=reftable").map(Repo::filled).map(|repo| {
            repo.git("reflog expire --expire=all --all");
            repo.git("pack-refs --all");
            let table = repo.read(&repo.files_ending(".ref")[0]);
            parts::join([vec![], repo.read(".git/config"), vec![], vec![], table])
        }));
        seeds
    },
};

fn one_commit() -> Files {
    let mut pack = Pack::default();
    pack.object(id(0), COMMIT, pack::commit(id(1), &[], "One"));
    pack.object(id(1), TREE, pack::file_entry("c", id(2))).object(id(2), BLOB, "one\n");
    pack.repository(id(0))
}

fn files<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Files {
    files.into_iter().map(|(path, bytes)| (path.to_owned(), bytes.to_vec())).collect()
}

fn open(files: Files) -> Option<Repository> {
    block_on(Repository::open(Rc::new(MemorySource::from_iter(files)), ReadOptions::default())).ok()
}

/// The commits, the kinds of their files, and each one's first diff.
fn read_history(files: Files) -> bool {
    let Some(repository) = open(files) else { return false };
    let mut history = block_on(repository.history(Reach::All, &|_| ()));
    assert!(!history.commits.is_empty() || !history.notices.is_empty());
    for commit in &mut history.commits {
        block_on(repository.describe(&mut Vec::from_iter(&mut commit.files)));
        if let Some(change) = commit.files.first() {
            let range = Range::Lines { first: 1, last: 9 };
            _ = block_on(repository.read_diff(&commit.id[..7], &change.path, range));
        }
    }
    history.commits.len() > 1 && history.notices.is_empty()
}
