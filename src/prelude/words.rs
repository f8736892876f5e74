//! Splits OpenCL C into words, which is all the parsing that the generator needs.

fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// All of `text`, as alternating runs of word characters and of other characters.
pub fn runs(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let kind = is_word(*text.as_bytes().first()?);
        let (run, rest) =
            text.split_at(text.bytes().position(|byte| is_word(byte) != kind).unwrap_or(text.len()));
        text = rest;
        Some(run)
    })
}

/// The identifiers and numbers in `text`.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    runs(text).filter(|run| is_word(run.as_bytes()[0]))
}
