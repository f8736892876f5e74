// An intrinsic would stop the compiler from vectorising across work-items. Its own conversion only
// rounds to nearest, but a directed result is at most one step from there.
ushort hcl__half_from_float(float value, int mode) {
    ushort bits;
    __builtin_store_halff(value, (half *)&bits);
    float nearest = hcl__float_from_half(bits);
    short upward = (as_short(bits) >> 15) | 1;
    ushort directed = mode == HCL__RTZ   ? bits - (as_uint(nearest) > as_uint(value))
                      : mode == HCL__RTP ? bits + (nearest < value ? upward : 0)
                      : mode == HCL__RTN ? bits - (nearest > value ? upward : 0)
                                         : bits;
    // The compiler cancels a widening against this narrowing, which leaves a signalling NaN as it is.
    return (short)(bits & 0x7FFF) > 0x7C00 ? bits | 0x200 : directed;
}

// The instruction takes its rounding mode as an immediate operand.
ushort4 hcl__half_from_float4(float4 value, int mode) {
    ushort8 bits = mode == HCL__RTE   ? as_ushort8(__builtin_ia32_vcvtps2ph(value, 0))
                   : mode == HCL__RTN ? as_ushort8(__builtin_ia32_vcvtps2ph(value, 1))
                   : mode == HCL__RTP ? as_ushort8(__builtin_ia32_vcvtps2ph(value, 2))
                                      : as_ushort8(__builtin_ia32_vcvtps2ph(value, 3));
    return bits.s0123;
}

ushort8 hcl__half_from_float8(float8 value, int mode) {
    return mode == HCL__RTE   ? as_ushort8(__builtin_ia32_vcvtps2ph256(value, 0))
           : mode == HCL__RTN ? as_ushort8(__builtin_ia32_vcvtps2ph256(value, 1))
           : mode == HCL__RTP ? as_ushort8(__builtin_ia32_vcvtps2ph256(value, 2))
                              : as_ushort8(__builtin_ia32_vcvtps2ph256(value, 3));
}

ushort2 hcl__half_from_float2(float2 value, int mode) {
    return hcl__half_from_float4(__builtin_shufflevector(value, value, 0, 1, -1, -1), mode).s01;
}

ushort3 hcl__half_from_float3(float3 value, int mode) {
    return hcl__half_from_float4(__builtin_shufflevector(value, value, 0, 1, 2, -1), mode).s012;
}

ushort16 hcl__half_from_float16(float16 value, int mode) {
    return (ushort16)(hcl__half_from_float8(value.lo, mode), hcl__half_from_float8(value.hi, mode));
}
