//! What a file's language is called, be there a grammar for it or not.

use learntrace_base::among;

use crate::{Digest, Language};

const UNPARSED: [(&str, &str); 8] = [
    ("HTML", "html htm"),
    ("CSS", "css scss less"),
    ("Shell", "sh bash"),
    ("Assembly", "s asm"),
    ("Ruby", "rb"),
    ("Perl", "pl"),
    ("Scala", "scala"),
    ("Haskell", "hs"),
];

impl Digest {
    /// By its ending, where it has no outline or is not plainly one language.
    pub fn language_name(&self) -> String {
        match (&*self.ending(), self.language) {
            ("h", _) => "C/C++".to_owned(),
            ("vue", _) => "Vue".to_owned(),
            (_, Some(language)) => language.name().to_owned(),
            (ending, None) => match UNPARSED.iter().find(|it| among(ending, it.1)) {
                Some((name, _)) => (*name).to_owned(),
                None => format!(".{ending}"),
            },
        }
    }

    /// The language of each of `files`. A header takes that of the sources among them.
    pub fn language_names(files: &[&Self]) -> Vec<String> {
        let is_header = |it: &Self| it.ending() == "h";
        let has_cpp = files.iter().any(|it| it.language == Some(Language::Cpp) && !is_header(it));
        let header = if has_cpp { Language::Cpp } else { Language::C }.name();
        files
            .iter()
            .map(|it| if is_header(it) { header.into() } else { it.language_name() })
            .collect()
    }

    /// Its lines are those of JSON, and not as a student sees them.
    pub fn is_notebook(&self) -> bool {
        self.ending() == "ipynb"
    }

    fn ending(&self) -> String {
        self.path.rsplit('.').next().unwrap_or_default().to_lowercase()
    }
}
