//! The OpenCL loader layer behind `halfcl run`: OpenCL's calls in, halfcl's rewriting, OpenCL's calls out.
//!
//! A loader brings it in as a `layer`, or, if it knows no layers, as a driver (`icd`). Either way the same `hooks` are
//! called. Every handle is the driver's own. A program that needs the prelude gets a hidden twin in the `registry`,
//! which is built in its place and makes its kernels. No call that launches a kernel is touched.
#![cfg(target_os = "linux")]
#![deny(clippy::print_stdout, clippy::print_stderr, reason = "the streams are the application's")]

mod build;
mod device;
mod driver;
pub mod environment;
mod hooks;
mod icd;
mod info;
mod kernel;
mod layer;
mod linker;
mod program;
mod registry;
mod report;
mod twin;
