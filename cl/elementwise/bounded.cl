// The operators on floats whose results have a bound in ulps. Their `soft` forms, for a device that flushes,
// scale subnormal operands into the normal range, and leave the step that can underflow to integers.

// sigmoid(b) / 2^late. exp(-|b|) is kept above 2^-100, and the caller applies the rest of its exponent last,
// so that no step leaves the range of floats before the result does.
float{N} hcl__gate{N}(float{N} b, int{N} *late) {
    float{N} decay = -hcl__at_most{N}(hcl__abs{N}(b), 210.0f);
    int{N} whole = clamp(hcl__to_nearest_int{N}(decay * M_LOG2E_F), (int{N})-320, (int{N})0);
    float{N} count = convert_float{N}(whole);
    float{N} part = (decay - count * hcl__ln2().s0 - count * hcl__ln2().s1) * M_LOG2E_F;
    int{N} early = clamp(whole, (int{N})-100, (int{N})0);
    float{N} power = hcl__scaled_power{N}(early, part);
    *late = b < 0.0f ? whole - early : (int{N})0;
    return (b < 0.0f ? power : (float{N})1.0f) / (1.0f + power);
}

// silu(b) / 2^late. Below -210, its product with any finite float is zero.
float{N} hcl__gated{N}(float{N} b, float{N} gate) { return hcl__is_infinite{N}(b) & (b < 0.0f) ? (float{N})-0.0f : hcl__at_least{N}(b, -210.0f) * gate; }

float{N} hcl__mul_silu{N}(float{N} a, float{N} b) {
    int{N} late;
    float{N} gate = hcl__gate{N}(b, &late);
    return hcl__scaled{N}(hcl__abs{N}(b) < 1.0f ? a * b * gate : a * hcl__gated{N}(b, gate), late);
}

// `value` / 2^exponent, from 1 to 2 unless it is zero or not finite.
float{N} hcl__mantissa{N}(float{N} value, int{N} *exponent) {
    uint{N} bits = hcl__significand{N}(value, exponent) + (126u << 23);
    return hcl__has_digits{N}(value) ? hcl__flip{N}(as_float{N}(bits), as_int{N}(value)) : value;
}

float{N} hcl__soft_mul_silu{N}(float{N} a, float{N} b) {
    int{N} late;
    int{N} a_exponent;
    int{N} b_exponent;
    float{N} gate = hcl__gate{N}(b, &late);
    float{N} b_mantissa = hcl__mantissa{N}(b, &b_exponent);
    int{N} is_small = hcl__abs{N}(b) < 1.0f;
    float{N} silu = is_small ? b_mantissa * gate : hcl__gated{N}(b, gate);
    // Halved, the mantissa cannot take the largest `silu` to infinity.
    float{N} product = 0.5f * hcl__mantissa{N}(a, &a_exponent) * silu;
    return hcl__soft_ldexp{N}(product, a_exponent + 1 + (is_small ? b_exponent : late), HCL__RTE);
}

// |a|^b, or zero where that is subnormal. A subnormal `a` is split into a normal number and 2^-32.
float{N} hcl__normal_pow{N}(float{N} a, float{N} b) {
    int{N} splits = hcl__is_subnormal{N}(a);
    float{N} base = splits ? hcl__soft_ldexp{N}(a, (int{N})32, HCL__RTE) : a;
    return pow(hcl__abs{N}(base), b) * (splits ? exp2(-32.0f * b) : (float{N})1.0f);
}

// A result that underflows is the square of one that does not. That doubles its relative error, but a
// subnormal number's ulp is at least twice as wide.
float{N} hcl__soft_pow{N}(float{N} a, float{N} b) {
    float{N} power = hcl__lifted{N}(b);
    float{N} direct = hcl__normal_pow{N}(a, power);
    float{N} root = hcl__normal_pow{N}(a, 0.5f * power);
    int{N} underflows = (root < 0x1p-63f) | ((root < 0x1p-62f) & (direct < 0x1p-126f));
    float{N} magnitude = underflows ? hcl__soft_square{N}(root) : direct;

    int{N} is_whole = hcl__trunc{N}(power) == power;
    int{N} is_odd = is_whole & (hcl__trunc{N}(0.5f * power) != 0.5f * power);
    int{N} is_complex = (as_int{N}(a) < 0) & hcl__has_digits{N}(a) & (is_whole == 0);
    return is_complex ? hcl__invalid{N}() : hcl__flip{N}(magnitude, is_odd ? as_int{N}(a) : (int{N})0);
}

// An angle below 2^-20 is its own tangent. For any other, both operands are scaled until the greater is far
// from either end of the range, since a driver may take its reciprocal. One that is subnormal then is too small
// for its size to matter.
float{N} hcl__soft_atan2{N}(float{N} a, float{N} b) {
    float{N} tangent = hcl__soft_quotient{N}(a, b, HCL__RTE);
    float{N} greater = hcl__greater{N}(hcl__abs{N}(a), hcl__abs{N}(b));
    int{N} shift = greater < 0x1p-30f ? (int{N})64 : greater > 0x1p30f ? (int{N})-64 : (int{N})0;
    float{N} y = hcl__lifted{N}(hcl__soft_ldexp{N}(a, shift, HCL__RTE));
    float{N} x = hcl__lifted{N}(hcl__soft_ldexp{N}(b, shift, HCL__RTE));
    return (as_int{N}(b) > 0) & (hcl__abs{N}(tangent) < 0x1p-20f) ? tangent : atan2(y, x);
}
