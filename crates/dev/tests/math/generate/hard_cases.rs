//! The inputs at which a float approximation cannot tell which way to round, and a compact table of the answers.
//!
//! The device brackets the true value by its approximation less and plus `slack`. So an input can reach the
//! table only if its true value is within twice that of a midpoint, whatever the driver fuses or reorders.

use crate::oracle;
use crate::rounding::Grid;
use halfcl::reference::{self, Format, Rounding};
use rayon::prelude::*;
use rug::Float;
use std::sync::OnceLock;

const HALF: Grid = Grid(Format::F16);

/// A one-argument function that `cl/math` approximates as `hcl__<name>_roughly`.
pub struct Approximated {
    pub name: &'static str,
    /// The bound on the approximation's relative error, in units of 2^-24.
    pub slack: u32,
    /// Whether `-x` has the magnitude and the hard cases of `x`.
    symmetric: bool,
}

/// What the oracle says of a function at one half.
pub struct Point {
    pub x: f64,
    pub value: f64,
    /// The correctly rounded half.
    rounded: u16,
    /// The error that the device allows for.
    pub error: f64,
}

macro_rules! approximated {
    ($($symmetric:literal, $slack:literal: $($name:ident)*;)*) => {
        &[$($(Approximated { name: stringify!($name), slack: $slack, symmetric: $symmetric },)*)*]
    };
}

pub const APPROXIMATED: &[Approximated] = approximated! {
    false, 8: sqrt rsqrt exp exp2 exp10 expm1 log log2 log10 log1p;
    true, 8: cbrt sin cos sinpi cospi;
    false, 12: acos acospi sigmoid silu;
    true, 12: sinh cosh tanh asin asinpi atan atanpi erf;
    false, 16: acosh erfc gelu gelu_tanh tgamma lgamma;
    true, 16: tan tanpi asinh atanh;
};

impl Approximated {
    /// The function at every half, in the order of their encodings. MPFR is slow, so the tests share these.
    pub fn points(&self) -> &'static [Point] {
        static POINTS: [OnceLock<Vec<Point>>; APPROXIMATED.len()] =
            [const { OnceLock::new() }; APPROXIMATED.len()];
        let place = APPROXIMATED.iter().position(|function| function.name == self.name).unwrap();
        POINTS[place].get_or_init(|| (0..=u16::MAX).into_par_iter().map(|bits| self.point(bits)).collect())
    }

    fn point(&self, bits: u16) -> Point {
        let (x, exact) = (HALF.decode(bits.into()), oracle::value(self.name, HALF, [bits.into(), 0, 0]));
        let lgamma = |x: Float| x.ln_abs_gamma().0.to_f64().abs();
        let value = exact.to_f64();
        // The two terms of `hcl__lgamma_error_scale`.
        let scale = match self.name {
            "lgamma" if x <= -1 => {
                let reflected = (x.clone().sin_pi() * &x).to_f64().abs() / std::f64::consts::PI;
                lgamma(-x.clone()) + HALF.number(reflected).ln().to_f64().abs() + 0.5
            }
            "lgamma" if x < 1 => value.abs() + 2.0 * lgamma(x.clone().abs() + 1u8),
            _ => value.abs(),
        };
        let error = scale * f64::from(self.slack) / f64::from(1 << 24);
        Point { x: x.to_f64(), value, rounded: HALF.round(&exact) as u16, error }
    }

    fn definition(&self) -> String {
        let Self { name, slack, .. } = self;
        let half =
            |value: f64| reference::convert(value.to_bits(), Format::F64, Format::F16, Rounding::Rte) as u16;
        // Inputs with whether they round away from zero; and those too uncertain to be one of two halves.
        let (mut hard, mut listed) = (Vec::new(), Vec::new());
        let last = if self.symmetric { 0x7FFF } else { u16::MAX };
        for (bits, &Point { value, rounded, error, .. }) in (0..=last).zip(self.points()) {
            // The device's own two roundings add one unit each.
            let reach = error * (2.0 + 2.0 / f64::from(*slack));
            match half(value.abs() + reach).wrapping_sub(half(value.abs() - reach)) {
                _ if !(f64::MIN_POSITIVE..1e6).contains(&value.abs()) => {}
                0 => {}
                1 => hard.push((u32::from(bits), rounded & 0x7FFF != half(value.abs() - reach))),
                _ => listed.push((bits, rounded)),
            }
        }

        let (seed, masks) =
            (0..=16).find_map(|words| (1..64).find_map(|seed| solve(&hard, seed, words))).expect(name);
        let masks = Vec::from_iter(
            std::iter::repeat_n("0".to_owned(), 16 - masks.len())
                .chain(masks.iter().map(|mask| format!("{mask:#X}u"))),
        );
        let key = if self.symmetric { "hcl__fabs_of{N}(bits)" } else { "bits" };
        let ends = if *name == "lgamma" {
            format!(
                "    float{{N}} error = hcl__lgamma_error_scale{{N}}(x) * ({slack} * 0x1p-24f);\n    float{{N}} inner = y - error;\n    float{{N}} outer = y + error;\n"
            )
        } else {
            format!(
                "    float{{N}} inner = y * (1.0f - {slack} * 0x1p-24f);\n    float{{N}} outer = y * (1.0f + {slack} * 0x1p-24f);\n"
            )
        };
        let exceptions: String = listed
            .iter()
            .map(|(input, result)| {
                format!("    result = bits == (ushort){input:#X} ? (ushort{{N}}){result:#X} : result;\n")
            })
            .collect();
        format!(
            "// {count} inputs come near a midpoint.\n\
             ushort{{N}} hcl__{name}_of{{N}}(ushort{{N}} bits) {{\n    \
             float{{N}} x = hcl__operand{{N}}(bits);\n    \
             float{{N}} y = hcl__{name}_roughly{{N}}(x);\n{ends}    \
             uint16 masks = (uint16)({masks});\n    \
             ushort{{N}} result = hcl__round_by_table{{N}}(inner, outer, {key}, {seed:#X}u, masks);\n{exceptions}    \
             return result;\n}}\n",
            count = hard.len() + listed.len(),
            masks = masks.join(", "),
        )
    }
}

/// Masks whose hashed bits have each case's answer as their parity, by elimination over GF(2).
/// The bits are those that `hcl__table_bit` picks.
fn solve(cases: &[(u32, bool)], attempt: u32, words: u32) -> Option<(u32, Vec<u32>)> {
    type Equation = ([u32; 16], bool);
    let seed = attempt.wrapping_mul(0x85EB_CA6B);
    let leading = |masks: &[u32; 16]| {
        masks.iter().position(|&mask| mask != 0).map(|word| 32 * word + masks[word].trailing_zeros() as usize)
    };
    let mut pivots: Vec<Option<Equation>> = vec![None; 32 * words as usize];
    for &(key, mut answer) in cases {
        let hash = |word: u32| {
            key.wrapping_mul(seed.wrapping_mul(2 * word + 1) ^ 0x9E37_79B9u32.wrapping_mul(word) | 1) >> 27
        };
        // The words stand last among the sixteen, and each is turned by its own hash and all later ones.
        let bit = |word: u32| 1u32.rotate_right((16 - words + word..16).map(hash).sum());
        let mut masks: [u32; 16] =
            std::array::from_fn(|word| if (word as u32) < words { bit(word as u32) } else { 0 });
        while let Some((other, other_answer)) = leading(&masks).and_then(|column| pivots[column]) {
            masks = std::array::from_fn(|word| masks[word] ^ other[word]);
            answer ^= other_answer;
        }
        match leading(&masks) {
            Some(column) => pivots[column] = Some((masks, answer)),
            None if answer => return None,
            None => {}
        }
    }
    let mut solution = vec![0u32; words as usize];
    for (column, (masks, answer)) in
        pivots.iter().enumerate().rev().filter_map(|(column, row)| Some((column, (*row)?)))
    {
        let parity =
            solution.iter().zip(masks).map(|(known, mask)| (known & mask).count_ones()).sum::<u32>() % 2;
        solution[column / 32] |= (parity ^ u32::from(answer)) << (column % 32);
    }
    Some((seed, solution))
}

pub fn definitions() -> impl Iterator<Item = String> {
    APPROXIMATED.iter().map(Approximated::definition)
}
