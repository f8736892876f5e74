//! The table of math functions.
//!
//! From a row come the host's scalar and slice functions, the variant of `elementwise::Function`, and the
//! catalog's row, which gives the device's overloads, the conformance cases and sweeps, the benchmark's
//! cells and the line in the docs.
//!
//! | Part of a row | Means |
//! |---|---|
//! | `as Variant` | its name in `elementwise::Function`; for each `(x: T) -> T` that names no mode |
//! | `T` | the floating-point type. The others are `i32` and `bool` |
//! | `; name: type` | a second result: in a pair on the host, and through a pointer on a device |
//! | `ALGEBRAIC`, `TRANSCENDENTAL` or `STEPWISE` | the catalog's `Nature`. The last is a stated sequence of float steps |
//! | `.or_scalar(places)` | on a device, these arguments may together be scalars beside vectors |
//! | `WIDE`, `[low, high]` | the range of the benchmark's arguments |
//! | `Half: allowed` | for each `Precision`: the error that OpenCL's full profile allows |

/// Calls the macro `$then` with every row. It is exported for the Python package, and may change in any release.
#[doc(hidden)]
#[macro_export]
macro_rules! with_math_rows {
    ($then:ident) => {
        $then! {
            // Arithmetic.
            /// `x + y`.
            add(x: T, y: T) -> T { ALGEBRAIC.spelled("x + y"), WIDE; Half: CorrectlyRounded; Float: CorrectlyRounded }
            /// `x - y`.
            sub(x: T, y: T) -> T { ALGEBRAIC.spelled("x - y"), WIDE; Half: CorrectlyRounded; Float: CorrectlyRounded }
            /// `x * y`.
            mul(x: T, y: T) -> T { ALGEBRAIC.spelled("x * y"), WIDE; Half: CorrectlyRounded; Float: CorrectlyRounded }
            /// `x / y`.
            div(x: T, y: T) -> T { ALGEBRAIC.spelled("x / y"), WIDE; Half: Ulps(1.0); Float: Ulps(2.5) }
            /// `x * y + z`, rounded once.
            fma(x: T, y: T, z: T) -> T { ALGEBRAIC, WIDE; Half: CorrectlyRounded; Float: CorrectlyRounded }
            /// The same as [`fma`].
            mad(x: T, y: T, z: T) -> T { ALGEBRAIC, WIDE; Half: Any; Float: Any }
            /// `x - y` where that is positive, else +0.
            fdim(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: CorrectlyRounded; Float: CorrectlyRounded }

            // Arithmetic that names its rounding mode.
            /// [`add`], rounded to nearest, ties to even.
            add_rte(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`add`], rounded toward zero.
            add_rtz(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`add`], rounded toward positive infinity.
            add_rtp(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`add`], rounded toward negative infinity.
            add_rtn(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`sub`], rounded to nearest, ties to even.
            sub_rte(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`sub`], rounded toward zero.
            sub_rtz(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`sub`], rounded toward positive infinity.
            sub_rtp(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`sub`], rounded toward negative infinity.
            sub_rtn(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`mul`], rounded to nearest, ties to even.
            mul_rte(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`mul`], rounded toward zero.
            mul_rtz(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`mul`], rounded toward positive infinity.
            mul_rtp(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`mul`], rounded toward negative infinity.
            mul_rtn(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`div`], rounded to nearest, ties to even.
            div_rte(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`div`], rounded toward zero.
            div_rtz(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`div`], rounded toward positive infinity.
            div_rtp(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`div`], rounded toward negative infinity.
            div_rtn(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`sqrt`], rounded to nearest, ties to even.
            sqrt_rte(x: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`sqrt`], rounded toward zero.
            sqrt_rtz(x: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`sqrt`], rounded toward positive infinity.
            sqrt_rtp(x: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`sqrt`], rounded toward negative infinity.
            sqrt_rtn(x: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`fma`], rounded to nearest, ties to even.
            fma_rte(x: T, y: T, z: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`fma`], rounded toward zero.
            fma_rtz(x: T, y: T, z: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`fma`], rounded toward positive infinity.
            fma_rtp(x: T, y: T, z: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }
            /// [`fma`], rounded toward negative infinity.
            fma_rtn(x: T, y: T, z: T) -> T { ALGEBRAIC, WIDE; Half: NotInOpenCl; Float: NotInOpenCl }

            // Roots.
            /// The square root.
            sqrt as Sqrt(x: T) -> T { ALGEBRAIC, POSITIVE; Half: Ulps(1.5); Float: Ulps(3.0) }
            /// `1 / sqrt(x)`.
            rsqrt as Rsqrt(x: T) -> T { ALGEBRAIC, POSITIVE; Half: Ulps(1.0); Float: Ulps(2.0) }
            /// The cube root.
            cbrt as Cbrt(x: T) -> T { ALGEBRAIC, WIDE; Half: Ulps(2.0); Float: Ulps(2.0) }
            /// `sqrt(x^2 + y^2)`.
            hypot(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: Ulps(2.0); Float: Ulps(4.0) }

            // Whole numbers and remainders.
            /// The least whole number that is not below `x`.
            ceil as Ceil(x: T) -> T { ALGEBRAIC, WIDE; Half: CorrectlyRounded; Float: CorrectlyRounded }
            /// The greatest whole number that is not above `x`.
            floor as Floor(x: T) -> T { ALGEBRAIC, WIDE; Half: CorrectlyRounded; Float: CorrectlyRounded }
            /// `x` without its fraction.
            trunc as Trunc(x: T) -> T { ALGEBRAIC, WIDE; Half: CorrectlyRounded; Float: CorrectlyRounded }
            /// The nearest whole number, ties to even.
            rint as Rint(x: T) -> T { ALGEBRAIC, WIDE; Half: CorrectlyRounded; Float: CorrectlyRounded }
            /// The nearest whole number, ties away from zero.
            round as Round(x: T) -> T { ALGEBRAIC, WIDE; Half: CorrectlyRounded; Float: CorrectlyRounded }
            /// `x - floor(x)`, kept below 1, and `floor(x)`.
            fract(x: T; floor: T) -> T { ALGEBRAIC, WIDE; Half: CorrectlyRounded; Float: CorrectlyRounded }
            /// The fraction and the whole part, both with the sign of `x`.
            modf(x: T; whole: T) -> T { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// `x - y * trunc(x / y)`, exactly.
            fmod(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// `x - y * rint(x / y)`, exactly.
            remainder(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// `remainder(x, y)`, and the low seven bits of the quotient with its sign.
            remquo(x: T, y: T; quotient: i32) -> T { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }

            // Exponents, signs and order.
            /// `x * 2^n`.
            ldexp(x: T, n: i32) -> T { ALGEBRAIC.or_scalar(&[1]), NEAR; Half: CorrectlyRounded; Float: CorrectlyRounded }
            /// A factor in [1/2, 1) and the exponent that goes with it; 0 if there is none.
            frexp(x: T; exponent: i32) -> T { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// The exponent of `x`, in the type of `x`.
            logb as Logb(x: T) -> T { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// `x` without its sign. A NaN keeps its other bits.
            fabs as Fabs(x: T) -> T { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// `x` with the sign of `y`. A NaN keeps its other bits.
            copysign(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// The next number after `x` toward `y`, or `y` if they are equal.
            nextafter(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// The lesser, with -0 below +0. A NaN loses to a number.
            fmin(x: T, y: T) -> T { ALGEBRAIC.or_scalar(&[1]), WIDE; Half: Exact; Float: Exact }
            /// The greater, with -0 below +0. A NaN loses to a number.
            fmax(x: T, y: T) -> T { ALGEBRAIC.or_scalar(&[1]), WIDE; Half: Exact; Float: Exact }
            /// The one of lesser magnitude, else `fmin(x, y)`.
            minmag(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// The one of greater magnitude, else `fmax(x, y)`.
            maxmag(x: T, y: T) -> T { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }

            // Common functions.
            /// `y` if `y < x`, else `x`.
            min(x: T, y: T) -> T { ALGEBRAIC.or_scalar(&[1]), WIDE; Half: Exact; Float: Exact }
            /// `y` if `x < y`, else `x`.
            max(x: T, y: T) -> T { ALGEBRAIC.or_scalar(&[1]), WIDE; Half: Exact; Float: Exact }
            /// `min(max(x, low), high)`, except that a NaN loses to a number.
            clamp(x: T, low: T, high: T) -> T { ALGEBRAIC.or_scalar(&[1, 2]), WIDE; Half: Exact; Float: Exact }
            /// 0 if `x < edge`, else 1.
            step(edge: T, x: T) -> T { ALGEBRAIC.or_scalar(&[0]), WIDE; Half: Exact; Float: Exact }
            /// 1 with the sign of `x`. A zero stays as it is, and a NaN gives +0.
            sign as Sign(x: T) -> T { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// `x` times the float nearest to `180 / pi`, in float steps.
            degrees as Degrees(x: T) -> T { STEPWISE, WIDE; Half: Ulps(2.0); Float: Ulps(2.0) }
            /// `x` times the float nearest to `pi / 180`, in float steps.
            radians as Radians(x: T) -> T { STEPWISE, WIDE; Half: Ulps(2.0); Float: Ulps(2.0) }
            /// `x + (y - x) * a`, in float steps.
            mix(x: T, y: T, a: T) -> T { STEPWISE.or_scalar(&[2]), UNIT; Half: Any; Float: Any }
            /// `(t * t) * (3 - 2 * t)` for `t = (x - low) / (high - low)` kept within 0 and 1, in float steps.
            /// Equal edges give 0 up to the edge, and 1 beyond it.
            smoothstep(low: T, high: T, x: T) -> T { STEPWISE.or_scalar(&[0, 1]), WIDE; Half: Any; Float: Any }

            // Classes and relations.
            /// Whether `x` is a NaN.
            isnan(x: T) -> bool { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// Whether `x` is infinite.
            isinf(x: T) -> bool { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// Whether `x` is neither infinite nor a NaN.
            isfinite(x: T) -> bool { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// Whether `x` is finite, and neither zero nor subnormal.
            isnormal(x: T) -> bool { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// Whether the sign bit is set.
            signbit(x: T) -> bool { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// `x == y`.
            isequal(x: T, y: T) -> bool { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// `x != y`, which holds for a NaN.
            isnotequal(x: T, y: T) -> bool { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// `x < y`.
            isless(x: T, y: T) -> bool { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// `x <= y`.
            islessequal(x: T, y: T) -> bool { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// `x > y`.
            isgreater(x: T, y: T) -> bool { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// `x >= y`.
            isgreaterequal(x: T, y: T) -> bool { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// `x < y` or `x > y`.
            islessgreater(x: T, y: T) -> bool { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// Whether neither is a NaN.
            isordered(x: T, y: T) -> bool { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }
            /// Whether either is a NaN.
            isunordered(x: T, y: T) -> bool { ALGEBRAIC, WIDE; Half: Exact; Float: Exact }

            // Exponentials, logarithms and powers.
            /// `e^x`.
            exp as Exp(x: T) -> T { TRANSCENDENTAL, [-16.0, 11.0]; Half: Ulps(2.0); Float: Ulps(3.0) }
            /// `2^x`.
            exp2 as Exp2(x: T) -> T { TRANSCENDENTAL, [-24.0, 16.0]; Half: Ulps(2.0); Float: Ulps(3.0) }
            /// `10^x`.
            exp10 as Exp10(x: T) -> T { TRANSCENDENTAL, [-7.0, 4.8]; Half: Ulps(2.0); Float: Ulps(3.0) }
            /// `e^x - 1`.
            expm1 as Expm1(x: T) -> T { TRANSCENDENTAL, NEAR; Half: Ulps(2.0); Float: Ulps(3.0) }
            /// The natural logarithm.
            log as Log(x: T) -> T { TRANSCENDENTAL, POSITIVE; Half: Ulps(2.0); Float: Ulps(3.0) }
            /// The logarithm to base 2.
            log2 as Log2(x: T) -> T { TRANSCENDENTAL, POSITIVE; Half: Ulps(2.0); Float: Ulps(3.0) }
            /// The logarithm to base 10.
            log10 as Log10(x: T) -> T { TRANSCENDENTAL, POSITIVE; Half: Ulps(2.0); Float: Ulps(3.0) }
            /// `log(1 + x)`.
            log1p as Log1p(x: T) -> T { TRANSCENDENTAL, [-1.0, 10.0]; Half: Ulps(2.0); Float: Ulps(2.0) }
            /// `x^y`.
            pow(x: T, y: T) -> T { TRANSCENDENTAL, [0.0, 6.0]; Half: Ulps(4.0); Float: Ulps(16.0) }
            /// `x^n`.
            pown(x: T, n: i32) -> T { TRANSCENDENTAL, [-6.0, 6.0]; Half: Ulps(4.0); Float: Ulps(16.0) }
            /// `e^(y * log(x))`, which is NaN for a negative `x`.
            powr(x: T, y: T) -> T { TRANSCENDENTAL, [0.0, 6.0]; Half: Ulps(4.0); Float: Ulps(16.0) }
            /// `x^(1/n)`.
            rootn(x: T, n: i32) -> T { TRANSCENDENTAL, [1.0, 16.0]; Half: Ulps(4.0); Float: Ulps(16.0) }

            // Circular and hyperbolic functions.
            /// The sine.
            sin as Sin(x: T) -> T { TRANSCENDENTAL, WIDE; Half: Ulps(2.0); Float: Ulps(4.0) }
            /// The cosine.
            cos as Cos(x: T) -> T { TRANSCENDENTAL, WIDE; Half: Ulps(2.0); Float: Ulps(4.0) }
            /// The tangent.
            tan as Tan(x: T) -> T { TRANSCENDENTAL, WIDE; Half: Ulps(2.5); Float: Ulps(5.0) }
            /// The sine and the cosine.
            sincos(x: T; cosine: T) -> T { TRANSCENDENTAL, WIDE; Half: Ulps(2.0); Float: Ulps(4.0) }
            /// `sin(pi * x)`.
            sinpi as Sinpi(x: T) -> T { TRANSCENDENTAL, NEAR; Half: Ulps(2.0); Float: Ulps(4.0) }
            /// `cos(pi * x)`.
            cospi as Cospi(x: T) -> T { TRANSCENDENTAL, NEAR; Half: Ulps(2.0); Float: Ulps(4.0) }
            /// `tan(pi * x)`.
            tanpi as Tanpi(x: T) -> T { TRANSCENDENTAL, NEAR; Half: Ulps(2.0); Float: Ulps(6.0) }
            /// The arc sine.
            asin as Asin(x: T) -> T { TRANSCENDENTAL, UNIT; Half: Ulps(2.0); Float: Ulps(4.0) }
            /// The arc cosine.
            acos as Acos(x: T) -> T { TRANSCENDENTAL, UNIT; Half: Ulps(2.0); Float: Ulps(4.0) }
            /// The arc tangent.
            atan as Atan(x: T) -> T { TRANSCENDENTAL, NEAR; Half: Ulps(2.0); Float: Ulps(5.0) }
            /// The angle of the point `(x, y)`.
            atan2(y: T, x: T) -> T { TRANSCENDENTAL, WIDE; Half: Ulps(2.0); Float: Ulps(6.0) }
            /// `asin(x) / pi`.
            asinpi as Asinpi(x: T) -> T { TRANSCENDENTAL, UNIT; Half: Ulps(2.0); Float: Ulps(5.0) }
            /// `acos(x) / pi`.
            acospi as Acospi(x: T) -> T { TRANSCENDENTAL, UNIT; Half: Ulps(2.0); Float: Ulps(5.0) }
            /// `atan(x) / pi`.
            atanpi as Atanpi(x: T) -> T { TRANSCENDENTAL, NEAR; Half: Ulps(2.0); Float: Ulps(5.0) }
            /// `atan2(y, x) / pi`.
            atan2pi(y: T, x: T) -> T { TRANSCENDENTAL, WIDE; Half: Ulps(2.0); Float: Ulps(6.0) }
            /// The hyperbolic sine.
            sinh as Sinh(x: T) -> T { TRANSCENDENTAL, NEAR; Half: Ulps(2.0); Float: Ulps(4.0) }
            /// The hyperbolic cosine.
            cosh as Cosh(x: T) -> T { TRANSCENDENTAL, NEAR; Half: Ulps(2.0); Float: Ulps(4.0) }
            /// The hyperbolic tangent.
            tanh as Tanh(x: T) -> T { TRANSCENDENTAL, [-4.0, 4.0]; Half: Ulps(2.0); Float: Ulps(5.0) }
            /// The inverse of `sinh`.
            asinh as Asinh(x: T) -> T { TRANSCENDENTAL, WIDE; Half: Ulps(2.0); Float: Ulps(4.0) }
            /// The inverse of `cosh`.
            acosh as Acosh(x: T) -> T { TRANSCENDENTAL, [1.0, 100.0]; Half: Ulps(2.0); Float: Ulps(4.0) }
            /// The inverse of `tanh`.
            atanh as Atanh(x: T) -> T { TRANSCENDENTAL, UNIT; Half: Ulps(2.0); Float: Ulps(5.0) }

            // Special functions.
            /// The error function.
            erf as Erf(x: T) -> T { TRANSCENDENTAL, [-3.0, 3.0]; Half: Ulps(4.0); Float: Ulps(16.0) }
            /// `1 - erf(x)`.
            erfc as Erfc(x: T) -> T { TRANSCENDENTAL, [-3.0, 4.0]; Half: Ulps(4.0); Float: Ulps(16.0) }
            /// The gamma function.
            tgamma as Tgamma(x: T) -> T { TRANSCENDENTAL, [-9.0, 9.0]; Half: Ulps(4.0); Float: Ulps(16.0) }
            /// `log |tgamma(x)|`.
            lgamma as Lgamma(x: T) -> T { TRANSCENDENTAL, WIDE; Half: Any; Float: Any }
            /// `lgamma(x)` and the sign of `tgamma(x)`; 0 if it has none.
            lgamma_r(x: T; sign: i32) -> T { TRANSCENDENTAL, WIDE; Half: Any; Float: Any }

            // Activations.
            /// `1 / (1 + e^-x)`.
            sigmoid as Sigmoid(x: T) -> T {
                TRANSCENDENTAL.spelled("1.0{f} / (1.0{f} + exp(-x))"), NEAR;
                Half: NotInOpenCl; Float: NotInOpenCl
            }
            /// `x * sigmoid(x)`; -0 at minus infinity.
            silu as Silu(x: T) -> T {
                TRANSCENDENTAL.spelled("x / (1.0{f} + exp(-x))"), NEAR;
                Half: NotInOpenCl; Float: NotInOpenCl
            }
            /// `x * (1 + erf(x / sqrt(2))) / 2`; -0 at minus infinity.
            gelu as Gelu(x: T) -> T {
                TRANSCENDENTAL.spelled("0.5{f} * x * erfc(x * -0.70710678{f})"), [-6.0, 6.0];
                Half: NotInOpenCl; Float: NotInOpenCl
            }
            /// `x / 2 * (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x^3)))`, with exact constants; -0 at minus infinity.
            gelu_tanh as GeluTanh(x: T) -> T {
                TRANSCENDENTAL.spelled("0.5{f} * x * (1.0{f} + tanh(0.79788456{f} * (x + 0.044715{f} * x * x * x)))"), [-6.0, 6.0];
                Half: NotInOpenCl; Float: NotInOpenCl
            }
        }
    };
}
pub(crate) use with_math_rows as with_rows;
