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

// PTX documents an error of 2 ulps at most.
@override
float hcl__exp2_near_zero(float part) {
    __asm__("ex2.approx.ftz.f32 %0, %0;" : "+f"(part));
    return part;
}

@widths 2 3 4 8 16
@override
float{N} hcl__exp2_near_zero{N}(float{N} part) { return (float{N})(@each(hcl__exp2_near_zero(part{LANE}))); }
