//! Asks a device's compiler which code path the prelude takes.

use super::program::build_plain;
use super::{DeviceInfo, Error};
use crate::prelude::{CodePath, TARGETS, device_facts, read_switches};

/// The path that the prelude takes on `device` under the build `options`.
pub fn code_path(device: &DeviceInfo, options: &str) -> Result<CodePath, Error> {
    // The answer comes back as the name of a kernel, so nothing has to run.
    const PROBE: &str = "#define HCL__NAME(target) HCL__JOIN(target_, target)
kernel void HCL__NAME(HCL__TARGET)(global int *out) { *out = 0; }";
    let program = build_plain(&device.context()?, &(read_switches() + &device_facts() + PROBE), options)?;
    let is_named = |(index, _): &(usize, _)| program.kernel_names() == format!("target_{index}");
    Ok(TARGETS.iter().enumerate().find(is_named).map_or(CodePath::Portable, |(_, target)| target.path))
}
