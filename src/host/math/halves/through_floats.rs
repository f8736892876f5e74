//! Arithmetic on slices of halves, with the vector conversions.

use crate::{Rounding, convert_slice, f16};

/// The slices have one length. A float has more than twice a half's precision, so rounding a sum, product or
/// quotient twice does no harm.
pub fn apply(x: &[f16], y: &[f16], output: &mut [f16], lane: impl Fn(f32, f32) -> f32) {
    const CHUNK: usize = 512;
    const QUIET_NAN: f32 = f32::from_bits(0x7FC0_0000);
    let (mut left, mut right) = ([0.0; CHUNK], [0.0; CHUNK]);
    for ((x, y), output) in x.chunks(CHUNK).zip(y.chunks(CHUNK)).zip(output.chunks_mut(CHUNK)) {
        let (left, right) = (&mut left[..x.len()], &mut right[..x.len()]);
        convert_slice(x, left, Rounding::Rte)
            .and(convert_slice(y, right, Rounding::Rte))
            .expect("one length");
        for (left, &right) in left.iter_mut().zip(&*right) {
            let result = lane(*left, right);
            *left = if result.is_nan() { QUIET_NAN } else { result };
        }
        convert_slice(left, output, Rounding::Rte).expect("one length");
    }
}
