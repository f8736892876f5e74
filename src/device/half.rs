//! Asks a device's compiler whether it can have the native `half`.

use super::program::build_program;
use super::{DeviceInfo, Error};
use crate::prelude::foreign::HALF_PROBE;
use std::fmt;

/// Where a device's `half` type comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NativeHalf {
    /// The driver has `cl_khr_fp16`. halfcl still supplies the built-ins on halves.
    Driver,
    /// The driver lacks the extension, and halfcl supplies it.
    Halfcl,
    /// The compiler or the device cannot do it.
    Unavailable,
}

impl fmt::Display for NativeHalf {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Driver => "the driver's",
            Self::Halfcl => "halfcl's",
            Self::Unavailable => "unavailable",
        })
    }
}

/// What a program that enables `cl_khr_fp16` gets on `device`. Finding out takes one small build.
pub fn native_half(device: &DeviceInfo) -> Result<NativeHalf, Error> {
    match build_program(&device.context()?, HALF_PROBE, "-DHALFCL_FP16") {
        Ok(_) if device.fp16 => Ok(NativeHalf::Driver),
        Ok(_) => Ok(NativeHalf::Halfcl),
        Err(Error::Build { .. }) => Ok(NativeHalf::Unavailable),
        Err(other) => Err(other),
    }
}
