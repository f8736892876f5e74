// The compiler's own conversion, which it can vectorise across work-items.
float hcl__extended(ushort bits) { return __builtin_load_halff((const half *)&bits); }

float hcl__term(ushort bits) { return hcl__extended(bits); }

// Older compilers pair up two `hcl__opaque`, and then do not vectorise the kernel. A branch that changes
// nothing hides the half as well, and keeps two loads apart.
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
#ifdef __AVX512F__
    if (mode == HCL__RTE) return as_ushort16(__builtin_ia32_vcvtps2ph512_mask(value, 0, (short16)0, 0xFFFF));
#endif
    return (ushort16)(hcl__half_from_float8(value.lo, mode), hcl__half_from_float8(value.hi, mode));
}

// widths: 4 8
floatN hcl__opaqueN(floatN value) {
    __asm__("" : "+x"(value));
    return value;
}

float16 hcl__opaque16(float16 value) {
#ifdef __AVX512F__
    __asm__("" : "+v"(value));
    return value;
#else
    return (float16)(hcl__opaque8(value.lo), hcl__opaque8(value.hi));
#endif
}

bool hcl__differ8(ushort8 a, ushort8 b) { return !__builtin_ia32_ptestz128(as_long2(a ^ b), as_long2(a ^ b)); }

bool hcl__differ16(ushort16 a, ushort16 b) { return !__builtin_ia32_ptestz256(as_long4(a ^ b), as_long4(a ^ b)); }

float hcl__operand(ushort bits) { return hcl__opaque(hcl__term(bits)); }

// for ROUND BUILTIN: trunc trunc, floor floor, ceil ceil, rint roundeven
floatN hcl__ROUNDN(floatN value) {
#if __clang_major__ >= 15
    return __builtin_elementwise_BUILTIN(value);
#else
    return ROUND(value);
#endif
}

// This instruction rounds correctly whatever the build options, and so does the half made from that.
// widths: 4 8
ushortN hcl__div_ofN(ushortN x, ushortN y) {
    floatN quotient;
    __asm__("vdivps %2, %1, %0" : "=v"(quotient) : "v"(hcl__termN(x)), "v"(hcl__termN(y)));
    return hcl__resultN(quotient);
}

ushort16 hcl__div_of16(ushort16 x, ushort16 y) { return (ushort16)(hcl__div_of8(x.lo, y.lo), hcl__div_of8(x.hi, y.hi)); }

// x86 divides correctly, although PoCL does not say so.
floatN hcl__quotientN(floatN a, floatN b) { return a / b; }

// The NaN is kept in a register. Loaded under a mask from a page that nothing has touched, it takes a hundred
// times as long.
// widths: 4 8 16
uintN hcl__float_resultN(floatN value) { return as_uintN(value != value ? hcl__opaqueN(as_floatN((uintN)HCL__QUIET_NAN)) : value); }

// One instruction fewer than mending the halves.
// widths: 4 8 16
ushortN hcl__resultN(floatN value) { return hcl__nearestN(as_floatN(hcl__float_resultN(value))); }
