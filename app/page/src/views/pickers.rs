//! Buttons that open the browser's pickers.

use leptos::{html::Input, prelude::*, task::spawn_local};

use crate::{
    picking::{self, Picked},
    words::t,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    /// By the File System Access API, where the browser has it.
    Project,
    /// By a file input, which gives dates and may enter folders that the other picker refuses.
    Folder,
    Zip,
    Picture,
    File,
    Files,
}

pub fn picker(
    label: &'static str,
    class: &'static str,
    wanted: Wanted,
    take: impl Fn(Picked) + Copy + 'static,
) -> AnyView {
    let input = NodeRef::<Input>::new();
    let open_input = move || _ = input.get_untracked().map(|input| input.click());
    // Chrome reports a folder that it refuses, such as one inside WSL, exactly as it does Cancel.
    let may_be_refused = RwSignal::new(false);
    let pick = move |_| match wanted {
        Wanted::Project => spawn_local(async move {
            let picked = picking::directory().await;
            may_be_refused.try_set(matches!(picked, Ok(None)));
            match picked {
                Ok(picked) => _ = picked.map(take),
                Err(_) => open_input(),
            }
        }),
        _ => open_input(),
    };
    let other_way = move || {
        may_be_refused.get().then(|| view! {
            <p class="note other-way">
                <span role="alert">{t("page-folder-refused")}</span>" "
                <button type="button" on:click=move |_| open_input()>{t("page-folder-other-way")}</button>
            </p>
        })
    };
    let changed = move |_| {
        if let Some(input) = input.get_untracked()
            && let Some(files) = input.files()
        {
            take(Picked::from_input(&files));
            input.set_value("");
        }
    };
    input.on_load(move |input| {
        _ = input.toggle_attribute_with_force(
            "webkitdirectory",
            matches!(wanted, Wanted::Project | Wanted::Folder),
        )
    });
    let accepted = match wanted {
        Wanted::Zip => Some(".zip"),
        Wanted::Picture => Some("image/*"),
        _ => None,
    };
    view! {
        <button type="button" class=class on:click=pick>{t(label)}</button>
        <input type="file" hidden node_ref=input name=label multiple={wanted == Wanted::Files} accept=accepted on:change=changed />
        {other_way}
    }
    .into_any()
}
