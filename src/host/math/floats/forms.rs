//! How each function of floats is computed. Those that are exact in doubles, or are stated steps, serve halves too.

use super::hardest;
pub use super::two::*;
pub use crate::host::math::directed::*;
use crate::host::math::doubles;
pub use crate::host::math::doubles::{
    add, ceil, div, fdim, floor, fmax, fmin, fmod, frexp, ldexp, logb, maxmag, minmag, modf, mul, remainder,
    remquo, rint, round, sub, trunc,
};
pub use crate::host::math::{encodings::floats::*, steps::*};
pub use {fma_rte as fma, fma_rte as mad};

/// By way of the magnitude, or the compiler keeps the processor's NaN for a negative number.
#[inline]
pub fn sqrt(x: f32) -> f32 {
    if x < 0.0 { f32::NAN } else { (doubles::root(x.abs().into()) as f32).copysign(x) }
}

#[inline]
pub fn fract(x: f64) -> (f64, f64) {
    doubles::fract_up_to(x, 1f32.next_down().into())
}

pub fn sincos(x: f32) -> (f32, f32) {
    (sin(x), cos(x))
}

/// Between two negative whole numbers, gamma is positive if the lower one is even.
pub fn lgamma_r(x: f32) -> (f32, i32) {
    let below = floor(x.into());
    let sign = match x {
        _ if x > 0.0 => 1,
        _ if x.is_nan() || below == f64::from(x) => 0,
        _ => 1 - 2 * (below as i32 & 1),
    };
    (lgamma(x), sign)
}

/// The nearest float to `estimate`, unless `x` is among the `hardest` inputs, for which that may be the wrong one.
#[inline]
fn through_doubles(x: f32, estimate: fn(f64) -> f64, hardest: &[u64]) -> f32 {
    match hardest.binary_search_by_key(&x.to_bits(), |entry| (entry >> 32) as u32) {
        Ok(place) => f32::from_bits(hardest[place] as u32),
        Err(_) => estimate(x.into()) as f32,
    }
}

/// A function of one float that needs rounding.
#[cfg(feature = "suite")]
pub struct Rounded {
    /// That of its row.
    pub name: &'static str,
    /// In doubles.
    pub estimate: fn(f64) -> f64,
    /// Each is an input above its result.
    pub hardest: &'static [u64],
    /// The function as it is where `pxfm`'s is not taken.
    pub portable: fn(f32) -> f32,
}

/// `pxfm`'s functions are several times as quick. Each is taken only if it is right on every float, and only in the
/// form in which that was checked: with x86's fused instructions.
macro_rules! rounded {
    ($($name:ident $(= $quick:ident)?,)*) => {
        $(#[inline]
        pub fn $name(x: f32) -> f32 {
            $(#[cfg(all(feature = "std", target_arch = "x86_64"))]
            if std::arch::is_x86_feature_detected!("fma") {
                return pxfm::$quick(x);
            })?
            through_doubles(x, doubles::$name, hardest::$name)
        })*

        /// Every one of them.
        #[cfg(feature = "suite")]
        pub const ROUNDED: &[Rounded] = &[$(Rounded {
            name: stringify!($name),
            estimate: doubles::$name,
            hardest: hardest::$name,
            portable: |x| through_doubles(x, doubles::$name, hardest::$name),
        }),*];
    };
}

rounded! {
    rsqrt = f_rsqrtf, cbrt = f_cbrtf, exp, exp2, exp10 = f_exp10f, expm1,
    log = f_logf, log2 = f_log2f, log10 = f_log10f, log1p = f_log1pf, sin = f_sinf, cos = f_cosf, tan = f_tanf,
    sinpi = f_sinpif, cospi = f_cospif, tanpi, asin = f_asinf, acos = f_acosf, atan = f_atanf,
    asinpi = f_asinpif, acospi = f_acospif, atanpi = f_atanpif, sinh = f_sinhf, cosh = f_coshf, tanh = f_tanhf,
    asinh, acosh, atanh = f_atanhf, erf = f_erff, erfc = f_erfcf, tgamma = f_tgammaf,
    lgamma = f_lgammaf, sigmoid, silu, gelu, gelu_tanh,
}
