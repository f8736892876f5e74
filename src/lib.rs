//! Half-precision math for OpenCL devices and the host, with the same bits everywhere.
//!
//! | To | Use | Feature |
//! |---|---|---|
//! | convert between `f64`, `f32`, `f16`, `bf16` and fp8 in any rounding mode | [`convert`], [`convert_slice`] | |
//! | compute on halves and floats, correctly rounded | [`math`] | |
//! | apply an operator to strided tensors, on the host or a device | [`elementwise`] | `opencl` for a device |
//! | build your kernel behind the prelude | `build_program` | `opencl` |
//! | get the prelude as text | `prelude` | `prelude` |
//! | judge your own code against slow, plain conversions | [`reference`](mod@reference) | |
//! | check or time a device | `conformance`, `bench` | `suite` |
//!
//! The default is `opencl`, which includes `prelude`. Without any feature, the crate is `no_std`.
#![cfg_attr(not(any(feature = "std", test)), no_std)]

pub mod reference;

mod host;

#[cfg(feature = "prelude")]
#[cfg_attr(not(feature = "suite"), allow(dead_code, reason = "parts of a row serve only the suite"))]
mod catalog;
#[cfg(feature = "prelude")]
pub mod prelude;

#[cfg(feature = "opencl")]
pub mod device;

pub mod elementwise;

#[cfg(feature = "suite")]
pub mod bench;
#[cfg(feature = "suite")]
pub mod conformance;

#[cfg(feature = "opencl")]
pub use device::{Error, build_program, compile_program, link_program};
pub use half::{bf16, f16};
pub use host::*;
#[cfg(feature = "opencl")]
pub use opencl3;
pub use reference::Rounding;

/// For this workspace's tests and benchmarks. It may change in any release.
#[cfg(feature = "suite")]
#[doc(hidden)]
pub mod internals {
    pub use crate::bench::timing::interleave;
    pub use crate::catalog::math::{Allowed, Geometric, Part, Precision, ROWS, Row};
    pub use crate::conformance::coverage::{Coverage, coverage};
    pub use crate::conformance::floats::{constructed, seeded};
    pub use crate::host::math::floats::{ROUNDED, Rounded};
}

#[cfg(all(doctest, feature = "opencl"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/prelude.md")]
#[doc = include_str!("../docs/elementwise.md")]
#[doc = include_str!("../docs/float-math.md")]
#[doc = include_str!("../docs/reproducible.md")]
struct Manual;
