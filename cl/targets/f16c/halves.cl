// Conversions of halves by the F16C instructions, through clang's x86 built-ins. A scalar uses the compiler's own
// conversions instead, which it can vectorise across work-items.

// The compiler's own conversion, which it can vectorise across work-items.
float hcl__extended(ushort bits) { return __builtin_load_halff((const half *)&bits); }

// Older compilers pair up two `hcl__opaque`, and then do not vectorise the kernel. A branch that changes
// nothing hides the half as well, and keeps two loads apart.
@override
float hcl__float_from_half(ushort bits) {
    float value = hcl__extended(bits);
#if __clang_major__ < 17
    if (__builtin_expect(bits == 0, 0)) value = as_float(as_uint(value) << 1);
    return value;
#else
    return hcl__opaque(value);
#endif
}

// An intrinsic would stop the compiler from vectorising across work-items. Its own conversion only
// rounds to nearest, but a directed result is at most one step from there.
@override
ushort hcl__half_from_float(float value, int mode) {
    ushort bits;
    __builtin_store_halff(value, (half *)&bits);
    float nearest = hcl__extended(bits);
    short upward = (as_short(bits) >> 15) | 1;
    ushort directed = mode == HCL__RTZ   ? bits - (as_uint(nearest) > as_uint(value))
                      : mode == HCL__RTP ? bits + (nearest < value ? upward : 0)
                      : mode == HCL__RTN ? bits - (nearest > value ? upward : 0)
                                         : bits;
    // The compiler cancels a widening against this narrowing, which leaves a signalling NaN as it is.
    return (short)(bits & 0x7FFF) > 0x7C00 ? bits | 0x200 : directed;
}

// The instruction takes its rounding mode as an immediate operand.
@override
ushort4 hcl__half_from_float4(float4 value, int mode) {
    ushort8 bits = mode == HCL__RTE   ? as_ushort8(__builtin_ia32_vcvtps2ph(value, 0))
                   : mode == HCL__RTN ? as_ushort8(__builtin_ia32_vcvtps2ph(value, 1))
                   : mode == HCL__RTP ? as_ushort8(__builtin_ia32_vcvtps2ph(value, 2))
                                      : as_ushort8(__builtin_ia32_vcvtps2ph(value, 3));
    return bits.s0123;
}

@override
ushort8 hcl__half_from_float8(float8 value, int mode) {
    return mode == HCL__RTE   ? as_ushort8(__builtin_ia32_vcvtps2ph256(value, 0))
           : mode == HCL__RTN ? as_ushort8(__builtin_ia32_vcvtps2ph256(value, 1))
           : mode == HCL__RTP ? as_ushort8(__builtin_ia32_vcvtps2ph256(value, 2))
                              : as_ushort8(__builtin_ia32_vcvtps2ph256(value, 3));
}

@override
ushort2 hcl__half_from_float2(float2 value, int mode) {
    return hcl__half_from_float4(__builtin_shufflevector(value, value, 0, 1, -1, -1), mode).s01;
}

@override
ushort3 hcl__half_from_float3(float3 value, int mode) {
    return hcl__half_from_float4(__builtin_shufflevector(value, value, 0, 1, 2, -1), mode).s012;
}

@override
ushort16 hcl__half_from_float16(float16 value, int mode) {
#ifdef __AVX512F__
    if (mode == HCL__RTE) return as_ushort16(__builtin_ia32_vcvtps2ph512_mask(value, 0, (short16)0, 0xFFFF));
#endif
    return (ushort16)(hcl__half_from_float8(value.lo, mode), hcl__half_from_float8(value.hi, mode));
}

@widths 4 8 16
@override
float{N} hcl__opaque{N}(float{N} value) {
#ifdef HCL__FENCE
    return hcl__fenced{N}(value);
#else
    return as_float{N}(as_uint{N}(value) & ~1u);
#endif
}
