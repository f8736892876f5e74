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
const UNOPTIMISED: &str = "-cl-opt-disable";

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

/// Each option that does not only loosen, with its quotes and the space after it.
fn strict(options: &str) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let separates = move |c: char| {
        quoted ^= c == '"';
        c.is_whitespace() && !quoted
    };
    options.split_inclusive(separates).filter(|option| !only_loosens(option.trim_end()))
}

/// What to build with first, in the place of `options`.
pub fn exact(source: &str, options: &str, profile: Profile, has_halves: bool) -> String {
    let unit = BuildHasherDefault::<DefaultHasher>::new().hash_one((source, options));
    let more = [
        (true, ARE_SET),
        (
            matches!(profile.division, Division::OnRequest | Division::OnRequestFrom12),
            "-cl-fp32-correctly-rounded-divide-sqrt",
        ),
        (true, WITHOUT_DOUBLES),
        (has_halves && profile.fuses_halves || profile.folds_zeros, &format!("{MEND}={unit}")),
    ];
    let own = strict(options).map(|option| match option.trim_end() {
        "-cl-std=CL1.1" if profile.division == Division::OnRequestFrom12 => "-cl-std=CL1.2 ",
        _ => option,
    });
    more.iter().filter(|(wanted, _)| *wanted).flat_map(|&(_, option)| [option, " "]).chain(own).collect()
}

/// The options for one more build, after one with the options `tried` has failed with this `log`. Only the device's
/// preprocessor can tell whether a source turns the switch on, and so needs its
/// [`exact`](crate::prelude::Rewritten::exact_options) options, whether it uses doubles, and whether it has a barrier.
pub fn next_options(tried: &str, exact: Option<&str>, log: &str) -> Option<String> {
    if !tried.contains(ARE_SET) {
        exact.filter(|_| log.contains("HALFCL_REPRODUCIBLE needs its own build options")).map(str::to_owned)
    } else if tried.contains(WITHOUT_DOUBLES) && log.contains(A_DOUBLE) {
        Some(tried.replacen(WITHOUT_DOUBLES, "", 1))
    } else {
        let is_wanted = log.contains(&format!("HALFCL_REPRODUCIBLE needs {UNOPTIMISED}"));
        (is_wanted && !tried.starts_with(UNOPTIMISED)).then(|| format!("{UNOPTIMISED} {tried}"))
    }
}

/// What to add to the `options` of a unit that is compiled for a later link.
pub fn for_separate_unit(options: &str) -> &'static str {
    if options.contains(ARE_SET) { " -DHALFCL__SEPARATE_UNIT" } else { "" }
}

/// Whether a program that was built, or has a unit that was compiled, with `options` must be [`mended`](super::mended).
pub fn mends_binary(options: &str) -> bool {
    options.contains(MEND)
}

/// What to link with in the place of `options`, given those with which the units were compiled.
pub fn link_options(options: &str, of_units: &str) -> String {
    if of_units.contains(ARE_SET) { strict(options).collect() } else { options.to_owned() }
}

#[test]
fn only_the_loosening_options_go() {
    let options =
        r#"-cl-mad-enable -I "a -cl-mad-enable b" -DA=-cl-mad-enable -cl-opt-disable -cl-fast-relaxed-math"#;
    assert_eq!(
        String::from_iter(strict(options)),
        r#"-I "a -cl-mad-enable b" -DA=-cl-mad-enable -cl-opt-disable "#
    );
    assert_eq!(link_options("-cl-denorms-are-zero", "-w"), "-cl-denorms-are-zero");
    assert_eq!(link_options("-cl-denorms-are-zero", &exact("", "-w", Profile::FULL, true)), "");
}

#[test]
fn nvidia_is_asked_for_exact_division_in_a_language_that_has_the_option() {
    let with = |claims| exact("", "-cl-std=CL1.1 -w", Profile::of_device(true, u64::MAX, claims), false);
    assert!(with("FULL_PROFILE cl_nv_compiler_options").ends_with("-cl-std=CL1.2 -w"));
    assert!(with("FULL_PROFILE").ends_with("-cl-std=CL1.1 -w"));
}
