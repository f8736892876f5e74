// Arithmetic on halves in any rounding mode. A float result is exact or rounded to odd; or it is a quotient or a root,
// which cannot come within half a float's ulp of a half without being one.

ushort{N} hcl__directed{N}(float{N} value, int mode) { return hcl__one_nan{N}(hcl__half_from_float{N}(value, mode)); }

// Toward minus infinity, terms that cancel give -0.
ushort{N} hcl__directed_sum{N}(float{N} a, float{N} b, int mode) {
    float{N} sum = hcl__odd_sum{N}(a, b);
    int{N} zero = (mode == HCL__RTN ? as_int{N}(a) | as_int{N}(b) : as_int{N}(a) & as_int{N}(b)) & INT_MIN;
    return hcl__directed{N}(hcl__is_zero{N}(sum) ? as_float{N}(zero) : sum, mode);
}

ushort{N} hcl__add_in_mode{N}(ushort{N} x, ushort{N} y, int mode) { return hcl__directed_sum{N}(hcl__operand{N}(x), hcl__operand{N}(y), mode); }

// The sign is turned behind a barrier, since Intel's compiler can take a plain negation to be one for all work-items.
ushort{N} hcl__sub_in_mode{N}(ushort{N} x, ushort{N} y, int mode) {
    float{N} negated = hcl__kept{N}(hcl__flip{N}(hcl__kept{N}(hcl__operand{N}(y)), (int{N})-1));
    return hcl__directed_sum{N}(hcl__operand{N}(x), negated, mode);
}

ushort{N} hcl__mul_in_mode{N}(ushort{N} x, ushort{N} y, int mode) { return hcl__directed{N}(hcl__term{N}(x) * hcl__term{N}(y), mode); }

ushort{N} hcl__fma_in_mode{N}(ushort{N} x, ushort{N} y, ushort{N} z, int mode) {
    return hcl__directed_sum{N}(hcl__term{N}(x) * hcl__term{N}(y), hcl__operand{N}(z), mode);
}

ushort{N} hcl__div_in_mode{N}(ushort{N} x, ushort{N} y, int mode) {
    return hcl__directed{N}(hcl__quotient{N}(hcl__operand{N}(x), hcl__operand{N}(y)), mode);
}

ushort{N} hcl__sqrt_in_mode{N}(ushort{N} x, int mode) { return hcl__directed{N}(hcl__root{N}(hcl__operand{N}(x)), mode); }
