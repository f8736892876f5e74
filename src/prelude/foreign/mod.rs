//! The rewriting for an application that knows nothing of halfcl, as the loader layer needs it: the text is any
//! bytes, the switches come from outside, and each device may have options of its own.

mod bytes;
mod drivers;
mod switches;

pub use drivers::{HALF_PROBE, known_to_compile_half};
pub use switches::{BadSwitch, Switches};

use super::rewrite::{FIRST_WORDS, LineMap, Rewritten};
use super::{Error, Header, Profile};
use bytes::{escape, unescape};
use std::collections::BTreeSet;

/// Tells the builds of one source apart.
const SELECTOR: &str = "HALFCL__BUILD";

/// One call that builds or compiles a program, for some of its devices.
#[derive(Clone, Debug)]
pub struct Build {
    /// The application's options.
    pub options: Vec<u8>,
    /// The name and the text of each include file that is held in memory.
    pub headers: Vec<(Vec<u8>, Vec<u8>)>,
    /// What those devices guarantee.
    pub profile: Profile,
    /// Those that the options do not set themselves are added to them.
    pub switches: Switches,
}

/// What to hand to the driver in place of an application's program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replacement {
    /// One source that serves every build.
    pub source: Vec<u8>,
    /// The options of each build.
    pub options: Vec<Vec<u8>>,
    /// For each build, its [`Rewritten::exact_options`].
    pub exact_options: Vec<Option<Vec<u8>>>,
    /// The way back to the program's own line numbers.
    pub lines: LineMap,
    /// The functions that it was given, and `half` if it was given that type.
    pub given: BTreeSet<&'static str>,
}

/// [`rewrite`](super::rewrite) for all `builds` of one `source`. There is no replacement if none reaches the prelude.
pub fn replace(source: &[u8], builds: &[Build]) -> Result<Option<Replacement>, Error> {
    let text = escape(source);
    let options_of = |build: &Build| build.switches.added_to(&escape(&build.options));
    // An application that builds through halfcl has its prelude, and lacks only the switches.
    if text.starts_with(FIRST_WORDS) {
        let options = builds.iter().map(|build| unescape(&options_of(build))).collect();
        let (exact_options, (lines, given)) = (vec![None; builds.len()], Default::default());
        return Ok(Some(Replacement { source: source.to_vec(), options, exact_options, lines, given }));
    }

    let rewrite = |build: &Build| {
        let files = Vec::from_iter(build.headers.iter().map(|(name, text)| (escape(name), escape(text))));
        let headers = Vec::from_iter(files.iter().map(|(name, source)| Header { name, source }));
        super::rewrite(&text, &options_of(build), &headers, Some(build.profile))
    };
    let mut each: Vec<Rewritten> = builds.iter().map(rewrite).collect::<Result<_, _>>()?;
    let Some(changed) = each.iter().find(|rewritten| rewritten.source != text) else { return Ok(None) };
    let (mut source, mut lines) = (changed.source.clone(), changed.lines);
    if each.iter().any(|rewritten| rewritten.source != source) {
        let before = by_build(&each, |one| &one.source[..one.own.start]) + "#line 1\n";
        let after = by_build(&each, |one| &one.source[one.own.end..]);
        lines = LineMap::behind(&before);
        source = format!("{before}{}\n\n{after}", &changed.source[changed.own.clone()]);
        for (index, rewritten) in each.iter_mut().enumerate() {
            for options in rewritten.exact_options.iter_mut().chain([&mut rewritten.options]) {
                options.insert_str(0, &format!("-D{SELECTOR}={index} "));
            }
        }
    }
    Ok(Some(Replacement {
        source: unescape(&source),
        options: each.iter().map(|rewritten| unescape(&rewritten.options)).collect(),
        exact_options: each
            .iter()
            .map(|rewritten| rewritten.exact_options.as_deref().map(unescape))
            .collect(),
        lines,
        given: each.iter().flat_map(|rewritten| &rewritten.given).copied().collect(),
    }))
}

/// [`LineMap::renumber`] for a `log` that may quote any bytes.
pub fn renumber(lines: LineMap, log: &[u8], file: &str) -> Vec<u8> {
    unescape(&lines.renumber(&escape(log), file))
}

/// [`next_options`](super::reproducible::next_options) for any bytes.
pub fn next_options(tried: &[u8], exact: Option<&[u8]>, log: &[u8]) -> Option<Vec<u8>> {
    let next = super::reproducible::next_options(&escape(tried), exact.map(escape).as_deref(), &escape(log));
    next.as_deref().map(unescape)
}

/// A `piece` of each, of which the preprocessor keeps that of the build at hand.
fn by_build(each: &[Rewritten], piece: impl Fn(&Rewritten) -> &str) -> String {
    let selected = |(index, one)| format!("#if {SELECTOR} == {index}\n{}\n#endif\n", piece(one));
    each.iter().enumerate().map(selected).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn build(options: &[u8]) -> Build {
        let switches = Switches::default();
        Build { options: options.to_vec(), headers: Vec::new(), profile: Profile::FULL, switches }
    }

    #[test]
    fn a_program_that_reaches_nothing_has_no_replacement() {
        assert!(
            replace(b"kernel void k(global int *p) { *p = 1; } // \xFF", &[build(b"")]).unwrap().is_none()
        );
    }

    #[test]
    fn bytes_that_are_not_text_come_back() {
        let source = b"constant char s[] = \"\xE9\xFF\xF4\x8F\xBF\xBF\"; half h;";
        let replacement = replace(source, &[build(b"-I caf\xE9")]).unwrap().unwrap();
        assert!(replacement.source.ends_with(source));
        assert_eq!(replacement.options, [b"-DHALFCL_FP16=1 -I caf\xE9"]);
        assert_eq!(replacement.given, ["half"].into());
    }

    #[test]
    fn builds_that_differ_share_one_source() {
        let source = b"int f(float x) { return F(x); }";
        let both = replace(source, &[build(b"-DF="), build(b"-DF=ilogb")]).unwrap().unwrap();
        assert!(both.options[1].starts_with(b"-DHALFCL__BUILD=1 ") && both.given.contains("hcl_ilogb"));
        let line = both.source.split(|&byte| byte == b'\n').position(|line| line == source).unwrap() + 1;
        assert_eq!(both.lines.original(line), Some(1));
    }

    #[test]
    fn a_rewritten_source_is_not_rewritten_again() {
        let once = replace(b"half h;", &[build(b"")]).unwrap().unwrap();
        assert_eq!(replace(&once.source, &[build(b"")]).unwrap().unwrap().source, once.source);
    }
}
