//! Half-precision math for OpenCL devices and the host, with the same bits everywhere.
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
