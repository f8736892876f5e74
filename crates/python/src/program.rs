//! `halfcl.header`, and the part of `halfcl.build` that is not PyOpenCL's.

use halfcl::opencl3::context::context::{CL_CONTEXT_DEVICES, get_context_info, retain_context};
use halfcl::opencl3::{context::Context, error_codes::ClError, types::cl_device_id};
use halfcl::prelude::{self, Module};
use halfcl::{Error, build_program};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use std::mem::ManuallyDrop;

pyo3::create_exception!(
    halfcl,
    BuildError,
    PyRuntimeError,
    "A program did not build. The message has the compiler's log."
);

/// The OpenCL C header with these modules, such as "half-io" and "math"; with none, all of them.
#[pyfunction]
#[pyo3(signature = (*modules))]
pub fn header(py: Python, modules: Vec<String>) -> PyResult<String> {
    let named = modules.iter().map(|name| name.parse()).collect::<Result<Vec<Module>, _>>();
    let named = named.map_err(|error| PyValueError::new_err(error.to_string()))?;
    Ok(py.detach(|| prelude::header(if named.is_empty() { Module::ALL } else { &named })))
}

/// The handle of a new program, which the caller owns. `context` is the handle of a live context.
#[pyfunction]
pub fn build(py: Python, context: usize, source: &str, options: &str) -> PyResult<usize> {
    let built = py.detach(|| {
        let handle = context as *mut _;
        let devices = get_context_info(handle, CL_CONTEXT_DEVICES).map_err(ClError)?.to_vec_intptr();
        // SAFETY: the caller keeps the context alive, and the new `Context` releases this reference.
        unsafe { retain_context(handle) }.map_err(ClError)?;
        let context =
            Context::new(handle, &Vec::from_iter(devices.into_iter().map(|device| device as cl_device_id)));
        Ok(ManuallyDrop::new(build_program(&context, source, options)?).get() as usize)
    });
    built.map_err(|error| match error {
        Error::Nul(_) => PyValueError::new_err(error.to_string()),
        _ => BuildError::new_err(error.to_string()),
    })
}

/// Opens the loader now. A failure shows in the first build.
#[pyfunction]
pub fn load_opencl() {
    _ = halfcl::opencl3::platform::get_platforms();
}
