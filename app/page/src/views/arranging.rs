//! Rewording a record's headings where they stand, and moving its sections or leaving them out.

use learntrace_base::{CandidateId, EventId, one_line};
use learntrace_journal::{Act, Change, Episode, EpisodePart, Field, Layout, OwnMoment, Topic};
use learntrace_protocol::escape;
use learntrace_words::{Span, plain};
use leptos::{html, prelude::*};

use super::{editor::Editor, parts::is_enter};
use crate::{browser, current::CURRENT, record, shell, words::t};

/// A heading that has a key, such as a section's.
pub fn heading(key: &str, shown: &[Span]) -> AnyView {
    reworded(Editor::of_field(Field::Heading(key.to_owned())), shown)
}

/// An episode and an added moment have titles of their own, which this edits.
pub fn moment_heading(id: &CandidateId, shown: &[Span]) -> AnyView {
    let added =
        record::peek(|it| it.moments.iter().find(|it| it.event.as_str() == id.as_str()).cloned());
    let editor = match added {
        Some(moment) => Editor::new(format!("{id}-heading"), moment.title.clone(), move |title| {
            let title = Some(title).filter(|it| !it.is_empty()).unwrap_or(moment.title.clone());
            Some(Act::AddMoment(OwnMoment { title, ..moment.clone() }).set(true))
        }),
        None if Episode::stands_alone(id) => {
            Editor::of_field(Field::Episode(id.clone(), EpisodePart::Title))
        }
        None => return heading(id.as_str(), shown),
    };
    reworded(editor, shown)
}

/// “Stage 2” stays, whatever follows it.
pub fn stage_heading(first: EventId, shown: &[Span]) -> AnyView {
    let number = plain(shown).split([':', '：']).next().unwrap_or_default().to_owned();
    let editor = Editor::new(format!("{first}-heading"), String::new(), move |text| {
        let title =
            text.strip_prefix(&number).unwrap_or(&text).trim_start_matches([':', '：', ' ']);
        Some(
            Act::NameStage { first: first.clone(), title: title.to_owned() }.set(!title.is_empty()),
        )
    });
    reworded(editor, shown)
}

/// Emptied, it goes back to our wording.
fn reworded(editor: Editor, shown: &[Span]) -> AnyView {
    let marked = |span: &Span| match span {
        Span::Text(text) => escape(text),
        Span::Code(code) => format!("<code>{}</code>", escape(code)),
    };
    // The browser rewrites what is inside while the student types, so it is set whole.
    let markup = StoredValue::new(String::from_iter(shown.iter().map(marked)));
    if CURRENT.earlier.read_untracked().is_some() {
        return view! { <span inner_html=markup.get_value()></span> }.into_any();
    }
    let field = NodeRef::<html::Span>::new();
    let typed = move || {
        field
            .get_untracked()
            .and_then(|it| it.text_content())
            .map(|it| one_line(&it))
            .unwrap_or_default()
    };
    let leave = move |_| {
        if typed().is_empty() {
            _ = field.get_untracked().map(|it| it.set_inner_html(&markup.read_value()));
        }
        shell::spawn(record::flush());
    };
    let end = move |key: web_sys::KeyboardEvent| {
        if is_enter(&key) {
            key.prevent_default();
            _ = field.get_untracked().map(|it| it.blur());
        }
    };
    view! {
        <span class="rewordable" contenteditable="true" role="textbox" title=t("page-reword") spellcheck="false" node_ref=field inner_html=markup.get_value()
            on:input=move |_| editor.set(typed()) on:blur=leave on:keydown=end></span>
    }
    .into_any()
}

pub fn rearranged(change: impl FnOnce(Layout) -> Layout) -> Change {
    Act::Arrange(change(record::peek(|it| it.layout.clone()))).set(true)
}

pub fn leave_out(topic: Topic, is_left_out: bool) {
    record::change(rearranged(|mut layout| {
        super::parts::set_member(&mut layout.left_out, topic, is_left_out);
        layout
    }));
}

/// `shown` are the sections on screen, of which the limits stay last.
pub fn section_tools(topic: Topic, shown: Memo<Vec<Topic>>) -> Option<AnyView> {
    (topic != Topic::Limits && CURRENT.earlier.read_untracked().is_none()).then_some(())?;
    let mover = move |by: isize, sign: &'static str, label| {
        let neighbour = move || {
            let at = shown.read().iter().position(|it| *it == topic)?.checked_add_signed(by)?;
            shown.read().get(at).copied().filter(|it| *it != Topic::Limits)
        };
        let swap = move |_| {
            let Some(other) = untrack(neighbour) else { return };
            shell::spawn(async move {
                record::commit(vec![rearranged(|it| it.swapping(topic, other))]).await?;
                // A section that has moved has lost the focus.
                let button = format!("main [data-topic={}] [data-by='{by}']", topic.key());
                request_animation_frame(move || _ = browser::find(&button).map(|it| it.focus()));
                Ok(())
            });
        };
        view! { <button type="button" class="quiet" data-repeats data-by=by aria-label=t(label) title=t(label) aria-disabled=move || neighbour().is_none().to_string() on:click=swap>{sign}</button> }
    };
    let is_left_out = record::part(move |it| it.layout.leaves_out(topic));
    Some(view! {
        <span class="tools">
            <span class="tag" hidden=move || !is_left_out.get()>{t("page-left-out")}</span>
            {mover(-1, "↑", "page-move-up")}{mover(1, "↓", "page-move-down")}
            <button type="button" class="quiet" on:click=move |_| leave_out(topic, !is_left_out.get_untracked())>{move || t(if is_left_out.get() { "page-put-back" } else { "page-leave-out" })}</button>
        </span>
    }.into_any())
}
