use learntrace_protocol::{CitationState, Reason};

/// What became of one citation or sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub state: CitationState,
    pub reason: Option<Reason>,
    /// The record's own line that does not hold. Never the project's, which is not masked.
    pub line: Option<String>,
}

impl Verdict {
    pub const MATCHING: Self = Self { state: CitationState::Matching, reason: None, line: None };
    pub const MISSING: Self = Self { state: CitationState::Missing, reason: None, line: None };
    pub const CHANGED: Self = Self { state: CitationState::Changed, reason: None, line: None };

    pub fn unknown(reason: Reason) -> Self {
        Self { state: CitationState::NotCheckable, reason: Some(reason), line: None }
    }

    pub fn because(self, reason: Reason) -> Self {
        Self { reason: Some(reason), ..self }
    }

    pub fn at(self, line: &str) -> Self {
        Self { line: Some(line.to_owned()), ..self }
    }

    pub fn is_matching(&self) -> bool {
        self.state == CitationState::Matching
    }

    /// The first fault, or else the first that is not checkable.
    pub fn worst(verdicts: impl IntoIterator<Item = Self>) -> Self {
        let rank = |it: &Self| (!it.state.is_fault(), it.is_matching());
        verdicts.into_iter().min_by_key(rank).unwrap_or(Self::MATCHING)
    }
}
