// A float's significand, from 2^23 up, and the exponent of its leading one.
uintN hcl__significandN(floatN value, intN *exponent) {
    *exponent = clamp(hcl__ilogb_floatN(value), (intN)-149, (intN)127);
    uintN fraction = as_uintN(value) & 0x7FFFFFu;
    return fraction << as_uintN(clamp(-126 - *exponent, (intN)0, (intN)23)) | 0x800000u;
}

// The correctly rounded quotient, from a division that may be 2.5 ulps off: the integer remainder of a
// 25-bit guess corrects it, and says whether anything is left.
floatN hcl__long_divisionN(floatN a, floatN b) {
    intN a_exponent;
    intN b_exponent;
    uintN dividend = hcl__significandN(a, &a_exponent);
    uintN divisor = hcl__significandN(b, &b_exponent);
    intN exponent = a_exponent - b_exponent - ((dividend < divisor) & 1);
    dividend = dividend < divisor ? dividend << 1 : dividend;

    floatN inverse = 1.0f / convert_floatN(divisor);
    uintN guess = convert_uintN(convert_floatN(dividend) * inverse * 0x1p24f);
    guess += as_uintN(hcl__to_nearest_intN(convert_floatN(as_intN((dividend << 24) - guess * divisor)) * inverse));
    intN rest = as_intN((dividend << 24) - guess * divisor);
    uintN odd = (guess - as_uintN((rest < 0) & 1)) << 1 | as_uintN((rest != 0) & 1);

    uintN dropped = as_uintN(clamp(-124 - exponent, (intN)2, (intN)28));
    uintN rounded = (odd + ((uintN)1u << (dropped - 1u)) - 1u + ((odd >> dropped) & 1u)) >> dropped;
    uintN magnitude = (as_uintN(clamp(exponent + 126, (intN)0, (intN)254)) << 23) + rounded;
    floatN number = as_floatN(clamp(magnitude, (uintN)0u, (uintN)HCL__INFINITY));

    // Beside a zero, an infinity or a NaN, any other number may as well be 1.
    intN a_regular = hcl__is_regularN(a);
    intN b_regular = hcl__is_regularN(b);
    floatN special = (a_regular ? (floatN)1.0f : hcl__absN(a)) / (b_regular ? (floatN)1.0f : hcl__absN(b));
    return hcl__flipN(a_regular & b_regular ? number : special, as_intN(a) ^ as_intN(b));
}

floatN hcl__quotientN(floatN a, floatN b) {
#ifdef HCL__EXACT_DIVISION
    return a / b;
#else
    return hcl__long_divisionN(a, b);
#endif
}

// A key that orders floats as numbers, but with -0 below +0.
intN hcl__float_rankN(floatN value) { return as_intN(value) ^ ((as_intN(value) >> 31) & (int)HCL__ABS); }

// for NAME RELATION: lesser <, greater >
floatN hcl__NAMEN(floatN a, floatN b) {
    return (b != b) | ((a == a) & (hcl__float_rankN(a) RELATION hcl__float_rankN(b))) ? a : b;
}

// Whether the remainder of a division toward zero is on the wrong side for one that rounds down.
intN hcl__is_behindN(floatN rest, floatN b) { return (rest != 0.0f) & ((rest < 0.0f) != (b < 0.0f)); }

floatN hcl__with_signN(floatN value, intN sign) { return hcl__flipN(hcl__absN(value), sign); }

// fmod, which Mesa's is not exact enough to be. The significands are divided 16 bits at a time; a guess at
// each digit only has to be near, since the integer remainder carries its error on.
floatN hcl__float_restN(floatN a, floatN b) {
    intN a_exponent;
    intN b_exponent;
    intN rest = as_intN(hcl__significandN(a, &a_exponent));
    intN divisor = as_intN(hcl__significandN(b, &b_exponent));
    floatN inverse = 1.0f / convert_floatN(divisor);
    intN reduces = hcl__is_regularN(a) & (hcl__absN(a) >= hcl__absN(b));
    intN bits_left = reduces & hcl__is_regularN(b) ? a_exponent - b_exponent : (intN)0;
    do {
        intN bits = clamp(bits_left, (intN)0, (intN)16);
        intN digit = hcl__to_nearest_intN(convert_floatN(rest) * inverse * hcl__power_of_twoN(bits));
        rest = as_intN((as_uintN(rest) << as_uintN(bits)) - as_uintN(digit) * as_uintN(divisor));
        bits_left -= bits;
    } while (any(bits_left != 0));

    intN unit = b_exponent - 23;
    floatN count = convert_floatN(rest < 0 ? rest + divisor : rest);
    floatN magnitude = count * hcl__power_of_twoN(unit >> 1) * hcl__power_of_twoN(unit - (unit >> 1));
    intN valid = (hcl__absN(a) < INFINITY) & (hcl__absN(b) > 0.0f);
    return valid ? (reduces ? hcl__flipN(magnitude, as_intN(a)) : a) : (floatN)NAN;
}

floatN hcl__floor_modN(floatN a, floatN b) {
    floatN rest = hcl__float_restN(a, b);
    return hcl__is_behindN(rest, b) ? rest + b : hcl__with_signN(rest, as_intN(b));
}

floatN hcl__floor_divN(floatN a, floatN b) {
    floatN rest = b == 0.0f ? (floatN)0.0f : hcl__float_restN(a, b);
    floatN whole = hcl__rintN(hcl__quotientN(a - rest, b));
    return hcl__with_signN(hcl__is_behindN(rest, b) ? whole - 1.0f : whole, as_intN(a) ^ as_intN(b));
}

// No step leaves the range of floats before the result does: exp(-|b|) is kept above 2^-100, and the rest
// of its exponent is applied last.
floatN hcl__mul_siluN(floatN a, floatN b) {
    floatN limited = hcl__at_leastN(b, -210.0f);
    floatN decay = -hcl__at_mostN(hcl__absN(b), 210.0f);
    intN whole = clamp(hcl__to_nearest_intN(decay * M_LOG2E_F), (intN)-320, (intN)0);
    floatN count = convert_floatN(whole);
    floatN part = (decay - count * hcl__ln2().s0 - count * hcl__ln2().s1) * M_LOG2E_F;
    intN early = clamp(whole, (intN)-100, (intN)0);
    floatN power = hcl__scaled_powerN(early, part);
    floatN gate = (b < 0.0f ? power : (floatN)1.0f) / (1.0f + power);

    intN late = b < 0.0f ? whole - early : (intN)0;
    floatN product = hcl__absN(b) < 1.0f ? a * b * gate : a * (b == -INFINITY ? (floatN)-0.0f : limited * gate);
    return product * hcl__power_of_twoN(late >> 1) * hcl__power_of_twoN(late - (late >> 1));
}

floatN hcl__reluN(floatN value) { return value <= 0.0f ? (floatN)0.0f : value; }

uintN hcl__float_resultN(floatN value) { return value != value ? (uintN)HCL__QUIET_NAN : as_uintN(value); }

// Rounds to nearest, ties away from zero, and saturates. A NaN gives 0.
intN hcl__to_scaledN(floatN value, float least) {
    floatN limited = value == value ? hcl__at_mostN(hcl__at_leastN(value, least), 127.0f) : (floatN)0.0f;
    return convert_intN(limited + hcl__flipN((floatN)0x1.FFFFFEp-2f, as_intN(limited)));
}
