//! Runs every overload on a device against the reference.

mod inputs;
mod judge;
mod kernel;
mod layout;
mod plan;
mod report;
mod runner;

pub use report::{CaseResult, Difference, Value};

use crate::device::{DeviceInfo, Error};

/// What to check.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Modules, functions or cases, with wildcards. Empty means everything.
    pub only: Vec<String>,
    /// Chooses the random inputs and the order of all.
    pub seed: u64,
    /// Keeps only about this many inputs of each case, the hardest first.
    pub inputs: Option<usize>,
}

/// Checks `device`, passing each case's result to `observe`. Returns how many cases it cannot have.
pub fn run(
    device: &DeviceInfo,
    options: &Options,
    mut observe: impl FnMut(CaseResult),
) -> Result<usize, Error> {
    let plan = plan::Plan::new(device, options)?;
    let mut runner = runner::Runner::new(device, options)?;
    for cases in &plan.kernels {
        let kernel = runner.build(cases)?;
        for (which, case) in cases.iter().enumerate() {
            let tally = runner.run(&kernel, which, case)?;
            let failure = tally
                .first_wrong
                .map(|first| format!("{} wrong; {first}", tally.wrong))
                .or(tally.stray_write);
            observe(CaseResult { id: case.id(), checked: tally.checked, failure });
        }
    }
    Ok(plan.skipped.len())
}
