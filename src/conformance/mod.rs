//! Runs every overload on a device against the reference.
//!
//! ```
//! use halfcl::conformance::{self, Options};
//! let mut options = Options::default();
//! options.only = vec!["vload_half4".into()];
//! let report = conformance::run(&halfcl::device::default_device()?, &options, |_| {})?;
//! assert!(report.passed(), "{report:#?}");
//! # Ok::<(), halfcl::Error>(())
//! ```
//!
//! The `plan` turns the catalog into tasks. The `supervisor` hands them to workers, whose `runner`
//! builds a `kernel`, launches it on `inputs` or a `sweep`, and has the `judge` compare the results.

mod case;
mod check;
#[doc(hidden)]
pub(crate) mod coverage;
mod difference;
mod error;
#[doc(hidden)]
pub(crate) mod floats;
mod forms;
mod inputs;
mod judge;
mod kernel;
mod kernels;
mod layout;
pub(crate) mod operators;
mod options;
mod plan;
#[cfg(test)]
mod planted_faults;
mod report;
mod runner;
mod supervisor;
mod sweep;
mod tally;
mod worker;

pub use crate::catalog::pattern::NothingMatches;
pub use difference::{Difference, Value};
pub use error::Error;
pub use options::Options;
pub use report::{CaseResult, Counts, ModuleResult, Report, Status};
pub use supervisor::Progress;
pub use worker::serve;

use crate::device::DeviceInfo;
use std::time::Instant;

/// Checks `device`, and calls `observe` whenever a case ends.
///
/// Wrong results, failed builds, crashes and hangs are in the report. An error means that the run
/// could not start.
pub fn run(device: &DeviceInfo, options: &Options, observe: impl FnMut(Progress)) -> Result<Report, Error> {
    let start = Instant::now();
    let simulated = device.name.starts_with("Oclgrind");
    let options =
        Options { inputs: options.inputs.or(simulated.then_some(inputs::GRAIN)), ..options.clone() };
    let plan = plan::Plan::new(device, &options)?;
    let tallies = supervisor::run(device, &options, &plan, observe)?;
    Ok(Report::new(device, &options, &plan, tallies, start.elapsed()))
}
