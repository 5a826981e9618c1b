use learntrace_record::TopicKind;
use serde::{Deserialize, Serialize};

/// What a question is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Claim,
    Project,
    Stack,
    Journey,
    Feature,
    Model,
    Access,
    Noticed,
    Algorithm,
    Results,
    Tests,
    Change,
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
    /// In the order of a defence, and each parent before its children.
    pub const ALL: [Self; 23] = {
        use Topic::*;
        [
            Claim,
            Project,
            Stack,
            Journey,
            Feature,
            Model,
            Access,
            Noticed,
            Design,
            History,
            Algorithm,
            Logic,
            Boundaries,
            Loops,
            Recursion,
            State,
            Concurrency,
            Data,
            Errors,
            Debugging,
            Results,
            Tests,
            Change,
        ]
    };

    pub fn of(kind: TopicKind) -> Self {
        match kind {
            TopicKind::Feature | TopicKind::Session => Self::Feature,
            TopicKind::Algorithm => Self::Algorithm,
            TopicKind::Design => Self::Design,
            TopicKind::Data => Self::Model,
            TopicKind::Bug => Self::Debugging,
            TopicKind::Access => Self::Access,
            TopicKind::Result => Self::Results,
            TopicKind::Tests => Self::Tests,
        }
    }

    pub fn stage(self) -> Option<usize> {
        Self::ALL.iter().position(|it| *it == self)
    }

    pub fn parent(self) -> Option<Self> {
        match self {
            Self::Boundaries | Self::Loops | Self::Recursion => Some(Self::Logic),
            Self::Concurrency | Self::Data => Some(Self::State),
            Self::History => Some(Self::Design),
            _ => None,
        }
    }

    /// Its name in the catalogues.
    pub fn code(self) -> String {
        format!("defence-topic-{self:?}").to_lowercase()
    }
}
