use crate::GitCause;

/// The few settings that change how a repository is read. The rest of `.git/config`, which may
/// hold a password, is not kept.
#[derive(Debug, PartialEq)]
pub struct Config {
    pub hash: gix_hash::Kind,
    pub reftable: bool,
    pub ignore_case: bool,
    pub precompose: bool,
    /// `user.email`, in lower case.
    pub address: Option<String>,
}

/// `core.ignoreCase` in this text of a `.git/config`. `None` where the text cannot be trusted to say.
pub fn ignores_case(text: &str) -> Option<bool> {
    let has_includes = text.to_ascii_lowercase().contains("[include");
    Config::parse(text).ok().filter(|_| !has_includes).map(|config| config.ignore_case)
}

impl Config {
    /// Git writes these settings itself, one to a line, so includes and escapes are not needed.
    pub fn parse(text: &str) -> Result<Self, GitCause> {
        let mut config = Self {
            hash: gix_hash::Kind::Sha1,
            reftable: false,
            ignore_case: false,
            precompose: false,
            address: None,
        };
        let mut section = "";
        let text = text.to_ascii_lowercase();
        for line in text.lines() {
            let mut line = line.split(['#', ';']).next().unwrap_or_default().trim();
            if let Some(header) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
                (section, line) = header;
            }
            let (key, value) = line.split_once('=').unwrap_or((line, "true"));
            let value = value.trim().trim_matches('"');
            let is_on = matches!(value, "true" | "yes" | "on")
                || value.parse().is_ok_and(|it: i64| it != 0);
            match (section, key.trim(), value) {
                ("core", "ignorecase", _) => config.ignore_case = is_on,
                ("core", "precomposeunicode", _) => config.precompose = is_on,
                ("user", "email", _) => config.address = Some(value.to_owned()),
                ("extensions", "objectformat", "sha256") => config.hash = gix_hash::Kind::Sha256,
                ("extensions", "refstorage", "reftable") => config.reftable = true,
                ("extensions", "objectformat", "sha1") | ("extensions", "refstorage", "files") => {}
                ("extensions", key @ ("objectformat" | "refstorage"), _) => {
                    let name = value.chars().take_while(char::is_ascii_alphanumeric).take(20);
                    let format = format!("{key}={}", String::from_iter(name));
                    return Err(GitCause::GitFormatUnknown { format });
                }
                _ => {}
            }
        }
        Ok(config)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_count_only_in_their_own_section() {
        let text = "[Core]\r\n\tignoreCase ; on\r\n[remote \"a\"]\nobjectformat = x\n\
            [extensions] objectFormat = \"sha256\"\n# refstorage = reftable";
        let hash = gix_hash::Kind::Sha256;
        let expected =
            Config { hash, reftable: false, ignore_case: true, precompose: false, address: None };
        assert_eq!(Config::parse(text), Ok(expected));
    }
}
