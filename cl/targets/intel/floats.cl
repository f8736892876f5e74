// Float math on Intel's CPU runtime.

// On a processor without the instruction, its `fma` loses the sign of a product that underflows beside a zero. No macro
// tells, but the test is the same for all work-items, so it leaves their loop.
@override
float{N} hcl__drivers_fma{N}(float{N} a, float{N} b, float{N} c) {
    float{N} result = fma(a, b, c);
    if (as_int(fma(hcl__fenced(0x1p-46f), -FLT_MIN, 0.0f)) != 0) return result;
    return hcl__is_zero{N}(c) & hcl__has_digits{N}(a) & hcl__has_digits{N}(b) ? a * b : result;
}

// With a sign that it knows, it would make a negation, and could take that to be one for all work-items.
@override
uint{N} hcl__copysign_of_float{N}(uint{N} x, uint{N} y) {
    uint unknown_top_bit = as_uint(hcl__fenced(as_float(1))) << 31;
    return hcl__fabs_of_float{N}(x) | (y & unknown_top_bit);
}
