//! Loading a course brief.

use learntrace_journal::{Act, Brief};
use learntrace_protocol::{NoticeView, Place, Request};
use leptos::prelude::*;
use web_sys::Blob;

use crate::{current, engine, folder::OPENING, record, route::ROUTE, study::learning::PRACTICE};

/// It narrows the scope that is offered, and is followed by the project on screen, if any.
pub async fn load_brief(name: String, file: Blob) -> Result<(), NoticeView> {
    let place: Place = engine::attach_file(name, file);
    let brief: Brief = engine::ask(Request::ReadBrief(place)).await?;
    if brief.scope != Default::default() {
        OPENING.consent.write().bounds = brief.scope.clone();
    }
    OPENING.brief.set(Some(brief.clone()));
    if ROUTE.read_untracked().project.is_some() && current::id().is_some() {
        record::commit(vec![Act::FollowBrief(brief).set(true)]).await?;
        *PRACTICE.edition.write() += 1;
    }
    Ok(())
}
