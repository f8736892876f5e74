// Conversions of halves by the driver's own load and its store to nearest, of which the full profile promises every
// result but a NaN's. NaNs are mended, and a directed result is at most one step from the nearest.

float hcl__drivers_load(ushort bits) {
    hcl__aligned_ushort_t place = bits;
    return vload_half(0, (const half *)&place);
}

ushort hcl__drivers_store(float value) {
    hcl__aligned_ushort_t place;
    vstore_half_rte(value, 0, (half *)&place);
    return place;
}

// Mesa would keep a whole vector's place in memory.
@widths 2 3 4 8 16
float{N} hcl__drivers_load{N}(ushort{N} bits) { return (float{N})(@each(hcl__drivers_load(bits{LANE}))); }

@widths 2 3 4 8 16
ushort{N} hcl__drivers_store{N}(float{N} value) { return (ushort{N})(@each(hcl__drivers_store(value{LANE}))); }

@override
float{N} hcl__float_from_half{N}(ushort{N} bits) {
    float{N} value = hcl__drivers_load{N}(bits);
    // Extending the sign before the shift carries it to the top bit.
    uint{N} not_a_number = as_uint{N}(convert_int{N}(as_short{N}(bits))) << 13 | (uint)HCL__QUIET_NAN;
    return value != value ? as_float{N}(not_a_number) : value;
}

// OpenCL does not promise that `copysign` keeps the other bits. AMD's does, in one instruction.
uint{N} hcl__with_top_bit{N}(uint{N} rest, uint{N} top) {
#ifdef __AMDGCN__
    return as_uint{N}(copysign(as_float{N}(rest), as_float{N}(top)));
#else
    return bitselect(top, rest, (uint{N})HCL__ABS);
#endif
}

// A store in software can lose subnormal halves under `-cl-denorms-are-zero`, as Intel's does. So they are rounded by a
// sum whose last place is theirs. AMD's store is an instruction that no such option touches.
uint{N} hcl__nearest_half{N}(float{N} magnitude) {
    uint{N} nearest = convert_uint{N}(hcl__drivers_store{N}(magnitude));
#ifdef __AMDGCN__
    return nearest;
#else
    return magnitude < 0x1p-14f ? as_uint{N}(magnitude + 0.5f) & 0xFFFFu : nearest;
#endif
}

// The driver sees only the magnitude, since one that flushes a subnormal float may lose its sign.
@override
ushort{N} hcl__half_from_float{N}(float{N} value, int mode) {
    uint{N} bits = as_uint{N}(value), magnitude = bits & (uint)HCL__ABS;
    uint{N} rounded = hcl__nearest_half{N}(as_float{N}(magnitude));
    if (mode != HCL__RTE) {
        uint{N} back = as_uint{N}(hcl__drivers_load{N}(convert_ushort{N}(rounded)));
        uint{N} above = back < magnitude ? rounded + 1u : rounded, below = back > magnitude ? rounded - 1u : rounded;
        rounded = hcl__rounds_outward{N}(as_int{N}(bits), mode) ? above : below;
    }
    // In the upper half of a word, a NaN's payload is three places from its own, and the sign is in place.
    uint{N} upper = value != value ? bits << 3 | (0x200u << 16) : rounded << 16;
    return convert_ushort{N}(hcl__with_top_bit{N}(upper, bits) >> 16);
}
