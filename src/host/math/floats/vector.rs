//! Slices of the functions that need rounding, by the device's polynomials, in a form that the compiler vectorises.
//!
//! Each lane is estimated in doubles. Where the estimate is a NaN or near a tie, the scalar function is asked.

use super::polynomials::*;
use crate::host::vector::{Isa, Path, Task};
use core::f64::consts::*;
use core::marker::PhantomData;

/// Adding this leaves the nearest whole number in the low bits.
const ROUNDER: f64 = (3u64 << 51) as f64;

impl<const TERMS: usize> Polynomial<TERMS> {
    /// The even and the odd terms are summed side by side, which halves the wait for each step.
    #[inline(always)]
    fn at<I: Isa>(&self, x: f64) -> f64 {
        let x = x - self.centre;
        let mut sums = self.coefficients;
        let mut term = TERMS;
        while term > 2 {
            term -= 1;
            sums[term - 2] = mad::<I>(sums[term], x * x, sums[term - 2]);
        }
        mad::<I>(sums[1], x, sums[0])
    }
}

#[inline(always)]
fn mad<I: Isa>(a: f64, b: f64, c: f64) -> f64 {
    #[cfg(feature = "std")]
    if I::FUSES {
        return a.mul_add(b, c);
    }
    a * b + c
}

/// The power of two nearest to e^x, and what is left of `x`.
#[inline(always)]
fn reduced<I: Isa>(x: f64) -> (f64, f64) {
    let x = x.clamp(-200.0, 200.0);
    let shifted = mad::<I>(x, LOG2_E, ROUNDER);
    (f64::from_bits(shifted.to_bits().wrapping_add(1023) << 52), mad::<I>(shifted - ROUNDER, -LN_2, x))
}

#[inline(always)]
fn exponential<I: Isa>(x: f64) -> f64 {
    let (power, rest) = reduced::<I>(x);
    EXP.at::<I>(rest) * power
}

/// e^x - 1.
#[inline(always)]
fn growth<I: Isa>(x: f64) -> f64 {
    let (power, rest) = reduced::<I>(x);
    mad::<I>(rest * GROWTH.at::<I>(rest), power, power - 1.0)
}

/// ln(first + second). Near 1, `first` is that 1 or the sum is exact.
#[inline(always)]
fn logarithm<I: Isa>(first: f64, second: f64) -> f64 {
    let sum = first + second;
    let field = (sum * SQRT_2).to_bits() >> 52;
    let (power, octaves) =
        (f64::from_bits(field << 52), f64::from_bits(ROUNDER.to_bits() | field) - (ROUNDER + 1023.0));
    let ratio = (first - power + second) / (sum + power);
    let value = mad::<I>(ratio, LOG.at::<I>(ratio * ratio), octaves * LN_2);
    if sum > 0.0 { value } else { f64::NAN }
}

#[inline(always)]
fn root(x: f64) -> f64 {
    core::cfg_select! {
        feature = "std" => x.sqrt(),
        _ => libm::sqrt(x),
    }
}

/// sin(pi * (|x| * the sum of `pieces` + offset)), for an offset of 0 or 1/2.
#[inline(always)]
fn sine<I: Isa, const PIECES: usize>(x: f64, pieces: [f64; PIECES], offset: f64) -> f64 {
    let shifted = mad::<I>(x.abs(), pieces.iter().sum(), offset) + ROUNDER;
    let mut rest = offset - (shifted - ROUNDER);
    for piece in pieces {
        rest = mad::<I>(x.abs(), piece, rest);
    }
    let value = f64::from_bits((rest * SINE.at::<I>(rest * rest)).to_bits() ^ shifted.to_bits() << 63);
    // The zeros of half turns have signs of their own.
    if x.abs() < 1e7 && (PIECES > 1 || rest != 0.0) { value } else { f64::NAN }
}

/// erfc(magnitude), whose square is given exactly.
#[inline(always)]
fn tail<I: Isa>(magnitude: f64, square: f64) -> f64 {
    let held = magnitude.clamp(0.0, 10.26);
    let share = held / (held + 3.0);
    ERFC.at::<I>(share) * (1.0 - share) * exponential::<I>(-square)
}

#[inline(always)]
fn angle<I: Isa>(y: f64, x: f64) -> f64 {
    let (rise, run) = (y.abs(), x.abs());
    let (lesser, greater) = if rise > run { (run, rise) } else { (rise, run) };
    let (base, tilt) = if lesser > (SQRT_2 - 1.0) * greater { (FRAC_PI_4, 1.0) } else { (0.0, 0.0) };
    let slope = mad::<I>(-tilt, greater, lesser) / mad::<I>(tilt, lesser, greater);
    let angle = mad::<I>(slope, ARCTANGENT.at::<I>(slope * slope), base);
    let angle = if rise > run { FRAC_PI_2 - angle } else { angle };
    (if x < 0.0 { PI - angle } else { angle }).copysign(y)
}

/// ln |Gamma(x)|, to about 2^-42 of itself or of 1, and a number with Gamma's sign. Twelve factors of the recurrence take
/// a small magnitude into the range of Stirling's series, and Gamma(x) Gamma(-x) = -pi / (x sin(pi x)).
#[inline(always)]
fn log_gamma<I: Isa>(x: f64) -> (f64, f64) {
    let magnitude = x.abs();
    // The factors are taken in pairs, from both ends.
    let outermost = magnitude * (magnitude + 11.0);
    let factors = [10.0, 18.0, 24.0, 28.0, 30.0].iter().fold(outermost, |all, more| all * (outermost + more));
    let (far, factors) = if magnitude < 12.0 { (magnitude + 12.0, factors) } else { (magnitude, 1.0) };
    let of_far = mad::<I>(far - 0.5, logarithm::<I>(far, -0.0) - 1.0, STIRLING.at::<I>(1.0 / far));
    let reflection = if x < 0.0 { x * sine::<I, 1>(x, [1.0], 0.0) * FRAC_1_PI } else { 1.0 };
    let difference = of_far - logarithm::<I>(factors / reflection.abs(), -0.0);
    (if x < 0.0 { -difference } else { difference }, reflection)
}

/// An activation's numerator, which gives -0 at minus infinity.
#[inline(always)]
fn bounded(x: f64) -> f64 {
    if x < -200.0 { -200.0 } else { x }
}

pub trait Lanes<const ARGUMENTS: usize> {
    /// Of the estimate's relative error.
    const BOUND: f64;

    fn estimate<I: Isa>(arguments: [f64; ARGUMENTS]) -> f64;
}

macro_rules! lanes {
    ($dollar:tt $($name:ident [$($argument:ident),*; $count:literal] within $bits:literal $body:block)*) => {
        $(#[allow(non_camel_case_types, reason = "it is found by its row's name")]
        pub struct $name;

        impl Lanes<$count> for $name {
            const BOUND: f64 = 1.0 / (1u64 << $bits) as f64;

            #[inline(always)]
            fn estimate<I: Isa>([$($argument),*]: [f64; $count]) -> f64 $body
        })*

        /// Fills `output` in vectors if the function is here, and `otherwise` does.
        macro_rules! apply_or {
            $(($name, $dollar inputs:expr, $dollar output:ident, $dollar scalar:ident, $dollar otherwise:block) => {
                vector::apply::<vector::$name, $count>($dollar inputs, $dollar output, &$dollar scalar)
            };)*
            ($dollar name:ident, $dollar inputs:expr, $dollar output:ident, $dollar scalar:ident, $dollar otherwise:block) => {
                $dollar otherwise
            };
        }
        pub(super) use apply_or;
    };
}

lanes! { $
    rsqrt [x; 1] within 50 { 1.0 / root(x) }
    cbrt [x; 1] within 42 { exponential::<I>(logarithm::<I>(x.abs(), -0.0) * (1.0 / 3.0)).copysign(x) }
    hypot [x, y; 2] within 50 { root(mad::<I>(x, x, y * y)) }
    exp [x; 1] within 42 { exponential::<I>(x) }
    exp2 [x; 1] within 42 { exponential::<I>(x * LN_2) }
    exp10 [x; 1] within 42 { exponential::<I>(x * LN_10) }
    expm1 [x; 1] within 42 { growth::<I>(x).copysign(x) }
    log [x; 1] within 42 { logarithm::<I>(x, -0.0) }
    log2 [x; 1] within 42 { logarithm::<I>(x, -0.0) * LOG2_E }
    log10 [x; 1] within 42 { logarithm::<I>(x, -0.0) * LOG10_E }
    log1p [x; 1] within 42 { logarithm::<I>(1.0, x).copysign(x) }
    pow [x, y; 2] within 37 { exponential::<I>(logarithm::<I>(x, -0.0) * y) }
    powr [x, y; 2] within 37 { pow::estimate::<I>([x, y]) }
    sin [x; 1] within 42 { sine::<I, 3>(x, INVERSE_PI, 0.0) * 1f64.copysign(x) }
    cos [x; 1] within 42 { sine::<I, 3>(x, INVERSE_PI, 0.5) }
    tan [x; 1] within 42 { sin::estimate::<I>([x]) / cos::estimate::<I>([x]) }
    sinpi [x; 1] within 42 { sine::<I, 1>(x, [1.0], 0.0) * 1f64.copysign(x) }
    cospi [x; 1] within 42 { sine::<I, 1>(x, [1.0], 0.5) }
    tanpi [x; 1] within 42 { sinpi::estimate::<I>([x]) / cospi::estimate::<I>([x]) }
    asin [x; 1] within 42 { angle::<I>(x, root(1.0 - x * x)) }
    acos [x; 1] within 42 { angle::<I>(root(1.0 - x * x), x) }
    atan [x; 1] within 42 { angle::<I>(x, 1.0) }
    atan2 [y, x; 2] within 42 { angle::<I>(y, x) }
    asinpi [x; 1] within 42 { asin::estimate::<I>([x]) * FRAC_1_PI }
    acospi [x; 1] within 42 { acos::estimate::<I>([x]) * FRAC_1_PI }
    atanpi [x; 1] within 42 { angle::<I>(x, 1.0) * FRAC_1_PI }
    atan2pi [y, x; 2] within 42 { angle::<I>(y, x) * FRAC_1_PI }
    sinh [x; 1] within 42 {
        let rise = growth::<I>(x.abs());
        (0.5 * (rise + rise / (rise + 1.0))).copysign(x)
    }
    cosh [x; 1] within 42 {
        let power = exponential::<I>(x);
        mad::<I>(power, 0.5, 0.5 / power)
    }
    tanh [x; 1] within 42 {
        let rise = growth::<I>(2.0 * x.abs());
        (rise / (rise + 2.0)).copysign(x)
    }
    asinh [x; 1] within 42 { logarithm::<I>(1.0, x.abs() + x * x / (1.0 + root(mad::<I>(x, x, 1.0)))).copysign(x) }
    acosh [x; 1] within 42 { logarithm::<I>(x, root(x * x - 1.0)) }
    atanh [x; 1] within 42 { (0.5 * logarithm::<I>(1.0, 2.0 * x.abs() / (1.0 - x.abs()))).copysign(x) }
    erf [x; 1] within 42 {
        let x = x.clamp(-4.0, 4.0);
        x * ERF.at::<I>(x * x / mad::<I>(x, x, 16.0))
    }
    erfc [x; 1] within 42 {
        let tail = tail::<I>(x.abs(), x * x);
        if x < 0.0 { 2.0 - tail } else { tail }
    }
    tgamma [x; 1] within 38 {
        let (logarithm, sign) = log_gamma::<I>(x);
        exponential::<I>(logarithm).copysign(sign)
    }
    lgamma [x; 1] within 36 {
        let (logarithm, _) = log_gamma::<I>(x);
        if logarithm.abs() > 0.03 { logarithm } else { f64::NAN }
    }
    sigmoid [x; 1] within 42 { 1.0 / (1.0 + exponential::<I>(-x)) }
    silu [x; 1] within 42 { bounded(x) / (1.0 + exponential::<I>(-x)) }
    gelu [x; 1] within 42 {
        let tail = 0.5 * tail::<I>(x.abs() * FRAC_1_SQRT_2, 0.5 * x * x);
        bounded(x) * if x < 0.0 { tail } else { 1.0 - tail }
    }
    gelu_tanh [x; 1] within 42 {
        const LINEAR: f64 = -FRAC_2_SQRT_PI * SQRT_2;
        let x = bounded(x);
        x / (1.0 + exponential::<I>(x * mad::<I>(x * x, 0.044715 * LINEAR, LINEAR)))
    }
}

/// The slices have one length. `scalar` gives the right result at an index.
pub fn apply<Function: Lanes<ARGUMENTS>, const ARGUMENTS: usize>(
    inputs: [&[f32]; ARGUMENTS],
    output: &mut [f32],
    scalar: &dyn Fn(usize) -> f32,
) {
    Path::best().run(Loop::<Function, ARGUMENTS> { inputs, output, scalar, function: PhantomData });
}

struct Loop<'a, Function, const ARGUMENTS: usize> {
    inputs: [&'a [f32]; ARGUMENTS],
    output: &'a mut [f32],
    scalar: &'a dyn Fn(usize) -> f32,
    function: PhantomData<Function>,
}

impl<Function: Lanes<ARGUMENTS>, const ARGUMENTS: usize> Task for Loop<'_, Function, ARGUMENTS> {
    #[inline(always)]
    fn run<I: Isa>(self, _: I) {
        const CHUNK: usize = 256;
        for (first, output) in (0..).step_by(CHUNK).zip(self.output.chunks_mut(CHUNK)) {
            let inputs = self.inputs.map(|input| &input[first..first + output.len()]);
            let mut in_doubt = false;
            for (index, output) in output.iter_mut().enumerate() {
                // SAFETY: each input has just been cut to the output's length.
                let arguments = inputs.map(
                    #[inline(always)]
                    |input| f64::from(unsafe { *input.get_unchecked(index) }),
                );
                let estimate = Function::estimate::<I>(arguments);
                let inner = (estimate * (1.0 - Function::BOUND)) as f32;
                let is_plain = inner == (estimate * (1.0 + Function::BOUND)) as f32;
                *output = if is_plain { inner } else { f32::NAN };
                in_doubt |= !is_plain;
            }
            if in_doubt {
                let open = (first..).zip(output).filter(|(_, result)| result.is_nan());
                open.for_each(|(index, result)| *result = (self.scalar)(index));
            }
        }
    }
}
