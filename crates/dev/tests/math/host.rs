//! Holds the host's math functions to the oracle.

use crate::{inputs, oracle};
use halfcl::internals::{Part, ROWS, Row};
use halfcl::{Rounding, convert, f16, math};
use rayon::prelude::*;

fn check(row: &Row, input: [u64; 3]) {
    let value = if row.is_predicate() { Part::Flag } else { Part::Value };
    for part in [value].into_iter().chain(row.output().map(|_| Part::Output)) {
        let expected = oracle::result(row.name, row.format(), part, input);
        assert_eq!(row.apply(part, input), expected, "{} {part:?} of {input:x?}", row.name);
    }
}

#[test]
fn every_function_agrees_with_mpfr() {
    for row in ROWS {
        inputs::of(row).into_par_iter().for_each(|input| check(row, input));
    }
}

#[test]
fn results_that_a_shortcut_gets_wrong() {
    let half = f16::from_bits;
    assert_eq!(math::fma(half(0x3AA0), half(0xD260), half(0x0012)).to_bits(), 0xD147);
    assert_eq!(math::rootn(half(0x0F3D), -15824).to_bits(), 0x3C01);
    assert_eq!(math::tanh(half(0x5640)).to_bits(), 0x3C00);
}

/// Checks the pairs whose value is within 2^-26 of a midpoint, or on one. It searches every 251st
/// second argument, or all under `HALFCL_EXHAUSTIVE`. Every other pair is rounded right by any double
/// that is good to 26 bits.
#[test]
fn the_pairs_nearest_a_tie() {
    type Estimate = fn(f64, f64) -> f64;
    // The sign of the first argument changes no magnitude, so the search leaves it out.
    let estimates: [(&str, Estimate); 8] = [
        ("div", |x, y| x / y),
        ("hypot", f64::hypot),
        ("pow", f64::powf),
        ("powr", f64::powf),
        ("atan2", f64::atan2),
        ("atan2pi", |y, x| y.atan2(x) / std::f64::consts::PI),
        ("pown", f64::powf),
        ("rootn", |x, n| x.powf(1.0 / n)),
    ];
    let step = if std::env::var_os("HALFCL_EXHAUSTIVE").is_some() { 1 } else { 251 };
    let half = |value: f64| convert::<f64, f16>(value, Rounding::Rte).to_bits();
    for (name, estimate) in estimates {
        let row = ROWS.iter().find(|row| row.name == name).unwrap();
        let seconds = Vec::from_iter(
            (0..=u16::MAX).step_by(step).chain([2, 3, 0xFFFE, 0x4000, 0x4200, 0x3E00, 0xC000]),
        );
        let near_ties = seconds.into_par_iter().map(|y| {
            let takes_int = row.arguments()[1].format().is_none();
            let second = if takes_int { f64::from(y as i16) } else { f16::from_bits(y).to_f64() };
            let is_near = |&x: &u16| {
                let value = estimate(f16::from_bits(x).to_f64(), second);
                value.is_finite()
                    && half(value * (1.0 - 2f64.powi(-26))) != half(value * (1.0 + 2f64.powi(-26)))
            };
            let firsts = (0..0x8000).filter(is_near).flat_map(|x| [x, x | 0x8000]);
            firsts.map(|x| check(row, [x.into(), inputs::argument(row, 1, y), 0])).count()
        });
        let count: usize = near_ties.sum();
        println!("{name}: {count} pairs near a tie");
        assert!(count > 0);
    }
}
