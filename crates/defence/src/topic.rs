use serde::{Deserialize, Serialize};

/// What a question is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Claim,
    Logic,
    Boundaries,
    Loops,
    Recursion,
    Errors,
    Debugging,
    State,
    Concurrency,
    Data,
    Design,
    History,
}

impl Topic {
    /// Each parent before its children.
    pub const ALL: [Self; 12] = {
        use Topic::*;
        [
            Claim,
            Logic,
            Boundaries,
            Loops,
            Recursion,
            Errors,
            Debugging,
            State,
            Concurrency,
            Data,
            Design,
            History,
        ]
    };

    pub fn parent(self) -> Option<Self> {
        match self {
            Self::Boundaries | Self::Loops | Self::Recursion => Some(Self::Logic),
            Self::Debugging => Some(Self::Errors),
            Self::Concurrency | Self::Data => Some(Self::State),
            Self::History => Some(Self::Design),
            Self::Claim | Self::Logic | Self::Errors | Self::State | Self::Design => None,
        }
    }

    /// Its name in the catalogues.
    pub fn code(self) -> String {
        format!("defence-topic-{self:?}").to_lowercase()
    }
}
