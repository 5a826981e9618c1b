//! Which commits there are, and in what order.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use foldhash::{HashMap, HashSet};
use gix_hash::ObjectId;
use gix_object::{Kind, TagRefIter};
use learntrace_base::{
    Progress, Step, join,
    limits::{COMMITS_BYTES, NESTING},
};

use crate::{
    BATCH, Reach, Repository,
    cause::{Tally, short},
    commit::Node,
    refs::Target,
    store::Extent,
};

#[derive(Default)]
pub struct Walk {
    /// In the order of `git log --date-order`.
    pub nodes: Vec<Rc<Node>>,
    pub branches: Vec<(String, ObjectId)>,
    pub tags: Vec<(String, ObjectId)>,
    pub unreadable_refs: Tally,
    pub unreadable_commits: Tally,
    pub reached_limit: bool,
}

impl Repository {
    pub(crate) fn head(&self) -> Option<ObjectId> {
        self.refs.head().target.and_then(Target::id)
    }

    /// Takes the newest commits first, so that it is the oldest which the limit leaves out.
    pub(crate) async fn walk(&self, reach: Reach, progress: Progress<'_>) -> Walk {
        self.fetch_reflog_commits().await;
        let mut walk = Walk::default();
        for prefix in ["refs/heads/", "refs/remotes/"] {
            walk.branches.extend(self.commits_under(prefix, &mut walk.unreadable_refs).await);
        }
        walk.tags = self.commits_under("refs/tags/", &mut walk.unreadable_refs).await;
        let mut next = Vec::from_iter(self.head());
        if reach == Reach::All {
            next.extend(walk.branches.iter().chain(&walk.tags).map(|(_, id)| id));
        }
        let (mut seen, mut queue) = (HashSet::default(), NewestFirst::default());
        let mut room = COMMITS_BYTES;
        loop {
            next.retain(|id| seen.insert(*id));
            let nodes = self.nodes(&next, &mut room).await;
            walk.reached_limit |= nodes.len() < next.len();
            for (id, node) in next.iter().zip(nodes) {
                match node {
                    Some(node) => queue.push(node),
                    None => walk.unreadable_commits.add(&short(id)),
                }
            }
            let Some(node) = queue.pop() else { break };
            if walk.nodes.len() == self.commit_limit {
                walk.reached_limit = true;
                break;
            }
            next.clone_from(&node.parents);
            walk.nodes.push(node);
            progress(Step { done: walk.nodes.len() as u64, total: None });
        }
        walk.nodes = children_first(&walk.nodes, &mut walk.unreadable_commits);
        walk
    }

    /// Refs with the commits that they stand for. A tag of a file or folder is left out.
    async fn commits_under(&self, prefix: &str, unreadable: &mut Tally) -> Vec<(String, ObjectId)> {
        let mut commits = Vec::new();
        for refs in self.refs.under(prefix).collect::<Vec<_>>().chunks(BATCH) {
            // Fills the cache, so that the refs are not fetched one by one below.
            self.store.fetch(refs.iter().filter_map(|(_, id)| *id)).await;
            for (name, id) in refs {
                match self.peel(*id).await {
                    Some((Kind::Commit, id)) => commits.push(((*name).to_owned(), id)),
                    Some(_) => {}
                    None => unreadable.add(name),
                }
            }
        }
        commits
    }

    async fn peel(&self, id: Option<ObjectId>) -> Option<(Kind, ObjectId)> {
        let mut id = id?;
        for _ in 0..NESTING {
            let object = self.store.fetch([id]).await.read(&id, Extent::Whole).ok()?;
            if object.kind != Kind::Tag {
                return Some((object.kind, id));
            }
            id = TagRefIter::from_bytes(&object.data, id.kind()).target_id().ok()?;
        }
        None
    }

    /// A commit names only its parents, so a walk would wait for loose commits one at a time.
    /// The reflog names most of them at once. It is a hint, and changes no result.
    async fn fetch_reflog_commits(&self) {
        if !self.nodes.borrow().is_empty() {
            return;
        }
        let ids: BTreeSet<_> = (self.reflog().await)
            .lines()
            .filter_map(|line| self.store.parse_id(line.split(' ').nth(1)?))
            .filter(|id| self.store.may_be_loose(id))
            .collect();
        self.nodes(&Vec::from_iter(ids), &mut (COMMITS_BYTES / 4)).await;
    }

    /// Who last moved HEAD in this folder, be it by a commit, a checkout or the clone itself.
    pub async fn local_identity(&self) -> Option<crate::Identity> {
        mover(self.reflog().await.lines().last()?)
    }

    /// The address that Git works under in this folder, in lower case: the one in its own settings,
    /// or else the only one that ever moved HEAD here.
    pub async fn user_address(&self) -> Option<String> {
        let log = self.reflog().await;
        let mut movers = log.lines().filter_map(mover).map(|it| it.email.to_lowercase());
        let only = movers.next().filter(|first| movers.all(|it| it == *first));
        self.config.address.clone().or(only)
    }

    async fn reflog(&self) -> String {
        let log = self.source.read(&join(&self.git_folder, "logs/HEAD"), 4 << 20).await;
        String::from_utf8_lossy(&log.unwrap_or_default()).into_owned()
    }
}

/// Of one line of the reflog.
fn mover(line: &str) -> Option<crate::Identity> {
    let (name, rest) = line.splitn(3, ' ').nth(2)?.split_once(" <")?;
    Some(crate::Identity { name: name.to_owned(), email: rest.split_once('>')?.0.to_owned() })
}

/// Keeps to commit time, except where a wrong clock would put a parent before its child.
/// Commits that descend from themselves, which only a forged pack can hold, are `lost` with their
/// ancestors.
fn children_first(nodes: &[Rc<Node>], lost: &mut Tally) -> Vec<Rc<Node>> {
    let mut children: HashMap<_, _> = nodes.iter().map(|node| (node.id, (node, 0usize))).collect();
    for parent in nodes.iter().flat_map(|node| &node.parents) {
        children.entry(*parent).and_modify(|(_, count)| *count += 1);
    }
    let mut ready = NewestFirst::default();
    for node in nodes.iter().filter(|node| children[&node.id].1 == 0) {
        ready.push(node.clone());
    }
    let mut sorted = Vec::with_capacity(nodes.len());
    while let Some(node) = ready.pop() {
        for parent in &node.parents {
            let Some((parent, count)) = children.get_mut(parent) else { continue };
            *count -= 1;
            if *count == 0 {
                ready.push(parent.clone());
            }
        }
        sorted.push(node);
    }
    let waiting = children.values().filter(|(_, count)| *count > 0);
    waiting.for_each(|(node, _)| lost.add(&short(&node.id)));
    sorted
}

/// Commits of the same second leave in the order in which they came.
#[derive(Default)]
struct NewestFirst {
    waiting: BTreeMap<(Reverse<i64>, u64), Rc<Node>>,
    arrivals: u64,
}

impl NewestFirst {
    fn push(&mut self, node: Rc<Node>) {
        self.arrivals += 1;
        self.waiting.insert((Reverse(node.committed), self.arrivals), node);
    }

    fn pop(&mut self) -> Option<Rc<Node>> {
        self.waiting.pop_first().map(|(_, node)| node)
    }
}
