// Exponentials and what is built on them. The exponent is split into a whole number, which goes into a float's exponent
// field, and a part within 1/2, for a polynomial. Constants come in pieces whose products with a half are exact.

float{N} hcl__exp2_near_zero{N}(float{N} part) { return 1.0f + part * hcl__exp2_polynomial{N}(part); }

// 2^(whole + part), for a part of about 1/2 at most.
float{N} hcl__scaled_power{N}(int{N} whole, float{N} part) { return hcl__exp2_near_zero{N}(part) * hcl__power_of_two{N}(whole); }

// 2^(high + low), where `high` is exact in 22 bits and the sum is within 100 of zero.
float{N} hcl__exp2_of_sum{N}(float{N} high, float{N} low, float{N} narrow) {
    int{N} whole = hcl__to_nearest_int{N}(high + low);
    return hcl__scaled_power{N}(whole, hcl__settled{N}(high - convert_float{N}(whole), narrow) + low);
}

// Splits x / ln 2 into a whole number and a part. `x` has 22 significant bits at most.
float{N} hcl__split_exponent{N}(float{N} x, int{N} *whole) {
    *whole = hcl__to_nearest_int{N}(x * M_LOG2E_F);
    float{N} count = convert_float{N}(*whole);
    return (hcl__settled{N}(x - count * hcl__ln2().s0, x) - count * hcl__ln2().s1) * M_LOG2E_F;
}

// Past 32 either way, every function built on these has overflowed or underflowed.
float{N} hcl__exponent_range{N}(float{N} x) { return hcl__at_least{N}(hcl__at_most{N}(x, 32.0f), -32.0f); }

float{N} hcl__exp_roughly{N}(float{N} x) {
    int{N} whole;
    float{N} part = hcl__split_exponent{N}(hcl__exponent_range{N}(x), &whole);
    return hcl__scaled_power{N}(whole, part);
}

float{N} hcl__exp2_roughly{N}(float{N} x) {
    float{N} limited = hcl__exponent_range{N}(x);
    int{N} whole = hcl__to_nearest_int{N}(limited);
    return hcl__scaled_power{N}(whole, limited - convert_float{N}(whole));
}

float{N} hcl__exp10_roughly{N}(float{N} x) {
    float{N} limited = hcl__at_least{N}(hcl__at_most{N}(x, 10.0f), -10.0f);
    return hcl__exp2_of_sum{N}(limited * hcl__log2_10().s0, limited * hcl__log2_10().s1, x);
}

float{N} hcl__expm1_roughly{N}(float{N} x) {
    int{N} whole;
    float{N} part = hcl__split_exponent{N}(hcl__exponent_range{N}(x), &whole);
    float{N} scale = hcl__power_of_two{N}(whole);
    float{N} growth = part * hcl__exp2_polynomial{N}(part);
    return whole == 0 ? growth : scale * growth + (scale - 1.0f);
}

float{N} hcl__sinh_roughly{N}(float{N} x) {
    float{N} growth = hcl__expm1_roughly{N}(hcl__abs{N}(x));
    return hcl__flip{N}(0.5f * (growth + growth / (growth + 1.0f)), as_int{N}(x));
}

float{N} hcl__cosh_roughly{N}(float{N} x) {
    float{N} power = hcl__exp_roughly{N}(hcl__abs{N}(x));
    return 0.5f * power + 0.5f / power;
}

float{N} hcl__tanh_roughly{N}(float{N} x) {
    float{N} growth = hcl__expm1_roughly{N}(2.0f * hcl__abs{N}(x));
    return hcl__flip{N}(growth / (growth + 2.0f), as_int{N}(x));
}

float{N} hcl__sigmoid_roughly{N}(float{N} x) { return 1.0f / (1.0f + hcl__exp_roughly{N}(-x)); }

float{N} hcl__silu_roughly{N}(float{N} x) { return hcl__at_least{N}(x, -32.0f) / (1.0f + hcl__exp_roughly{N}(-x)); }

// `value` with its 11 leading bits, so that its product with a half or a constant's piece is exact.
float{N} hcl__leading_bits{N}(float{N} value) { return as_float{N}(as_int{N}(value) & -(1 << 13)); }

// x / (1 + 2^(-x q)), where q is linear in x^2. The exponent nears 30 while the result still matters, which would
// magnify a float's error in it, so q is kept as leading bits and a rest. Past 8 either way the result is x or zero.
float{N} hcl__gelu_tanh_roughly{N}(float{N} x) {
    float2 linear = hcl__gelu_linear();
    float2 cubic = hcl__gelu_cubic();
    float{N} numerator = hcl__at_least{N}(x, -8.0f);
    float{N} limited = hcl__at_most{N}(numerator, 8.0f);
    float{N} square = hcl__settled{N}(limited * limited, x);
    float{N} square_high = hcl__leading_bits{N}(square);
    float{N} square_low = hcl__settled{N}(square - square_high, x);
    float{N} high = hcl__leading_bits{N}(linear.s0 + cubic.s0 * square_high);
    float{N} cancelled = hcl__settled{N}(hcl__settled{N}(linear.s0 - high, x) + cubic.s0 * square_high, x);
    float{N} low = hcl__settled{N}(cancelled + cubic.s0 * square_low + cubic.s1 * square + linear.s1, x);
    return numerator / (1.0f + hcl__exp2_of_sum{N}(hcl__settled{N}(-limited * high, x), -limited * low, x));
}
