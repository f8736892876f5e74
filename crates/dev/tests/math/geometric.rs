//! Holds the host's geometric functions to their stated steps, taken by MPFR.

use crate::oracle::step;
use crate::rounding::Grid;
use halfcl::internals::{Geometric, Precision};
use halfcl::reference::Format;
use rug::Float;

const FLOATS: Grid = Grid(Format::F32);

fn dot(x: &[Float], y: &[Float]) -> Float {
    x.iter().zip(y).map(|(x, y)| step(x.clone() * y)).reduce(|sum, product| step(sum + product)).unwrap()
}

/// The vector times the power of two that keeps its squares in range, and that power's exponent.
fn scaled(x: &[Float]) -> (Vec<Float>, i32) {
    let squares = dot(x, x);
    let exponent = if squares.is_infinite() { -66 } else { 100 * i32::from(squares < 2f64.powi(-100)) };
    (x.iter().map(|lane| step(lane.clone() << exponent)).collect(), exponent)
}

fn length(x: &[Float]) -> Float {
    let (x, exponent) = scaled(x);
    step(step(dot(&x, &x).sqrt()) >> exponent)
}

/// The special cases are in the order and the words of the specification.
fn normalize(x: &[Float]) -> Vec<Float> {
    if x.iter().all(Float::is_zero) {
        x.to_vec()
    } else if x.iter().any(Float::is_nan) {
        vec![FLOATS.number(f64::NAN); x.len()]
    } else if x.iter().any(Float::is_infinite) {
        let unit = |lane: &Float| FLOATS.number(if lane.is_infinite() { 1.0 } else { 0.0 }).copysign(lane);
        normalize(&Vec::from_iter(x.iter().map(unit)))
    } else {
        let (x, _) = scaled(x);
        x.iter().map(|lane| step(lane.clone() / step(dot(&x, &x).sqrt()))).collect()
    }
}

fn oracle(function: Geometric, x: &[Float], y: &[Float]) -> Vec<Float> {
    let minor = |i: usize, j: usize| step(step(x[i].clone() * &y[j]) - step(x[j].clone() * &y[i]));
    match function {
        Geometric::Dot => vec![dot(x, y)],
        Geometric::Length => vec![length(x)],
        Geometric::Distance => {
            vec![length(&Vec::from_iter(x.iter().zip(y).map(|(x, y)| step(x.clone() - y))))]
        }
        Geometric::Normalize => normalize(x),
        Geometric::Cross => [minor(1, 2), minor(2, 0), minor(0, 1), FLOATS.number(0.0)][..x.len()].to_vec(),
    }
}

#[test]
fn every_geometric_function_agrees_with_mpfr() {
    Precision::ALL.into_iter().for_each(check);
}

fn check(precision: Precision) {
    let grid = Grid(precision.lanes()[0].format().unwrap());
    let (binade, one, infinity) =
        (1 << grid.0.fraction_bits(), grid.round(&grid.number(1.0)), grid.infinity());
    let special = [0, 1, binade - 1, one, infinity - 1, infinity, infinity + 1, infinity + binade / 2];
    let mut random = fastrand::Rng::with_seed(10);
    for (function, width) in Geometric::ALL.into_iter().flat_map(|f| f.widths().map(move |width| (f, width)))
    {
        for _ in 0..1 << 13 {
            // Few magnitudes in a call make whole vectors of special values, and sums that cancel.
            let magnitudes = [(); 8].map(|()| match random.u8(..4) {
                0 => special[random.usize(..special.len())],
                1 => random.u64(..infinity),
                _ => random.u64(one - 2 * binade..one + 2 * binade),
            });
            let count = random.usize(1..=magnitudes.len());
            let mut lane = |_| magnitudes[random.usize(..count)] | (random.u64(..2) * grid.0.sign_bit());
            let [x, y] = [(); 2].map(|()| Vec::from_iter((0..width.lanes()).map(&mut lane)));

            let mut ours = vec![0; function.result_width(width).lanes()];
            function.apply(precision, &x, &y, &mut ours);
            let decode = |lanes: &[u64]| Vec::from_iter(lanes.iter().map(|&bits| grid.decode(bits)));
            let theirs = oracle(function, &decode(&x), &decode(&y));
            let theirs = Vec::from_iter(theirs.iter().map(|value| grid.round(value)));
            assert_eq!(ours, theirs, "{function:?} of {x:x?} and {y:x?}");
        }
    }
}
