//! Builds a user's source behind the prelude.

use super::Error;
use crate::prelude::{Header, prepend};
use opencl3::context::Context;
use opencl3::error_codes::ClError;
use opencl3::program::{Program, release_program};
use std::ffi::{CStr, CString};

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
    build_plain(context, &prepend(source, options, &[])?, options)
}

/// Builds `source` as it is.
pub(crate) fn build_plain(context: &Context, source: &str, options: &str) -> Result<Program, Error> {
    c_text(options, "build options")?;
    let mut program = create(context, source)?;
    let outcome = program.build(context.devices(), options);
    with_log(context, program, outcome)
}

/// Compiles `source` behind the prelude, for [`link_program`]. The prelude's functions are local to
/// each compiled unit, so any number of units may use them.
pub fn compile_program(context: &Context, source: &str, options: &str, headers: &[Header]) -> Result<Program, Error> {
    c_text(options, "build options")?;
    let mut program = create(context, &prepend(source, options, headers)?)?;
    let header_programs: Vec<Program> = headers.iter().map(|h| create(context, h.source)).collect::<Result<_, _>>()?;
    let names: Vec<CString> = headers.iter().map(|h| c_text(h.name, "name of a header")).collect::<Result<_, _>>()?;
    let names: Vec<&CStr> = names.iter().map(CString::as_c_str).collect();
    let handles: Vec<_> = header_programs.iter().map(Program::get).collect();
    let outcome = program.compile(context.devices(), options, &handles, &names);
    with_log(context, program, outcome)
}

/// Links compiled units, with or without the prelude, into a program that has kernels.
pub fn link_program(context: &Context, units: &[&Program], options: &str) -> Result<Program, Error> {
    c_text(options, "link options")?;
    // `opencl3` links only by overwriting the handle inside a program, without releasing the old one.
    let mut program = create(context, "\n")?;
    let placeholder = program.get();
    let handles: Vec<_> = units.iter().map(|unit| unit.get()).collect();
    // SAFETY: the devices are the context's own, and `units` keeps the handles alive.
    let outcome = unsafe { program.link(context.devices(), options, &handles) };
    if program.get() != placeholder {
        // SAFETY: nothing else holds the overwritten handle.
        unsafe { release_program(placeholder) }.map_err(ClError)?;
    }
    // It also drops the handle of a failed link, and the log with it.
    let log = "check that each function is defined in exactly one unit, and that each unit was compiled";
    outcome.map(|()| program).map_err(|code| Error::Build { code, log: log.to_owned() })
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

fn with_log(context: &Context, program: Program, outcome: Result<(), ClError>) -> Result<Program, Error> {
    let Err(code) = outcome else { return Ok(program) };
    let mut logs: Vec<String> = context.devices().iter().filter_map(|&device| program.get_build_log(device).ok()).collect();
    logs.dedup();
    Err(Error::Build { code, log: logs.join("\n").trim().to_owned() })
}
