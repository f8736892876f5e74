//! Functions of two halves on slices, with the vector conversions. The slices of a call have one length.

use crate::{Float, Rounding, convert_slice, f16};

const CHUNK: usize = 256;

fn converted<S: Float, D: Float>(input: &[S], output: &mut [D]) {
    convert_slice(input, output, Rounding::Rte).expect("one length");
}

/// Calls `work` with the first place of each chunk, its arguments as floats, and its part of `output`.
fn in_chunks(
    x: &[f16],
    y: &[f16],
    output: &mut [f16],
    mut work: impl FnMut(usize, [&mut [f32]; 2], &mut [f16]),
) {
    let mut buffers = [[0.0; CHUNK]; 2];
    for (first, output) in (0..).step_by(CHUNK).zip(output.chunks_mut(CHUNK)) {
        let [left, right] = buffers.each_mut().map(|buffer| &mut buffer[..output.len()]);
        converted(&x[first..][..output.len()], left);
        converted(&y[first..][..output.len()], right);
        work(first, [left, right], output);
    }
}

/// A float has more than twice a half's precision, so rounding a sum, product or quotient twice does no harm.
pub fn apply(x: &[f16], y: &[f16], output: &mut [f16], lane: impl Fn(f32, f32) -> f32) {
    const QUIET_NAN: f32 = f32::from_bits(0x7FC0_0000);
    in_chunks(x, y, output, |_, [left, right], output| {
        for (left, &right) in left.iter_mut().zip(&*right) {
            let result = lane(*left, right);
            *left = if result.is_nan() { QUIET_NAN } else { result };
        }
        converted(left, output);
    });
}

/// Any other correctly rounded float rounds on to the right half too, unless it is a tie between two. Those few are
/// left to `scalar`.
pub fn round_twice(
    x: &[f16],
    y: &[f16],
    output: &mut [f16],
    floats: fn(&[f32], &[f32], &mut [f32]),
    scalar: fn(f16, f16) -> f16,
) {
    let mut results = [0.0; CHUNK];
    in_chunks(x, y, output, |first, [left, right], output| {
        let results = &mut results[..output.len()];
        floats(left, right, results);
        converted(results, output);
        let rounded = left;
        converted(output, rounded);
        // A tie has twelve zeros at its end, and is no half.
        let may_be_tie = |(result, rounded): (&f32, &f32)| {
            (result.to_bits() << 20 == 0) & (result.to_bits() != rounded.to_bits())
        };
        let doubts = || results.iter().zip(&*rounded).map(may_be_tie);
        if doubts().fold(false, |any, doubt| any | doubt) {
            for (index, _) in doubts().enumerate().filter(|&(_, doubt)| doubt) {
                output[index] = scalar(x[first + index], y[first + index]);
            }
        }
    });
}
