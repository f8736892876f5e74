// Powers of halves by the card's logarithm and exponential. A lane that these leave in doubt calls the portable code.

// Rounds |x|^power into `bits`, and tells whether that is sure. PTX documents an error of 2^-22 for the logarithm,
// absolute near 1 and relative elsewhere. In those units the result is off by at most 1.5, and 0.9 of the larger of
// |power| and |its logarithm|. Assembly keeps the infinities under finite math.
bool hcl__quick_power(float x, float power, ushort *bits) {
    float inner, outer;
    __asm__("{ .reg .f32 t, r, b; abs.f32 t, %2; lg2.approx.ftz.f32 t, t; mul.rn.f32 t, t, %3; ex2.approx.ftz.f32 r, t;"
            "abs.f32 t, t; min.f32 t, t, 32.0; abs.f32 b, %3; max.f32 t, t, b; fma.rn.f32 b, t, %4, %5;"
            "fma.rn.f32 %1, r, b, r; neg.f32 b, b; fma.rn.f32 %0, r, b, r; }"
            : "=f"(inner), "=f"(outer)
            : "f"(x), "f"(power), "f"(0.9f * 0x1p-22f), "f"(1.5f * 0x1p-22f));
    *bits = hcl__nearest(inner);
    return (*bits == hcl__nearest(outer)) & (*bits <= 0x7C00);
}

@rare
ushort hcl__doubtful_power(float x, float power) { return hcl__careful_power(x, power); }

@override
ushort hcl__whole_or_half_power(float x, float power) {
    ushort bits;
    return __builtin_expect(hcl__quick_power(x, power, &bits), 1) ? bits : hcl__doubtful_power(x, power);
}

@widths 2 3 4 8 16
@override
ushort{N} hcl__whole_or_half_power{N}(float{N} x, float{N} power) {
    return (ushort{N})(@each(hcl__whole_or_half_power(x{LANE}, power{LANE})));
}

@rare
ushort hcl__doubtful_pow(ushort x, ushort y) { return hcl__any_power(x, y); }

// Every other special case is in doubt by itself.
@override
ushort hcl__pow_of(ushort x, ushort y) {
    float power = hcl__operand(y);
    int count = hcl__to_nearest_int(power);
    ushort bits;
    bool is_sure = hcl__quick_power(hcl__operand(x), power, &bits) & ((x < 0x8000) | ((float)count == power));
    return __builtin_expect(is_sure, 1) ? hcl__sign_if_odd(bits, x, count) : hcl__doubtful_pow(x, y);
}

@widths 2 3 4 8 16
@override
ushort{N} hcl__pow_of{N}(ushort{N} x, ushort{N} y) { return (ushort{N})(@each(hcl__pow_of(x{LANE}, y{LANE}))); }
