//! The checks: all of them for CI, and the quicker ones that are run while working.

use std::{
    env::consts::EXE_SUFFIX,
    fs,
    panic::resume_unwind,
    path::{Path, PathBuf},
    process::Command,
    thread,
};

use anyhow::{Result, ensure};

use crate::{
    budget, dist,
    process::{command, output, root, run},
    setup::{self, WasmTools},
};

const DENIED: [&str; 3] = ["--", "-D", "warnings"];

/// The lints and the native tests. `wanted` goes to `cargo test`, to narrow them.
pub fn while_working(wanted: &[&str]) -> Result<()> {
    let tools = WasmTools::install()?;
    lint_without_compiling(&tools)?;
    lint_native()?;
    run(tools.cargo(&format!("clippy --all-targets {}", dist::BROWSER_CRATES)).args(DENIED))?;
    run(command("cargo test --locked").args(wanted))
}

/// On the quick build. `wanted` goes to Playwright.
pub fn in_browser(wanted: &[&str]) -> Result<()> {
    setup::npm_packages()?;
    let browsers = browsers()?;
    dist::build("quick")?;
    run(&mut command("cargo build --locked -p learntrace-cli"))?;
    let program = WasmTools::install()?.target_folder.join(format!("debug/learntrace{EXE_SUFFIX}"));
    run(playwright(browsers, &program).args(wanted))
}

/// The quick ones first, and then the native and the browser builds side by side.
pub fn all() -> Result<()> {
    let tools = WasmTools::install()?;
    lint_without_compiling(&tools)?;

    let installed = tempfile::tempdir()?;
    let native = || {
        lint_native()?;
        run(&mut command("cargo test --locked"))?;
        install(&tools.target_folder, installed.path())
    };
    let page = || {
        let browsers = browsers()?;
        // In the profile of the page's build, which then reuses its macros and compiled grammars.
        let mut clippy =
            tools.cargo(&format!("clippy --profile page --all-targets {}", dist::BROWSER_CRATES));
        run(clippy.args(DENIED))?;
        dist::build("page")?;
        budget::check(Path::new("dist")).map(|()| browsers)
    };
    // Each has long stretches on one core, which the other fills.
    let (native, page) = thread::scope(|scope| {
        let native = scope.spawn(native);
        let page = page();
        (native.join().unwrap_or_else(|panic| resume_unwind(panic)), page)
    });
    let program = installed.path().join(format!("git/bin/learntrace{EXE_SUFFIX}"));
    run(&mut playwright(native.and(page)?, &program))
}

fn lint_without_compiling(tools: &WasmTools) -> Result<()> {
    setup::git()?;
    setup::linters()?;
    setup::npm_packages()?;
    run(&mut command("cargo fmt --all --check"))?;
    run(command("npm run --silent check").current_dir("wasm-tests"))?;

    let python = setup::python_linters(&tools.target_folder)?;
    for line in [
        "ruff format --check --no-cache",
        "ruff check --no-cache",
        "mypy --cache-dir=nul runner.py",
    ] {
        let line = line.replace("nul", if cfg!(windows) { "nul" } else { "/dev/null" });
        run(Command::new(&python).arg("-m").args(line.split(' ')).current_dir("app/python"))?;
    }
    Ok(())
}

fn browsers() -> Result<(Option<PathBuf>, PathBuf)> {
    setup::webkit()?;
    Ok((setup::browser()?, setup::firefox()?))
}

fn lint_native() -> Result<()> {
    run(command("cargo clippy --locked --all-targets --all-features").args(DENIED))
}

/// `program` is the command line, with which some tests compare the page.
fn playwright((browser, firefox): (Option<PathBuf>, PathBuf), program: &Path) -> Command {
    let mut tests = command("npx playwright test");
    tests.current_dir("wasm-tests").envs(browser.map(|browser| ("CHROMIUM", browser)));
    tests.env("FIREFOX", firefox).env("LEARNTRACE", program);
    tests
}

/// Installs the command line from a path and from a Git URL, and runs each outside the checkout.
fn install(target_folder: &Path, scratch: &Path) -> Result<()> {
    let copy = scratch.join("repository");
    for path in output(&mut command("git ls-files -z --cached --others --exclude-standard"))?
        .split('\0')
        .filter(|path| Path::new(path).is_file())
    {
        fs::create_dir_all(copy.join(path).parent().unwrap_or(&copy))?;
        fs::copy(path, copy.join(path))?;
    }
    for line in [
        "init",
        "add --all",
        "-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit --message Test",
    ] {
        output(command(&format!("git {line}")).current_dir(&copy))?;
    }
    let address = format!(
        "file:///{}",
        copy.display().to_string().trim_start_matches('/').replace('\\', "/")
    );
    for (kind, origin) in
        [("path", root().join("crates/cli").display().to_string()), ("git", address)]
    {
        let mut cargo = command(&format!("cargo install --debug --locked --{kind}"));
        cargo
            .arg(origin)
            .args((kind == "git").then_some("learntrace-cli"))
            .arg("--target-dir")
            .arg(target_folder);
        run(cargo.arg("--root").arg(scratch.join(kind)).current_dir(scratch))?;
        let mut installed =
            Command::new(scratch.join(format!("{kind}/bin/learntrace{EXE_SUFFIX}")));
        let listing = output(installed.args(["discover", "repository"]).current_dir(scratch))?;
        ensure!(
            listing.contains("README.md"),
            "the program installed by --{kind} did not list the project"
        );
    }
    Ok(())
}
