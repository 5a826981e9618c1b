use learntrace_base::Role;

use super::{DATA_FOLDERS, Name, among, folder_of, looks_like_session};

const RUNNERS: &str = "pytest unittest junit xunit nunit jest vitest mocha gtest googletest \
    ctest gradle maven gotest cargotest dotnettest mvn surefire nextest rspec phpunit";
/// These name test output only beside a word for tests: `flutter_notes.txt` is prose.
const TOOLS: &str = "flutter dart artisan intellij pycharm";
const TESTS: &str = "test tests testing testng 测试";
const RESULTS: &str =
    "result results output outputs out log logs report reports run runs detail 结果 输出 日志 记录";
const VERDICTS: &str = "fail fails failed failing failure failures pass passed passing 失败 通过";
const OTHER_PROGRAMS: &str = "server app application access error errors err debug info service \
    backend frontend mcp api train training install npm yarn pnpm django flask spring catalina \
    nginx mysql crash replay";
const REPORT_FOLDERS: &str = "surefire-reports failsafe-reports test-results test_results \
    testresults test-reports test_reports test-logs test_logs testlogs test-output junit-reports \
    junitreports nextest 测试结果 测试日志";

/// Whether the file at `path` is probably a test runner's output or report.
pub fn looks_like_test_log(path: &str) -> bool {
    LogName::of(path) == Some(LogName::Likely)
}

/// How strongly a path suggests a test log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogName {
    Likely,
    /// Output of some kind, such as `server.log` or `output.txt`.
    Possible,
}

impl LogName {
    pub fn of(path: &str) -> Option<Self> {
        let name = Name::of(path);
        let guess = match name.extension.as_str() {
            "trx" | "tap" => Self::Likely,
            "xml" => of_report(&name)?,
            "log" => of_log(&name),
            "txt" | "out" => of_text(&name)?,
            "json" | "jsonl" | "ndjson" if is_json_report(&name) => Self::Possible,
            _ => return None,
        };
        let is_other = is_runner_litter(&name)
            || is_in_dependency(path)
            || looks_like_session(path)
            || Role::of(path) == Role::Secret;
        (!is_other).then_some(guess)
    }
}

/// A folder that test runners fill, which is searched to its end.
pub fn is_report_folder(name: &str) -> bool {
    among(&name.to_lowercase(), REPORT_FOLDERS)
}

/// A skipped folder that may hold reports, unlike one of dependencies.
pub fn is_build_output(name: &str) -> bool {
    let name = name.to_lowercase();
    among(&name, "target build out coverage") || name.starts_with("cmake-build-")
}

/// A folder inside build output that is on the way to reports.
pub fn leads_to_reports(name: &str) -> bool {
    let lower = name.to_lowercase();
    among(&lower, "testing temporary reports logs meson-logs build test tests")
        || lower.ends_with("debug")
        || lower.ends_with("release")
}

/// Never ticked, since a session may have been saved under such a name.
pub fn is_json_report(name: &Name) -> bool {
    name.says(TESTS) && name.says(RESULTS)
        || name.says("gotest nextest")
        || name.is_under(REPORT_FOLDERS)
}

fn of_report(name: &Name) -> Option<LogName> {
    let is_report = name.stem.starts_with("test-") && name.stem.contains('.')
        || name.is_under(REPORT_FOLDERS)
        || name.says(RUNNERS) && !among(&name.stem, "phpunit junit-platform")
        || name.says(TESTS) && name.says(RESULTS)
        || name.says(VERDICTS)
        || among(&name.stem, "report result results");
    (is_report && !name.is_under(DATA_FOLDERS)).then_some(LogName::Likely)
}

fn of_log(name: &Name) -> LogName {
    // A logging library names its files after the program, and gives them a folder or a date.
    let is_kept = name.is_under("log logs 日志") || name.stem.contains(".20");
    let names_run = name.says("run output result results") || name.says(VERDICTS);
    let is_other =
        name.says(OTHER_PROGRAMS) || name.is_under(DATA_FOLDERS) || is_kept && !names_run;
    let names_tests = name.says(RUNNERS) || name.says(TESTS) || name.is_under(REPORT_FOLDERS);
    if is_other && !names_tests { LogName::Possible } else { LogName::Likely }
}

fn of_text(name: &Name) -> Option<LogName> {
    if name.says("requirements constraints readme plan input expected 计划 用例")
        || name.is_under(DATA_FOLDERS)
        || name.is_under("licenses licences")
    {
        return None;
    }
    let is_likely = name.says(RUNNERS)
        || name.says(TOOLS) && name.says(TESTS)
        || name.says(TESTS) && name.says(RESULTS)
        || name.says(VERDICTS)
        || name.is_under(REPORT_FOLDERS)
        || name.is_under("log logs 日志") && !name.says(OTHER_PROGRAMS);
    let is_possible =
        name.says("result results output out log cargo 结果 输出") || among(&name.stem, TESTS);
    is_likely.then_some(LogName::Likely).or(is_possible.then_some(LogName::Possible))
}

/// What runners write beside a report, and which repeats it or holds no results.
fn is_runner_litter(name: &Name) -> bool {
    name.is_under("surefire-reports failsafe-reports") && name.extension != "xml"
        || among(&name.stem, "lasttestsfailed ctestcostdata ctestcheckpoint failsafe-summary")
        || name.says("coverage cobertura jacoco cmake")
}

fn is_in_dependency(path: &str) -> bool {
    let folder = folder_of(path);
    let outside_builds = folder.split('/').filter(|part| !is_build_output(part));
    let rest: String = outside_builds.flat_map(|part| [part, "/"]).collect();
    Role::of(&rest) == Role::Generated
}
