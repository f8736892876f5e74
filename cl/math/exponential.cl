floatN hcl__exp2_near_zeroN(floatN part) { return 1.0f + part * hcl__exp2_polynomialN(part); }

// 2^(whole + part), for a part of about 1/2 at most.
floatN hcl__scaled_powerN(intN whole, floatN part) { return hcl__exp2_near_zeroN(part) * hcl__power_of_twoN(whole); }

// 2^(high + low), where `high` is exact in 22 bits and the sum is within 100 of zero.
floatN hcl__exp2_of_sumN(floatN high, floatN low, floatN narrow) {
    intN whole = hcl__to_nearest_intN(high + low);
    return hcl__scaled_powerN(whole, hcl__settledN(high - convert_floatN(whole), narrow) + low);
}

// Splits x / ln 2 into a whole number and a part. `x` has 22 significant bits at most.
floatN hcl__split_exponentN(floatN x, intN *whole) {
    *whole = hcl__to_nearest_intN(x * M_LOG2E_F);
    floatN count = convert_floatN(*whole);
    return (hcl__settledN(x - count * hcl__ln2().s0, x) - count * hcl__ln2().s1) * M_LOG2E_F;
}

// Past 32 either way, every function built on these has overflowed or underflowed.
floatN hcl__exponent_rangeN(floatN x) { return hcl__at_leastN(hcl__at_mostN(x, 32.0f), -32.0f); }

floatN hcl__exp_roughlyN(floatN x) {
    intN whole;
    floatN part = hcl__split_exponentN(hcl__exponent_rangeN(x), &whole);
    return hcl__scaled_powerN(whole, part);
}

floatN hcl__exp2_roughlyN(floatN x) {
    floatN limited = hcl__exponent_rangeN(x);
    intN whole = hcl__to_nearest_intN(limited);
    return hcl__scaled_powerN(whole, limited - convert_floatN(whole));
}

floatN hcl__exp10_roughlyN(floatN x) {
    floatN limited = hcl__at_leastN(hcl__at_mostN(x, 10.0f), -10.0f);
    return hcl__exp2_of_sumN(limited * hcl__log2_10().s0, limited * hcl__log2_10().s1, x);
}

floatN hcl__expm1_roughlyN(floatN x) {
    intN whole;
    floatN part = hcl__split_exponentN(hcl__exponent_rangeN(x), &whole);
    floatN scale = hcl__power_of_twoN(whole);
    floatN growth = part * hcl__exp2_polynomialN(part);
    return whole == 0 ? growth : scale * growth + (scale - 1.0f);
}

floatN hcl__sinh_roughlyN(floatN x) {
    floatN growth = hcl__expm1_roughlyN(hcl__absN(x));
    return hcl__flipN(0.5f * (growth + growth / (growth + 1.0f)), as_intN(x));
}

floatN hcl__cosh_roughlyN(floatN x) {
    floatN power = hcl__exp_roughlyN(hcl__absN(x));
    return 0.5f * power + 0.5f / power;
}

floatN hcl__tanh_roughlyN(floatN x) {
    floatN growth = hcl__expm1_roughlyN(2.0f * hcl__absN(x));
    return hcl__flipN(growth / (growth + 2.0f), as_intN(x));
}

floatN hcl__sigmoid_roughlyN(floatN x) { return 1.0f / (1.0f + hcl__exp_roughlyN(-x)); }

floatN hcl__silu_roughlyN(floatN x) { return hcl__at_leastN(x, -32.0f) / (1.0f + hcl__exp_roughlyN(-x)); }
