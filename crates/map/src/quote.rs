//! Lines of code that really are in the project.

use learntrace_base::{ContentHash, Recheck, Seal};

use crate::{Mark, Survey, hash};

/// Only [`Survey::quote`] makes one, and none is ever read from JSON, so no model can invent one.
///
/// ```compile_fail
/// let _: learntrace_map::Quote = serde_json::from_str("{}").unwrap();
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    /// Of the lines as they are written, before redaction.
    seal: Seal,
    file: ContentHash,
    text: String,
}

impl Survey {
    /// `None` unless the scan met a file at `path` with this `file` hash, `text` is that file, and
    /// it has these lines. Both ends count.
    pub fn quote(
        &self,
        path: &str,
        file: &ContentHash,
        (first, last): (u32, u32),
        text: &str,
    ) -> Option<Quote> {
        (self.marks.get(path)?.hash == *file && hash(text) == *file).then_some(())?;
        let range = first.checked_sub(1)? as usize..last as usize;
        let cut = |text| Some(str::lines(text).collect::<Vec<_>>().get(range.clone())?.to_vec());
        let seal = Seal::of(path, first, &cut(text).filter(|it| !it.is_empty())?, &[]);
        // The whole file is redacted, since a key can begin above the first line.
        let text = cut(&self.masked(text))?.join("\n");
        Some(Quote { seal, file: file.clone(), text })
    }

    /// `now` is the quoted file as it stands in the folder, if it is still there. A file that was
    /// renamed is found once it has been scanned, and gives its new path.
    pub fn recheck<'a>(&'a self, quote: &'a Quote, now: Option<&str>) -> (&'a str, Recheck) {
        let is_copy =
            |(path, it): &(&String, &Mark)| it.hash == quote.file && *path != quote.path();
        match now {
            None if let Some((path, _)) = self.marks.iter().find(is_copy) => {
                (path, Recheck::Moved(quote.seal.first))
            }
            now => (quote.path(), quote.seal.recheck(now.unwrap_or_default())),
        }
    }
}

impl Quote {
    pub fn path(&self) -> &str {
        &self.seal.path
    }

    pub fn lines(&self) -> (u32, u32) {
        (self.seal.first, self.seal.last())
    }

    /// Redacted.
    pub fn text(&self) -> &str {
        &self.text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "import os\n\ndef take(n):\n    return n - 1\n";

    fn scanned(path: &str, text: &str) -> Survey {
        let marks = [(path.to_owned(), Mark { hash: hash(text), stamp: None, signs: None })].into();
        Survey { marks, ..Survey::default() }
    }

    #[test]
    fn only_lines_of_a_scanned_file_can_be_quoted() {
        let (survey, file) = (scanned("a.py", TEXT), hash(TEXT));
        let quote = survey.quote("a.py", &file, (3, 4), TEXT).expect("a quote");
        assert_eq!((quote.text(), quote.lines()), ("def take(n):\n    return n - 1", (3, 4)));
        for lines in [(0, 1), (4, 5), (3, 2), (4, 1), (1, u32::MAX)] {
            assert_eq!(survey.quote("a.py", &file, lines, TEXT), None, "{lines:?}");
        }
        assert_eq!(survey.quote("b.py", &file, (1, 1), TEXT), None);
        assert_eq!(survey.quote("a.py", &file, (1, 1), "invented\n"), None);
        assert_eq!(survey.quote("a.py", &hash("invented\n"), (1, 1), "invented\n"), None);
    }

    #[test]
    fn a_quote_is_unchanged_moved_or_changed() {
        let survey = scanned("a.py", TEXT);
        let quote = survey.quote("a.py", &hash(TEXT), (3, 4), TEXT).expect("a quote");
        let after = |text: String| survey.recheck(&quote, Some(&text));
        assert_eq!(after(TEXT.replace("os", "sys")), ("a.py", Recheck::Unchanged));
        assert_eq!(after(format!("\n\n{TEXT}")), ("a.py", Recheck::Moved(5)));
        assert_eq!(after(TEXT.replace("- 1", "- 2")).1, Recheck::Changed);
        assert_eq!(survey.recheck(&quote, None).1, Recheck::Changed);
        assert_eq!(scanned("b.py", TEXT).recheck(&quote, None), ("b.py", Recheck::Moved(3)));
    }

    #[test]
    fn a_secret_is_masked_and_a_change_to_it_is_still_noticed() {
        let text = "password = \"hunter2hunter2\"\n";
        let survey = scanned("a.py", text);
        let quote = survey.quote("a.py", &hash(text), (1, 1), text).expect("a quote");
        assert!(quote.text().starts_with("password") && !quote.text().contains("hunter2"));
        assert_eq!(survey.recheck(&quote, Some(&text.replace('2', "3"))).1, Recheck::Changed);
    }
}
