//! The one line that saves a test log, for the runners that a project's file names suggest.

use learntrace_base::{Role, file_name};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveCommand {
    pub runner: String,
    /// The same in bash, PowerShell and `cmd`. It appends, so a failure and its later pass are both kept.
    pub command: String,
}

/// A file's name or ending, the runner, and its command.
const RUNNERS: [(&str, &str, &str); 11] = [
    ("pom.xml", "Maven", "mvn test"),
    ("build.gradle", "Gradle", "./gradlew cleanTest test --console=plain"),
    ("build.gradle.kts", "Gradle", "./gradlew cleanTest test --console=plain"),
    ("cargo.toml", "Cargo", "cargo test --no-fail-fast"),
    ("go.mod", "Go", "go test -v ./..."),
    ("package.json", "npm", "npm test"),
    ("cmakelists.txt", "CTest", "ctest --test-dir build --output-on-failure"),
    ("phpunit.xml", "PHPUnit", "php vendor/bin/phpunit"),
    ("pubspec.yaml", "Flutter", "flutter test --reporter expanded"),
    (".csproj", ".NET", "dotnet test"),
    (".py", "pytest", "python -m pytest -v"),
];

/// Empty when no runner is suggested.
pub fn save_commands(paths: &[String]) -> Vec<SaveCommand> {
    let own = paths.iter().filter(|path| Role::of(path) != Role::Generated);
    let names: Vec<_> = own.map(|path| file_name(path).to_lowercase()).collect();
    let is_used = |sign: &str| {
        names.iter().any(|name| name == sign || sign.starts_with('.') && name.ends_with(sign))
    };
    let mut runners = Vec::from_iter(RUNNERS.iter().filter(|(sign, ..)| is_used(sign)));
    if runners.len() > 1 && !is_python_a_part(paths) {
        runners.retain(|(sign, ..)| *sign != ".py");
    }
    let mut commands: Vec<_> = (runners.into_iter())
        .map(|(_, runner, command)| SaveCommand {
            runner: (*runner).to_owned(),
            command: format!("{command} >> test.log 2>&1"),
        })
        .collect();
    commands.dedup();
    commands
}

/// It has tests or a fifth of the code. A script or two beside another language's project are neither.
fn is_python_a_part(paths: &[String]) -> bool {
    let code = paths.iter().filter(|it| matches!(Role::of(it), Role::Source | Role::Test));
    let (python, others): (Vec<_>, Vec<_>) =
        code.partition(|it| it.to_lowercase().ends_with(".py"));
    python.iter().any(|it| Role::of(it) == Role::Test) || 4 * python.len() >= others.len()
}
