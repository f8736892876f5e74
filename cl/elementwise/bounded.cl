// The operators on floats whose results have a bound in ulps. Their `soft` forms, for a device that flushes,
// scale subnormal operands into the normal range, and leave the step that can underflow to integers.

// sigmoid(b) / 2^late. exp(-|b|) is kept above 2^-100, and the caller applies the rest of its exponent last,
// so that no step leaves the range of floats before the result does.
floatN hcl__gateN(floatN b, intN *late) {
    floatN decay = -hcl__at_mostN(hcl__absN(b), 210.0f);
    intN whole = clamp(hcl__to_nearest_intN(decay * M_LOG2E_F), (intN)-320, (intN)0);
    floatN count = convert_floatN(whole);
    floatN part = (decay - count * hcl__ln2().s0 - count * hcl__ln2().s1) * M_LOG2E_F;
    intN early = clamp(whole, (intN)-100, (intN)0);
    floatN power = hcl__scaled_powerN(early, part);
    *late = b < 0.0f ? whole - early : (intN)0;
    return (b < 0.0f ? power : (floatN)1.0f) / (1.0f + power);
}

// silu(b) / 2^late. Below -210, its product with any finite float is zero.
floatN hcl__gatedN(floatN b, floatN gate) { return b == -INFINITY ? (floatN)-0.0f : hcl__at_leastN(b, -210.0f) * gate; }

floatN hcl__mul_siluN(floatN a, floatN b) {
    intN late;
    floatN gate = hcl__gateN(b, &late);
    return hcl__scaledN(hcl__absN(b) < 1.0f ? a * b * gate : a * hcl__gatedN(b, gate), late);
}

// `value` / 2^exponent, from 1 to 2 unless it is zero or not finite.
floatN hcl__mantissaN(floatN value, intN *exponent) {
    uintN bits = hcl__significandN(value, exponent) + (126u << 23);
    return hcl__has_digitsN(value) ? hcl__flipN(as_floatN(bits), as_intN(value)) : value;
}

floatN hcl__soft_mul_siluN(floatN a, floatN b) {
    intN late;
    intN a_exponent;
    intN b_exponent;
    floatN gate = hcl__gateN(b, &late);
    floatN b_mantissa = hcl__mantissaN(b, &b_exponent);
    intN is_small = hcl__absN(b) < 1.0f;
    floatN silu = is_small ? b_mantissa * gate : hcl__gatedN(b, gate);
    // Halved, the mantissa cannot take the largest `silu` to infinity.
    floatN product = 0.5f * hcl__mantissaN(a, &a_exponent) * silu;
    return hcl__soft_ldexpN(product, a_exponent + 1 + (is_small ? b_exponent : late), HCL__RTE);
}

// |a|^b, or zero where that is subnormal. A subnormal `a` is split into a normal number and 2^-32.
floatN hcl__normal_powN(floatN a, floatN b) {
    intN splits = hcl__is_subnormalN(a);
    floatN base = splits ? hcl__soft_ldexpN(a, (intN)32, HCL__RTE) : a;
    return pow(hcl__absN(base), b) * (splits ? exp2(-32.0f * b) : (floatN)1.0f);
}

// A result that underflows is the square of one that does not. That doubles its relative error, but a
// subnormal number's ulp is at least twice as wide.
floatN hcl__soft_powN(floatN a, floatN b) {
    floatN power = hcl__liftedN(b);
    floatN direct = hcl__normal_powN(a, power);
    floatN root = hcl__normal_powN(a, 0.5f * power);
    intN underflows = (root < 0x1p-63f) | ((root < 0x1p-62f) & (direct < 0x1p-126f));
    floatN magnitude = underflows ? hcl__soft_squareN(root) : direct;

    intN is_whole = hcl__truncN(power) == power;
    intN is_odd = is_whole & (hcl__truncN(0.5f * power) != 0.5f * power);
    intN is_complex = (as_intN(a) < 0) & hcl__has_digitsN(a) & (is_whole == 0);
    return is_complex ? (floatN)NAN : hcl__flipN(magnitude, is_odd ? as_intN(a) : (intN)0);
}

// An angle below 2^-20 is its own tangent. For any other, both operands are scaled until the greater is far
// from either end of the range, since a driver may take its reciprocal. One that is subnormal then is too small
// for its size to matter.
floatN hcl__soft_atan2N(floatN a, floatN b) {
    floatN tangent = hcl__soft_quotientN(a, b, HCL__RTE);
    floatN greater = hcl__greaterN(hcl__absN(a), hcl__absN(b));
    intN shift = greater < 0x1p-30f ? (intN)64 : greater > 0x1p30f ? (intN)-64 : (intN)0;
    floatN y = hcl__liftedN(hcl__soft_ldexpN(a, shift, HCL__RTE));
    floatN x = hcl__liftedN(hcl__soft_ldexpN(b, shift, HCL__RTE));
    return (as_intN(b) > 0) & (hcl__absN(tangent) < 0x1p-20f) ? tangent : atan2(y, x);
}
