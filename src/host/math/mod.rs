//! OpenCL's math functions on [`f16`](struct@f16), with the bits of the device's `hcl_<name>`.
//!
//! Each result is the exact value rounded once to nearest, ties to even, with the special cases of the
//! OpenCL C specification. A NaN result is `0x7E00`, except from [`fabs`] and [`copysign`].
//!
//! ```
//! use halfcl::{f16, math};
//! assert_eq!(math::exp2(f16::from_f32(-3.0)).to_f32(), 0.125);
//!
//! let mut activations = [f16::ZERO; 2];
//! math::slice::gelu(&[f16::ZERO, f16::MAX], &mut activations)?;
//! assert_eq!(activations, [f16::ZERO, f16::MAX]);
//! # Ok::<(), halfcl::SliceError>(())
//! ```

pub mod slice;
mod table;

use crate::reference::{Rounding, math as exact};
use crate::{convert, f16};

/// A type that a function takes or returns, and its form in [`exact`].
trait Wide {
    type Wide;
    fn widen(self) -> Self::Wide;
    fn round(wide: Self::Wide) -> Self;
}

impl Wide for f16 {
    type Wide = f64;

    #[inline]
    fn widen(self) -> f64 {
        convert(self, Rounding::Rte)
    }

    #[inline]
    fn round(wide: f64) -> Self {
        if wide.is_nan() { Self::from_bits(0x7E00) } else { convert(wide, Rounding::Rte) }
    }
}

impl Wide for i32 {
    type Wide = Self;

    fn widen(self) -> Self {
        self
    }

    fn round(wide: Self) -> Self {
        wide
    }
}

/// Calls `$then!` with the functions that are computed in doubles, by their shape.
macro_rules! with_rounded_functions {
    ($then:ident) => {
        $then! {
            unary {
                sqrt "The square root.", rsqrt "`1 / sqrt(x)`.", cbrt "The cube root.",
                ceil "The least whole number that is not below `x`.",
                floor "The greatest whole number that is not above `x`.",
                trunc "`x` without its fraction.",
                rint "The nearest whole number, ties to even.",
                round "The nearest whole number, ties away from zero.",
                logb "The exponent of `x`, as a half.",
                exp "`e^x`.", exp2 "`2^x`.", exp10 "`10^x`.", expm1 "`e^x - 1`.",
                log "The natural logarithm.", log2 "The logarithm to base 2.",
                log10 "The logarithm to base 10.", log1p "`log(1 + x)`.",
                sin "The sine.", cos "The cosine.", tan "The tangent.",
                sinpi "`sin(pi * x)`.", cospi "`cos(pi * x)`.", tanpi "`tan(pi * x)`.",
                asin "The arc sine.", acos "The arc cosine.", atan "The arc tangent.",
                asinpi "`asin(x) / pi`.", acospi "`acos(x) / pi`.", atanpi "`atan(x) / pi`.",
                sinh "The hyperbolic sine.", cosh "The hyperbolic cosine.", tanh "The hyperbolic tangent.",
                asinh "The inverse of `sinh`.", acosh "The inverse of `cosh`.", atanh "The inverse of `tanh`.",
                erf "The error function.", erfc "`1 - erf(x)`.",
                tgamma "The gamma function.", lgamma "`log |tgamma(x)|`.",
                sigmoid "`1 / (1 + e^-x)`.", silu "`x * sigmoid(x)`; -0 at minus infinity.",
                gelu "`x * (1 + erf(x / sqrt(2))) / 2`; -0 at minus infinity."
            }
            arithmetic { add + "`x + y`.", sub - "`x - y`.", mul * "`x * y`.", div / "`x / y`." }
            several {
                fma(x: f16, y: f16, z: f16) "`x * y + z`, rounded once.",
                hypot(x: f16, y: f16) "`sqrt(x^2 + y^2)`.",
                fdim(x: f16, y: f16) "`x - y` where that is positive, else +0.",
                fmin(x: f16, y: f16) "The lesser, with -0 below +0. A NaN loses to a number.",
                fmax(x: f16, y: f16) "The greater, with -0 below +0. A NaN loses to a number.",
                minmag(x: f16, y: f16) "The one of lesser magnitude, else `fmin(x, y)`.",
                maxmag(x: f16, y: f16) "The one of greater magnitude, else `fmax(x, y)`.",
                fmod(x: f16, y: f16) "`x - y * trunc(x / y)`, exactly.",
                remainder(x: f16, y: f16) "`x - y * rint(x / y)`, exactly.",
                ldexp(x: f16, n: i32) "`x * 2^n`.",
                pow(x: f16, y: f16) "`x^y`.", pown(x: f16, n: i32) "`x^n`.",
                powr(x: f16, y: f16) "`e^(y * log(x))`, which is NaN for a negative `x`.",
                rootn(x: f16, n: i32) "`x^(1/n)`.",
                atan2(y: f16, x: f16) "The angle of the point `(x, y)`.",
                atan2pi(y: f16, x: f16) "`atan2(y, x) / pi`."
            }
            paired {
                fract(x) -> f16 "`x - floor(x)`, kept below 1, and `floor(x)`.",
                modf(x) -> f16 "The fraction and the whole part, both with the sign of `x`.",
                sincos(x) -> f16 "The sine and the cosine.",
                frexp(x) -> i32 "A factor in [1/2, 1) and the exponent that goes with it; 0 if there is none.",
                lgamma_r(x) -> i32 "`lgamma(x)` and the sign of `tgamma(x)`; 0 if it has none.",
                remquo(x, y) -> i32 "`remainder(x, y)`, and the low seven bits of the quotient with its sign."
            }
        }
    };
}
use with_rounded_functions;

macro_rules! scalars {
    (
        unary { $($unary:ident $unary_doc:literal),* }
        arithmetic { $($arithmetic:ident $sign:tt $arithmetic_doc:literal),* }
        several { $($several:ident($($argument:ident: $type:ty),*) $several_doc:literal),* }
        paired { $($paired:ident($($half:ident),*) -> $second:ident $paired_doc:literal),* }
    ) => {
        $(#[doc = $unary_doc]
        #[inline]
        pub fn $unary(x: f16) -> f16 {
            Wide::round(exact::$unary(x.widen()))
        })*
        $(#[doc = $arithmetic_doc]
        #[inline]
        pub fn $arithmetic(x: f16, y: f16) -> f16 {
            Wide::round(exact::$arithmetic(x.widen(), y.widen()))
        })*
        $(#[doc = $several_doc]
        #[inline]
        pub fn $several($($argument: $type),*) -> f16 {
            Wide::round(exact::$several($($argument.widen()),*))
        })*
        $(#[doc = $paired_doc]
        #[inline]
        pub fn $paired($($half: f16),*) -> (f16, $second) {
            let (first, second) = exact::$paired($($half.widen()),*);
            (Wide::round(first), Wide::round(second))
        })*
    };
}
with_rounded_functions!(scalars);

/// The same as [`fma`].
#[inline]
pub fn mad(x: f16, y: f16, z: f16) -> f16 {
    fma(x, y, z)
}

/// `x` without its sign. A NaN keeps its other bits.
#[inline]
pub fn fabs(x: f16) -> f16 {
    x.copysign(f16::ONE)
}

/// `x` with the sign of `y`. A NaN keeps its other bits.
#[inline]
pub fn copysign(x: f16, y: f16) -> f16 {
    x.copysign(y)
}

/// The next half after `x` toward `y`, or `y` if they are equal.
#[inline]
pub fn nextafter(x: f16, y: f16) -> f16 {
    let (from, to) = (x.widen(), y.widen());
    match from.partial_cmp(&to) {
        Some(core::cmp::Ordering::Less) => convert(from.next_up(), Rounding::Rtp),
        Some(core::cmp::Ordering::Greater) => convert(from.next_down(), Rounding::Rtn),
        Some(core::cmp::Ordering::Equal) => y,
        None => Wide::round(f64::NAN),
    }
}

macro_rules! relations {
    ($($name:ident($($argument:ident),*) $doc:literal $test:expr;)*) => {$(
        #[doc = $doc]
        #[inline]
        pub fn $name($($argument: f16),*) -> bool {
            $test
        }
    )*};
}

relations! {
    isnan(x) "Whether `x` is a NaN." x.is_nan();
    isinf(x) "Whether `x` is infinite." x.is_infinite();
    isfinite(x) "Whether `x` is neither infinite nor a NaN." x.is_finite();
    isnormal(x) "Whether `x` is finite, and neither zero nor subnormal." x.is_normal();
    signbit(x) "Whether the sign bit is set." x.is_sign_negative();
    isequal(x, y) "`x == y`." x == y;
    isnotequal(x, y) "`x != y`, which holds for a NaN." x != y;
    isless(x, y) "`x < y`." x < y;
    islessequal(x, y) "`x <= y`." x <= y;
    isgreater(x, y) "`x > y`." x > y;
    isgreaterequal(x, y) "`x >= y`." x >= y;
    islessgreater(x, y) "`x < y` or `x > y`." isordered(x, y) && x != y;
    isordered(x, y) "Whether neither is a NaN." x.partial_cmp(&y).is_some();
    isunordered(x, y) "Whether either is a NaN." x.partial_cmp(&y).is_none();
}
