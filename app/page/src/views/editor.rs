//! Places where the student writes. Each keystroke is kept as a draft, and leaving the place puts
//! it in the journal.

use learntrace_base::ProjectId;
use learntrace_journal::{Act, Change, Field};
use leptos::prelude::*;

use crate::{current, drafts, record, shell};

#[derive(Clone, Copy)]
pub struct Editor {
    pub text: RwSignal<String>,
    /// The project that the draft belongs to.
    owner: StoredValue<Option<ProjectId>>,
    subject: StoredValue<String>,
    change: Callback<String, Option<Change>>,
}

impl Editor {
    /// `change` says how a text enters the journal, if it can yet.
    pub fn new(
        subject: String,
        saved: String,
        change: impl Fn(String) -> Option<Change> + Send + Sync + 'static,
    ) -> Self {
        let (owner, change) = (current::id(), Callback::new(change));
        let draft = owner.as_ref().and_then(|owner| drafts::get(owner, &subject));
        let text = RwSignal::new(draft.map_or(saved, |draft| draft.text));
        let (owner, subject) = (StoredValue::new(owner), StoredValue::new(subject));
        Self { text, owner, subject, change }
    }

    /// For words that are only a draft until they are handed over.
    pub fn of_draft(subject: String) -> Self {
        Self::new(subject, String::new(), |_| None)
    }

    pub fn of_field(field: Field) -> Self {
        Self::new(field.subject().to_string(), record::written(&field), move |words| {
            let is_written = !words.trim().is_empty();
            Some(Act::Write { field: field.clone(), words }.set(is_written))
        })
    }

    pub fn set(self, text: String) {
        self.keep(text.clone(), self.change.run(text.clone()));
        self.text.set(text);
    }

    /// Keeps the text, without putting it in the journal.
    pub fn keep_as_draft(self) {
        self.keep(self.text.get_untracked(), None);
    }

    /// Puts the text in the journal as `change`, by way of a draft, so that a reload cannot come between.
    pub fn commit(self, change: Change) {
        self.keep(self.text.get_untracked(), Some(change));
        self.leave();
    }

    /// The text as it is now, and a way to drop its draft once the journal has that text.
    pub fn handing_over(self) -> (String, impl FnOnce()) {
        let (text, project, subject) =
            (self.text.get_untracked(), self.owner.get_value(), self.subject.get_value());
        (text.clone(), move || {
            let is_unchanged = |project: &_| {
                drafts::get(project, &subject).is_some_and(|draft| draft.text == text)
            };
            _ = project.filter(is_unchanged).map(|project| drafts::discard(&project, &subject));
        })
    }

    pub fn area(self, label: impl IntoView + 'static) -> AnyView {
        self.prompting(label, String::new())
    }

    /// As [`Self::area`], showing `prompt` while it is empty.
    pub fn prompting(self, label: impl IntoView + 'static, prompt: String) -> AnyView {
        view! {
            <label class="field own">
                <span>{label}</span>
                <textarea autocomplete="off" placeholder=prompt prop:value=self.text on:input=move |event| self.set(event_target_value(&event)) on:change=move |_| self.leave()></textarea>
            </label>
        }
        .into_any()
    }

    pub fn line(self, label: impl IntoView + 'static) -> AnyView {
        view! {
            <label class="field">
                <span>{label}</span>
                <input type="text" autocomplete="off" prop:value=self.text on:input=move |event| self.set(event_target_value(&event)) on:change=move |_| self.leave() />
            </label>
        }
        .into_any()
    }

    fn keep(self, text: String, change: Option<Change>) {
        if let Some(project) = self.owner.get_value() {
            shell::warn(drafts::keep(&project, &self.subject.read_value(), text, change));
        }
    }

    fn leave(self) {
        shell::spawn(record::flush());
    }
}
