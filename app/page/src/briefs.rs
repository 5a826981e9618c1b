//! Loading a course brief, from a file or from the page's own site.

use learntrace_journal::{Act, Brief};
use learntrace_protocol::{NoticeView, Place, Request};
use leptos::prelude::*;
use web_sys::{Blob, Url};

use crate::{browser, engine, starting::Start, state::App, words::notice};

impl App {
    pub async fn follow_brief_link(self) -> Result<(), NoticeView> {
        let here = window()
            .location()
            .href()
            .and_then(|address| Url::new(&address))
            .map_err(|_| notice("page-brief-unfetched"))?;
        let Some(link) = here.search_params().get("brief") else { return Ok(()) };
        let address = Url::new_with_base(&link, &here.href())
            .ok()
            .filter(|address| address.origin() == here.origin());
        let address = address.ok_or_else(|| notice("page-brief-elsewhere"))?;
        let file =
            browser::fetch(&address.href()).await.map_err(|_| notice("page-brief-unfetched"))?;
        self.started(Start::Brief("brief.json".to_owned(), file)).await
    }

    /// It narrows the scope that is offered, and is followed by the project on screen, if any.
    pub async fn load_brief(self, name: String, file: Blob) -> Result<(), NoticeView> {
        let place: Place = engine::attach_file(name, file);
        let brief: Brief = engine::ask(Request::ReadBrief(place)).await?;
        if brief.scope != Default::default() {
            self.consent.write().bounds = brief.scope.clone();
        }
        self.brief.set(Some(brief.clone()));
        self.study.practice.reload();
        if self.route.read_untracked().project.is_some() && self.project_id().is_some() {
            self.record(vec![Act::FollowBrief(brief).set(true)]).await?;
        }
        Ok(())
    }
}
