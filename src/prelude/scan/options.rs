//! What build options say about macros and included files.

use crate::prelude::tokens::words;
use std::collections::BTreeSet;
use std::path::PathBuf;

#[derive(Default)]
pub struct Options {
    /// Defined by `-D`, and not removed by a later `-U`.
    pub macros: BTreeSet<String>,
    pub include_folders: Vec<PathBuf>,
    /// Each option without its quotes and its `-D`.
    pub texts: Vec<String>,
    /// Whether one brings in text by rules of its own, as `-include`, `-isystem` and `@file` do.
    pub bring_text: bool,
}

impl Options {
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
                options.texts.push(definition);
            } else if let Some(name) = value_of("-U") {
                options.macros.remove(&name);
            } else if let Some(folder) = value_of("-I") {
                options.include_folders.push(folder.into());
            } else {
                options.bring_text |=
                    ["-i", "--", "-X", "-Wp", "@"].iter().any(|start| argument.starts_with(start));
                options.texts.push(argument);
            }
        }
        options
    }
}
