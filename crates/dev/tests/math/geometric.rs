//! Holds the host's geometric functions to their stated steps, taken by MPFR.

use crate::oracle::step;
use crate::rounding::Grid;
use halfcl::internals::Geometric;
use halfcl::reference::Format;
use rug::Float;

const HALVES: Grid = Grid(Format::F16);

fn dot(x: &[Float], y: &[Float]) -> Float {
    x.iter().zip(y).map(|(x, y)| step(x.clone() * y)).reduce(|sum, product| step(sum + product)).unwrap()
}

fn length(x: &[Float]) -> Float {
    step(dot(x, x).sqrt())
}

/// The special cases are in the order and the words of the specification.
fn normalize(x: &[Float]) -> Vec<Float> {
    if x.iter().all(Float::is_zero) {
        x.to_vec()
    } else if x.iter().any(Float::is_nan) {
        vec![HALVES.number(f64::NAN); x.len()]
    } else if x.iter().any(Float::is_infinite) {
        let unit = |lane: &Float| HALVES.number(if lane.is_infinite() { 1.0 } else { 0.0 }).copysign(lane);
        normalize(&Vec::from_iter(x.iter().map(unit)))
    } else {
        x.iter().map(|lane| step(step(lane.clone()) / length(x))).collect()
    }
}

fn oracle(function: Geometric, x: &[Float], y: &[Float]) -> Vec<Float> {
    let minor = |i: usize, j: usize| step(x[i].clone() * &y[j] - x[j].clone() * &y[i]);
    match function {
        Geometric::Dot => vec![dot(x, y)],
        Geometric::Length => vec![length(x)],
        Geometric::Distance => {
            vec![length(&Vec::from_iter(x.iter().zip(y).map(|(x, y)| step(x.clone() - y))))]
        }
        Geometric::Normalize => normalize(x),
        Geometric::Cross => [minor(1, 2), minor(2, 0), minor(0, 1), HALVES.number(0.0)][..x.len()].to_vec(),
    }
}

#[test]
fn every_geometric_function_agrees_with_mpfr() {
    const SPECIAL: [u64; 8] = [0, 1, 0x3FF, 0x3C00, 0x7BFF, 0x7C00, 0x7C01, 0x7E00];
    let mut random = fastrand::Rng::with_seed(10);
    for (function, width) in Geometric::ALL.into_iter().flat_map(|f| f.widths().map(move |width| (f, width)))
    {
        for _ in 0..1 << 15 {
            // Few magnitudes in a call make whole vectors of special values, and sums that cancel.
            let magnitudes = [(); 8].map(|()| match random.u8(..4) {
                0 => SPECIAL[random.usize(..SPECIAL.len())],
                1 => random.u64(..0x7C00),
                _ => random.u64(0x3400..0x4400),
            });
            let count = random.usize(1..=magnitudes.len());
            let mut lane = |_| magnitudes[random.usize(..count)] | random.u64(..2) << 15;
            let [x, y] = [(); 2].map(|()| Vec::from_iter((0..width.lanes()).map(&mut lane)));

            let mut ours = vec![0; function.result_width(width).lanes()];
            function.apply(&x, &y, &mut ours);
            let decode = |lanes: &[u64]| Vec::from_iter(lanes.iter().map(|&bits| HALVES.decode(bits)));
            let theirs = oracle(function, &decode(&x), &decode(&y));
            let theirs = Vec::from_iter(theirs.iter().map(|value| HALVES.round(value)));
            assert_eq!(ours, theirs, "{function:?} of {x:x?} and {y:x?}");
        }
    }
}
