//! The words that a program's compiler may come to see, after macros and pasting.

use super::comments::directive;
use crate::catalog::{Lane, Width};
use crate::prelude::tokens::{Kind, code, tokens, words};
use std::collections::{HashMap, HashSet};

/// After so many macros that are each named only by a paste in the one before, all are taken to be used.
const MOST_ROUNDS: usize = 4;

/// What stands before the width in the name of a vector type, or of a function that gives one.
const STEMS: [&str; 9] = ["char", "short", "int", "long", "half", "float", "double", "load", "x"];
/// Their functions may have a width anywhere.
const VENDORS: [&str; 4] = ["amd_", "arm_", "intel_", "qcom_"];

#[derive(Default)]
pub struct Vocabulary {
    words: HashSet<String>,
    /// Those that can meet `##`: the words of macros' bodies and arguments.
    pieces: HashSet<String>,
    pastes: bool,
    /// Whether a piece is a predefined macro, which may be any number.
    any_number: bool,
}

/// The bodies of the macros that are not yet known to be used.
type Macros<'a> = HashMap<&'a str, Vec<&'a str>>;

impl Vocabulary {
    /// `texts` have no comments.
    pub fn of(texts: &[String]) -> Self {
        let lines = || texts.iter().flat_map(|text| text.split(['\n', '\r']));
        let (mut vocabulary, mut macros) = (Self::default(), Macros::new());
        for (name, body) in lines().filter_map(definition) {
            macros.entry(name).or_default().push(body);
        }
        let unbalanced =
            macros.values().flatten().any(|body| body.matches('(').count() != body.matches(')').count());

        // The depth in a macro's arguments, and whether a parenthesis would open some.
        let (mut depth, mut may_call) = (0usize, false);
        for token in lines().filter(|line| definition(line).is_none()).flat_map(code) {
            match token {
                "(" if depth > 0 || may_call => depth += 1,
                ")" if depth > 0 => (depth, may_call) = (depth - 1, true),
                _ => {
                    may_call = macros.contains_key(token);
                    vocabulary.add(token, depth > 0 || unbalanced);
                }
            }
        }

        let mut used = Vec::from_iter(macros.keys().copied().filter(|name| vocabulary.spells(name)));
        for round in 0..=MOST_ROUNDS {
            while let Some(name) = used.pop() {
                for body in macros.remove(name).unwrap_or_default() {
                    vocabulary.pastes |= body.contains("##") || body.contains("%:%:");
                    words(body).for_each(|word| vocabulary.add(word, true));
                    used.extend(words(body).filter(|word| macros.contains_key(word)));
                }
            }
            let is_pasted = |name: &&str| round + 1 == MOST_ROUNDS || vocabulary.can_paste(name);
            used.extend(macros.keys().copied().filter(is_pasted));
            if used.is_empty() {
                break;
            }
        }
        vocabulary
    }

    fn add(&mut self, token: &str, is_piece: bool) {
        if tokens(token).next().is_none_or(|(kind, _)| kind != Kind::Word) {
            return;
        }
        let is_predefined =
            || token.starts_with("__") && token.ends_with("__") && token == token.to_uppercase();
        let is_limit =
            || ["CHAR_BIT", "_DIG", "_RADIX", "_EXP", "_BITS"].iter().any(|end| token.ends_with(end));
        self.any_number |= is_piece && (is_predefined() || is_limit());
        for set in [&mut self.words, &mut self.pieces].into_iter().take(1 + usize::from(is_piece)) {
            if !set.contains(token) {
                set.insert(token.to_owned());
            }
        }
    }

    /// Whether `name` stands in the program as it is.
    pub fn spells(&self, name: &str) -> bool {
        self.words.contains(name)
    }

    pub fn mentions(&self, part: &str) -> bool {
        self.words.iter().any(|word| word.contains(part))
    }

    /// Whether `name` is a run of pieces.
    pub fn can_paste(&self, name: &str) -> bool {
        if !self.pastes {
            return false;
        }
        let mut reached = vec![false; name.len() + 1];
        reached[0] = true;
        for start in 0..name.len() {
            if reached[start] {
                reached[start + 1] |= self.any_number && name.as_bytes()[start].is_ascii_digit();
                for end in start + 1..=name.len() {
                    reached[end] |= self.pieces.contains(&name[start..end]);
                }
            }
        }
        reached[name.len()]
    }

    /// Which vectors the program can have no value of. It gets one only from a word that says so: a type, a function,
    /// a long swizzle or an attribute.
    pub fn absent_vectors(&self) -> AbsentVectors {
        let has = |part: &str| self.mentions(part) || self.can_paste(part);
        let made_by_hand = has("vector") || self.words.iter().any(|word| word.starts_with("__builtin"));
        let has_width = |lanes: usize| {
            let digits = lanes.to_string();
            let in_name = |word: &String| {
                let is_vendors = VENDORS.iter().any(|vendor| word.starts_with(vendor));
                word.match_indices(&digits)
                    .any(|(at, _)| is_vendors || STEMS.iter().any(|stem| word[..at].ends_with(stem)))
            };
            let is_swizzle = |word: &String| {
                let numbers = word
                    .strip_prefix(['s', 'S'])
                    .filter(|rest| rest.bytes().all(|byte| byte.is_ascii_hexdigit()));
                numbers.is_some_and(|rest| rest.len() == lanes)
                    || (word.len() == lanes && word.bytes().all(|byte| b"xyzwrgba".contains(&byte)))
            };
            let is_pasted = self.pastes
                && (self.any_number || self.pieces.iter().any(|piece| piece.starts_with(&digits)));
            made_by_hand
                || is_pasted
                || self.can_paste(&digits)
                || self.words.iter().any(|word| in_name(word) || is_swizzle(word))
        };
        let (sixteen, doubles) = (has_width(16), made_by_hand || has("double"));
        AbsentVectors {
            three: !has_width(3),
            eight: !(sixteen || has_width(8)),
            sixteen: !sixteen,
            doubles: !doubles,
            longs: !(doubles || has("long") || has("upsample")),
            chars: !(made_by_hand || has("char")),
        }
    }
}

/// The name and the rest of a `#define`.
fn definition(line: &str) -> Option<(&str, &str)> {
    let rest = directive(line)?.strip_prefix("define")?.strip_prefix(char::is_whitespace)?.trim_start();
    let name = words(rest).next()?;
    Some((name, rest.strip_prefix(name)?))
}

/// Kinds of vector whose overloads a program cannot call, and need not wait for the compiler to read.
#[derive(Clone, Copy, Default, Hash)]
pub struct AbsentVectors {
    /// Their overloads stay, but `cl/reproducible_pragmas.h` asks.
    pub three: bool,
    eight: bool,
    sixteen: bool,
    /// Scalars too.
    doubles: bool,
    longs: bool,
    chars: bool,
}

impl AbsentVectors {
    pub fn include(self, lane: Lane, width: Width) -> bool {
        match (lane, width.lanes()) {
            (_, 1) => false,
            (_, 8) if self.eight => true,
            (_, 16) if self.sixteen => true,
            (Lane::Double, _) => self.doubles,
            (Lane::Long | Lane::Ulong, _) => self.longs,
            (Lane::Char | Lane::Uchar, _) => self.chars,
            _ => false,
        }
    }
}
