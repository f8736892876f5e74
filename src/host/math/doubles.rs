//! The math functions on halves or floats that have been widened to doubles.
//!
//! A double is 2^42 times as precise as a half, and no result that is not an exact tie comes within its
//! error of a midpoint, so rounding these once gives the correctly rounded half. `floats` mends the few floats for which
//! it does not. `libm` computes the same doubles on every platform. Here are the functions that it lacks, or whose
//! special cases OpenCL states otherwise.

use core::f64::consts::{FRAC_1_SQRT_2, FRAC_2_SQRT_PI, PI, SQRT_2};
pub use libm::{
    acos, asin, asinh, atan, atan2, atanh, cbrt, cos, cosh, erf, erfc, exp, exp2, exp10, expm1, fmod, hypot,
    lgamma, log, log1p, log2, log10, remainder, sin, sinh, sqrt, tan, tanh, tgamma,
};

/// `std`'s become vector instructions in a loop, and have the same bits.
macro_rules! instructions {
    ($($name:ident = $method:ident or $portable:ident;)*) => {$(
        #[inline(always)]
        pub fn $name(x: f64) -> f64 {
            core::cfg_select! {
                feature = "std" => x.$method(),
                _ => libm::$portable(x),
            }
        }
    )*};
}
instructions! {
    ceil = ceil or ceil;
    floor = floor or floor;
    trunc = trunc or trunc;
    rint = round_ties_even or rint;
    round = round or round;
    // The compiler may keep this one's NaN for a negative number, in the place of another that is chosen afterwards.
    root = sqrt or sqrt;
}

#[inline]
pub fn fdim(x: f64, y: f64) -> f64 {
    if x <= y { 0.0 } else { x - y }
}

#[inline]
pub fn add(x: f64, y: f64) -> f64 {
    x + y
}

#[inline]
pub fn sub(x: f64, y: f64) -> f64 {
    x - y
}

#[inline]
pub fn mul(x: f64, y: f64) -> f64 {
    x * y
}

#[inline]
pub fn div(x: f64, y: f64) -> f64 {
    x / y
}

/// The product is exact. The sum is too, unless one term is so small that it cannot reach a tie.
pub fn fma(x: f64, y: f64, z: f64) -> f64 {
    x * y + z
}

pub use fma as mad;

/// `libm` 0.2 gives numbers for some large negative arguments.
pub fn acosh(x: f64) -> f64 {
    if x < 1.0 { f64::NAN } else { libm::acosh(x) }
}

pub fn rsqrt(x: f64) -> f64 {
    1.0 / sqrt(x)
}

#[inline]
pub fn logb(x: f64) -> f64 {
    match frexp(x) {
        (0.0, _) => f64::NEG_INFINITY,
        (_, exponent) if x.is_finite() => (exponent - 1).into(),
        _ => x.abs(),
    }
}

/// Past 400 octaves every float has left the floats' range, and none has left the doubles'.
#[inline]
pub fn ldexp(x: f64, exponent: i32) -> f64 {
    x * f64::from_bits(((exponent.clamp(-400, 400) + 1023) as u64) << 52)
}

/// No float is a subnormal double.
#[inline]
pub fn frexp(x: f64) -> (f64, i32) {
    const FIELD: u64 = 0x7FF << 52;
    let exponent = ((x.to_bits() & FIELD) >> 52) as i32 - 1022;
    let fraction = f64::from_bits(x.to_bits() & !FIELD | 0.5f64.to_bits());
    if (x != 0.0) & x.is_finite() { (fraction, exponent) } else { (x, 0) }
}

#[inline]
pub fn modf(x: f64) -> (f64, f64) {
    ((if x.is_infinite() { 0.0 } else { x - trunc(x) }).copysign(x), trunc(x))
}

pub fn fract(x: f64) -> (f64, f64) {
    fract_up_to(x, 1.0 - 1.0 / 2048.0)
}

/// `most` is the type's last number below 1.
#[inline]
pub fn fract_up_to(x: f64, most: f64) -> (f64, f64) {
    let part = x - floor(x);
    let part = if part > most { most } else { part };
    (if x == 0.0 || x.is_infinite() { 0f64.copysign(x) } else { part }, floor(x))
}

pub fn remquo(x: f64, y: f64) -> (f64, i32) {
    let (rest, count) = libm::remquo(x, y);
    (rest, if rest.is_nan() { 0 } else { count % 128 })
}

#[inline]
pub fn fmin(x: f64, y: f64) -> f64 {
    if y.is_nan() | (x < y) | ((x == y) & x.is_sign_negative()) { x } else { y }
}

#[inline]
pub fn fmax(x: f64, y: f64) -> f64 {
    -fmin(-x, -y)
}

#[inline]
pub fn minmag(x: f64, y: f64) -> f64 {
    if x.abs() < y.abs() {
        x
    } else if y.abs() < x.abs() {
        y
    } else {
        fmin(x, y)
    }
}

#[inline]
pub fn maxmag(x: f64, y: f64) -> f64 {
    if x.abs() > y.abs() {
        x
    } else if y.abs() > x.abs() {
        y
    } else {
        fmax(x, y)
    }
}

/// Moves a power that `libm` missed by its last bits back onto the tie that it really is.
fn snap_to_tie(power: f64) -> f64 {
    let short = f64::from(power as f32);
    if (power - short).abs() <= power.abs() * (4.0 * f64::EPSILON) { short } else { power }
}

pub fn pow(x: f64, y: f64) -> f64 {
    snap_to_tie(libm::pow(x, y))
}

pub fn pown(x: f64, count: i32) -> f64 {
    pow(x, count.into())
}

pub fn powr(x: f64, y: f64) -> f64 {
    let indeterminate = (y == 0.0 && (x == 0.0 || x.is_infinite())) || (x == 1.0 && y.is_infinite());
    if x < 0.0 || x.is_nan() || y.is_nan() || indeterminate { f64::NAN } else { pow(x.abs(), y) }
}

/// No root of a half is a tie, but one comes within two doubles of it.
pub fn rootn(x: f64, count: i32) -> f64 {
    let root = libm::pow(x.abs(), 1.0 / f64::from(count));
    match count {
        _ if count % 2 != 0 => root.copysign(x),
        _ if count == 0 || x < 0.0 => f64::NAN,
        _ => root,
    }
}

/// `sin(pi * x)` for an `x` that is not negative, with +0 at whole numbers.
fn sine_of_turns(x: f64) -> f64 {
    let whole = round(x);
    let sine = sin(PI * (x - whole));
    (if fmod(whole, 2.0) == 0.0 { sine } else { -sine }) + 0.0
}

pub fn sinpi(x: f64) -> f64 {
    sine_of_turns(x.abs()) * 1f64.copysign(x)
}

pub fn cospi(x: f64) -> f64 {
    sine_of_turns(fmod(x.abs(), 2.0) + 0.5)
}

pub fn tanpi(x: f64) -> f64 {
    sinpi(x) / cospi(x)
}

pub fn sincos(x: f64) -> (f64, f64) {
    (sin(x), cos(x))
}

pub fn asinpi(x: f64) -> f64 {
    asin(x) / PI
}

pub fn acospi(x: f64) -> f64 {
    acos(x) / PI
}

pub fn atanpi(x: f64) -> f64 {
    atan(x) / PI
}

pub fn atan2pi(y: f64, x: f64) -> f64 {
    atan2(y, x) / PI
}

pub fn lgamma_r(x: f64) -> (f64, i32) {
    let (logarithm, sign) = libm::lgamma_r(x);
    (logarithm, if x.is_nan() || (x <= 0.0 && x == floor(x)) { 0 } else { sign })
}

pub fn sigmoid(x: f64) -> f64 {
    1.0 / (1.0 + exp(-x))
}

/// Where the gate has been rounded to 1/2, the product is still a little above `x / 2`, which may be a tie.
fn gated(x: f64, gate: f64) -> f64 {
    match (x, gate) {
        (f64::NEG_INFINITY, _) => -0.0,
        (_, 0.5) if x != 0.0 => (x * gate).next_up(),
        _ => x * gate,
    }
}

pub fn silu(x: f64) -> f64 {
    gated(x, sigmoid(x))
}

pub fn gelu(x: f64) -> f64 {
    gated(x, 0.5 * erfc(-x * FRAC_1_SQRT_2))
}

/// `(1 + tanh(u)) / 2` is `sigmoid(2 * u)`, which does not cancel for a negative `u`.
pub fn gelu_tanh(x: f64) -> f64 {
    let twice_u = FRAC_2_SQRT_PI * SQRT_2 * (x + 0.044715 * x * x * x);
    gated(x, sigmoid(twice_u))
}
