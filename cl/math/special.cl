// The error and gamma functions. Each is a polynomial beside a factor that carries its growth: a Gaussian for the tail,
// a falling product for gamma, and Stirling's terms for its logarithm. Negative arguments of gamma are reflected.

// erfc(|x| * factor), where `factor_squared` is a power of two: exp(-a^2) times a smooth function,
// whose logarithm is a polynomial. Past 4.5 it has underflowed for every caller.
float{N} hcl__tail{N}(float{N} x, float factor, float factor_squared) {
    int{N} whole;
    float{N} part = hcl__split_exponent{N}(-hcl__at_most{N}(x * x * factor_squared, 32.0f), &whole);
    float{N} smooth = hcl__tail_polynomial{N}(hcl__at_most{N}(hcl__abs{N}(x) * factor, 4.5f));
    return hcl__exp2_of_sum{N}(convert_float{N}(whole), hcl__settled{N}(part + smooth, x), x);
}

float{N} hcl__erfc_roughly{N}(float{N} x) {
    float{N} tail = hcl__tail{N}(x, 1.0f, 1.0f);
    return x < 0.0f ? 2.0f - tail : tail;
}

float{N} hcl__gelu_roughly{N}(float{N} x) {
    float{N} tail = 0.5f * hcl__tail{N}(x, M_SQRT1_2_F, 0.5f);
    return hcl__at_least{N}(x, -32.0f) * (x < 0.0f ? tail : 1.0f - tail);
}

// From 2.75 on, erf rounds to 1.
float{N} hcl__erf_roughly{N}(float{N} x) {
    float{N} magnitude = hcl__at_most{N}(hcl__abs{N}(x), 2.75f);
    return hcl__flip{N}(magnitude * hcl__erf_polynomial{N}(magnitude), as_int{N}(x));
}

// Gamma(1 + a) is a falling product times Gamma(1 + a's fraction); a negative x is reflected. From 15
// on the product is cut short, but the result has left the range of halves.
float{N} hcl__tgamma_roughly{N}(float{N} x) {
    float{N} a = hcl__at_most{N}(hcl__abs{N}(x), 20.0f);
    float{N} product = 1.0f;
    @each16(product *= {I} < 14 ? hcl__at_least{N}(a - (float){I}, 1.0f) : (float{N})1.0f);
    float{N} reciprocal = hcl__inverse_gamma_polynomial{N}(a - hcl__trunc{N}(a));
    float{N} sine = hcl__sinpi_roughly{N}(x);
    int{N} negative = x < 0.0f;
    float{N} gamma = (negative ? M_PI_F * reciprocal : product) / (negative ? sine * product : hcl__flip{N}(a, as_int{N}(x)) * reciprocal);
    return negative & (sine == 0.0f) ? hcl__invalid{N}() : gamma;
}

// ln |Gamma(x)| is the difference of the returned term and `subtrahend`, which may nearly cancel.
float{N} hcl__lgamma_terms{N}(float{N} x, float{N} *subtrahend) {
    float{N} a = hcl__at_most{N}(hcl__abs{N}(x), 65536.0f);
    int{N} small = a < 1.0f;
    // ln Gamma(z) for z = 1 + a below 1, and for z = a up to 3: its two zeros times a polynomial.
    float{N} past_one = hcl__settled{N}(small ? a : hcl__at_most{N}(a, 3.0f) - 1.0f, x);
    float{N} near = past_one * hcl__settled{N}(past_one - 1.0f, x) * hcl__lgamma_polynomial{N}(past_one);
    float{N} stirling = (a - 0.5f) * hcl__settled{N}(hcl__log_of_positive{N}(a) - 1.0f, x) + hcl__stirling_polynomial{N}(1.0f / hcl__at_least{N}(a, 3.0f));

    float{N} reflected = hcl__abs{N}(hcl__sine_of_turns{N}(a, 0.0f)) * M_1_PI_F * (small ? (float{N})1.0f : a);
    *subtrahend = hcl__log_roughly{N}(x < 0.0f ? reflected : small ? a : (float{N})1.0f);
    return hcl__flip{N}(a > 3.0f ? stirling : near, as_int{N}(x));
}

float{N} hcl__lgamma_roughly{N}(float{N} x) {
    float{N} subtrahend;
    float{N} term = hcl__lgamma_terms{N}(x, &subtrahend);
    return hcl__without_minus_zero{N}(term - subtrahend);
}

// What the error of that difference is relative to.
float{N} hcl__lgamma_error_scale{N}(float{N} x) {
    float{N} subtrahend;
    float{N} term = hcl__lgamma_terms{N}(x, &subtrahend);
    float{N} scale = hcl__at_most{N}(hcl__abs{N}(term) + hcl__abs{N}(subtrahend), 0x1p20f);
    return hcl__flip{N}(x < -1.0f ? scale + 0.5f : scale, as_int{N}(hcl__without_minus_zero{N}(term - subtrahend)));
}

ushort{N} hcl__lgamma_r_of{N}(ushort{N} x) { return hcl__lgamma_of{N}(x); }

// The sign of Gamma(x), or 0 at a pole, at minus infinity and for a NaN.
int{N} hcl__lgamma_r_output{N}(ushort{N} x) {
    float{N} value = hcl__operand{N}(x);
    float{N} side = value > 0.0f ? value : hcl__sinpi_roughly{N}(value);
    return ((side > 0.0f) & 1) - ((side < 0.0f) & 1);
}
