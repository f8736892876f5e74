// The conversion instructions turn every NaN into one pattern, so sign and payload are put back.
ushort hcl__keep_nan(ushort converted, bool is_nan, int source_bits, int source_fraction) {
#ifdef HALFCL_ANY_NAN
    return converted;
#else
    return is_nan ? (ushort)hcl__narrow_nan(source_bits, source_fraction, 5, 10, 0x7BFF) : converted;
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

ushort hcl__half_from_float(float value, int mode) {
    return hcl__keep_nan(hcl__narrow_any_nan(value, mode), value != value, as_int(value), 23);
}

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

float hcl__float_from_half(ushort bits) {
    float value = hcl__widen_any_nan(bits);
#ifndef HALFCL_ANY_NAN
    // Extending the sign before the shift carries it to the top bit.
    value = value != value ? as_float((uint)(int)as_short(bits) << 13 | HCL__QUIET_NAN) : value;
#endif
    return value;
}

// widths: 2 3 4 8 16
ushortN hcl__half_from_floatN(floatN value, int mode) {
    return (ushortN)(EACH(hcl__half_from_float(value.sI, mode)));
}

// widths: 2 3 4 8 16
ushortN hcl__half_from_doubleN(doubleN value, int mode) {
    return (ushortN)(EACH(hcl__half_from_double(value.sI, mode)));
}

// Loads sit in inner loops, where one test for the whole vector is cheaper than a repair per lane.
// widths: 2 3 4 8 16
floatN hcl__float_from_halfN(ushortN bits) {
    floatN value = (floatN)(EACH(hcl__widen_any_nan(bits.sI)));
#ifndef HALFCL_ANY_NAN
    bool has_nan = false;
    EACH(has_nan |= value.sI != value.sI);
    if (__builtin_expect(has_nan, 0)) {
        __asm__ volatile(""); // Keeps this a branch.
        value = (floatN)(EACH(hcl__float_from_half(bits.sI)));
    }
#endif
    return value;
}

// The widest access is four 32-bit words, and the compiler reaches it only from a word type.
// widths: 2 4 8 16
// for BITS WORDS: ushort uintH, uint uintN, ulong ulongN
typedef WORDS hcl__words_BITSN_t __attribute__((__may_alias__, __aligned__(sizeof(WORDS) < 16 ? sizeof(WORDS) : 16)));

// for WIDTH WORDS: 2 ushort, 4 uint, 8 uint2, 16 uint4
typedef WORDS hcl__words_ucharWIDTH_t __attribute__((__may_alias__));

// widths: 2 4 8 16
// for BITS: uchar, ushort, uint, ulong
BITSN hcl__read_aligned_BITSN(const SPACE void *base, size_t first) {
    return __builtin_astype(*(const SPACE hcl__words_BITSN_t *)((const SPACE BITS *)base + first), BITSN);
}

// widths: 2 4 8 16
// for BITS: uchar, ushort, uint, ulong
void hcl__write_aligned_BITSN(BITSN bits, SPACE void *base, size_t first) {
    *(SPACE hcl__words_BITSN_t *)((SPACE BITS *)base + first) = __builtin_astype(bits, hcl__words_BITSN_t);
}

// Most pointers are aligned although nothing promises it. An offset cannot change that, so the test
// leaves a loop. A private array is not tested: that would force it out of registers.
// widths: 2 4 8 16
// for BITS: uchar, ushort, uint, ulong
BITSN hcl__read_BITSN(const SPACE void *base, size_t first) {
    if (!IS_PRIVATE && (size_t)base % __alignof__(hcl__words_BITSN_t) == 0) return hcl__read_aligned_BITSN(base, first);
    return (BITSN)(EACH(hcl__read_BITS(base, first + I)));
}

// widths: 2 4 8 16
// for BITS: uchar, ushort, uint, ulong
void hcl__write_BITSN(BITSN bits, SPACE void *base, size_t first) {
    if (!IS_PRIVATE && (size_t)base % __alignof__(hcl__words_BITSN_t) == 0) hcl__write_aligned_BITSN(bits, base, first);
    else EACH(hcl__write_BITS(bits.sI, base, first + I));
}

floatN hcl__termN(ushortN bits) { return (floatN)(EACH(hcl__widen_any_nan(bits.sI))); }

ushortN hcl__nearestN(floatN value) { return (ushortN)(EACH(hcl__narrow_any_nan(value.sI, HCL__RTE))); }

// A NaN takes the rare branch too, which saves the others a step.
ushort hcl__round_by_table(float inner, float outer, ushort key, uint seed, uint16 masks) {
    ushort bits = hcl__nearest(inner);
    ushort next = hcl__nearest(outer);
    if (__builtin_expect((bits != next) | (inner != inner), 0)) {
        __asm__ volatile(""); // Keeps this a branch.
        bits = hcl__one_nan(hcl__table_bit(key, seed, masks) != 0 ? next : bits);
    }
    return bits;
}

// A branch per lane is taken far less often than one per vector.
// widths: 2 3 4 8 16
ushortN hcl__round_by_tableN(floatN inner, floatN outer, ushortN key, uint seed, uint16 masks) {
    return (ushortN)(EACH(hcl__round_by_table(inner.sI, outer.sI, key.sI, seed, masks)));
}

// PTX documents an error of 2 ulps at most.
float hcl__exp2_near_zero(float part) {
    __asm__("ex2.approx.ftz.f32 %0, %0;" : "+f"(part));
    return part;
}

// widths: 2 3 4 8 16
floatN hcl__exp2_near_zeroN(floatN part) { return (floatN)(EACH(hcl__exp2_near_zero(part.sI))); }
