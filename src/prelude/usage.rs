//! Which names a user's program can reach, found without running a preprocessor.
//!
//! The answer errs on one side only: it may hold a name that the program never calls.

use super::words::words;
use super::{Header, MisplacedSwitch, SWITCHES};
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

/// What a program's source, options and included files say.
#[derive(Default)]
pub struct Usage {
    words: HashSet<String>,
    pastes_tokens: bool,
    /// Some text could not be read, so any name may be in use.
    incomplete: bool,
    /// Macros defined by `-D`.
    pub option_macros: BTreeSet<String>,
    /// Macros defined by `#define`.
    pub source_macros: HashSet<String>,
    /// The prelude's switches among those, where no condition governs them.
    pub switches: BTreeSet<String>,
    include_folders: Vec<PathBuf>,
    files_read: HashSet<PathBuf>,
}

impl Usage {
    pub fn of(source: &str, options: &str, headers: &[Header]) -> Result<Self, MisplacedSwitch> {
        let mut usage = Self::default();
        usage.read_options(options);
        usage.read_source(source, None, headers, 0)?;
        Ok(usage)
    }

    /// Whether the compiler may come to see `name`.
    pub fn may_reach(&self, name: &str) -> bool {
        self.incomplete || self.words.contains(name) || (self.pastes_tokens && self.can_paste(name))
    }

    /// Whether `name` is a run of the program's words. Any number may come from a predefined macro.
    fn can_paste(&self, name: &str) -> bool {
        let mut reached = vec![false; name.len() + 1];
        reached[0] = true;
        for start in 0..name.len() {
            if reached[start] {
                reached[start + 1] |= name.as_bytes()[start].is_ascii_digit();
                for end in start + 1..=name.len() {
                    reached[end] |= self.words.contains(&name[start..end]);
                }
            }
        }
        reached[name.len()]
    }

    fn read_words(&mut self, text: &str) {
        for word in words(text) {
            if !self.words.contains(word) {
                self.words.insert(word.to_owned());
            }
        }
        self.pastes_tokens |= text.contains("##") || text.contains("%:%:");
        // Trigraphs can spell a paste, a directive or a line splice.
        self.incomplete |= text.contains("??=") || text.contains("??/");
    }

    fn read_options(&mut self, options: &str) {
        self.read_words(options);
        let mut quoted = false;
        let separates = |c: char| {
            quoted ^= c == '"';
            c.is_whitespace() && !quoted
        };
        let mut arguments = options.split(separates).filter(|a| !a.is_empty()).map(|a| a.replace('"', ""));
        while let Some(argument) = arguments.next() {
            let mut value_of = |flag| match argument.strip_prefix(flag)? {
                "" => arguments.next(),
                attached => Some(attached.to_owned()),
            };
            if let Some(definition) = value_of("-D") {
                self.option_macros.extend(words(&definition).next().map(str::to_owned));
            } else if let Some(folder) = value_of("-I") {
                self.include_folders.push(folder.into());
            } else {
                // -include, -imacros, -isystem and their kin bring in text by other rules.
                self.incomplete |= argument.starts_with("-i");
            }
        }
    }

    /// Reads one file, which is included under `depth` conditions.
    fn read_source(
        &mut self,
        source: &str,
        folder: Option<&Path>,
        headers: &[Header],
        mut depth: usize,
    ) -> Result<(), MisplacedSwitch> {
        let code = without_comments(source);
        self.read_words(&code);
        for line in code.split(['\n', '\r']).map(str::trim_start) {
            let Some(directive) = line.strip_prefix('#').or_else(|| line.strip_prefix("%:")) else {
                continue;
            };
            let mut parts = words(directive);
            match (parts.next(), parts.next()) {
                (Some("if" | "ifdef" | "ifndef"), _) => depth += 1,
                (Some("endif"), _) => depth = depth.saturating_sub(1),
                (Some("define"), Some(name)) if SWITCHES.contains(&name) => {
                    if depth == 0 {
                        self.switches.insert(name.to_owned());
                    } else if !self.option_macros.contains(name) {
                        return Err(MisplacedSwitch(name.to_owned()));
                    }
                }
                (Some("define"), Some(name)) => drop(self.source_macros.insert(name.to_owned())),
                (Some(keyword @ ("include" | "include_next" | "import")), _) => {
                    let operand = directive.trim_start()[keyword.len()..].trim();
                    match operand.strip_prefix(['"', '<']).and_then(|rest| rest.split(['"', '>']).next()) {
                        Some(name) => self.read_include(name, folder, headers, depth)?,
                        None => self.incomplete = true,
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Reads every file that `name` may mean: drivers differ in where they look first.
    fn read_include(
        &mut self,
        name: &str,
        folder: Option<&Path>,
        headers: &[Header],
        depth: usize,
    ) -> Result<(), MisplacedSwitch> {
        let mut found = false;
        for header in headers.iter().filter(|header| header.name == name) {
            found = true;
            if self.files_read.insert(name.into()) {
                self.read_source(header.source, None, headers, depth)?;
            }
        }
        let folders =
            folder.into_iter().chain([Path::new(".")]).chain(self.include_folders.iter().map(Path::new));
        let candidates: Vec<PathBuf> =
            folders.map(|folder| folder.join(name)).filter(|path| path.is_file()).collect();
        for path in candidates {
            found = true;
            if self.files_read.insert(path.canonicalize().unwrap_or_else(|_| path.clone())) {
                match std::fs::read(&path) {
                    Ok(bytes) => {
                        self.read_source(&String::from_utf8_lossy(&bytes), path.parent(), headers, depth)?
                    }
                    Err(_) => self.incomplete = true,
                }
            }
        }
        self.incomplete |= !found;
        Ok(())
    }
}

/// `source` with its spliced lines joined and a space for each comment.
pub fn without_comments(source: &str) -> String {
    let mut pieces = source.trim_start_matches('\u{feff}').split('\\');
    let mut spliced = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches([' ', '\t']);
        match rest.strip_prefix("\r\n").or_else(|| rest.strip_prefix(['\n', '\r'])) {
            Some(next_line) => spliced += next_line,
            None => spliced.extend(["\\", piece]),
        }
    }

    let mut code = String::with_capacity(spliced.len());
    let mut rest = spliced.as_str();
    while let Some(start) = rest.find(['/', '"', '\'']) {
        code += &rest[..start];
        rest = &rest[start..];
        let (length, is_comment) = match rest.as_bytes() {
            [b'/', b'/', ..] => (rest.find(['\n', '\r']), true),
            [b'/', b'*', ..] => (rest[2..].find("*/").map(|end| end + 4), true),
            [b'/', ..] => (Some(1), false),
            literal => (literal_length(literal), false),
        };
        let (token, after) = rest.split_at(length.unwrap_or(rest.len()));
        code += if is_comment { " " } else { token };
        rest = after;
    }
    code + rest
}

/// The length of the string or character literal at the start of `text`; an open one ends with its line.
fn literal_length(text: &[u8]) -> Option<usize> {
    let mut escaped = false;
    let ends = |&byte: &u8| {
        let ends = byte == b'\n' || (byte == text[0] && !escaped);
        escaped = byte == b'\\' && !escaped;
        ends
    };
    text[1..].iter().position(ends).map(|end| end + 2)
}
