// In a wide vector, a branch for the least and the greatest exponents is cheaper than the steps for them.

int hcl__ilogb_of_lane(float value) {
    uint field = as_uint(value) >> 23 & 0xFF;
    if (__builtin_expect(field - 1 < 0xFE, 1)) return field - 127;
    __asm__ volatile(""); // Keeps this a branch.
    return hcl__ilogb_float(value);
}

@widths 16
@override
int{N} hcl__ilogb_float{N}(float{N} value) { return (int{N})(@each(hcl__ilogb_of_lane(value{LANE}))); }

@needs double
int hcl__ilogb_lane(double value) {
    uint field = as_uint2(value).y >> 20 & 0x7FF;
    if (__builtin_expect(field - 1 < 0x7FE, 1)) return field - 1023;
    __asm__ volatile(""); // Keeps this a branch.
    return hcl__ilogb_double(value);
}

@widths 16
@needs double
@override
int{N} hcl__ilogb_double{N}(double{N} value) { return (int{N})(@each(hcl__ilogb_lane(value{LANE}))); }
