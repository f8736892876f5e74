//! Where an array's elements lie, and whether one may take a call's results.

use numpy::npyffi::PY_ARRAY_API;
use numpy::{PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use std::ops::Range;

pub type Array<'py> = Bound<'py, PyUntypedArray>;

/// The address of its first element.
pub fn start(array: &Array) -> *mut u8 {
    // SAFETY: it is a live array.
    unsafe { (*array.as_array_ptr()).fields.data.cast() }
}

/// `out` as an array that can be written.
pub fn writable<'a, 'py>(out: &'a Bound<'py, PyAny>) -> PyResult<&'a Array<'py>> {
    let array: &Array = out.cast().map_err(|_| PyTypeError::new_err("out must be an array"))?;
    // SAFETY: it is a live array, and the name has its terminator.
    match unsafe { PY_ARRAY_API.PyArray_FailUnlessWriteable(out.py(), array.as_array_ptr(), c"out".as_ptr()) }
    {
        0 => Ok(array),
        _ => Err(PyErr::fetch(out.py())),
    }
}

/// Whether each element of one is in the place of the other's.
pub fn is_same_view(a: &Array, b: &Array) -> bool {
    (start(a), a.shape(), a.strides(), a.dtype().itemsize())
        == (start(b), b.shape(), b.strides(), b.dtype().itemsize())
}

pub fn check_apart(out: &Array, other: &Array) -> PyResult<()> {
    /// NumPy says that they may overlap if it takes more steps than these to tell.
    const MOST_STEPS: usize = 1 << 16;
    let (a, b) = (reach(out), reach(other));
    let shares =
        || out.py().import("numpy")?.call_method1("may_share_memory", (out, other, MOST_STEPS))?.extract();
    if a.start < b.end && b.start < a.end && shares()? {
        return Err(PyValueError::new_err(
            "out overlaps another operand; only the very same view of an input may be reused",
        ));
    }
    Ok(())
}

/// Addresses that hold all its bytes.
fn reach(array: &Array) -> Range<isize> {
    let first = start(array) as isize;
    let mut reach = first..first + array.dtype().itemsize() as isize;
    for (&extent, &stride) in array.shape().iter().zip(array.strides()) {
        *if stride < 0 { &mut reach.start } else { &mut reach.end } +=
            extent.saturating_sub(1) as isize * stride;
    }
    reach
}
