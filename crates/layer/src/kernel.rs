//! Kernels come from a program's twin, but name the program, and keep it alive.

use crate::driver::call;
use crate::info::{Answer, query};
use crate::program;
use crate::registry::{KERNELS, PROGRAMS, Product};
use crate::report::{self, outcome, status};
use opencl_sys::*;
use std::ffi::{c_char, c_void};
use std::ptr::with_exposed_provenance_mut;
use std::sync::atomic::Ordering;

/// Notes that `kernel` is of `program`, if that is from source.
///
/// # Safety
/// `program` must be live.
unsafe fn attach(kernel: cl_kernel, program: cl_program) {
    if let Some(known) = PROGRAMS.get(program).filter(|_| !kernel.is_null()) {
        known.kernels.fetch_add(1, Ordering::Relaxed);
        // SAFETY: the program is live.
        unsafe { program::retain(program) };
        KERNELS.insert(kernel, program.expose_provenance());
    }
}

pub unsafe extern "C" fn create(
    program: cl_program,
    name: *const c_char,
    status_out: *mut cl_int,
) -> cl_kernel {
    // SAFETY: the application's arguments are passed on, for its program or that one's twin.
    unsafe {
        report::handle(status_out.as_mut(), |status| {
            let product = Product::of(program);
            let kernel = call!(clCreateKernel(product.handle(program)?, name, status));
            attach(kernel, program);
            Ok(kernel)
        })
    }
}

pub unsafe extern "C" fn create_all(
    program: cl_program,
    room: cl_uint,
    kernels: *mut cl_kernel,
    count_out: *mut cl_uint,
) -> cl_int {
    // SAFETY: as in `create`. The driver has written as many kernels as it counted.
    status(|| unsafe {
        let (product, mut count) = (Product::of(program), 0);
        outcome(call!(clCreateKernelsInProgram(product.handle(program)?, room, kernels, &raw mut count)))?;
        if !kernels.is_null() {
            (0..count.min(room) as usize).for_each(|index| attach(kernels.add(index).read(), program));
        }
        if let Some(out) = count_out.as_mut() {
            *out = count;
        }
        Ok(())
    })
}

pub unsafe extern "C" fn clone(original: cl_kernel, status_out: *mut cl_int) -> cl_kernel {
    // SAFETY: the application's arguments are passed on, and its kernel keeps the program alive.
    unsafe {
        report::handle(status_out.as_mut(), |status| {
            let kernel = call!(clCloneKernel(original, status));
            KERNELS.get(original).inspect(|&program| attach(kernel, with_exposed_provenance_mut(program)));
            Ok(kernel)
        })
    }
}

pub unsafe extern "C" fn retain(kernel: cl_kernel) -> cl_int {
    // SAFETY: the application's handle is passed on.
    status(|| outcome(unsafe { call!(clRetainKernel(kernel)) }).map(|()| KERNELS.retain(kernel)))
}

pub unsafe extern "C" fn release(kernel: cl_kernel) -> cl_int {
    status(|| {
        let detached = KERNELS.release(kernel).map(with_exposed_provenance_mut);
        // SAFETY: the application's handle is passed on.
        let released = outcome(unsafe { call!(clReleaseKernel(kernel)) });
        if let Some(program) = detached {
            PROGRAMS.get(program).inspect(|known| _ = known.kernels.fetch_sub(1, Ordering::Relaxed));
            // SAFETY: this is the reference that `attach` took.
            unsafe { program::release(program) };
        }
        released
    })
}

pub unsafe extern "C" fn get_info(
    kernel: cl_kernel,
    name: cl_kernel_info,
    size: usize,
    value: *mut c_void,
    size_out: *mut usize,
) -> cl_int {
    // SAFETY: these are the arguments of an OpenCL query.
    let (answer, query) =
        unsafe { (Answer::new(size, value, size_out), query!(clGetKernelInfo(kernel, name))) };
    status(|| match (name == CL_KERNEL_PROGRAM).then(|| KERNELS.get(kernel)).flatten() {
        Some(program) => answer.value(program),
        None => answer.forward(query),
    })
}
