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

@widths 2 3 4 8 16
@override
ushort{N} hcl__half_from_float{N}(float{N} value, int mode) {
    return (ushort{N})(@each(hcl__half_from_float(value{LANE}, mode)));
}

@widths 2 3 4 8 16
@needs double
@override
ushort{N} hcl__half_from_double{N}(double{N} value, int mode) {
    return (ushort{N})(@each(hcl__half_from_double(value{LANE}, mode)));
}

// Loads sit in inner loops, where one test for the whole vector is cheaper than a repair per lane.
@widths 2 3 4 8 16
@override
float{N} hcl__float_from_half{N}(ushort{N} bits) {
    float{N} value = (float{N})(@each(hcl__widen_any_nan(bits{LANE})));
#ifndef HCL__ANY_NAN
    bool has_nan = false;
    @each(has_nan |= value{LANE} != value{LANE});
    if (__builtin_expect(has_nan, 0)) {
        __asm__ volatile(""); // Keeps this a branch.
        value = (float{N})(@each(hcl__float_from_half(bits{LANE})));
    }
#endif
    return value;
}
