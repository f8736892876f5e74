//! The life of a program, and the queries that must not show its twin.

use crate::device::Device;
use crate::driver::call;
use crate::info::{Answer, query};
use crate::registry::{PROGRAMS, Product, Program, State, lock};
use crate::report::{self, outcome, status};
use opencl_sys::*;
use std::ffi::{c_char, c_void};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The driver keeps the text. What it needs of the prelude is not known until its options are.
pub unsafe extern "C" fn create(
    context: cl_context,
    count: cl_uint,
    strings: *mut *const c_char,
    lengths: *const usize,
    status_out: *mut cl_int,
) -> cl_program {
    static NEXT_NUMBER: AtomicUsize = AtomicUsize::new(1);
    // SAFETY: the application's arguments are passed on, and its status is null or writable.
    unsafe {
        report::handle(status_out.as_mut(), |status| {
            let program = call!(clCreateProgramWithSource(context, count, strings, lengths, status));
            if !program.is_null() {
                let number = NEXT_NUMBER.fetch_add(1, Ordering::Relaxed);
                PROGRAMS.insert(program, Arc::new(Program { number, ..Program::default() }));
            }
            Ok(program)
        })
    }
}

pub unsafe extern "C" fn retain(program: cl_program) -> cl_int {
    // SAFETY: the caller's handle is passed on.
    status(|| outcome(unsafe { call!(clRetainProgram(program)) }).map(|()| PROGRAMS.retain(program)))
}

pub unsafe extern "C" fn release(program: cl_program) -> cl_int {
    status(|| {
        drop(PROGRAMS.release(program));
        // SAFETY: the caller's handle is passed on.
        outcome(unsafe { call!(clReleaseProgram(program)) })
    })
}

pub unsafe extern "C" fn get_info(
    program: cl_program,
    name: cl_program_info,
    size: usize,
    value: *mut c_void,
    size_out: *mut usize,
) -> cl_int {
    status(|| {
        let product = Product::of(program);
        let asked = match (name, &product) {
            (CL_PROGRAM_SOURCE | CL_PROGRAM_REFERENCE_COUNT | CL_PROGRAM_CONTEXT, _)
            | (CL_PROGRAM_NUM_DEVICES | CL_PROGRAM_DEVICES | CL_PROGRAM_IL, Product::Fault(_)) => program,
            _ => product.handle(program)?,
        };
        // SAFETY: the application's arguments are passed on, for its program or that one's twin.
        outcome(unsafe { call!(clGetProgramInfo(asked, name, size, value, size_out)) })
    })
}

pub unsafe extern "C" fn get_build_info(
    program: cl_program,
    device: cl_device_id,
    name: cl_program_build_info,
    size: usize,
    value: *mut c_void,
    size_out: *mut usize,
) -> cl_int {
    // SAFETY: these are the arguments of an OpenCL query.
    let answer = unsafe { Answer::new(size, value, size_out) };
    status(|| {
        let State { steps, product } =
            PROGRAMS.get(program).map(|program| lock(&program.state).clone()).unwrap_or_default();
        let step = steps.iter().rfind(|step| step.devices.contains(&device));
        match (name, &product, step) {
            (CL_PROGRAM_BUILD_OPTIONS, Product::Twin(..) | Product::Fault(_), Some(step)) => {
                answer.text(&step.build.options)
            }
            // SAFETY: the application vouches for its device.
            (CL_PROGRAM_BUILD_LOG, Product::Twin(twin, replacement), _) => unsafe {
                answer.text(&Device::new(device).renumber(twin.log(device)?, replacement.lines)?)
            },
            (CL_PROGRAM_BUILD_LOG, Product::Fault(log), _) => answer.text(log.as_bytes()),
            (CL_PROGRAM_BUILD_STATUS, Product::Fault(_), _) => answer.value(CL_BUILD_ERROR),
            (CL_PROGRAM_BINARY_TYPE, Product::Fault(_), _) => answer.value(CL_PROGRAM_BINARY_TYPE_NONE),
            _ => {
                let asked = product.handle(program).unwrap_or(program);
                // SAFETY: the application's arguments are passed on, for its program or that one's twin.
                answer.forward(unsafe { query!(clGetProgramBuildInfo(asked, device, name)) })
            }
        }
    })
}
