// Exponentials of floats, and what is built on them. The nearest multiple of ln 2 comes off the argument and becomes
// the estimate's scale, and a polynomial takes the rest.

hcl__wide{N} hcl__reduced{N}(float{N} x, int{N} *count) {
    *count = hcl__to_nearest_int{N}(x * M_LOG2E_F);
    return hcl__less_ln2{N}(x, {TO_FLOAT}(*count));
}

hcl__wide{N} hcl__reduced{N}(hcl__wide{N} x, int{N} *count) {
    *count = hcl__to_nearest_int{N}(hcl__leading{N}(x) * M_LOG2E_F);
    return hcl__less_ln2{N}(x, {TO_FLOAT}(*count));
}

// 2^-count, as far as it can matter beside 1.
float{N} hcl__small_power{N}(int{N} count) { return hcl__power_of_two{N}(-min(count, (int{N})60)); }

// e^rest * 2^count; but where `is_far`, zero or infinity by the sign of `x`.
hcl__estimate{N} hcl__exponential{N}(hcl__wide{N} rest, int{N} count, int{N} is_far, float{N} x) {
    float{N} limit = as_int{N}(x) < 0 ? (float{N})0.0f : hcl__infinity{N}();
    return hcl__unless{N}(hcl__about{N}(hcl__wide_exp{N}(rest), 0, count), is_far, limit);
}

hcl__estimate{N} hcl__exp_estimate{N}(float{N} x) {
    int{N} count;
    int{N} is_far = !hcl__is_below{N}(x, 104.0f);
    hcl__wide{N} rest = hcl__reduced{N}(is_far ? (float{N})0.0f : x, &count);
    return hcl__exponential{N}(rest, count, is_far, x);
}

hcl__estimate{N} hcl__exp2_estimate{N}(float{N} x) {
    int{N} is_far = !hcl__is_below{N}(x, 151.0f);
    float{N} near = is_far ? (float{N})0.0f : x;
    int{N} count = hcl__to_nearest_int{N}(near);
    hcl__wide{N} rest = hcl__times{N}(hcl__constant{N}(hcl__long_ln2()), near - {TO_FLOAT}(count));
    return hcl__exponential{N}(rest, count, is_far, x);
}

hcl__estimate{N} hcl__exp10_estimate{N}(float{N} x) {
    float4 step = hcl__long_log10_2();
    int{N} is_far = !hcl__is_below{N}(x, 46.0f);
    float{N} near = is_far ? (float{N})0.0f : x;
    int{N} count = hcl__to_nearest_int{N}(near * (1.0f / step.s0));
    hcl__wide{N} rest = hcl__plus{N}(hcl__times{N}({TO_FLOAT}(count), (float{N})-step.s0), near);
    rest = hcl__plus{N}(rest, hcl__times{N}(hcl__constant{N}(-step.s1233), {TO_FLOAT}(count)));
    return hcl__exponential{N}(hcl__times{N}(rest, hcl__constant{N}(hcl__long_ln10())), count, is_far, x);
}

// e^x / 2^count - 1.
hcl__wide{N} hcl__growth{N}(float{N} x, int{N} *count) {
    hcl__wide{N} rest = hcl__reduced{N}(x, count);
    return hcl__times{N}(rest, hcl__wide_growth{N}(rest));
}

// At -18 the result has reached -1, and at 89 infinity.
hcl__estimate{N} hcl__expm1_estimate{N}(float{N} x) {
    int{N} count;
    hcl__wide{N} growth = hcl__growth{N}(hcl__at_least{N}(hcl__flip{N}(hcl__held{N}(x, 0x1p-25f, 89.0f), as_int{N}(x)), -18.0f), &count);
    hcl__wide{N} value = hcl__plus_lesser{N}(hcl__plus{N}((float{N})1.0f, -hcl__small_power{N}(count)), growth);
    return hcl__unless{N}(hcl__about{N}(value, 0, count), hcl__is_below{N}(x, 0x1p-25f), x);
}

// (e^|x| + sign * e^-|x|) / 2, from the even and the odd part of the rest's exponential, so that nothing cancels.
hcl__estimate{N} hcl__hyperbolic{N}(float{N} x, float sign) {
    int{N} count;
    hcl__wide{N} rest = hcl__reduced{N}(hcl__held{N}(x, 0x1p-13f, 90.0f), &count);
    hcl__wide{N} square = hcl__times{N}(rest, rest);
    float{N} decay = sign * hcl__small_power{N}(2 * count);
    hcl__wide{N} even = hcl__times{N}(hcl__wide_cosh{N}(square), hcl__plus_lesser{N}((float{N})1.0f, decay));
    hcl__wide{N} odd = hcl__times{N}(hcl__times{N}(rest, hcl__wide_sinh{N}(square)), hcl__plus_lesser{N}((float{N})1.0f, -decay));
    return hcl__about{N}(hcl__plus_lesser{N}(even, odd), 0, count - 1);
}

hcl__estimate{N} hcl__sinh_estimate{N}(float{N} x) { return hcl__odd_about{N}(hcl__hyperbolic{N}(x, -1.0f), x); }

hcl__estimate{N} hcl__cosh_estimate{N}(float{N} x) { return hcl__hyperbolic{N}(x, 1.0f); }

// m / (m + 2) for m = e^2|x| - 1. Where 2^count - 1 is no float, an error in m no longer matters.
hcl__estimate{N} hcl__tanh_estimate{N}(float{N} x) {
    int{N} count;
    hcl__wide{N} growth = hcl__growth{N}(2.0f * hcl__held{N}(x, 0x1p-13f, 10.0f), &count);
    float{N} power = hcl__power_of_two{N}(count);
    hcl__wide{N} rise = hcl__plus_lesser{N}(power - 1.0f, hcl__rescaled{N}(growth, power));
    return hcl__odd_about{N}(hcl__about{N}(hcl__over{N}(rise, hcl__plus{N}(rise, (float{N})2.0f)), 0), x);
}

// numerator / (1 + e^rest * 2^count).
hcl__estimate{N} hcl__logistic{N}(float{N} numerator, hcl__wide{N} rest, int{N} count) {
    hcl__wide{N} divisor = hcl__plus_untidy{N}(hcl__wide_exp{N}(rest), hcl__widened{N}(hcl__small_power{N}(count)));
    return hcl__about{N}(hcl__over{N}(hcl__widened{N}(numerator), divisor), 0, -count);
}

hcl__estimate{N} hcl__sigmoid_estimate{N}(float{N} x) {
    int{N} count;
    int{N} is_far = !hcl__is_below{N}(x, 104.0f);
    hcl__wide{N} rest = hcl__reduced{N}(is_far ? (float{N})0.0f : -hcl__at_most{N}(x, 18.0f), &count);
    float{N} limit = as_int{N}(x) < 0 ? (float{N})0.0f : (float{N})1.0f;
    return hcl__unless{N}(hcl__logistic{N}((float{N})1.0f, rest, count), is_far, limit);
}

// An activation is x times a gate. Whether that is 0, 1/2 or 1 to the last bit: below -shut, near zero, or above
// `open`.
int{N} hcl__is_saturated{N}(float{N} x, float shut, float open) {
    return hcl__is_below{N}(x, 0x1p-26f) | (as_int{N}(x) >= as_int(open)) | (as_uint{N}(x) >= as_uint(-shut));
}

// Near zero an activation is a little above x / 2, which decides a tie between subnormal numbers.
hcl__estimate{N} hcl__activation{N}(hcl__estimate{N} estimate, int{N} is_saturated, float{N} x) {
    int{N} bits = hcl__magnitude_bits{N}(x);
    int{N} near_zero = bits < 2 << 23 ? (bits + 1 + (as_int{N}(x) >> 31)) >> 1 : bits - (1 << 23);
    estimate.sign = as_int{N}(x);
    return hcl__unless{N}(estimate, is_saturated, as_float{N}(bits < as_int(1.0f) ? near_zero : max(as_int{N}(x), (int{N})0)));
}

hcl__estimate{N} hcl__silu_estimate{N}(float{N} x) {
    int{N} count;
    int{N} is_saturated = hcl__is_saturated{N}(x, 110.0f, 18.0f);
    float{N} near = is_saturated ? (float{N})1.0f : x;
    hcl__wide{N} rest = hcl__reduced{N}(-near, &count);
    return hcl__activation{N}(hcl__logistic{N}(hcl__abs{N}(near), rest, count), is_saturated, x);
}

// (1 + tanh(u)) / 2 is sigmoid(2 u).
hcl__estimate{N} hcl__gelu_tanh_estimate{N}(float{N} x) {
    int{N} count;
    int{N} is_saturated = hcl__is_saturated{N}(x, 11.0f, 6.0f);
    float{N} near = is_saturated ? (float{N})1.0f : x;
    hcl__wide{N} cubic = hcl__times{N}(hcl__times{N}(near, near), hcl__constant{N}(hcl__long_gelu_cubic()));
    hcl__wide{N} rest = hcl__reduced{N}(hcl__times{N}(hcl__plus{N}(cubic, hcl__constant{N}(hcl__long_gelu_linear())), -near), &count);
    return hcl__activation{N}(hcl__logistic{N}(hcl__abs{N}(near), rest, count), is_saturated, x);
}
