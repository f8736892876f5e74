//! Splits OpenCL C into tokens, as far as the generator and the scan need them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An identifier or a number.
    Word,
    Comment,
    /// A string or a character. One that is left open ends with its line.
    Literal,
    /// Any other character.
    Mark,
}

fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// The token at the start of `text`.
pub fn first_token(text: &str) -> Option<(Kind, &str)> {
    let (kind, length) = match text.as_bytes() {
        [] => return None,
        [b'/', b'/', ..] => (Kind::Comment, text.find(['\n', '\r'])),
        [b'/', b'*', ..] => (Kind::Comment, text[2..].find("*/").map(|end| end + 4)),
        literal @ [b'"' | b'\'', ..] => (Kind::Literal, literal_length(literal)),
        bytes @ [first, ..] if is_word(*first) => (Kind::Word, bytes.iter().position(|&byte| !is_word(byte))),
        _ => (Kind::Mark, text.chars().next().map(char::len_utf8)),
    };
    Some((kind, &text[..length.unwrap_or(text.len())]))
}

fn literal_length(text: &[u8]) -> Option<usize> {
    let mut escaped = false;
    let ends = |&byte: &u8| {
        let ends = byte == b'\n' || byte == b'\r' || (byte == text[0] && !escaped);
        escaped = byte == b'\\' && !escaped;
        ends
    };
    text[1..].iter().position(ends).map(|end| end + 1 + usize::from(text[end + 1] == text[0]))
}

/// All of `text`.
pub fn tokens(mut text: &str) -> impl Iterator<Item = (Kind, &str)> {
    std::iter::from_fn(move || first_token(text).inspect(|(_, token)| text = &text[token.len()..]))
}

/// The tokens that the compiler sees.
pub fn code(text: &str) -> impl Iterator<Item = &str> {
    tokens(text)
        .filter(|(kind, token)| *kind != Kind::Comment && !token.trim().is_empty())
        .map(|token| token.1)
}

/// The identifiers and numbers outside comments and literals.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter_map(|(kind, token)| (kind == Kind::Word).then_some(token))
}

/// Whether `word` is one of the prelude's own names.
pub fn is_ours(word: &str) -> bool {
    word.starts_with("hcl_") || word.starts_with("HCL_")
}
