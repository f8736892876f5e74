//! Finds OpenCL devices and builds programs with the prelude, through `opencl3`.

mod binding;
mod discover;
mod error;
mod half;
mod log;
mod path;
mod program;
#[cfg(feature = "suite")]
pub(crate) mod queue;

pub use crate::prelude::CodePath;
pub use discover::{DeviceInfo, default_device, devices, find_device};
pub use error::Error;
pub use half::{NativeHalf, native_half};
pub use path::code_path;
pub use program::{build_program, compile_program, link_program};

#[cfg(feature = "suite")]
pub(crate) use discover::DRIVER_LIST;
pub(crate) use program::build_plain;

pub(crate) use discover::profile_of;
