// The card's compute capability times 100. Instructions under a false test of it never reach the assembler.
int hcl__capability(void) {
#if __has_builtin(__nvvm_reflect)
    return __nvvm_reflect("__CUDA_ARCH");
#else
    return 0;
#endif
}

// Rounds to the format's precision in a directed mode, by adding a number whose last place is its unit.
float hcl__round_as_float(float value, int exponent, int fraction, int mode) {
    int least_normal = (129 - (1 << (exponent - 1))) << 23;
    int binade = max(as_int(value) & (int)HCL__INFINITY, least_normal);
    float anchor = as_float(as_uint(binade) + ((23 - fraction) << 23) | (as_uint(value) & 0x80000000u));
    float sum;
    if (mode == HCL__RTZ) __asm__("add.rz.f32 %0, %1, %2;" : "=f"(sum) : "f"(value), "f"(anchor));
    else if (mode == HCL__RTP) __asm__("add.rp.f32 %0, %1, %2;" : "=f"(sum) : "f"(value), "f"(anchor));
    else __asm__("add.rm.f32 %0, %1, %2;" : "=f"(sum) : "f"(value), "f"(anchor));
    return as_float(as_uint(sum - anchor) | (as_uint(value) & 0x80000000u));
}

// Whether `hcl__encode_in_range` can take the format and the mode.
bool hcl__has_encoder(int exponent, int fraction, int mode) {
    if (exponent + fraction == 7) return hcl__capability() >= 890;
    return exponent == 8 && hcl__capability() >= (mode == HCL__RTE || mode == HCL__RTZ ? 800 : 900);
}

int hcl__encode_in_range(float value, int exponent, int fraction, int mode) {
    ushort bits;
    if (exponent < 8) {
        if (mode != HCL__RTE) value = hcl__round_as_float(value, exponent, fraction, mode);
        if (exponent == 4) __asm__("cvt.rn.satfinite.e4m3x2.f32 %0, 0f00000000, %1;" : "=h"(bits) : "f"(value));
        else __asm__("cvt.rn.satfinite.e5m2x2.f32 %0, 0f00000000, %1;" : "=h"(bits) : "f"(value));
    } else if (mode == HCL__RTE) __asm__("cvt.rn.bf16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    else if (mode == HCL__RTZ) __asm__("cvt.rz.bf16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    else if (mode == HCL__RTP) __asm__("cvt.rp.bf16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    else __asm__("cvt.rm.bf16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    return bits;
}

// The instructions have their own ideas of NaN and overflow, so a vector with either takes the long way.
intN hcl__encode_floatN(floatN value, int exponent, int fraction, int largest, int mode, bool saturates) {
    float limit = hcl__widen(largest, exponent, fraction, largest);
    bool in_range = hcl__has_encoder(exponent, fraction, mode);
    EACH(in_range &= hcl__abs(value.sI) <= limit);
    if (__builtin_expect(in_range, 1)) return (intN)(EACH(hcl__encode_in_range(value.sI, exponent, fraction, mode)));
    __asm__ volatile(""); // Keeps this a branch.
    return hcl__narrowN(as_intN(value), 23, exponent, fraction, largest, mode, saturates);
}

float hcl__decode_e4m3(int bits) {
    uint halves;
    __asm__("cvt.rn.f16x2.e4m3x2 %0, %1;" : "=r"(halves) : "h"((ushort)bits));
    float value = hcl__widen_any_nan((ushort)halves);
    return value != value ? as_float(as_uint(bits) << 24 | 0x7FF00000u) : value;
}

floatN hcl__decodeN(intN bits, int exponent, int fraction, int largest) {
    if (exponent == 5) return hcl__float_from_halfN(convert_ushortN(bits << (10 - fraction)));
    if (exponent == 4 && hcl__capability() >= 890) return (floatN)(EACH(hcl__decode_e4m3(bits.sI)));
    return hcl__widenN(bits, exponent, fraction, largest);
}
