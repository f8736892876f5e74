//! `halfcl.math`: each row of the library's table as a NumPy ufunc, which broadcasts and lets other threads run.

use crate::array::{Array, check_apart, is_same_view, writable};
use crate::geometric;
use crate::row::{Row, Vectors, clear_flags};
use crate::ufunc::Columns;
use halfcl::f16;
use halfcl::math::{self, Real};
use numpy::npyffi::{NPY_TYPES, PY_UFUNC_API};
use numpy::{PyArrayDyn, dtype};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyDict, PyTuple};
use std::ffi::{CString, c_char, c_void};
use std::{ptr, slice};

macro_rules! rows {
    ($(
        $(#[doc = $doc:literal])* $name:ident $(as $variant:ident)?
        ($($argument:ident: $type:ident),* $(; $second:ident: $second_type:ident)?) -> $result:ident $details:tt
    )*) => {
        const ROWS: &[Row] = &[$({
            const PARAMETERS: &[&str] = &[$(stringify!($argument)),*];
            const TYPES: &[&str] = &[$(stringify!($type),)* stringify!($result) $(, stringify!($second_type))?];
            unsafe extern "C" fn each<T: Real + Default>(starts: *mut *mut c_char, len: *mut isize, steps: *mut isize, _: *mut c_void) {
                // SAFETY: NumPy passes one aligned column for each of the types, and has copied an input that an output
                // overlaps in part. `Function::__call__` has kept the outputs apart.
                unsafe {
                    let (starts, steps) = (slice::from_raw_parts(starts, TYPES.len()), slice::from_raw_parts(steps, TYPES.len()));
                    for mut columns in Columns::all(starts, steps, PARAMETERS.len(), *len as usize) {
                        math::slice::$name::<T>(
                            $(&columns.input::<$type>(),)*
                            columns.output::<$result>().slice()
                            $(, columns.output::<$second_type>().slice())?
                        )
                        .expect("one length");
                    }
                    clear_flags();
                }
            }
            Row {
                name: stringify!($name),
                doc: concat!($($doc),*),
                parameters: PARAMETERS,
                types: TYPES,
                loops: [Some(each::<f16>), Some(each::<f32>)],
                vectors: None,
            }
        }),*];
    };
}
halfcl::with_math_rows!(rows);

/// A function of `halfcl.math`.
#[pyclass(frozen, dict, module = "halfcl.math")]
pub struct Function {
    row: &'static Row,
    ufunc: Py<PyAny>,
}

#[pymethods]
impl Function {
    #[pyo3(signature = (*arrays, out = None))]
    fn __call__<'py>(
        &self,
        arrays: &Bound<'py, PyTuple>,
        out: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, Row { name, parameters, types, .. }) = (arrays.py(), self.row);
        if arrays.len() != parameters.len() {
            return Err(PyTypeError::new_err(format!(
                "{name}({}) was given {} arguments",
                parameters.join(", "),
                arrays.len()
            )));
        }
        if let Some(Vectors { lanes, .. }) = self.row.vectors {
            static SHAPE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
            let shape: Vec<usize> =
                SHAPE.import(py, "numpy", "shape")?.call1((arrays.get_item(0)?,))?.extract()?;
            if !shape.last().is_some_and(|last| lanes.contains(last)) {
                let message = format!(
                    "{name} needs a last axis with a length in {lanes:?}, but the shape is {shape:?}"
                );
                return Err(PyValueError::new_err(message));
            }
        }
        let options = out.map(|out| options_for(out, arrays, self.row)).transpose()?;
        if types[..parameters.len()].contains(&"i32") {
            let typed = |(array, &of)| if of == "i32" { as_ints(&array) } else { Ok(array) };
            let arrays =
                PyTuple::new(py, arrays.iter().zip(*types).map(typed).collect::<PyResult<Vec<_>>>()?)?;
            return self.ufunc.bind(py).call(arrays, options.as_ref());
        }
        self.ufunc.bind(py).call(arrays, options.as_ref())
    }

    fn __repr__(&self) -> String {
        format!("halfcl.math.{}", self.row.name)
    }

    /// It is pickled by its name.
    fn __reduce__(&self) -> &str {
        self.row.name
    }
}

/// The ufunc's keywords for `out`, which is an array or a tuple of them.
fn options_for<'py>(
    out: &Bound<'py, PyAny>,
    inputs: &Bound<'py, PyTuple>,
    row: &Row,
) -> PyResult<Bound<'py, PyDict>> {
    let py = out.py();
    let drops_an_axis =
        row.vectors.as_ref().is_some_and(|vectors| vectors.signature.to_bytes().ends_with(b"()"));
    let outputs = out
        .cast::<PyTuple>()
        .map_or_else(|_| vec![out.clone()], |tuple| tuple.iter().filter(|one| !one.is_none()).collect());
    for (place, output) in outputs.iter().enumerate() {
        let output = writable(output)?;
        outputs[..place].iter().try_for_each(|earlier| check_apart(output, writable(earlier)?))?;
        for input in inputs.iter().filter_map(|input| input.cast_into().ok()) {
            // An input that is broadcast along the output would be read again after it was written.
            if drops_an_axis || !is_same_view(output, &input as &Array) {
                check_apart(output, &input)?;
            }
        }
    }
    // A narrower `out` would round a second time.
    [(intern!(py, "out"), out), (intern!(py, "casting"), intern!(py, "safe").as_any())].into_py_dict(py)
}

/// NumPy's default integer has 64 bits, and the library's 32.
fn as_ints<'py>(array: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    static AS_ARRAY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    if array.is_instance_of::<PyArrayDyn<i32>>() {
        return Ok(array.clone());
    }
    let py = array.py();
    let options = [(intern!(py, "casting"), intern!(py, "same_value"))].into_py_dict(py)?;
    options.set_item(intern!(py, "copy"), false)?;
    let array = AS_ARRAY.import(py, "numpy", "asarray")?.call1((array,))?;
    array.call_method(intern!(py, "astype"), (dtype::<i32>(py),), Some(&options))
}

/// Every function of `halfcl.math`.
#[pyfunction]
pub fn functions(py: Python) -> PyResult<Vec<Bound<Function>>> {
    let function = |row: &'static Row| {
        let function = Bound::new(py, Function { row, ufunc: ufunc(py, row)?.unbind() })?;
        let meaning = row.doc.trim().replace("[`", "`").replace("`]", "`");
        function.setattr(
            "__doc__",
            format!("{}({}, /, *, out=None)\n\n{meaning}", row.name, row.parameters.join(", ")),
        )?;
        function.setattr("__name__", row.name)?;
        Ok(function)
    };
    ROWS.iter().chain(geometric::ROWS).map(function).collect()
}

/// NumPy keeps the pointers that it is given, for as long as the process lives.
fn ufunc<'py>(py: Python<'py>, row: &Row) -> PyResult<Bound<'py, PyAny>> {
    const NO_IDENTITY: i32 = -1;
    let number = |real, name| match name {
        "i32" => NPY_TYPES::NPY_INT,
        "bool" => NPY_TYPES::NPY_BOOL,
        _ => real,
    } as c_char;
    let types = [NPY_TYPES::NPY_HALF, NPY_TYPES::NPY_FLOAT]
        .map(|real| row.types.iter().map(move |&name| number(real, name)));
    let (types, loops) = (Vec::from_iter(types.into_iter().flatten()).leak(), row.loops.to_vec().leak());
    let (inputs, name) = (row.parameters.len() as i32, CString::new(row.name)?.into_raw());
    let outputs = row.types.len() as i32 - inputs;
    // SAFETY: each of the loops has its types, and nothing that is passed is ever freed.
    unsafe {
        let ufunc = PY_UFUNC_API.PyUFunc_FromFuncAndDataAndSignature(
            py,
            loops.as_mut_ptr(),
            ptr::null_mut(),
            types.as_mut_ptr(),
            loops.len() as i32,
            inputs,
            outputs,
            NO_IDENTITY,
            name,
            ptr::null(),
            0,
            row.vectors.as_ref().map_or(ptr::null(), |vectors| vectors.signature.as_ptr()),
        );
        Bound::from_owned_ptr_or_err(py, ufunc)
    }
}
