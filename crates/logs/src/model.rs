//! What a test log says. All text is redacted.

use learntrace_base::{Notice, Time};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct TestLog {
    /// The tool that wrote it, `mixed` for several, or `None` when it is no test log.
    pub framework: Option<String>,
    pub runs: Vec<Run>,
    pub notices: Vec<Notice>,
}

/// One invocation of a test command, however many summaries it printed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Run {
    pub framework: String,
    pub outcome: Outcome,
    /// Counts of leaf tests; `None` where the log does not say.
    pub passed: Option<u32>,
    pub failed: Option<u32>,
    /// Also counts files that could not load and errors outside any test.
    pub errors: Option<u32>,
    pub skipped: Option<u32>,
    /// The names behind `failed`.
    pub failing: Vec<String>,
    /// The names behind `errors`.
    pub erroring: Vec<String>,
    /// Every test that the log names, once each.
    pub tests: Vec<Test>,
    /// Test files or suites that the log names as having run, whether or not it names their tests.
    pub suites: Vec<String>,
    /// From the log's own content.
    pub time: Option<Time>,
    /// The run's lines in the log, counted from 1.
    pub first_line: u32,
    pub last_line: u32,
}

impl Run {
    /// The tool's name as people write it.
    pub fn runner(&self) -> &str {
        let names = [
            ("cargo-test", "Cargo"),
            ("ctest", "CTest"),
            ("dart-test", "Dart/Flutter"),
            ("dotnet-test", ".NET"),
            ("go-test", "Go"),
            ("googletest", "GoogleTest"),
            ("gradle", "Gradle"),
            ("intellij-junit", "JUnit"),
            ("jest", "Jest"),
            ("junit-xml", "JUnit XML"),
            ("junit4", "JUnit"),
            ("junit5-console", "JUnit"),
            ("maven-surefire", "Maven"),
            ("mocha", "Mocha"),
            ("node-test", "Node"),
            ("phpunit", "PHPUnit"),
            ("tap", "TAP"),
            ("testng", "TestNG"),
            ("vitest", "Vitest"),
        ];
        names
            .iter()
            .find(|(key, _)| *key == self.framework)
            .map_or(&self.framework, |(_, name)| name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Passed,
    Failed,
    NoTests,
    /// A compile or collection error.
    DidNotRun,
    Incomplete,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Test {
    /// As the tool spells it, with its file, suite or class.
    pub name: String,
    /// The function's name or the test's title as written in its source, without parameters.
    pub leaf: String,
    pub verdict: Verdict,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failure: Option<Failure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Passed,
    Failed,
    Error,
    Skipped,
}

impl Verdict {
    pub fn is_bad(self) -> bool {
        matches!(self, Self::Failed | Self::Error)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Failure {
    /// The first message, on one line.
    pub message: Option<String>,
    /// Where it failed, with `/`. An absolute path is cut to its file name.
    pub file: Option<String>,
    pub line: Option<u32>,
    /// The lines of the log that show it.
    pub first_log_line: u32,
    pub last_log_line: u32,
}
