// OpenCL's common functions on floats, as the steps that docs/math.md states. Unlike those on halves, a step may
// overflow or be subnormal, so each is one of `arithmetic.cl`.

uint{N} hcl__min_of_float{N}(uint{N} x, uint{N} y) { return hcl__one_nan_float{N}(hcl__isless_of_float{N}(y, x) ? y : x); }

uint{N} hcl__max_of_float{N}(uint{N} x, uint{N} y) { return hcl__one_nan_float{N}(hcl__isless_of_float{N}(x, y) ? y : x); }

uint{N} hcl__clamp_of_float{N}(uint{N} x, uint{N} low, uint{N} high) {
    x = hcl__isnan_of_float{N}(x) | hcl__isless_of_float{N}(x, low) ? low : x;
    return hcl__one_nan_float{N}(hcl__isnan_of_float{N}(x) | hcl__isless_of_float{N}(high, x) ? high : x);
}

@for NAME: degrees, radians
uint{N} hcl__{NAME}_of_float{N}(uint{N} x) { return hcl__mul_of_float{N}(x, (uint{N})as_uint(hcl__{NAME}_factor())); }

uint{N} hcl__mix_of_float{N}(uint{N} x, uint{N} y, uint{N} a) {
    float{N} span = hcl__float_difference{N}(as_float{N}(y), as_float{N}(x), HCL__RTE);
    return hcl__add_of_float{N}(x, as_uint{N}(hcl__float_product{N}(span, as_float{N}(a), HCL__RTE)));
}

// Between equal edges, the sign of the rise decides. Without the barrier, PoCL 7 tests the span as a float, and so
// takes a subnormal one for zero where it flushes.
uint{N} hcl__smoothstep_of_float{N}(uint{N} low, uint{N} high, uint{N} x) {
    float{N} rise = hcl__float_difference{N}(as_float{N}(x), as_float{N}(low), HCL__RTE);
    float{N} span = hcl__kept{N}(hcl__float_difference{N}(as_float{N}(high), as_float{N}(low), HCL__RTE));
    float{N} ratio = hcl__float_quotient{N}(rise, hcl__is_zero{N}(span) ? as_float{N}((int{N})1) : span, HCL__RTE);
    float{N} t = as_float{N}(clamp(as_int{N}(ratio), (int{N})0, (int{N})as_int(1.0f)));
    float{N} square = hcl__float_product{N}(t, t, HCL__RTE);
    return hcl__is_nan{N}(ratio) ? (uint{N})HCL__QUIET_NAN : as_uint{N}(hcl__float_product{N}(square, 3.0f - 2.0f * t, HCL__RTE));
}
