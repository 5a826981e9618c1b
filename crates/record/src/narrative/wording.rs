//! Reading free text for the one claim that needs a log.

const TESTS: [&str; 12] = [
    "test", "tests", "testing", "suite", "suites", "specs", "checks", "pytest", "junit", "jest",
    "unittest", "ci",
];
const PASSING: [&str; 9] = [
    "pass",
    "passes",
    "passed",
    "passing",
    "green",
    "succeed",
    "succeeds",
    "succeeded",
    "successful",
];
const DENIALS: [&str; 15] = [
    "not", "no", "never", "none", "t", "cannot", "without", "whether", "if", "will", "should",
    "would", "must", "want", "plan",
];
/// After these, "pass" hands something over.
const OBJECTS: [&str; 6] = ["a", "an", "in", "to", "into", "it"];

/// Whether `text` says, in English or Chinese, that tests passed.
pub fn claims_tests_passed(text: &str) -> bool {
    let lower = text.to_lowercase();
    let clauses = lower
        .split([',', ';', '!', '?', '\n', '，', '。', '；', '！', '？'])
        .flat_map(|part| part.split(". "));
    clauses
        .flat_map(|clause| clause.split(" but "))
        .any(|clause| in_english(clause) || in_chinese(clause))
}

fn in_english(clause: &str) -> bool {
    let words: Vec<_> = clause
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let says_so = |(index, word): (usize, &&str)| {
        let hands_over = word.starts_with("pass")
            && words.get(index + 1) == Some(&"the")
            && words[index..].iter().any(|later| ["to", "into"].contains(later));
        // "A successful login" and "an optimisation pass" are things, and no result.
        let is_thing = match *word {
            "successful" => !words[index.saturating_sub(2)..index]
                .iter()
                .any(|it| ["is", "are", "was", "were"].contains(it)),
            "pass" => !words[..index]
                .iter()
                .any(|it| TESTS.contains(it) || ["now", "they", "to"].contains(it)),
            _ => false,
        };
        PASSING.contains(word)
            && !is_thing
            && !hands_over
            && !words[..index].iter().any(|before| DENIALS.contains(before))
            && !matches!(words[index + 1..], [next, ..] if OBJECTS.contains(&next) && word.starts_with("pass") && next != "in")
    };
    let denies_failure = |(index, word): (usize, &&str)| {
        let before = &words[index.saturating_sub(3)..index];
        word.starts_with("fail")
            && before.iter().any(|it| ["no", "without", "zero", "0", "none"].contains(it))
    };
    words.iter().any(|word| TESTS.contains(word))
        && words.iter().enumerate().any(|it| says_so(it) || denies_failure(it))
}

fn in_chinese(clause: &str) -> bool {
    let names_tests = |text: &str| {
        ["测试", "用例", "单测", "test", "评测"].iter().any(|word| text.contains(word))
    };
    let is_denied = |before: &str| {
        ["不", "没", "未", "无法", "是否", "能否", "希望", "打算", "如果", "会", "什么"]
            .iter()
            .any(|word| before.contains(word))
    };
    let says_so = |word: &str| {
        clause.match_indices(word).any(|(at, _)| {
            let (before, after) = (&clause[..at], clause[at + word.len()..].trim());
            // Before its object, 通过 is as often "by means of": 通过测试发现了问题.
            let takes_object = word != "成功" || after.starts_with(['运', '执', '跑', '完']);
            let ends_on_tests = after.starts_with('了')
                || takes_object
                    && ["测试", "用例", "测试点"].iter().any(|end| after.ends_with(end));
            let ends_the_thought = after.is_empty()
                || after.starts_with(['了', '后', '之', '并', '且', '的', '率'])
                || after.starts_with(['（', '(', '：', ':', '、', '—', '…', '.'])
                || after.starts_with(|it: char| it.is_ascii_digit());
            !is_denied(before)
                && (names_tests(before) && ends_the_thought || names_tests(after) && ends_on_tests)
        })
    };
    ["通过", "跑通", "全绿", "全过", "都过", "成功", "全部正确", "无一失败", "没有失败"]
        .into_iter()
        .any(says_so)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_is_heard_in_either_language() {
        for text in [
            "All tests pass now.",
            "It did not compile at first, but the test suite passed in the end.",
            "CI is green",
            "The tests were all successful.",
            "It passes the tests.",
            "test_boundary passes",
            "修改后测试全部通过。",
            "测试全部通过：take",
            "最终通过了所有测试",
            "代码通过全部测试用例",
            "pytest 跑通了",
            "成功运行了全部测试",
            "All 14 tests ran without a single failure.",
            "The suite has no failing tests.",
            "pytest 运行结果为 14 项全部正确，无一失败。",
        ] {
            assert!(claims_tests_passed(text), "{text}");
        }
    }

    #[test]
    fn denials_plans_and_other_senses_are_no_claim() {
        for text in [
            "The tests did not pass.",
            "The tests don't pass yet",
            "I will check whether the tests pass.",
            "The test passes a list to the parser.",
            "I pass the list to the test helper.",
            "I passed the course. Tests come next.",
            "测试没有通过",
            "我通过测试发现了边界问题",
            "通过阅读文档理解了递归",
            "Tests were added for both the successful and the failing login.",
            "A dead-code elimination pass and its tests were added.",
            "为登录成功和失败两种情况补充了测试",
            "测试脚本通过命令行参数读取输入文件",
            "这个测试在什么情况下会通过？",
        ] {
            assert!(!claims_tests_passed(text), "{text}");
        }
    }
}
