//! Builds a user's source behind the prelude.

use super::discover::profile_of;
use super::log::log;
use super::{Error, binding};
use crate::prelude::{Header, LineMap, Rewritten, reproducible, rewrite, second_attempt};
use opencl3::context::Context;
use opencl3::error_codes::{
    CL_INVALID_BUILD_OPTIONS, CL_INVALID_LINKER_OPTIONS, CL_INVALID_OPERATION, CL_INVALID_VALUE,
    CL_LINK_PROGRAM_FAILURE, ClError,
};
use opencl3::program::Program;
use std::ffi::CString;

/// Builds `source` for every device of `context`, behind the part of the prelude that it uses.
///
/// ```
/// let context = halfcl::device::default_device()?.context()?;
/// let source = "kernel void pack(global const float *x, global half *h) {
///     vstore_half_rtz(x[get_global_id(0)], get_global_id(0), h);
/// }";
/// let program = halfcl::build_program(&context, source, "")?;
/// assert_eq!(program.kernel_names(), "pack");
/// # Ok::<(), halfcl::Error>(())
/// ```
pub fn build_program(context: &Context, source: &str, options: &str) -> Result<Program, Error> {
    let rewritten = rewrite(source, options, &[], Some(profile_of(context)?))?;
    with_right_options(&rewritten, |options| {
        mended(context, build(context, &rewritten.source, options, rewritten.lines)?, options, options)
    })
}

fn with_right_options(
    rewritten: &Rewritten,
    attempt: impl Fn(&str) -> Result<Program, Error>,
) -> Result<Program, Error> {
    let mut options = rewritten.options.clone();
    loop {
        let outcome = attempt(&options);
        let Err(Error::Build { log, .. }) = &outcome else { return outcome };
        let Some(next) = reproducible::next_options(&options, rewritten.exact_options.as_deref(), log) else {
            return outcome;
        };
        options = next;
    }
}

/// `program`; or, if the options that it was `compiled_with` ask for it, one from its mended binaries.
fn mended(context: &Context, program: Program, compiled_with: &str, options: &str) -> Result<Program, Error> {
    if !reproducible::mends_binary(compiled_with) || program.kernel_names().is_empty() {
        return Ok(program);
    }
    let binaries = program.get_binaries()?;
    let mended = Vec::from_iter(binaries.iter().map(|binary| reproducible::mended(binary)));
    if mended.iter().all(Option::is_none) {
        return Ok(program);
    }
    let binaries =
        Vec::from_iter(mended.into_iter().zip(binaries).map(|(mended, binary)| mended.unwrap_or(binary)));
    let mut program = binding::from_binaries(context, &binaries, &program)?;
    let outcome = program.build(context.devices(), options);
    with_log(context, program, outcome, LineMap::default())
}

/// Builds `source` as it is.
pub(crate) fn build_plain(context: &Context, source: &str, options: &str) -> Result<Program, Error> {
    build(context, source, options, LineMap::default())
}

fn build(context: &Context, text: &str, options: &str, lines: LineMap) -> Result<Program, Error> {
    c_text(options, "build options")?;
    let attempt = |options: &str| {
        let mut program = create(context, text)?;
        let outcome = program.build(context.devices(), options);
        with_log(context, program, outcome, lines)
    };
    attempt(options).or_else(|error| match &error {
        Error::Build { log, .. } => {
            second_attempt(options, log).map_or(Err(error), |options| attempt(&options))
        }
        _ => Err(error),
    })
}

/// Compiles `source` behind the prelude, for [`link_program`]. The prelude's functions are local to
/// each compiled unit, so any number of units may use them.
pub fn compile_program(
    context: &Context,
    source: &str,
    options: &str,
    headers: &[Header],
) -> Result<Program, Error> {
    let rewritten = rewrite(source, options, headers, Some(profile_of(context)?))?;
    let named =
        |header: &Header| Ok((c_text(header.name, "name of a header")?, create(context, header.source)?));
    let headers: Vec<_> = headers.iter().map(named).collect::<Result<_, Error>>()?;
    with_right_options(&rewritten, |options| {
        let options = &format!("{options}{}", reproducible::for_separate_unit(options));
        let (options, program) = (c_text(options, "build options")?, create(context, &rewritten.source)?);
        let outcome = binding::compile(context, &program, &options, &headers)?;
        with_log(context, program, outcome, rewritten.lines)
    })
}

/// Links compiled units, with or without the prelude, into a program that has kernels.
pub fn link_program(context: &Context, units: &[&Program], options: &str) -> Result<Program, Error> {
    if units.is_empty() {
        return Err(Error::Build {
            code: ClError(CL_INVALID_VALUE),
            log: "there is nothing to link".to_owned(),
        });
    }
    let of_unit = |unit: &&Program| unit.get_build_options(context.devices()[0]).unwrap_or_default();
    let of_units = String::from_iter(units.iter().map(of_unit));
    let options = &reproducible::link_options(options, &of_units);
    let (program, code) = match binding::link(context, units, &c_text(options, "link options")?)? {
        (Some(program), Ok(())) => return mended(context, program, &of_units, ""),
        (program, outcome) => (program, outcome.err().unwrap_or(ClError(CL_LINK_PROGRAM_FAILURE))),
    };
    let log = program.map(|program| log(context, program.get(), LineMap::default())).unwrap_or_default();
    let advice = match code.0 {
        CL_INVALID_LINKER_OPTIONS | CL_INVALID_BUILD_OPTIONS => {
            &format!("check the link options {options:?}")
        }
        _ if !log.is_empty() => "",
        CL_LINK_PROGRAM_FAILURE if !options.trim().is_empty() => &format!(
            "the driver gave no log; check the link options {options:?}, and that each function is defined in exactly one unit"
        ),
        CL_INVALID_OPERATION => "check that each unit is compiled, and not yet linked into a program",
        CL_LINK_PROGRAM_FAILURE => {
            "the driver gave no log; check that each function is defined in exactly one unit"
        }
        _ => "the driver gave no log",
    };
    Err(Error::Build { code, log: format!("{log}\n{advice}").trim().to_owned() })
}

fn create(context: &Context, source: &str) -> Result<Program, Error> {
    if source.contains('\0') {
        return Err(Error::Nul("source"));
    }
    // A length of zero would tell the driver to look for a terminator.
    Ok(Program::create_from_source(context, if source.is_empty() { "\n" } else { source })?)
}

fn c_text(text: &str, what: &'static str) -> Result<CString, Error> {
    CString::new(text).map_err(|_| Error::Nul(what))
}

fn with_log(
    context: &Context,
    program: Program,
    outcome: Result<(), ClError>,
    lines: LineMap,
) -> Result<Program, Error> {
    match outcome {
        Ok(()) => Ok(program),
        Err(code) => Err(Error::Build { code, log: log(context, program.get(), lines) }),
    }
}
