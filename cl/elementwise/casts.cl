// The casts among floats and doubles; the narrower formats use the prelude's conversions. The driver converts
// the normal numbers, and NaNs and subnormal floats are put together from their bits.

// The driver's conversions round as they should, but may drop a NaN's payload and flush a subnormal float.
@needs double
uint{N} hcl__float_bits_from_double{N}(double{N} value, int mode) {
    float{N} number = mode == HCL__RTZ   ? convert_float{N}_rtz(value)
                    : mode == HCL__RTP ? convert_float{N}_rtp(value)
                    : mode == HCL__RTN ? convert_float{N}_rtn(value)
                                       : convert_float{N}(value);
    uint{N} sign = convert_uint{N}(as_ulong{N}(value) >> 63) << 31;
    uint{N} payload = convert_uint{N}(as_ulong{N}(value) >> 29) & 0x7FFFFFu;
    int{N} is_small = convert_int{N}(as_ulong{N}(value) << 1 >> 53) < 1023 - 126;
    double{N} units = fabs(value) < as_double((1023L - 126) << 52) ? value * as_double((1023L + 149) << 52) : (double{N})0;
    units = mode == HCL__RTZ ? trunc(units) : mode == HCL__RTP ? ceil(units) : mode == HCL__RTN ? floor(units) : rint(units);
    uint{N} bits = is_small ? sign | convert_uint{N}(fabs(units)) : as_uint{N}(number);
    return number != number ? sign | (uint)HCL__QUIET_NAN | payload : bits;
}

// Likewise: a subnormal float is an integer times 2^-149.
@needs double
ulong{N} hcl__double_bits_from_float{N}(float{N} value) {
    int{N} magnitude = as_int{N}(value) & (int)HCL__ABS;
    ulong{N} sign = convert_ulong{N}(as_uint{N}(value) >> 31) << 63;
    ulong{N} subnormal = sign | as_ulong{N}(convert_double{N}(magnitude) * as_double((1023L - 149) << 52));
    return convert_long{N}(magnitude) < 1L << 23 ? subnormal : as_ulong{N}(hcl__double_from_float{N}(value));
}

uint{N} hcl__quiet_float{N}(uint{N} bits) { return (bits & (uint)HCL__ABS) > (uint)HCL__INFINITY ? bits | (uint)HCL__QUIET_NAN : bits; }

@needs double
ulong{N} hcl__quiet_double{N}(ulong{N} bits) { return (bits << 1) > (0x7FFul << 53) ? bits | 1ul << 51 : bits; }

// Every double below the floats rounds alike, so a subnormal one, which may be flushed, is made normal.
@needs double
double{N} hcl__lifted_double{N}(ulong{N} bits) { return as_double{N}((bits << 1) - 1ul < (1ul << 53) - 1ul ? bits | 1ul << 52 : bits); }
