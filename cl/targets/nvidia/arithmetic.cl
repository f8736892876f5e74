// Sums and products by the instructions for pairs of halves, which round correctly. With `.rn` they are never fused.
// A scalar takes one lane of a pair.

// The instructions' NaN is 0x7FFF, which as a signed integer is the only result above ours.
uint hcl__one_nan_in_pair(uint pair) {
#if !defined(HCL__ANY_NAN) && !defined(__FAST_RELAXED_MATH__)
    if (HCL__CAPABILITY >= 900) {
        __asm__("min.s16x2 %0, %0, %1;" : "+r"(pair) : "r"(0x7E007E00));
    } else {
        pair = as_uint(min(as_short2(pair), (short2)0x7E00));
    }
#endif
    return pair;
}

@for NAME INSTRUCTION: add "add.rn.f16x2", sub "sub.rn.f16x2", mul "mul.rn.f16x2"
uint hcl__{NAME}_pair(uint x, uint y) {
    if (HCL__CAPABILITY >= 530) {
        __asm__({INSTRUCTION} " %0, %0, %1;" : "+r"(x) : "r"(y));
        return hcl__one_nan_in_pair(x);
    }
    return as_uint(hcl__{NAME}_in_floats2(as_ushort2(x), as_ushort2(y)));
}

uint hcl__fma_pair(uint x, uint y, uint z) {
    if (HCL__CAPABILITY >= 530) {
        __asm__("fma.rn.f16x2 %0, %0, %1, %2;" : "+r"(x) : "r"(y), "r"(z));
        return hcl__one_nan_in_pair(x);
    }
    return as_uint(hcl__fma_in_floats2(as_ushort2(x), as_ushort2(y), as_ushort2(z)));
}

@widths 1 2 4 8
@for NAME: add, sub, mul
uint{N} hcl__{NAME}_pairs{N}(uint{N} x, uint{N} y) { return (uint{N})(@each(hcl__{NAME}_pair(x{LANE}, y{LANE}))); }

@widths 1 2 4 8
uint{N} hcl__fma_pairs{N}(uint{N} x, uint{N} y, uint{N} z) { return (uint{N})(@each(hcl__fma_pair(x{LANE}, y{LANE}, z{LANE}))); }

@for NAME: add, sub, mul
@override
ushort hcl__{NAME}_of(ushort x, ushort y) { return (ushort)hcl__{NAME}_pair(x, y); }

@override
ushort hcl__fma_of(ushort x, ushort y, ushort z) { return (ushort)hcl__fma_pair(x, y, z); }

@widths 2 4 8 16
@for NAME: add, sub, mul
@override
ushort{N} hcl__{NAME}_of{N}(ushort{N} x, ushort{N} y) { return as_ushort{N}(hcl__{NAME}_pairs{H}(as_uint{H}(x), as_uint{H}(y))); }

@widths 2 4 8 16
@override
ushort{N} hcl__fma_of{N}(ushort{N} x, ushort{N} y, ushort{N} z) {
    return as_ushort{N}(hcl__fma_pairs{H}(as_uint{H}(x), as_uint{H}(y), as_uint{H}(z)));
}
