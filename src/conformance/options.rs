//! What a run checks, and how.

use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::time::Duration;

/// The settings of [`run`](super::run). Start from `Options::default()`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// Modules, functions or case names, with `*` and `?` as wildcards. Empty means everything.
    pub only: Vec<String>,
    /// Chooses the random inputs and the order of all.
    pub seed: u64,
    /// Keeps only about this many inputs of each case, the hardest first. By default all are kept,
    /// except on Oclgrind, which would need hours.
    pub inputs: Option<usize>,
    /// Adds sweeps over 2^32 inputs.
    pub exhaustive: bool,
    /// Judges the driver's own functions, against the OpenCL specification.
    pub builtins: bool,
    /// How long a build or a launch may take before the driver counts as hung.
    pub timeout: Duration,
    /// A program and its arguments that call [`serve`](super::serve), such as `halfcl conform-worker`.
    /// With one, the cases run in parallel in processes of their own, and a driver's crash is one
    /// failed case. Without, they run on a thread of this process.
    pub worker: Vec<OsString>,
    /// How many worker processes to use; by default one per core, up to a limit.
    pub jobs: Option<usize>,
    /// Text of the prelude, and the fault to put in its place.
    #[cfg(test)]
    pub(super) fault: Option<(String, String)>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            only: Vec::new(),
            seed: 0,
            inputs: None,
            exhaustive: false,
            builtins: false,
            timeout: Duration::from_secs(300),
            worker: Vec::new(),
            jobs: None,
            #[cfg(test)]
            fault: None,
        }
    }
}
