//! Every check: the quick ones, then the native and the browser builds side by side.

use std::{env::consts::EXE_SUFFIX, fs, panic::resume_unwind, path::Path, thread};

use anyhow::{Result, ensure};

use crate::{
    budget, dist,
    process::{command, output, root, run},
    setup::{self, WasmTools},
};

pub fn all() -> Result<()> {
    setup::git()?;
    setup::linters()?;
    setup::npm_packages()?;
    let tools = WasmTools::install()?;
    run(&mut command("cargo fmt --all --check"))?;
    run(command("npm run --silent check").current_dir("wasm-tests"))?;

    let python = setup::python_linters(&tools.target_folder)?;
    for line in [
        "ruff format --check --no-cache",
        "ruff check --no-cache",
        "mypy --cache-dir=nul runner.py",
    ] {
        let line = line.replace("nul", if cfg!(windows) { "nul" } else { "/dev/null" });
        run(std::process::Command::new(&python)
            .arg("-m")
            .args(line.split(' '))
            .current_dir("app/python"))?;
    }

    let installed = tempfile::tempdir()?;
    let native = || {
        run(&mut command("cargo clippy --locked --all-targets --all-features -- -D warnings"))?;
        run(&mut command("cargo test --locked"))?;
        install(&tools.target_folder, installed.path())
    };
    let page = || {
        let browsers = (setup::browser()?, setup::firefox()?);
        // In the profile of the page's build, which then reuses its macros and compiled grammars.
        let mut clippy =
            tools.cargo(&format!("clippy --release --all-targets {}", dist::BROWSER_CRATES));
        run(clippy.args(["--", "-D", "warnings"]))?;
        dist::build("release")?;
        budget::check(Path::new("dist")).map(|()| browsers)
    };
    // Each has long stretches on one core, which the other fills.
    let (native, page) = thread::scope(|scope| {
        let native = scope.spawn(native);
        let page = page();
        (native.join().unwrap_or_else(|panic| resume_unwind(panic)), page)
    });
    let (browser, firefox) = native.and(page)?;

    let mut tests = command("npx playwright test");
    tests.current_dir("wasm-tests").envs(browser.map(|browser| ("CHROMIUM", browser)));
    tests.env("FIREFOX", firefox);
    run(tests.env("LEARNTRACE", installed.path().join(format!("git/bin/learntrace{EXE_SUFFIX}"))))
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
            std::process::Command::new(scratch.join(format!("{kind}/bin/learntrace{EXE_SUFFIX}")));
        let listing = output(installed.args(["discover", "repository"]).current_dir(scratch))?;
        ensure!(
            listing.contains("README.md"),
            "the program installed by --{kind} did not list the project"
        );
    }
    Ok(())
}
