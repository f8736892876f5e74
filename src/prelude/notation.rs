//! Placeholders and repetition: what lets the files in `cl/` state each algorithm once.
//!
//! | Text | Becomes |
//! |---|---|
//! | `{N}`, `{H}` | the suffix of the width, which is nothing for a scalar; that of half the width |
//! | `{LANES}` | the number of lanes |
//! | `{TO_FLOAT}`, `{TO_DOUBLE}`, `{TO_LONG}` | `convert_float{N}` and so on; for a scalar a cast, which Intel's compiler vectorises far better |
//! | `@each(...)`, `@each16(...)` | one copy for each lane, or sixteen, joined by commas |
//! | `{I}`, `{LANE}` inside those | the lane's number; its selector, such as `.s3`, which is nothing for a scalar |
//! | any other `{NAME}` | what the definition's directives, or the caller, give it |
//!
//! Comments and literals are left as they are. Anything else that looks like notation is a [`Mistake`].

use super::tokens::{Kind, first_token};
use crate::catalog::Width;

/// Each stands for itself, so that `format!` strings can spell it as the files do.
#[cfg(feature = "opencl")]
pub mod placeholders {
    pub const N: &str = "{N}";
    pub const LANE: &str = "{LANE}";
    pub const LANES: &str = "{LANES}";
}

const CONVERSIONS: [&str; 3] = ["TO_FLOAT", "TO_DOUBLE", "TO_LONG"];

/// A fault in a file of `cl/`.
#[derive(Debug, thiserror::Error)]
#[error("{place}: {what}")]
pub struct Mistake {
    place: Place,
    what: String,
}

/// A line of a file.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{file}:{line}")]
pub struct Place {
    pub file: &'static str,
    pub line: usize,
}

impl Place {
    pub fn mistake(self, what: impl Into<String>) -> Mistake {
        Mistake { place: self, what: what.into() }
    }

    /// The place that follows `text`, if that starts here.
    pub fn after(self, text: &str) -> Self {
        Self { line: self.line + text.matches('\n').count(), ..self }
    }
}

enum Piece<'a> {
    Plain(&'a str),
    Placeholder(&'a str),
    /// Over the lanes of this width, or else of the definition's.
    Each(Option<Width>, Text<'a>),
}

/// Parsed text, in which every placeholder is known.
pub struct Text<'a>(Vec<Piece<'a>>);

/// The name in the placeholder that `text` starts with.
pub fn placeholder(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('{')?;
    let (_, name) = first_token(rest)?;
    (name.starts_with(|first: char| first.is_ascii_uppercase()) && rest[name.len()..].starts_with('}'))
        .then_some(name)
}

impl<'a> Text<'a> {
    /// `names` are the placeholders that [`Text::fill`] will be given.
    pub fn parse(text: &'a str, place: Place, names: &[&str]) -> Result<Self, Mistake> {
        Parser { text, at: 0, place, names }.pieces(false)
    }

    pub fn uses(&self, name: &str) -> bool {
        self.0.iter().any(|piece| match piece {
            Piece::Plain(_) => false,
            Piece::Placeholder(found) => *found == name,
            Piece::Each(_, body) => body.uses(name),
        })
    }

    pub fn fill(&self, width: Width, values: &[(&str, &str)]) -> String {
        let mut text = String::new();
        self.write(&mut text, width, (width, 0), values);
        text
    }

    fn write(&self, out: &mut String, width: Width, (vector, lane): (Width, usize), values: &[(&str, &str)]) {
        for piece in &self.0 {
            match piece {
                Piece::Plain(text) => *out += text,
                Piece::Placeholder("N") => *out += &width.to_string(),
                Piece::Placeholder("H") => *out += &width.halved().to_string(),
                Piece::Placeholder("LANES") => *out += &width.lanes().to_string(),
                Piece::Placeholder("I") => *out += &lane.to_string(),
                Piece::Placeholder("LANE") if vector == Width::SCALAR => {}
                Piece::Placeholder("LANE") => *out += &format!(".s{lane:x}"),
                Piece::Placeholder(name) if CONVERSIONS.contains(name) => {
                    let lane = name.trim_start_matches("TO_").to_lowercase();
                    *out += &if width == Width::SCALAR {
                        format!("({lane})")
                    } else {
                        format!("convert_{lane}{width}")
                    };
                }
                Piece::Placeholder(name) => {
                    *out += values.iter().find(|(known, _)| known == name).expect("parsing checked it").1;
                }
                Piece::Each(fixed, body) => {
                    let vector = fixed.unwrap_or(width);
                    for lane in 0..vector.lanes() {
                        *out += match lane {
                            0 => "",
                            _ if vector.lanes() == 2 => ", ",
                            _ => ",\n        ",
                        };
                        body.write(out, width, (vector, lane), values);
                    }
                }
            }
        }
    }
}

struct Parser<'a, 'n> {
    text: &'a str,
    at: usize,
    place: Place,
    names: &'n [&'n str],
}

impl<'a> Parser<'a, '_> {
    fn mistake(&self, at: usize, what: String) -> Mistake {
        self.place.after(&self.text[..at]).mistake(what)
    }

    /// Reads to the end, or in an `@each` to its closing parenthesis.
    fn pieces(&mut self, in_each: bool) -> Result<Text<'a>, Mistake> {
        let (opening, mut plain_from, mut depth, mut pieces) = (self.at, self.at, 0, Vec::new());
        while let Some((kind, token)) = first_token(&self.text[self.at..]) {
            let (start, rest) = (self.at, &self.text[self.at..]);
            self.at += token.len();
            let piece = match (kind, token, placeholder(rest)) {
                (_, _, Some(name)) => {
                    let known = [&["N", "H", "LANES"], &CONVERSIONS, self.names]
                        .iter()
                        .any(|names| names.contains(&name));
                    if !(known || in_each && ["I", "LANE"].contains(&name)) {
                        return Err(self.mistake(start, format!("{{{name}}} has no value here")));
                    }
                    self.at = start + name.len() + "{}".len();
                    Piece::Placeholder(name)
                }
                (Kind::Mark, "@", _) => {
                    let forms = [("@each(", None), ("@each16(", Some(Width::of(16)))];
                    let form = forms.into_iter().find(|(form, _)| rest.starts_with(form) && !in_each);
                    let Some((form, width)) = form else {
                        return Err(self.mistake(start, "only one @each( or @each16( can stand here".into()));
                    };
                    self.at = start + form.len();
                    Piece::Each(width, self.pieces(true)?)
                }
                (Kind::Mark, ")", _) if in_each && depth == 0 => {
                    pieces.push(Piece::Plain(&self.text[plain_from..start]));
                    return Ok(Text(pieces));
                }
                _ => {
                    depth += i32::from(token == "(") - i32::from(token == ")");
                    continue;
                }
            };
            pieces.extend([Piece::Plain(&self.text[plain_from..start]), piece]);
            plain_from = self.at;
        }
        if in_each {
            return Err(self.mistake(opening, "this @each is not closed".into()));
        }
        pieces.push(Piece::Plain(&self.text[plain_from..]));
        Ok(Text(pieces))
    }
}

/// `text`, which is all of `file`, at one width. Each value is notation too, and may use those before it.
#[cfg(any(feature = "opencl", test))]
pub fn expand(
    file: &'static str,
    text: &str,
    width: Width,
    values: &[(&'static str, &str)],
) -> Result<String, Mistake> {
    let fill = |file, text: &str, filled: &[(&'static str, String)]| {
        let values = Vec::from_iter(filled.iter().map(|(name, value)| (*name, value.as_str())));
        let names = Vec::from_iter(values.iter().map(|value| value.0));
        Ok(Text::parse(text, Place { file, line: 1 }, &names)?.fill(width, &values))
    };
    let mut filled = Vec::new();
    for &(name, value) in values {
        filled.push((name, fill(name, value, &filled)?));
    }
    fill(file, text, &filled)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(lanes: usize, text: &str) -> Result<String, String> {
        let values = [("BITS", "uint"), ("VECTOR", "{BITS}{N}")];
        expand("a.cl", text, Width::of(lanes), &values).map_err(|mistake| mistake.to_string())
    }

    #[test]
    fn placeholders_are_filled_and_nothing_else_is_touched() {
        let text = "{VECTOR} isNaN_Half{H}[{LANES}] = {bits}, N, BITS; \"{N}\" // {N} @";
        assert_eq!(at(8, text).unwrap(), "uint8 isNaN_Half4[8] = {bits}, N, BITS; \"{N}\" // {N} @");
        assert_eq!(at(1, "{VECTOR} {LANES} {TO_LONG}(x)").unwrap(), "uint 1 (long)(x)");
        assert_eq!(at(4, "{TO_FLOAT}(x)").unwrap(), "convert_float4(x)");
    }

    #[test]
    fn each_lane_gets_a_copy() {
        let text = "f(@each(g(v{LANE}, {I}, \")\")))";
        assert_eq!(at(1, text).unwrap(), "f(g(v, 0, \")\"))");
        assert_eq!(at(2, text).unwrap(), "f(g(v.s0, 0, \")\"), g(v.s1, 1, \")\"))");
        assert!(at(1, "@each16(v{LANE})").unwrap().ends_with("v.se,\n        v.sf"));
    }

    #[test]
    fn a_mistake_has_its_file_and_line() {
        for (text, message) in [
            ("\nfloat{M}", "a.cl:2: {M} has no value here"),
            ("\n\nv{LANE}", "a.cl:3: {LANE} has no value here"),
            ("\n@each(f(\n)", "a.cl:2: this @each is not closed"),
            ("@eahc(v)", "a.cl:1: only one @each( or @each16( can stand here"),
            ("@each(\n@each(v))", "a.cl:2: only one @each( or @each16( can stand here"),
        ] {
            assert_eq!(at(4, text).unwrap_err(), message);
        }
    }
}
