//! Finds the floats at which a function comes near a tie, by trying them all.

use super::functions::{Function, Negatives};
use rayon::prelude::*;

/// More than twice any bound, and far more than the error of the search's own estimates.
pub const WINDOW: f64 = 1.0 / (1u64 << 36) as f64;

/// Neighbouring inputs, which a sample takes or leaves together.
const RUN: usize = 1 << 12;

/// An input, and its [`distance`] over its `error_scale`.
pub type NearTie = [f32; 2];

/// How far `value` is from the nearest tie between floats, relative to itself. A subnormal one is first put on top of
/// the least normal float, as a device does to round it.
pub fn distance(value: f64) -> f64 {
    const DROPPED: u64 = (1 << 29) - 1;
    let least_normal = f64::from(f32::MIN_POSITIVE);
    let magnitude = value.abs() + if value.abs() < least_normal { least_normal } else { 0.0 };
    let tie = f64::from_bits(magnitude.to_bits() & !DROPPED | 1 << 28);
    if magnitude < 2f64.powi(128) { (magnitude - tie).abs() / magnitude } else { 1.0 }
}

/// Those within the [`WINDOW`], among every `step`th run of inputs.
pub fn near_ties(function: &Function, step: usize) -> Vec<NearTie> {
    let (least, most) = (function.magnitudes.start, function.magnitudes.end);
    let most_negative = if let Negatives::To(most) = function.negatives { most } else { least };
    let ranges = [least.to_bits()..most.to_bits(), (-least).to_bits()..(-most_negative).to_bits()];
    let runs = ranges.into_iter().flat_map(|range| {
        range.clone().step_by(RUN * step).map(move |first| first..range.end.min(first + RUN as u32))
    });
    let near = |x: f32| {
        let value = (function.estimate)(x.into());
        let distance = distance(value) / function.error_scale(x, value);
        (distance < WINDOW).then_some([x, distance as f32])
    };
    Vec::from_iter(runs)
        .into_par_iter()
        .flat_map_iter(|run| run.map(f32::from_bits).filter_map(near))
        .collect()
}

/// Among all inputs. That takes minutes, so the answer is kept in the build's folder.
pub fn all_near_ties(function: &Function) -> Vec<NearTie> {
    let path = format!("{}/near-ties-of-{}", env!("CARGO_TARGET_TMPDIR"), function.name);
    if !std::fs::exists(&path).unwrap() {
        std::fs::write(&path, bytemuck::cast_slice(&near_ties(function, 1))).unwrap();
    }
    bytemuck::pod_collect_to_vec(&std::fs::read(path).unwrap())
}
