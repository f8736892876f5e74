// Splits a positive number into 2^exponent * (1 + offset), with the last factor within sqrt 2 of 1.
floatN hcl__split_in_binadesN(floatN x, intN *exponent) {
    *exponent = (as_intN(hcl__absN(x)) - as_int(M_SQRT1_2_F)) >> 23;
    return as_floatN(as_uintN(hcl__absN(x)) - (as_uintN(*exponent) << 23)) - 1.0f;
}

floatN hcl__log_near_oneN(floatN offset) { return offset + offset * offset * hcl__log_polynomialN(offset); }

floatN hcl__log_of_positiveN(floatN x) {
    intN exponent;
    floatN offset = hcl__split_in_binadesN(x, &exponent);
    return convert_floatN(exponent) * M_LN2_F + hcl__log_near_oneN(offset);
}

// `logarithm` where `x` is positive and finite, and the special value elsewhere.
floatN hcl__log_casesN(floatN x, floatN logarithm) {
    floatN special = x == 0.0f ? (floatN)-INFINITY : (floatN)NAN;
    return x > 0.0f ? (x < INFINITY ? logarithm : x) : special;
}

floatN hcl__log_roughlyN(floatN x) { return hcl__log_casesN(x, hcl__log_of_positiveN(x)); }

floatN hcl__log2_roughlyN(floatN x) { return hcl__log_roughlyN(x) * M_LOG2E_F; }

floatN hcl__log10_roughlyN(floatN x) { return hcl__log_roughlyN(x) * M_LOG10E_F; }

floatN hcl__log1p_roughlyN(floatN x) {
    intN exponent;
    floatN offset = hcl__split_in_binadesN(1.0f + x, &exponent);
    floatN logarithm = convert_floatN(exponent) * M_LN2_F + hcl__log_near_oneN(exponent == 0 ? x : offset);
    return x == 0.0f ? x : hcl__log_casesN(1.0f + x, logarithm);
}

floatN hcl__asinh_roughlyN(floatN x) {
    floatN square = hcl__at_mostN(x * x, 0x1p40f);
    return hcl__flipN(hcl__log1p_roughlyN(hcl__absN(x) + square / (1.0f + sqrt(1.0f + square))), as_intN(x));
}

floatN hcl__acosh_roughlyN(floatN x) {
    floatN excess = hcl__settledN(x - 1.0f, x);
    return x < 1.0f ? (floatN)NAN : hcl__log1p_roughlyN(excess + sqrt(excess * (x + 1.0f)));
}

floatN hcl__atanh_roughlyN(floatN x) {
    floatN magnitude = hcl__absN(x);
    return hcl__flipN(0.5f * hcl__log1p_roughlyN(2.0f * magnitude / (1.0f - magnitude)), as_intN(x));
}
