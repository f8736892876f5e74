// erfc(|x| * factor), where `factor_squared` is a power of two: exp(-a^2) times a smooth function,
// whose logarithm is a polynomial. Past 4.5 it has underflowed for every caller.
floatN hcl__tailN(floatN x, float factor, float factor_squared) {
    intN whole;
    floatN part = hcl__split_exponentN(-hcl__at_mostN(x * x * factor_squared, 32.0f), &whole);
    floatN smooth = hcl__tail_polynomialN(hcl__at_mostN(hcl__absN(x) * factor, 4.5f));
    return hcl__exp2_of_sumN(convert_floatN(whole), hcl__settledN(part + smooth, x), x);
}

floatN hcl__erfc_roughlyN(floatN x) {
    floatN tail = hcl__tailN(x, 1.0f, 1.0f);
    return x < 0.0f ? 2.0f - tail : tail;
}

floatN hcl__gelu_roughlyN(floatN x) {
    floatN tail = 0.5f * hcl__tailN(x, M_SQRT1_2_F, 0.5f);
    return hcl__at_leastN(x, -32.0f) * (x < 0.0f ? tail : 1.0f - tail);
}

// From 2.75 on, erf rounds to 1.
floatN hcl__erf_roughlyN(floatN x) {
    floatN magnitude = hcl__at_mostN(hcl__absN(x), 2.75f);
    return hcl__flipN(magnitude * hcl__erf_polynomialN(magnitude), as_intN(x));
}

// Gamma(1 + a) is a falling product times Gamma(1 + a's fraction); a negative x is reflected. From 15
// on the product is cut short, but the result has left the range of halves.
floatN hcl__tgamma_roughlyN(floatN x) {
    floatN a = hcl__at_mostN(hcl__absN(x), 20.0f);
    floatN product = 1.0f;
    FOR16(product *= I < 14 ? hcl__at_leastN(a - (float)I, 1.0f) : (floatN)1.0f);
    floatN reciprocal = hcl__inverse_gamma_polynomialN(a - hcl__truncN(a));
    floatN sine = hcl__sinpi_roughlyN(x);
    intN negative = x < 0.0f;
    floatN gamma = (negative ? M_PI_F * reciprocal : product) / (negative ? sine * product : hcl__flipN(a, as_intN(x)) * reciprocal);
    return negative & (sine == 0.0f) ? (floatN)NAN : gamma;
}

// ln |Gamma(x)| is the difference of the returned term and `subtrahend`, which may nearly cancel.
floatN hcl__lgamma_termsN(floatN x, floatN *subtrahend) {
    floatN a = hcl__at_mostN(hcl__absN(x), 65536.0f);
    intN small = a < 1.0f;
    // ln Gamma(z) for z = 1 + a below 1, and for z = a up to 3: its two zeros times a polynomial.
    floatN past_one = hcl__settledN(small ? a : hcl__at_mostN(a, 3.0f) - 1.0f, x);
    floatN near = past_one * hcl__settledN(past_one - 1.0f, x) * hcl__lgamma_polynomialN(past_one);
    floatN stirling = (a - 0.5f) * hcl__settledN(hcl__log_of_positiveN(a) - 1.0f, x) + hcl__stirling_polynomialN(1.0f / hcl__at_leastN(a, 3.0f));

    floatN reflected = hcl__absN(hcl__sine_of_turnsN(a, 0.0f)) * M_1_PI_F * (small ? (floatN)1.0f : a);
    *subtrahend = hcl__log_roughlyN(x < 0.0f ? reflected : small ? a : (floatN)1.0f);
    return hcl__flipN(a > 3.0f ? stirling : near, as_intN(x));
}

floatN hcl__lgamma_roughlyN(floatN x) {
    floatN subtrahend;
    floatN term = hcl__lgamma_termsN(x, &subtrahend);
    return hcl__without_minus_zeroN(term - subtrahend);
}

// What the error of that difference is relative to.
floatN hcl__lgamma_error_scaleN(floatN x) {
    floatN subtrahend;
    floatN term = hcl__lgamma_termsN(x, &subtrahend);
    floatN scale = hcl__at_mostN(hcl__absN(term) + hcl__absN(subtrahend), 0x1p20f);
    return hcl__flipN(x < -1.0f ? scale + 0.5f : scale, as_intN(hcl__without_minus_zeroN(term - subtrahend)));
}

ushortN hcl__lgamma_r_ofN(ushortN x) { return hcl__lgamma_ofN(x); }

// The sign of Gamma(x), or 0 at a pole, at minus infinity and for a NaN.
intN hcl__lgamma_r_outputN(ushortN x) {
    floatN value = hcl__operandN(x);
    floatN side = value > 0.0f ? value : hcl__sinpi_roughlyN(value);
    return ((side > 0.0f) & 1) - ((side < 0.0f) & 1);
}
