//! Names taken apart, and keys by which texts are compared.

/// For comparing texts within one analysis. It is never stored, and never decides an order.
pub fn key(value: impl std::hash::Hash) -> u64 {
    std::hash::BuildHasher::hash_one(&foldhash::quality::FixedState::default(), value)
}

/// The words of `maxRetry_count`, in lower case.
pub fn name_words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_lower = false;
    for letter in name.chars() {
        if after_lower && letter.is_uppercase() {
            spaced.push(' ');
        }
        after_lower = letter.is_lowercase();
        match letter {
            'a'..='z' | 'A'..='Z' | '0'..='9' => spaced.push(letter.to_ascii_lowercase()),
            _ => spaced.extend(
                letter.to_lowercase().map(|it| if it.is_alphanumeric() { it } else { ' ' }),
            ),
        }
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// A file's name up to its first dot.
pub fn stem(path: &str) -> &str {
    learntrace_base::file_name(path).split('.').next().unwrap_or_default()
}

/// In lower case.
pub fn extension(path: &str) -> String {
    let name = learntrace_base::file_name(path);
    name.rsplit_once('.').map_or_else(String::new, |(_, end)| end.to_ascii_lowercase())
}

/// The same for a line however it is spaced, quoted or ended.
pub fn line_key(line: &str) -> u64 {
    unformatted(line)
        .fold(0, |sum: u64, byte| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

/// The bytes that a formatter leaves as they were.
pub fn unformatted(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(|it| !matches!(it, 0..=b' ' | b'"' | b'\'' | b';' | b',' | b'{' | b'}'))
}

/// Whether the file describes hardware.
pub fn is_circuit(path: &str) -> bool {
    learntrace_base::among(&extension(path), "v sv vh svh vhd vhdl")
}
