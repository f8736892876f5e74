//! The functions that run on the host.

mod float;
mod scalar;

pub use float::{Float, NanCode};
pub use scalar::{convert, ilogb, nan};
