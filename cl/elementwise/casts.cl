// The driver's conversions round as they should, but may drop a NaN's payload.
uintN hcl__float_bits_from_doubleN(doubleN value, int mode) {
    floatN number = mode == HCL__RTZ   ? convert_floatN_rtz(value)
                    : mode == HCL__RTP ? convert_floatN_rtp(value)
                    : mode == HCL__RTN ? convert_floatN_rtn(value)
                                       : convert_floatN(value);
    uintN sign = convert_uintN(as_ulongN(value) >> 63) << 31;
    uintN payload = convert_uintN(as_ulongN(value) >> 29) & 0x7FFFFFu;
    return number != number ? sign | (uint)HCL__QUIET_NAN | payload : as_uintN(number);
}

uintN hcl__quiet_floatN(uintN bits) { return (bits & (uint)HCL__ABS) > (uint)HCL__INFINITY ? bits | (uint)HCL__QUIET_NAN : bits; }

ulongN hcl__quiet_doubleN(ulongN bits) { return (bits << 1) > (0x7FFul << 53) ? bits | 1ul << 51 : bits; }
