//! Masks in a Chinese record. They are stored in English, where `[id]` may also be the project's own code.

use learntrace_redact::MASKS;

/// In the order of [`MASKS`].
const IN_CHINESE: [&str; 6] = ["[机密]", "[邮箱]", "[电话]", "[号码]", "[主目录]", "[姓名]"];

/// Whatever could be code stays as it is.
pub(crate) fn in_chinese(text: &str) -> String {
    let mut worded = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let mut done = 0;
        for (at, _) in line.match_indices('[') {
            let mut masks = MASKS.iter().zip(IN_CHINESE);
            if let Some((mask, chinese)) = masks.find(|it| line[at..].starts_with(it.0))
                && is_mask(&line[..at], mask, &line[at + mask.len()..])
            {
                worded.extend([&line[done..at], chinese]);
                done = at + mask.len();
            }
        }
        worded += &line[done..];
    }
    worded
}

/// A hand-in's text with its masks as they are stored.
pub fn masks_as_stored(text: String) -> String {
    let masks = IN_CHINESE.into_iter().zip(MASKS);
    masks.fold(text, |text, (chinese, stored)| {
        // Markdown escapes the brackets.
        let escaped = |mask: &str| mask.replace(']', "\\]");
        match text.contains(&chinese[..chinese.len() - 1]) {
            true => text.replace(chinese, stored).replace(&escaped(chinese), &escaped(stored)),
            false => text,
        }
    })
}

fn is_mask(before: &str, mask: &str, after: &str) -> bool {
    let is_index = before.ends_with(|it: char| it.is_ascii_alphanumeric() || ")]".contains(it));
    // A framework's parameter, as in `posts/[id].tsx`.
    let is_route = matches!(mask, "[id]" | "[name]" | "[email]")
        && before.ends_with('/')
        && (after.is_empty() || after.starts_with(['/', '.', '"', '\'', '`']));
    let is_code = [before, after].iter().any(|it| it.contains(['(', ')', '{', '}', ';', '=']));
    let is_quoted = ['"', '\'', '`'].iter().any(|it| before.matches(*it).count() % 2 == 1);
    let is_comment = ["//", "/*", "# ", "-- "].iter().any(|it| before.contains(it))
        || before.trim_start().starts_with(['*', '#']);
    let is_setting = after.trim().is_empty() && (before.ends_with('=') || mask == "[secret]");
    !is_index && !is_route && (!is_code || is_quoted || is_comment || is_setting)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn masks_are_worded_and_the_projects_own_brackets_are_not() {
        for (stored, worded) in [
            ("和[name]一起，学号 [id]", "和[姓名]一起，学号 [号码]"),
            ("[id]_[name]_实验/main.c", "[号码]_[姓名]_实验/main.c"),
            (
                "db.password=[secret]\nconnect(\"[secret]\");",
                "db.password=[机密]\nconnect(\"[机密]\");",
            ),
            (" * @author [name] ([email])", " * @author [姓名] ([邮箱])"),
        ] {
            assert_eq!(in_chinese(stored), worded);
            assert_eq!(masks_as_stored(worded.to_owned()), stored);
        }
        for code in [
            "users[id].age",
            "}, [id]);",
            "const [name] = useState()",
            "app/posts/[id]/page.tsx",
            "to = [email]",
        ] {
            assert_eq!(in_chinese(code), code);
        }
    }
}
