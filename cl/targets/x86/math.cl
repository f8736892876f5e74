// Math for the compilers of x86, which vectorise scalar code across work-items and have a fence for float steps.

// Without a branch, a scalar kernel is vectorised across work-items.
@override
ushort hcl__round_by_table(float inner, float outer, ushort key, uint seed, uint16 masks) {
    return hcl__result(hcl__table_bit(key, seed, masks) != 0 ? outer : inner);
}

@override
float{N} hcl__apart{N}(float{N} value, float{N} narrow) {
#ifdef HCL__FENCE
    return hcl__fenced{N}(value);
#else
    return hcl__settled{N}(value, narrow);
#endif
}

// The processor flushes or not as its driver has set it. The test is the same for all work-items, so it leaves their
// loop.
@override
bool hcl__keeps_subnormals(void) {
#ifdef HCL__FENCE
    return as_int(hcl__fenced(as_float(1)) + hcl__fenced(as_float(2))) != 0;
#else
    return false;
#endif
}

// The results of a function of one half, from the table that the host has put into the program.
ushort{N} hcl__look_up{N}(__constant uchar *results, ushort{N} x) {
    return (ushort{N})(@each(((__constant hcl__aligned_ushort_t *)results)[x{LANE}]));
}

@override
float{N} hcl__root{N}(float{N} value) {
#ifdef HCL__EXACT_STEPS
    return hcl__processors_root{N}(value);
#else
    return hcl__wary_root{N}(value);
#endif
}

float{N} hcl__processors_root{N}(float{N} value) {
#if __has_builtin(__builtin_elementwise_sqrt)
    return __builtin_elementwise_sqrt(value);
#else
    return hcl__wary_root{N}(value);
#endif
}

// The half made from a correctly rounded quotient or root is correctly rounded too.
@widths 4 8 16
@override
ushort{N} hcl__div_of{N}(ushort{N} x, ushort{N} y) { return hcl__result{N}(hcl__quotient{N}(hcl__operand{N}(x), hcl__operand{N}(y))); }

@widths 4 8 16
@override
ushort{N} hcl__sqrt_of{N}(ushort{N} x) { return hcl__result{N}(hcl__root{N}(hcl__operand{N}(x))); }

// No half has a reciprocal root so near a midpoint that these two roundings move it across.
@widths 4 8 16
@override
ushort{N} hcl__rsqrt_of{N}(ushort{N} x) {
    return hcl__result{N}(hcl__quotient{N}((float{N})1.0f, hcl__fenced{N}(hcl__root{N}(hcl__operand{N}(x)))));
}

// Rounding twice can go wrong only where an inexact float is a tie between halves. Then its last twelve bits are zero,
// as are those of a NaN.
@widths 4 8 16
@override
ushort{N} hcl__fma_of{N}(ushort{N} x, ushort{N} y, ushort{N} z) {
#if defined(HCL__FENCE) && defined(HCL__EXACT_STEPS)
    float{N} addend = hcl__operand{N}(z);
    float{N} product = hcl__term{N}(x) * hcl__term{N}(y);
    float{N} sum = hcl__fenced{N}(product + addend);
    int{N} is_inexact = (sum - product != addend) | (sum - addend != product);
    int{N} doubt = as_int{N}(hcl__fenced{N}(as_float{N}(is_inexact))) & ((as_int{N}(sum) & 0xFFF) - 1);
    if (HCL__EXPECT(!hcl__any{N}(doubt >> 31), 1)) return hcl__nearest{N}(sum);
#endif
    return hcl__fma_in_floats{N}(x, y, z);
}
