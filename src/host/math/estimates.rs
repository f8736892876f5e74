//! Estimates without branches, by the device's polynomials, in doubles for floats and in floats for halves.
//!
//! A NaN says only that the scalar function has to be asked.

use super::polynomials::*;
use crate::host::vector::Isa;

/// `terms` are those of `EXP`, `LOG` and `ARCTANGENT` that the type needs, and `most` bounds an exponential's argument.
macro_rules! estimates {
    ($module:ident: $type:ident, terms: [$exp:literal, $log:literal, $arctangent:literal], most: $most:literal) => {
        #[allow(clippy::unnecessary_cast, reason = "the other type needs it")]
        pub mod $module {
            use super::*;
            use crate::host::math::doubles::{root, trunc};
            use core::$type::consts::*;

            const FRACTION_BITS: u32 = $type::MANTISSA_DIGITS - 1;
            const BIAS: i32 = $type::MAX_EXP - 1;
            /// Adding this leaves the nearest whole number in the low bits.
            pub const ROUNDER: $type = (3u64 << (FRACTION_BITS - 1)) as $type;

            #[inline(always)]
            pub fn mad<I: Isa>(a: $type, b: $type, c: $type) -> $type {
                #[cfg(feature = "std")]
                if I::FUSES {
                    return a.mul_add(b, c);
                }
                a * b + c
            }

            /// The sum of the first `terms`. The even and the odd ones are summed side by side, which halves the wait.
            #[inline(always)]
            pub fn sum<I: Isa, const ALL: usize>(of: &Polynomial<ALL>, mut terms: usize, x: $type) -> $type {
                let x = x - of.centre as $type;
                let mut sums = of.coefficients.map(
                    #[inline(always)]
                    |coefficient| coefficient as $type,
                );
                while terms > 2 {
                    terms -= 1;
                    sums[terms - 2] = mad::<I>(sums[terms], x * x, sums[terms - 2]);
                }
                mad::<I>(sums[1], x, sums[0])
            }

            /// The power of two nearest to e^x, and what is left of `x`.
            #[inline(always)]
            pub fn reduced<I: Isa>(x: $type) -> ($type, $type) {
                let x = x.clamp(-$most, $most);
                let shifted = mad::<I>(x, LOG2_E, ROUNDER);
                let power = $type::from_bits(shifted.to_bits().wrapping_add(BIAS as _) << FRACTION_BITS);
                (power, mad::<I>(shifted - ROUNDER, -LN_2, x))
            }

            #[inline(always)]
            pub fn exponential<I: Isa>(x: $type) -> $type {
                let (power, rest) = reduced::<I>(x);
                sum::<I, _>(&EXP, $exp, rest) * power
            }

            /// ln(first + second). Near 1, `first` is that 1 or the sum is exact.
            #[inline(always)]
            pub fn logarithm<I: Isa>(first: $type, second: $type) -> $type {
                let both = first + second;
                let field = (both * SQRT_2).to_bits() >> FRACTION_BITS;
                let power = $type::from_bits(field << FRACTION_BITS);
                let octaves = $type::from_bits(ROUNDER.to_bits() | field) - (ROUNDER + BIAS as $type);
                let ratio = (first - power + second) / (both + power);
                let value = mad::<I>(ratio, sum::<I, _>(&LOG, $log, ratio * ratio), octaves * LN_2);
                if both > 0.0 { value } else { $type::NAN }
            }

            #[inline(always)]
            pub fn hypot<I: Isa>(x: $type, y: $type) -> $type {
                root(mad::<I>(x, x, y * y).into()) as $type
            }

            #[inline(always)]
            fn is_whole(x: $type) -> bool {
                trunc(x.into()) as $type == x
            }

            /// ln |x^y|.
            #[inline(always)]
            pub fn log_of_power<I: Isa>(x: $type, y: $type) -> $type {
                logarithm::<I>(x.abs(), -0.0) * y
            }

            #[inline(always)]
            pub fn log_of_root<I: Isa>(x: $type, n: $type) -> $type {
                logarithm::<I>(x.abs(), -0.0) / n
            }

            /// This and the next two take the logarithm of the result's magnitude.
            #[inline(always)]
            pub fn powr<I: Isa>(x: $type, _: $type, logarithm: $type) -> $type {
                if x > 0.0 { exponential::<I>(logarithm) } else { $type::NAN }
            }

            #[inline(always)]
            pub fn pow<I: Isa>(x: $type, y: $type, logarithm: $type) -> $type {
                let sign = if is_whole(0.5 * y) { 1.0 } else { $type::copysign(1.0, x) };
                exponential::<I>(logarithm) * if (x > 0.0) | is_whole(y) { sign } else { $type::NAN }
            }

            #[inline(always)]
            pub fn rootn<I: Isa>(x: $type, n: $type, logarithm: $type) -> $type {
                let has_root = (n != 0.0) & ((x > 0.0) | !is_whole(0.5 * n));
                exponential::<I>(logarithm) * if has_root { $type::copysign(1.0, x) } else { $type::NAN }
            }

            #[inline(always)]
            pub fn atan2<I: Isa>(y: $type, x: $type) -> $type {
                let (rise, run) = (y.abs(), x.abs());
                let (lesser, greater) = if rise > run { (run, rise) } else { (rise, run) };
                let (base, tilt) =
                    if lesser > (SQRT_2 - 1.0) * greater { (FRAC_PI_4, 1.0) } else { (0.0, 0.0) };
                let slope = mad::<I>(-tilt, greater, lesser) / mad::<I>(tilt, lesser, greater);
                let angle = mad::<I>(slope, sum::<I, _>(&ARCTANGENT, $arctangent, slope * slope), base);
                let angle = if rise > run { FRAC_PI_2 - angle } else { angle };
                (if x < 0.0 { PI - angle } else { angle }).copysign(y)
            }

            #[inline(always)]
            pub fn atan2pi<I: Isa>(y: $type, x: $type) -> $type {
                atan2::<I>(y, x) * FRAC_1_PI
            }
        }
    };
}

estimates!(in_doubles: f64, terms: [10, 6, 10], most: 200.0);
estimates!(in_floats: f32, terms: [7, 4, 7], most: 20.0);
