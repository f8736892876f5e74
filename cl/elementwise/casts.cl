// The casts among floats and doubles; the narrower formats use the prelude's conversions. The driver converts
// the normal numbers, and NaNs and subnormal floats are put together from their bits.

// The driver's conversions round as they should, but may drop a NaN's payload and flush a subnormal float.
uintN hcl__float_bits_from_doubleN(doubleN value, int mode) {
    floatN number = mode == HCL__RTZ   ? convert_floatN_rtz(value)
                    : mode == HCL__RTP ? convert_floatN_rtp(value)
                    : mode == HCL__RTN ? convert_floatN_rtn(value)
                                       : convert_floatN(value);
    uintN sign = convert_uintN(as_ulongN(value) >> 63) << 31;
    uintN payload = convert_uintN(as_ulongN(value) >> 29) & 0x7FFFFFu;
    intN is_small = convert_intN(as_ulongN(value) << 1 >> 53) < 1023 - 126;
    doubleN units = fabs(value) < as_double((1023L - 126) << 52) ? value * as_double((1023L + 149) << 52) : (doubleN)0;
    units = mode == HCL__RTZ ? trunc(units) : mode == HCL__RTP ? ceil(units) : mode == HCL__RTN ? floor(units) : rint(units);
    uintN bits = is_small ? sign | convert_uintN(fabs(units)) : as_uintN(number);
    return number != number ? sign | (uint)HCL__QUIET_NAN | payload : bits;
}

// Likewise: a subnormal float is an integer times 2^-149.
ulongN hcl__double_bits_from_floatN(floatN value) {
    intN magnitude = as_intN(value) & (int)HCL__ABS;
    ulongN sign = convert_ulongN(as_uintN(value) >> 31) << 63;
    ulongN subnormal = sign | as_ulongN(convert_doubleN(magnitude) * as_double((1023L - 149) << 52));
    return convert_longN(magnitude) < 1L << 23 ? subnormal : as_ulongN(hcl__double_from_floatN(value));
}

uintN hcl__quiet_floatN(uintN bits) { return (bits & (uint)HCL__ABS) > (uint)HCL__INFINITY ? bits | (uint)HCL__QUIET_NAN : bits; }

ulongN hcl__quiet_doubleN(ulongN bits) { return (bits << 1) > (0x7FFul << 53) ? bits | 1ul << 51 : bits; }

// Every double below the floats rounds alike, so a subnormal one, which may be flushed, is made normal.
doubleN hcl__lifted_doubleN(ulongN bits) { return as_doubleN((bits << 1) - 1ul < (1ul << 53) - 1ul ? bits | 1ul << 52 : bits); }
