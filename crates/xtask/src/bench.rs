//! Measures the built page in a browser, and the command line. The cases are in `wasm-tests/bench`.

use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::{
    budget, dist,
    process::{command, run},
    setup,
};

/// With paths, it measures those repositories and sessions in place of its own inputs.
pub fn bench(mut words: &[&str], typed_in: &Path) -> Result<()> {
    let (mut cases, mut paths) = (command("npx playwright test --config bench"), Vec::new());
    loop {
        words = match words {
            [] => break,
            ["--only", pattern, rest @ ..] => {
                cases.args(["--grep", pattern]);
                rest
            }
            ["--runs", count, rest @ ..] => {
                cases.env(
                    "BENCH_RUNS",
                    count
                        .parse::<std::num::NonZeroU8>()
                        .context("--runs takes a number from 1")?
                        .to_string(),
                );
                rest
            }
            [option, ..] if option.starts_with("--") => {
                bail!("{option} is unknown, or lacks its value")
            }
            [path, rest @ ..] => {
                let path = typed_in.join(path);
                path.metadata().with_context(|| format!("could not open {}", path.display()))?;
                paths.push(path);
                rest
            }
        };
    }
    setup::npm_packages()?;
    cases.envs(setup::browser()?.map(|browser| ("CHROMIUM", browser)));
    dist::build("page")?;
    if paths.iter().any(|it| it.is_dir()) {
        run(&mut command("cargo build --release --locked -p learntrace-cli"))?;
        let built = setup::WasmTools::install()?.target_folder.join("release");
        cases.env("LEARNTRACE", built.join(format!("learntrace{}", std::env::consts::EXE_SUFFIX)));
    }
    _ = budget::check(Path::new("dist"));
    run(cases.current_dir("wasm-tests").env("BENCH_PATHS", serde_json::to_string(&paths)?))
}
