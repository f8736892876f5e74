// Conversions of halves by PTX's `cvt`, which has every rounding mode. Only a NaN needs mending.

// The conversion instructions turn every NaN into one pattern, so sign and payload are put back.
ushort hcl__keep_nan(ushort converted, bool is_nan, int source_bits, int source_fraction) {
#ifdef HCL__ANY_NAN
    return converted;
#else
    return is_nan ? (ushort)hcl__narrow_nan(source_bits, source_fraction, HCL__HALF) : converted;
#endif
}

ushort hcl__narrow_any_nan(float value, int mode) {
    ushort bits;
    if (mode == HCL__RTE) __asm__("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    else if (mode == HCL__RTZ) __asm__("cvt.rz.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    else if (mode == HCL__RTP) __asm__("cvt.rp.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    else __asm__("cvt.rm.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    return bits;
}

@override
ushort hcl__half_from_float(float value, int mode) {
    return hcl__keep_nan(hcl__narrow_any_nan(value, mode), value != value, as_int(value), 23);
}

@needs double
@override
ushort hcl__half_from_double(double value, int mode) {
    ushort bits;
    if (mode == HCL__RTE) __asm__("cvt.rn.f16.f64 %0, %1;" : "=h"(bits) : "d"(value));
    else if (mode == HCL__RTZ) __asm__("cvt.rz.f16.f64 %0, %1;" : "=h"(bits) : "d"(value));
    else if (mode == HCL__RTP) __asm__("cvt.rp.f16.f64 %0, %1;" : "=h"(bits) : "d"(value));
    else __asm__("cvt.rm.f16.f64 %0, %1;" : "=h"(bits) : "d"(value));
    return hcl__keep_nan(bits, value != value, (int)(as_long(value) >> 32), 20);
}

float hcl__widen_any_nan(ushort bits) {
    float value;
    __asm__("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
    return value;
}

@override
float hcl__float_from_half(ushort bits) {
    float value = hcl__widen_any_nan(bits);
#ifndef HCL__ANY_NAN
    // Extending the sign before the shift carries it to the top bit.
    value = value != value ? as_float((uint)(int)as_short(bits) << 13 | HCL__QUIET_NAN) : value;
#endif
    return value;
}

// One test for the whole vector is cheaper than a repair for each lane.
@widths 2 3 4 8 16
bool hcl__has_nan{N}(float{N} value) {
    bool has_nan = false;
#ifndef HCL__ANY_NAN
    @each(has_nan |= value{LANE} != value{LANE});
#endif
    return has_nan;
}

@widths 2 3 4 8 16
@override
ushort{N} hcl__half_from_float{N}(float{N} value, int mode) {
    if (__builtin_expect(hcl__has_nan{N}(value), 0)) {
        __asm__ volatile(""); // Keeps this a branch.
        return (ushort{N})(@each(hcl__half_from_float(value{LANE}, mode)));
    }
    return (ushort{N})(@each(hcl__narrow_any_nan(value{LANE}, mode)));
}

@widths 2 3 4 8 16
@needs double
@override
ushort{N} hcl__half_from_double{N}(double{N} value, int mode) {
    return (ushort{N})(@each(hcl__half_from_double(value{LANE}, mode)));
}

// Loads sit in inner loops. Hidden in assembly, the branch for a NaN lets the optimiser take tests of alignment out of
// those. The repair is a loop, over the two pairs, or the assembler would issue it under a predicate every time. It
// makes a number with each half's sign and payload, and from that a NaN, which as an integer is below the
// instruction's NaN and above the lane's number.
@override
float4 hcl__float_from_half4(ushort4 bits) {
#ifdef HCL__ANY_NAN
    return (float4)(hcl__widen_any_nan(bits.x), hcl__widen_any_nan(bits.y), hcl__widen_any_nan(bits.z), hcl__widen_any_nan(bits.w));
#else
    uint a, b, c, d;
    __asm__("{ .reg .b16 low, high; .reg .b32 pair, x, y, turns; .reg .pred done;"
            "mov.b32 {low, high}, %4; cvt.f32.f16 %0, low; cvt.f32.f16 %1, high;"
            "mov.b32 {low, high}, %5; cvt.f32.f16 %2, low; cvt.f32.f16 %3, high;"
            "setp.num.f32 done, %0, %1; setp.num.and.f32 done, %2, %3, done; @done bra END;"
            "mov.b32 pair, %4; mov.b32 turns, 0; AGAIN:"
            ".pragma \"nounroll\";"
            "lop3.b32 pair, pair, 0x83FF83FF, 0x3E003E00, 0xEA; mov.b32 {low, high}, pair;"
            "cvt.f32.f16 x, low; add.s32 x, x, 0x40000000; min.s32 x, x, %0; mov.b32 %0, %2; mov.b32 %2, x;"
            "cvt.f32.f16 y, high; add.s32 y, y, 0x40000000; min.s32 y, y, %1; mov.b32 %1, %3; mov.b32 %3, y;"
            "mov.b32 pair, %5; add.s32 turns, turns, 1; setp.eq.s32 done, turns, 2; @!done bra AGAIN; END: }"
            : "=&r"(a), "=&r"(b), "=&r"(c), "=&r"(d)
            : "r"(as_uint2(bits).x), "r"(as_uint2(bits).y));
    return as_float4((uint4)(a, b, c, d));
#endif
}

@widths 2 3
@override
float{N} hcl__float_from_half{N}(ushort{N} bits) {
    float{N} value = (float{N})(@each(hcl__widen_any_nan(bits{LANE})));
    if (__builtin_expect(hcl__has_nan{N}(value), 0)) {
        __asm__ volatile(""); // Keeps this a branch.
        value = (float{N})(@each(hcl__float_from_half(bits{LANE})));
    }
    return value;
}

@widths 8 16
@override
float{N} hcl__float_from_half{N}(ushort{N} bits) { return (float{N})(hcl__float_from_half{H}(bits.lo), hcl__float_from_half{H}(bits.hi)); }
