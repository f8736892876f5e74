// Steps of the math functions for which x86 has one instruction, where PoCL's library would go lane by lane.

@override
bool hcl__differ8(ushort8 a, ushort8 b) { return !__builtin_ia32_ptestz128(as_long2(a ^ b), as_long2(a ^ b)); }

@override
bool hcl__differ16(ushort16 a, ushort16 b) { return !__builtin_ia32_ptestz256(as_long4(a ^ b), as_long4(a ^ b)); }

@override
float hcl__term(ushort bits) { return hcl__extended(bits); }

@override
float hcl__operand(ushort bits) { return hcl__opaque(hcl__term(bits)); }

@for ROUND BUILTIN: trunc trunc, floor floor, ceil ceil, rint roundeven
@override
float{N} hcl__{ROUND}{N}(float{N} value) {
#if __clang_major__ >= 15
    return __builtin_elementwise_{BUILTIN}(value);
#else
    return {ROUND}(value);
#endif
}

// The pragma keeps relaxed math from putting an estimate in the place of a division. It does not help a root.
@override
float{N} hcl__quotient{N}(float{N} a, float{N} b) {
#pragma float_control(precise, on)
    return a / b;
}

@override
float hcl__processors_root(float value) { return as_float4(__builtin_ia32_sqrtss((float4)value)).s0; }

@override
float4 hcl__processors_root4(float4 value) { return __builtin_ia32_sqrtps(value); }

@override
float8 hcl__processors_root8(float8 value) { return __builtin_ia32_sqrtps256(value); }

@override
float16 hcl__processors_root16(float16 value) { return (float16)(hcl__processors_root8(value.lo), hcl__processors_root8(value.hi)); }

@override
bool hcl__any4(int4 truths) { return __builtin_ia32_movmskps(as_float4(truths)) != 0; }

@override
bool hcl__any8(int8 truths) { return __builtin_ia32_movmskps256(as_float8(truths)) != 0; }

@override
bool hcl__any16(int16 truths) { return hcl__any8(truths.lo | truths.hi); }

// The NaN is kept in a register. Loaded under a mask from a page that nothing has touched, it takes a hundred
// times as long.
@widths 4 8 16
@override
uint{N} hcl__float_result{N}(float{N} value) { return as_uint{N}(value != value ? hcl__opaque{N}(as_float{N}((uint{N})HCL__QUIET_NAN)) : value); }

// One instruction fewer than mending the halves.
@widths 4 8 16
@override
ushort{N} hcl__result{N}(float{N} value) { return hcl__nearest{N}(as_float{N}(hcl__float_result{N}(value))); }

// The bits of value * 2^scale * (1 + share). A subnormal result is rounded on top of the least normal float.
@needs double
uint hcl__nudged(double value, int scale, bool is_scaled, float share) {
    double whole = value * as_double((ulong)(scale + 1023) << 52) * ((double)share + 1);
    bool is_subnormal = is_scaled && whole < (double)FLT_MIN && whole >= 0;
    return as_uint((float)(is_subnormal ? whole + (double)FLT_MIN : whole)) - (is_subnormal ? 1u << 23 : 0u);
}

// PoCL vectorises a scalar kernel only if it has no branch. So every input takes the end that the table names, which is
// right for those that are not in it too.
@override
uint hcl__bits_by_table(hcl__estimate estimate, float bound, uint key, __constant uint *table, uint words) {
    HCL__IN_DOUBLES(hcl__nudged(estimate.value.whole, estimate.scale, estimate.is_scaled, hcl__flip(-bound, hcl__sign_if_odd(hcl__stored_bit(key, table, words)))));
    return hcl__end_by_table(hcl__leading(estimate.value), hcl__trailing(estimate.value), estimate.scale, bound, key, table, words);
}

// Dropping the divisor's last bit keeps PoCL from pairing it with the dividend in a vector, after which it would not
// vectorise the kernel.
@needs double
@override
double hcl__double_quotient(double a, double b) { return a / as_double(as_long(b) & -2L); }
