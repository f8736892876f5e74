//! The calls that the layer takes over.

use crate::report::warn;
use crate::{build, device, driver, environment, kernel, linker, program};
use opencl_sys::cl_icd::cl_icd_dispatch;
use std::sync::Once;

pub static HOOKS: cl_icd_dispatch = cl_icd_dispatch {
    clGetDeviceInfo: Some(device::get_info),
    clCreateProgramWithSource: Some(program::create),
    clRetainProgram: Some(program::retain),
    clReleaseProgram: Some(program::release),
    clGetProgramInfo: Some(program::get_info),
    clGetProgramBuildInfo: Some(program::get_build_info),
    clBuildProgram: Some(build::build),
    clCompileProgram: Some(build::compile),
    clLinkProgram: Some(build::link),
    clCreateKernel: Some(kernel::create),
    clCreateKernelsInProgram: Some(kernel::create_all),
    clCloneKernel: Some(kernel::clone),
    clRetainKernel: Some(kernel::retain),
    clReleaseKernel: Some(kernel::release),
    clGetKernelInfo: Some(kernel::get_info),
    ..driver::EMPTY
};

/// Readies the process for the hooks.
pub fn prepare() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        linker::pin((&raw const HOOKS).cast());
        linker::share_compiler_runtime();
        if let Err(error) = environment::switches() {
            warn(format_args!("in {}, {error}", environment::SWITCHES));
        }
    });
}
