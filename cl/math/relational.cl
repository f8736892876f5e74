// Classes and comparisons of halves, on their bits, so that no build option changes them.
// As in OpenCL, true is 1 for a scalar and -1 in a vector.

short{N} hcl__isnan_of{N}(ushort{N} x) { return hcl__magnitude{N}(x) > (short)0x7C00; }

short{N} hcl__isinf_of{N}(ushort{N} x) { return hcl__magnitude{N}(x) == (short)0x7C00; }

short{N} hcl__isfinite_of{N}(ushort{N} x) { return hcl__magnitude{N}(x) < (short)0x7C00; }

short{N} hcl__isnormal_of{N}(ushort{N} x) { return hcl__isfinite_of{N}(x) & (hcl__magnitude{N}(x) >= (short)0x400); }

short{N} hcl__signbit_of{N}(ushort{N} x) { return as_short{N}(x) < (short)0; }

short{N} hcl__isunordered_of{N}(ushort{N} x, ushort{N} y) { return hcl__isnan_of{N}(x) | hcl__isnan_of{N}(y); }

short{N} hcl__isordered_of{N}(ushort{N} x, ushort{N} y) { return !hcl__isunordered_of{N}(x, y); }

// A key that orders halves as numbers.
short{N} hcl__rank{N}(ushort{N} bits) {
    short{N} negative = as_short{N}(bits) >> (short)15;
    return (hcl__magnitude{N}(bits) ^ negative) - negative;
}

short{N} hcl__isequal_of{N}(ushort{N} x, ushort{N} y) { return hcl__isordered_of{N}(x, y) & (hcl__rank{N}(x) == hcl__rank{N}(y)); }

short{N} hcl__isnotequal_of{N}(ushort{N} x, ushort{N} y) { return hcl__isunordered_of{N}(x, y) | (hcl__rank{N}(x) != hcl__rank{N}(y)); }

short{N} hcl__isless_of{N}(ushort{N} x, ushort{N} y) { return hcl__isordered_of{N}(x, y) & (hcl__rank{N}(x) < hcl__rank{N}(y)); }

short{N} hcl__islessequal_of{N}(ushort{N} x, ushort{N} y) { return hcl__isordered_of{N}(x, y) & (hcl__rank{N}(x) <= hcl__rank{N}(y)); }

short{N} hcl__isgreater_of{N}(ushort{N} x, ushort{N} y) { return hcl__isless_of{N}(y, x); }

short{N} hcl__isgreaterequal_of{N}(ushort{N} x, ushort{N} y) { return hcl__islessequal_of{N}(y, x); }

short{N} hcl__islessgreater_of{N}(ushort{N} x, ushort{N} y) { return hcl__isordered_of{N}(x, y) & (hcl__rank{N}(x) != hcl__rank{N}(y)); }
