// bf16 and fp8 by the instructions of the cards that have them, and by the portable code on older ones.
//
// Each instruction stands directly under a test of HCL__CAPABILITY: without the optimiser, nothing less direct keeps
// it from the assembler. Ada (890) has the fp8 instructions only with some drivers, which a program cannot tell apart.

// Rounds to the format's precision in a directed mode, by adding a number whose last place is its unit.
float hcl__round_as_float(float value, int format, int mode) {
    int exponent = hcl__exponent_bits(format), fraction = hcl__fraction_bits(format);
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
bool hcl__has_encoder(int format, int mode) {
    bool since_ampere = format == HCL__BF16 && (mode == HCL__RTE || mode == HCL__RTZ);
    bool known = format == HCL__BF16 || format == HCL__E4M3 || format == HCL__E5M2;
    return known && HCL__CAPABILITY >= (since_ampere ? 800 : 900);
}

int hcl__encode_in_range(float value, int format, int mode) {
    ushort bits = 0;
    if (HCL__CAPABILITY >= 800) {
        if (format == HCL__BF16 && mode == HCL__RTE) __asm__("cvt.rn.bf16.f32 %0, %1;" : "=h"(bits) : "f"(value));
        if (format == HCL__BF16 && mode == HCL__RTZ) __asm__("cvt.rz.bf16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    }
    if (HCL__CAPABILITY >= 900) {
        if (format == HCL__BF16 && mode == HCL__RTP) __asm__("cvt.rp.bf16.f32 %0, %1;" : "=h"(bits) : "f"(value));
        if (format == HCL__BF16 && mode == HCL__RTN) __asm__("cvt.rm.bf16.f32 %0, %1;" : "=h"(bits) : "f"(value));
        if (mode != HCL__RTE) value = hcl__round_as_float(value, format, mode);
        if (format == HCL__E4M3) __asm__("cvt.rn.satfinite.e4m3x2.f32 %0, 0f00000000, %1;" : "=h"(bits) : "f"(value));
        if (format == HCL__E5M2) __asm__("cvt.rn.satfinite.e5m2x2.f32 %0, 0f00000000, %1;" : "=h"(bits) : "f"(value));
    }
    return bits;
}

// The instructions have their own ideas of NaN and overflow, so a vector with either takes the long way.
@override
int{N} hcl__encode_float{N}(float{N} value, int format, int mode, bool saturates) {
    float limit = hcl__widen(hcl__largest(format), format);
    bool in_range = hcl__has_encoder(format, mode);
    @each(in_range &= hcl__abs(value{LANE}) <= limit);
    if (__builtin_expect(in_range, 1)) return (int{N})(@each(hcl__encode_in_range(value{LANE}, format, mode)));
    __asm__ volatile(""); // Keeps this a branch.
    return hcl__narrow{N}(as_int{N}(value), 23, format, mode, saturates);
}

float hcl__decode_e4m3(int bits) {
    uint halves = 0;
    if (HCL__CAPABILITY >= 900) __asm__("cvt.rn.f16x2.e4m3x2 %0, %1;" : "=r"(halves) : "h"((ushort)bits));
    float value = hcl__widen_any_nan((ushort)halves);
    return value != value ? as_float(as_uint(bits) << 24 | 0x7FF00000u) : value;
}

@override
float{N} hcl__decode{N}(int{N} bits, int format) {
    if (format == HCL__E5M2) return hcl__float_from_half{N}(convert_ushort{N}(bits << 8));
    if (format == HCL__E4M3 && HCL__CAPABILITY >= 900) return (float{N})(@each(hcl__decode_e4m3(bits{LANE})));
    return hcl__widen{N}(bits, format);
}
