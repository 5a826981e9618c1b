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
    let mut commands: Vec<_> = (RUNNERS.iter().filter(|(sign, ..)| is_used(sign)))
        .map(|(_, runner, command)| SaveCommand {
            runner: (*runner).to_owned(),
            command: format!("{command} >> test.log 2>&1"),
        })
        .collect();
    commands.dedup();
    commands
}
