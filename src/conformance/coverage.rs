//! Counts the inputs on which a run judges each math function, for the table in the docs.

use super::case::{Case, Harness};
use super::inputs::Vectors;
use super::options::Options;
use super::{plan, sweep};
use crate::catalog::Operation;
use crate::catalog::math::ROWS;
use crate::device::CodePath;
use std::collections::HashSet;

/// How many different inputs a row gets.
pub struct Coverage {
    /// In a plain run.
    pub plain: u64,
    /// In its sweep, if an exhaustive run has one for each of its results.
    pub swept: Option<u64>,
}

/// For each of [`ROWS`], from the cases that the plan gives every device with OpenCL C 1.2.
pub fn coverage() -> Vec<Coverage> {
    let options = Options::default();
    let builds = plan::builds(CodePath::Portable).into_iter().filter(|build| build.language == "1.2");
    let cases = Vec::from_iter(builds.flat_map(plan::cases));
    let of_row = |index| {
        let is_of_row =
            |case: &&Case| matches!(case.overload.operation, Operation::Math { row, .. } if row == index);
        let (sweeps, plain): (Vec<&Case>, Vec<_>) =
            cases.iter().filter(is_of_row).partition(|case| case.harness == Harness::Sweep);
        let vectors = Vectors::new(&plain[0].overload, options.seed, options.inputs);
        let inputs = HashSet::<_>::from_iter((0..vectors.expected.len()).map(|place| vectors.input(place)));
        let is_swept =
            |case: &&Case| sweeps.iter().any(|sweep| sweep.overload.operation == case.overload.operation);
        let domain = sweep::Domain::of(plain[0].overload.operation).filter(|_| plain.iter().all(is_swept));
        let swept = domain.map(|domain| sweep::stretches(domain).map(|run| run.end - run.start).sum());
        Coverage { plain: inputs.len() as u64, swept }
    };
    (0..ROWS.len()).map(of_row).collect()
}
