//! Every limit on input. Reaching one always produces a notice; `docs/inputs.md` lists them.

const MIB: u64 = 1 << 20;
const GIB: u64 = 1 << 30;

pub const SESSION_FILE_BYTES: u64 = 4 * GIB;
pub const LINE_BYTES: u64 = 64 * MIB;
pub const SESSION_EVENTS: usize = 50_000;
/// What reading one session may leave in memory: ids, paths, proposed lines and replayed state.
pub const SESSION_KEPT_BYTES: usize = 256 << 20;
pub const MERGED_EVENTS: usize = 200_000;
/// A document or a test log.
pub const DOCUMENT_BYTES: u64 = 64 * MIB;
/// Line ends and punctuation in a text document, or tokens in a PDF's page.
pub const DOCUMENT_MARKS: usize = 2_000_000;
/// One JSON text's values, where an object counts for twenty.
pub const JSON_WEIGHT: usize = 8_000_000;
/// The conversations of one export that are listed.
pub const CHATS_LISTED: usize = 100_000;
/// The text of the conversations that are opened together.
pub const CHATS_OPENED_BYTES: usize = 32 << 20;
pub const IGNORE_FILE_BYTES: u64 = MIB;
/// A source file that the index parses.
pub const INDEXED_FILE_BYTES: u64 = 4 * MIB;
/// A notebook as it is saved, with its pictures. The limits on source count only its cells.
pub const NOTEBOOK_BYTES: u64 = 64 * MIB;
/// Of one kind in one file, such as routes, requests or queries.
pub const SYSTEM_FINDINGS: usize = 2000;
pub const SYSTEM_ROUTES: usize = 20_000;
/// The source that one rehearsal looks through for questions, and the earlier versions of it that
/// are read to tell whose work it is.
pub const DEFENDED_BYTES: usize = 8 << 20;
pub const GIT_OBJECT_BYTES: u64 = 64 * MIB;
pub const COMMITS: usize = 200_000;
/// The commit objects of one history, together.
pub const COMMITS_BYTES: usize = 256 << 20;
pub const FILES: usize = 200_000;
pub const UNPACKED_ARCHIVE_BYTES: u64 = 4 * GIB;
/// A compressed file inside a zip that has to be held whole, such as a Git pack. Twice as much
/// may be held at once.
pub const INFLATED_ENTRY_BYTES: u64 = 512 * MIB;
/// What is kept of a 7z or tar archive, which is unpacked into memory.
pub const SOLID_ARCHIVE_BYTES: u64 = 256 * MIB;
pub const LOG_LINES: usize = 1_000_000;
pub const LOG_RUNS: usize = 2000;
/// The names of one log's tests, with what each costs to list: about 200,000 tests.
pub const LOG_TESTS_BYTES: usize = 64 << 20;
/// Earlier versions of test logs that are read from Git history.
pub const LOG_VERSIONS: usize = 500;
/// How many sections of one document, and how much of each, a snapshot keeps.
pub const SECTIONS: usize = 200;
pub const SECTION_CHARACTERS: usize = 4000;
/// A course brief or a file of answers.
pub const SETTINGS_BYTES: u64 = MIB;
pub const WORKSPACE_BYTES: u64 = 512 * MIB;
/// Folders, Git trees, JSON and XML alike.
pub const NESTING: usize = 128;
/// Untracked files that a snapshot holds one by one. The rest are counted.
pub const UNTRACKED_FILES: usize = 200;
