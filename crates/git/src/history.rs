use std::rc::Rc;

use foldhash::HashSet;
use gix_hash::ObjectId;
use learntrace_base::{Notice, Progress, Step, join};
use learntrace_redact::redact;

use crate::{
    Commit, GitCause, History, Reach, Reference, Repository,
    cause::{Tally, short},
    change::Edit,
    commit::Node,
    tree_diff::{Budget, TreePair},
    walk::Walk,
};

/// How many commits have their trees compared side by side.
const COMMITS_AT_ONCE: usize = 256;

/// The commits of which something was lost, by cause.
#[derive(Default)]
struct Losses {
    changes_unreadable: Tally,
    changes_cut: Tally,
    messages_cut: Tally,
    renames_skipped: Tally,
    undecodable: Tally,
}

/// A history in which a rename is still a deletion and an addition, so that no blob has been read.
pub struct Index {
    pub history: History,
    walk: Walk,
    losses: Losses,
    /// The commits that both delete and add, by their places.
    unpaired: Vec<(usize, Vec<Edit>)>,
}

impl Repository {
    /// Every commit with its changed paths. Blobs are read only to score possible renames.
    pub async fn history(&self, reach: Reach, progress: Progress<'_>) -> History {
        self.with_renames(self.index(reach, progress).await, progress).await
    }

    pub async fn with_renames(&self, index: Index, progress: Progress<'_>) -> History {
        let Index { mut history, walk, mut losses, unpaired } = index;
        for (place, mut edits) in unpaired {
            progress(Step { done: place as u64, total: Some(walk.nodes.len() as u64) });
            if !self.find_renames(&mut edits).await {
                losses.renames_skipped.add(&short(&walk.nodes[place].id));
            }
            history.commits[place].files = edits.into_iter().map(|it| self.change(it)).collect();
        }
        History { notices: self.notices_of(&history.commits, &walk, &losses).await, ..history }
    }

    pub async fn index(&self, reach: Reach, progress: Progress<'_>) -> Index {
        let walk = self.walk(reach, progress).await;
        let (mut losses, mut budget) = (Losses::default(), Budget::default());
        let (mut commits, mut unpaired) = (Vec::with_capacity(walk.nodes.len()), Vec::new());
        for nodes in walk.nodes.chunks(COMMITS_AT_ONCE) {
            progress(Step { done: commits.len() as u64, total: Some(walk.nodes.len() as u64) });
            for (node, edits) in nodes.iter().zip(self.edits(nodes, &mut budget, &mut losses).await)
            {
                if edits.iter().any(|it| it.new.is_none())
                    && edits.iter().any(|it| it.old.is_none())
                {
                    unpaired.push((commits.len(), edits.clone()));
                }
                commits.push(self.commit(node, edits));
            }
        }
        progress(Step { done: commits.len() as u64, total: Some(commits.len() as u64) });
        let mut on_head = HashSet::from_iter(self.head());
        for (node, commit) in walk.nodes.iter().zip(&mut commits) {
            commit.on_head = on_head.contains(&node.id);
            on_head.extend(node.parents.iter().filter(|_| commit.on_head));
        }
        let notices = self.notices_of(&commits, &walk, &losses).await;
        let shallow = walk.nodes.iter().filter(|node| self.shallow.contains(&node.id));
        let history = History {
            head: self.head().map(|id| id.to_string()),
            branch: self.refs.head().branch.map(str::to_owned),
            commits,
            shallow: shallow.map(|node| node.id.to_string()).collect(),
            branches: references(&walk.branches),
            tags: references(&walk.tags),
            notices,
        };
        Index { history, walk, losses, unpaired }
    }

    async fn notices_of(&self, commits: &[Commit], walk: &Walk, losses: &Losses) -> Vec<Notice> {
        let mut notices = self.notices.clone();
        if self.store.is_partial && !self.holds_everything(commits, losses).await {
            notices.push(Notice::general(GitCause::GitPartialClone));
        }
        notices.extend(self.store.notices().chain(self.head_notice(walk)));
        notices.extend(self.causes(walk, losses).into_iter().flatten().map(Notice::general));
        notices
    }

    /// The trees of a commit's first parent and its own; `None` if that parent cannot be read.
    pub(crate) async fn trees_of(&self, node: &Node) -> Option<TreePair> {
        let before = match node.parents.first() {
            Some(parent) => Some(self.node(*parent).await?.tree),
            None => None,
        };
        Some((before, Some(node.tree)))
    }

    async fn edits(
        &self,
        nodes: &[Rc<Node>],
        budget: &mut Budget,
        losses: &mut Losses,
    ) -> Vec<Vec<Edit>> {
        let mut pairs = Vec::with_capacity(nodes.len());
        for node in nodes {
            let is_merge = node.parents.len() > 1;
            let trees = if is_merge { Some((None, None)) } else { self.trees_of(node).await };
            if trees.is_none() {
                losses.changes_unreadable.add(&short(&node.id));
            }
            pairs.push(trees.unwrap_or_default());
        }
        let diffs = self.diff_trees(&pairs, budget).await;
        for (node, diff) in nodes.iter().zip(&diffs) {
            for (happened, tally) in [
                (diff.is_incomplete, &mut losses.changes_unreadable),
                (diff.is_cut, &mut losses.changes_cut),
                (node.is_cut, &mut losses.messages_cut),
                (node.is_undecodable || diff.has_undecodable_name, &mut losses.undecodable),
            ] {
                if happened {
                    tally.add(&short(&node.id));
                }
            }
        }
        diffs.into_iter().map(|diff| diff.edits).collect()
    }

    fn commit(&self, node: &Node, edits: Vec<Edit>) -> Commit {
        let message = redact(&node.message).into_owned();
        Commit {
            id: hex::encode(node.id.as_slice()),
            parents: node.parents.iter().map(|id| hex::encode(id.as_slice())).collect(),
            author: node.author.clone(),
            time: node.authored,
            unredacted: (message != node.message).then(|| node.message.clone()),
            message,
            on_head: false,
            files: edits.into_iter().map(|edit| self.change(edit)).collect(),
        }
    }

    async fn holds_everything(&self, commits: &[Commit], losses: &Losses) -> bool {
        // A submodule's commit is never here, and nothing else is opaque so far but links.
        let files = commits.iter().flat_map(|it| &it.files).filter(|file| file.opaque.is_none());
        let ids = files.filter_map(|file| self.store.parse_id(file.new.as_deref()?));
        losses.changes_unreadable.is_empty() && self.store.holds_all(ids).await
    }

    fn head_notice(&self, walk: &Walk) -> Option<Notice> {
        if !self.refs.is_unborn() {
            let path = join(&self.git_folder, "HEAD");
            return self
                .head()
                .is_none()
                .then(|| Notice::about(&path, GitCause::GitHeadUnreadable));
        }
        Some(Notice::general(match self.refs.head().branch {
            Some(branch) if !walk.branches.is_empty() => {
                GitCause::GitBranchEmpty { branch: branch.to_owned() }
            }
            _ => GitCause::GitEmpty,
        }))
    }

    fn causes(&self, walk: &Walk, losses: &Losses) -> [Option<GitCause>; 8] {
        use GitCause::*;
        [
            walk.reached_limit.then_some(GitCommitLimit { limit: walk.nodes.len() }),
            walk.unreadable_refs.cause(|count, examples| GitRefsUnreadable { count, examples }),
            (walk.unreadable_commits)
                .cause(|count, examples| GitCommitsUnreadable { count, examples }),
            (losses.changes_unreadable)
                .cause(|count, examples| GitChangesUnreadable { count, examples }),
            losses.changes_cut.cause(|count, examples| GitChangesCut { count, examples }),
            losses.messages_cut.cause(|count, examples| GitMessagesCut { count, examples }),
            losses.renames_skipped.cause(|count, examples| GitRenamesSkipped { count, examples }),
            losses.undecodable.cause(|count, examples| GitTextUndecodable { count, examples }),
        ]
    }
}

fn references(refs: &[(String, ObjectId)]) -> Vec<Reference> {
    refs.iter().map(|(name, id)| Reference { name: name.clone(), commit: id.to_string() }).collect()
}
