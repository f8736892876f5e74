//! The one rewriting behind every way of building a program: source and options in; source, options and a
//! line map out.

use super::header::module_set;
use super::part::{Part, clean_up};
use super::profile::{Division, Profile};
use super::reproducible::pragmas::{disarmed, loosens};
use super::scan::{Error, Header, Usage, without_comments};
use super::tables::Table;
use super::{reproducible, switches};
use crate::catalog::{Function, Module};
use std::ops::Range;

/// How a rewritten source begins. The line disarms an emitted header that the source also includes.
pub(super) const FIRST_WORDS: &str = "#define HALFCL_MODULES ";

/// For a source that is rewritten without the switch, and then built with it.
const NOT_REPRODUCIBLE: &str = "#ifdef HCL__REPRODUCIBLE\n#error \"pass -DHALFCL_REPRODUCIBLE where this program is given to halfcl\"\n#endif\n";

/// What to hand to the driver in place of a program's own source and options.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rewritten {
    /// The source, behind the part of the prelude that it can reach. One that reaches none is unchanged.
    pub source: String,
    /// The build options.
    pub options: String,
    /// Those to build with instead, if the source itself turns on `HALFCL_REPRODUCIBLE`. After a failed build,
    /// [`reproducible::next_options`] says whether it does.
    pub exact_options: Option<String>,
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
    let mut part = Part::reached_by(&usage);
    if let Some(profile) = profile {
        part.tables = profile.tables.map_or_default(|form| Table::wanted_by(&usage, form));
    }
    let exact = profile.filter(|_| part.reproducible.is_some());
    let exact = exact.map(|profile| reproducible::exact(source, options, profile, part.native));
    let (options, exact_options) = match exact {
        Some(exact) if usage.options.turn_on(switches::REPRODUCIBLE) => (exact, None),
        exact => (options.to_owned(), exact),
    };
    if part.is_empty() {
        let (lines, own) = (LineMap::default(), 0..source.len());
        return Ok(Rewritten {
            source: source.to_owned(),
            options,
            exact_options,
            lines,
            own,
            given: Vec::new(),
        });
    }

    let mut text = format!("{FIRST_WORDS}{}\n", module_set(Module::ALL.iter().copied()));
    let reading = switches::reading() + &switches::reading_pragma(usage.incomplete);
    let (source, facts) = match part.reproducible {
        Some(_) => for_reproducing(source, &usage, profile),
        None => (source.to_owned(), NOT_REPRODUCIBLE.to_owned()),
    };
    let body =
        format!("#define HCL__FIRST\n{}{facts}{}", profile.map_or("", Profile::definition), part.text());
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
    Ok(Rewritten { source: text, options, exact_options, lines, own, given })
}

/// The source without its loosening pragmas, and what `cl/reproducible.h` should know.
fn for_reproducing(source: &str, usage: &Usage, profile: Option<Profile>) -> (String, String) {
    let (source, is_whole) =
        if usage.includes_loosening { usage.flattened(source) } else { (source.to_owned(), true) };
    let source = disarmed(&source);
    let is_armed =
        |line: &str| !line.contains("hcl__pragma") && line.contains("FP_CONTRACT") && loosens(line);
    let facts = [
        (
            is_whole && !usage.incomplete && !without_comments(&source).code.lines().any(is_armed),
            "SEES_ALL_PRAGMAS",
        ),
        (usage.absent_vectors().three, "WITHOUT_THREE_LANES"),
        (profile.is_some(), "HOST_SETS_OPTIONS"),
        (profile.is_some_and(|profile| profile.division == Division::Rough), "ROUGH_DIVISION"),
        (profile.is_some_and(|profile| profile.rereads), "REREADS"),
    ];
    (source, facts.iter().filter(|fact| fact.0).map(|(_, name)| format!("#define HCL__{name}\n")).collect())
}

/// The source that [`rewrite`] gives, for any device.
pub fn prepend(source: &str, options: &str, headers: &[Header]) -> Result<String, Error> {
    Ok(rewrite(source, options, headers, None)?.source)
}
