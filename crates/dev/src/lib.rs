//! What the tests and the benchmark of this package share.

#[cfg(feature = "khronos")]
pub mod khronos;
