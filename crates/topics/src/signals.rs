//! Every weight that ranks topics. None is ever shown.
//!
//! A line has *substance*. A function's *weight* is a sum of signals, from 1 for a trifle to about 7.
//! A topic's *worth* is on the same scale, and factors multiply it.

// The substance of a line.

/// Loops, conditions and arithmetic are where a student had to think.
pub const LOOP: f32 = 2.5;
pub const CONDITION: f32 = 1.4;
pub const ARITHMETIC: f32 = 1.5;
/// A test for nothing or for one value, a handler or one case of a list is written by habit.
pub const ROUTINE_CONDITION: f32 = 0.5;
pub const ACTION: f32 = 0.5;
/// The part of its substance that a check keeps if all that it does is complain.
pub const COMPLAINT: f32 = 0.25;
/// Printing and layout fill most of an interface, and hold few decisions.
pub const DISPLAY: f32 = 0.03;

// The weight of a function. `docs/questions.md` says how these were fitted. Counts enter by their logarithm.

/// With less of their own in another's function, the student only touched it.
pub const LEAST_SHARED_SUBSTANCE: f32 = 2.5;
pub const LIGHTEST: f32 = 0.5;
pub const SUBSTANCE: f32 = 1.1;
/// Its `if`s.
pub const CHOICES: f32 = 0.4;
/// The commits that changed one of its conditions or loops.
pub const RETHOUGHT: f32 = 0.35;
/// The further commits that have lines left in it.
pub const LAYERS: f32 = 0.4;
/// The further commits to its file. Experiments are written once.
pub const FILE_COMMITS: f32 = 0.2;
/// How late in the student's work its file last changed, from 0 to 1. Drafts are left early.
pub const LATENESS: f32 = 0.8;
/// The part of its lines that another function has too.
pub const SHARED: f32 = -0.8;
/// Another file calls it.
pub const RELIED_ON: f32 = 0.5;
/// No function of the student's calls it, and it answers no route.
pub const UNCALLED: f32 = -0.7;
/// Its `case`s. A long switch is many small things, and no one thing to ask about.
pub const CASES: f32 = -0.3;
pub const STORES: f32 = 0.45;
/// Its name says that it fetches something, and it writes nothing.
pub const READER: f32 = -0.55;
pub const DISPLAYS: f32 = -0.65;
pub const ON_SCREEN: f32 = -0.6;
/// Menus, set-up and drawing serve the work, and are not what it is about.
pub const SERVANT: f32 = -0.9;
/// It stands among settings or utilities.
pub const PLUMBING: f32 = -0.4;
/// Its name says nothing of what it is about.
pub const NAMELESS: f32 = -0.4;

// Factors for the worth of any topic.

/// Scripts, demos and experiments beside the program, and files that nothing in it leads to.
pub const ASIDE: f32 = 0.55;
/// No live code names it.
pub const UNUSED: f32 = 0.4;
/// The student thought it worth a commit or a line of the README.
pub const NAMED: f32 = 1.05;

// The worth of a question about a function.

/// It is one of the project's heaviest, however small the project is.
pub const CENTRAL: f32 = 0.5;

/// What an idea adds to its function's weight, for each unit by which its own factor in `ideas` exceeds
/// the slightest. A great one is worth asking about even in a few lines, and a slight one only in a
/// central function.
pub const IDEA: f32 = 3.0;
pub const SLIGHTEST_IDEA: f32 = 0.38;
/// The part of its function's weight that counts for an idea.
pub const IDEA_SETTING: f32 = 0.8;
/// For each further function that shows it, up to three.
pub const IDEA_AGAIN: f32 = 0.15;
/// Its name and its code both show the idea.
pub const IDEA_CONFIRMED: f32 = 0.5;
/// An idea about stored data is worth less where no table is seen to change.
pub const IDEA_UNSTORED: f32 = 0.7;

/// Only a name shows it, and no line can be quoted.
pub const IDEA_UNSHOWN: f32 = -1.0;

/// Where no idea fits, a fact's own worth, and the part of the function's weight that is added to it.
pub type Angle = (f32, f32);
/// What a program promises its users is worth asking about even in a few lines.
pub const WRITES: Angle = (1.2, 1.0);
pub const PATH: Angle = (1.1, 1.0);
pub const RECURSION: Angle = (0.7, 1.0);
/// A statement shows how the function goes about its work. Its factor in `ideas` is added.
pub const TECHNIQUE: Angle = (0.4, 1.0);
pub const UPDATE: Angle = (0.2, 1.0);
/// The code shows that one way was chosen among several.
pub const DECIDED: Angle = (0.0, 0.95);
/// The student's own comments say what it does.
pub const STEPS: Angle = (0.3, 0.88);
/// Its history is the student's own account of it.
pub const EXTENDED: Angle = (0.0, 0.9);
pub const FORMULA: Angle = (0.2, 0.88);
/// A module is all that there is to ask about in a circuit, and its lines say little alone.
pub const CIRCUIT: Angle = (0.3, 0.8);
/// One constant, comment or run of commits seldom holds a decision that mattered.
pub const SLIGHT: Angle = (0.0, 0.7);
/// A question that would fit any function is worth asking only of the most central.
pub const GENERAL: Angle = (0.0, 0.7);
/// Nothing but its weight speaks for the function.
pub const UNTOLD: Angle = (0.0, 0.55);
/// Of the joint weight of its three main parts.
pub const FEATURE: Angle = (0.3, 0.45);
/// Only the names of its files say that it is one thing.
pub const UNNAMED: f32 = 0.7;
/// A factor for the weight of a whole page, which is at most that of the heaviest function.
pub const PAGE: f32 = 0.65;
pub const HEAVIEST: f32 = 7.0;

// The worth of other topics.

pub const BUG: f32 = 0.3;
/// For each word with which a message says what it is about, up to three.
pub const SUBJECT: f32 = 0.4;
/// The message says how it went wrong.
pub const SYMPTOM: f32 = 1.2;
/// The fix changes a condition or a loop.
pub const LOGIC: f32 = 0.9;
/// For each further attempt, up to three.
pub const ATTEMPT: f32 = 0.9;
pub const REDESIGN: f32 = 1.6;
/// The part of a function's weight that a story about it gains.
pub const SETTING: f32 = 0.35;
pub const TABLES: f32 = 6.0;
/// One that refers to no other.
pub const TABLE: f32 = 3.0;
pub const CLASSES: f32 = 2.4;
pub const HIERARCHY: f32 = 3.7;
/// For each relation, subclass or test, up to five.
pub const RELATION: f32 = 0.35;
/// How the student worked with AI is what a record is for.
pub const ASSISTED: f32 = 9.0;
pub const ASSISTED_THEN_FIXED: f32 = 11.0;
pub const FIGURE: f32 = 6.0;
/// With the weight of the function that they test.
pub const TESTS: Angle = (1.8, 0.65);

// The worth of happenings. A log or a session is evidence that no reading of the code can give.

pub const TEST_FIXED: f32 = 12.0;
pub const SUGGESTION: f32 = 9.0;
pub const INSTRUCTIONS: f32 = 9.0;
pub const SESSION_FIX: f32 = 8.0;
pub const FOLLOW_UP: f32 = 5.0;
pub const SWAP: f32 = 2.4;
pub const TURN_BACK: f32 = 1.5;
pub const REWRITE: f32 = 1.5;
pub const REQUIREMENT: f32 = 2.0;
pub const LINE: f32 = 1.0;
/// The commit does little else, and its message says what it is for.
pub const WHOLE_COMMIT: f32 = 1.6;

// Factors for what a topic shares with each one before it.

pub const SAME_FUNCTION: f32 = 0.45;
/// One calls the other, or they are copies.
pub const SAME_CLUSTER: f32 = 0.75;
pub const SAME_FILE: f32 = 0.8;
pub const SAME_NOUN: f32 = 0.88;
/// The same top folder and language: one side of a full-stack project, or one lab.
pub const SAME_AREA: f32 = 0.94;
pub const SAME_ASK: f32 = 0.78;
/// Sign-in, bugs, data and results are each one subject to an examiner.
pub const SAME_KIND: f32 = 0.9;

// These lower its worth too, and may so leave it out: one answer would serve both.

pub const SAME_GENERAL_ASK: f32 = 0.85;
pub const SAME_EVIDENCE: f32 = 0.85;
/// Its function is named for the idea that was asked about, or it is all of what that was a part of.
pub const SAME_SUBJECT: f32 = 0.4;

/// A topic of less worth only fills a place, so it is offered only where there are few.
pub const LEAST_WORTH: f32 = 3.8;
/// With this much, one is offered if no topic before it is in its part of the project.
pub const LEAST_WORTH_ELSEWHERE: f32 = 2.6;
/// With less, it is offered only where there is next to nothing else.
pub const SLIGHTEST: f32 = 0.9;
