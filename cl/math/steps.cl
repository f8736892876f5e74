// Float steps that round correctly on every device, for the functions that are stated as a sequence of them. OpenCL
// promises that of sums and products, but not of `/` and `sqrt`, and it lets a compiler fuse and regroup.

// Ends a step, as `hcl__settled` does. A target may have a way that costs nothing but stops it from vectorising across
// work-items, so this is for code that is in vectors already.
float{N} hcl__apart{N}(float{N} value, float{N} narrow) { return hcl__settled{N}(value, narrow); }

// The `narrow` for a step on two widened halves. From only one, it would be known wherever that one is a constant.
float{N} hcl__either{N}(float{N} a, float{N} b) { return as_float{N}(as_int{N}(a) | as_int{N}(b)); }

float{N} hcl__quotient{N}(float{N} a, float{N} b) {
#ifdef HCL__EXACT_DIVISION
    return a / b;
#else
    return hcl__soft_quotient{N}(a, b, HCL__RTE);
#endif
}

// The square root of a float that is neither negative nor subnormal. Its 24 bits are the root of an integer from 2^46
// up to 2^48. The device's guess at that may be 3 ulps off, and the low word of the remainder corrects it.
float hcl__root(float value) {
    int exponent = (as_int(value) >> 23) - 127;
    uint digits = (as_uint(value) & 0x7FFFFFu | 0x800000u) << (exponent & 1);
    float rough = sqrt(convert_float(digits) * 0x1p23f);
    uint guess = convert_uint(rough);
    guess += as_uint(hcl__to_nearest_int(convert_float(as_int((digits << 23) - guess * guess)) / (2.0f * rough)));
    // The squares of the midpoints on either side are guess * (guess -+ 1) + 1/4.
    int rest = as_int((digits << 23) - guess * guess);
    int nearest = as_int(guess) + (rest > as_int(guess)) - (rest <= -as_int(guess));
    return hcl__has_digits(value) ? as_float((((exponent >> 1) + 126) << 23) + nearest) : value;
}
