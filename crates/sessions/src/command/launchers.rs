//! Programs that only start another one, such as `timeout 60`, `uv run` or `docker exec web`.

use super::programs::name;
use crate::among;

struct Launcher {
    programs: &'static str,
    /// One of these must follow the program's own options. Empty if it launches without one.
    verbs: &'static str,
    /// Its options that take the next word as their value.
    valued: &'static str,
    /// The words between its options and the command, such as a container's name.
    operands: usize,
}

const fn launcher(programs: &'static str, verbs: &'static str, valued: &'static str) -> Launcher {
    Launcher { programs, verbs, valued, operands: 0 }
}

const CONTAINER_OPTIONS: &str = "-e --env --env-file -w --workdir -u --user -v --volume --mount -p \
    --publish --name --network --net --link --entrypoint --platform -m --memory --cpus --gpus -l \
    --label -h --hostname --add-host --shm-size -f --file --profile --project-name \
    --project-directory --context --index";
const UV_OPTIONS: &str = "--with -w --with-requirements --with-editable --from --spec --python -p \
    --project --directory --package --extra --group --only-group --no-group --env-file --index \
    --index-url --default-index";
const NODE_OPTIONS: &str =
    "-p --package --prefix --filter -F --workspace --cwd --dir -C --registry";

const LAUNCHERS: [Launcher; 16] = [
    launcher(
        "nohup exec call command if then else do { winpty stdbuf cross-env valgrind fvm",
        "",
        "",
    ),
    launcher("sudo env", "", "-u -g -C --user --unset --chdir"),
    launcher("time nice", "", "-f -o -n"),
    Launcher { operands: 1, ..launcher("timeout gtimeout", "", "-s -k --signal --kill-after") },
    launcher("xvfb-run", "", "-s -n -e -f --server-args"),
    launcher("wsl", "", "-d -u --distribution --user --cd"),
    launcher("npx bunx pnpx", "", NODE_OPTIONS),
    launcher("npm pnpm yarn bun bundle composer", "exec dlx x", NODE_OPTIONS),
    launcher("nyc c8", "", "-r --reporter -x --exclude -n --include"),
    launcher("dotenv env-cmd", "", "-e -f -v"),
    launcher("uvx", "", UV_OPTIONS),
    launcher("uv pipx", "run", UV_OPTIONS),
    launcher(
        "poetry pipenv pdm hatch rye pixi",
        "run",
        "-C -P -p -e --directory --project --environment",
    ),
    launcher("conda mamba micromamba", "run", "-n --name -p --prefix --cwd"),
    launcher("coverage", "run", "--source --omit --include --rcfile --data-file"),
    Launcher {
        operands: 1,
        ..launcher("docker podman docker-compose", "exec run", CONTAINER_OPTIONS)
    },
];

/// The program that `words` ends up starting, with its arguments. Empty if they only set variables.
pub fn launched<'a>(mut words: &'a [&'a str]) -> &'a [&'a str] {
    while let Some(inner) = started_by(words) {
        words = inner;
    }
    words
}

fn started_by<'a>(words: &'a [&'a str]) -> Option<&'a [&'a str]> {
    let (first, arguments) = words.split_first()?;
    // `CI=1`, PowerShell's `$out =`, and a program in a variable, as in `$PYTHON -m pytest`.
    if first.contains('=') || first.starts_with(['$', '-']) && !first.contains(['/', '\\']) {
        return Some(arguments);
    }
    let program = name(first);
    let launcher = LAUNCHERS.iter().find(|launcher| among(&program, launcher.programs))?;
    let mut rest = after_options(arguments, launcher.valued);
    if !launcher.verbs.is_empty() {
        if rest.first().is_some_and(|group| among(group, "compose container tool")) {
            rest = after_options(&rest[1..], launcher.valued);
        }
        let (_, after_verb) = rest.split_first().filter(|(verb, _)| among(verb, launcher.verbs))?;
        rest = after_options(after_verb, launcher.valued);
    }
    let has =
        |options| arguments[..arguments.len() - rest.len()].iter().any(|word| among(word, options));
    // `command -v` only looks a program up, and a detached container's exit code is not its command's.
    if program == "command" && has("-v -V") || launcher.operands > 0 && has("-d --detach") {
        return None;
    }
    rest.get(launcher.operands..).filter(|command| !command.is_empty())
}

/// `words` from the first that is neither an option nor the value of one of the `valued` options.
pub fn after_options<'a>(mut words: &'a [&'a str], valued: &str) -> &'a [&'a str] {
    while let Some(option) = words.first().filter(|word| word.starts_with(['-', '+'])) {
        words = words.get(1 + usize::from(among(option, valued))..).unwrap_or_default();
    }
    words
}
