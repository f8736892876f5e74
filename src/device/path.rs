//! Asks a device's compiler which code path the prelude takes.

use super::program::build_plain;
use super::{DeviceInfo, Error};
use crate::prelude::TARGETS;
use std::fmt;

/// The implementation that the preprocessor selects on a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodePath {
    /// Standard OpenCL C, right on any device.
    Portable,
    /// The F16C instructions through the compiler's conversions, on Intel's CPU runtime.
    X86Intel,
    /// The F16C instructions, on PoCL.
    X86F16c,
    /// Inline PTX.
    Nvidia,
}

impl fmt::Display for CodePath {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Portable => "portable",
            Self::X86Intel => "x86 Intel",
            Self::X86F16c => "x86 F16C",
            Self::Nvidia => "NVIDIA PTX",
        })
    }
}

/// The path that the prelude takes on `device` under the build `options`.
pub fn code_path(device: &DeviceInfo, options: &str) -> Result<CodePath, Error> {
    // The answer comes back as the name of a kernel, so nothing has to run.
    const PROBE: &str = "
#if defined(HCL__NVIDIA)
#define PATH nvidia
#elif defined(HCL__F16C)
#define PATH f16c
#elif defined(HCL__INTEL)
#define PATH intel
#else
#define PATH portable
#endif
kernel void PATH(global int *out) { *out = 0; }";
    Ok(match build_plain(&device.context()?, &[TARGETS, PROBE].concat(), options)?.kernel_names() {
        "nvidia" => CodePath::Nvidia,
        "f16c" => CodePath::X86F16c,
        "intel" => CodePath::X86Intel,
        _ => CodePath::Portable,
    })
}
