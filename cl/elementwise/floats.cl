// The short steps of the operators on floats, and the last steps that they all share. The least and the
// greatest are chosen by their bits, which orders the zeros and does not depend on flushing.

floatN hcl__quotientN(floatN a, floatN b) {
#ifdef HCL__EXACT_DIVISION
    return a / b;
#else
    return hcl__soft_quotientN(a, b, HCL__RTE);
#endif
}

// A key that orders floats as numbers, but with -0 below +0.
intN hcl__float_rankN(floatN value) { return as_intN(value) ^ ((as_intN(value) >> 31) & (int)HCL__ABS); }

// for NAME RELATION: lesser <, greater >
floatN hcl__NAMEN(floatN a, floatN b) {
    return (b != b) | ((a == a) & (hcl__float_rankN(a) RELATION hcl__float_rankN(b))) ? a : b;
}

// value * 2^count, in two steps, because that power alone may not be a float.
floatN hcl__scaledN(floatN value, intN count) {
    return value * hcl__power_of_twoN(count >> 1) * hcl__power_of_twoN(count - (count >> 1));
}

floatN hcl__soft_squareN(floatN value) { return hcl__soft_productN(value, value, HCL__RTE); }

floatN hcl__reluN(floatN value) { return value <= 0.0f ? (floatN)0.0f : value; }

floatN hcl__soft_reluN(floatN value) { return (as_intN(value) < 0) & (value == value) ? (floatN)0.0f : value; }

uintN hcl__float_resultN(floatN value) { return value != value ? (uintN)HCL__QUIET_NAN : as_uintN(value); }

// Rounds to nearest, ties away from zero, and saturates. A NaN gives 0.
intN hcl__to_scaledN(floatN value, float least) {
    floatN limited = value == value ? hcl__at_mostN(hcl__at_leastN(value, least), 127.0f) : (floatN)0.0f;
    return convert_intN(limited + hcl__flipN((floatN)0x1.FFFFFEp-2f, as_intN(limited)));
}
