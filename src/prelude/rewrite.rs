//! The one rewriting behind every way of building a program: source and options in; source, options and a
//! line map out.

use super::header::module_set;
use super::part::{Part, clean_up};
use super::profile::Profile;
use super::scan::{Error, Header, Usage};
use super::switches;
use crate::catalog::{Function, Module};
use std::ops::Range;

/// How a rewritten source begins. The line disarms an emitted header that the source also includes.
pub(super) const FIRST_WORDS: &str = "#define HALFCL_MODULES ";

/// What to hand to the driver in place of a program's own source and options.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rewritten {
    /// The source, behind the part of the prelude that it can reach. One that reaches none is unchanged.
    pub source: String,
    /// The build options.
    pub options: String,
    /// The way back to the program's own line numbers.
    pub lines: LineMap,
    /// Where the program's own text stands in `source`.
    pub(super) own: Range<usize>,
    /// The names of the functions that it was given, behind `half` if it was given that type.
    pub(super) given: Vec<&'static str>,
}

/// Relates the lines of a rewritten source to the program's own, for compilers that ignore `#line`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineMap {
    added: usize,
}

impl LineMap {
    /// A source whose failed build shows [`LineMap::physically_numbered_file`] how a compiler counts lines.
    pub const PROBE: &str = "#line 900\n#error\n";

    pub(super) fn behind(prelude: &str) -> Self {
        Self { added: prelude.matches('\n').count() }
    }

    /// From the `log` of [`LineMap::PROBE`]: what the compiler calls the source, if its messages ignore `#line` as
    /// NVIDIA's and Oclgrind's do.
    pub fn physically_numbered_file(log: &str) -> Option<&str> {
        log.lines().find_map(|line| Some(line.split_once(":2:2:")?.0))
    }

    /// Whether `log` has a number that [`LineMap::renumber`] might change, so that the probe is worth its build.
    pub fn may_change(self, log: &str) -> bool {
        self.added > 0
            && log.split(':').any(|part| part.parse().is_ok_and(|line| self.original(line).is_some()))
    }

    /// The program's number for `line` of the rewritten source, unless that is a line of the prelude.
    pub fn original(self, line: usize) -> Option<usize> {
        line.checked_sub(self.added).filter(|&line| line > 0)
    }

    /// A compiler's `log`, with the program's own numbers in the messages about `file`.
    pub fn renumber(self, log: &str, file: &str) -> String {
        let renumbered = |line: &str| {
            let (number, rest) = line.strip_prefix(file)?.strip_prefix(':')?.split_once(':')?;
            Some(format!("{file}:{}:{rest}", self.original(number.parse().ok()?)?))
        };
        log.split_inclusive('\n').map(|line| renumbered(line).unwrap_or_else(|| line.to_owned())).collect()
    }
}

/// Puts `source` behind the part of the prelude that it can reach, for devices of `profile` if that is known.
///
/// `options` are the build options. Included files are read from `headers`, the working folder and
/// each `-I` folder; if one is not found, the whole prelude is used.
pub fn rewrite(
    source: &str,
    options: &str,
    headers: &[Header],
    profile: Option<Profile>,
) -> Result<Rewritten, Error> {
    let usage = Usage::of(source, options, headers)?;
    let part = Part::reached_by(&usage);
    let options = options.to_owned();
    if part.is_empty() {
        let (lines, own) = (LineMap::default(), 0..source.len());
        return Ok(Rewritten { source: source.to_owned(), options, lines, own, given: Vec::new() });
    }

    let mut text = format!("{FIRST_WORDS}{}\n", module_set(Module::ALL.iter().copied()));
    let reading = switches::reading() + &switches::reading_pragma(usage.incomplete);
    let body = format!("#define HCL__FIRST\n{}{}", profile.map_or("", Profile::definition), part.text());
    text.extend([usage.replay.around(&reading), body.clone(), clean_up(&body)]);
    let mut ending = String::new();
    if usage.may_set_switches() {
        // The blank line ends a last line that has a splice.
        ending = format!("\n\n{}", switches::check());
    } else {
        text += &clean_up(&reading);
    }
    let redefined =
        |function: &&Function| function.standard.iter().any(|(name, _)| usage.source_macros.contains(name));
    if part.taken_over.iter().any(redefined) {
        text += "#pragma clang diagnostic ignored \"-Wmacro-redefined\"\n";
    }
    text += "#line 1\n";
    let (lines, start) = (LineMap::behind(&text), text.len());
    text.extend([source.trim_start_matches('\u{feff}'), &ending]);
    let own = start..text.len() - ending.len();
    let functions = part.functions.iter().map(|function| function.name.as_str());
    let given = part.native.then_some("half").into_iter().chain(functions).collect();
    Ok(Rewritten { source: text, options, lines, own, given })
}

/// The source that [`rewrite`] gives, for any device.
pub fn prepend(source: &str, options: &str, headers: &[Header]) -> Result<String, Error> {
    Ok(rewrite(source, options, headers, None)?.source)
}
