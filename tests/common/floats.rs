//! Sweeps over the floats.

use rayon::prelude::*;

/// Runs of 4,096 neighbouring floats: every 127th, or all 2^32 floats under `HALFCL_EXHAUSTIVE`.
pub fn blocks() -> impl ParallelIterator<Item = Vec<f32>> {
    let step = if std::env::var_os("HALFCL_EXHAUSTIVE").is_some() { 1 } else { 127 };
    let block = |high: u32| Vec::from_iter((0..4096).map(|low| f32::from_bits(high << 12 | low)));
    (0..1 << 20).into_par_iter().step_by(step).map(block)
}
