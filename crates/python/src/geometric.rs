//! The geometric functions, as ufuncs whose vectors lie along the last axis.

use crate::row::{Row, Vectors, clear_flags};
use halfcl::f16;
use halfcl::math::{self, Real};
use pyo3::Python;
use pyo3::exceptions::PyValueError;
use std::array::from_fn;
use std::ffi::{c_char, c_void};

/// Applies `function` to each of `count` vectors.
///
/// # Safety
/// `starts` and `steps` must be what NumPy gives a loop with `INPUTS` aligned vectors of `T`, and one result of `RESULT` lanes.
unsafe fn apply<T: Copy, const INPUTS: usize, const LANES: usize, const RESULT: usize>(
    starts: *mut *mut c_char,
    count: isize,
    steps: *mut isize,
    function: impl Fn([[T; LANES]; INPUTS]) -> [T; RESULT],
) {
    // SAFETY: each operand has a step from vector to vector. Then come those from lane to lane, of each that has lanes.
    unsafe {
        let at = |operand: usize, vector: isize, lane: usize| {
            let within = if lane == 0 { 0 } else { lane as isize * *steps.add(INPUTS + 1 + operand) };
            (*starts.add(operand)).offset(vector * *steps.add(operand) + within).cast::<T>()
        };
        for vector in 0..count {
            let result = function(from_fn(|input| from_fn(|lane| at(input, vector, lane).read())));
            result.into_iter().enumerate().for_each(|(lane, value)| at(INPUTS, vector, lane).write(value));
        }
    }
}

macro_rules! rows {
    ($($(#[doc = $doc:literal])* $name:ident($($argument:ident),*) $signature:literal [$($lanes:literal),*] $function:expr;)*) => {
        pub const ROWS: &[Row] = &[$({
            const PARAMETERS: &[&str] = &[$(stringify!($argument)),*];
            unsafe extern "C" fn each<T: Real>(starts: *mut *mut c_char, sizes: *mut isize, steps: *mut isize, _: *mut c_void) {
                // SAFETY: NumPy follows the signature, and gives the number of vectors before that of their lanes.
                unsafe {
                    match *sizes.add(1) {
                        $($lanes => apply::<T, _, $lanes, _>(starts, *sizes, steps, $function),)*
                        // `Function::__call__` has counted them, but a wrapper of an array can hand on another shape.
                        lanes => Python::attach(|py| PyValueError::new_err(format!("{lanes} lanes")).restore(py)),
                    }
                }
                clear_flags();
            }
            Row {
                name: stringify!($name),
                doc: concat!($($doc),*),
                parameters: PARAMETERS,
                types: &["T"; PARAMETERS.len() + 1],
                loops: [Some(each::<f16>), Some(each::<f32>)],
                vectors: Some(Vectors { signature: $signature, lanes: &[$($lanes),*] }),
            }
        }),*];
    };
}

rows! {
    /// The sum of the products along the last axis, of 1 to 4 lanes, in float steps.
    dot(x, y) c"(n),(n)->()" [1, 2, 3, 4] |[x, y]| [math::dot(x, y)];
    /// The length of each vector along the last axis, of 1 to 4 lanes, in float steps.
    length(x) c"(n)->()" [1, 2, 3, 4] |[x]| [math::length(x)];
    /// The `length` of `x - y`, in float steps.
    distance(x, y) c"(n),(n)->()" [1, 2, 3, 4] |[x, y]| [math::distance(x, y)];
    /// `x` over its `length`, in float steps. Zeros stay as they are.
    normalize(x) c"(n)->(n)" [1, 2, 3, 4] |[x]| math::normalize(x);
    /// The cross product along the last axis, of 3 or 4 lanes, in float steps. A fourth lane of the result is +0.
    cross(x, y) c"(n),(n)->(n)" [3, 4] |[x, y]| math::cross(x, y);
}
