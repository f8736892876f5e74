//! What describes one function of `halfcl.math`, and what its loops share.

use numpy::npyffi::PyUFuncGenericFunction;
use std::ffi::{CStr, c_int};

/// One row.
pub struct Row {
    pub name: &'static str,
    pub doc: &'static str,
    pub parameters: &'static [&'static str],
    /// Rust's names for the types of the inputs and then of the outputs.
    pub types: &'static [&'static str],
    /// For halves and for floats.
    pub loops: [PyUFuncGenericFunction; 2],
    pub vectors: Option<Vectors>,
}

/// What a function takes that works along the last axis.
pub struct Vectors {
    pub signature: &'static CStr,
    /// The lengths that the axis may have.
    pub lanes: &'static [usize],
}

/// Clears the processor's exception flags, of which NumPy would otherwise warn: steps on the way set them too.
pub fn clear_flags() {
    unsafe extern "C" {
        safe fn feclearexcept(flags: c_int) -> c_int;
    }
    // C leaves the values to each platform, and ignores those that it does not have.
    feclearexcept(-1);
}
