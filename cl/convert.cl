// Whether a directed mode moves a number away from zero; `bits` carries its sign on top.
intN hcl__rounds_outwardN(intN bits, int mode) {
    return mode == HCL__RTP ? bits >= 0 : mode == HCL__RTN ? bits < 0 : (intN)0;
}

// Shifts a magnitude right by 31 at most. A directed mode rounds it up where it is `outward`.
uintN hcl__shift_roundingN(uintN scaled, uintN dropped, intN outward, int mode) {
    uintN below_unit = ((uintN)1u << dropped) - 1u;
    uintN carry = mode == HCL__RTE ? (below_unit >> 1) + ((scaled >> dropped) & 1u) : outward ? below_unit : (uintN)0u;
    return (scaled + carry) >> dropped;
}

// A format is given by the widths of its `exponent` and `fraction`, and the encoding of its `largest` number.
// The next encoding is infinity, or the NaN of a format that has no infinity.
//
// A NaN's sign and top fraction bits in a narrower format, with the quiet bit set.
intN hcl__narrow_nanN(intN bits, int source_fraction, int exponent, int fraction, int largest) {
    int sign_bit = 1 << (exponent + fraction);
    int quiet_nan = (largest + 1) | 1 << (fraction - 1);
    return ((bits >> 31) & sign_bit) | quiet_nan | ((bits >> (source_fraction - fraction)) & (sign_bit - 1));
}

// Rounds a 32-bit format to a narrower one. Integers only, so no floating-point setting matters.
// Oclgrind miscomputes `clamp` with scalar bounds.
intN hcl__narrowN(intN bits, int source_fraction, int exponent, int fraction, int largest, int mode, bool saturates) {
    int source_infinity = (int)HCL__ABS >> source_fraction << source_fraction;
    int source_bias = (1 << (30 - source_fraction)) - 1;
    // The source's exponent field at the target's smallest normal number.
    int normal = source_bias - (1 << (exponent - 1)) + 2;

    // Lowering the field rebiases a normal result, and bares the implicit one of a subnormal result,
    // which then drops one more bit for each step below `normal`.
    intN magnitude = bits & (int)HCL__ABS;
    intN field = normal == 1 ? (intN)1 : clamp(magnitude >> source_fraction, (intN)1, (intN)normal);
    uintN scaled = as_uintN(magnitude - ((field - 1) << source_fraction));
    uintN dropped = as_uintN(clamp(source_fraction - fraction + normal - field, (intN)0, (intN)31));

    // Adding before the shift carries into the exponent, and on into infinity, by itself.
    intN outward = hcl__rounds_outwardN(bits, mode);
    intN rounded = as_intN(hcl__shift_roundingN(scaled, dropped, outward, mode));

    intN overflows = saturates ? (intN)0 : mode == HCL__RTE ? (intN)1 : outward | (magnitude == source_infinity);
    if (normal > 1) rounded = clamp(rounded, (intN)0, overflows != 0 ? (intN)(largest + 1) : (intN)largest);
    rounded |= (bits >> 31) & (1 << (exponent + fraction));
    intN not_a_number = hcl__narrow_nanN(bits, source_fraction, exponent, fraction, largest);
    return magnitude > source_infinity ? not_a_number : rounded;
}

// A double's top word, made odd if the low word is not zero. It has 20 fraction bits, and rounds
// to any format with 18 or fewer as the double does.
intN hcl__odd_top_wordN(doubleN value) {
    intN top = convert_intN(as_longN(value) >> 32);
    return top | ((convert_intN(as_longN(value)) != 0) & 1);
}

// The float equal to an encoding in a narrower format.
floatN hcl__widenN(intN bits, int exponent, int fraction, int largest) {
    int bias = (1 << (exponent - 1)) - 1;
    intN magnitude = bits & ((1 << (exponent + fraction)) - 1);
    intN aligned = magnitude << (23 - fraction);
    if (bias == 127) return as_floatN(as_uintN(bits) << (23 - fraction) | as_uintN(magnitude > largest + 1 ? (intN)HCL__QUIET_NAN : (intN)0));

    // A subnormal is a small integer times a power of two, and no step of that product is subnormal.
    float least = as_float((128 - bias - fraction) << 23);
    intN subnormal = as_intN(convert_floatN(magnitude) * least);
    intN finite = magnitude < (1 << fraction) ? subnormal : aligned + ((127 - bias) << 23);
    intN special = (magnitude & ((1 << fraction) - 1)) != 0 ? aligned | (int)HCL__QUIET_NAN : (intN)HCL__INFINITY;
    uintN sign_bit = as_uintN(bits) >> (exponent + fraction) << 31;
    return as_floatN(sign_bit | as_uintN(magnitude <= largest ? finite : special));
}

// The conversions for any format, which a target may replace.
intN hcl__encode_floatN(floatN value, int exponent, int fraction, int largest, int mode, bool saturates) {
    return hcl__narrowN(as_intN(value), 23, exponent, fraction, largest, mode, saturates);
}

intN hcl__encode_doubleN(doubleN value, int exponent, int fraction, int largest, int mode, bool saturates) {
    return hcl__narrowN(hcl__odd_top_wordN(value), 20, exponent, fraction, largest, mode, saturates);
}

floatN hcl__decodeN(intN bits, int exponent, int fraction, int largest) { return hcl__widenN(bits, exponent, fraction, largest); }

// Every target has instructions for halves, so they get functions of their own to replace.
ushortN hcl__half_from_floatN(floatN value, int mode) {
    return convert_ushortN(hcl__narrowN(as_intN(value), 23, 5, 10, 0x7BFF, mode, false));
}

ushortN hcl__half_from_doubleN(doubleN value, int mode) {
    return convert_ushortN(hcl__encode_doubleN(value, 5, 10, 0x7BFF, mode, false));
}

floatN hcl__float_from_halfN(ushortN bits) { return hcl__widenN(convert_intN(bits), 5, 10, 0x7BFF); }

// A hardware conversion may drop a NaN's payload, so that is moved by hand.
doubleN hcl__double_from_floatN(floatN value) {
    longN wide = convert_longN(as_intN(value));
    longN not_a_number = as_longN(as_ulongN(wide) << 29) | 0x7FF8000000000000L;
    longN number = as_longN(convert_doubleN(value));
    return as_doubleN((wide & (long)HCL__ABS) > (long)HCL__INFINITY ? not_a_number : number);
}

doubleN hcl__double_from_halfN(ushortN bits) { return hcl__double_from_floatN(hcl__float_from_halfN(bits)); }
