//! Values chosen to break an operator.

use super::signature::{Signature, Work};
use crate::elementwise::Element;
use crate::reference::{self, Format, Rounding};
use fastrand::Rng;

/// Of the left operand, the right and the output: inexact ratios, exact ties, saturation, a negative one,
/// products that overflow, ratios for which a fused multiply-add would round to another integer, and
/// subnormal scales and ratios.
pub const SCALES: [[f32; 3]; 9] = [
    [0.0213, 0.0377, 0.0491],
    [0.5, 0.25, 1.0],
    [1.0, 1.0, 0.75],
    [-0.1, 0.3, 0.2],
    [1e37, 3e37, 1.0],
    [0.1, 0.7, 1.0],
    [1e-40, 3e38, 1.0],
    [3e38, 1e-30, 1e10],
    [3e-40, 5e-40, 4e-40],
];

/// Pairs that need more than chance to be met.
const HARD_PAIRS: [[f64; 2]; 6] = [
    // A subnormal factor decides the product.
    [f64::INFINITY, 1e-40],
    [f32::MIN_POSITIVE as f64 / 2.0, (1u128 << 120) as f64],
    // The quotient of floats rounds up to a whole number.
    [16_885_780.0, 3.0],
    // The floor of the quotient is a tie between floats, and the quotient is not.
    [50_331_652.0, 3.0],
    [-50_331_656.0, 3.0],
    // The same, and the quotient of doubles rounds up to a whole number.
    [(9_965_320u64 << 36) as f64, 9_809_925.0],
];

const RANDOM_PAIRS: usize = 1 << 16;

fn mask(element: Element) -> u64 {
    u64::MAX >> (64 - 8 * element.bytes())
}

fn encode(value: f64, element: Element) -> u64 {
    match element.format() {
        Some(format) => reference::convert(value.to_bits(), Format::F64, format, Rounding::Rte),
        None => (value as i64).cast_unsigned() & mask(element),
    }
}

fn special(element: Element) -> Vec<u64> {
    let top = mask(element) / 2;
    let ends = match element.format() {
        Some(format) => vec![
            1,
            (1 << format.fraction_bits) - 1,
            1 << format.fraction_bits,
            format.largest(),
            format.largest() + 1,
            top - 1,
            top,
        ],
        None => vec![top - 1, top],
    };
    let numbers =
        [0.0, 0.1, 0.5, 1.0, 2.0, 3.0, 7.0, 31.0, 90.0, 150.0, 464.0].into_iter().flat_map(|x: f64| [x, -x]);
    let ends = ends.into_iter().flat_map(|bits| [bits, bits ^ (top + 1)]).chain([top + 1]);
    numbers.map(|value| encode(value, element)).chain(ends).collect()
}

/// Any bits, few bits, whole numbers, those near the least float, and ordinary ones.
pub fn any(element: Element, count: usize, random: &mut Rng) -> Vec<u64> {
    let value = |_| match random.u8(..5) {
        0 => random.u64(..) & mask(element),
        1 => encode(f64::from(random.i32(-4096..4096)) * f64::from(random.i32(-14..4)).exp2(), element),
        2 => encode(random.i8(..).into(), element),
        3 if element.reaches_subnormal_floats() => {
            encode((random.f64() - 0.5) * f64::from(random.i32(-149..-118)).exp2(), element)
        }
        _ => encode((random.f64() - 0.5) * 24.0, element),
    };
    (0..count).map(value).collect()
}

/// The hardest first. Small types have every value, and two bytes every pair; the count leaves a tail.
pub fn pairs(signature: &Signature, random: &mut Rng) -> Vec<[u64; 2]> {
    let [left, right, _] = signature.elements;
    let seconds = if matches!(signature.work, Work::Binary(_)) { special(right) } else { vec![0] };
    let hardest = special(left).into_iter().flat_map(|a| seconds.iter().map(move |&b| [a, b]));
    let count = RANDOM_PAIRS + 5;
    let mut rest = Vec::from_iter(
        any(left, count, random).into_iter().zip(any(right, count, random)).map(<[u64; 2]>::from),
    );
    if left.bytes() * signature.inputs() <= 2 {
        rest.splice(..RANDOM_PAIRS, (0..1 << 16).map(|bits| [bits & mask(left), bits >> 8 & mask(right)]));
        random.shuffle(&mut rest);
    }
    HARD_PAIRS
        .map(|[a, b]| [encode(a, left), encode(b, right)])
        .into_iter()
        .chain(hardest)
        .chain(rest)
        .collect()
}
