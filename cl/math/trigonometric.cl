// sin(pi * (whole + part)), for a part of about 1/2 at most. An exact zero is +0.
floatN hcl__sine_of_splitN(intN whole, floatN part) {
    floatN turned = hcl__without_minus_zeroN(hcl__flipN(part, as_intN(as_uintN(whole) << 31)));
    return turned * hcl__sine_polynomialN(part * part);
}

// sin(pi * (x + shift)), for an x that is not negative.
floatN hcl__sine_of_turnsN(floatN x, float shift) {
    intN whole = hcl__to_nearest_intN(hcl__settledN(x + shift, x));
    floatN part = x - hcl__settledN(convert_floatN(whole) - shift, x);
    return x < INFINITY ? hcl__sine_of_splitN(whole, part) : (floatN)NAN;
}

// sin(x + pi * shift), likewise. A half times a 13-bit piece of 1 / pi is exact, so whole turns cancel
// without loss.
floatN hcl__sine_of_radiansN(floatN x, float shift) {
    float4 pieces = hcl__inverse_pi();
    intN whole = hcl__to_nearest_intN(hcl__settledN(x * M_1_PI_F + shift, x));
    floatN part = hcl__settledN(x * pieces.s0 - hcl__settledN(convert_floatN(whole) - shift, x), x);
    part = hcl__settledN(part + x * pieces.s1, x);
    part = hcl__settledN(part + x * pieces.s2, x);
    return x < INFINITY ? hcl__sine_of_splitN(whole, part + x * pieces.s3) : (floatN)NAN;
}

floatN hcl__sin_roughlyN(floatN x) { return hcl__flipN(hcl__sine_of_radiansN(hcl__absN(x), 0.0f), as_intN(x)); }

floatN hcl__cos_roughlyN(floatN x) { return hcl__sine_of_radiansN(hcl__absN(x), 0.5f); }

floatN hcl__tan_roughlyN(floatN x) { return hcl__sin_roughlyN(x) / hcl__cos_roughlyN(x); }

floatN hcl__sinpi_roughlyN(floatN x) { return hcl__flipN(hcl__sine_of_turnsN(hcl__absN(x), 0.0f), as_intN(x)); }

floatN hcl__cospi_roughlyN(floatN x) { return hcl__sine_of_turnsN(hcl__absN(x), 0.5f); }

floatN hcl__tanpi_roughlyN(floatN x) { return hcl__sinpi_roughlyN(x) / hcl__cospi_roughlyN(x); }

ushortN hcl__sincos_ofN(ushortN x) { return hcl__sin_ofN(x); }

ushortN hcl__sincos_outputN(ushortN x) { return hcl__cos_ofN(x); }

// asin |x| up to 1/2. Above that, acos |x|, which is 2 asin sqrt((1 - |x|) / 2).
floatN hcl__arcsine_partN(floatN x) {
    intN large = hcl__absN(x) > 0.5f;
    floatN square = large ? 0.5f - 0.5f * hcl__absN(x) : x * x;
    floatN leading = large ? 2.0f * sqrt(square) : hcl__absN(x);
    return leading + leading * square * hcl__arcsine_polynomialN(square);
}

floatN hcl__asin_roughlyN(floatN x) {
    floatN part = hcl__arcsine_partN(x);
    return hcl__flipN(hcl__absN(x) > 0.5f ? M_PI_2_F - part : part, as_intN(x));
}

floatN hcl__acos_roughlyN(floatN x) {
    floatN part = hcl__flipN(hcl__arcsine_partN(x), as_intN(x));
    return x > 0.5f ? part : x < -0.5f ? M_PI_F + part : M_PI_2_F - part;
}

// The angle of a slope from 0 to 1.
floatN hcl__gentle_angleN(floatN slope) {
    return slope + slope * (slope * slope) * hcl__arctangent_polynomialN(slope * slope);
}

// The angle of the point (x, |y|).
floatN hcl__angleN(floatN y, floatN x) {
    intN steep = hcl__absN(y) > hcl__absN(x);
    floatN smaller = hcl__absN(steep ? x : y);
    floatN larger = hcl__absN(steep ? y : x);
    floatN slope = smaller == larger ? (larger == 0.0f ? larger : (floatN)1.0f) : smaller / larger;
    floatN angle = hcl__gentle_angleN(slope);
    angle = steep ? M_PI_2_F - angle : angle;
    return as_intN(x) < 0 ? M_PI_F - angle : angle;
}

floatN hcl__atan_roughlyN(floatN x) {
    floatN magnitude = hcl__absN(x);
    floatN angle = hcl__gentle_angleN(hcl__at_mostN(magnitude, 1.0f) / hcl__at_leastN(magnitude, 1.0f));
    return hcl__flipN(magnitude > 1.0f ? M_PI_2_F - angle : angle, as_intN(x));
}

floatN hcl__asinpi_roughlyN(floatN x) { return hcl__asin_roughlyN(x) * M_1_PI_F; }

floatN hcl__acospi_roughlyN(floatN x) { return hcl__acos_roughlyN(x) * M_1_PI_F; }

floatN hcl__atanpi_roughlyN(floatN x) { return hcl__atan_roughlyN(x) * M_1_PI_F; }

// Rounds the angle of (x, |y|), which lies near the midpoint m above `bits`. It is the larger if
// |y| cos m > x m (sin m / m); written so, tiny angles keep their precision. Both series are summed
// in powers of m / 4 with 59 fraction bits. `unit` is the radians in one unit of the result.
ushort hcl__rare_round_angle(ushort bits, float y, float x, long unit) {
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

ushortN hcl__round_angleN(ushortN y, ushortN x, float scale, long unit) {
    floatN a = hcl__operandN(y);
    floatN b = hcl__operandN(x);
    floatN angle = hcl__angleN(a, b) * scale;
    ushortN bits = hcl__nearestN(angle * (1.0f - 0x1p-20f));
    ushortN outer = hcl__nearestN(angle * (1.0f + 0x1p-20f));
    if (hcl__differN(bits, outer))
        bits = (ushortN)(EACH(bits.sI == outer.sI ? bits.sI : hcl__rare_round_angle(bits.sI, a.sI, b.sI, unit)));
    return hcl__signed_resultN(bits, y);
}

ushortN hcl__atan2_ofN(ushortN y, ushortN x) { return hcl__round_angleN(y, x, 1.0f, 1L << 59); }

ushortN hcl__atan2pi_ofN(ushortN y, ushortN x) { return hcl__round_angleN(y, x, M_1_PI_F, hcl__fixed_pi()); }
