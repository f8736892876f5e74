//! The functions of one float that need rounding: where their results can come near a tie, and how far off the
//! device's estimate of each may be.

use core_math::*;
use std::f64::consts::{FRAC_1_SQRT_2, FRAC_2_SQRT_PI, SQRT_2};
use std::ops::Range;

/// Bounds are multiples of this.
pub const UNIT: f64 = 1.0 / (1u64 << 48) as f64;

/// `lgamma` has zeros here, near which its error does not shrink with its value.
pub const LGAMMA_ZEROS: Range<f32> = -12.0..-2.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Negatives {
    /// They give what their magnitudes do, up to the sign.
    Mirrored,
    /// Down to this magnitude they need a search of their own.
    To(f32),
}

pub struct Function {
    pub name: &'static str,
    /// Good to 2^-44, from CORE-MATH's functions on doubles.
    pub estimate: fn(f64) -> f64,
    /// Outside these magnitudes the result is far from any tie, or is spelled out.
    pub magnitudes: Range<f32>,
    pub negatives: Negatives,
    /// Of the relative error, in units: from each magnitude on, in ascending order. Each is about 1.4 times the
    /// worst that `bounds` finds, and its margin.
    pub bounds: &'static [(f32, u32)],
}

impl Function {
    /// What an error is taken relative to, as a multiple of the `value` at `x`.
    pub fn error_scale(&self, x: f32, value: f64) -> f64 {
        if self.name == "lgamma" && LGAMMA_ZEROS.contains(&x) { value.abs().recip().max(1.0) } else { 1.0 }
    }

    /// One of the inputs that are searched. Half of them are of a usual size.
    pub fn sample(&self, random: &mut fastrand::Rng) -> f32 {
        let (most, sign) = match self.negatives {
            To(most) if most > 0.0 && random.bool() => (most, -1.0),
            _ => (self.magnitudes.end, 1.0),
        };
        let (least, most) = match random.bool() {
            true => (self.magnitudes.start, most),
            false => (self.magnitudes.start.max(0.03), most.min(200.0)),
        };
        sign * f32::from_bits(random.u32(least.to_bits()..most.to_bits()))
    }

    pub fn bound(&self, x: f32) -> f64 {
        f64::from(self.bounds.iter().rfind(|(from, _)| x.abs() >= *from).expect("one is from zero").1) * UNIT
    }
}

const fn tiny(halvings: u32) -> f32 {
    f32::from_bits((127 - halvings) << 23)
}

const fn of(
    name: &'static str,
    estimate: fn(f64) -> f64,
    magnitudes: Range<f32>,
    negatives: Negatives,
    bounds: &'static [(f32, u32)],
) -> Function {
    Function { name, estimate, magnitudes, negatives, bounds }
}

fn sigmoid(x: f64) -> f64 {
    1.0 / (1.0 + exp(-x))
}

fn gelu_tanh(x: f64) -> f64 {
    x * sigmoid(FRAC_2_SQRT_PI * SQRT_2 * (x + 0.044715 * x * x * x))
}

const END: f32 = f32::INFINITY;
/// From here on every float is a whole number.
const WHOLE: f32 = (1 << 23) as f32;
use Negatives::{Mirrored, To};

#[rustfmt::skip]
pub const FUNCTIONS: [Function; 36] = [
    of("rsqrt", rsqrt, 0.0..END, To(0.0), &[(0.0, 10)]),
    of("cbrt", cbrt, 0.0..END, Mirrored, &[(0.0, 24)]),
    of("exp", exp, tiny(26)..89.0, To(104.0), &[(0.0, 28)]),
    of("exp2", exp2, tiny(26)..128.0, To(151.0), &[(0.0, 20)]),
    of("exp10", exp10, tiny(27)..39.0, To(46.0), &[(0.0, 20)]),
    of("expm1", expm1, tiny(25)..89.0, To(18.0), &[(0.0, 16)]),
    of("log", log, 0.0..END, To(0.0), &[(0.0, 26)]),
    of("log2", log2, 0.0..END, To(0.0), &[(0.0, 28)]),
    of("log10", log10, 0.0..END, To(0.0), &[(0.0, 28)]),
    of("log1p", log1p, tiny(25)..END, To(1.0), &[(0.0, 28)]),
    of("sin", sin, tiny(13)..END, Mirrored, &[(0.0, 20)]),
    of("cos", cos, tiny(13)..END, Mirrored, &[(0.0, 20)]),
    of("tan", tan, tiny(13)..END, Mirrored, &[(0.0, 22)]),
    of("sinpi", sinpi, 0.0..WHOLE, Mirrored, &[(0.0, 18)]),
    of("cospi", cospi, tiny(15)..WHOLE, Mirrored, &[(0.0, 20)]),
    of("tanpi", tanpi, 0.0..WHOLE, Mirrored, &[(0.0, 22)]),
    of("asin", asin, tiny(13)..1.5, Mirrored, &[(0.0, 22)]),
    of("acos", acos, tiny(30)..1.5, To(1.5), &[(0.0, 14)]),
    of("atan", atan, tiny(13)..1.0 / tiny(30), Mirrored, &[(0.0, 16)]),
    of("asinpi", asinpi, 0.0..1.0, Mirrored, &[(0.0, 28)]),
    of("acospi", acospi, tiny(30)..1.0, To(1.0), &[(0.0, 18)]),
    of("atanpi", atanpi, 0.0..1.0 / tiny(30), Mirrored, &[(0.0, 20)]),
    of("sinh", sinh, tiny(13)..90.0, Mirrored, &[(0.0, 28)]),
    of("cosh", cosh, tiny(13)..90.0, Mirrored, &[(0.0, 22)]),
    of("tanh", tanh, tiny(13)..10.0, Mirrored, &[(0.0, 20)]),
    of("asinh", asinh, tiny(13)..END, Mirrored, &[(0.0, 28)]),
    of("acosh", acosh, 1.0..END, To(0.0), &[(0.0, 24)]),
    of("atanh", atanh, tiny(13)..1.0, Mirrored, &[(0.0, 26)]),
    of("erf", erf, 0.0..4.0, Mirrored, &[(0.0, 20)]),
    of("erfc", erfc, tiny(30)..10.25, To(4.0), &[(0.0, 44)]),
    of("tgamma", tgamma, 0.0..36.0, To(43.0), &[(0.0, 20)]),
    of("lgamma", lgamma, 0.0..END, To(WHOLE), &[(0.0, 28)]),
    of("sigmoid", sigmoid, tiny(26)..18.0, To(104.0), &[(0.0, 24)]),
    of("silu", |x| x * sigmoid(x), tiny(26)..18.0, To(110.0), &[(0.0, 24)]),
    of("gelu", |x| x / 2.0 * erfc(-x * FRAC_1_SQRT_2), tiny(26)..6.0, To(14.5), &[(0.0, 62)]),
    of("gelu_tanh", gelu_tanh, tiny(26)..6.0, To(11.0), &[(0.0, 20), (2.0, 68), (5.0, 540)]),
];
