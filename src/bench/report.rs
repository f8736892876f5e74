//! The results of a benchmark run.

use super::{Clock, Timing};
use serde::Serialize;

/// One kernel's times.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Row {
    /// The call or kernel, such as `vstore_half4_rtz(float4)`.
    pub name: String,
    /// The kind of cell, such as `store`.
    pub group: &'static str,
    /// Elements per launch.
    pub elements: usize,
    /// With the prelude.
    pub halfcl: Timing,
    /// With the driver's own functions.
    pub builtin: Timing,
    /// Moving the same bytes without converting them.
    pub copy: Option<Timing>,
    /// With the driver's native half functions, for math on a device that has them.
    pub native: Option<Timing>,
    /// How many times as fast as those.
    pub over_native: Option<f64>,
    /// How many times as fast as the driver's own.
    pub speedup: f64,
    /// The speed as a fraction of the copy's.
    pub of_copy: Option<f64>,
}

impl Row {
    /// `timings` are halfcl's, the driver's and, if there are any, the copy's and the native functions'.
    pub(super) fn new(name: String, group: &'static str, elements: usize, timings: &[Timing]) -> Self {
        let (halfcl, builtin, copy) = (timings[0], timings[1], timings.get(2).copied());
        let ratio = |rival: Timing| rival.seconds / halfcl.seconds;
        let native = timings.get(3).copied();
        Self {
            name,
            group,
            elements,
            halfcl,
            builtin,
            copy,
            native,
            over_native: native.map(ratio),
            speedup: ratio(builtin),
            of_copy: copy.map(ratio),
        }
    }
}

/// The rows of one kind together.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Group {
    /// The kind of cell.
    pub name: &'static str,
    /// How many rows it has.
    pub cells: usize,
    /// The geometric mean of their speedups.
    pub speedup: f64,
    /// The lowest speedup.
    pub worst: f64,
    /// The geometric mean of their speedups over native half functions.
    pub over_native: Option<f64>,
    /// The geometric mean of their fractions of the copy's speed.
    pub of_copy: Option<f64>,
}

/// The time to build a typical kernel that no cache has seen.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ColdBuild {
    /// Without the prelude.
    pub plain: Timing,
    /// Through [`build_program`](crate::build_program).
    pub halfcl: Timing,
    /// Behind the whole emitted header.
    pub header: Timing,
}

/// Everything that a run measured.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The device's name.
    pub device: String,
    /// Its platform and driver version.
    pub driver: String,
    /// The code path that the prelude took.
    pub path: String,
    /// Where the times came from.
    pub clock: Clock,
    /// The rows, lowest speedup first.
    pub rows: Vec<Row>,
    /// Their means.
    pub groups: Vec<Group>,
    /// Measured if the pattern `build` is selected.
    pub cold_build: Option<ColdBuild>,
}

pub(super) fn groups(rows: &[Row]) -> Vec<Group> {
    let mut names: Vec<&str> = rows.iter().map(|row| row.group).collect();
    names.sort_unstable();
    names.dedup();
    let mean =
        |ratios: Vec<f64>| (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let group = |name| {
        let members = || rows.iter().filter(move |row| row.group == name);
        Group {
            name,
            cells: members().count(),
            speedup: mean(members().map(|row| row.speedup).collect()),
            worst: members().map(|row| row.speedup).fold(f64::INFINITY, f64::min),
            over_native: members().map(|row| row.over_native).collect::<Option<_>>().map(mean),
            of_copy: members().map(|row| row.of_copy).collect::<Option<_>>().map(mean),
        }
    };
    names.into_iter().map(group).collect()
}
