// Float arithmetic in integers, correctly rounded in any mode, which no flushing of subnormals can reach.
// Each operation takes its operands apart, finds 25 bits of the result and whether more would follow, and
// leaves the rounding to `hcl__round_float`. Zeros, infinities and NaNs go through the device's own operator,
// with 1 standing in for every other number.

intN hcl__magnitude_bitsN(floatN value) { return as_intN(value) & (int)HCL__ABS; }

// Neither zero, nor infinite, nor a NaN.
intN hcl__has_digitsN(floatN value) {
    return (hcl__magnitude_bitsN(value) != 0) & (hcl__magnitude_bitsN(value) < (int)HCL__INFINITY);
}

intN hcl__is_subnormalN(floatN value) { return (hcl__magnitude_bitsN(value) != 0) & (hcl__magnitude_bitsN(value) < 1 << 23); }

// The magnitude that decides a product or a quotient with a zero, an infinity or a NaN in it.
floatN hcl__stand_inN(floatN value) { return hcl__has_digitsN(value) ? (floatN)1.0f : hcl__absN(value); }

// A float's significand, from 2^23 up, and the exponent of its leading one.
uintN hcl__significandN(floatN value, intN *exponent) {
    *exponent = clamp(hcl__ilogb_floatN(value), (intN)-149, (intN)127);
    uintN fraction = as_uintN(value) & 0x7FFFFFu;
    return fraction << as_uintN(clamp(-126 - *exponent, (intN)0, (intN)23)) | 0x800000u;
}

// Shifts right by 31 at most, and makes the result odd if a one was lost.
uintN hcl__shift_to_oddN(uintN bits, uintN count) {
    return bits >> count | as_uintN((bits >> count << count != bits) & 1);
}

// Rounds the 26 bits of `odd`, whose leading one stands for 2^exponent and whose last is set if any later
// one would be. The result gets the top bit of `sign`.
floatN hcl__round_floatN(uintN odd, intN exponent, intN sign, int mode) {
    uintN dropped = as_uintN(clamp(-124 - exponent, (intN)2, (intN)28));
    intN outward = hcl__rounds_outwardN(sign, mode);
    uintN rounded = hcl__shift_roundingN(odd, dropped, outward, mode);
    uintN magnitude = (as_uintN(clamp(exponent + 126, (intN)0, (intN)254)) << 23) + rounded;
    uintN most = mode == HCL__RTE ? (uintN)HCL__INFINITY : (uintN)HCL__INFINITY - as_uintN((outward == 0) & 1);
    return hcl__flipN(as_floatN(min(magnitude, most)), sign);
}

// The same for `digits` * 2^unit. They are not zero, and are either exact or at least 26 bits rounded to odd.
floatN hcl__round_digitsN(uintN digits, intN unit, intN sign, int mode) {
    uintN zeros = clz(digits);
    return hcl__round_floatN(hcl__shift_to_oddN(digits << zeros, (uintN)6u), unit + 31 - as_intN(zeros), sign, mode);
}

floatN hcl__soft_ldexpN(floatN value, intN count, int mode) {
    intN exponent;
    uintN digits = hcl__significandN(value, &exponent);
    return hcl__has_digitsN(value) ? hcl__round_floatN(digits << 2, exponent + count, as_intN(value), mode) : value;
}

// Six spare bits leave room for a carry, and keep 26 after a cancellation in which the lesser term lost any.
floatN hcl__soft_sumN(floatN a, floatN b, int mode) {
    intN swaps = hcl__magnitude_bitsN(a) < hcl__magnitude_bitsN(b);
    floatN major = swaps ? b : a;
    floatN minor = swaps ? a : b;
    intN major_exponent;
    intN minor_exponent;
    uintN major_digits = hcl__significandN(major, &major_exponent) << 6;
    uintN minor_digits = hcl__significandN(minor, &minor_exponent) << 6;
    minor_digits = hcl__shift_to_oddN(minor_digits, as_uintN(clamp(major_exponent - minor_exponent, (intN)0, (intN)31)));
    uintN digits = (as_intN(a) ^ as_intN(b)) < 0 ? major_digits - minor_digits : major_digits + minor_digits;
    floatN number = hcl__round_digitsN(digits, major_exponent - (23 + 6), as_intN(major), mode);

    intN cancels = (as_intN(a) ^ as_intN(b)) == INT_MIN;
    floatN finite = cancels ? (floatN)(mode == HCL__RTN ? -0.0f : 0.0f) : hcl__has_digitsN(minor) ? number : major;
    return hcl__magnitude_bitsN(major) < (int)HCL__INFINITY ? finite : a + b;
}

floatN hcl__soft_differenceN(floatN a, floatN b, int mode) { return hcl__soft_sumN(a, hcl__flipN(b, (intN)-1), mode); }

// With both significands moved to the top, the high word of their product has 31 or 32 bits.
floatN hcl__soft_productN(floatN a, floatN b, int mode) {
    intN a_exponent;
    intN b_exponent;
    uintN a_digits = hcl__significandN(a, &a_exponent) << 8;
    uintN b_digits = hcl__significandN(b, &b_exponent) << 8;
    uintN digits = mul_hi(a_digits, b_digits) | as_uintN((a_digits * b_digits != 0u) & 1);
    intN sign = as_intN(a) ^ as_intN(b);
    floatN number = hcl__round_digitsN(digits, a_exponent + b_exponent - 30, sign, mode);
    return hcl__has_digitsN(a) & hcl__has_digitsN(b) ? number : hcl__flipN(hcl__stand_inN(a) * hcl__stand_inN(b), sign);
}

// The first 25 bits of |a / b|, and the exponent of their leading one. What follows them is `rest` / `divisor`
// of the last. The device's division may be 2.5 ulps off: the integer remainder of a guess corrects it.
uintN hcl__long_divisionN(floatN a, floatN b, intN *exponent, uintN *rest, uintN *divisor) {
    intN a_exponent;
    intN b_exponent;
    uintN dividend = hcl__significandN(a, &a_exponent);
    *divisor = hcl__significandN(b, &b_exponent);
    *exponent = a_exponent - b_exponent - ((dividend < *divisor) & 1);
    dividend = dividend < *divisor ? dividend << 1 : dividend;

    floatN inverse = 1.0f / convert_floatN(*divisor);
    uintN guess = convert_uintN(convert_floatN(dividend) * inverse * 0x1p24f);
    guess += as_uintN(hcl__to_nearest_intN(convert_floatN(as_intN((dividend << 24) - guess * *divisor)) * inverse));
    uintN error = (dividend << 24) - guess * *divisor;
    *rest = as_intN(error) < 0 ? error + *divisor : error;
    return guess - (error >> 31);
}

floatN hcl__soft_quotientN(floatN a, floatN b, int mode) {
    intN exponent;
    uintN rest;
    uintN divisor;
    uintN digits = hcl__long_divisionN(a, b, &exponent, &rest, &divisor);
    intN sign = as_intN(a) ^ as_intN(b);
    floatN number = hcl__round_floatN(digits << 1 | as_uintN((rest != 0u) & 1), exponent, sign, mode);
    return hcl__has_digitsN(a) & hcl__has_digitsN(b) ? number : hcl__flipN(hcl__stand_inN(a) / hcl__stand_inN(b), sign);
}

// `value`, unless it is subnormal: then a normal number as near to zero as any, with the same sign.
floatN hcl__liftedN(floatN value) { return as_floatN(as_intN(value) | (hcl__is_subnormalN(value) ? (intN)(1 << 23) : (intN)0)); }

// What to compare in place of `value`, when `other` is treated alike. Flushing changes the order only if
// neither is normal, and then both become their counts of 2^-149.
floatN hcl__comparableN(floatN value, floatN other) {
    floatN count = hcl__flipN(convert_floatN(hcl__magnitude_bitsN(value)), as_intN(value));
    return (hcl__magnitude_bitsN(value) | hcl__magnitude_bitsN(other)) < 1 << 23 ? count : value;
}
