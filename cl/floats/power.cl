// Powers of floats, as e^(y ln |x|). The logarithm's error grows with that exponent, and so does the estimate's slack.

// e^exponent, which is within a few ulps of `rough` unless that is far out of range.
hcl__estimate{N} hcl__grown{N}(hcl__wide{N} exponent, float{N} rough) {
    int{N} count;
    int{N} is_far = !hcl__is_below{N}(rough, 105.0f);
    hcl__wide{N} rest = hcl__reduced{N}(hcl__choose{N}(is_far, hcl__widened{N}(0.0f), exponent), &count);
    hcl__estimate{N} estimate = hcl__exponential{N}(rest, count, is_far, rough);
    estimate.slack = 1.0f + hcl__held{N}(rough, 0.0f, 105.0f);
    return estimate;
}

hcl__estimate{N} hcl__power{N}(float{N} x, hcl__wide{N} y) {
    hcl__wide{N} exponent = hcl__times{N}(hcl__tidied{N}(hcl__log_of_magnitude{N}(x)), y);
    return hcl__grown{N}(exponent, hcl__leading{N}(exponent));
}

// Whether `x` is anything but a finite number above zero.
int{N} hcl__is_unusual_base{N}(float{N} x) { return as_uint{N}(x) - 1u >= (uint)HCL__INFINITY - 1u; }

// The cases of such a base. The top bits of `power` and `odd` tell whether the power is negative, and an odd number.
hcl__estimate{N} hcl__of_unusual_base{N}(hcl__estimate{N} estimate, float{N} x, int{N} power, int{N} odd) {
    estimate.sign = as_int{N}(x) & odd;
    float{N} limit = hcl__is_zero{N}(x) == (power < 0) ? hcl__infinity{N}() : (float{N})0.0f;
    return hcl__unless{N}(hcl__unless{N}(estimate, !hcl__has_digits{N}(x), limit), power == 0, 1.0f);
}

// From 2^40 on, any base but 1 overflows or underflows.
hcl__estimate{N} hcl__power_of_float{N}(float{N} x, float{N} y) {
    return hcl__power{N}(x, hcl__widened{N}(hcl__flip{N}(hcl__held{N}(y, 0x1p-60f, 0x1p40f), as_int{N}(y))));
}

int{N} hcl__unsigned_zero{N}(float{N} y) { return hcl__is_zero{N}(y) ? (int{N})0 : as_int{N}(y); }

hcl__estimate{N} hcl__pow_estimate{N}(float{N} x, float{N} y) {
    hcl__estimate{N} estimate = hcl__power_of_float{N}(x, y);
    if (hcl__any{N}(hcl__is_unusual_base{N}(x) | hcl__is_nan{N}(y))) {
        int{N} odd;
        int{N} is_whole = hcl__is_zero{N}(hcl__less_whole{N}(hcl__lifted{N}(y), &odd));
        estimate = hcl__of_unusual_base{N}(estimate, x, hcl__unsigned_zero{N}(y), is_whole ? odd : (int{N})0);
        estimate.is_invalid = hcl__is_nan{N}(x) & !hcl__is_zero{N}(y) | hcl__is_nan{N}(y) & (as_int{N}(x) != as_int(1.0f)) |
            (as_int{N}(x) < 0) & hcl__has_digits{N}(x) & !is_whole;
    }
    return estimate;
}

hcl__estimate{N} hcl__powr_estimate{N}(float{N} x, float{N} y) {
    hcl__estimate{N} estimate = hcl__power_of_float{N}(x, y);
    if (hcl__any{N}(hcl__is_unusual_base{N}(x) | !hcl__is_finite{N}(y))) {
        estimate = hcl__of_unusual_base{N}(estimate, x, hcl__unsigned_zero{N}(y), 0);
        estimate.is_invalid = hcl__is_negative{N}(x) | hcl__is_nan{N}(x) | hcl__is_nan{N}(y) |
            !hcl__has_digits{N}(x) & hcl__is_zero{N}(y) | (as_int{N}(x) == as_int(1.0f)) & hcl__is_infinite{N}(y);
    }
    return estimate;
}

hcl__wide{N} hcl__wide_integer{N}(int{N} n) { return hcl__plus_lesser{N}({TO_FLOAT}(n & -256), {TO_FLOAT}(n & 255)); }

hcl__estimate{N} hcl__pown_estimate{N}(float{N} x, int{N} n) {
    hcl__estimate{N} estimate = hcl__of_unusual_base{N}(hcl__power{N}(x, hcl__wide_integer{N}(n)), x, n, hcl__sign_if_odd{N}(n));
    return hcl__invalid_if{N}(estimate, hcl__is_nan{N}(x) & (n != 0));
}

hcl__estimate{N} hcl__rootn_estimate{N}(float{N} x, int{N} n) {
    hcl__wide{N} exponent = hcl__over{N}(hcl__log_of_magnitude{N}(x), hcl__wide_integer{N}(n == 0 ? (int{N})1 : n));
    hcl__estimate{N} estimate = hcl__of_unusual_base{N}(hcl__grown{N}(exponent, hcl__leading{N}(exponent)), x, n, hcl__sign_if_odd{N}(n));
    return hcl__invalid_if{N}(estimate, hcl__is_nan{N}(x) | (n == 0) | hcl__is_negative{N}(x) & ((n & 1) == 0));
}

@rare
uint{N} hcl__end_by_logarithms{N}(float{N} high, float{N} low, int{N} scale, float{N} bound, float{N} x, int{N} power, int kind) {
    uint{N} outer;
    uint{N} inner = hcl__inner_end{N}(high, low, scale, bound, &outer);
    return (uint{N})(@each(inner{LANE} != outer{LANE} && hcl__power_passes_tie(x{LANE}, power{LANE}, kind, inner{LANE}) ? outer{LANE} : inner{LANE}));
}

@for NAME BITS TYPE KIND: pow uint float FLOAT, powr uint float FLOAT, pown int int WHOLE, rootn int int ROOT
uint{N} hcl__{NAME}_of_float{N}(uint{N} x, {BITS}{N} y) {
    uint{N} bits;
    hcl__estimate{N} estimate = hcl__{NAME}_estimate{N}(as_float{N}(x), as_{TYPE}{N}(y));
    float{N} bound = hcl__bound_of_two() * estimate.slack;
    if (HCL__EXPECT(!hcl__rounds_plainly{N}(estimate, bound, &bits), 0)) {
        bits = hcl__end_by_logarithms{N}(hcl__leading{N}(estimate.value), hcl__trailing{N}(estimate.value), estimate.scale, bound, as_float{N}(x), as_int{N}(y), HCL__{KIND}_POWER);
    }
    return hcl__finished{N}(estimate, bits);
}
