// Functions whose result is exact: whole and fractional parts, exponents, signs, neighbours, least and greatest.
// Those that only choose or move bits never touch floating-point hardware.

@for ROUND: trunc, floor, ceil, rint
ushort{N} hcl__{ROUND}_of{N}(ushort{N} x) { return hcl__result{N}(hcl__{ROUND}{N}(hcl__operand{N}(x))); }

ushort{N} hcl__round_of{N}(ushort{N} x) {
    float{N} value = hcl__operand{N}(x);
    return hcl__result{N}(hcl__trunc{N}(value + hcl__flip{N}((float{N})0.5f, as_int{N}(value))));
}

ushort{N} hcl__fract_of{N}(ushort{N} x) {
    float{N} value = hcl__operand{N}(x);
    float{N} part = hcl__at_most{N}(value - hcl__floor{N}(value), 0x1.FFCp-1f);
    return hcl__result{N}((value == 0.0f) | hcl__is_infinite{N}(value) ? hcl__flip{N}((float{N})0.0f, as_int{N}(value)) : part);
}

ushort{N} hcl__fract_output{N}(ushort{N} x) { return hcl__floor_of{N}(x); }

ushort{N} hcl__modf_of{N}(ushort{N} x) {
    float{N} magnitude = hcl__at_most{N}(hcl__abs{N}(hcl__operand{N}(x)), 2048.0f);
    return hcl__signed_result{N}(hcl__nearest{N}(magnitude - hcl__trunc{N}(magnitude)), x);
}

ushort{N} hcl__modf_output{N}(ushort{N} x) { return hcl__trunc_of{N}(x); }

int{N} hcl__frexp_output{N}(ushort{N} x) {
    float{N} value = hcl__operand{N}(x);
    return hcl__is_regular{N}(value) ? (as_int{N}(hcl__abs{N}(value)) >> 23) - 126 : (int{N})0;
}

ushort{N} hcl__frexp_of{N}(ushort{N} x) { return hcl__result{N}(hcl__operand{N}(x) * hcl__power_of_two{N}(-hcl__frexp_output{N}(x))); }

ushort{N} hcl__ldexp_of{N}(ushort{N} x, int{N} exponent) {
    return hcl__result{N}(hcl__operand{N}(x) * hcl__power_of_two{N}(clamp(exponent, (int{N})-64, (int{N})64)));
}

ushort{N} hcl__logb_of{N}(ushort{N} x) {
    float{N} magnitude = hcl__abs{N}(hcl__operand{N}(x));
    float{N} exponent = hcl__is_finite{N}(magnitude) ? convert_float{N}((as_int{N}(magnitude) >> 23) - 127) : magnitude;
    return hcl__result{N}(magnitude == 0.0f ? -hcl__infinity{N}() : exponent);
}

ushort{N} hcl__fabs_of{N}(ushort{N} x) { return x & (ushort)0x7FFF; }

ushort{N} hcl__copysign_of{N}(ushort{N} x, ushort{N} y) { return hcl__fabs_of{N}(x) | (y & (ushort)0x8000); }

ushort{N} hcl__nextafter_of{N}(ushort{N} x, ushort{N} y) {
    short{N} shrinks = (hcl__magnitude{N}(x) > hcl__magnitude{N}(y)) | (as_short{N}((ushort{N})(x ^ y)) < (short)0);
    ushort{N} next = shrinks ? x - (ushort)1 : x + (ushort)1;
    next = hcl__magnitude{N}(x) == (short)0 ? hcl__copysign_of{N}((ushort{N})1, y) : next;
    return hcl__isunordered_of{N}(x, y) ? (ushort{N})0x7E00 : hcl__isequal_of{N}(x, y) ? y : next;
}

// A key that orders halves as numbers, but with -0 below +0.
short{N} hcl__strict_rank{N}(ushort{N} bits) { return hcl__magnitude{N}(bits) ^ (as_short{N}(bits) >> (short)15); }

// `x` where `first` is set and `y` elsewhere, unless that one is a NaN.
ushort{N} hcl__choose_number{N}(short{N} first, ushort{N} x, ushort{N} y) {
    return hcl__one_nan{N}((ushort{N})(hcl__isnan_of{N}(x) ? y : first | hcl__isnan_of{N}(y) ? x : y));
}

ushort{N} hcl__fmin_of{N}(ushort{N} x, ushort{N} y) { return hcl__choose_number{N}(hcl__strict_rank{N}(x) < hcl__strict_rank{N}(y), x, y); }

ushort{N} hcl__fmax_of{N}(ushort{N} x, ushort{N} y) { return hcl__choose_number{N}(hcl__strict_rank{N}(x) > hcl__strict_rank{N}(y), x, y); }

// Whether `x` has the lesser magnitude, or the same and is the lesser.
short{N} hcl__is_nearer{N}(ushort{N} x, ushort{N} y) {
    return hcl__magnitude{N}(x) == hcl__magnitude{N}(y) ? x > y : hcl__magnitude{N}(x) < hcl__magnitude{N}(y);
}

ushort{N} hcl__minmag_of{N}(ushort{N} x, ushort{N} y) { return hcl__choose_number{N}(hcl__is_nearer{N}(x, y), x, y); }

ushort{N} hcl__maxmag_of{N}(ushort{N} x, ushort{N} y) { return hcl__choose_number{N}(hcl__is_nearer{N}(y, x), x, y); }
