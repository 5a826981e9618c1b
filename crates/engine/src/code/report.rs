//! The index as JSON, for scripts.

use learntrace_base::{Notice, Order, Role};
use learntrace_index::{Digest, Index, Kind, Node};
use learntrace_protocol::ProjectRef;
use serde_json::{Value, json};

use crate::{
    Engine, EngineCause,
    project::Project,
    whose::{Ignoring, Judge},
};

pub async fn outline(engine: &mut Engine, project: &ProjectRef) -> Result<Value, Notice> {
    let project = engine.project(project).await?;
    let (index, mut notices) = index(&project, engine).await?;
    // The index can do without a history.
    notices.extend(
        project.discovery.notices.iter().filter(|it| !it.cause.code.contains("git")).cloned(),
    );
    let entries = index
        .entries
        .iter()
        .map(|it| json!({"kind": it.kind, "label": it.label, "at": place(&index, it.node)}));
    let files = index.files.iter().enumerate().map(|(at, digest)| file(&index, at, digest));
    Ok(
        json!({"files": files.collect::<Value>(), "entry_points": entries.collect::<Value>(), "notices": notices}),
    )
}

/// `name` is a function or class of the file, plain or as `Class.method`. Every symbol of that name counts.
pub async fn impact(
    engine: &mut Engine,
    project: &ProjectRef,
    path: &str,
    name: Option<&str>,
) -> Result<Value, Notice> {
    let project = engine.project(project).await?;
    let (index, notices) = index(&project, engine).await?;
    let unknown = || Notice::about(path, EngineCause::IndexLacks);
    let file = index.file(path).ok_or_else(unknown)?;
    let digest = &index.files[file];
    let is_named = |at: &usize| {
        name.is_some_and(|name| {
            digest.symbols[*at].name == name || digest.qualified(&digest.symbols[*at]) == name
        })
    };
    let symbols = (0..digest.symbols.len()).filter(is_named).map(Some);
    let changed: Vec<_> =
        symbols.chain(name.is_none().then_some(None)).map(|symbol| Node { file, symbol }).collect();
    changed.first().ok_or_else(unknown)?;
    let mut reached: Vec<_> = changed.iter().flat_map(|node| index.impact(*node)).collect();
    reached.order();
    reached.dedup_by_key(|(node, _)| *node);
    reached.order_by_key(|(_, nearness)| *nearness);
    let row = |(node, (certainty, steps))| {
        let is_test = index
            .symbol(node)
            .map_or(Role::of(&index.files[node.file].path) == Role::Test, |it| it.is_test);
        json!({"at": place(&index, node), "certainty": certainty, "steps": steps, "test": is_test})
    };
    Ok(json!({"impact": reached.into_iter().map(row).collect::<Value>(), "notices": notices}))
}

async fn index(project: &Project, engine: &Engine) -> Result<(Index, Vec<Notice>), Notice> {
    let (ignoring, corrections) = (&Ignoring::of(project).await?, &Default::default());
    let judge = Judge { project, ignoring, corrections };
    let known = judge.known(Some(false), &engine.reporter).await;
    let super::Indexed { atlas, notices, .. } =
        super::scan::index(judge, &known.past, &engine.reporter).await?;
    Ok((atlas.survey.index, notices))
}

fn file(index: &Index, at: usize, digest: &Digest) -> Value {
    let symbols = digest.symbols.iter().filter(|it| !matches!(it.kind, Kind::Module | Kind::Extension)).map(|it| {
        json!({"name": it.name, "qualified": digest.qualified(it), "kind": it.kind, "test": it.is_test, "first_line": it.first_line, "last_line": it.last_line})
    });
    let imports = index.imports_of(at).iter();
    let paths = |is_written| {
        imports
            .clone()
            .filter(|it| it.line.is_some() == is_written)
            .map(|it| json!(index.files[it.to].path))
            .collect::<Value>()
    };
    let calls = &index.calls[index.calls.partition_point(|it| it.from.file < at)..];
    let calls = calls.iter().take_while(|it| it.from.file == at).map(|it| {
        let from = index.symbol(it.from).map(|symbol| digest.qualified(symbol));
        json!({"from": from, "line": it.line, "to": place(index, it.to), "certainty": it.certainty})
    });
    json!({
        "path": digest.path,
        "language": digest.language.map(|it| format!("{it:?}").to_lowercase()),
        "broken": digest.is_broken,
        "symbols": symbols.collect::<Value>(),
        "imports": paths(true),
        "same_package": paths(false),
        "calls": calls.collect::<Value>(),
    })
}

fn place(index: &Index, node: Node) -> Value {
    let (digest, symbol) = (&index.files[node.file], index.symbol(node));
    json!({"path": digest.path, "name": symbol.map(|it| digest.qualified(it)), "line": symbol.map_or(1, |it| it.first_line)})
}
