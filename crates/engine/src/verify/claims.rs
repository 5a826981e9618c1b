//! What our own paragraphs claim. The student's words never come here.

use learntrace_base::Phrase;
use learntrace_journal::Topic;
use learntrace_record::narrative::claims_tests_passed;
use learntrace_words::plain;

use super::{
    pieces::Passage,
    wording::{Said, Wordings},
};
use crate::Voices;

/// No paragraph of ours is nearly so long, and reading one costs more than its length.
const PASSAGE_BYTES: usize = 8000;
const SHORT_HASH: usize = 7;

pub struct Claim {
    pub about: About,
    pub topic: Topic,
    /// The sentence as it stands.
    pub text: String,
    pub cites: Vec<u32>,
}

pub enum About {
    Said(Said),
    /// It names commits by these short hashes.
    Hashes(Vec<String>),
    /// It says that tests passed, in words that are not the catalogue's.
    Passing,
    /// It quotes a commit's subject, which is checked with the citation.
    Subject,
    /// It gives a number of commits or tests, or a result, in words that are not the catalogue's.
    Reworded,
}

pub struct Reader {
    wordings: Wordings,
    /// What stands before a commit's hash, in lower case, and before a log's path.
    commit_words: [String; 2],
    log_words: [String; 2],
}

impl Reader {
    pub fn new(voices: &Voices) -> Self {
        let label = |code, argument| {
            voices.both().map(|words| plain(&words.say(&Phrase::new(code).with(argument, ""))))
        };
        Self {
            wordings: Wordings::new(voices),
            commit_words: label("event-commit", "commit").map(|it| it.trim().to_ascii_lowercase()),
            log_words: label("event-log", "path"),
        }
    }

    /// The sentences of a paragraph, one after another. One that is not known ends at its citation.
    pub fn paragraph(&self, passage: &Passage, topic: Topic) -> Vec<Claim> {
        self.sentences(passage, 0, topic)
    }

    /// A test run, after its date or its log's name if it has one.
    pub fn run(&self, passage: &Passage, topic: Topic) -> Vec<Claim> {
        let text = examined(passage);
        let colon = text
            .char_indices()
            .find(|(at, it)| matches!(it, ':' | '：') && passage.prose[*at..].starts_with(*it));
        let start = colon.map(|(at, it)| at + it.len_utf8());
        let is_known =
            |at: &usize| self.wordings.starting(text[*at..].trim_start(), topic).is_some();
        self.sentences(passage, start.filter(is_known).unwrap_or(0), topic)
    }

    /// The line that points from a moment of the student's own to its evidence.
    pub fn pointer(&self, passage: &Passage) -> Vec<Claim> {
        if self.log_words.iter().any(|words| passage.text.starts_with(words)) {
            return self.run(passage, Topic::Decisions);
        }
        // What follows the hash is a subject, which may name any commit.
        let opening = self.hashes(passage).into_iter().filter(|(at, _)| *at == 0);
        Vec::from_iter(hash_claim(passage, opening.collect(), passage.cites_from(0)))
    }

    /// A paragraph of a moment that a rule found, which rests on `cites`.
    pub fn moment(&self, passage: &Passage, cites: Vec<u32>) -> Option<Claim> {
        hash_claim(passage, self.hashes(passage), cites)
    }

    fn sentences(&self, passage: &Passage, mut start: usize, topic: Topic) -> Vec<Claim> {
        let (text, mut claims) = (examined(passage), Vec::new());
        while !text[start..].trim_start().is_empty() {
            start = text.len() - text[start..].trim_start().len();
            let marker = passage.cites.iter().map(|(at, _)| *at).find(|at| *at > start);
            let limit = marker.unwrap_or(text.len()).min(text.len());
            let (about, end) = match self.wordings.starting(&text[start..limit], topic) {
                Some((said, length)) => (Some(About::Said(said)), start + length),
                None => {
                    let is_ours =
                        matches!(topic, Topic::Summary | Topic::Stages | Topic::Verification);
                    let prose = &passage.prose[start..limit];
                    let about = match (claims_tests_passed(prose), is_ours) {
                        (true, true) => Some(About::Passing),
                        (true, false) if topic == Topic::Decisions => Some(About::Reworded),
                        _ => (is_ours && counts_work(prose)).then_some(About::Reworded),
                    };
                    (about, limit)
                }
            };
            claims.extend(about.map(|about| Claim {
                about,
                topic,
                text: text[start..end].trim_end().to_owned(),
                cites: passage.cites_from(start + 1),
            }));
            start = end;
        }
        claims
    }

    /// Each short hash that follows the word "commit", with that word's place. Code and quotations are passed over.
    fn hashes(&self, passage: &Passage) -> Vec<(usize, String)> {
        let text = examined(passage);
        let prose = passage.prose[..text.len()].to_ascii_lowercase();
        let mention = |(at, word): (usize, &str)| {
            let is_quoted = prose[..at].rfind('“') > prose[..at].rfind('”');
            let rest = text[at + word.len()..].trim_start_matches([' ', ',', '，', '(', '（']);
            let hash = rest.split(|it: char| !it.is_ascii_alphanumeric()).next()?;
            let is_hash = hash.len() >= SHORT_HASH && hash.bytes().all(|it| it.is_ascii_hexdigit());
            (is_hash && !is_quoted).then(|| (at, hash.to_ascii_lowercase()))
        };
        let words = self.commit_words.iter().flat_map(|word| prose.match_indices(word.as_str()));
        words.filter_map(mention).collect()
    }
}

/// Whether a number stands just before a word for commits or tests.
fn counts_work(prose: &str) -> bool {
    let counted = ["commit", "test", "次提交", "个提交", "次测试", "个测试", "个用例"];
    let mut after_numbers = prose.split(|it: char| it.is_ascii_digit()).skip(1);
    after_numbers.any(|rest| counted.iter().any(|word| rest.trim_start().starts_with(word)))
}

fn examined(passage: &Passage) -> &str {
    &passage.text[..passage.text.floor_char_boundary(PASSAGE_BYTES)]
}

fn hash_claim(passage: &Passage, hashes: Vec<(usize, String)>, cites: Vec<u32>) -> Option<Claim> {
    (!hashes.is_empty()).then(|| Claim {
        about: About::Hashes(hashes.into_iter().map(|(_, hash)| hash).collect()),
        topic: Topic::Decisions,
        text: examined(passage).trim_end().to_owned(),
        cites,
    })
}
