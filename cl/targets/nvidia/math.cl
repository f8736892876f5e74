// Math on a GPU: NaN payloads are not kept on the way in, lanes branch by themselves, and 2^x is an instruction.

@override
float{N} hcl__term{N}(ushort{N} bits) { return (float{N})(@each(hcl__widen_any_nan(bits{LANE}))); }

@override
ushort{N} hcl__nearest{N}(float{N} value) { return (ushort{N})(@each(hcl__narrow_any_nan(value{LANE}, HCL__RTE))); }

// A NaN takes the rare branch too, which saves the others a step.
@override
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
@widths 2 3 4 8 16
@override
ushort{N} hcl__round_by_table{N}(float{N} inner, float{N} outer, ushort{N} key, uint seed, uint16 masks) {
    return (ushort{N})(@each(hcl__round_by_table(inner{LANE}, outer{LANE}, key{LANE}, seed, masks)));
}

@widths 2 3 4 8 16
@override
ushort{N} hcl__decided_angle{N}(ushort{N} bits, ushort{N} outer, float{N} y, float{N} x, long unit) {
    return (ushort{N})(@each(hcl__decided_angle(bits{LANE}, outer{LANE}, y{LANE}, x{LANE}, unit)));
}

@rare
ushort hcl__doubtful_power(float x, float power) { return hcl__careful_power(x, power); }

// PTX documents an error of 2^-22 for the logarithm, absolute near 1 and relative elsewhere. In those units the result is
// then off by at most 1.5 + 0.9 max(|power|, |its logarithm|). Assembly keeps the infinities under finite math.
@override
ushort hcl__whole_or_half_power(float x, float power) {
    float inner, outer;
    __asm__("{ .reg .f32 t, r, b; abs.f32 t, %2; lg2.approx.ftz.f32 t, t; mul.rn.f32 t, t, %3; ex2.approx.ftz.f32 r, t;"
            "abs.f32 t, t; min.f32 t, t, 32.0; abs.f32 b, %3; max.f32 t, t, b; fma.rn.f32 b, t, %4, %5;"
            "fma.rn.f32 %1, r, b, r; neg.f32 b, b; fma.rn.f32 %0, r, b, r; }"
            : "=f"(inner), "=f"(outer)
            : "f"(x), "f"(power), "f"(0.9f * 0x1p-22f), "f"(1.5f * 0x1p-22f));
    ushort bits = hcl__nearest(inner);
    if (__builtin_expect((bits != hcl__nearest(outer)) | (bits > 0x7C00), 0)) bits = hcl__doubtful_power(x, power);
    return bits;
}

@widths 2 3 4 8 16
@override
ushort{N} hcl__whole_or_half_power{N}(float{N} x, float{N} power) {
    return (ushort{N})(@each(hcl__whole_or_half_power(x{LANE}, power{LANE})));
}

// PTX documents an error of 2 ulps at most.
@override
float hcl__exp2_near_zero(float part) {
    __asm__("ex2.approx.ftz.f32 %0, %0;" : "+f"(part));
    return part;
}

@widths 2 3 4 8 16
@override
float{N} hcl__exp2_near_zero{N}(float{N} part) { return (float{N})(@each(hcl__exp2_near_zero(part{LANE}))); }

// The results of a function of one half, from the table that the host has put at an address in global memory.
ushort hcl__look_up(ulong results, ushort x) {
    ushort result;
    __asm__("ld.global.nc.b16 %0, [%1];" : "=h"(result) : "l"(results + 2 * (uint)x));
    return result;
}

@widths 2 3 4 8 16
ushort{N} hcl__look_up{N}(ulong results, ushort{N} x) { return (ushort{N})(@each(hcl__look_up(results, x{LANE}))); }
