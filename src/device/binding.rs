//! Compiles and links by calling the driver directly, where `opencl3` 0.12 and `cl3` 0.13 go wrong.
//!
//! They hand the driver a slice of slices as an array of pointers, so a second header, source or
//! binary is read from the first one's length. `Program::link` passes a program where the context
//! belongs, and drops the log of a failed link.

use super::Error;
use opencl3::context::Context;
use opencl3::error_codes::{CL_INVALID_OPERATION, CL_SUCCESS, ClError};
use opencl3::program::{CL_PROGRAM_KERNEL_NAMES, Program, get_program_info};
use opencl3::types::{cl_int, cl_program};
use std::ffi::{CStr, CString};
use std::mem::transmute;
use std::ptr::{self, null_mut};

/// Compiles `program` for every device of `context`. Each header comes with its name in `#include`.
pub fn compile(
    context: &Context,
    program: &Program,
    options: &CStr,
    headers: &[(CString, Program)],
) -> Result<Result<(), ClError>, Error> {
    let (names, handles): (Vec<_>, Vec<_>) =
        headers.iter().map(|(name, header)| (name.as_ptr(), header.get())).unzip();
    let status = cl3::load_library().as_ref().map_err(|_| Error::NoLibrary)?.clCompileProgram(
        program.get(),
        context.devices().len() as u32,
        context.devices().as_ptr(),
        options.as_ptr(),
        headers.len() as u32,
        null_if_empty(&handles),
        null_if_empty(&names),
        None,
        null_mut(),
    );
    Ok(outcome(status.unwrap_or(CL_INVALID_OPERATION)))
}

/// Links `units` for every device of `context`. A failed link may still give a program, for its log.
pub fn link(
    context: &Context,
    units: &[&Program],
    options: &CStr,
) -> Result<(Option<Program>, Result<(), ClError>), Error> {
    let handles = Vec::from_iter(units.iter().map(|unit| unit.get()));
    let mut status = CL_INVALID_OPERATION;
    let linked = cl3::load_library().as_ref().map_err(|_| Error::NoLibrary)?.clLinkProgram(
        context.get(),
        context.devices().len() as u32,
        context.devices().as_ptr(),
        // PoCL hides the names of arguments if it is given any options, even empty ones, without the one for them.
        if options.is_empty() { ptr::null() } else { options.as_ptr() },
        handles.len() as u32,
        null_if_empty(&handles),
        None,
        null_mut(),
        &raw mut status,
    );
    let program = linked.filter(|handle| !handle.is_null()).map(|handle| {
        // A library has no kernels to name.
        let names = (status == CL_SUCCESS).then(|| get_program_info(handle, CL_PROGRAM_KERNEL_NAMES).ok());
        // SAFETY: the handle is new, so nothing else releases it.
        unsafe { adopt(handle, names.flatten().map(String::from).unwrap_or_default(), units[0]) }
    });
    Ok((program, outcome(status)))
}

/// A program from one binary for each device of `context`. `sample` is any other.
pub fn from_binaries(context: &Context, binaries: &[Vec<u8>], sample: &Program) -> Result<Program, Error> {
    assert_eq!(binaries.len(), context.devices().len());
    let (lengths, starts): (Vec<_>, Vec<_>) =
        binaries.iter().map(|binary| (binary.len(), binary.as_ptr())).unzip();
    let mut status = CL_INVALID_OPERATION;
    let handle = cl3::load_library().as_ref().map_err(|_| Error::NoLibrary)?.clCreateProgramWithBinary(
        context.get(),
        binaries.len() as u32,
        context.devices().as_ptr(),
        lengths.as_ptr(),
        starts.as_ptr(),
        null_mut(),
        &raw mut status,
    );
    outcome(status)?;
    // SAFETY: the handle is new, so nothing else releases it.
    Ok(unsafe { adopt(handle.ok_or(Error::NoLibrary)?, String::new(), sample) })
}

/// Wraps `handle`, for which `Program` has no constructor. Any `sample` shows the order of its fields.
///
/// A detour through the program's binaries would lose its argument names, and fail for two devices.
///
/// # Safety
/// The caller must own a reference to `handle`, and gives it up.
unsafe fn adopt(handle: cl_program, kernel_names: String, sample: &Program) -> Program {
    #[repr(C)]
    struct Pair<First, Second>(First, Second);

    // SAFETY: in the version that `Cargo.toml` pins, a `Program` is a handle and a `String`. `transmute`
    // checks that there is no room for padding, so the first word is initialised, and the two fields lie
    // in one of these two orders. No word of the sample's `String` equals the address of a live handle.
    unsafe {
        if ptr::from_ref(sample).cast::<cl_program>().read() == sample.get() {
            transmute::<Pair<cl_program, String>, Program>(Pair(handle, kernel_names))
        } else {
            transmute::<Pair<String, cl_program>, Program>(Pair(kernel_names, handle))
        }
    }
}

/// OpenCL refuses a pointer that comes with a count of zero.
fn null_if_empty<T>(items: &[T]) -> *const T {
    if items.is_empty() { ptr::null() } else { items.as_ptr() }
}

fn outcome(status: cl_int) -> Result<(), ClError> {
    if status == CL_SUCCESS { Ok(()) } else { Err(ClError(status)) }
}
