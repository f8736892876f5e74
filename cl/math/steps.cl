// Float steps that round correctly on every device, for the functions that are stated as a sequence of them. OpenCL
// promises that of sums and products, but not of `/` and `sqrt`, and it lets a compiler fuse and regroup.

// Ends a step, as `hcl__settled` does. A target may have a way that costs nothing but stops it from vectorising across
// work-items, so this is for code that is in vectors already.
float{N} hcl__apart{N}(float{N} value, float{N} narrow) { return hcl__settled{N}(value, narrow); }

// Whichever of the two suits the width.
float{N} hcl__step_done{N}(float{N} value, float{N} narrow) { return {LANES} > 1 ? hcl__apart{N}(value, narrow) : hcl__settled{N}(value, narrow); }

// The `narrow` for a step on two widened halves. From only one, it would be known wherever that one is a constant.
float{N} hcl__either{N}(float{N} a, float{N} b) { return as_float{N}(as_int{N}(a) | as_int{N}(b)); }

// A double has more than twice a float's digits, so its quotient and its root round to the right float.
float{N} hcl__quotient{N}(float{N} a, float{N} b) {
#if defined(HCL__EXACT_DIVISION) || defined(HCL__EXACT_STEPS)
    return a / b;
#else
    HCL__IN_DOUBLES(hcl__leading{N}(hcl__grouped{N}(hcl__whole{N}(convert_double{N}(a) / convert_double{N}(b)))));
    return hcl__soft_quotient{N}(a, b, HCL__RTE);
#endif
}

float{N} hcl__root{N}(float{N} value) { return hcl__wary_root{N}(value); }

float{N} hcl__wary_root{N}(float{N} value) {
    HCL__IN_DOUBLES(hcl__leading{N}(hcl__grouped{N}(hcl__whole{N}(sqrt(convert_double{N}(value))))));
    return hcl__soft_root{N}(value, HCL__RTE);
}
