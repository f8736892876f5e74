//! The first phases of translation: splices and comments.

use crate::prelude::tokens::{Kind, first_token, words};

pub struct Stripped {
    pub code: String,
    /// Whether the compiler may take other text for comments.
    pub doubtful: bool,
}

/// `source` with its spliced lines joined and a space for each comment.
pub fn without_comments(source: &str) -> Stripped {
    let spliced = spliced(source.trim_start_matches('\u{feff}'));
    let (mut code, mut doubtful, mut line_start) = (String::with_capacity(spliced.len()), false, 0);
    let mut rest = spliced.as_str();
    while let Some(start) = rest.find(['/', '"', '\'', '\n', '\r']) {
        code += &rest[..start];
        rest = &rest[start..];
        let (kind, mut token) = first_token(rest).expect("a character was found");
        if kind != Kind::Comment {
            code += token;
            line_start = if matches!(token, "\n" | "\r") { code.len() } else { line_start };
        } else if token.contains(['\n', '\r']) && takes_raw_text(&code[line_start..]) {
            // `#warning see cl/*.cl` opens a comment only where a false condition skips it.
            (token, doubtful) = ("/*", true);
        } else if !code.ends_with(' ') {
            code.push(' ');
        }
        rest = &rest[token.len()..];
    }
    Stripped { code: code + rest, doubtful }
}

fn spliced(source: &str) -> String {
    let mut pieces = source.split('\\');
    let mut spliced = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches([' ', '\t', '\u{b}', '\u{c}']);
        match ["\r\n", "\n\r", "\n", "\r"].iter().find_map(|ending| rest.strip_prefix(ending)) {
            Some(next_line) => spliced += next_line,
            None => spliced.extend(["\\", piece]),
        }
    }
    spliced
}

/// What follows the `#` of a directive.
pub fn directive(line: &str) -> Option<&str> {
    let line = line.trim_start();
    line.strip_prefix('#').or_else(|| line.strip_prefix("%:")).map(str::trim_start)
}

/// Whether `line` starts a directive whose operand the compiler does not split into tokens.
fn takes_raw_text(line: &str) -> bool {
    let Some(directive) = directive(line) else { return false };
    let mut words = words(directive);
    match words.next() {
        Some("warning" | "error") => true,
        Some("pragma") => words.next() == Some("mark"),
        Some("include" | "include_next" | "import") => directive.contains('<') && !directive.contains('>'),
        _ => false,
    }
}
