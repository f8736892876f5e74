// Logarithms and inverse hyperbolic functions. The argument is split into a power of two and a factor near 1, whose
// logarithm is a polynomial. The inverse functions are rewritten as log1p of a term that does not cancel.

// Splits a positive number into 2^exponent * (1 + offset), with the last factor within sqrt 2 of 1.
float{N} hcl__split_in_binades{N}(float{N} x, int{N} *exponent) {
    *exponent = (as_int{N}(hcl__abs{N}(x)) - as_int(M_SQRT1_2_F)) >> 23;
    return as_float{N}(as_uint{N}(hcl__abs{N}(x)) - (as_uint{N}(*exponent) << 23)) - 1.0f;
}

float{N} hcl__log_near_one{N}(float{N} offset) { return offset + offset * offset * hcl__log_polynomial{N}(offset); }

float{N} hcl__log_of_positive{N}(float{N} x) {
    int{N} exponent;
    float{N} offset = hcl__split_in_binades{N}(x, &exponent);
    return convert_float{N}(exponent) * M_LN2_F + hcl__log_near_one{N}(offset);
}

// `logarithm` where `x` is positive and finite, and the special value elsewhere.
float{N} hcl__log_cases{N}(float{N} x, float{N} logarithm) {
    float{N} special = x == 0.0f ? -hcl__infinity{N}() : hcl__invalid{N}();
    return x > 0.0f ? (hcl__is_finite{N}(x) ? logarithm : x) : special;
}

float{N} hcl__log_roughly{N}(float{N} x) { return hcl__log_cases{N}(x, hcl__log_of_positive{N}(x)); }

float{N} hcl__log2_roughly{N}(float{N} x) { return hcl__log_roughly{N}(x) * M_LOG2E_F; }

float{N} hcl__log10_roughly{N}(float{N} x) { return hcl__log_roughly{N}(x) * M_LOG10E_F; }

float{N} hcl__log1p_roughly{N}(float{N} x) {
    int{N} exponent;
    float{N} offset = hcl__split_in_binades{N}(1.0f + x, &exponent);
    float{N} logarithm = convert_float{N}(exponent) * M_LN2_F + hcl__log_near_one{N}(exponent == 0 ? x : offset);
    return x == 0.0f ? x : hcl__log_cases{N}(1.0f + x, logarithm);
}

float{N} hcl__asinh_roughly{N}(float{N} x) {
    float{N} square = hcl__at_most{N}(x * x, 0x1p40f);
    return hcl__flip{N}(hcl__log1p_roughly{N}(hcl__abs{N}(x) + square / (1.0f + sqrt(1.0f + square))), as_int{N}(x));
}

float{N} hcl__acosh_roughly{N}(float{N} x) {
    float{N} excess = hcl__settled{N}(x - 1.0f, x);
    return x < 1.0f ? hcl__invalid{N}() : hcl__log1p_roughly{N}(excess + sqrt(excess * (x + 1.0f)));
}

float{N} hcl__atanh_roughly{N}(float{N} x) {
    float{N} magnitude = hcl__abs{N}(x);
    return hcl__flip{N}(0.5f * hcl__log1p_roughly{N}(2.0f * magnitude / (1.0f - magnitude)), as_int{N}(x));
}
