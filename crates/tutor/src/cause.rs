use schemars::JsonSchema;
use serde::Serialize;

/// What a lesson or an exercise can run into. Each has a remedy as `.next`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum TutorCause {
    TutorFolderClosed,
    /// The map has to catch up with the file that the notice names.
    TutorMapBehind,
    TutorPlaceGone,
    TutorTooLittle,
    TutorExerciseGone,
    TutorAnswerEmpty,
    TutorAnswerLong {
        most: usize,
    },
    TutorAnswerUnread,
    TutorNothingChosen,
    TutorOrderUnfinished,
    TutorTopicInvalid,
    TutorDayInvalid,
    TutorSandboxUnloaded,
}

#[cfg(test)]
#[test]
fn every_cause_has_words() {
    learntrace_words::check::assert_phrased::<TutorCause>(&["next"]);
}
