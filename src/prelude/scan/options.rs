//! What build options say about macros and included files.

use crate::prelude::switches::SETTINGS;
use crate::prelude::tokens::words;
use std::collections::BTreeSet;
use std::path::PathBuf;

#[derive(Default)]
pub struct Options {
    /// Defined by `-D`, and not removed by a later `-U`.
    pub macros: BTreeSet<String>,
    pub include_folders: Vec<PathBuf>,
    /// Each `-D` as a `#define`, and each other option as it is, without quotes.
    pub lines: Vec<String>,
    /// Whether one brings in text by rules of its own, as `-include`, `-isystem` and `@file` do.
    pub bring_text: bool,
}

impl Options {
    /// Whether they turn `switch` on.
    pub fn turn_on(&self, switch: &str) -> bool {
        let value = self.lines.iter().rev().find_map(|line| {
            let (name, value) =
                line.strip_prefix("#define ").map(|rest| rest.split_once(' ').unwrap_or((rest, "")))?;
            (name == switch).then_some(value)
        });
        self.macros.contains(switch) && !SETTINGS.contains(&(value.unwrap_or_default(), -1))
    }

    pub fn parse(text: &str) -> Self {
        let (mut options, mut quoted) = (Self::default(), false);
        let separates = |c: char| {
            quoted ^= c == '"';
            c.is_whitespace() && !quoted
        };
        let mut arguments = text.split(separates).filter(|a| !a.is_empty()).map(|a| a.replace('"', ""));
        while let Some(argument) = arguments.next() {
            let mut value_of = |flag| match argument.strip_prefix(flag)? {
                "" => arguments.next(),
                attached => Some(attached.to_owned()),
            };
            if let Some(definition) = value_of("-D") {
                options.macros.extend(words(&definition).next().map(str::to_owned));
                options
                    .lines
                    .push(format!("#define {}", definition.replacen('=', " ", 1).replace(['\n', '\r'], " ")));
            } else if let Some(name) = value_of("-U") {
                options.macros.remove(&name);
            } else if let Some(folder) = value_of("-I") {
                options.include_folders.push(folder.into());
            } else {
                options.bring_text |=
                    ["-i", "--", "-X", "-Wp", "@"].iter().any(|start| argument.starts_with(start));
                options.lines.push(argument);
            }
        }
        options
    }
}
