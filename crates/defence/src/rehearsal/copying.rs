//! Whether one text repeats another. It goes by runs of letters, so it needs no spaces between words.

use std::collections::HashSet;

/// About four English words, or five Chinese characters.
const RUN: usize = 20;

/// Whether most of `answer` comes from the `shown` texts, or it holds most of one of them. To quote
/// the `code` is no copying, even where they quote it too.
pub(crate) fn is_copied(answer: &str, shown: &[String], code: &str) -> bool {
    let (answer, code) = (letters(answer), letters(code));
    let shown: Vec<_> = shown.iter().map(|it| letters(it)).collect();
    let is_mostly = |text: &[char], sources: &[&[char]], percent: usize| {
        let (copied, quoted) = (covered(text, sources), covered(text, &[&code]));
        let own = || (0..text.len()).filter(|at| !quoted[*at]);
        let taken: usize = own().filter(|at| copied[*at]).map(|at| weight(text[at])).sum();
        taken >= 2 * RUN && 100 * taken >= percent * own().map(|at| weight(text[at])).sum::<usize>()
    };
    is_mostly(&answer, &Vec::from_iter(shown.iter().map(Vec::as_slice)), 60)
        || shown.iter().any(|it| is_mostly(it, &[&answer], 75))
}

fn letters(text: &str) -> Vec<char> {
    text.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn weight(letter: char) -> usize {
    if letter >= '\u{2E80}' { 4 } else { 1 }
}

/// From each letter, the shortest stretch that weighs a whole run.
fn runs(text: &[char]) -> impl Iterator<Item = (usize, &[char])> {
    (0..text.len()).filter_map(|start| {
        let mut sum = 0;
        let length = text[start..].iter().position(|it| {
            sum += weight(*it);
            sum >= RUN
        });
        Some((start, &text[start..=start + length?]))
    })
}

fn covered(text: &[char], sources: &[&[char]]) -> Vec<bool> {
    let known: HashSet<_> = sources.iter().flat_map(|it| runs(it)).map(|(_, run)| run).collect();
    let mut covered = vec![false; text.len()];
    for (start, run) in runs(text).filter(|(_, run)| known.contains(run)) {
        covered[start..start + run.len()].fill(true);
    }
    covered
}

#[cfg(test)]
mod tests {
    use super::*;

    const EN: &str = "A guard runs before the work that it protects, so nothing has been changed when it refuses.";
    const ZH: &str = "守卫条件写在它所保护的操作之前，所以函数拒绝执行时，还没有任何数据被改动。";

    fn copies(answer: &str) -> bool {
        is_copied(answer, &[EN.to_owned(), ZH.to_owned()], "")
    }

    #[test]
    fn a_copy_is_noticed_through_case_punctuation_small_edits_and_padding() {
        assert!(copies(&EN.to_uppercase().replace(',', " --")));
        assert!(copies(
            "I think a guard runs before the work that it protects so nothing has been changed yet"
        ));
        assert!(copies(
            "我觉得守卫条件写在它所保护的操作之前, 因此函数拒绝执行时还没有任何数据被改动"
        ));
        assert!(copies(&format!("{} {ZH}", "这道题我想了很久也查了资料。".repeat(8))));
    }

    #[test]
    fn own_words_and_quoted_code_are_no_copy() {
        assert!(!copies(
            "The check comes first, so when it throws the loan list is still as it was."
        ));
        assert!(!copies("先检查再借书，抛出异常的时候借阅列表还是原样，没有任何数据问题。"));
        let code = "if (member.loans.length >= MAXIMUM_LOANS_PER_MEMBER) throw new TooManyLoansError(member);";
        assert!(!is_copied(code, &[format!("Look at {code}")], code));
    }
}
