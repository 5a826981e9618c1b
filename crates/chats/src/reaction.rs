//! How a student took an answer, where their words leave no doubt. Silence is the safe result.

use learntrace_base::one_line;

use crate::{Chat, Speaker, Turn, code::is_code, contains_any, phrases, starts_with_any};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    PushesBack,
    ReportsError,
    AsksAgain,
}

const REFUSALS: &str = "that's wrong|that is wrong|this is wrong|you're wrong|you are wrong|\
    that's incorrect|that is incorrect|this is incorrect|that's not right|that is not right|\
    that's not correct|that is not correct|that's not true|not what i asked|not what i want|\
    i disagree|i don't agree|i don't think that|i don't think so|i don't think this|\
    i don't want|i do not want|i won't|i will not|i'd rather|i would rather|i'm not going to|\
    are you sure|you forgot|you missed|you ignored|you made that up|bad idea|too complicated|\
    overkill|that would break|that would leak|that's insecure|that is insecure|that's not safe|\
    not allowed to use|we can't use|i can't use|你错了|你说错|你写错|你搞错|你理解错|说得不对|说的不对|\
    这不对|这样不对|不对吧|不太对|我不同意|我不想|我不打算|我不要|我不用|不是我要的|不是我想要|不是这个意思|\
    你确定|你忘了|你漏了|你忽略了|你没考虑|你没有考虑|太复杂了|这样不安全|这样不行|不能这样|不允许用|不让用|不采用";
/// These refuse only at the start of a turn.
const FIRST_REFUSALS: &str = "no,|no.|no!|nope|wrong|don't use|do not use|please don't|but that|\
    but this|but you|不对|不行|不，|不是的|不是，|错了|不要用|不要改|别用|别改";
/// A turn that starts with `no` and goes on like this is content.
const CONTENT: &str = "thank|that's all|that is all|that's it|that's fine|it's fine|all good|\
    it works|works now|no need|no problem|you're right|you are right|my mistake|my bad|谢谢|没问题|\
    可以了|不用了|没有了|你说得对|是我";
const FAILURES: &str = "doesn't work|does not work|didn't work|did not work|not working|\
    still fails|still failing|still broken|still wrong|still crashes|still get|it fails|it failed|\
    it crashes|it crashed|it throws|now fails|test fails|tests fail|test failed|tests failed|\
    i get an error|i got an error|i get this error|i got this error|getting an error|\
    getting this error|gives an error|gives me an error|same error|doesn't compile|won't compile|\
    does not compile|wrong result|wrong output|报错|还是不行|还是不对|还是错|出错了|运行不了|跑不起来|跑不通|\
    编译不过|编译失败|运行失败|测试失败|测试没过|测试不通过|崩溃了|闪退|没有效果|不起作用|结果不对";
const REPEATS: &str = "try again|explain again|explain that again|explain it again|one more time|\
    i still don't understand|i still don't get|i don't understand|you didn't answer|another way|\
    let me rephrase|as i said|i asked|再试一次|再说一遍|再讲一遍|再解释|重新写|重新解释|重新生成|重写一|\
    还是不懂|还是不明白|没看懂|没听懂|看不懂|你没有回答|你没回答|换一种|换个方法|换个思路|我问的是";
/// Earlier in its clause, one of these makes a phrase a supposition, a denial or a thing of the past.
const DOUBTS: &str = " if | when | whether | unless | in case | no | not | never | without |n't | will |\
    如果|要是|假如|万一|会不会|是否|对不|行不|没|不再|不会|避免|防止|怎么处理|如何|之前|刚才";

/// For a student's turn that follows an answer. [`Chat::reactions`] checks that it does.
pub fn reaction(turn: &Turn) -> Option<Reaction> {
    if turn.speaker == Some(Speaker::Assistant) {
        return None;
    }
    let words = own_words(&turn.text);
    let opens_with_refusal =
        starts_with_any(words.trim_start(), FIRST_REFUSALS) && !contains_any(&words, CONTENT);
    match () {
        () if turn.text.lines().any(is_error_output) => Some(Reaction::ReportsError),
        () if asserts(&words, REFUSALS) => Some(Reaction::PushesBack),
        () if asserts(&words, FAILURES) => Some(Reaction::ReportsError),
        () if asserts(&words, REPEATS) => Some(Reaction::AsksAgain),
        () => opens_with_refusal.then_some(Reaction::PushesBack),
    }
}

impl Chat {
    /// By place in `turns`. A question that is sent again word for word also asks again.
    pub fn reactions(&self) -> Vec<(usize, Reaction)> {
        // Shorter than this, it is something like `go on`.
        const QUESTION_BYTES: usize = 20;
        let mut found = Vec::new();
        for (at, turn) in self.turns.iter().enumerate().skip(1) {
            let speakers = (self.turns[at - 1].speaker, turn.speaker);
            if speakers == (Some(Speaker::Assistant), Some(Speaker::Student)) {
                let is_same = at > 1 && one_line(&self.turns[at - 2].text) == one_line(&turn.text);
                let again =
                    (is_same && turn.text.len() >= QUESTION_BYTES).then_some(Reaction::AsksAgain);
                found.extend(reaction(turn).or(again).map(|reaction| (at, reaction)));
            }
        }
        found
    }
}

/// In lower case, without code or quoted lines.
fn own_words(text: &str) -> String {
    let outside = text.split("```").step_by(2).flat_map(str::lines);
    let own: Vec<_> = outside.filter(|line| !is_code(line) && !line.starts_with('>')).collect();
    own.join("\n")
        .to_lowercase()
        .replace('’', "'")
        .replace("dont", "don't")
        .replace("doesnt", "doesn't")
}

fn asserts(words: &str, list: &'static str) -> bool {
    words.split(['.', ',', ';', '!', '?', '\n', '。', '，', '；', '！', '？']).any(|clause| {
        phrases(list).any(|phrase| {
            clause.split_once(phrase).is_some_and(|(before, after)| {
                let is_inside_word =
                    phrase.is_ascii() && before.ends_with(|it: char| it.is_ascii_alphabetic());
                let is_denied =
                    before.ends_with(['不', '会']) || contains_any(&format!(" {before}"), DOUBTS);
                let is_over =
                    starts_with_any(after, "消失|没了|解决|已经|的话|吗|时|信息怎么|处理");
                !is_inside_word && !is_denied && !is_over
            })
        })
    })
}

/// As a compiler or a runtime prints it. Code that raises or catches an error is not.
fn is_error_output(line: &str) -> bool {
    const STARTS: &str = "Traceback (most recent call last)|Exception in thread |Uncaught |error[E|\
        Segmentation fault|npm ERR!|FAILED |panic: |fatal: ";
    let line = line.trim();
    let before_colon = line.split_once(": ").map_or("", |(before, _)| before);
    let name = before_colon.rsplit([' ', ':', '：']).next().unwrap_or("");
    let names_error = name.ends_with("Error") || name.ends_with("Exception");
    starts_with_any(line, STARTS)
        || line.contains(": error: ")
        || names_error && !contains_any(before_colon, "except|catch|raise|throw|class |#|//|\"|(")
}
