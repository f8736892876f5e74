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

// This instruction is as good as the one for `/`, and does not scale operands, which no half needs.
@override
float hcl__ratio_of_halves(float a, float b) {
    __asm__("div.approx.ftz.f32 %0, %0, %1;" : "+f"(a) : "f"(b));
    return a;
}

@widths 2 3 4 8 16
@override
float{N} hcl__ratio_of_halves{N}(float{N} a, float{N} b) { return (float{N})(@each(hcl__ratio_of_halves(a{LANE}, b{LANE}))); }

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
