// e4m3 and e5m2 by float additions and the conversions of halves, which take fewer vector instructions than the
// portable shifts.

// A sum whose last place is the format's unit rounds to nearest, and counts those units.
int{N} hcl__nearest_byte{N}(float{N} value, int format, bool saturates) {
    int exponent = hcl__exponent_bits(format), fraction = hcl__fraction_bits(format), largest = hcl__largest(format);
    int extra = 23 - fraction;
    int least_normal = (129 - (1 << (exponent - 1))) << 23;
    int{N} magnitude = as_int{N}(value) & (int)HCL__ABS;
    int{N} limited = min(magnitude, (int{N})(least_normal - (1 << 23) + ((largest + !saturates) << extra)));
    int{N} binade = max(limited & (int)HCL__INFINITY, (int{N})least_normal);
    int{N} count = as_int{N}(as_float{N}(limited) + as_float{N}(binade + (extra << 23))) & 0xFF;
    int{N} code = count + ((binade - least_normal) >> extra);
    code = magnitude > (int)HCL__INFINITY ? hcl__narrow_nan{N}(magnitude, 23, format) : code;
    return code | (as_int{N}(as_uint{N}(value) >> 24) & 0x80);
}

// Scaled so that the subnormals line up, a format of eight bits is the top of a half, and rounding twice in
// one direction is rounding once.
int{N} hcl__directed_byte{N}(float{N} value, int format, int mode, bool saturates) {
    int exponent = hcl__exponent_bits(format), fraction = hcl__fraction_bits(format), largest = hcl__largest(format);
    float{N} scaled = value * as_float((111 + (1 << (exponent - 1))) << 23);
    if (mode != HCL__RTZ) scaled = hcl__abs{N}(value) < 0x1p-64f ? value : scaled;
    ushort{N} bits = hcl__half_from_float{N}(scaled, mode);
    ushort{N} magnitude = bits & (ushort)0x7FFF;
    short{N} outward = mode == HCL__RTP ? as_short{N}(bits) >= (short)0 : mode == HCL__RTN ? as_short{N}(bits) < (short)0 : (short{N})0;
    ushort{N} code = (magnitude + (outward ? (ushort{N})(0x3FF >> fraction) : (ushort{N})0)) >> (10 - fraction);
    short{N} overflows = saturates ? (short{N})0 : outward | (magnitude == (ushort)0x7C00);
    if (format == HCL__E4M3 || saturates) code = min(code, (ushort{N})(overflows ? (ushort{N})(largest + 1) : (ushort{N})largest));
    code = magnitude > (ushort)0x7C00 ? (magnitude >> 8) | (ushort)(largest + 1) : code;
    return convert_int{N}(code | ((bits >> 8) & (ushort)0x80));
}

@override
int{N} hcl__encode_float{N}(float{N} value, int format, int mode, bool saturates) {
    if (format != HCL__E4M3 && format != HCL__E5M2) return hcl__narrow{N}(as_int{N}(value), 23, format, mode, saturates);
    if (mode == HCL__RTE) return hcl__nearest_byte{N}(value, format, saturates);
    return hcl__directed_byte{N}(value, format, mode, saturates);
}

// Through halves too. With four exponent bits, only the NaN carries into a half's fifth.
@override
float{N} hcl__decode{N}(int{N} bits, int format) {
    if (format != HCL__E4M3 && format != HCL__E5M2) return hcl__widen{N}(bits, format);
    ushort{N} top = convert_ushort{N}(bits << 8);
    if (format == HCL__E5M2) return hcl__float_from_half{N}(top);
    ushort{N} moved = as_ushort{N}((short{N})(as_short{N}(top) >> 1)) & (ushort)0xBFFF;
    return hcl__float_from_half{N}((ushort{N})(moved | ((moved + (ushort)0x80) & (ushort)0x4000))) * 256.0f;
}
