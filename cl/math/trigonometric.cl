// Circular functions and their inverses. An angle is reduced exactly to half turns, and one polynomial serves sine and
// cosine. Near a midpoint, atan2 starts again in doubles. Where those are slow, it tests the point against that angle's
// sine and cosine in 64-bit fixed point.

// sin(pi * (whole + part)), for a part of about 1/2 at most. An exact zero is +0.
float{N} hcl__sine_of_split{N}(int{N} whole, float{N} part) {
    float{N} turned = hcl__without_minus_zero{N}(hcl__flip{N}(part, as_int{N}(as_uint{N}(whole) << 31)));
    return turned * hcl__sine_polynomial{N}(part * part);
}

// sin(pi * (x + shift)), for an x that is not negative.
float{N} hcl__sine_of_turns{N}(float{N} x, float shift) {
    int{N} whole = hcl__to_nearest_int{N}(hcl__settled{N}(x + shift, x));
    float{N} part = x - hcl__settled{N}(convert_float{N}(whole) - shift, x);
    return hcl__is_finite{N}(x) ? hcl__sine_of_split{N}(whole, part) : hcl__invalid{N}();
}

// sin(x + pi * shift), likewise. A half times a 13-bit piece of 1 / pi is exact, so whole turns cancel
// without loss.
float{N} hcl__sine_of_radians{N}(float{N} x, float shift) {
    float4 pieces = hcl__inverse_pi();
    int{N} whole = hcl__to_nearest_int{N}(hcl__settled{N}(x * M_1_PI_F + shift, x));
    float{N} part = hcl__settled{N}(x * pieces.s0 - hcl__settled{N}(convert_float{N}(whole) - shift, x), x);
    part = hcl__settled{N}(part + x * pieces.s1, x);
    part = hcl__settled{N}(part + x * pieces.s2, x);
    return hcl__is_finite{N}(x) ? hcl__sine_of_split{N}(whole, part + x * pieces.s3) : hcl__invalid{N}();
}

float{N} hcl__sin_roughly{N}(float{N} x) { return hcl__flip{N}(hcl__sine_of_radians{N}(hcl__abs{N}(x), 0.0f), as_int{N}(x)); }

float{N} hcl__cos_roughly{N}(float{N} x) { return hcl__sine_of_radians{N}(hcl__abs{N}(x), 0.5f); }

float{N} hcl__tan_roughly{N}(float{N} x) { return hcl__sin_roughly{N}(x) / hcl__cos_roughly{N}(x); }

float{N} hcl__sinpi_roughly{N}(float{N} x) { return hcl__flip{N}(hcl__sine_of_turns{N}(hcl__abs{N}(x), 0.0f), as_int{N}(x)); }

float{N} hcl__cospi_roughly{N}(float{N} x) { return hcl__sine_of_turns{N}(hcl__abs{N}(x), 0.5f); }

float{N} hcl__tanpi_roughly{N}(float{N} x) { return hcl__sinpi_roughly{N}(x) / hcl__cospi_roughly{N}(x); }

ushort{N} hcl__sincos_of{N}(ushort{N} x) { return hcl__sin_of{N}(x); }

ushort{N} hcl__sincos_output{N}(ushort{N} x) { return hcl__cos_of{N}(x); }

// asin |x| up to 1/2. Above that, acos |x|, which is 2 asin sqrt((1 - |x|) / 2).
float{N} hcl__arcsine_part{N}(float{N} x) {
    int{N} large = hcl__abs{N}(x) > 0.5f;
    float{N} square = large ? 0.5f - 0.5f * hcl__abs{N}(x) : x * x;
    float{N} leading = large ? 2.0f * sqrt(square) : hcl__abs{N}(x);
    return leading + leading * square * hcl__arcsine_polynomial{N}(square);
}

float{N} hcl__asin_roughly{N}(float{N} x) {
    float{N} part = hcl__arcsine_part{N}(x);
    return hcl__flip{N}(hcl__abs{N}(x) > 0.5f ? M_PI_2_F - part : part, as_int{N}(x));
}

float{N} hcl__acos_roughly{N}(float{N} x) {
    float{N} part = hcl__flip{N}(hcl__arcsine_part{N}(x), as_int{N}(x));
    return x > 0.5f ? part : x < -0.5f ? M_PI_F + part : M_PI_2_F - part;
}

// The angle of a slope from 0 to 1.
float{N} hcl__gentle_angle{N}(float{N} slope) {
    return slope + slope * (slope * slope) * hcl__arctangent_polynomial{N}(slope * slope);
}

float{N} hcl__ratio_of_halves{N}(float{N} a, float{N} b) { return a / b; }

// The angle of the point (x, |y|).
float{N} hcl__angle{N}(float{N} y, float{N} x) {
    int{N} steep = hcl__abs{N}(y) > hcl__abs{N}(x);
    float{N} smaller = hcl__abs{N}(steep ? x : y);
    float{N} larger = hcl__abs{N}(steep ? y : x);
    float{N} slope = smaller == larger ? (larger == 0.0f ? larger : (float{N})1.0f) : hcl__ratio_of_halves{N}(smaller, larger);
    float{N} angle = hcl__gentle_angle{N}(slope);
    angle = steep ? M_PI_2_F - angle : angle;
    return as_int{N}(x) < 0 ? M_PI_F - angle : angle;
}

float{N} hcl__atan_roughly{N}(float{N} x) {
    float{N} magnitude = hcl__abs{N}(x);
    float{N} angle = hcl__gentle_angle{N}(hcl__at_most{N}(magnitude, 1.0f) / hcl__at_least{N}(magnitude, 1.0f));
    return hcl__flip{N}(magnitude > 1.0f ? M_PI_2_F - angle : angle, as_int{N}(x));
}

float{N} hcl__asinpi_roughly{N}(float{N} x) { return hcl__asin_roughly{N}(x) * M_1_PI_F; }

float{N} hcl__acospi_roughly{N}(float{N} x) { return hcl__acos_roughly{N}(x) * M_1_PI_F; }

float{N} hcl__atanpi_roughly{N}(float{N} x) { return hcl__atan_roughly{N}(x) * M_1_PI_F; }

// Rounds the angle of (x, |y|), which lies near the midpoint m above `bits`. It is the larger if
// |y| cos m > x m (sin m / m); written so, tiny angles keep their precision. Both series are summed
// in powers of m / 4 with 59 fraction bits. `unit` is the radians in one unit of the result.
@rare
ushort hcl__decide_angle(ushort bits, float y, float x, long unit) {
    float midpoint = hcl__midpoint_above(bits);
    long radians = hcl__fixed_product((long)(midpoint * 0x1p59f), unit, 59);
    long square = hcl__fixed_product(radians, radians, 63);
    long terms[30] = {1L << 59};
#pragma unroll
    for (int n = 1; n < 30; n++) terms[n] = terms[n - 1] / n * 4;
    long cosine = terms[28];
    long sinc = terms[29] / 4;
#pragma unroll
    for (int even = 26; even >= 0; even -= 2) {
        cosine = terms[even] - hcl__fixed_product(cosine, square, 59);
        sinc = terms[even + 1] / 4 - hcl__fixed_product(sinc, square, 59);
    }
    float across = hcl__abs(y);
    float along = x * midpoint;
    float scale = hcl__power_of_two(127 + 58 - (as_int(across + hcl__abs(along)) >> 23));
    long above = hcl__fixed_product((long)(across * scale), cosine, 59);
    long below = hcl__fixed_product((long)(along * scale), hcl__fixed_product(sinc, unit, 59), 59);
    return bits + (above > below);
}

// The angle of (x, |y|), a little low. As a double it needs no test: no pair of halves has an angle within 2^-41 of a
// midpoint, but for a tiny slope that is itself a midpoint, and whose angle is less.
hcl__wide{N} hcl__low_angle{N}(float{N} y, float{N} x, bool in_radians) {
    int{N} steep = hcl__abs{N}(y) > hcl__abs{N}(x);
    // Infinities and zeros become the ends of a range that is far wider than that of halves.
    float{N} smaller = hcl__at_most{N}(hcl__abs{N}(steep ? x : y), 0x1p60f);
    float{N} larger = hcl__at_least{N}(hcl__at_most{N}(hcl__abs{N}(steep ? y : x), 0x1p60f), 0x1p-60f);
    hcl__wide{N} angle = hcl__wide_angle{N}(smaller, larger, steep, as_int{N}(x) < 0, in_radians);
    return hcl__times{N}(angle, hcl__constant{N}((float4)(1.0f, -0x1p-46f, 0.0f, 0.0f)));
}

// Chooses between `bits` and `outer` for the angle of (x, |y|).
ushort{N} hcl__closer_angle{N}(ushort{N} bits, ushort{N} outer, float{N} y, float{N} x, long unit) {
    HCL__IN_DOUBLES(hcl__half_from_double{N}(hcl__low_angle{N}(y, x, unit != hcl__fixed_pi()).whole, HCL__RTE));
    return (ushort{N})(@each(bits{LANE} == outer{LANE} ? bits{LANE} : hcl__decide_angle(bits{LANE}, y{LANE}, x{LANE}, unit)));
}

ushort{N} hcl__decided_angle{N}(ushort{N} bits, ushort{N} outer, float{N} y, float{N} x, long unit) {
    if (HCL__EXPECT(hcl__differ{N}(bits, outer), 0)) bits = hcl__closer_angle{N}(bits, outer, y, x, unit);
    return bits;
}

ushort{N} hcl__round_angle{N}(ushort{N} y, ushort{N} x, float scale, long unit) {
    float{N} a = hcl__operand{N}(y);
    float{N} b = hcl__operand{N}(x);
    float{N} angle = hcl__angle{N}(a, b) * scale;
    ushort{N} bits = hcl__nearest{N}(angle * (1.0f - 0x1p-20f));
    ushort{N} outer = hcl__nearest{N}(angle * (1.0f + 0x1p-20f));
    return hcl__signed_result{N}(hcl__decided_angle{N}(bits, outer, a, b, unit), y);
}

ushort{N} hcl__atan2_of{N}(ushort{N} y, ushort{N} x) { return hcl__round_angle{N}(y, x, 1.0f, 1L << 59); }

ushort{N} hcl__atan2pi_of{N}(ushort{N} y, ushort{N} x) { return hcl__round_angle{N}(y, x, M_1_PI_F, hcl__fixed_pi()); }
