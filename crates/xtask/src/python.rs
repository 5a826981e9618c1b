//! Pyodide, as the three files that the sandbox is handed.

use std::fs;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::{
    dist::text,
    pack::{Asset, asset},
    process::{command, run},
};

const PACKAGE: &str = "app/python/node_modules/pyodide";

pub fn assets() -> Result<Vec<Asset>> {
    run(command("npm ci --no-audit --no-fund").current_dir("app/python")).context(
        "Pyodide is missing. Install Node 20 or newer, then run: npm ci --prefix app/python",
    )?;
    Ok([
        ("python-script", "python.js", script()?.into()),
        ("python-module", "python.wasm", fs::read(format!("{PACKAGE}/pyodide.asm.wasm"))?),
        ("python-library", "python.zip", fs::read(format!("{PACKAGE}/python_stdlib.zip"))?),
    ]
    .map(asset)
    .into())
}

/// One classic script, since a worker with no origin can import nothing.
fn script() -> Result<String> {
    let module = text(&format!("{PACKAGE}/pyodide.asm.mjs"))?;
    let module = module.trim_end().strip_suffix("export default _createPyodideModule;");
    let lock: Value = serde_json::from_str(&text(&format!("{PACKAGE}/pyodide-lock.json"))?)?;
    Ok([
        "// Pyodide is under the Mozilla Public License 2.0: https://github.com/pyodide/pyodide"
            .to_owned(),
        // Pyodide refuses a worker in which this works, and tries it to find out.
        "self.importScripts = undefined;".to_owned(),
        module
            .context("Pyodide's module has another form")?
            .replace("import.meta.url", "location.href"),
        text(&format!("{PACKAGE}/pyodide.js"))?,
        format!("const LOCK = {};", json!({"info": lock["info"], "packages": {}})),
        format!("const RUNNER = {};", json!(text("app/python/runner.py")?)),
        text("app/scripts/sandbox/python.js")?,
    ]
    .join("\n"))
}
