// Whole and fractional parts and exponents of halves, which are exact in floats.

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
