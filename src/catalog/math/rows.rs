//! One row for each math function.

use super::{Host, Row};
use crate::math;

/// Benchmark domains: where a function's results are finite and vary.
const WIDE: [f64; 2] = [-100.0, 100.0];
const NEAR: [f64; 2] = [-8.0, 8.0];
const UNIT: [f64; 2] = [-1.0, 1.0];
const POSITIVE: [f64; 2] = [0.001, 1000.0];

macro_rules! rows {
    ($($transcendental:literal { $($allowed:literal: $($name:ident $shape:ident $domain:expr),*;)* })*) => {
        &[$($($(Row {
            name: stringify!($name),
            host: Host::$shape(math::$name),
            allowed: $allowed,
            transcendental: $transcendental,
            domain: $domain,
        },)*)*)*]
    };
}

/// Grouped by whether they are transcendental, and by the error that OpenCL allows for halves.
pub const ROWS: &[Row] = rows! {
    false {
        "correctly rounded":
            add Binary WIDE, sub Binary WIDE, mul Binary WIDE, fma Ternary WIDE,
            fdim Binary WIDE, ceil Unary WIDE, floor Unary WIDE, trunc Unary WIDE,
            rint Unary WIDE, round Unary WIDE, fract TwoHalves WIDE, ldexp WithInt NEAR;
        "any": mad Ternary WIDE;
        "1 ulp": div Binary WIDE, rsqrt Unary POSITIVE;
        "1.5 ulps": sqrt Unary POSITIVE;
        "2 ulps": cbrt Unary WIDE, hypot Binary WIDE;
        "exact":
            modf TwoHalves WIDE, frexp HalfAndInt WIDE, logb Unary WIDE, fabs Unary WIDE, copysign Binary WIDE,
            fmin Binary WIDE, fmax Binary WIDE, minmag Binary WIDE, maxmag Binary WIDE, nextafter Binary WIDE,
            fmod Binary WIDE, remainder Binary WIDE, remquo Quotient WIDE,
            isnan Class WIDE, isinf Class WIDE, isfinite Class WIDE, isnormal Class WIDE, signbit Class WIDE,
            isequal Relation WIDE, isnotequal Relation WIDE, isless Relation WIDE, islessequal Relation WIDE,
            isgreater Relation WIDE, isgreaterequal Relation WIDE, islessgreater Relation WIDE,
            isordered Relation WIDE, isunordered Relation WIDE;
    }
    true {
        "2 ulps":
            exp Unary [-16.0, 11.0], exp2 Unary [-24.0, 16.0], exp10 Unary [-7.0, 4.8], expm1 Unary NEAR,
            log Unary POSITIVE, log2 Unary POSITIVE, log10 Unary POSITIVE, log1p Unary [-1.0, 10.0],
            sin Unary WIDE, cos Unary WIDE, sincos TwoHalves WIDE,
            sinpi Unary NEAR, cospi Unary NEAR, tanpi Unary NEAR,
            asin Unary UNIT, acos Unary UNIT, atan Unary NEAR, atan2 Binary WIDE,
            asinpi Unary UNIT, acospi Unary UNIT, atanpi Unary NEAR, atan2pi Binary WIDE,
            sinh Unary NEAR, cosh Unary NEAR, tanh Unary [-4.0, 4.0],
            asinh Unary WIDE, acosh Unary [1.0, 100.0], atanh Unary UNIT;
        "2.5 ulps": tan Unary WIDE;
        "4 ulps":
            pow Binary [0.0, 6.0], pown WithInt [-6.0, 6.0], powr Binary [0.0, 6.0], rootn WithInt [1.0, 16.0],
            erf Unary [-3.0, 3.0], erfc Unary [-3.0, 4.0], tgamma Unary [-9.0, 9.0];
        "any": lgamma Unary WIDE, lgamma_r HalfAndInt WIDE;
        "not in OpenCL": sigmoid Unary NEAR, silu Unary NEAR, gelu Unary [-6.0, 6.0];
    }
};
