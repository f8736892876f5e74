//! The directives that decide a program's switches, to be run ahead of the prelude.
//!
//! The prelude comes first, but a switch may be defined further down, in an included file, or under a condition
//! that only the device can evaluate. So those directives are copied in front, and their macros then taken back.

use crate::prelude::switches::is_switch;
use crate::prelude::tokens::words;
use std::collections::{BTreeSet, HashMap, HashSet};

struct Directive {
    /// Without the `#`.
    text: String,
    /// The conditional that it is a line of, or else the one that it stands in.
    conditional: Option<usize>,
}

/// From an `#if` to its `#endif`.
struct Conditional {
    lines: Vec<usize>,
    within: Option<usize>,
}

#[derive(Default)]
pub struct Replay {
    directives: Vec<Directive>,
    conditionals: Vec<Conditional>,
    open: Option<usize>,
    /// The directives that define or remove each macro.
    by_macro: HashMap<String, Vec<usize>>,
    /// Those that the options define, by words that may be macros of the source.
    pub option_words: Vec<String>,
}

impl Replay {
    /// Notes the next directive that the compiler reads.
    pub fn push(&mut self, text: &str) {
        let (mut parts, index) = (words(text), self.directives.len());
        let keyword = parts.next().unwrap_or_default();
        if matches!(keyword, "if" | "ifdef" | "ifndef") {
            self.conditionals.push(Conditional { lines: Vec::new(), within: self.open });
            self.open = Some(self.conditionals.len() - 1);
        }
        let conditional = self.open;
        match (keyword, conditional, parts.next()) {
            ("define" | "undef", _, Some(name)) => {
                self.by_macro.entry(name.to_owned()).or_default().push(index)
            }
            (
                "if" | "ifdef" | "ifndef" | "elif" | "elifdef" | "elifndef" | "else" | "endif",
                Some(open),
                _,
            ) => {
                self.conditionals[open].lines.push(index);
                self.open = if keyword == "endif" { self.conditionals[open].within } else { self.open };
            }
            _ => return,
        }
        self.directives.push(Directive { text: text.to_owned(), conditional });
    }

    /// `reading`, where the switches are as the program leaves them.
    pub fn around(&self, reading: &str) -> String {
        let (kept, macros) = self.what_decides();
        // A program with an open conditional does not build, and the compiler should be the one to say so.
        if kept.is_empty() || self.open.is_some() {
            return reading.to_owned();
        }
        let pragmas =
            |verb| String::from_iter(macros.iter().map(|name| format!("#pragma {verb}_macro(\"{name}\")\n")));
        let directives =
            String::from_iter(kept.into_iter().map(|index| format!("#{}\n", self.directives[index].text)));
        format!(
            "#pragma clang diagnostic push\n#pragma clang diagnostic ignored \"-Weverything\"\n\
             {}{directives}{reading}{}#pragma clang diagnostic pop\n",
            pragmas("push"),
            pragmas("pop")
        )
    }

    /// The directives that the switches depend on, and the macros that those touch.
    fn what_decides(&self) -> (BTreeSet<usize>, BTreeSet<&str>) {
        let mut names =
            Vec::from_iter(self.by_macro.keys().map(String::as_str).filter(|name| is_switch(name)));
        let Some(&last) = names.iter().filter_map(|name| self.by_macro[*name].last()).max() else {
            return Default::default();
        };
        names.extend(self.option_words.iter().map(String::as_str));
        let (mut kept, mut macros, mut entered) = (BTreeSet::new(), BTreeSet::new(), HashSet::new());
        while let Some(name) = names.pop() {
            let Some(definitions) =
                self.by_macro.get(name).filter(|_| !name.starts_with("HCL__") && macros.insert(name))
            else {
                continue;
            };
            let mut lines = Vec::from_iter(definitions.iter().copied().filter(|&index| index <= last));
            while let Some(index) = lines.pop() {
                kept.insert(index);
                names.extend(words(&self.directives[index].text).skip(1));
                let mut around = self.directives[index].conditional;
                while let Some(conditional) = around.filter(|&conditional| entered.insert(conditional)) {
                    lines.extend(&self.conditionals[conditional].lines);
                    around = self.conditionals[conditional].within;
                }
            }
        }
        (kept, macros)
    }
}
