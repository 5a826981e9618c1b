//! The category of a task that a package manager or build tool is asked to run, from its name.

use super::launchers::after_options;
use crate::{Category, among, starts_with_any};

const PACKAGE_MANAGERS: &str = "npm pnpm yarn bun deno pip uv poetry pipenv pdm hatch rye conda \
    mamba apt apt-get brew winget gem bundle composer cargo go dotnet swift flutter dart mix zig \
    vite next ng nx turbo playwright react-scripts vue-cli-service meson bazel stack cabal lein";
const SCRIPT_RUNNERS: &str = "npm pnpm yarn bun deno composer turbo";
const BUILD_TOOLS: &str = "make mingw32-make ninja just rake mvn mvnw mvnd gradle gradlew ant sbt";

/// `None` unless `program` is such a tool.
pub fn category(program: &str, arguments: &[&str]) -> Option<Category> {
    if among(program, BUILD_TOOLS) {
        Some(of_build(program, arguments))
    } else {
        among(program, PACKAGE_MANAGERS).then(|| of_subcommand(program, arguments))
    }
}

fn of_build(tool: &str, arguments: &[&str]) -> Category {
    const VALUED: &str = "-x --exclude-task --tests --task --configuration -C -f --file -p \
        --project-dir -pl --projects -P --activate-profiles -rf";
    let of_target = |target: &str| match target {
        "check" => Some(Category::Test),
        "verify" | "surefire:test" if tool.starts_with("mvn") => Some(Category::Test),
        "install" => Some(Category::Build),
        _ if tool.starts_with("gradle") => of_gradle_task(target.rsplit(':').next()?),
        _ => of_task(target.split(' ').next()?),
    };
    let named = operands(arguments, VALUED).into_iter().filter_map(of_target).min();
    match named.unwrap_or(Category::Build) {
        Category::Install => Category::Build,
        Category::Test if arguments.contains(&"-n") || arguments.contains(&"-m") => Category::Other,
        category => category,
    }
}

/// `testDebugUnitTest` and `jvmTest` run tests. `cleanTest` and `checkstyleTest` only act on them.
fn of_gradle_task(task: &str) -> Option<Category> {
    const OTHER_VERBS: [&str; 14] = [
        "clean",
        "compile",
        "assemble",
        "build",
        "install",
        "uninstall",
        "package",
        "process",
        "generate",
        "lint",
        "checkstyle",
        "pmd",
        "spotbugs",
        "detekt",
    ];
    let names_tests = task.ends_with("Test") || task.ends_with("Tests") || task == "check";
    if names_tests && !starts_with_any(task, &OTHER_VERBS) {
        Some(Category::Test)
    } else {
        of_task(task)
    }
}

fn of_subcommand(manager: &str, arguments: &[&str]) -> Category {
    const VALUED: &str = "-C -F -p -d --prefix --filter --cwd --dir --workspace --manifest-path -w";
    // pnpm's `-w` takes no value.
    let valued = if manager == "npm" { VALUED } else { VALUED.trim_end_matches(" -w") };
    let operands = operands(arguments, valued);
    let operands = match &operands[..] {
        ["workspace", _, rest @ ..] | ["pip" | "pub" | "watch", rest @ ..] | rest => rest,
    };
    let runs_scripts = among(manager, SCRIPT_RUNNERS);
    match operands {
        ["run" | "run-script" | "task", script, ..] if runs_scripts => {
            of_task(script).unwrap_or(Category::Run)
        }
        ["t" | "tst", ..] if among(manager, "npm pnpm cargo") => Category::Test,
        ["run", "test", ..] if among(manager, "dart flutter") => Category::Test,
        ["nextest", verb, ..] if !among(verb, "run r") => Category::Other,
        [task, ..] => of_task(task).unwrap_or(Category::Other),
        [] if manager == "yarn" => Category::Install,
        [] => Category::Other,
    }
}

/// By convention `test:unit` and `unit-test` run tests, and `build:test` and `test-compile` do not.
pub fn of_task(task: &str) -> Option<Category> {
    const TESTS: &str = "test tests testOnly nextest tarpaulin jest vitest mocha pytest phpunit";
    const KINDS_OF_TEST: &str =
        "run unit integration e2e ci all backend frontend client server api";
    const CHORES: &str = "build compile setup prepare init install seed migrate clean reset data \
        db env server lint types typecheck report list";
    let table = [
        ("build compile package assemble", Category::Build),
        ("install i ci add sync get restore require", Category::Install),
        ("lint fmt format clippy vet check typecheck analyze", Category::Lint),
        ("run start dev serve preview bootRun", Category::Run),
    ];
    let words: Vec<_> = task.split([':', '-']).collect();
    match words[..] {
        [first, ref rest @ ..] if among(first, TESTS) => {
            let is_chore = rest.iter().any(|word| among(word, CHORES));
            Some(Category::Test).filter(|_| !is_chore)
        }
        [kind, last] if among(kind, KINDS_OF_TEST) && among(last, TESTS) => Some(Category::Test),
        _ => task.split(':').find_map(|word| Some(table.iter().find(|row| among(word, row.0))?.1)),
    }
}

fn operands<'a>(arguments: &'a [&'a str], valued: &str) -> Vec<&'a str> {
    let first = after_options(arguments, valued);
    let tails =
        std::iter::successors(Some(first), |rest| Some(after_options(rest.get(1..)?, valued)));
    tails.filter_map(|rest| rest.first().copied()).collect()
}
