//! The results of a benchmark run.

use super::timing::{Clock, Timing};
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
    /// Bytes read and written per launch, for an element-wise operator.
    pub bytes: Option<usize>,
    /// With the prelude.
    pub halfcl: Timing,
    /// With the driver's own functions, where it has any.
    pub builtin: Option<Timing>,
    /// Moving the same bytes without converting them.
    pub copy: Option<Timing>,
    /// With the driver's native half functions, for math on a device that has them.
    pub native: Option<Timing>,
    /// How many times as fast as those.
    pub over_native: Option<f64>,
    /// How many times as fast as the driver's own.
    pub speedup: Option<f64>,
    /// The speed as a fraction of the copy's.
    pub of_copy: Option<f64>,
}

impl Row {
    /// The rivals are the driver's functions, the copy and the native half functions.
    pub(super) fn new(
        name: &str,
        group: &'static str,
        elements: usize,
        halfcl: Timing,
        rivals: [Option<Timing>; 3],
    ) -> Self {
        let [builtin, copy, native] = rivals;
        let [speedup, of_copy, over_native] =
            rivals.map(|rival| rival.map(|rival| rival.seconds / halfcl.seconds));
        Self {
            name: name.to_owned(),
            group,
            elements,
            bytes: None,
            halfcl,
            builtin,
            copy,
            native,
            over_native,
            speedup,
            of_copy,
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
    pub speedup: Option<f64>,
    /// The lowest speedup.
    pub worst: Option<f64>,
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
    /// Behind the header of `half-io`.
    pub half_io_header: Timing,
    /// Behind the whole emitted header.
    pub header: Timing,
    /// Behind the header of `emit --for`.
    pub header_for_source: Timing,
    /// Another kernel on floats, without the prelude.
    pub float_kernel: Option<Timing>,
    /// That kernel on native halves, through [`build_program`](crate::build_program).
    pub half_kernel: Option<Timing>,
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
    /// The rows, lowest speedup first; then those that have only a copy to compare with, lowest first.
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
            speedup: members().map(|row| row.speedup).collect::<Option<_>>().map(mean),
            worst: members().filter_map(|row| row.speedup).reduce(f64::min),
            over_native: members().map(|row| row.over_native).collect::<Option<_>>().map(mean),
            of_copy: members().map(|row| row.of_copy).collect::<Option<_>>().map(mean),
        }
    };
    names.into_iter().map(group).collect()
}
