//! The words by which a name, a comment, a message and a README line are seen to mean one thing.

use std::collections::BTreeSet;

use learntrace_base::{among, file_name, folder_of};
use learntrace_reading::{name_words, stem};

pub type Terms = BTreeSet<String>;

/// They say what kind of code a thing is, or what was done to it, and not what it is about.
const EMPTY_WORDS: &str = "a an the and or of to in on at by for from with without into as is are be was \
    it its this that when if not no now all some more new my our your can will so up out use using used via \
    add added adding create created make made implement implemented implementation update updated updating \
    change changed edit edited modify modified finish finished complete completed start started final \
    finalize finalized initial init initialize initialized setup set get do done work working support \
    fix fixed fixing bug bugs issue issues problem problems error errors minor small little few many other \
    feat feature chore refactor refactored doc docs wip misc stuff thing things part version first last \
    code file files function functions functionality functionalities method class module project program \
    logic basic main app application index util utils utility helper helpers common base core lib src \
    controller service impl manager handler handle provider repository repo dao mapper dto vo entity model \
    view page screen component activity fragment adapter servlet api route router form frame panel window \
    dialog widget item list detail details info data action center backend frontend server client \
    merge branch commit upload test tests testing readme click btn button event run process load show \
    silly stupid dumb left finally squashed sorry forgot important major several various reference constructor again still another attempt lab pass passed try tried temp partial completion touch ups progress submit submission clicked triggered";

const EMPTY_CHINESE: [&str; 66] = [
    "不正确",
    "正确",
    "显示",
    "小的",
    "功能",
    "实现",
    "完成",
    "添加",
    "新增",
    "增加",
    "修改",
    "更新",
    "完善",
    "优化",
    "修复",
    "解决",
    "修正",
    "问题",
    "代码",
    "文件",
    "部分",
    "一些",
    "一个",
    "一下",
    "相关",
    "模块",
    "页面",
    "界面",
    "项目",
    "系统",
    "提交",
    "初步",
    "基本",
    "进行",
    "可以",
    "支持",
    "使用",
    "函数",
    "方法",
    "信息",
    "数据",
    "管理",
    "处理",
    "获取",
    "根据",
    "通过",
    "内容",
    "版本",
    "最终",
    "调整",
    "错误",
    "若干",
    "接口",
    "逻辑",
    "后端",
    "前端",
    "上传",
    "测试",
    "编写",
    "重构",
    "的",
    "了",
    "和",
    "与",
    "并",
    "及",
];

pub fn is_chinese(letter: char) -> bool {
    ('\u{3400}'..='\u{9FFF}').contains(&letter)
}

/// In lower case. A run of Chinese is one word.
pub fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut was_chinese) = (String::new(), false);
    for letter in text.chars() {
        if is_chinese(letter) != was_chinese {
            spaced.push(' ');
        }
        was_chinese = is_chinese(letter);
        spaced.push(letter);
    }
    name_words(&spaced)
}

/// Whether `text` has one of the words of `list`. A Chinese one may stand inside a run.
pub fn has_any(text: &str, list: &str) -> bool {
    words(text).iter().any(|word| match word.starts_with(is_chinese) {
        true => list.split(' ').any(|it| it.starts_with(is_chinese) && word.contains(it)),
        false => among(word, list),
    })
}

/// Chinese has no spaces, so each two characters in a row are a term.
pub fn terms(text: &str) -> Terms {
    let mut terms = Terms::new();
    for word in words(text) {
        if word.starts_with(is_chinese) {
            let parted = EMPTY_CHINESE.iter().fold(word, |word, empty| word.replace(empty, " "));
            let letters = Vec::from_iter(parted.chars());
            let pairs = letters.windows(2).filter(|pair| !pair.contains(&' '));
            terms.extend(pairs.map(String::from_iter));
        } else {
            let word = word.trim_end_matches(|it: char| it.is_ascii_digit());
            let is_empty = |word| among(word, EMPTY_WORDS);
            if word.len() > 2 && !is_empty(word) && !word.strip_suffix('s').is_some_and(is_empty) {
                terms.insert(root(word).to_owned());
            }
        }
    }
    terms
}

/// How many words the terms stand for. Chinese terms overlap, so two make about one word.
pub fn length(terms: &Terms) -> usize {
    let chinese = terms.iter().filter(|it| it.starts_with(is_chinese)).count();
    terms.len() - chinese + chinese.div_ceil(2)
}

/// What a file is about, by its name or else by its folder's.
pub fn noun_of(path: &str) -> Terms {
    let own = terms(stem(path));
    if own.is_empty() { terms(file_name(folder_of(path))) } else { own }
}

/// The same for `donate`, `donation` and `donations`.
fn root(word: &str) -> &str {
    let cut = |word, endings: &[&str]| -> &str {
        let word: &str = word;
        let roots = endings.iter().filter_map(|ending| word.strip_suffix(ending));
        roots.into_iter().find(|root| root.len() >= 3).unwrap_or(word)
    };
    let singular = if word.ends_with("ss") { word } else { cut(word, &["ies", "s"]) };
    cut(singular, &["ing", "ion", "ed", "er", "e", "y"])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_a_message_and_a_plural_share_their_term() {
        for text in ["DonationController", "feat: added donations page", "donate_v2"] {
            assert_eq!(Vec::from_iter(terms(text)), ["donat"], "{text}");
        }
        assert_eq!(Vec::from_iter(terms("完成了hsl和裁剪功能")), ["hsl", "裁剪"]);
        assert!(terms("Update files, 修复一些问题").is_empty());
    }
}
