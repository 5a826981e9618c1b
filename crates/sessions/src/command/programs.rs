//! The category of one program with its arguments. Only the program and its subcommand count, so
//! `cat pytest.ini` is no test.

use learntrace_base::Role;

use super::{
    launchers::{after_options, launched},
    tasks,
};
use crate::{Category, among};

/// They prepare the shell or report on it, and say nothing of a line's purpose.
const NEUTRAL: &str = "cd pushd popd set export source . echo printf true sleep activate workon \
    set-location write-host write-output chcp clear cls fi done }";
const TESTS: &str = "pytest py.test unittest doctest nosetests nose2 tox nox behave jest vitest \
    mocha _mocha ava jasmine ctest rspec phpunit pest paratest invoke-pester vstest.console";
/// A framework's own command, which runs tests with the verb `test`.
const FRAMEWORKS: &str = "manage.py setup.py django django-admin artisan sail rails";
const LINTS: &str = "ruff flake8 pylint mypy pyright black isort eslint prettier stylelint biome \
    rustfmt gofmt golangci-lint clang-format clang-tidy cppcheck shellcheck rubocop";
const BUILDS: &str = "gcc g++ cc c++ clang clang++ cl javac kotlinc rustc tsc cmake msbuild \
    webpack rollup esbuild py_compile compileall";
const INTERPRETERS: &str =
    "python py pypy node tsx ts-node ruby php perl lua rscript julia bash sh powershell pwsh";
const RUNS: &str = "java flask uvicorn gunicorn streamlit nodemon http.server";
const INSPECTS: &str = "cat ls dir pwd head tail less more grep egrep rg find fd tree wc stat file \
    which where type diff du nl sort uniq cut jq findstr get-content get-childitem select-string \
    select-object get-location test-path";
/// With one of these a test runner runs no test.
const DRY_RUNS: &str = "--version --help -h --collect-only --co --fixtures --markers --setup-plan \
    --no-run --list -list --listTests --list-tests --list-suites --list-groups --show-only --init \
    --showConfig --clearCache --generate-configuration --migrate-configuration --dry-run \
    -DskipTests -DskipTests=true -Dmaven.test.skip -Dmaven.test.skip=true";
/// An interpreter can be asked to run a launcher, as in `python -m coverage run -m pytest`.
const NESTED_INTERPRETERS: u8 = 4;

/// `None` for a step that says nothing of the line's purpose.
pub fn category(words: &[String]) -> Option<Category> {
    let plain = without_redirections(words);
    let (program, arguments) = launched(&plain).split_first()?;
    let name = name(program);
    let selects_environment = among(&name, "conda mamba micromamba nvm")
        && arguments.first().is_some_and(|verb| among(verb, "activate use"));
    if among(&name, "cat echo printf") && words.iter().any(|word| word.starts_with('>')) {
        Some(Category::Other)
    } else if among(&name, NEUTRAL) || selects_environment {
        None
    } else {
        Some(of_command(&plain, NESTED_INTERPRETERS))
    }
}

/// In lower case, without its folder, its Windows ending or a version as in `python3.12`.
pub fn name(program: &str) -> String {
    let name = program.rsplit(['/', '\\']).next().unwrap_or(program).to_lowercase();
    let is_package = program.contains("node_modules");
    let endings = [".exe", ".cmd", ".bat", ".ps1", ".phar"].iter();
    let mut endings = endings.chain([".js", ".mjs", ".cjs"].iter().filter(|_| is_package));
    let bare = endings.find_map(|end| name.strip_suffix(end)).unwrap_or(&name);
    // `npx jest@29`
    let bare = bare.split('@').next().unwrap_or(bare);
    let unversioned = bare.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.' || c == '-');
    if among(unversioned, "python pip pypy php pytest") { unversioned } else { bare }.to_owned()
}

fn of_command(words: &[&str], interpreters_left: u8) -> Category {
    let command = launched(words);
    let Some((program, arguments)) = command.split_first() else { return Category::Other };
    let name = name(program);
    // `pdm run test` names a script of the project, where a bare `test` is the shell's own.
    let is_script = words[..words.len() - command.len()].last() == Some(&"run");
    let category = if among(&name, INTERPRETERS) && interpreters_left > 0 {
        of_interpreter(&name, arguments, interpreters_left - 1)
    } else {
        match of_program(program, &name, arguments) {
            Category::Other if is_script => tasks::of_task(program).unwrap_or(Category::Other),
            category => category,
        }
    };
    if category == Category::Test && is_dry(&name, arguments) { Category::Other } else { category }
}

fn of_program(program: &str, name: &str, arguments: &[&str]) -> Category {
    let has = |options: &str| arguments.iter().any(|word| among(word, options));
    let verb = after_options(arguments, "").first().copied().unwrap_or("");
    let starts_junit = |word: &&str| {
        among(
            word,
            "org.junit.runner.JUnitCore org.junit.platform.console.ConsoleLauncher org.testng.TestNG",
        )
    };
    let runs_junit_jar =
        |pair: &[&str]| pair[0] == "-jar" && pair[1].contains("junit-platform-console");
    match name {
        "git" | "gh" => Category::Git,
        "sed" if arguments.iter().any(|word| word.starts_with("-i")) => Category::Other,
        "find" if has("-delete -exec") => Category::Other,
        "sed" => Category::Inspect,
        "java"
            if arguments.iter().any(starts_junit) || arguments.windows(2).any(runs_junit_jar) =>
        {
            Category::Test
        }
        "cmake" if arguments.windows(2).any(|pair| pair == ["--target", "test"]) => Category::Test,
        "cypress" if verb == "run" => Category::Test,
        "sail" if arguments.starts_with(&["artisan", "test"]) => Category::Test,
        "tox" | "nox" if has("lint format docs typecheck mypy") => Category::Lint,
        _ if among(name, FRAMEWORKS) && verb == "test" => Category::Test,
        _ if among(name, TESTS) => Category::Test,
        _ if among(name, LINTS) => Category::Lint,
        _ if among(name, BUILDS) => Category::Build,
        _ if among(name, INSPECTS) => Category::Inspect,
        _ if has("--version -V -version") && !name.starts_with("mvn") => Category::Other,
        _ => tasks::category(name, arguments).unwrap_or_else(|| of_own_program(program, name)),
    }
}

fn of_own_program(program: &str, name: &str) -> Category {
    if is_test_program(program) {
        Category::Test
    } else if among(name, RUNS) || program.starts_with("./") || program.starts_with(".\\") {
        Category::Run
    } else {
        Category::Other
    }
}

/// By the module or script that it is given. Options after that are the script's own.
fn of_interpreter(name: &str, arguments: &[&str], interpreters_left: u8) -> Category {
    const VALUED: &str = "-X -W -d -r -I --require --import --loader -ExecutionPolicy";
    let is_python = among(name, "python py pypy");
    let target = after_options(arguments, if is_python { "-X -W" } else { VALUED });
    let options = &arguments[..arguments.len() - target.len()];
    let has = |wanted: &str| options.iter().any(|word| among(word, wanted));
    let inner = |words: &[&str]| of_command(words, interpreters_left);
    let module_switch = options.iter().position(|word| {
        is_python && !word.starts_with("--") && (word.starts_with("-m") || word.ends_with('m'))
    });
    if let Some(switch) = module_switch {
        let attached = arguments[switch].strip_prefix("-m").filter(|module| !module.is_empty());
        let command: Vec<_> =
            attached.into_iter().chain(arguments[switch + 1..].iter().copied()).collect();
        return inner(&command);
    }
    match target {
        _ if has("--test") => Category::Test,
        _ if has("--version -V") || name == "php" && has("-l") || has("--check -n") => {
            Category::Other
        }
        [_, ..] if !has("-c -e -p") && inner(target) == Category::Test => Category::Test,
        _ => Category::Run,
    }
}

/// A file or module named as tests are, such as `test_cart.py`, `run_tests.sh` or `build/cart_test`.
fn is_test_program(program: &str) -> bool {
    let file = program.rsplit(['/', '\\']).next().unwrap_or(program).trim_end_matches(".exe");
    let is_helper = file
        .split(['_', '-', '.'])
        .next()
        .is_some_and(|verb| among(verb, "conftest setup generate gen create make build"));
    let is_test = |file: &str| Role::of(file) == Role::Test && !is_helper;
    let last = file.rsplit('.').next().unwrap_or(file);
    let is_binary_or_module = file != program || file != last;
    // Students call any trial program `test`.
    is_test(file)
        || file.starts_with("runtests")
        || is_binary_or_module && last != "test" && is_test(&format!("{last}.sh"))
}

fn is_dry(name: &str, arguments: &[&str]) -> bool {
    let own = match name {
        "pytest" => "-V",
        "ctest" => "-N",
        "go" => "-c",
        "tox" | "nox" => "-l list",
        "vitest" | "jasmine" | "mocha" => "list init",
        _ => "",
    };
    arguments.iter().any(|word| among(word, DRY_RUNS) || among(word, own))
}

/// Without `2>&1` and `> test`, and with `pytest>log` cut to `pytest`.
fn without_redirections(words: &[String]) -> Vec<&str> {
    let mut is_target = false;
    let mut plain = Vec::new();
    for word in words {
        let arrow = word.find(['>', '<']).filter(|_| !word.contains(' '));
        let own = &word[..arrow.unwrap_or(word.len())];
        let is_stream = arrow.is_some() && (own.is_empty() || among(own, "1 2 & *"));
        let ends_in_arrow = arrow.is_some() && word.ends_with(['>', '<']);
        if !std::mem::replace(&mut is_target, ends_in_arrow) && !is_stream {
            plain.push(own);
        }
    }
    plain
}
