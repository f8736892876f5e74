//! Slices of the functions that need rounding, by the device's polynomials, in a form that the compiler vectorises.
//!
//! Each lane is estimated in doubles. Where the estimate is a NaN or near a tie, the scalar function is asked.

use crate::host::math::doubles::{rint, root, trunc};
use crate::host::math::estimates::in_doubles::{
    self, ROUNDER, atan2 as angle, exponential, logarithm, mad, reduced,
};
use crate::host::math::polynomials::*;
use crate::host::vector::{Isa, Path, Task};
use core::f64::consts::*;
use core::marker::PhantomData;

impl<const TERMS: usize> Polynomial<TERMS> {
    #[inline(always)]
    fn at<I: Isa>(&self, x: f64) -> f64 {
        in_doubles::sum::<I, _>(self, TERMS, x)
    }
}

/// e^x - 1.
#[inline(always)]
fn growth<I: Isa>(x: f64) -> f64 {
    let (power, rest) = reduced::<I>(x);
    mad::<I>(rest * GROWTH.at::<I>(rest), power, power - 1.0)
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

/// `x` less `count` times `y`, by their magnitudes. That is exact, and the right count, as long as it has few digits.
#[inline(always)]
fn rest(x: f64, y: f64, count: f64) -> f64 {
    if count < 5e7 { (x.abs() - count * y.abs()) * 1f64.copysign(x) } else { f64::NAN }
}

pub trait Lanes<const ARGUMENTS: usize> {
    /// Of the estimate's relative error.
    const BOUND: f64;

    fn estimate<I: Isa>(arguments: [f64; ARGUMENTS]) -> f64;
}

macro_rules! lanes {
    ($dollar:tt $($name:ident [$($argument:ident),*; $count:literal] within $bits:literal $body:block)*) => {
        $(#[allow(non_camel_case_types, reason = "it is found by its row's name")]
        pub struct $name {}

        impl Lanes<$count> for $name {
            const BOUND: f64 = 1.0 / (1u64 << $bits) as f64;

            #[inline(always)]
            fn estimate<I: Isa>([$($argument),*]: [f64; $count]) -> f64 $body
        })*

        /// Fills `output` in vectors if the function is here, and `otherwise` does.
        macro_rules! apply_or {
            $(($name, [$dollar($dollar input:ident),*], $dollar output:ident, $dollar otherwise:block) => {
                vector::apply::<vector::$name, $count>(
                    // SAFETY: `apply` stays within the output, to whose length each input has been cut.
                    #[inline(always)]
                    move |index| unsafe { [$dollar(f64::from(*$dollar input.get_unchecked(index))),*] },
                    $dollar output,
                    &|index| forms::$name($dollar($dollar input[index].pass()),*).finish(),
                )
            };)*
            (sincos, [$dollar x:ident], $dollar sine:ident, $dollar cosine:ident, $dollar otherwise:block) => {{
                <Self as Slices<f32>>::sin($dollar x, $dollar sine);
                <Self as Slices<f32>>::cos($dollar x, $dollar cosine);
            }};
            ($dollar name:ident, $dollar inputs:tt, $dollar($dollar outputs:ident,)+ $dollar otherwise:block) => {
                $dollar otherwise
            };
        }
        pub(super) use apply_or;
    };
}

lanes! { $
    fma [x, y, z; 3] within 50 { mad::<I>(x, y, z) }
    fma_rte [x, y, z; 3] within 50 { mad::<I>(x, y, z) }
    mad [x, y, z; 3] within 50 { mad::<I>(x, y, z) }
    rsqrt [x; 1] within 50 { 1.0 / root(x) }
    cbrt [x; 1] within 42 { exponential::<I>(logarithm::<I>(x.abs(), -0.0) * (1.0 / 3.0)).copysign(x) }
    hypot [x, y; 2] within 50 { in_doubles::hypot::<I>(x, y) }
    fmod [x, y; 2] within 50 { rest(x, y, trunc((x / y).abs())) }
    remainder [x, y; 2] within 50 { rest(x, y, rint((x / y).abs())) }
    exp [x; 1] within 42 { exponential::<I>(x) }
    exp2 [x; 1] within 42 { exponential::<I>(x * LN_2) }
    exp10 [x; 1] within 42 { exponential::<I>(x * LN_10) }
    expm1 [x; 1] within 42 { growth::<I>(x).copysign(x) }
    log [x; 1] within 42 { logarithm::<I>(x, -0.0) }
    log2 [x; 1] within 42 { logarithm::<I>(x, -0.0) * LOG2_E }
    log10 [x; 1] within 42 { logarithm::<I>(x, -0.0) * LOG10_E }
    log1p [x; 1] within 42 { logarithm::<I>(1.0, x).copysign(x) }
    pow [x, y; 2] within 37 { in_doubles::pow::<I>(x, y, in_doubles::log_of_power::<I>(x, y)) }
    pown [x, n; 2] within 37 { pow::estimate::<I>([x, n]) }
    powr [x, y; 2] within 37 { in_doubles::powr::<I>(x, y, in_doubles::log_of_power::<I>(x, y)) }
    rootn [x, n; 2] within 37 { in_doubles::rootn::<I>(x, n, in_doubles::log_of_root::<I>(x, n)) }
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
    atan2pi [y, x; 2] within 42 { in_doubles::atan2pi::<I>(y, x) }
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

/// `arguments` and `scalar` give those at an index of `output`, and the right result there.
pub fn apply<Function: Lanes<ARGUMENTS>, const ARGUMENTS: usize>(
    arguments: impl Fn(usize) -> [f64; ARGUMENTS],
    output: &mut [f32],
    scalar: &dyn Fn(usize) -> f32,
) {
    Path::best().run(Loop::<Function, _, ARGUMENTS> { arguments, output, scalar, function: PhantomData });
}

struct Loop<'a, Function, Arguments, const COUNT: usize> {
    arguments: Arguments,
    output: &'a mut [f32],
    scalar: &'a dyn Fn(usize) -> f32,
    function: PhantomData<Function>,
}

impl<Function: Lanes<COUNT>, Arguments: Fn(usize) -> [f64; COUNT], const COUNT: usize> Task
    for Loop<'_, Function, Arguments, COUNT>
{
    #[inline(always)]
    fn run<I: Isa>(self, _: I) {
        const CHUNK: usize = 256;
        for (first, output) in (0..).step_by(CHUNK).zip(self.output.chunks_mut(CHUNK)) {
            let mut in_doubt = false;
            for (index, output) in output.iter_mut().enumerate() {
                let estimate = Function::estimate::<I>((self.arguments)(first + index));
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
