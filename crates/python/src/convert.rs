//! `halfcl.convert`.

use crate::array::{Array, check_apart, is_same_view, start, writable};
use bytemuck::{cast_slice, cast_slice_mut};
use halfcl::{Float, Rounding, bf16, convert_slice, convert_slice_sat, e4m3, e5m2, f16};
use numpy::npyffi::{self, NPY_ORDER, NPY_TYPES, PY_ARRAY_API};
use numpy::{PyArrayDescr, PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::ffi::PyObject;
use pyo3::prelude::*;
use std::{ptr, slice};

/// Other threads run during a call on more elements than these.
const MOST_ATTACHED: usize = 4096;

type Dtype<'py> = Bound<'py, PyArrayDescr>;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    F64,
    F32,
    F16,
    Bf16,
    E4m3,
    E5m2,
}

impl Kind {
    fn of(dtype: &Dtype) -> PyResult<Self> {
        let numpys = [
            (NPY_TYPES::NPY_DOUBLE, Self::F64),
            (NPY_TYPES::NPY_FLOAT, Self::F32),
            (NPY_TYPES::NPY_HALF, Self::F16),
        ];
        if let Some((_, kind)) = numpys.into_iter().find(|&(number, _)| number as i32 == dtype.num()) {
            return Ok(kind);
        }
        match dtype.typeobj().name()?.to_str()? {
            "bfloat16" => Ok(Self::Bf16),
            "float8_e4m3fn" => Ok(Self::E4m3),
            "float8_e5m2" => Ok(Self::E5m2),
            _ => Err(PyTypeError::new_err(format!(
                "halfcl converts float64, float32, float16, bfloat16, float8_e4m3fn and float8_e5m2, and not {dtype}"
            ))),
        }
    }
}

/// Converts the elements of one run of bytes into another.
type Conversion = fn(&[u8], &mut [u8], Rounding);

fn conversion(from: Kind, to: Kind, saturate: bool) -> PyResult<Conversion> {
    fn from_type<S: Float>(to: Kind, saturate: bool) -> Option<Conversion> {
        macro_rules! by {
            ($function:ident, $to:ty) => {
                Some(|input, output, mode| {
                    $function::<S, $to>(cast_slice(input), cast_slice_mut(output), mode).expect("one shape")
                })
            };
        }
        match (to, saturate) {
            (Kind::F64, false) => by!(convert_slice, f64),
            (Kind::F32, false) => by!(convert_slice, f32),
            (Kind::F16, false) => by!(convert_slice, f16),
            (Kind::Bf16, false) => by!(convert_slice, bf16),
            (Kind::E4m3, false) => by!(convert_slice, e4m3),
            (Kind::E5m2, false) => by!(convert_slice, e5m2),
            (Kind::E4m3, true) => by!(convert_slice_sat, e4m3),
            (Kind::E5m2, true) => by!(convert_slice_sat, e5m2),
            (_, true) => None,
        }
    }
    let found = match from {
        Kind::F64 => from_type::<f64>(to, saturate),
        Kind::F32 => from_type::<f32>(to, saturate),
        Kind::F16 => from_type::<f16>(to, saturate),
        Kind::Bf16 => from_type::<bf16>(to, saturate),
        Kind::E4m3 => from_type::<e4m3>(to, saturate),
        Kind::E5m2 => from_type::<e5m2>(to, saturate),
    };
    found.ok_or_else(|| PyValueError::new_err("only float8_e4m3fn and float8_e5m2 can saturate"))
}

fn rounding(mode: &str) -> PyResult<Rounding> {
    match mode {
        "rte" => Ok(Rounding::Rte),
        "rtz" => Ok(Rounding::Rtz),
        "rtp" => Ok(Rounding::Rtp),
        "rtn" => Ok(Rounding::Rtn),
        _ => {
            Err(PyValueError::new_err(format!("mode must be 'rte', 'rtz', 'rtp' or 'rtn', and not {mode:?}")))
        }
    }
}

/// Rounds each element of `array` once to `dtype`, with the bits that a device stores.
///
/// The types are NumPy's float64, float32 and float16, and ml_dtypes' bfloat16, float8_e4m3fn and
/// float8_e5m2. `mode` is "rte" (to nearest, ties to even), "rtz" (toward zero), "rtp" (up) or "rtn"
/// (down). With `saturate`, a number too large for an 8-bit type becomes its largest. `out` must have
/// that type and the shape of `array`. Without it, a scalar gives a scalar.
#[pyfunction]
#[pyo3(signature = (array, dtype, mode = "rte", *, saturate = false, out = None))]
pub fn convert<'py>(
    array: &Bound<'py, PyAny>,
    dtype: &Bound<'py, PyAny>,
    mode: &str,
    saturate: bool,
    out: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, given) = (array.py(), as_array(array, 0)?);
    if dtype.is_none() {
        return Err(PyTypeError::new_err("dtype must name a type, and not be None"));
    } else if !given.is(array) && array.is_instance_of::<PyUntypedArray>() && array.hasattr("mask")? {
        return Err(PyTypeError::new_err("a masked array would lose its mask; convert its data"));
    }
    let (dtype, mode) = (PyArrayDescr::new(py, dtype)?, rounding(mode)?);
    let kind = Kind::of(&dtype)?;
    let conversion = conversion(Kind::of(&given.dtype())?, kind, saturate)?;
    let out = out.map(|out| checked_out(out, &given, kind)).transpose()?;

    let input = if is_plain(&given) {
        given
    } else {
        as_array(&given, npyffi::NPY_ARRAY_IN_ARRAY | npyffi::NPY_ARRAY_NOTSWAPPED)?
    };
    let result = match out {
        Some(out) => out.clone(),
        None => empty_like(&input, dtype)?,
    };
    let has_its_order = result.is_c_contiguous() == input.is_c_contiguous();
    if is_plain(&result) && has_its_order && start(&result) != start(&input) {
        run(conversion, mode, &input, &result);
    } else {
        let native = PyArrayDescr::new(py, result.dtype().typeobj())?;
        let plain = empty_like(&input, native)?;
        run(conversion, mode, &input, &plain);
        result.set_item(py.Ellipsis(), plain)?;
    }
    if out.is_none() && result.ndim() == 0 { result.get_item(()) } else { Ok(result.into_any()) }
}

fn checked_out<'a, 'py>(out: &'a Bound<'py, PyAny>, input: &Array, kind: Kind) -> PyResult<&'a Array<'py>> {
    let out = writable(out)?;
    if Kind::of(&out.dtype()).ok() != Some(kind) {
        return Err(PyTypeError::new_err(format!("out has the type {}, which is not dtype", out.dtype())));
    } else if out.shape() != input.shape() {
        let (out, input) = (out.shape(), input.shape());
        return Err(PyValueError::new_err(format!("out has the shape {out:?}, and the array {input:?}")));
    } else if !is_same_view(out, input) {
        check_apart(out, input)?;
    }
    Ok(out)
}

/// Whether its elements make a Rust slice.
fn is_plain(array: &Array) -> bool {
    array.is_contiguous() && array.is_aligned() && array.dtype().is_native_byteorder() != Some(false)
}

/// Both arrays are plain, have one shape and order, and lie apart.
fn run(conversion: Conversion, mode: Rounding, input: &Array, output: &Array) {
    if input.is_empty() {
        return;
    }
    let bytes = |array: &Array| array.len() * array.dtype().itemsize();
    // SAFETY: these are the arrays' own bytes, which the caller's references keep alive.
    let (from, to) = unsafe {
        (
            slice::from_raw_parts(start(input), bytes(input)),
            slice::from_raw_parts_mut(start(output), bytes(output)),
        )
    };
    if input.len() > MOST_ATTACHED {
        input.py().detach(|| conversion(from, to, mode))
    } else {
        conversion(from, to, mode)
    }
}

/// `object` itself if it is an array with these `flags`, and else a copy that is.
fn as_array<'py>(object: &Bound<'py, PyAny>, flags: i32) -> PyResult<Array<'py>> {
    let (py, flags) = (object.py(), flags | npyffi::NPY_ARRAY_ENSUREARRAY);
    // SAFETY: the object is alive, and the call gives a new array or an error.
    unsafe {
        owned(
            py,
            PY_ARRAY_API.PyArray_CheckFromAny(
                py,
                object.as_ptr(),
                ptr::null_mut(),
                0,
                0,
                flags,
                ptr::null_mut(),
            ),
        )
    }
}

fn empty_like<'py>(array: &Array<'py>, dtype: Dtype) -> PyResult<Array<'py>> {
    let (py, dtype) = (array.py(), dtype.into_dtype_ptr());
    // SAFETY: the array is alive, and the call takes over the type and gives a new array or an error.
    unsafe {
        owned(
            py,
            PY_ARRAY_API.PyArray_NewLikeArray(py, array.as_array_ptr(), NPY_ORDER::NPY_ANYORDER, dtype, 0),
        )
    }
}

/// # Safety
/// `array` must be a new reference to an array, or null with an error set.
unsafe fn owned(py: Python, array: *mut PyObject) -> PyResult<Array> {
    // SAFETY: the caller vouches for it.
    Ok(unsafe { Bound::from_owned_ptr_or_err(py, array)?.cast_into_unchecked() })
}
