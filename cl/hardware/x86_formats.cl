// A sum whose last place is the format's unit rounds to nearest, and counts those units.
intN hcl__nearest_byteN(floatN value, int exponent, int fraction, int largest, bool saturates) {
    int extra = 23 - fraction;
    int least_normal = (129 - (1 << (exponent - 1))) << 23;
    intN magnitude = as_intN(value) & (int)HCL__ABS;
    intN limited = min(magnitude, (intN)(least_normal - (1 << 23) + ((largest + !saturates) << extra)));
    intN binade = max(limited & (int)HCL__INFINITY, (intN)least_normal);
    intN count = as_intN(as_floatN(limited) + as_floatN(binade + (extra << 23))) & 0xFF;
    intN code = count + ((binade - least_normal) >> extra);
    code = magnitude > (int)HCL__INFINITY ? hcl__narrow_nanN(magnitude, 23, exponent, fraction, largest) : code;
    return code | (as_intN(as_uintN(value) >> 24) & 0x80);
}

// Scaled so that the subnormals line up, a format of eight bits is the top of a half, and rounding twice in
// one direction is rounding once.
intN hcl__directed_byteN(floatN value, int exponent, int fraction, int largest, int mode, bool saturates) {
    floatN scaled = value * as_float((111 + (1 << (exponent - 1))) << 23);
    if (mode != HCL__RTZ) scaled = hcl__absN(value) < 0x1p-64f ? value : scaled;
    ushortN bits = hcl__half_from_floatN(scaled, mode);
    ushortN magnitude = bits & (ushort)0x7FFF;
    shortN outward = mode == HCL__RTP ? as_shortN(bits) >= (short)0 : mode == HCL__RTN ? as_shortN(bits) < (short)0 : (shortN)0;
    ushortN code = (magnitude + (outward ? (ushortN)(0x3FF >> fraction) : (ushortN)0)) >> (10 - fraction);
    shortN overflows = saturates ? (shortN)0 : outward | (magnitude == (ushort)0x7C00);
    if (exponent < 5 || saturates) code = min(code, (ushortN)(overflows ? (ushortN)(largest + 1) : (ushortN)largest));
    code = magnitude > (ushort)0x7C00 ? (magnitude >> 8) | (ushort)(largest + 1) : code;
    return convert_intN(code | ((bits >> 8) & (ushort)0x80));
}

intN hcl__encode_floatN(floatN value, int exponent, int fraction, int largest, int mode, bool saturates) {
    if (exponent + fraction != 7) return hcl__narrowN(as_intN(value), 23, exponent, fraction, largest, mode, saturates);
    if (mode == HCL__RTE) return hcl__nearest_byteN(value, exponent, fraction, largest, saturates);
    return hcl__directed_byteN(value, exponent, fraction, largest, mode, saturates);
}

// Through halves too. With four exponent bits, only the NaN carries into a half's fifth.
floatN hcl__decodeN(intN bits, int exponent, int fraction, int largest) {
    if (exponent + fraction != 7) return hcl__widenN(bits, exponent, fraction, largest);
    ushortN top = convert_ushortN(bits << 8);
    if (exponent == 5) return hcl__float_from_halfN(top);
    ushortN moved = as_ushortN((shortN)(as_shortN(top) >> 1)) & (ushort)0xBFFF;
    return hcl__float_from_halfN((ushortN)(moved | ((moved + (ushort)0x80) & (ushort)0x4000))) * 256.0f;
}
