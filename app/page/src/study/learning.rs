//! Lessons and exercises on the map: their journal, and the model's turns.

use std::sync::Arc;

use learntrace_evidence::Id;
use learntrace_protocol::{
    Assist, Learn, Learned, Learning, NoticeView, Pool, Practised, Request, Standings, Tuition,
};
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use tokio::sync::Mutex;

use super::map_of;
use crate::{browser, engine, library, state::App, storage, words::notice};

const MAP_BEHIND: &str = "tutor-map-behind";

#[derive(Clone, Copy, Default)]
pub struct Practice {
    /// The map whose journal the engine has.
    loaded: StoredValue<Option<Id>>,
    /// Held through each request, so that its entries are stored before the next is made. They go in the order asked.
    floor: StoredValue<Arc<Mutex<()>>>,
    /// Rises whenever that journal has changed.
    pub edition: RwSignal<u32>,
    pub standings: RwSignal<Standings>,
    /// The exercise in hand with where it was drawn from, so that a look at the source does not lose it.
    pub hand: StoredValue<Option<(Pool, Id)>>,
    /// What has been ticked for it.
    pub chosen: RwSignal<Vec<usize>>,
    pub is_tutoring: RwSignal<bool>,
    /// Whether the student has waived the previews of their lessons. A reload asks again.
    pub is_waived: RwSignal<bool>,
}

impl Practice {
    /// A rehearsal, another tab or a workspace file may have added to what is stored.
    pub fn reload(self) {
        self.loaded.set_value(None);
        *self.edition.write() += 1;
    }

    pub fn close(self) {
        self.loaded.set_value(None);
        self.hand.set_value(None);
        self.standings.set(Standings::new());
        self.is_waived.set(false);
    }
}

impl App {
    /// A file that has changed is mapped again first.
    pub async fn learn<T: DeserializeOwned>(self, learn: Learn) -> Result<T, NoticeView> {
        let (floor, map) = (self.study.practice.floor.get_value(), self.study.id());
        let _held = floor.lock().await;
        let map = map
            .filter(|it| self.study.id().as_ref() == Some(it))
            .ok_or_else(|| notice(engine::STOPPED))?;
        if self.study.practice.loaded.read_value().as_ref() != Some(&map) {
            self.load_practice(&map).await?;
        }
        match self.ask_tutor(&map, learn.clone()).await {
            Err(cause) if cause.code == MAP_BEHIND => {
                self.rescan().await?;
                self.ask_tutor(&map, learn).await
            }
            reply => reply,
        }
    }

    /// The turn that the lesson on `lesson` waits for, or without one other words for the exercise in hand.
    pub async fn tutor(self, lesson: Option<Id>) -> Result<(), NoticeView> {
        let settings = self.model.settings.get_untracked().filter(|_| untrack(|| self.has_model()));
        let Some((settings, opened)) = settings.zip(untrack(|| self.mapped_folder())) else {
            return Ok(());
        };
        if self.study.practice.is_tutoring.get_untracked() {
            return Ok(());
        }
        let tuition = Tuition {
            lesson,
            project: opened.project.clone(),
            settings: settings.clone(),
            time: browser::now(),
            language: self.language.get_untracked(),
        };
        self.study.practice.is_tutoring.set(true);
        let ended = self.pump(Assist::Tutor(Box::new(tuition)), &settings).await;
        // Its step is fetched at once, wherever the student has gone meanwhile.
        let stored = match self.study.id() {
            Some(map) if self.study.practice.loaded.read_value().as_ref() == Some(&map) => {
                self.ask_tutor::<Standings>(&map, Learn::Progress).await.map(drop)
            }
            _ => Ok(()),
        };
        self.study.practice.is_tutoring.set(false);
        ended.and(stored)
    }

    pub fn has_model(self) -> bool {
        self.model.settings.read().is_some() && !self.model.lacks_key()
    }

    /// From now on the map has work of the student's, which can be saved and deleted.
    pub fn count_as_practised(self, map: &Id) {
        if map.as_str() != super::DEMO && !self.library.read_untracked().practised.contains(map) {
            self.library.write().practised.push(map.clone());
        }
    }

    async fn ask_tutor<T: DeserializeOwned>(self, map: &Id, learn: Learn) -> Result<T, NoticeView> {
        let Learned { entries, reply } = engine::ask(self.learning(learn)).await?;
        // A map that was deleted meanwhile is not brought back.
        if !entries.is_empty() && self.study.id().as_ref() == Some(map) {
            engine::remember_practice(|it| {
                it.iter_mut()
                    .for_each(|it| it.journal.extend(entries.iter().map(|it| it.json.clone())))
            });
            self.warn(storage::write(library::appending(map, entries)).await);
            *self.study.practice.edition.write() += 1;
            self.count_as_practised(map);
        }
        Ok(reply)
    }

    fn learning(self, learn: Learn) -> Request {
        let project = untrack(|| self.mapped_folder()).map(|it| it.project.clone());
        Request::Learn(Box::new(Learning {
            learn,
            project,
            time: browser::now(),
            zone: browser::zone(),
            language: self.language.get_untracked(),
        }))
    }

    async fn load_practice(self, map: &Id) -> Result<(), NoticeView> {
        let journal = async |id: &Id| {
            Ok::<_, NoticeView>(Vec::from_iter(
                library::journal(id).await?.into_iter().map(|it| it.1),
            ))
        };
        let mut ids: Vec<_> = self
            .library
            .read_untracked()
            .projects
            .iter()
            .filter(|it| map_of(&it.name, it.is_demo) == *map)
            .map(|it| it.id.clone())
            .collect();
        ids.extend((map.as_str() == super::DEMO).then(|| crate::route::LECTURE.into()));
        let mut practised = Practised {
            journal: journal(map).await?,
            projects: Vec::new(),
            brief: self.brief.get_untracked(),
        };
        for id in &ids {
            practised.projects.push(journal(id).await?);
        }
        let loaded: Learned<Option<NoticeView>> =
            engine::ask(self.learning(Learn::Load(practised.clone()))).await?;
        engine::remember_practice(|it| *it = Some(practised));
        self.study.practice.loaded.set_value(Some(map.clone()));
        self.warn(loaded.reply.map_or(Ok(()), Err));
        Ok(())
    }
}
