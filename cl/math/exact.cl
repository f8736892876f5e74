// for ROUND: trunc, floor, ceil, rint
ushortN hcl__ROUND_ofN(ushortN x) { return hcl__resultN(hcl__ROUNDN(hcl__operandN(x))); }

ushortN hcl__round_ofN(ushortN x) {
    floatN value = hcl__operandN(x);
    return hcl__resultN(hcl__truncN(value + hcl__flipN((floatN)0.5f, as_intN(value))));
}

ushortN hcl__fract_ofN(ushortN x) {
    floatN value = hcl__operandN(x);
    floatN part = hcl__at_mostN(value - hcl__floorN(value), 0x1.FFCp-1f);
    return hcl__resultN((value == 0.0f) | (hcl__absN(value) == INFINITY) ? hcl__flipN((floatN)0.0f, as_intN(value)) : part);
}

ushortN hcl__fract_outputN(ushortN x) { return hcl__floor_ofN(x); }

ushortN hcl__modf_ofN(ushortN x) {
    floatN magnitude = hcl__at_mostN(hcl__absN(hcl__operandN(x)), 2048.0f);
    return hcl__signed_resultN(hcl__nearestN(magnitude - hcl__truncN(magnitude)), x);
}

ushortN hcl__modf_outputN(ushortN x) { return hcl__trunc_ofN(x); }

intN hcl__is_regularN(floatN value) { return (value != 0.0f) & (hcl__absN(value) < INFINITY); }

intN hcl__frexp_outputN(ushortN x) {
    floatN value = hcl__operandN(x);
    return hcl__is_regularN(value) ? (as_intN(hcl__absN(value)) >> 23) - 126 : (intN)0;
}

ushortN hcl__frexp_ofN(ushortN x) { return hcl__resultN(hcl__operandN(x) * hcl__power_of_twoN(-hcl__frexp_outputN(x))); }

ushortN hcl__ldexp_ofN(ushortN x, intN exponent) {
    return hcl__resultN(hcl__operandN(x) * hcl__power_of_twoN(clamp(exponent, (intN)-64, (intN)64)));
}

ushortN hcl__logb_ofN(ushortN x) {
    floatN magnitude = hcl__absN(hcl__operandN(x));
    floatN exponent = magnitude < INFINITY ? convert_floatN((as_intN(magnitude) >> 23) - 127) : magnitude;
    return hcl__resultN(magnitude == 0.0f ? (floatN)-INFINITY : exponent);
}

ushortN hcl__fabs_ofN(ushortN x) { return x & (ushort)0x7FFF; }

ushortN hcl__copysign_ofN(ushortN x, ushortN y) { return hcl__fabs_ofN(x) | (y & (ushort)0x8000); }

ushortN hcl__nextafter_ofN(ushortN x, ushortN y) {
    shortN shrinks = (hcl__magnitudeN(x) > hcl__magnitudeN(y)) | (as_shortN((ushortN)(x ^ y)) < (short)0);
    ushortN next = shrinks ? x - (ushort)1 : x + (ushort)1;
    next = hcl__magnitudeN(x) == (short)0 ? hcl__copysign_ofN((ushortN)1, y) : next;
    return hcl__isunordered_ofN(x, y) ? (ushortN)0x7E00 : hcl__isequal_ofN(x, y) ? y : next;
}

// A key that orders halves as numbers, but with -0 below +0.
shortN hcl__strict_rankN(ushortN bits) { return hcl__magnitudeN(bits) ^ (as_shortN(bits) >> (short)15); }

// `x` where `first` is set and `y` elsewhere, unless that one is a NaN.
ushortN hcl__choose_numberN(shortN first, ushortN x, ushortN y) {
    return hcl__one_nanN((ushortN)(hcl__isnan_ofN(x) ? y : first | hcl__isnan_ofN(y) ? x : y));
}

ushortN hcl__fmin_ofN(ushortN x, ushortN y) { return hcl__choose_numberN(hcl__strict_rankN(x) < hcl__strict_rankN(y), x, y); }

ushortN hcl__fmax_ofN(ushortN x, ushortN y) { return hcl__choose_numberN(hcl__strict_rankN(x) > hcl__strict_rankN(y), x, y); }

// Whether `x` has the lesser magnitude, or the same and is the lesser.
shortN hcl__is_nearerN(ushortN x, ushortN y) {
    return hcl__magnitudeN(x) == hcl__magnitudeN(y) ? x > y : hcl__magnitudeN(x) < hcl__magnitudeN(y);
}

ushortN hcl__minmag_ofN(ushortN x, ushortN y) { return hcl__choose_numberN(hcl__is_nearerN(x, y), x, y); }

ushortN hcl__maxmag_ofN(ushortN x, ushortN y) { return hcl__choose_numberN(hcl__is_nearerN(y, x), x, y); }
