//! What to look for in the code, for one part of a claim.

use learntrace_reading::among;
use rust_stemmers::{Algorithm, Stemmer};

use super::measure::is_measure;

/// A line has what a claim may say, a colon, and what code may call it, the plainest name first.
const GLOSSARY: &str = include_str!("glossary.txt");
/// What any résumé says, and what any program may be made with.
const EMPTY: &str = "a an the of for to in on by with from into over under as at is are was were be it its \
    my our i we and or that via through can all each per up than more less about nearly almost \
    build built building design designed develop developed implement implemented implementing created \
    write wrote written make made added add led lead use used using based support supports supporting \
    supported cut reduce reduced reducing improve improved improving increase increased integrated \
    engineered handle handled handles handling serve served serves run runs ran \
    new own custom simple full fully complete secure robust efficient responsive interactive automated \
    system project application app feature module function functionality code line lines tool layer \
    logic algorithm management mechanism engine service flow page support unit case cases suite end \
    frontend backend web rest restful \
    java python javascript typescript rust go golang cpp kotlin swift php verilog vue react angular \
    spring boot springboot flask django express node js flutter android mysql pytorch numpy";
const EMPTY_CHINESE: &str = "实现 设计 开发 完成 编写 构建 搭建 负责 参与 独立 使用 基于 支持 采用 利用 引入 接入 \
    通过 系统 项目 功能 模块 管理 机制 算法 逻辑 流程 页面 前端 后端 代码 单元 用例 自动化 一个 一套 了 的 和 与 并 器";
/// So many things are a user's, or data, that these say little.
const SLIGHT: &str = "user data";

/// One idea, with each way in which code could name it.
pub(super) struct Term {
    /// The same in either language.
    pub key: String,
    /// The beginnings of words, the plainest first.
    pub spellings: Vec<String>,
    /// Written as a product or a standard is, such as Redis or JWT.
    pub is_proper: bool,
}

impl Term {
    pub fn is_test(&self) -> bool {
        self.key == "test"
    }

    /// Chinese that the glossary lacks can only be met in a comment, so its absence says little.
    pub fn is_slight(&self) -> bool {
        among(&self.key, SLIGHT) || !self.spellings[0].is_ascii()
    }

    /// Which of its spellings is among `words`. A short one must be a whole word: `log` is not in `login`.
    pub fn spelling_in(&self, words: &[String]) -> Option<usize> {
        self.spellings.iter().position(|it| {
            words.iter().any(|word| match word.strip_prefix(it) {
                _ if !it.is_ascii() => word.contains(it),
                Some(ending) => it.len() > 3 || ending.is_empty() || among(ending, "s ed ing er"),
                None => false,
            })
        })
    }
}

pub(super) fn is_empty_word(word: &str) -> bool {
    among(word, EMPTY)
}

/// What the part is mainly about: "lexer" in "a lexer for my compiler" or "编译器的词法分析".
pub(super) fn head(part: &str) -> &str {
    let links = [" for ", " of ", " in ", " with ", " using ", " to ", " on ", " from ", " via "];
    let end = links.iter().filter_map(|it| part.find(it)).min().unwrap_or(part.len());
    let mut heads = part[..end].rsplit('的').flat_map(|it| it.rsplit("实现"));
    heads.find(|it| !terms(it).is_empty()).unwrap_or(part)
}

/// In lower case. `TCPSender发送` is `tcp`, `sender` and `发送`.
pub(super) fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut last, mut letters) = (String::new(), ' ', text.chars().peekable());
    while let Some(letter) = letters.next() {
        let opens = letter.is_uppercase()
            && (last.is_lowercase() || letters.peek().is_some_and(|it| it.is_lowercase()));
        if opens || letter.is_ascii() != last.is_ascii() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
        last = letter;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// In the order in which they are said.
pub(super) fn terms(text: &str) -> Vec<Term> {
    let stemmer = Stemmer::create(Algorithm::English);
    // "Query" stems to "queri", which does not begin "query".
    let stem = |word: &str| match stemmer.stem(word) {
        stem if stem.len() > 4 => stem.trim_end_matches('i').to_owned(),
        stem if stem.len() > 3 => stem.into_owned(),
        _ => word.strip_suffix('s').filter(|it| it.len() > 2).unwrap_or(word).to_owned(),
    };
    let said = words(&text.to_ascii_lowercase());
    let (mut terms, mut at) = (Vec::<Term>::new(), 0);
    while let Some(word) = said.get(at) {
        if !word.is_ascii() {
            terms.extend(chinese(word));
            at += 1;
            continue;
        }
        // The stems are compared only where the words begin alike, which saves most of the time.
        let fits = |phrase: &str| {
            let mut rest = said[at..].iter();
            phrase.split('-').all(|it| {
                rest.next()
                    .is_some_and(|word| word.get(..2) == it.get(..2) && stem(word) == stem(it))
            })
        };
        let known = glossary().filter(|it| fits(it.0)).max_by_key(|it| it.0.matches('-').count());
        let length = known.map_or(1, |it| it.0.split('-').count());
        at += length;
        if length == 1 && (word.len() < 2 || is_empty_word(word) || is_measure(word)) {
            continue;
        }
        let mut term = known.map_or_else(|| unknown(stem(word)), |it| entry(it.1));
        if length == 1 && !term.spellings.contains(&stem(word)) {
            term.spellings.insert(0, stem(word));
        }
        // In a title every word has a capital.
        let is_title = text.is_ascii()
            && !text.split(' ').any(|it| it.len() > 4 && it.starts_with(char::is_lowercase));
        term.is_proper = known.is_none() && at > 1 && !is_title && !text.contains(word.as_str());
        terms.push(term);
    }
    terms.dedup_by(|a, b| a.key == b.key);
    terms
}

/// Each thing that a claim may say, with its line.
fn glossary() -> impl Iterator<Item = (&'static str, &'static str)> {
    GLOSSARY.lines().flat_map(|line| {
        line.split(':').take(1).flat_map(|it| it.split(' ')).map(move |said| (said, line))
    })
}

fn entry(line: &str) -> Term {
    let (said, named) = line.split_once(':').unwrap_or_default();
    let chinese = said.split(' ').filter(|it| !it.is_ascii());
    Term {
        key: said.split(' ').next().unwrap_or_default().to_owned(),
        spellings: named.split_whitespace().chain(chinese).map(str::to_owned).collect(),
        is_proper: false,
    }
}

fn unknown(word: String) -> Term {
    Term { key: word.clone(), spellings: vec![word], is_proper: false }
}

/// The longest known word is taken at each place, and what lies between two is one term.
fn chinese(mut text: &str) -> Vec<Term> {
    let (mut terms, mut between) = (Vec::new(), String::new());
    loop {
        let known = glossary().chain(EMPTY_CHINESE.split(' ').map(|it| (it, "")));
        let known = known.filter(|it| text.starts_with(it.0)).max_by_key(|it| it.0.len());
        let mut letters = text.chars();
        if let Some(letter) = letters.next().filter(|_| known.is_none()) {
            between.push(letter);
            text = letters.as_str();
            continue;
        }
        let other = std::mem::take(&mut between);
        terms.extend((other.chars().count() > 1 && !is_measure(&other)).then(|| unknown(other)));
        let Some((said, line)) = known else { return terms };
        terms.extend((!line.is_empty()).then(|| entry(line)));
        text = &text[said.len()..];
    }
}
