//! The entry points of `cl_loader_layers`.

use crate::driver::{self, ENTRY, LEAST_ENTRIES, LOADERS};
use crate::hooks::{self, HOOKS};
use crate::info::Answer;
use crate::linker;
use crate::report::{note, status};
use opencl_sys::cl_icd::cl_icd_dispatch;
use opencl_sys::cl_layer::*;
use opencl_sys::{CL_INVALID_PROPERTY, CL_INVALID_VALUE, CL_SUCCESS, cl_int, cl_uint};
use std::ffi::c_void;

#[unsafe(no_mangle)]
unsafe extern "C" fn clGetLayerInfo(
    name: cl_layer_info,
    size: usize,
    value: *mut c_void,
    size_out: *mut usize,
) -> cl_int {
    // SAFETY: these are the arguments of an OpenCL query.
    let answer = unsafe { Answer::new(size, value, size_out) };
    status(|| match name {
        CL_LAYER_API_VERSION => answer.value(CL_LAYER_API_VERSION_100),
        CL_LAYER_NAME => answer.text(concat!("halfcl ", env!("CARGO_PKG_VERSION")).as_bytes()),
        _ => Err(CL_INVALID_VALUE),
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clInitLayer(
    entries: cl_uint,
    target: *const cl_icd_dispatch,
    entries_out: Option<&mut cl_uint>,
    table_out: Option<&mut *const cl_icd_dispatch>,
) -> cl_int {
    status(|| {
        let (Some(entries_out), Some(table_out)) = (entries_out, table_out) else {
            return Err(CL_INVALID_VALUE);
        };
        if target.is_null() || (entries as usize) < LEAST_ENTRIES {
            return Err(CL_INVALID_VALUE);
        }
        hooks::prepare();
        LOADERS.get_or_init(|| {
            // SAFETY: the loader's table has as many entries as it says.
            let beneath = unsafe { driver::copy(target, entries as usize) };
            beneath.clBuildProgram.inspect(|&function| linker::pin(function as *const c_void));
            beneath
        });
        note(format_args!("loaded as a layer"));
        // The loader fills each empty entry from the table beneath.
        *entries_out = entries.min((size_of::<cl_icd_dispatch>() / ENTRY) as cl_uint);
        *table_out = &raw const HOOKS;
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clInitLayerWithProperties(
    entries: cl_uint,
    target: *const cl_icd_dispatch,
    entries_out: Option<&mut cl_uint>,
    table_out: Option<&mut *const cl_icd_dispatch>,
    properties: Option<&cl_layer_properties>,
) -> cl_int {
    match properties {
        // SAFETY: the arguments mean the same there.
        None | Some(&CL_LAYER_PROPERTIES_LIST_END) => unsafe {
            clInitLayer(entries, target, entries_out, table_out)
        },
        Some(_) => CL_INVALID_PROPERTY,
    }
}

/// The layer holds nothing but what the application's own objects hold, and another loader may still use it.
#[unsafe(no_mangle)]
extern "C" fn clDeinitLayer() -> cl_int {
    CL_SUCCESS
}
