//! What the student said and chose, as an append-only journal. It knows nothing of the project's
//! files, so the page can name these types without compiling a reader.

mod act;
mod brief;
mod cited;
mod episode;
mod journal;
mod layout;
mod outline;
mod practice;
mod prose;
mod rivalry;
mod statements;
mod steering;
mod supplied;

pub use act::{Act, Answer, Change, Decision, Field, KeptExcerpt, OwnMoment, joined};
pub use brief::{Bounds, Brief, Mistake, StudyTopic};
pub use cited::OwnCitation;
pub use episode::{Episode, EpisodePart, KeptTurn, Outcome};
pub use journal::{Entry, Journal};
pub use layout::Layout;
pub use outline::{Topic, Variant};
pub use practice::{AttachedAnswer, Practice, Weakness, Worded};
pub use prose::Prose;
pub use rivalry::Rivalry;
pub use statements::Statements;
pub use steering::{OwnTopic, Sharpened, Steering};
pub use supplied::{Picture, Shown, Supplied};
