//! The versions and sections of a record.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    /// Also shows open candidates, as candidates.
    Working,
    /// Facts and the student's words alone.
    HandIn,
}

/// A section of the record.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Summary,
    Goal,
    Stages,
    AiUse,
    Decisions,
    Verification,
    CourseQuestions,
    Reflection,
    NextSteps,
    Limits,
}

impl Topic {
    /// In the usual order of a record.
    pub const ALL: [Self; 10] = [
        Self::Goal,
        Self::Summary,
        Self::Decisions,
        Self::AiUse,
        Self::Verification,
        Self::CourseQuestions,
        Self::Reflection,
        Self::NextSteps,
        Self::Stages,
        Self::Limits,
    ];

    /// The sections that a course can require.
    pub const REQUIRABLE: [Self; 7] = [
        Self::Goal,
        Self::Stages,
        Self::AiUse,
        Self::Decisions,
        Self::Verification,
        Self::Reflection,
        Self::NextSteps,
    ];

    /// Names the section in catalogues and in exports.
    pub fn key(self) -> &'static str {
        match self {
            Self::Summary => "summary",
            Self::Goal => "goal",
            Self::Stages => "stages",
            Self::AiUse => "ai-use",
            Self::Decisions => "decisions",
            Self::Verification => "verification",
            Self::CourseQuestions => "course-questions",
            Self::Reflection => "reflection",
            Self::NextSteps => "next-steps",
            Self::Limits => "limits",
        }
    }
}
