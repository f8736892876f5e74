// Whole and fractional parts and exponents of floats. A subnormal argument is chosen or replaced by its bits.

@for ROUND: trunc, rint
uint{N} hcl__{ROUND}_of_float{N}(uint{N} x) { return hcl__bits{N}(hcl__{ROUND}{N}(as_float{N}(x))); }

@for ROUND: floor, ceil
uint{N} hcl__{ROUND}_of_float{N}(uint{N} x) { return hcl__bits{N}(hcl__{ROUND}{N}(hcl__lifted{N}(as_float{N}(x)))); }

// Adding 1/2 itself would round the float before it up to 1.
uint{N} hcl__round_of_float{N}(uint{N} x) {
    return hcl__trunc_of_float{N}(as_uint{N}(hcl__kept{N}(as_float{N}(x)) + hcl__flip{N}((float{N})0x1.FFFFFEp-2f, as_int{N}(x))));
}

uint{N} hcl__fract_of_float{N}(uint{N} x) {
    float{N} held = hcl__flip{N}(hcl__held{N}(as_float{N}(x), FLT_MIN, 0x1p23f), as_int{N}(x));
    uint{N} part = as_uint{N}(hcl__held{N}(held - hcl__floor{N}(held), 0.0f, 0x1.FFFFFEp-1f));
    part = hcl__isinf_of_float{N}(x) ? x & 0x80000000u : part;
    return hcl__one_nan_float{N}((x < as_uint(1.0f)) | (x == 0x80000000u) | hcl__isnan_of_float{N}(x) ? x : part);
}

uint{N} hcl__fract_output_float{N}(uint{N} x) { return hcl__floor_of_float{N}(x); }

uint{N} hcl__modf_of_float{N}(uint{N} x) {
    float{N} held = hcl__held{N}(as_float{N}(x), 1.0f, 0x1p23f);
    uint{N} part = hcl__copysign_of_float{N}(as_uint{N}(held - hcl__trunc{N}(held)), x);
    return hcl__one_nan_float{N}(hcl__is_below{N}(as_float{N}(x), 1.0f) | hcl__isnan_of_float{N}(x) ? x : part);
}

uint{N} hcl__modf_output_float{N}(uint{N} x) { return hcl__trunc_of_float{N}(x); }

int{N} hcl__frexp_output_float{N}(uint{N} x) {
    return hcl__has_digits{N}(as_float{N}(x)) ? (hcl__normal_bits{N}(as_float{N}(x)) >> 23) - 126 : (int{N})0;
}

uint{N} hcl__frexp_of_float{N}(uint{N} x) {
    uint{N} factor = as_uint{N}(hcl__normal_bits{N}(as_float{N}(x)) & 0x7FFFFF | as_int(0.5f)) | (x & 0x80000000u);
    return hcl__has_digits{N}(as_float{N}(x)) ? factor : hcl__one_nan_float{N}(x);
}

uint{N} hcl__logb_of_float{N}(uint{N} x) {
    uint{N} limit = hcl__is_zero{N}(as_float{N}(x)) ? (uint{N})0xFF800000u : hcl__one_nan_float{N}(hcl__fabs_of_float{N}(x));
    return hcl__has_digits{N}(as_float{N}(x)) ? as_uint{N}({TO_FLOAT}((hcl__normal_bits{N}(as_float{N}(x)) >> 23) - 127)) : limit;
}
