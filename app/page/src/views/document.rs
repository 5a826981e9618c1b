//! The record as a document: the working version, edited in place, or the hand-in as it will be shared.

use learntrace_base::{EventId, Phrase};
use learntrace_journal::{Act, Change, Field, Prose, Variant};
use learntrace_protocol::{
    Block, Citation, Document, Format, Product, Sentence, SharedExcerpt, Words,
};
use learntrace_words::{Language, Span};
use leptos::prelude::*;

use super::{
    arranging,
    editor::Editor,
    parts::{event_href, own_words, redrawn, spans, tick},
    stage,
    viewer::excerpt,
};
use crate::{
    browser,
    current::CURRENT,
    record,
    route::{ROUTE, Screen},
    shell,
    words::{LANGUAGE, say, t},
};

pub fn record() -> AnyView {
    let share = ROUTE.read_untracked().at(Screen::Share, "").href();
    view! {
        <div class="column">
            {document(Variant::Working)}
            <div class="actions closing"><a class="button primary" href=share>{t("page-to-share")}</a></div>
        </div>
    }
    .into_any()
}

/// The hand-in of an analysis before the latest, as it stood then.
pub fn earlier() -> AnyView {
    let time = CURRENT.project.get_untracked().and_then(|project| {
        let shown = CURRENT.earlier.get_untracked()?;
        Some(project.analyses.iter().find(|analysis| analysis.snapshot == shown)?.time)
    });
    let lead =
        Phrase::new("page-earlier").with("time", time.map(browser::minute).unwrap_or_default());
    view! {
        <div class="column">
            <div class="callout offer controls">
                <p>{say(lead)}</p>
                <div class="actions">
                    {hand_in_buttons()}
                    <a href=ROUTE.read_untracked().at(Screen::Questions, "").href()>{t("page-earlier-latest")}</a>
                </div>
                {appendix_buttons()}
            </div>
            {document(Variant::HandIn)}
        </div>
    }
    .into_any()
}

pub fn document(variant: Variant) -> AnyView {
    let whole = record::part(move |workbook| {
        Some(workbook.document.clone()).filter(|document| document.variant == variant)
    });
    let part = move |view: fn(&Document) -> AnyView| move || whole.read().as_ref().map(view);
    let topics = Memo::new(move |_| {
        whole.with(|it| Vec::from_iter(it.iter().flat_map(|it| &it.sections).map(|it| it.topic)))
    });
    let section = move |topic| {
        let section = Memo::new(move |_| {
            whole.read().as_ref()?.sections.iter().find(|it| it.topic == topic).cloned()
        });
        let blocks =
            move || keyed(section.get().map(|section| section.blocks).unwrap_or_default(), variant);
        view! {
            <section data-topic=topic.key()>
                <div class="heading">
                    <h2>{rewordable(topic.key(), move || Some(section.read().as_ref()?.heading.clone()))}</h2>
                    {arranging::section_tools(topic, topics)}
                </div>
                <For each=blocks key=move |(key, _)| (LANGUAGE.get_untracked().tag(), key.clone()) children=move |(_, each)| block(whole, each, variant) />
            </section>
        }
    };
    view! {
        <article class="document">
            <header><h1>{rewordable(Field::TITLE, move || Some(whole.read().as_ref()?.title.clone()))}</h1>{part(cover)}</header>
            <For each=move || topics.get() key=|topic| *topic children=section />
            {(variant == Variant::HandIn).then(|| appendix(whole))}
            <footer class="note">{part(|document| spans(&document.colophon))}</footer>
        </article>
    }
    .into_any()
}

/// A block is known by its content, and an editor by its place alone, so that typing never
/// rebuilds what has the focus.
fn keyed(blocks: Vec<Block>, variant: Variant) -> Vec<((String, usize), Block)> {
    let mut seen = std::collections::HashMap::<String, usize>::new();
    let key = |block: Block| {
        let content = match &block {
            Block::Words(Words { field: Some(field), label, .. })
                if variant == Variant::Working =>
            {
                serde_json::json!([field, label])
            }
            _ => serde_json::json!(block),
        };
        let repeats = seen.entry(content.to_string()).or_default();
        *repeats += 1;
        ((content.to_string(), *repeats), block)
    };
    blocks.into_iter().map(key).collect()
}

/// Drawn anew only when its text changes, so that typing in it is never interrupted.
fn rewordable(
    key: &'static str,
    text: impl Fn() -> Option<String> + Send + Sync + 'static,
) -> AnyView {
    redrawn(Memo::new(move |_| text()), move |text| {
        text.map(|it| arranging::heading(key, &[Span::Text(it)])).into_any()
    })
}

fn cover(document: &Document) -> AnyView {
    let cover = document.cover.iter().map(
        |line| view! { <div><dt>{line.label.clone()}</dt><dd>{line.value.clone()}</dd></div> },
    );
    view! {
        <dl class="cover">{cover.collect_view()}</dl>
        <p class="note">{spans(&document.preface)}</p>
    }
    .into_any()
}

fn block(whole: Memo<Option<Document>>, block: Block, variant: Variant) -> AnyView {
    let sentence = move |sentence: &Sentence| {
        let cite = |&number: &u32| {
            let event = move || Some(whole.read().as_ref()?.citation(number)?.event.clone());
            view! { <a class="cite" href=move || ROUTE.read().showing(event()).href()>{format!("[{number}]")}</a> }
        };
        view! { {spans(&sentence.spans)}{sentence.cites.iter().map(cite).collect_view()} }
    };
    let quotation = |source: &Sentence, text: String| {
        view! { <figure class="quotation"><figcaption>{sentence(source)}</figcaption><p>{text}</p></figure> }.into_any()
    };
    let gap = if LANGUAGE.get_untracked() == Language::En { " " } else { "" };
    match block {
        Block::Paragraph(sentences) => view! { <p>{sentences.iter().map(|each| (sentence(each), gap)).collect_view()}</p> }.into_any(),
        Block::List(sentences) => view! { <ul>{sentences.iter().map(|each| view! { <li>{sentence(each)}</li> }).collect_view()}</ul> }.into_any(),
        Block::Note(text) => view! { <p class="note">{spans(&text)}</p> }.into_any(),
        Block::Attribution { note, place, is_accepted } => attribution(&note, place, is_accepted),
        Block::Question(text) => view! { <p class="asked">{spans(&text)}</p> }.into_any(),
        Block::Stage { first, title, period } => view! {
            <h3>{arranging::stage_heading(first.clone(), &title)}" "<span class="period">{period}</span></h3>
            {(variant == Variant::Working).then(|| stage::tools(first))}
        }
        .into_any(),
        Block::Moment { id, title, level, tag } => view! {
            <h3>{arranging::moment_heading(&id, &title)}{(!tag.is_empty()).then(|| view! { " "<span class=format!("tag {}", level.key())>{tag}</span> })}</h3>
        }
        .into_any(),
        Block::Label { key, text } => view! { <p class="label">{arranging::heading(&key, &[Span::Text(text)])}</p> }.into_any(),
        Block::Glance(gists) => view! { <ul class="gists">{gists.into_iter().map(|it| view! { <li><strong>{spans(&it.title)}</strong>" "<span>{it.words}</span></li> }).collect_view()}</ul> }.into_any(),
        Block::Picture { picture, caption } => view! {
            <figure class="picture"><img src=picture.address() width=picture.width height=picture.height alt=t("page-supply-alt") /><figcaption>{caption}</figcaption></figure>
        }
        .into_any(),
        Block::Words(Words { field: Some(field), label, .. }) if variant == Variant::Working => {
            let gaps = record::peek(|workbook| workbook.questionnaire.gaps.clone());
            let prompt = gaps.into_iter().find(|gap| gap.field == field && gap.text != label).map(|gap| gap.text);
            let editor = Editor::of_field(field);
            view! { {editor.prompting(label.clone(), prompt.unwrap_or_default())}<blockquote class="words printed"><b>{label}</b><p>{editor.text}</p></blockquote> }.into_any()
        }
        Block::Words(Words { label, text: Some(text), remark, .. }) => own_words((label, remark.map(|remark| view! { " "<span class="tag">{remark}</span> })), &text),
        Block::Words(Words { label, remark, .. }) => remark.map(|remark| view! { <p class="note"><b>{label}</b>" "{remark}</p> }).into_any(),
        Block::Quotation { source, text } => quotation(&source, text),
        Block::Comparison(sides) => view! { <div class="sides">{sides.into_iter().map(|it| quotation(&it.caption, it.code)).collect_view()}</div> }.into_any(),
        // The picture is built from numbers and escaped labels.
        Block::Timeline(timeline) => view! { <div inner_html=timeline.svg()></div> }.into_any(),
    }
}

fn attribution(note: &[Span], place: EventId, is_accepted: bool) -> AnyView {
    let subject = Prose::subject(&place, is_accepted);
    let accept = move |_| {
        let drafts = record::peek(|it| it.drafted_prose.clone());
        let draft = drafts.into_iter().filter(|draft| draft.place == place);
        shell::spawn(record::commit(draft.flat_map(Prose::accept).collect()));
    };
    view! {
        <div class="attribution" class:drafted=!is_accepted>
            <span class="note">{spans(note)}</span>
            <span class="actions">
                <button type="button" hidden=is_accepted on:click=accept>{t("page-prose-accept")}</button>
                <button type="button" class="quiet" on:click=move |_| record::change(Change::Erase(subject.clone()))>
                    {t(if is_accepted { "page-prose-revert" } else { "page-prose-discard" })}
                </button>
            </span>
        </div>
    }
    .into_any()
}

fn appendix(whole: Memo<Option<Document>>) -> impl IntoView {
    let shared = record::part(|workbook| workbook.review.excerpts.clone());
    let withholding = move |SharedExcerpt { id, path, withheld, .. }: SharedExcerpt| {
        let label = view! { {t("page-withhold")}" "<code>{path}</code> };
        tick(
            label,
            move || withheld,
            move |is_on| record::change(Act::Withhold { excerpt: id.clone() }.set(is_on)),
        )
    };
    let entry = move |number: u32| {
        let citation = Memo::new(move |_| whole.read().as_ref()?.citation(number).cloned());
        let excerpts = move || {
            Vec::from_iter(shared.get().into_iter().filter(|excerpt| excerpt.citation == number))
        };
        view! { <article>{move || citation.get().map(cited)}<div class="tools" hidden=move || CURRENT.earlier.read().is_some()><For each=excerpts key=|it| it.id.clone() children=withholding /></div></article> }
    };
    let numbers = move || {
        Vec::from_iter(whole.read().iter().flat_map(|it| &it.citations).map(|it| it.number))
    };
    view! {
        <section class="appendix" class:apart=move || whole.read().iter().any(|it| it.is_appendix_apart) hidden=move || numbers().is_empty()>
            <h2>{rewordable(Field::APPENDIX, move || Some(whole.read().as_ref()?.appendix_heading.clone()))}</h2>
            <For each=numbers key=|number| *number children=entry />
        </section>
    }
}

fn cited(citation: Citation) -> impl IntoView {
    let reference = citation
        .reference
        .lines(LANGUAGE.get_untracked())
        .into_iter()
        .map(|line| view! { <span class="reference">{line}</span> });
    view! {
        <h3><a class="plain" href=event_href(citation.event)>{format!("[{}] ", citation.number)}{spans(&citation.label)}</a></h3>
        <pre class="listing reference">{reference.collect_view()}</pre>
        {citation.excerpts.iter().map(excerpt).collect_view()}
        {citation.remark.map(|remark| view! { <p class="note">{remark}</p> })}
    }
}

pub fn hand_in_buttons() -> impl IntoView {
    let formats = [
        ("page-download-html", "primary", Format::Html),
        ("page-download-word", "", Format::Word),
        ("page-download-markdown", "", Format::Markdown),
    ];
    formats.map(|(label, class, format)| {
        let download = move |_| record::download(Product::Record(Variant::HandIn, format));
        view! { <button type="button" class=class on:click=download>{t(label)}</button> }
    })
}

/// For an appendix that is a file of its own.
pub fn appendix_buttons() -> impl IntoView {
    let formats = [
        ("page-appendix-html", Format::Html),
        ("page-appendix-word", Format::Word),
        ("page-appendix-markdown", Format::Markdown),
    ];
    let is_apart = record::part(|it| it.document.is_appendix_apart);
    let buttons = formats.map(|(label, format)| {
        super::parts::button(label, "", move || record::download(Product::Appendix(format)))
    });
    view! { <div class="actions" hidden=move || !is_apart.get()>{buttons}</div> }
}
