//! Installs what a build or a test needs. Where it cannot, the error gives the command to run.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail};
use serde_json::Value;

use crate::{
    compiling,
    process::{command, output, run},
};

pub const WASM: &str = "wasm32-unknown-unknown";

/// What it takes to compile for the browser, tree-sitter's C included.
pub struct WasmTools {
    compiler: String,
    /// A copy of this program, which Cargo then calls in place of the compiler.
    wrapper: PathBuf,
    archiver: String,
    headers: PathBuf,
    /// The folder that Cargo unpacks crates into. It names the builder's home and mirror.
    pub registry: String,
    pub target_folder: PathBuf,
}

impl WasmTools {
    pub fn install() -> Result<Self> {
        let library =
            output(&mut command(&format!("rustc --print target-libdir --target {WASM}")))?;
        if !Path::new(&library).is_dir() {
            run(&mut command(&format!("rustup target add {WASM}"))).with_context(|| {
                format!("Rust's WebAssembly target is missing. Run: rustup target add {WASM}")
            })?;
        }
        let found = clang().or_else(|| {
            system_packages("clang-19 llvm-19")
                .or_else(|_| system_packages("clang llvm"))
                .ok()
                .and_then(|()| clang())
        });
        let Some((compiler, archiver)) = found else {
            bail!(
                "Clang 18 or later that can compile to WebAssembly is missing. Run: {}",
                by_system(
                    "sudo apt-get install clang llvm",
                    "brew install llvm",
                    "winget install LLVM.LLVM"
                )
            );
        };
        eprintln!("==> fetching crates");
        let metadata: Value = serde_json::from_str(&output(&mut command(&format!(
            "cargo metadata --format-version 1 --locked --filter-platform {WASM}"
        )))?)?;
        let mut packages = metadata["packages"].as_array().into_iter().flatten();
        let manifest = packages
            .find(|package| package["name"] == "tree-sitter-language")
            .and_then(|package| package["manifest_path"].as_str());
        let manifest = Path::new(manifest.context("tree-sitter-language is not a dependency")?);
        let headers = manifest.with_file_name("wasm").join("include");
        let registry = manifest.ancestors().nth(2).unwrap_or(manifest).display().to_string();
        let target_folder: PathBuf =
            metadata["target_directory"].as_str().context("Cargo named no target folder")?.into();
        let wrapper = compiling::wrapper_in(&target_folder)?;
        Ok(Self { compiler, wrapper, archiver, headers, registry, target_folder })
    }

    /// A Cargo command for the browser's crates.
    pub fn cargo(&self, line: &str) -> Command {
        let mut cargo = command(&format!("cargo {line} --locked --target {WASM}"));
        // Panics and assertions name their file, and would publish where it lay.
        let remap = serde_json::json!([format!("--remap-path-prefix={}=", self.registry)]);
        cargo.arg("--config").arg(format!("target.{WASM}.rustflags={remap}"));
        let flags = format!(
            "'-I{}' '-ffile-prefix-map={}=' -include stddef.h -Dstatic_assert=_Static_assert",
            self.headers.display(),
            self.registry
        );
        cargo
            .env("CC_wasm32_unknown_unknown", &self.wrapper)
            .env(compiling::CLANG, &self.compiler)
            .env("AR_wasm32_unknown_unknown", &self.archiver);
        cargo.env("CFLAGS_wasm32_unknown_unknown", flags).env("CC_SHELL_ESCAPED_FLAGS", "1");
        cargo
    }
}

/// A compiler with the WebAssembly back end, which Apple's lacks, and its archiver.
fn clang() -> Option<(String, String)> {
    let versioned = (18..=24).rev().map(|version| (String::new(), format!("-{version}")));
    let folders = [
        "",
        "/opt/homebrew/opt/llvm/bin/",
        "/usr/local/opt/llvm/bin/",
        "C:/Program Files/LLVM/bin/",
    ];
    let places = versioned.chain(folders.map(|folder| (folder.to_owned(), String::new())));
    places
        .map(|(folder, suffix)| {
            (format!("{folder}clang{suffix}"), format!("{folder}llvm-ar{suffix}"))
        })
        .find(|(compiler, archiver)| {
            let mut trial = Command::new(compiler);
            trial.args(["--target=wasm32", "-fsyntax-only", "-x", "c", "-"]);
            output(trial.args(compiling::NO_IRREDUCIBLE_LOOPS)).is_ok()
                && output(Command::new(archiver).arg("--version")).is_ok()
        })
}

pub fn git() -> Result<()> {
    let is_there = || output(&mut command("git --version")).map(drop);
    is_there().or_else(|_| system_packages("git").and_then(|()| is_there())).with_context(|| {
        format!(
            "Git is missing. Run: {}",
            by_system(
                "sudo apt-get install git",
                "xcode-select --install",
                "winget install Git.Git"
            )
        )
    })
}

pub fn linters() -> Result<()> {
    if ["cargo fmt --version", "cargo clippy --version"]
        .iter()
        .any(|line| output(&mut command(line)).is_err())
    {
        run(&mut command("rustup component add rustfmt clippy"))?;
    }
    Ok(())
}

/// A Python of its own in the build's folder, with Ruff and mypy.
pub fn python_linters(target_folder: &Path) -> Result<PathBuf> {
    let folder = target_folder.join("python");
    let make = || run(command("python3 -m venv").arg(&folder));
    make()
        .or_else(|_| system_packages("python3 python3-venv").and_then(|()| make()))
        .with_context(|| {
            let install = by_system(
                "sudo apt-get install python3 python3-venv",
                "brew install python",
                "winget install Python.Python.3.12",
            );
            format!("Python 3.10 or newer is missing. Run: {install}")
        })?;
    let python = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    run(Command::new(&python).args(
        "-m pip install --quiet --disable-pip-version-check -r app/python/linters.txt".split(' '),
    ))?;
    Ok(python)
}

pub fn npm_packages() -> Result<()> {
    run(command("npm ci --no-audit --no-fund").current_dir("wasm-tests")).context("the browser tests' packages are missing. Install Node 20 or newer, then run: npm ci --prefix wasm-tests")
}

/// The browser for the tests: `CHROMIUM`, one that is installed, the system's package, or else
/// Playwright's own, for which this is `None`.
pub fn browser() -> Result<Option<PathBuf>> {
    let installed = || program(&["chromium", "google-chrome"]);
    let found = std::env::var_os("CHROMIUM").map(PathBuf::from).or_else(installed);
    let found = found.or_else(|| system_packages("chromium").ok().and_then(|()| installed()));
    if found.is_none() {
        run(command("npx playwright install chromium").current_dir("wasm-tests"))
            .context("no browser is installed. Set CHROMIUM to Chrome's program, or run in wasm-tests: npx playwright install --with-deps chromium")?;
    }
    Ok(found)
}

/// `FIREFOX`, one that is installed, or the system's package.
pub fn firefox() -> Result<PathBuf> {
    let installed = || {
        program(&[
            "firefox-esr",
            "firefox",
            "/Applications/Firefox.app/Contents/MacOS/firefox",
            "C:/Program Files/Mozilla Firefox/firefox.exe",
        ])
    };
    let found = std::env::var_os("FIREFOX").map(PathBuf::from).or_else(installed);
    let found = found.or_else(|| system_packages("firefox-esr").ok().and_then(|()| installed()));
    let install = by_system(
        "sudo apt-get install firefox-esr",
        "brew install --cask firefox",
        "winget install Mozilla.Firefox",
    );
    found.with_context(|| {
        format!("Firefox is missing. Set FIREFOX to its program, or run: {install}")
    })
}

/// On Linux, where WebKit's driver is packaged. Elsewhere its test is skipped.
pub fn webkit() -> Result<()> {
    const PACKAGES: &str = "webkit2gtk-driver xvfb xauth";
    let is_there = |name| output(&mut command(&format!("which {name}"))).is_ok();
    if cfg!(target_os = "linux")
        && !["WebKitWebDriver", "xvfb-run", "xauth"].into_iter().all(is_there)
    {
        system_packages(PACKAGES).with_context(|| {
            format!("WebKit's driver is missing. Run: sudo apt-get install {PACKAGES}")
        })?;
    }
    Ok(())
}

/// The first of these that runs. A name is looked for on `PATH`.
fn program(names: &[&str]) -> Option<PathBuf> {
    let folders: Vec<_> =
        std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
    let mut paths =
        names.iter().flat_map(|name| folders.iter().map(move |folder| folder.join(name)));
    paths.find(|path| output(Command::new(path).arg("--version")).is_ok())
}

/// With `apt-get`, where that needs no password.
fn system_packages(names: &str) -> Result<()> {
    output(&mut command("apt-get --version"))?;
    let sudo = if output(&mut command("id -u"))? == "0" { "" } else { "sudo -n" };
    run(&mut command(&format!("{sudo} apt-get update -q")))?;
    run(command(&format!("{sudo} apt-get install -q -y --no-install-recommends {names}"))
        .env("DEBIAN_FRONTEND", "noninteractive"))
}

fn by_system(linux: &'static str, macos: &'static str, windows: &'static str) -> &'static str {
    match std::env::consts::OS {
        "macos" => macos,
        "windows" => windows,
        _ => linux,
    }
}
