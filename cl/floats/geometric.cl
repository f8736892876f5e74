// OpenCL's geometric functions on floats, as the steps that docs/math.md states.

// Sums from the first lane on.
@widths 1 2 3 4
uint hcl__dot_of_float{N}(uint{N} x, uint{N} y) {
    float sum = 0.0f;
    @each(sum = {I} == 0 ? hcl__lane_product(x{LANE}, y{LANE}) : hcl__float_sum(sum, hcl__lane_product(x{LANE}, y{LANE}), HCL__RTE));
    return hcl__bits(sum);
}

float hcl__lane_product(uint x, uint y) { return hcl__float_product(as_float(x), as_float(y), HCL__RTE); }

// The length of x * 2^scale, which also takes the place of `x`. The scale is zero unless the squares would leave the
// range.
@widths 1 2 3 4
uint hcl__scaled_length{N}(uint{N} *x, int *scale) {
    uint squares = hcl__dot_of_float{N}(*x, *x);
    *scale = squares < as_uint(0x1p-100f) ? 100 : squares == (uint)HCL__INFINITY ? -66 : 0;
    if (*scale != 0) {
        *x = (uint{N})(@each(hcl__ldexp_of_float((*x){LANE}, *scale)));
        squares = hcl__dot_of_float{N}(*x, *x);
    }
    return hcl__sqrt_of_float(squares);
}

@widths 1 2 3 4
uint hcl__length_of_float{N}(uint{N} x) {
    int scale;
    uint length = hcl__scaled_length{N}(&x, &scale);
    return scale == 0 ? length : hcl__ldexp_of_float(length, -scale);
}

@widths 1 2 3 4
uint hcl__distance_of_float{N}(uint{N} x, uint{N} y) { return hcl__length_of_float{N}((uint{N})(@each(hcl__sub_of_float(x{LANE}, y{LANE})))); }

// 1 for an infinity, and 0 for any other number, with its sign.
uint hcl__infinite_part(uint x) { return hcl__isnan_of_float(x) ? x : hcl__copysign_of_float(hcl__isinf_of_float(x) ? as_uint(1.0f) : 0u, x); }

@widths 1 2 3 4
uint{N} hcl__normalize_of_float{N}(uint{N} x) {
    int scale, has_infinity = 0;
    @each(has_infinity |= hcl__isinf_of_float(x{LANE}));
    if (has_infinity) x = (uint{N})(@each(hcl__infinite_part(x{LANE})));
    uint length = hcl__scaled_length{N}(&x, &scale);
    return length == 0 ? x : (uint{N})(@each(hcl__div_of_float(x{LANE}, length)));
}

uint4 hcl__cross_of_float4(uint4 x, uint4 y) {
    float4 first = hcl__float_product4(as_float4(x.s1200), as_float4(y.s2011), HCL__RTE);
    float4 second = hcl__float_product4(as_float4(x.s2011), as_float4(y.s1200), HCL__RTE);
    return (uint4)(hcl__sub_of_float4(as_uint4(first), as_uint4(second)).s012, 0u);
}

uint3 hcl__cross_of_float3(uint3 x, uint3 y) { return hcl__cross_of_float4(x.s0122, y.s0122).s012; }
