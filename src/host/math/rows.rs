//! The table of math functions.
//!
//! From a row come the host's scalar and slice functions, the variant of `elementwise::Function`, and the
//! catalog's row, which gives the device's overloads, the conformance cases and sweeps, the benchmark's
//! cells and the line in the docs.
//!
//! | Part of a row | Means |
//! |---|---|
//! | `as Variant` | its name in `elementwise::Function`; for each `(x: T) -> T` |
//! | `T` | the floating-point type. The others are `i32` and `bool` |
//! | `; name: type` | a second result: in a pair on the host, and through a pointer on a device |
//! | `ALGEBRAIC`, `TRANSCENDENTAL` or `STEPWISE` | the catalog's `Nature`. The last is a stated sequence of float steps |
//! | `.or_scalar(places)` | on a device, these arguments may together be scalars beside vectors |
//! | `Half: allowed, domain` | for each `Precision`: the error that OpenCL's full profile allows, and the range of the benchmark's arguments |

/// Calls the macro `$then` with every row.
macro_rules! with_rows {
    ($then:ident) => {
        $then! {
            // Arithmetic.
            /// `x + y`.
            add(x: T, y: T) -> T { ALGEBRAIC.spelled("x + y"); Half: CorrectlyRounded, WIDE }
            /// `x - y`.
            sub(x: T, y: T) -> T { ALGEBRAIC.spelled("x - y"); Half: CorrectlyRounded, WIDE }
            /// `x * y`.
            mul(x: T, y: T) -> T { ALGEBRAIC.spelled("x * y"); Half: CorrectlyRounded, WIDE }
            /// `x / y`.
            div(x: T, y: T) -> T { ALGEBRAIC.spelled("x / y"); Half: Ulps(1.0), WIDE }
            /// `x * y + z`, rounded once.
            fma(x: T, y: T, z: T) -> T { ALGEBRAIC; Half: CorrectlyRounded, WIDE }
            /// The same as [`fma`].
            mad(x: T, y: T, z: T) -> T { ALGEBRAIC; Half: Any, WIDE }
            /// `x - y` where that is positive, else +0.
            fdim(x: T, y: T) -> T { ALGEBRAIC; Half: CorrectlyRounded, WIDE }

            // Roots.
            /// The square root.
            sqrt as Sqrt(x: T) -> T { ALGEBRAIC; Half: Ulps(1.5), POSITIVE }
            /// `1 / sqrt(x)`.
            rsqrt as Rsqrt(x: T) -> T { ALGEBRAIC; Half: Ulps(1.0), POSITIVE }
            /// The cube root.
            cbrt as Cbrt(x: T) -> T { ALGEBRAIC; Half: Ulps(2.0), WIDE }
            /// `sqrt(x^2 + y^2)`.
            hypot(x: T, y: T) -> T { ALGEBRAIC; Half: Ulps(2.0), WIDE }

            // Whole numbers and remainders.
            /// The least whole number that is not below `x`.
            ceil as Ceil(x: T) -> T { ALGEBRAIC; Half: CorrectlyRounded, WIDE }
            /// The greatest whole number that is not above `x`.
            floor as Floor(x: T) -> T { ALGEBRAIC; Half: CorrectlyRounded, WIDE }
            /// `x` without its fraction.
            trunc as Trunc(x: T) -> T { ALGEBRAIC; Half: CorrectlyRounded, WIDE }
            /// The nearest whole number, ties to even.
            rint as Rint(x: T) -> T { ALGEBRAIC; Half: CorrectlyRounded, WIDE }
            /// The nearest whole number, ties away from zero.
            round as Round(x: T) -> T { ALGEBRAIC; Half: CorrectlyRounded, WIDE }
            /// `x - floor(x)`, kept below 1, and `floor(x)`.
            fract(x: T; floor: T) -> T { ALGEBRAIC; Half: CorrectlyRounded, WIDE }
            /// The fraction and the whole part, both with the sign of `x`.
            modf(x: T; whole: T) -> T { ALGEBRAIC; Half: Exact, WIDE }
            /// `x - y * trunc(x / y)`, exactly.
            fmod(x: T, y: T) -> T { ALGEBRAIC; Half: Exact, WIDE }
            /// `x - y * rint(x / y)`, exactly.
            remainder(x: T, y: T) -> T { ALGEBRAIC; Half: Exact, WIDE }
            /// `remainder(x, y)`, and the low seven bits of the quotient with its sign.
            remquo(x: T, y: T; quotient: i32) -> T { ALGEBRAIC; Half: Exact, WIDE }

            // Exponents, signs and order.
            /// `x * 2^n`.
            ldexp(x: T, n: i32) -> T { ALGEBRAIC.or_scalar(&[1]); Half: CorrectlyRounded, NEAR }
            /// A factor in [1/2, 1) and the exponent that goes with it; 0 if there is none.
            frexp(x: T; exponent: i32) -> T { ALGEBRAIC; Half: Exact, WIDE }
            /// The exponent of `x`, in the type of `x`.
            logb as Logb(x: T) -> T { ALGEBRAIC; Half: Exact, WIDE }
            /// `x` without its sign. A NaN keeps its other bits.
            fabs as Fabs(x: T) -> T { ALGEBRAIC; Half: Exact, WIDE }
            /// `x` with the sign of `y`. A NaN keeps its other bits.
            copysign(x: T, y: T) -> T { ALGEBRAIC; Half: Exact, WIDE }
            /// The next number after `x` toward `y`, or `y` if they are equal.
            nextafter(x: T, y: T) -> T { ALGEBRAIC; Half: Exact, WIDE }
            /// The lesser, with -0 below +0. A NaN loses to a number.
            fmin(x: T, y: T) -> T { ALGEBRAIC.or_scalar(&[1]); Half: Exact, WIDE }
            /// The greater, with -0 below +0. A NaN loses to a number.
            fmax(x: T, y: T) -> T { ALGEBRAIC.or_scalar(&[1]); Half: Exact, WIDE }
            /// The one of lesser magnitude, else `fmin(x, y)`.
            minmag(x: T, y: T) -> T { ALGEBRAIC; Half: Exact, WIDE }
            /// The one of greater magnitude, else `fmax(x, y)`.
            maxmag(x: T, y: T) -> T { ALGEBRAIC; Half: Exact, WIDE }

            // Common functions.
            /// `y` if `y < x`, else `x`.
            min(x: T, y: T) -> T { ALGEBRAIC.or_scalar(&[1]); Half: Exact, WIDE }
            /// `y` if `x < y`, else `x`.
            max(x: T, y: T) -> T { ALGEBRAIC.or_scalar(&[1]); Half: Exact, WIDE }
            /// `min(max(x, low), high)`, except that a NaN loses to a number.
            clamp(x: T, low: T, high: T) -> T { ALGEBRAIC.or_scalar(&[1, 2]); Half: Exact, WIDE }
            /// 0 if `x < edge`, else 1.
            step(edge: T, x: T) -> T { ALGEBRAIC.or_scalar(&[0]); Half: Exact, WIDE }
            /// 1 with the sign of `x`. A zero stays as it is, and a NaN gives +0.
            sign as Sign(x: T) -> T { ALGEBRAIC; Half: Exact, WIDE }
            /// `x` times the float nearest to `180 / pi`, in float steps.
            degrees as Degrees(x: T) -> T { STEPWISE; Half: Ulps(2.0), WIDE }
            /// `x` times the float nearest to `pi / 180`, in float steps.
            radians as Radians(x: T) -> T { STEPWISE; Half: Ulps(2.0), WIDE }
            /// `x + (y - x) * a`, in float steps.
            mix(x: T, y: T, a: T) -> T { STEPWISE.or_scalar(&[2]); Half: Any, UNIT }
            /// `(t * t) * (3 - 2 * t)` for `t = (x - low) / (high - low)` kept within 0 and 1, in float steps.
            /// Equal edges give 0 up to the edge, and 1 beyond it.
            smoothstep(low: T, high: T, x: T) -> T { STEPWISE.or_scalar(&[0, 1]); Half: Any, WIDE }

            // Classes and relations.
            /// Whether `x` is a NaN.
            isnan(x: T) -> bool { ALGEBRAIC; Half: Exact, WIDE }
            /// Whether `x` is infinite.
            isinf(x: T) -> bool { ALGEBRAIC; Half: Exact, WIDE }
            /// Whether `x` is neither infinite nor a NaN.
            isfinite(x: T) -> bool { ALGEBRAIC; Half: Exact, WIDE }
            /// Whether `x` is finite, and neither zero nor subnormal.
            isnormal(x: T) -> bool { ALGEBRAIC; Half: Exact, WIDE }
            /// Whether the sign bit is set.
            signbit(x: T) -> bool { ALGEBRAIC; Half: Exact, WIDE }
            /// `x == y`.
            isequal(x: T, y: T) -> bool { ALGEBRAIC; Half: Exact, WIDE }
            /// `x != y`, which holds for a NaN.
            isnotequal(x: T, y: T) -> bool { ALGEBRAIC; Half: Exact, WIDE }
            /// `x < y`.
            isless(x: T, y: T) -> bool { ALGEBRAIC; Half: Exact, WIDE }
            /// `x <= y`.
            islessequal(x: T, y: T) -> bool { ALGEBRAIC; Half: Exact, WIDE }
            /// `x > y`.
            isgreater(x: T, y: T) -> bool { ALGEBRAIC; Half: Exact, WIDE }
            /// `x >= y`.
            isgreaterequal(x: T, y: T) -> bool { ALGEBRAIC; Half: Exact, WIDE }
            /// `x < y` or `x > y`.
            islessgreater(x: T, y: T) -> bool { ALGEBRAIC; Half: Exact, WIDE }
            /// Whether neither is a NaN.
            isordered(x: T, y: T) -> bool { ALGEBRAIC; Half: Exact, WIDE }
            /// Whether either is a NaN.
            isunordered(x: T, y: T) -> bool { ALGEBRAIC; Half: Exact, WIDE }

            // Exponentials, logarithms and powers.
            /// `e^x`.
            exp as Exp(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), [-16.0, 11.0] }
            /// `2^x`.
            exp2 as Exp2(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), [-24.0, 16.0] }
            /// `10^x`.
            exp10 as Exp10(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), [-7.0, 4.8] }
            /// `e^x - 1`.
            expm1 as Expm1(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), NEAR }
            /// The natural logarithm.
            log as Log(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), POSITIVE }
            /// The logarithm to base 2.
            log2 as Log2(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), POSITIVE }
            /// The logarithm to base 10.
            log10 as Log10(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), POSITIVE }
            /// `log(1 + x)`.
            log1p as Log1p(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), [-1.0, 10.0] }
            /// `x^y`.
            pow(x: T, y: T) -> T { TRANSCENDENTAL; Half: Ulps(4.0), [0.0, 6.0] }
            /// `x^n`.
            pown(x: T, n: i32) -> T { TRANSCENDENTAL; Half: Ulps(4.0), [-6.0, 6.0] }
            /// `e^(y * log(x))`, which is NaN for a negative `x`.
            powr(x: T, y: T) -> T { TRANSCENDENTAL; Half: Ulps(4.0), [0.0, 6.0] }
            /// `x^(1/n)`.
            rootn(x: T, n: i32) -> T { TRANSCENDENTAL; Half: Ulps(4.0), [1.0, 16.0] }

            // Circular and hyperbolic functions.
            /// The sine.
            sin as Sin(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), WIDE }
            /// The cosine.
            cos as Cos(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), WIDE }
            /// The tangent.
            tan as Tan(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.5), WIDE }
            /// The sine and the cosine.
            sincos(x: T; cosine: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), WIDE }
            /// `sin(pi * x)`.
            sinpi as Sinpi(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), NEAR }
            /// `cos(pi * x)`.
            cospi as Cospi(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), NEAR }
            /// `tan(pi * x)`.
            tanpi as Tanpi(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), NEAR }
            /// The arc sine.
            asin as Asin(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), UNIT }
            /// The arc cosine.
            acos as Acos(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), UNIT }
            /// The arc tangent.
            atan as Atan(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), NEAR }
            /// The angle of the point `(x, y)`.
            atan2(y: T, x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), WIDE }
            /// `asin(x) / pi`.
            asinpi as Asinpi(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), UNIT }
            /// `acos(x) / pi`.
            acospi as Acospi(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), UNIT }
            /// `atan(x) / pi`.
            atanpi as Atanpi(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), NEAR }
            /// `atan2(y, x) / pi`.
            atan2pi(y: T, x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), WIDE }
            /// The hyperbolic sine.
            sinh as Sinh(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), NEAR }
            /// The hyperbolic cosine.
            cosh as Cosh(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), NEAR }
            /// The hyperbolic tangent.
            tanh as Tanh(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), [-4.0, 4.0] }
            /// The inverse of `sinh`.
            asinh as Asinh(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), WIDE }
            /// The inverse of `cosh`.
            acosh as Acosh(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), [1.0, 100.0] }
            /// The inverse of `tanh`.
            atanh as Atanh(x: T) -> T { TRANSCENDENTAL; Half: Ulps(2.0), UNIT }

            // Special functions.
            /// The error function.
            erf as Erf(x: T) -> T { TRANSCENDENTAL; Half: Ulps(4.0), [-3.0, 3.0] }
            /// `1 - erf(x)`.
            erfc as Erfc(x: T) -> T { TRANSCENDENTAL; Half: Ulps(4.0), [-3.0, 4.0] }
            /// The gamma function.
            tgamma as Tgamma(x: T) -> T { TRANSCENDENTAL; Half: Ulps(4.0), [-9.0, 9.0] }
            /// `log |tgamma(x)|`.
            lgamma as Lgamma(x: T) -> T { TRANSCENDENTAL; Half: Any, WIDE }
            /// `lgamma(x)` and the sign of `tgamma(x)`; 0 if it has none.
            lgamma_r(x: T; sign: i32) -> T { TRANSCENDENTAL; Half: Any, WIDE }

            // Activations.
            /// `1 / (1 + e^-x)`.
            sigmoid as Sigmoid(x: T) -> T {
                TRANSCENDENTAL.spelled("1.0{f} / (1.0{f} + exp(-x))");
                Half: NotInOpenCl, NEAR
            }
            /// `x * sigmoid(x)`; -0 at minus infinity.
            silu as Silu(x: T) -> T {
                TRANSCENDENTAL.spelled("x / (1.0{f} + exp(-x))");
                Half: NotInOpenCl, NEAR
            }
            /// `x * (1 + erf(x / sqrt(2))) / 2`; -0 at minus infinity.
            gelu as Gelu(x: T) -> T {
                TRANSCENDENTAL.spelled("0.5{f} * x * erfc(x * -0.70710678{f})");
                Half: NotInOpenCl, [-6.0, 6.0]
            }
            /// `x / 2 * (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x^3)))`, with exact constants; -0 at minus infinity.
            gelu_tanh as GeluTanh(x: T) -> T {
                TRANSCENDENTAL.spelled("0.5{f} * x * (1.0{f} + tanh(0.79788456{f} * (x + 0.044715{f} * x * x * x)))");
                Half: NotInOpenCl, [-6.0, 6.0]
            }
        }
    };
}
pub(crate) use with_rows;
