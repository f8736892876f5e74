//! Reads a program's source and every file that it may include.

use super::comments::{directive, without_comments};
use super::options::Options;
use super::replay::Replay;
use super::vocabulary::{AbsentVectors, Vocabulary};
use crate::prelude::reproducible::pragmas::loosens;
use crate::prelude::switches::{PRAGMA, REPRODUCIBLE, is_switch};
use crate::prelude::tokens::words;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// How deep includes may be nested. It is clang's own limit.
pub const MOST_NESTED_INCLUDES: usize = 200;
/// How often one file is replayed. Later inclusions nearly always meet its guard.
const MOST_READINGS: usize = 4;
/// How an emitted header begins.
pub const HEADER_MARK: &str = "// halfcl ";

/// A file that a program includes by name, and that exists only in memory.
#[derive(Clone, Copy, Debug)]
pub struct Header<'a> {
    /// The name in the `#include` line.
    pub name: &'a str,
    /// The file's text.
    pub source: &'a str,
}

/// A program that cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// See [`MOST_NESTED_INCLUDES`].
    #[error("includes are nested more than {MOST_NESTED_INCLUDES} deep, at {0:?}")]
    NestedTooDeep(String),
    /// A source file could not be opened.
    #[error("cannot read {}: {}", .0.display(), .1)]
    Unreadable(PathBuf, std::io::Error),
    /// A source file is not text that a driver takes.
    #[error("there is a NUL character in {}; save it as UTF-8", .0.display())]
    Nul(PathBuf),
}

/// What a program's source, options and included files say.
#[derive(Default)]
pub struct Usage {
    pub options: Options,
    /// Macros defined by `#define`.
    pub source_macros: HashSet<String>,
    pub replay: Replay,
    /// What has been read, without comments, until it is turned into the vocabulary.
    texts: Vec<String>,
    vocabulary: Vocabulary,
    /// Some text could not be read, so any name may be in use.
    pub incomplete: bool,
    /// Whether a pragma may enable `cl_khr_fp16`.
    has_pragma: bool,
    /// Whether the purpose is to write `halfcl.h`, which therefore need not exist yet.
    emitting: bool,
    /// Whether an included file has a pragma that lets the compiler fuse or regroup.
    pub includes_loosening: bool,
    /// What each name means in an `#include` from each folder: a text, and that text's folder.
    pub included: HashMap<(Option<PathBuf>, String), (String, Option<PathBuf>)>,
    readings: HashMap<File, usize>,
    /// The chain of files that leads to the one being read.
    open: Vec<File>,
}

/// An included file, with the folder that its own includes start from: through a link, that is another.
/// Both are canonical. One in memory has its name, and no folder.
type File = (PathBuf, Option<PathBuf>);

/// Where a text comes from.
#[derive(Clone, Copy)]
struct Origin<'a> {
    headers: &'a [Header<'a>],
    folder: Option<&'a Path>,
    /// Whether the compiler is expected to read it, and not another file of the same name.
    expected: bool,
}

impl Usage {
    pub fn of(source: &str, options: &str, headers: &[Header]) -> Result<Self, Error> {
        let mut usage = Self::of_options(options);
        usage.read_source(source, Origin { headers, folder: None, expected: true })?;
        Ok(usage.finish())
    }

    pub fn of_files<'a>(files: impl Iterator<Item = &'a Path>, options: &str) -> Result<Self, Error> {
        let mut usage = Self { emitting: true, ..Self::of_options(options) };
        for path in files {
            let source = read(path).map_err(|error| Error::Unreadable(path.into(), error))?;
            if source.contains('\0') {
                return Err(Error::Nul(path.into()));
            }
            usage.read_source(&source, Origin { headers: &[], folder: path.parent(), expected: true })?;
        }
        Ok(usage.finish())
    }

    fn of_options(options: &str) -> Self {
        let options = Options::parse(options);
        let mut usage =
            Self { incomplete: options.bring_text, texts: options.lines.clone(), ..Self::default() };
        usage.replay.option_words =
            options.lines.iter().flat_map(|line| words(line)).map(str::to_owned).collect();
        Self { options, ..usage }
    }

    fn finish(self) -> Self {
        Self { vocabulary: Vocabulary::of(&self.texts), texts: Vec::new(), ..self }
    }

    /// Whether `name` stands in the program as it is.
    pub fn spells(&self, name: &str) -> bool {
        self.vocabulary.spells(name)
    }

    /// Whether one of its words has `part` in it.
    pub fn mentions(&self, part: &str) -> bool {
        self.vocabulary.mentions(part)
    }

    /// Whether the compiler may come to see `name`.
    pub fn may_reach(&self, name: &str) -> bool {
        self.incomplete || self.spells(name) || self.vocabulary.can_paste(name)
    }

    /// Whether it may have the pragma or the switch for native half.
    pub fn may_ask_for_half(&self) -> bool {
        let switch = "HALFCL_FP16";
        self.has_pragma
            || self.incomplete
            || self.may_be_reproducible()
            || self.options.macros.contains(switch)
            || self.source_macros.contains(switch)
    }

    /// Whether it may turn on the switch for reproducible kernels. A file that could not be read cannot.
    pub fn may_be_reproducible(&self) -> bool {
        self.options.turn_on(REPRODUCIBLE) || self.source_macros.contains(REPRODUCIBLE)
    }

    /// Whether a switch may be set by anything but the options.
    pub fn may_set_switches(&self) -> bool {
        self.incomplete || self.source_macros.iter().any(|name| is_switch(name))
    }

    pub fn absent_vectors(&self) -> AbsentVectors {
        if self.incomplete { AbsentVectors::default() } else { self.vocabulary.absent_vectors() }
    }

    fn read_source(&mut self, source: &str, origin: Origin) -> Result<(), Error> {
        let stripped = without_comments(source);
        // Trigraphs can spell a paste, a directive or a line splice.
        self.incomplete |= stripped.doubtful || source.contains("??=") || source.contains("??/");
        for line in stripped.code.split(['\n', '\r']) {
            if enables_half(line) {
                self.has_pragma = true;
                if origin.expected {
                    self.replay.push(&format!("define {PRAGMA}"));
                }
            }
            self.includes_loosening |= !self.open.is_empty() && line.contains("ragma") && loosens(line);
            let Some(directive) = directive(line) else { continue };
            let mut parts = words(directive);
            match (parts.next(), parts.next()) {
                (Some("include" | "include_next" | "import"), _) => match included_name(directive) {
                    Some(name) => self.read_include(name, origin)?,
                    None => self.incomplete = true,
                },
                (Some(keyword @ ("define" | "undef")), Some(name))
                    if keyword == "define" || is_switch(name) =>
                {
                    self.source_macros.insert(name.to_owned());
                }
                _ => {}
            }
            if origin.expected {
                self.replay.push(directive);
            }
        }
        self.texts.push(stripped.code);
        Ok(())
    }

    /// Reads every file that `name` may mean, the likeliest first: drivers differ in where they look.
    fn read_include(&mut self, name: &str, origin: Origin) -> Result<(), Error> {
        let (mut found, from) = (false, origin.folder);
        // A header in memory may be named from the folder of another.
        let in_memory =
            origin.headers.iter().filter(|h| Path::new(h.name).file_name() == Path::new(name).file_name());
        for header in in_memory {
            let exact = header.name == name;
            let origin = Origin { folder: None, expected: origin.expected && exact && !found, ..origin };
            found |= exact;
            self.read_file((from, name), (header.name.into(), None), origin, || {
                Some(header.source.to_owned())
            })?;
        }
        let folders = self.options.include_folders.iter().map(Path::new);
        let folders = origin.folder.into_iter().chain([Path::new(".")]).chain(folders);
        for path in Vec::from_iter(folders.map(|folder| folder.join(name)).filter(|path| path.is_file())) {
            let canonical = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
            let origin = Origin { folder: path.parent(), expected: origin.expected && !found, ..origin };
            found = true;
            self.read_file((from, name), (canonical(&path), path.parent().map(canonical)), origin, || {
                read(&path).ok()
            })?;
        }
        self.incomplete |= !(found || self.emitting && Path::new(name).ends_with("halfcl.h"));
        Ok(())
    }

    fn read_file(
        &mut self,
        (from, name): (Option<&Path>, &str),
        file: File,
        origin: Origin,
        text: impl FnOnce() -> Option<String>,
    ) -> Result<(), Error> {
        let readings = self.readings.entry(file.clone()).or_default();
        if *readings >= if origin.expected { MOST_READINGS } else { 1 } || self.open.contains(&file) {
            return Ok(());
        } else if self.open.len() == MOST_NESTED_INCLUDES {
            return Err(Error::NestedTooDeep(name.to_owned()));
        }
        *readings += 1;
        self.open.push(file);
        match text() {
            Some(text) if is_emitted_header(&text) => {}
            Some(text) => {
                self.read_source(&text, origin)?;
                let key = (from.map(Path::to_owned), name.to_owned());
                self.included
                    .extend(origin.expected.then(|| (key, (text, origin.folder.map(Path::to_owned)))));
            }
            None => self.incomplete = true,
        }
        self.open.pop();
        Ok(())
    }
}

/// The file that an `#include` directive names, unless it does so by a macro.
pub fn included_name(directive: &str) -> Option<&str> {
    let operand = directive.trim_start_matches(|c: char| c.is_alphabetic() || c == '_').trim_start();
    [('"', '"'), ('<', '>')]
        .into_iter()
        .find_map(|(open, close)| Some(operand.strip_prefix(open)?.split_once(close)?.0))
}

/// Whether `line` has the pragma, as a directive or in `_Pragma`. One in a macro is taken to be used.
fn enables_half(line: &str) -> bool {
    let is_pragma =
        || directive(line).is_some_and(|text| text.starts_with("pragma")) || line.contains("_Pragma");
    let setting = |(_, rest): (&str, &str)| {
        Some(rest.trim_start().strip_prefix(':')?.trim_start().starts_with("enable"))
    };
    line.split_once("cl_khr_fp16").and_then(setting).is_some_and(|enables| enables && is_pragma())
}

fn read(path: &Path) -> std::io::Result<String> {
    Ok(String::from_utf8_lossy(&std::fs::read(path)?).into_owned())
}

/// Such a file defines our names, and uses none.
fn is_emitted_header(text: &str) -> bool {
    let mut lines = text.trim_start_matches('\u{feff}').lines();
    lines.next().is_some_and(|first| first.starts_with(HEADER_MARK))
        && lines.next() == Some("#ifndef HALFCL_MODULES")
        && lines.next_back() == Some("#line 1")
}
