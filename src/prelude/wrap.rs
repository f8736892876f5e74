//! Keeps generated lines short enough to read.

use super::tokens::{Kind, tokens};

const COLUMNS: usize = 120;

/// Appends `text` to `out`, with each long line of code broken.
pub fn wrap(text: &str, out: &mut String) {
    for mut line in text.lines() {
        let ending = if line.starts_with('#') { " \\\n" } else { "\n" };
        let hanging = (line.len() - line.trim_start().len()).min(8) + 4;
        let mut indent = 0;
        while let Some(at) = best_break(line, COLUMNS - indent) {
            out.extend([&line[..at], ending, &" ".repeat(hanging)]);
            (line, indent) = (&line[at + 1..], hanging);
        }
        out.extend([line, "\n"]);
    }
}

/// The space to break at, if `line` is longer than `room`: the last of those that are least deep in parentheses,
/// and after an opening brace if there is one.
fn best_break(line: &str, room: usize) -> Option<usize> {
    if line.len() <= room {
        return None;
    }
    let (mut at, mut depth, mut best) = (0, 0, None);
    for (kind, token) in tokens(line) {
        depth += i32::from(token == "(") - i32::from(token == ")");
        let before = &line[..at];
        let cost = match before.as_bytes().last() {
            Some(b'{') => -100,
            Some(b',' | b';') => 2 * depth,
            _ => 2 * depth + 3,
        };
        let fits = kind == Kind::Mark && token == " " && (room / 4..room - 1).contains(&at);
        if fits && best.is_none_or(|(_, least)| cost <= least) {
            best = Some((at, cost));
        }
        at += token.len();
    }
    best.map(|(at, _)| at)
}
