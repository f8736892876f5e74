//! The functions that run on the host.

mod error;
pub(crate) mod float;
pub(crate) mod flushing;
mod fp8;
mod integer;
mod lane;
pub mod math;
mod memory;
mod scalar;
mod slice;
pub(crate) mod vector;

pub use error::SliceError;
pub(crate) use float::Plain;
pub use float::{Float, NanCode, Saturating};
pub use fp8::{e4m3, e5m2};
pub use integer::{
    Integer, half_from_integer, half_from_integer_slice, half_to_integer, half_to_integer_slice,
};
pub use memory::{vload, vloada, vstore, vstorea};
pub use scalar::{convert, convert_sat, ilogb, nan};
#[cfg(feature = "rayon")]
pub use slice::par_convert_slice;
pub use slice::{convert_slice, convert_slice_sat, ilogb_slice, nan_slice};
