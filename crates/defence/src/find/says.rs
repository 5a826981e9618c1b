//! Everything that the rules can say, as data. The words are in `defence-questions.ftl` and
//! `defence-points.ftl`. A `manner` chooses among wordings, and a `count` of 0 says that none was found.

use schemars::JsonSchema;
use serde::Serialize;

/// Each is also given `$function`. Its wording asks for every point of its rubric.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[expect(clippy::enum_variant_names, reason = "each name is its message's code")]
pub enum Ask {
    VivaRefusal {
        condition: String,
    },
    VivaHandler {
        manner: &'static str,
        error: String,
    },
    VivaRecursion,
    VivaLoop {
        manner: &'static str,
        condition: String,
    },
    VivaSearch {
        condition: String,
    },
    VivaNested {
        outer: String,
        inner: String,
    },
    VivaBoundary {
        comparison: String,
    },
    VivaBranch {
        manner: &'static str,
        condition: String,
    },
    VivaState {
        first: String,
        second: String,
    },
    VivaLock {
        lock: String,
    },
    VivaSpawn {
        start: String,
    },
    VivaAccess {
        manner: &'static str,
        call: String,
    },
    VivaContract {
        count: usize,
    },
    VivaDesign,
    VivaRework {
        count: usize,
    },
    VivaFailure {
        manner: &'static str,
        test: String,
        commit: String,
    },
    VivaChange {
        before: String,
        commit: String,
    },
    VivaIntroduction {
        manner: &'static str,
    },
    VivaStack {
        names: Vec<String>,
    },
    VivaStackIn {
        manner: &'static str,
        names: Vec<String>,
        function: String,
        table: String,
        name: String,
    },
    VivaJourney {
        manner: &'static str,
        button: String,
        address: String,
        table: String,
    },
    VivaNoticed {
        manner: &'static str,
        quote: String,
        other: String,
    },
    VivaField {
        table: String,
    },
    VivaLive {
        manner: &'static str,
    },
    VivaClaimCode {
        part: String,
    },
    VivaClaimMeasured {
        part: String,
    },
    VivaClaimTest {
        part: String,
    },
    VivaClaimLog {
        part: String,
    },
    VivaClaimTopic {
        part: String,
        file: String,
    },
    VivaClaimResult {
        part: String,
        file: String,
    },
    VivaClaimFigure {
        part: String,
    },
    VivaClaimUnbacked {
        part: String,
    },
}

/// A point of a rubric. Each is also given `$function` and `$line`, and has an `.aspect` that names
/// it, a `.probe` for a follow-up, a `.lesson`, and an `.again` for the retry.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[expect(clippy::enum_variant_names, reason = "each name is its message's code")]
pub enum Expect {
    PointTrigger {
        condition: String,
    },
    PointProtects {
        next: String,
    },
    PointRefusal {
        manner: &'static str,
        action: String,
        count: usize,
        callers: Vec<String>,
    },
    PointSource {
        calls: Vec<String>,
    },
    PointRecovery {
        manner: &'static str,
        action: String,
    },
    PointBreadth {
        manner: &'static str,
        error: String,
    },
    PointBase {
        manner: &'static str,
        condition: String,
    },
    PointSmaller {
        call: String,
    },
    PointDepth,
    PointEnding {
        manner: &'static str,
        condition: String,
    },
    PointProgress {
        manner: &'static str,
        actions: Vec<String>,
    },
    PointRound {
        action: String,
    },
    PointFirstMatch {
        condition: String,
        action: String,
    },
    PointNoMatch {
        manner: &'static str,
        next: String,
    },
    PointCost {
        depth: usize,
    },
    PointEdge {
        manner: &'static str,
        left: String,
        right: String,
        comparison: String,
    },
    PointConsequence {
        condition: String,
        action: String,
    },
    PointCases {
        manner: &'static str,
        clauses: Vec<String>,
    },
    PointOtherwise {
        manner: &'static str,
        next: String,
    },
    PointTogether {
        first: String,
        second: String,
    },
    PointReaders {
        name: String,
        count: usize,
        readers: Vec<String>,
    },
    PointTwice {
        action: String,
    },
    PointGuarded {
        action: String,
    },
    PointRace {
        action: String,
    },
    PointRelease {
        manner: &'static str,
        count: usize,
    },
    PointMeanwhile {
        manner: &'static str,
        next: String,
    },
    PointShared {
        start: String,
    },
    PointLostError,
    PointInput {
        manner: &'static str,
        count: usize,
        names: Vec<String>,
    },
    PointFailure {
        manner: &'static str,
    },
    PointResult {
        manner: &'static str,
        next: String,
    },
    PointPromise {
        count: usize,
        results: Vec<String>,
    },
    PointCallers {
        count: usize,
        callers: Vec<String>,
    },
    PointTests {
        count: usize,
        tests: Vec<String>,
    },
    PointTestsPossible {
        tests: Vec<String>,
    },
    PointSteps {
        count: usize,
        steps: Vec<String>,
        tested: usize,
        conditions: Vec<String>,
    },
    PointAlternative,
    PointChanges {
        subjects: Vec<String>,
    },
    PointCause {
        manner: &'static str,
        before: String,
    },
    PointSymptom {
        manner: &'static str,
        test: String,
        message: String,
    },
    PointRemedy {
        manner: &'static str,
        after: String,
        commit: String,
    },
    PointPurpose {
        manner: &'static str,
    },
    PointShape {
        count: usize,
        names: Vec<String>,
        stored: usize,
        tables: Vec<String>,
    },
    PointParts {
        names: Vec<String>,
    },
    PointTechnology {
        manner: &'static str,
        name: String,
        path: String,
    },
    PointChecks {
        name: String,
        steps: Vec<String>,
    },
    PointWrites {
        tables: Vec<String>,
    },
    PointProtection {
        manner: &'static str,
        quote: String,
    },
    PointAsserts {
        steps: Vec<String>,
    },
    PointOutline {
        steps: Vec<String>,
    },
    PointPrinciple {
        ask: String,
        /// `idea` if it is a known one, which has a name.
        manner: &'static str,
        idea: String,
    },
    PointExample,
    PointClient {
        manner: &'static str,
        button: String,
        chain: String,
        address: String,
    },
    PointServer {
        manner: &'static str,
        count: usize,
        guards: Vec<String>,
        chain: String,
        table: String,
    },
    PointWay {
        manner: &'static str,
        chain: String,
        table: String,
    },
    PointKeys {
        count: usize,
        declared: Vec<String>,
        suggested: usize,
        named: Vec<String>,
        referring: usize,
        others: Vec<String>,
    },
    PointUsers {
        manner: &'static str,
        table: String,
        names: Vec<String>,
    },
    PointDeclared {
        table: String,
        names: Vec<String>,
    },
    PointCommit {
        manner: &'static str,
        commit: String,
        subject: String,
        before: String,
        after: String,
    },
    PointFault {
        manner: &'static str,
        quote: String,
        other: String,
    },
    PointMend {
        manner: &'static str,
    },
    PointChange {
        manner: &'static str,
    },
    PointReached {
        names: Vec<String>,
    },
    PointLogShows {
        manner: &'static str,
        runner: String,
        passed: u32,
        failed: u32,
    },
    PointLogLimits,
    PointTestChecks,
    PointTestGaps,
    PointBaseline,
    PointMethod,
    PointWhere,
    PointEvidence,
}

/// Why a prospect was chosen.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[expect(clippy::enum_variant_names, reason = "each name is its message's code")]
pub enum Reason {
    PickedMoment,
    PickedCalled { count: usize },
    PickedReworked { count: usize },
    PickedShared,
    PickedOthers,
    PickedFix,
    PickedClaim,
}
