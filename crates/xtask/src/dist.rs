//! Builds the page's parts and writes `dist/`.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};

use crate::{
    demo, modules,
    pack::{self, Parts},
    process::run,
    python,
    setup::{self, WASM, WasmTools},
};

pub const BROWSER_CRATES: &str = "-p learntrace-page -p learntrace-unpacker -p learntrace-worker";

pub fn build(profile: &str) -> Result<()> {
    setup::git()?;
    let tools = WasmTools::install()?;
    run(&mut tools.cargo(&format!("build --profile {profile} {BROWSER_CRATES}")))?;
    eprintln!("==> writing dist/");
    let built = tools.target_folder.join(WASM).join(profile);
    let (page, later) = modules::split(&built.join("learntrace-page.wasm"))?;
    ensure!(later.keys().eq(["later"]), "the page is to have one later module: {:?}", later.keys());
    let (engine, engine_parts) = modules::split(&built.join("learntrace-worker.wasm"))?;
    let unpacker = modules::bind(&built.join("learntrace-unpacker.wasm"))?;
    for module in [&page.module, &engine.module].into_iter().chain(engine_parts.values()) {
        let names_registry = String::from_utf8_lossy(module).contains(&tools.registry);
        ensure!(!names_registry, "a module holds the path {}", tools.registry);
    }
    let effort = if profile == "page" { 9 } else { 0 };
    let styles = [
        "theme",
        "controls",
        "alerts",
        "navigation",
        "layout",
        "steering",
        "episodes",
        "home",
        "document",
        "hand-in",
        "desk",
        "assistant",
        "defend",
        "viewer",
        "study",
        "lists",
        "canvas",
        "overview",
        "source",
        "palette",
        "learn",
    ]
    .map(|name| text(&format!("static/{name}.css")));
    let frame_script = text("app/scripts/frame.js")?;
    let mut parts = Parts {
        template: text("static/index.html")?,
        script: [
            page.script,
            format!("const FRAME_SCRIPT = {};", serde_json::json!(frame_script)),
            text("app/scripts/modules.js")?,
            text("app/scripts/sandbox.js")?,
            text("app/scripts/start.js")?,
        ]
        .join("\n"),
        frame_script,
        on_demand: python::assets()?,
        style: styles.into_iter().collect::<Result<_>>()?,
        icon: text("static/icon.svg")?,
        service_worker: text("app/scripts/workers/offline.js")?,
        assets: [
            ("page-module", "page.wasm", page.module),
            (
                "page-later",
                "later.wasm",
                modules::carrying(&unpacker.module, &later["later"], effort)?,
            ),
            ("gateway", "gateway.js", text("app/scripts/workers/gateway.js")?.into()),
            (
                "engine-script",
                "engine.js",
                (engine.script + &text("app/scripts/workers/engine.js")?).into(),
            ),
            (
                "engine-module",
                "engine.wasm",
                modules::carrying(&unpacker.module, &engine.module, effort)?,
            ),
            (
                "unpacker",
                "unpacker.js",
                (unpacker.script + &text("app/scripts/workers/unpacker.js")?).into(),
            ),
            ("runner", "runner.js", text("app/scripts/sandbox/runner.js")?.into()),
        ]
        .map(pack::asset)
        .into(),
    };
    for (name, ending, bytes) in demo::assets()? {
        parts.assets.push(pack::asset((&name, &format!("{name}.{ending}"), bytes)));
    }
    for (name, module) in engine_parts {
        let (name, packed) =
            (format!("part-{name}"), modules::carrying(&unpacker.module, &module, effort)?);
        parts.assets.push(pack::asset((&name, &format!("{name}.wasm"), packed)));
    }
    if Path::new("dist").exists() {
        fs::remove_dir_all("dist")?;
    }
    fs::create_dir("dist")?;
    for (name, bytes) in pack::site(&parts).into_iter().chain([pack::single_file(&parts)?]) {
        fs::write(Path::new("dist").join(name), bytes)?;
    }
    Ok(())
}

/// A browser hashes an inline script with its line endings as LF, whatever the checkout has.
pub fn text(path: &str) -> Result<String> {
    Ok(fs::read_to_string(path)
        .with_context(|| format!("could not read {path}"))?
        .replace("\r\n", "\n"))
}
