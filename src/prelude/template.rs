//! The notation of the files in `cl/`, which state each algorithm once for all widths and spaces.
//!
//! A file is a list of top-level definitions with blank lines between them. In a definition:
//!
//! | Text | Becomes |
//! |---|---|
//! | `floatN`, `hcl__nameN`, `hcl__nameN_t`, `N` | the width's suffix, or the number of lanes |
//! | `uintH` | half the width's suffix |
//! | `EACH(f(v.sI, I))` | one copy per lane, joined by commas |
//! | `FOR16(f(v.sI, I))` | the same for sixteen lanes, at any width |
//! | `hcl__rare_name` | a function that is not inlined |
//! | `SPACE`, `IS_PRIVATE` | each address space (constant only after `const`); whether it is private |
//! | `// widths: 2 4` above it | limits it to those widths |
//! | `// for A B: x y, z w` above it | one copy with `A` as `x` and `B` as `y`, another with `z` and `w` |
//!
//! Parameters and variables get a leading underscore, which keeps them clear of users' macros.

use super::definition::Definition;
use super::words::{runs, words};
use crate::catalog::{Needs, Space, Width};
use std::collections::HashSet;

/// One definition in a `.cl` file.
pub struct Template {
    comment: String,
    code: String,
    widths: Option<&'static str>,
}

impl Template {
    pub fn parse_file(file: &'static str) -> Vec<Self> {
        let mut templates = Vec::new();
        let (mut comment, mut widths, mut copies, mut start, mut end) = (String::new(), None, None, 0, 0);
        for line in file.split_inclusive('\n') {
            let between_definitions = start == end;
            end += line.len();
            let text = line.trim_end();
            if between_definitions && (text.is_empty() || text.starts_with("//")) {
                match text.split_once(':') {
                    Some(("// widths", list)) => widths = Some(list),
                    Some((head, lists)) if head.starts_with("// for ") => copies = Some((&head[7..], lists)),
                    _ => comment += line.trim_start(),
                }
                start = end;
            } else if !text.starts_with([' ', '#']) && text.ends_with(['}', ';']) {
                let (placeholders, lists) = copies.take().unwrap_or_default();
                for list in lists.split(',') {
                    let fill = |code: String, (placeholder, word)| code.replace(placeholder, word);
                    let code = words(placeholders)
                        .zip(list.split_whitespace())
                        .fold(file[start..end].to_owned(), fill);
                    templates.push(Self { comment: std::mem::take(&mut comment), code, widths });
                }
                (start, widths) = (end, None);
            }
        }
        templates
    }

    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// The names that this defines, each with the width that defines it.
    pub fn names(&self) -> Vec<(String, Width)> {
        let ours = |word: &&str| word.starts_with("hcl_") || word.starts_with("HCL_");
        if self.code.starts_with("enum") {
            return words(&self.code).filter(ours).map(|name| (name.to_owned(), Width::SCALAR)).collect();
        }
        let head = self.code.split(['(', '[']).next().unwrap_or_default();
        let name = words(head).filter(ours).last().expect("a definition in cl/ is named hcl_*");
        if at_width(name, Width::SCALAR) == name {
            return vec![(name.to_owned(), Width::SCALAR)];
        }
        let listed = |width: &Width| {
            self.widths.is_none_or(|list| words(list).any(|n| n.parse() == Ok(width.lanes())))
        };
        Width::ALL.into_iter().filter(listed).map(|width| (at_width(name, width), width)).collect()
    }

    /// The definition at one width, in each address space that it applies to.
    pub fn instantiate(&self, width: Width) -> Vec<Definition> {
        let locals = locals(&self.code);
        let is_function = !["typedef", "enum", "__constant"].iter().any(|start| self.code.starts_with(start));
        let is_rare = self.code.split('(').next().is_some_and(|head| head.contains("hcl__rare_"));
        let mut text = String::from(if is_rare {
            "HCL__RARE_FUNCTION "
        } else if is_function {
            "HCL__FUNCTION "
        } else {
            ""
        });
        let code = expand_lanes(&expand_lanes(&self.code, "EACH(", width), "FOR16(", Width::ALL[5]);
        for line in code.split_inclusive('\n') {
            let (code, comment) = line.split_at(line.find("//").unwrap_or(line.len()));
            for run in runs(code) {
                if locals.contains(run) {
                    text.push('_');
                }
                text += &at_width(run, width);
            }
            text += comment;
        }

        let fp64 = words(&self.code).any(|word| word.starts_with("double") || word.contains("_double"));
        if !text.contains("SPACE") {
            return vec![Definition { needs: Needs { fp64, ..Needs::default() }, text }];
        }
        let spaces = if text.contains("const SPACE") { Space::READABLE } else { Space::WRITABLE };
        let in_space = |&space: &Space| Definition {
            needs: Needs { fp64, generic: space.needs_generic(), ..Needs::default() },
            text: text
                .replace("SPACE", &format!("__{}", space.name()))
                .replace("IS_PRIVATE", if space == Space::Private { "true" } else { "false" }),
        };
        spaces.iter().map(in_space).collect()
    }
}

/// `code` with only its widths and lanes filled in, for a kernel.
#[cfg(feature = "opencl")]
pub fn expand(code: &str, width: Width) -> String {
    runs(&expand_lanes(code, "EACH(", width)).map(|run| at_width(run, width)).collect()
}

fn at_width(word: &str, width: Width) -> String {
    let lowercase = word.starts_with(|first: char| first.is_ascii_lowercase());
    match word {
        "N" => width.lanes().to_string(),
        _ if lowercase && word.contains('N') => word.replace('N', &width.to_string()),
        _ if lowercase && word.contains('H') => word.replace('H', &width.halved().to_string()),
        _ => word.to_owned(),
    }
}

/// Replaces each `opening...)` with its contents for every lane.
fn expand_lanes(code: &str, opening: &str, width: Width) -> String {
    let Some((before, after)) = code.split_once(opening) else { return code.to_owned() };
    let mut depth = 1;
    let closes = |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    };
    let (body, rest) = after.split_once(closes).expect("the parenthesis is closed");
    let for_lane = |lane: usize| {
        let component = if width == Width::SCALAR { String::new() } else { format!(".s{lane:x}") };
        let index = lane.to_string();
        runs(&body.replace(".sI", &component)).map(|run| if run == "I" { &index } else { run }).collect()
    };
    let lanes: Vec<String> = (0..width.lanes()).map(for_lane).collect();
    let separator = if width.lanes() > 2 { ",\n        " } else { ", " };
    format!("{before}{}{}", lanes.join(separator), expand_lanes(rest, opening, width))
}

/// The parameters and variables: each word that directly follows a type.
fn locals(code: &str) -> HashSet<&str> {
    const TYPES: [&str; 13] = [
        "bool", "char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "float", "double",
        "void", "hcl_half",
    ];
    let is_type = |word: &str| {
        word.ends_with("_t")
            || TYPES.contains(&word.trim_end_matches(|c: char| c.is_ascii_digit() || "NH".contains(c)))
    };
    let runs: Vec<&str> =
        code.lines().flat_map(|line| runs(line.split("//").next().unwrap_or_default())).collect();
    runs.windows(3)
        .filter(|run| is_type(run[0]) && matches!(run[1], " " | " *"))
        .map(|run| run[2])
        .filter(|name| !name.starts_with("hcl_") && !name.starts_with('_'))
        .collect()
}
