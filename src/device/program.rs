//! Builds a user's source behind the prelude.

use super::Error;
use super::log::log;
use crate::prelude::{Header, prepend};
use opencl3::context::Context;
use opencl3::error_codes::{CL_INVALID_OPERATION, CL_INVALID_VALUE, CL_SUCCESS, ClError};
use opencl3::program::{CL_PROGRAM_BINARIES, Program, get_program_info, release_program};
use std::ffi::{CStr, CString};
use std::ptr::null_mut;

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
    let text = prepend(source, options, &[])?;
    build(context, &text, options, added_lines(&text, source))
}

/// Builds `source` as it is.
pub(crate) fn build_plain(context: &Context, source: &str, options: &str) -> Result<Program, Error> {
    build(context, source, options, 0)
}

fn build(context: &Context, text: &str, options: &str, prelude_lines: usize) -> Result<Program, Error> {
    c_text(options, "build options")?;
    let mut program = create(context, text)?;
    let outcome = program.build(context.devices(), options);
    with_log(context, program, outcome, prelude_lines)
}

/// Compiles `source` behind the prelude, for [`link_program`]. The prelude's functions are local to
/// each compiled unit, so any number of units may use them.
pub fn compile_program(
    context: &Context,
    source: &str,
    options: &str,
    headers: &[Header],
) -> Result<Program, Error> {
    c_text(options, "build options")?;
    let text = prepend(source, options, headers)?;
    let mut program = create(context, &text)?;
    let header_programs: Vec<Program> =
        headers.iter().map(|h| create(context, h.source)).collect::<Result<_, _>>()?;
    let names: Vec<CString> =
        headers.iter().map(|h| c_text(h.name, "name of a header")).collect::<Result<_, _>>()?;
    let names: Vec<&CStr> = names.iter().map(CString::as_c_str).collect();
    let handles: Vec<_> = header_programs.iter().map(Program::get).collect();
    let outcome = program.compile(context.devices(), options, &handles, &names);
    with_log(context, program, outcome, added_lines(&text, source))
}

/// Links compiled units, with or without the prelude, into a program that has kernels.
pub fn link_program(context: &Context, units: &[&Program], options: &str) -> Result<Program, Error> {
    if units.is_empty() {
        return Err(Error::Build {
            code: ClError(CL_INVALID_VALUE),
            log: "there is nothing to link".to_owned(),
        });
    }
    // `opencl3`'s own `Program::link` passes a program where the context belongs, and the function
    // under it drops the log of a failed link. So this calls the driver directly.
    let runtime = cl3::load_library().as_ref().map_err(|_| Error::NoLibrary)?;
    let (devices, c_options) = (context.devices(), c_text(options, "link options")?);
    let handles: Vec<_> = units.iter().map(|unit| unit.get()).collect();
    let mut status = CL_INVALID_OPERATION;
    let linked = runtime.clLinkProgram(
        context.get(),
        devices.len() as u32,
        devices.as_ptr(),
        c_options.as_ptr(),
        handles.len() as u32,
        handles.as_ptr(),
        None,
        null_mut(),
        &raw mut status,
    );
    let Some(linked) = linked.filter(|handle| !handle.is_null()) else {
        let log = "the driver gave no log; check that each function is defined in exactly one compiled unit";
        return Err(Error::Build { code: ClError(status), log: log.to_owned() });
    };
    let binaries = match status {
        CL_SUCCESS => get_program_info(linked, CL_PROGRAM_BINARIES).map_err(|code| ClError(code).into()),
        _ => Err(Error::Build { code: ClError(status), log: log(context, linked, 0) }),
    };
    // SAFETY: this function holds the only reference.
    unsafe { release_program(linked) }.map_err(ClError)?;

    // A `Program` cannot adopt a handle, so the result goes through its binaries.
    let binaries: Vec<Vec<u8>> = binaries?.into();
    let binaries: Vec<&[u8]> = binaries.iter().map(Vec::as_slice).collect();
    // SAFETY: there is one binary for each of the context's devices.
    let mut program = unsafe { Program::create_from_binary(context, devices, &binaries) }?;
    let is_library = options.split_whitespace().any(|option| option == "-create-library");
    let outcome = if is_library { Ok(()) } else { program.build(devices, "") };
    with_log(context, program, outcome, 0)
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
    prelude_lines: usize,
) -> Result<Program, Error> {
    match outcome {
        Ok(()) => Ok(program),
        Err(code) => Err(Error::Build { code, log: log(context, program.get(), prelude_lines) }),
    }
}

/// How many lines `prepend` put in front of `source` to make `text`.
fn added_lines(text: &str, source: &str) -> usize {
    text.matches('\n').count() - source.matches('\n').count()
}
