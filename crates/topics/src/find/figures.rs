//! Results: a measured figure in the student's report, or in the saved output of their notebook.

use learntrace_base::{among, file_name, notebook::CellLine, one_line};
use learntrace_reading::extension;

use super::{Lead, question};
use crate::{
    Fact, FactKind, Name, NameSource, Shown, TopicKind, signals, terms::has_any, units::Units,
};

const MEASURES: &str = "accuracy acc precision recall f1 auc rmse mae mse bleu perplexity psnr ssim iou \
    speedup latency throughput qps faster 准确率 正确率 精确率 召回率 识别率 命中率 加速比 吞吐量 压缩率 误差 耗时 胜率";
/// These make a figure a demand or a hope, and no result.
const WISHES: &str = "should must expect expected aim target goal least will try epoch iteration step \
    要求 目标 应当 应该 不低于 不超过 至少 预期 以内 以上";

pub fn find(units: &Units) -> Vec<Lead> {
    let mut leads = Vec::new();
    for (at, passage) in
        units.work.passages.iter().enumerate().filter(|it| it.1.is_own && !is_handout(it.1.path))
    {
        let sentences = passage.text.split(['\n', '。', '；']).flat_map(|it| it.split(". "));
        if let Some(said) =
            sentences.filter(|_| extension(passage.path) != "ipynb").find_map(result)
        {
            leads.push(lead(passage.path, said, vec![Shown::Passage(at)]));
        }
    }
    // The last result that follows a cell of the student's own.
    for unit in units
        .all
        .iter()
        .filter(|it| !it.is_doubtful && it.node.symbol.is_none() && extension(it.path) == "ipynb")
    {
        let lines = (1..).zip(units.work.files[unit.node.file].version.text.lines());
        let later =
            lines.skip(unit.heart() as usize).map(|(line, text)| (line, CellLine::of(text)));
        let outputs = later.take_while(|it| !it.1.is_heading()).filter_map(|(line, it)| match it {
            CellLine::Output(text) => Some((result(text)?, line)),
            _ => None,
        });
        if let Some((said, line)) = outputs.last() {
            let printed = Shown::Lines { file: unit.node.file, spans: vec![(line, line)] };
            leads.push(lead(unit.path, said, vec![unit.shown(unit.heart()), printed]));
        }
    }
    leads
}

/// Named as a course names what it hands out, such as `lab4.pdf`.
fn is_handout(path: &str) -> bool {
    let name = learntrace_reading::stem(path).to_lowercase();
    let name = name.trim_end_matches(|it: char| it.is_ascii_digit() || "-_ ".contains(it));
    extension(path) == "pdf"
        && among(name, "lab hw pa assignment homework project check checkpoint handout")
}

fn lead(path: &str, said: String, shown: Vec<Shown>) -> Lead {
    let fact = Fact::new(FactKind::Reports, file_name(path), [said]);
    let question = question(Name::new(NameSource::Idea, "figure"), fact, "figure", shown);
    Lead::new(TopicKind::Result, path, "", question, signals::FIGURE)
}

/// The sentence, if it gives a measure with its value.
fn result(sentence: &str) -> Option<String> {
    let sentence = sentence.trim_matches(|it: char| it.is_whitespace() || "\",-*|.".contains(it));
    if !(10..=130).contains(&sentence.len()) || sentence.contains(['|', '{', '<', '\t', '\\']) {
        return None;
    }
    let letters = Vec::from_iter(sentence.chars());
    let has_value = letters
        .windows(3)
        .any(|it| it[0].is_ascii_digit() && it[1] == '.' && it[2].is_ascii_digit())
        || letters.windows(2).any(|it| it[0].is_ascii_digit() && "%倍×".contains(it[1]));
    let is_measure = has_any(sentence, MEASURES)
        || sentence.split([' ', '_', ':', '=']).any(|it| among(it, "r2 R2 R^2 R²"));
    let is_heading = letters[0].is_ascii_digit();
    let is_cited = ["et al", "(19", "(20", "文献"].iter().any(|it| sentence.contains(it))
        && !sentence.contains("%)")
        || sentence.contains("](http")
        || has_any(sentence, "paper study 论文");
    (has_value && !is_heading && !is_cited && is_measure && !has_any(sentence, WISHES))
        .then(|| one_line(sentence))
}
