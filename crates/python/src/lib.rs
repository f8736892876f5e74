//! The extension behind the Python package: NumPy's arrays and PyOpenCL's handles in, the library's functions out.

mod array;
mod convert;
mod geometric;
mod math;
mod program;
mod row;
mod ufunc;

#[pyo3::pymodule]
mod _halfcl {
    #[pymodule_export]
    use super::{
        convert::convert,
        math::{Function, functions},
        program::{BuildError, build, header, load_opencl},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
