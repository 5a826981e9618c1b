use std::{cell::RefCell, rc::Rc};

use foldhash::{HashMap, HashSet};
use gix_hash::ObjectId;
use learntrace_base::{
    FileCause, Notice, ReadError, ReadOptions, Role, Source, decode, join,
    limits::{COMMITS, GIT_OBJECT_BYTES},
};

use crate::{
    GitCause, History,
    commit::Node,
    config::Config,
    layout::{find_git_folder, lossy_text},
    refs::Refs,
    store::Store,
};

/// A repository as it was when opened. Open it again to see later commits.
pub struct Repository {
    pub(crate) source: Rc<dyn Source>,
    pub(crate) options: ReadOptions,
    pub(crate) commit_limit: usize,
    /// Empty when the source is a bare repository or a `.git` folder.
    pub(crate) git_folder: String,
    pub(crate) config: Config,
    pub(crate) store: Store,
    pub(crate) refs: Refs,
    /// The commits whose parents a shallow clone left out.
    pub(crate) shallow: HashSet<ObjectId>,
    pub(crate) mailmap: gix_mailmap::Snapshot,
    pub(crate) nodes: RefCell<HashMap<ObjectId, Rc<Node>>>,
    pub(crate) roles: RefCell<HashMap<String, Role>>,
    /// Blobs whose ids were handed out under a secret file's name, and so are refused by id.
    pub(crate) secrets: RefCell<HashSet<ObjectId>>,
    /// What was noticed while opening.
    pub(crate) notices: Vec<Notice>,
}

impl Repository {
    /// Fails only when there is no repository to read. Damage is told by [`Self::history`].
    pub async fn open(source: Rc<dyn Source>, options: ReadOptions) -> Result<Self, Notice> {
        let git_folder = find_git_folder(&*source).await?;
        let inside = |name| join(&git_folder, name);
        let paths = [inside("config"), inside("shallow"), inside("info/grafts"), ".mailmap".into()];
        let mut notices = Vec::new();
        let files = source.read_many(&paths, GIT_OBJECT_BYTES).await;
        let mut files = paths.iter().zip(files).map(|(path, file)| {
            if let Err(error @ (ReadError::TooLarge { .. } | ReadError::Unreadable(_))) = &file {
                notices.push(Notice::about(path, FileCause::from(error.clone())));
            }
            file.unwrap_or_default()
        });
        let [config, shallow, grafts, mailmap] = [(); 4].map(|()| files.next().unwrap_or_default());

        let config = Config::parse(&lossy_text(&config))
            .map_err(|cause| Notice::about(&inside("config"), cause))?;
        let refs = Refs::read(&*source, &git_folder, &config, &mut notices).await?;
        let store = Store::open(source.clone(), &git_folder, config.hash).await;
        let shallow: HashSet<_> =
            lossy_text(&shallow).lines().filter_map(|id| store.parse_id(id)).collect();
        let mailmap = decode(&mailmap, options.encoding).unwrap_or_else(|error| {
            notices.push(Notice::about(".mailmap", FileCause::from(error)));
            String::new()
        });
        let conditions = [
            (git_folder.is_empty(), GitCause::GitBare),
            (!shallow.is_empty(), GitCause::GitShallow),
            (!grafts.is_empty() || refs.has_replacements(), GitCause::GitReplacements),
        ];
        let causes = conditions.into_iter().filter_map(|(holds, cause)| holds.then_some(cause));
        notices.extend(causes.map(Notice::general));
        Ok(Self {
            source,
            options,
            commit_limit: COMMITS,
            git_folder,
            config,
            store,
            refs,
            shallow,
            mailmap: gix_mailmap::Snapshot::from_bytes(mailmap.as_bytes()),
            nodes: RefCell::default(),
            roles: RefCell::default(),
            secrets: RefCell::default(),
            notices,
        })
    }

    /// Whether it has the histories that `earlier` had. If so, it withholds the same secrets, and
    /// can stand in for `earlier` beside a history that was read there.
    pub fn resume(&self, earlier: &Self) -> bool {
        let is_same = (&self.refs, &self.shallow, &self.mailmap, self.options.encoding)
            == (&earlier.refs, &earlier.shallow, &earlier.mailmap, earlier.options.encoding);
        if is_same {
            self.secrets.borrow_mut().extend(earlier.secrets.borrow().iter());
        }
        is_same
    }

    /// Whether `history` has no notice but those that opening the repository gives.
    pub fn was_read_whole(&self, history: &History) -> bool {
        history.notices == self.notices
    }

    /// Replaces the default of [`COMMITS`].
    pub fn with_commit_limit(self, commit_limit: usize) -> Self {
        Self { commit_limit, ..self }
    }
}
