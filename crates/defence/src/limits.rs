//! How far a rehearsal may go. `docs/defence.md` lists these.

/// These three hold for each question.
pub const FOLLOW_UPS: usize = 3;
pub const GOALS: usize = 2;
pub const RETRIES: usize = 2;

/// For one claim. "I don't know" counts as an answer.
pub const CLAIM_ANSWERS: usize = 5;
pub const CLAIM_REQUESTS: usize = 24;
/// For each question of a project defence.
pub const QUESTION_REQUESTS: usize = 16;
/// The output that one request may have, thinking apart. A run's limit is this for each of its requests.
pub const REQUEST_TOKENS: u32 = 2048;

/// The most, of 100, that a question comes to while its key point is misunderstood.
pub const MISCONCEPTION_CAP: u32 = 40;
/// Of a line of code or a commit's subject, where a question or a point quotes it.
pub const QUOTE_CHARACTERS: usize = 100;
