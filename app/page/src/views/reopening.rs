//! Asking for the project's folder, wherever its text is wanted and the browser does not have it.

use leptos::prelude::*;

use super::pickers::{Wanted, picker};
use crate::{
    folder::{FOLDER, Search, finding},
    shell,
    words::t,
};

/// Nothing shows while the browser may yet come up with the folder.
pub fn reopening(why: &'static str) -> AnyView {
    let open = move |picked| shell::spawn_stoppable(finding::reopen(picked));
    let search = FOLDER.search;
    view! {
        <div class="callout" hidden=move || matches!(search.get(), Search::Due | Search::UnderWay)>
            <p>{t(why)}</p>
            <p class="note" role="status">{move || (search.get() == Search::AsksLeave).then(|| t("page-folder-asking"))}</p>
            <div class="actions">
                <button type="button" class="primary" hidden=move || search.get() != Search::NeedsLeave on:click=move |_| shell::spawn(finding::allow_folder())>{t("page-folder-allow")}</button>
                {picker("page-open-folder", "", Wanted::Project, open)}{picker("page-open-zip", "quiet", Wanted::Zip, open)}
            </div>
        </div>
    }
    .into_any()
}
