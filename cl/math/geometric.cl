// OpenCL's geometric functions, as the steps in floats that docs/math.md states. No step leaves the normal floats, so
// nothing needs scaling.

// Sums from the first lane on. Even exact products are kept apart, or a factor that they share could be taken out.
@widths 2 3 4
float hcl__sum_of_products{N}(float{N} a, float{N} b, float{N} narrow) {
    float{N} products = hcl__apart{N}(a * b, narrow);
    float any_lane = narrow.s0;
    @each(any_lane = hcl__either(any_lane, narrow{LANE}));
    float sum = products.s0;
    @each(sum = {I} == 0 ? sum : hcl__apart(sum + products{LANE}, any_lane));
    return sum;
}

ushort hcl__dot_of(ushort x, ushort y) { return hcl__mul_of(x, y); }

@widths 2 3 4
ushort hcl__dot_of{N}(ushort{N} x, ushort{N} y) {
    float{N} a = hcl__term{N}(x);
    float{N} b = hcl__term{N}(y);
    return hcl__result(hcl__sum_of_products{N}(a, b, hcl__either{N}(a, b)));
}

// The root of a rounded square is the magnitude.
ushort hcl__length_of(ushort x) { return hcl__one_nan(hcl__fabs_of(x)); }

@widths 2 3 4
ushort hcl__length_of{N}(ushort{N} x) {
    float{N} a = hcl__term{N}(x);
    return hcl__result(hcl__root(hcl__sum_of_products{N}(a, a, a)));
}

ushort hcl__distance_of(ushort x, ushort y) { return hcl__fabs_of(hcl__sub_of(x, y)); }

@widths 2 3 4
ushort hcl__distance_of{N}(ushort{N} x, ushort{N} y) {
    float{N} a = hcl__term{N}(x);
    float{N} b = hcl__term{N}(y);
    float{N} narrow = hcl__either{N}(a, b);
    float{N} difference = hcl__apart{N}(a - b, narrow);
    return hcl__result(hcl__root(hcl__sum_of_products{N}(difference, difference, narrow)));
}

ushort hcl__normalize_of(ushort x) { return hcl__isnan_of(x) ? hcl__one_nan(x) : hcl__sign_of(x); }

// The sum of the squares is infinite just where a lane is and none is a NaN.
ushort4 hcl__normalize_of4(ushort4 x) {
    float4 a = hcl__operand4(x);
    float squares = hcl__sum_of_products4(a, a, a);
    if (hcl__is_infinite(squares)) {
        a = hcl__flip4(hcl__is_infinite4(a) ? (float4)1.0f : (float4)0.0f, as_int4(a));
        squares = hcl__sum_of_products4(a, a, a);
    }
    return hcl__result4(hcl__quotient4(a, (float4)hcl__root(squares == 0.0f ? 1.0f : squares)));
}

ushort2 hcl__normalize_of2(ushort2 x) { return hcl__normalize_of4((ushort4)(x, (ushort2)0)).s01; }

ushort3 hcl__normalize_of3(ushort3 x) { return hcl__normalize_of4((ushort4)(x, (ushort)0)).s012; }

// a.yzx * b.zxy, which is the first term of the cross product.
float4 hcl__rotated_product(float4 a, float4 b) { return hcl__apart4(a.s1203 * b.s2013, hcl__either4(a.s1203, b.s2013)); }

ushort4 hcl__cross_of4(ushort4 x, ushort4 y) {
    float4 a = hcl__term4(x);
    float4 b = hcl__term4(y);
    return hcl__result4(hcl__rotated_product(a, b) - hcl__rotated_product(b, a)) & (ushort4)(0xFFFF, 0xFFFF, 0xFFFF, 0);
}

ushort3 hcl__cross_of3(ushort3 x, ushort3 y) { return hcl__cross_of4(x.s0122, y.s0122).s012; }
