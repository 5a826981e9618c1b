//! Running a function in the sandbox, on a click, to set a prediction.

use learntrace_protocol::{Job, NoticeView, Ran};
use leptos::{prelude::*, task::spawn_local};
use web_sys::AbortController;

use crate::{sandbox, views::parts::button, words::t};

pub fn running(
    job: Job,
    done: impl Fn(Result<Ran, NoticeView>) + Copy + 'static,
    skip: impl Fn() + 'static,
) -> AnyView {
    let (is_python, can_run, is_running) =
        (job.is_python, sandbox::can_run(&job), RwSignal::new(false));
    let stopper = StoredValue::new_local(AbortController::new().ok());
    on_cleanup(move || _ = stopper.try_with_value(|it| it.iter().for_each(AbortController::abort)));
    let run = move || {
        let Some(signal) = stopper
            .read_value()
            .as_ref()
            .map(AbortController::signal)
            .filter(|_| !is_running.get_untracked())
        else {
            return;
        };
        is_running.set(true);
        let job = job.clone();
        spawn_local(async move {
            let ran = sandbox::run(&job, &signal).await;
            if is_running.try_set(false).is_none() && !signal.aborted() {
                done(ran);
            }
        });
    };
    view! {
        <p class="note">{t(if !can_run { "page-run-no-python" } else if is_python { "page-run-python" } else { "page-run-script" })}</p>
        <p class="actions">{can_run.then(|| button("page-run", "primary", run))}{button("page-exercise-skip", "quiet", skip)}</p>
        <p class="note" role="status">{move || is_running.get().then(|| t(if is_python { "page-run-starting" } else { "page-run-running" }))}</p>
    }
    .into_any()
}
