// As in OpenCL, true is 1 for a scalar and -1 in a vector.
shortN hcl__isnan_ofN(ushortN x) { return hcl__magnitudeN(x) > (short)0x7C00; }

shortN hcl__isinf_ofN(ushortN x) { return hcl__magnitudeN(x) == (short)0x7C00; }

shortN hcl__isfinite_ofN(ushortN x) { return hcl__magnitudeN(x) < (short)0x7C00; }

shortN hcl__isnormal_ofN(ushortN x) { return hcl__isfinite_ofN(x) & (hcl__magnitudeN(x) >= (short)0x400); }

shortN hcl__signbit_ofN(ushortN x) { return as_shortN(x) < (short)0; }

shortN hcl__isunordered_ofN(ushortN x, ushortN y) { return hcl__isnan_ofN(x) | hcl__isnan_ofN(y); }

shortN hcl__isordered_ofN(ushortN x, ushortN y) { return !hcl__isunordered_ofN(x, y); }

// A key that orders halves as numbers.
shortN hcl__rankN(ushortN bits) {
    shortN negative = as_shortN(bits) >> (short)15;
    return (hcl__magnitudeN(bits) ^ negative) - negative;
}

shortN hcl__isequal_ofN(ushortN x, ushortN y) { return hcl__isordered_ofN(x, y) & (hcl__rankN(x) == hcl__rankN(y)); }

shortN hcl__isnotequal_ofN(ushortN x, ushortN y) { return hcl__isunordered_ofN(x, y) | (hcl__rankN(x) != hcl__rankN(y)); }

shortN hcl__isless_ofN(ushortN x, ushortN y) { return hcl__isordered_ofN(x, y) & (hcl__rankN(x) < hcl__rankN(y)); }

shortN hcl__islessequal_ofN(ushortN x, ushortN y) { return hcl__isordered_ofN(x, y) & (hcl__rankN(x) <= hcl__rankN(y)); }

shortN hcl__isgreater_ofN(ushortN x, ushortN y) { return hcl__isless_ofN(y, x); }

shortN hcl__isgreaterequal_ofN(ushortN x, ushortN y) { return hcl__islessequal_ofN(y, x); }

shortN hcl__islessgreater_ofN(ushortN x, ushortN y) { return hcl__isordered_ofN(x, y) & (hcl__rankN(x) != hcl__rankN(y)); }
