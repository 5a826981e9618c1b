//! What to look for in the code, for one part of a claim.

use learntrace_reading::{among, name_words};
use rust_stemmers::{Algorithm, Stemmer};

/// A line has what a claim may say, a colon, and what code may call it.
const GLOSSARY: &str = include_str!("glossary.txt");
/// What any résumé says.
const EMPTY: &str = "a an the of for to in on by with from into over as at is are was were be it its my our i we and or \
    build built building design designed develop developed implement implemented implementing create created write wrote \
    written make made add added led lead use used using based support supports supporting supported cut reduce reduced \
    reducing improve improved improving increase increased new own custom simple full fully complete system project \
    application app feature module function functionality code tool via can all each per up than more less \
    java python javascript typescript rust go golang cpp";
const EMPTY_CHINESE: [&str; 24] = [
    "实现", "设计", "开发", "完成", "编写", "构建", "搭建", "负责", "独立", "使用", "基于", "支持",
    "采用", "通过", "系统", "项目", "功能", "模块", "一个", "了", "的", "和", "与", "并",
];

/// One idea, with each way in which code could name it.
pub(super) type Term = Vec<String>;

/// What the part is mainly about: "lexer" in "a lexer for my compiler" or "编译器的词法分析".
pub(super) fn head(part: &str) -> &str {
    let end =
        [" for ", " of ", " in ", " with ", " using "].iter().filter_map(|it| part.find(it)).min();
    part[..end.unwrap_or(part.len())].rsplit('的').next().unwrap_or(part)
}

pub(super) fn terms(part: &str) -> Vec<Term> {
    let stemmer = Stemmer::create(Algorithm::English);
    // "Query" stems to "queri", which does not begin "query".
    let stem = |word: &str| stemmer.stem(word).trim_end_matches('i').to_owned();
    let glossary = || GLOSSARY.lines().filter_map(|line| line.split_once(':'));
    let (mut terms, mut rest) = (Vec::<Term>::new(), part.to_owned());

    let spellings = glossary().flat_map(|(said, named)| said.split(' ').map(move |it| (it, named)));
    let mut chinese: Vec<_> = spellings.filter(|(said, _)| !said.is_ascii()).collect();
    chinese.sort_by_key(|(said, _)| std::cmp::Reverse(said.len()));
    for (said, named) in chinese {
        if rest.contains(said) {
            terms.push(named.split_whitespace().chain([said]).map(str::to_owned).collect());
            rest = rest.replace(said, " ");
        }
    }
    let latin = name_words(&rest.replace(|it: char| !it.is_ascii(), " "));
    for word in latin
        .iter()
        .filter(|it| it.len() > 1 && it.starts_with(char::is_alphabetic) && !among(it, EMPTY))
    {
        let root = stem(word);
        let others = glossary()
            .filter(|(said, _)| said.split(' ').any(|it| it.is_ascii() && stem(it) == root));
        let others: Vec<_> =
            others.flat_map(|(_, named)| named.split_whitespace()).map(str::to_owned).collect();
        terms.push([root].into_iter().filter(|it| !it.is_empty()).chain(others).collect());
    }
    // Other Chinese can still be found in comments and strings.
    let rest = EMPTY_CHINESE.iter().fold(rest, |rest, word| rest.replace(word, " "));
    let runs = rest
        .split(|it: char| it.is_ascii() || !it.is_alphabetic())
        .map(|it| it.chars().collect::<Vec<_>>());
    terms.extend(runs.map(|run| Vec::from_iter(run.windows(2).map(String::from_iter))));
    terms.retain(|it| !it.is_empty());
    terms
}
