//! The layer, as an application meets it: through OpenCL's C interface alone, on the default device.
//!
//! These tests set the loaders' variables themselves, unless they are started under `halfcl run`.
#![cfg(target_os = "linux")]

mod devices;
mod programs;
mod support;
