// Inverse circular functions of floats. Each is a number of half turns, plus a multiple of a small angle from a
// polynomial. Below 2^-30 that angle is linear, so a tiny argument is scaled up.

// half_turns * pi + factor * angle, in radians or else in half turns.
hcl__wide{N} hcl__turned{N}(float{N} half_turns, float{N} factor, hcl__wide{N} angle, bool in_radians) {
    angle = hcl__rescaled{N}(angle, factor);
    if (in_radians) return hcl__plus_lesser{N}(hcl__times{N}(hcl__constant{N}(hcl__long_pi()), half_turns), angle);
    return hcl__plus_lesser{N}(half_turns, hcl__times{N}(angle, hcl__constant{N}(hcl__long_inverse_pi())));
}

// The arc sine of a magnitude up to 1/2, and half the arc cosine of a greater one.
hcl__wide{N} hcl__small_arc{N}(float{N} magnitude) {
    int{N} is_great = magnitude > 0.5f;
    hcl__wide{N} square = hcl__times{N}(is_great ? 1.0f - magnitude : magnitude, is_great ? (float{N})0.5f : magnitude);
    return hcl__times{N}(hcl__root_of{N}(square), hcl__wide_arcsine{N}(square));
}

hcl__wide{N} hcl__arcsine{N}(float{N} magnitude, bool in_radians) {
    int{N} is_great = magnitude > 0.5f;
    return hcl__turned{N}(is_great ? (float{N})0.5f : (float{N})0.0f, is_great ? (float{N})-2.0f : (float{N})1.0f, hcl__small_arc{N}(magnitude), in_radians);
}

hcl__estimate{N} hcl__up_to_one{N}(hcl__estimate{N} estimate, float{N} x) {
    return hcl__invalid_if{N}(estimate, hcl__magnitude_bits{N}(x) > as_int(1.0f));
}

hcl__estimate{N} hcl__asin_estimate{N}(float{N} x) {
    return hcl__up_to_one{N}(hcl__odd_about{N}(hcl__about{N}(hcl__arcsine{N}(hcl__held{N}(x, 0x1p-13f, 1.0f), true), 0), x), x);
}

hcl__estimate{N} hcl__asinpi_estimate{N}(float{N} x) {
    int{N} scale;
    hcl__wide{N} value = hcl__arcsine{N}(hcl__held{N}(hcl__raised{N}(x, -30, &scale), 0.0f, 1.0f), false);
    return hcl__up_to_one{N}(hcl__unless{N}(hcl__about{N}(value, as_int{N}(x), scale), hcl__is_zero{N}(x), 0.0f), x);
}

@for NAME IN_RADIANS: acos true, acospi false
hcl__estimate{N} hcl__{NAME}_estimate{N}(float{N} x) {
    float{N} magnitude = hcl__held{N}(x, 0x1p-30f, 1.0f);
    int{N} is_great = magnitude > 0.5f;
    float{N} half_turns = is_great ? (as_int{N}(x) < 0 ? (float{N})1.0f : (float{N})0.0f) : (float{N})0.5f;
    float{N} factor = hcl__flip{N}(is_great ? (float{N})2.0f : (float{N})-1.0f, as_int{N}(x));
    return hcl__up_to_one{N}(hcl__about{N}(hcl__turned{N}(half_turns, factor, hcl__small_arc{N}(magnitude), {IN_RADIANS}), 0), x);
}

// The angle of a point with these magnitudes. One beyond pi / 8 is measured from the diagonal.
hcl__wide{N} hcl__wide_angle{N}(float{N} lesser, float{N} greater, int{N} is_steep, int{N} is_left, bool in_radians) {
    int{N} is_diagonal = lesser > (M_SQRT2_F - 1.0f) * greater;
    hcl__wide{N} rise = hcl__plus_lesser{N}(is_diagonal ? -greater : (float{N})0.0f, lesser);
    hcl__wide{N} slope = hcl__over{N}(rise, hcl__plus_lesser{N}(greater, is_diagonal ? lesser : (float{N})0.0f));
    hcl__wide{N} angle = hcl__times{N}(slope, hcl__wide_arctangent{N}(hcl__times{N}(slope, slope)));
    float{N} half_turns = is_diagonal ? (float{N})0.25f : is_steep ? (float{N})0.5f : (float{N})0.0f;
    float{N} factor = is_steep != is_left ? (float{N})-1.0f : (float{N})1.0f;
    return hcl__turned{N}(is_left ? 1.0f - half_turns : half_turns, factor, angle, in_radians);
}

hcl__wide{N} hcl__arctangent{N}(float{N} magnitude, bool in_radians) {
    return hcl__wide_angle{N}(hcl__held{N}(magnitude, 0x1p-30f, 1.0f), hcl__held{N}(magnitude, 1.0f, 0x1p30f), !hcl__is_below{N}(magnitude, 1.0f), 0, in_radians);
}

hcl__estimate{N} hcl__atan_estimate{N}(float{N} x) { return hcl__odd_about{N}(hcl__about{N}(hcl__arctangent{N}(x, true), 0), x); }

hcl__estimate{N} hcl__atanpi_estimate{N}(float{N} x) {
    int{N} scale;
    hcl__wide{N} value = hcl__arctangent{N}(hcl__raised{N}(x, -30, &scale), false);
    return hcl__unless{N}(hcl__about{N}(value, as_int{N}(x), scale), hcl__is_zero{N}(x), 0.0f);
}

// A point on an axis, or infinitely far along one, is put 2^-32 beside it. Only an angle of zero can tell.
@for NAME IN_RADIANS: atan2 true, atan2pi false
hcl__estimate{N} hcl__{NAME}_estimate{N}(float{N} y, float{N} x) {
    hcl__legs{N} legs = hcl__legs_of{N}(x, y);
    int{N} is_left = as_int{N}(x) < 0;
    int{N} is_on_axis = hcl__is_zero{N}(x) | hcl__is_zero{N}(y) | (hcl__is_infinite{N}(x) != hcl__is_infinite{N}(y));
    int{N} is_near_zero = !(legs.is_steep | is_left);
    int{N} gap = is_on_axis ? (int{N})32 : min(legs.gap, (int{N})32);
    hcl__wide{N} value = hcl__wide_angle{N}(hcl__halved{N}(as_int{N}(legs.lesser), gap), legs.greater, legs.is_steep, is_left, {IN_RADIANS});
    hcl__estimate{N} estimate = hcl__about{N}(value, as_int{N}(y), is_near_zero ? gap - legs.gap : (int{N})0);
    return hcl__invalid_if{N}(hcl__unless{N}(estimate, is_on_axis & is_near_zero, 0.0f), hcl__is_nan{N}(x) | hcl__is_nan{N}(y));
}

@rare
uint{N} hcl__end_by_angle{N}(float{N} high, float{N} low, int{N} scale, float{N} bound, float{N} y, float{N} x, bool in_radians) {
    uint{N} outer;
    uint{N} inner = hcl__inner_end{N}(high, low, scale, bound, &outer);
    return (uint{N})(@each(inner{LANE} != outer{LANE} && hcl__angle_passes_tie(y{LANE}, x{LANE}, inner{LANE}, in_radians) ? outer{LANE} : inner{LANE}));
}

@for NAME IN_RADIANS: atan2 true, atan2pi false
uint{N} hcl__{NAME}_of_float{N}(uint{N} y, uint{N} x) {
    uint{N} bits;
    hcl__estimate{N} estimate = hcl__{NAME}_estimate{N}(as_float{N}(y), as_float{N}(x));
    if (HCL__EXPECT(!hcl__rounds_plainly{N}(estimate, hcl__bound_of_two(), &bits), 0)) {
        bits = hcl__end_by_angle{N}(hcl__leading{N}(estimate.value), hcl__trailing{N}(estimate.value), estimate.scale, hcl__bound_of_two(), as_float{N}(y), as_float{N}(x), {IN_RADIANS});
    }
    return hcl__finished{N}(estimate, bits);
}
