//! What is asked of the source: how much, how often, and what never.

use std::{cell::RefCell, collections::BTreeSet, rc::Rc};

use async_trait::async_trait;
use learntrace_base::{Chunks, Entry, RangeReader, ReadError, ReadOptions, Source};
use learntrace_disk::DiskSource;
use learntrace_git::{OpaqueReason, Repository};
use pollster::block_on;

use crate::{
    content::described,
    noise, prose,
    read_back::WHOLE,
    repo::{Repo, history},
};

#[derive(Default)]
struct Requests {
    batches: Vec<Vec<String>>,
    /// The offset and length of each read of an opened file.
    ranges: Vec<(u64, usize)>,
}

struct Watched<T>(T, Rc<RefCell<Requests>>);

#[async_trait(?Send)]
impl Source for Watched<DiskSource> {
    async fn list(&self, folder: &str) -> Result<Vec<Entry>, ReadError> {
        self.0.list(folder).await
    }

    async fn sizes(&self, paths: &[String]) -> Vec<Result<u64, ReadError>> {
        self.0.sizes(paths).await
    }

    async fn read_many(&self, paths: &[String], limit: u64) -> Vec<Result<Vec<u8>, ReadError>> {
        self.1.borrow_mut().batches.push(paths.to_vec());
        self.0.read_many(paths, limit).await
    }

    async fn stream(&self, path: &str) -> Result<Box<dyn Chunks>, ReadError> {
        panic!("{path} was streamed")
    }

    async fn open(&self, path: &str) -> Result<Rc<dyn RangeReader>, ReadError> {
        Ok(Rc::new(Watched(self.0.open(path).await?, self.1.clone())))
    }
}

impl RangeReader for Watched<Rc<dyn RangeReader>> {
    fn size(&self) -> u64 {
        self.0.size()
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<usize, ReadError> {
        self.1.borrow_mut().ranges.push((offset, buffer.len()));
        self.0.read_at(offset, buffer)
    }
}

fn watch(repo: &Repo, read: impl FnOnce(&Repository)) -> Requests {
    let requests = Rc::<RefCell<Requests>>::default();
    let source = Rc::new(Watched(DiskSource::new(&repo.root), requests.clone()));
    read(&block_on(Repository::open(source, ReadOptions::default())).unwrap());
    requests.take()
}

#[test]
fn loose_objects_are_fetched_once_and_64_at_a_time() {
    let repo = Repo::new();
    for step in 0..70 {
        repo.write("src/a.py", step.to_string()).commit("Step");
    }
    let requests = watch(&repo, |repository| assert_eq!(described(repository).0.len(), 70));
    let is_object = |path: &String| path.starts_with(".git/objects/");
    let objects = requests.batches.iter().filter(|batch| batch.iter().any(is_object));
    let sizes = Vec::from_iter(objects.map(Vec::len));
    assert_eq!((sizes.iter().sum(), sizes.iter().max()), (4 * 70, Some(&64)));
    assert!(sizes.len() <= 10, "{sizes:?}");
}

#[test]
fn a_pack_is_read_in_blocks_and_only_where_needed() {
    let repo = Repo::new().filled();
    repo.write("video.mp4", noise(4 << 20)).commit("Video");
    repo.git("gc");
    let requests = watch(&repo, |repository| assert_eq!(history(repository).commits.len(), 9));
    assert!(!requests.batches.concat().iter().any(|path| path.ends_with(".pack")));
    assert_eq!(BTreeSet::from_iter(&requests.ranges).len(), requests.ranges.len());
    assert!(requests.ranges.iter().map(|(_, length)| length).sum::<usize>() < 1 << 20);
}

#[test]
fn a_secret_file_is_never_read() {
    let repo = Repo::new();
    repo.write(".env", prose("first", 20)).write("id_rsa", "key").commit("Oops");
    repo.remove(".env").write("app/.env", prose("first", 21));
    repo.remove("id_rsa").write("backup.txt", "key").commit("Move");
    repo.write("app/.env", "edited");
    let names = ["HEAD^:.env", "HEAD:app/.env", "HEAD:backup.txt"];
    let requests = watch(&repo, |repository| {
        described(repository);
        block_on(repository.uncommitted(&[], &|_| {}));
        let blobs = block_on(repository.blobs(&names.map(|name| repo.id(name))));
        let mut refusals = Vec::from_iter(blobs.into_iter().map(Result::unwrap_err));
        for path in ["app/.env", "backup.txt"] {
            let file = block_on(repository.read_file("HEAD", path, WHOLE));
            let diff = block_on(repository.read_diff("HEAD", path, WHOLE));
            refusals.extend([file, diff].map(|reply| reply.unwrap().unwrap_err()));
        }
        assert!(refusals.iter().all(|opaque| opaque.reason == OpaqueReason::Secret));
    });
    let read = requests.batches.concat();
    for path in names.map(|name| repo.loose(name)).into_iter().chain(["app/.env".to_owned()]) {
        assert!(!read.contains(&path), "{path}");
    }
}
