//! Whether a prediction is what happened.

use learntrace_base::among;

use super::{Asked, Case, value::Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Right,
    Wrong,
    /// It looks the same, and is a value of another type.
    OtherType,
    /// A bracket or a quote is left open, or it is a description.
    Unread,
}

impl Case {
    pub fn judge(&self, typed: &str, is_python: bool) -> Verdict {
        let typed = typed.trim();
        let given = Value::read(typed.trim_end_matches([';', '；']), is_python)
            .map(|it| it.settled(is_python));
        let expected = Value::read(&self.answer, is_python).map(|it| it.settled(is_python));
        let lines = |text: &str| Vec::from_iter(text.trim().lines().map(learntrace_base::one_line));
        let is_right = match (&given, &expected) {
            _ if self.is_raised => names_error(typed, &self.answer),
            (Some(Value::Text(text)), _)
                if self.asked == Asked::Printed && lines(text) == lines(&self.answer) =>
            {
                true
            }
            _ if self.asked == Asked::Printed => lines(typed) == lines(&self.answer),
            // A text may go without quotes, unless it would then be something else.
            (None | Some(Value::Tuple(_)), Some(Value::Text(text))) if typed == text => true,
            _ => given == expected,
        };
        let bare = |text: &str| {
            text.chars()
                .filter(|it| !it.is_whitespace() && !"\"'()[]{}".contains(*it))
                .collect::<String>()
        };
        match () {
            () if is_right => Verdict::Right,
            () if self.asked != Asked::Printed && is_description(typed) => Verdict::Unread,
            () if given.is_none()
                && self.asked != Asked::Printed
                && typed.starts_with(['[', '(', '{', '"', '\'', '【', '（', '“'])
                && (is_left_open(typed) || bare(typed) == bare(&self.answer)) =>
            {
                Verdict::Unread
            }
            () if !self.is_raised
                && self.asked != Asked::Printed
                && bare(typed) == bare(&self.answer)
                && !matches!(given, Some(Value::Text(_)) if matches!(expected, Some(Value::Text(_)))) =>
            {
                Verdict::OtherType
            }
            () => Verdict::Wrong,
        }
    }
}

/// Words about a value, such as "an empty list". Any other words are a text without its quotes.
fn is_description(typed: &str) -> bool {
    const WORDS: &str = "a an the it is empty blank list array string text dict dictionary object set map tuple \
        number value nothing no some error exception raises throws returns fails crashes same";
    const CHINESE: &str = "字符串 列表 数组 字典 对象 集合 元组 报错 出错 错误 异常 抛出 返回 一个 什么 没有 空 值 的 会 都 不";
    let lower = typed.to_lowercase();
    let rest = CHINESE.split(' ').fold(lower.clone(), |rest, it| rest.replace(it, " "));
    (rest != lower || lower.contains(' ')) && rest.split_whitespace().all(|it| among(it, WORDS))
}

fn is_left_open(typed: &str) -> bool {
    let count = |marks: &str| typed.chars().filter(|it| marks.contains(*it)).count();
    count("[({【（“") != count("])}】）”") || count("\"") % 2 == 1 || count("'") % 2 == 1
}

/// By its type alone. Whatever follows a colon or a bracket is its message, and naming two is naming none.
fn names_error(typed: &str, error: &str) -> bool {
    let head = typed.split([':', '：', '(', '（']).next().unwrap_or_default();
    let words: Vec<_> = head.split(|it: char| !it.is_ascii_alphanumeric() && it != '_').collect();
    let is_other_type = |word: &&str| {
        let lower = word.to_lowercase();
        !word.eq_ignore_ascii_case(error)
            && ["error", "exception"].iter().any(|it| lower.ends_with(it) && lower != *it)
    };
    words.iter().any(|it| it.eq_ignore_ascii_case(error)) && !words.iter().any(is_other_type)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(case: (&str, Asked, bool), is_python: bool, verdict: Verdict, typed: &[&str]) {
        let case = Case {
            arguments: String::new(),
            asked: case.1,
            answer: case.0.to_owned(),
            is_raised: case.2,
            steps: Vec::new(),
        };
        typed.iter().for_each(|it| {
            assert_eq!(case.judge(it, is_python), verdict, "{it} for {}", case.answer)
        });
    }

    #[test]
    fn equal_values_pass_in_other_spellings() {
        let value = |text| (text, Asked::Returned, false);
        check(value("2.0"), true, Verdict::Right, &["2", " 2.00 ", "+2", "２"]);
        check(
            value("[1, 'a', None, True]"),
            true,
            Verdict::Right,
            &["[1,\"a\",null,true,]", "【1，“a”，None，True】"],
        );
        check(value("{'a': 1, 'b': (2, 3)}"), true, Verdict::Right, &["{\"b\": (2,3), \"a\": 1}"]);
        check(value("(1, 2)"), true, Verdict::Right, &["1, 2"]);
        check(value("{1, 2}"), true, Verdict::Right, &["{2, 1}", "set([1, 2])"]);
        check(
            value("'to be, or not'"),
            true,
            Verdict::Right,
            &["to be, or not", "\"to be, or not\""],
        );
        check(
            value("Map {\"r1\" => 250}"),
            false,
            Verdict::Right,
            &["{r1: 250}", "Map(1) { 'r1' => 250 }", "new Map([['r1', 250]])"],
        );
        check(value("{\"1\": 2}"), false, Verdict::Right, &["{1: 2}"]);
        check(
            ("a  1\nb 2", Asked::Printed, false),
            true,
            Verdict::Right,
            &["a 1 \nb 2\n", "\"a 1\\nb 2\""],
        );
    }

    #[test]
    fn other_values_do_not() {
        let value = |text| (text, Asked::Returned, false);
        check(value("[1, 2]"), true, Verdict::Wrong, &["[2, 1]", "[1, 2, 2]", "ValueError"]);
        check(value("[1, 2]"), true, Verdict::OtherType, &["(1, 2)", "['1', '2']"]);
        check(value("'101'"), true, Verdict::OtherType, &["101"]);
        check(value("'a b'"), true, Verdict::Wrong, &["'ab'", "'A B'"]);
        let unquoted =
            ["hello there", "不及格", "输入错误", "not a number", "(555) 0100", "[INFO] done"];
        for answer in ["'hello world'", "None"] {
            check(value(answer), true, Verdict::Wrong, &unquoted);
        }
        check(("ValueError", Asked::Returned, true), true, Verdict::Wrong, &unquoted);
        check(value("True"), true, Verdict::Wrong, &["1", "False"]);
        check(value("undefined"), false, Verdict::Wrong, &["null"]);
        check(
            value("3"),
            true,
            Verdict::Unread,
            &["[1, 2", "'abc", "an empty list", "空字符串", "an error"],
        );
    }

    #[test]
    fn errors_are_compared_by_type() {
        let error = |text| (text, Asked::Returned, true);
        check(
            error("ValueError"),
            true,
            Verdict::Right,
            &[
                "ValueError",
                "raises a valueerror",
                "抛出ValueError：别的话",
                "ValueError('no KeyError')",
            ],
        );
        check(
            error("ValueError"),
            true,
            Verdict::Wrong,
            &["KeyError", "a KeyError", "ValueError or KeyError", "None"],
        );
        check(error("Error"), false, Verdict::Right, &["throw new Error(\"x\")"]);
        check(error("Error"), false, Verdict::Wrong, &["TypeError"]);
    }
}
