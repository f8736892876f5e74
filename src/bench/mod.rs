//! Times the prelude beside the driver's own functions and a plain copy.

mod awkward;
mod cell;
mod cells;
mod error;
mod float_cells;
mod math_cells;
mod native_cells;
mod operators;
mod report;
mod rig;
pub(crate) mod timing;

pub use crate::catalog::pattern::NothingMatches;
pub use error::Error;
pub use report::{ColdBuild, Group, Report, Row};
pub use timing::{Clock, Timing};

use crate::catalog::Module;
use crate::catalog::pattern::Patterns;
use crate::device::{DeviceInfo, NativeHalf, code_path, native_half};
use rig::Rig;

/// What to time.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Modules, functions, groups or cells, with wildcards. Empty means everything.
    pub only: Vec<String>,
    /// Elements per launch; by default 2^28 on a GPU and 2^21 elsewhere. It is rounded to a multiple
    /// of 2^14, and limited by the device's memory.
    pub elements: Option<usize>,
}

/// Times `device`. `progress` gets each finished row, and how many there will be.
pub fn run(
    device: &DeviceInfo,
    options: &Options,
    mut progress: impl FnMut(&Row, usize),
) -> Result<Report, Error> {
    let mut patterns = Patterns::new(&options.only);
    let mut cells = cells::all(device.gpu, device.fp16);
    let has_half = native_half(device)? != NativeHalf::Unavailable;
    cells.retain(|cell| device.profile.refusal(cell.module).is_none());
    cells.retain(|cell| has_half || cell.module != Module::Fp16);
    cells.retain(|cell| (device.fp64 || !cell.fp64) && (device.fp16 || !cell.fp16));
    cells.retain(|cell| patterns.select(&[cell.module.name(), cell.group, &cell.function, &cell.name]));
    let mut operators = operators::all();
    operators.retain(|cell| patterns.select(&[Module::Elementwise.name(), cell.name]));
    let time_builds = patterns.select(&["build"]);
    patterns.finish()?;

    let mut rig = Rig::new(device, options.elements)?;
    // Only one input is kept at a time.
    cells.sort_by_cached_key(|cell| format!("{:?}", cell.input));
    let mut rows = Vec::new();
    for cell in &cells {
        rows.push(rig.time(cell)?);
        progress(&rows[rows.len() - 1], cells.len() + operators.len());
    }
    for cell in &operators {
        rows.push(rig.time_operator(cell)?);
        progress(&rows[rows.len() - 1], cells.len() + operators.len());
    }
    let key = |row: &Row| (row.speedup.is_none(), row.speedup.or(row.of_copy));
    rows.sort_by(|a, b| key(a).partial_cmp(&key(b)).unwrap_or(std::cmp::Ordering::Equal));
    Ok(Report {
        device: device.name.clone(),
        driver: format!("{} {}", device.platform, device.driver),
        path: code_path(device, "")?.to_string(),
        clock: rig.clock,
        groups: report::groups(&rows),
        rows,
        cold_build: time_builds.then(|| rig.cold_build(has_half)).transpose()?,
    })
}
