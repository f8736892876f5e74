//! The build options of a reproducible program.

use crate::prelude::Profile;
use crate::prelude::profile::Division;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// Tells `cl/reproducible.h`, and a later link, that the options are these.
const ARE_SET: &str = "-DHALFCL__OPTIONS_ARE_SET";
const MEND: &str = "-DHALFCL__MEND_BINARY";
/// Makes a literal such as 0.1 the float that it is on a device without doubles. A program that turns out to use them
/// then fails to build, with [`A_DOUBLE`] in its log.
const WITHOUT_DOUBLES: &str = "-cl-single-precision-constant -DHALFCL__WITHOUT_DOUBLES";
pub const A_DOUBLE: &str = "hcl__a_double";

fn only_loosens(option: &str) -> bool {
    const OPENCL: [&str; 7] = [
        "mad-enable",
        "no-signed-zeros",
        "no-signed-zeroes",
        "unsafe-math-optimizations",
        "finite-math-only",
        "fast-relaxed-math",
        "denorms-are-zero",
    ];
    let name = option.strip_prefix("-cl-").or(option.strip_prefix("-f")).unwrap_or_default();
    OPENCL.contains(&name) || name == "fast-math" || name.starts_with("fp-contract=")
}

/// The other options stay as they are, quotes and all.
fn strict(options: &str) -> String {
    let mut quoted = false;
    let separates = |c: char| {
        quoted ^= c == '"';
        c.is_whitespace() && !quoted
    };
    options.split_inclusive(separates).filter(|option| !only_loosens(option.trim_end())).collect()
}

/// What to build with first, in the place of `options`.
pub fn exact(source: &str, options: &str, profile: Profile, has_halves: bool) -> String {
    let unit = BuildHasherDefault::<DefaultHasher>::new().hash_one((source, options));
    let more = [
        (true, ARE_SET),
        (profile.division == Division::OnRequest, "-cl-fp32-correctly-rounded-divide-sqrt"),
        (true, WITHOUT_DOUBLES),
        (has_halves && profile.fuses_halves || profile.folds_zeros, &format!("{MEND}={unit}")),
    ];
    String::from_iter(more.iter().filter(|(wanted, _)| *wanted).map(|(_, option)| format!("{option} ")))
        + &strict(options)
}

/// The options for one more build, after one with the options `tried` has failed with this `log`. Only the device's
/// preprocessor can tell whether a source turns the switch on, and so needs its
/// [`exact`](crate::prelude::Rewritten::exact_options) options, and whether it uses doubles.
pub fn next_options(tried: &str, exact: Option<&str>, log: &str) -> Option<String> {
    if !tried.contains(ARE_SET) {
        exact.filter(|_| log.contains("HALFCL_REPRODUCIBLE needs its own build options")).map(str::to_owned)
    } else {
        (tried.contains(WITHOUT_DOUBLES) && log.contains(A_DOUBLE))
            .then(|| tried.replacen(WITHOUT_DOUBLES, "", 1))
    }
}

/// Whether a program that was built, or has a unit that was compiled, with `options` must be [`mended`](super::mended).
pub fn mends_binary(options: &str) -> bool {
    options.contains(MEND)
}

/// What to link with in the place of `options`, given those with which the units were compiled.
pub fn link_options(options: &str, of_units: &str) -> String {
    if of_units.contains(ARE_SET) { strict(options) } else { options.to_owned() }
}

#[test]
fn only_the_loosening_options_go() {
    let options =
        r#"-cl-mad-enable -I "a -cl-mad-enable b" -DA=-cl-mad-enable -cl-opt-disable -cl-fast-relaxed-math"#;
    assert_eq!(strict(options), r#"-I "a -cl-mad-enable b" -DA=-cl-mad-enable -cl-opt-disable "#);
    assert_eq!(link_options("-cl-denorms-are-zero", "-w"), "-cl-denorms-are-zero");
    assert_eq!(link_options("-cl-denorms-are-zero", &exact("", "-w", Profile::FULL, true)), "");
}
