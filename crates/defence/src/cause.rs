use schemars::JsonSchema;
use serde::Serialize;

/// What a rehearsal or a sheet can run into. Each has a remedy as `.next`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum DefenceCause {
    DefenceNothingToAsk,
    DefenceFewerQuestions { count: usize },
    DefenceUnknown,
    DefenceClaimEmpty,
    DefenceClaimLong { most: usize },
    DefenceMatchGone { name: String },
    DefenceAnswerEmpty,
    DefenceAnswerLong { most: usize },
    DefenceCodeCut { count: usize, limit_mib: usize },
    DefenceHistoryCut,
    DefenceRecordUnrelated,
}
