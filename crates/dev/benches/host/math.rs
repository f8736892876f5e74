//! Slices of one-argument math functions, beside the usual detour through `f32`.

use crate::harness::{compare, selected};
use halfcl::math::slice;
use halfcl::{SliceError, f16};
use std::hint::black_box;

type Slices = fn(&[f16], &mut [f16]) -> Result<(), SliceError>;

pub fn run() {
    time("exp", slice::exp, f32::exp, [-16.0, 11.0]);
    time("log", slice::log, f32::ln, [0.0, 1000.0]);
    time("sin", slice::sin, f32::sin, [-100.0, 100.0]);
    time("tan", slice::tan, f32::tan, [-100.0, 100.0]);
    time("atan", slice::atan, f32::atan, [-8.0, 8.0]);
    time("tanh", slice::tanh, f32::tanh, [-4.0, 4.0]);
    time("cbrt", slice::cbrt, f32::cbrt, [-100.0, 100.0]);
    time("sigmoid", slice::sigmoid, |x| 1.0 / (1.0 + (-x).exp()), [-8.0, 8.0]);
    time("sqrt", slice::sqrt, f32::sqrt, [0.0, 1000.0]);
    time("floor", slice::floor, f32::floor, [-100.0, 100.0]);
}

fn time(name: &str, ours: Slices, theirs: impl Fn(f32) -> f32, [low, high]: [f32; 2]) {
    for len in [4096, 1 << 20] {
        let row = format!("math {name}, {len}");
        if !selected(&row) {
            continue;
        }
        let mut random = fastrand::Rng::with_seed(9);
        let input = Vec::from_iter((0..len).map(|_| f16::from_f32(low + (high - low) * random.f32())));
        let (mut output, mut their_output) = (input.clone(), input.clone());
        let ours = || ours(black_box(&input), black_box(&mut output)).unwrap();
        let theirs = || {
            let pairs = black_box(&mut their_output).iter_mut().zip(black_box(&input));
            pairs.for_each(|(output, x)| *output = f16::from_f32(theirs(x.to_f32())));
        };
        compare(
            &row,
            len,
            &["through f32"],
            vec![("halfcl", Box::new(ours)), ("through f32", Box::new(theirs))],
        );
    }
}
