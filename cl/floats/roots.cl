// Roots of floats. The exponent is divided as an integer. A float guess at the inverse root of the rest is then mended
// by the first terms of a binomial series in its error.

hcl__estimate{N} hcl__rsqrt_estimate{N}(float{N} x) {
    int{N} bits = hcl__normal_bits{N}(x);
    int{N} scale = ((bits >> 23) - 127) >> 1;
    float{N} rest = hcl__halved{N}(bits, 2 * scale);
    float{N} guess = hcl__inverse_root{N}(rest);
    float{N} error = hcl__leading{N}(hcl__plus{N}(hcl__times{N}(hcl__times{N}(guess, guess), -rest), (float{N})1.0f));
    hcl__wide{N} value = hcl__plus_lesser{N}(guess, guess * error * (0.5f + 0.375f * error));
    hcl__estimate{N} estimate = hcl__about{N}(value, as_int{N}(x), -scale);
    estimate = hcl__unless{N}(estimate, !hcl__has_digits{N}(x), hcl__is_zero{N}(x) ? hcl__infinity{N}() : (float{N})0.0f);
    return hcl__invalid_if{N}(estimate, hcl__is_negative{N}(x));
}

// The bits of a float are nearly its logarithm, so a third of them gives a first guess within 4%.
hcl__estimate{N} hcl__cbrt_estimate{N}(float{N} x) {
    const int third = 0x10000 / 3 + 1;
    int{N} bits = hcl__normal_bits{N}(x);
    int{N} scale = (((bits >> 23) + (300 - 127)) * third >> 16) - 100;
    float{N} rest = hcl__halved{N}(bits, 3 * scale);
    float{N} guess = as_float{N}(0x54A20000 - (as_int{N}(rest) >> 16) * third);
    guess = guess + guess * (1.0f / 3) * (1.0f - rest * guess * (guess * guess));
    guess = guess + guess * (1.0f / 3) * (1.0f - rest * guess * (guess * guess));
    guess = guess + guess * (1.0f / 3) * hcl__kept{N}(1.0f - rest * guess * (guess * guess));
    hcl__wide{N} root = hcl__times{N}(hcl__times{N}(guess, guess), rest);
    float{N} error = hcl__leading{N}(hcl__plus{N}(hcl__times{N}(root, -guess), (float{N})1.0f));
    hcl__wide{N} value = hcl__plus_lesser{N}(root, hcl__widened{N}(hcl__leading{N}(root) * error * (2.0f / 3 + 5.0f / 9 * error)));
    return hcl__unless{N}(hcl__about{N}(value, as_int{N}(x), scale), !hcl__has_digits{N}(x), hcl__abs{N}(x));
}

hcl__estimate{N} hcl__hypot_estimate{N}(float{N} x, float{N} y) {
    hcl__legs{N} legs = hcl__legs_of{N}(x, y);
    float{N} lesser = hcl__halved{N}(as_int{N}(legs.lesser), min(legs.gap, (int{N})30));
    hcl__wide{N} squares = hcl__plus_lesser{N}(hcl__times{N}(legs.greater, legs.greater), hcl__times{N}(lesser, lesser));
    int{N} is_infinite = hcl__is_infinite{N}(x) | hcl__is_infinite{N}(y);
    hcl__estimate{N} estimate = hcl__about{N}(hcl__root_of{N}(squares), 0, legs.exponent);
    estimate = hcl__unless{N}(estimate, is_infinite | hcl__is_zero{N}(x) & hcl__is_zero{N}(y), is_infinite ? hcl__infinity{N}() : (float{N})0.0f);
    return hcl__invalid_if{N}(estimate, (hcl__is_nan{N}(x) | hcl__is_nan{N}(y)) & !is_infinite);
}

@rare
uint{N} hcl__end_by_squares{N}(float{N} high, float{N} low, int{N} scale, float{N} bound, float{N} x, float{N} y) {
    uint{N} outer;
    uint{N} inner = hcl__inner_end{N}(high, low, scale, bound, &outer);
    return (uint{N})(@each(inner{LANE} != outer{LANE} && hcl__length_passes_tie(x{LANE}, y{LANE}, inner{LANE}) ? outer{LANE} : inner{LANE}));
}

uint{N} hcl__hypot_of_float{N}(uint{N} x, uint{N} y) {
    uint{N} bits;
    hcl__estimate{N} estimate = hcl__hypot_estimate{N}(as_float{N}(x), as_float{N}(y));
    if (HCL__EXPECT(!hcl__rounds_plainly{N}(estimate, hcl__bound_of_two(), &bits), 0)) {
        bits = hcl__end_by_squares{N}(hcl__leading{N}(estimate.value), hcl__trailing{N}(estimate.value), estimate.scale, hcl__bound_of_two(), as_float{N}(x), as_float{N}(y));
    }
    return hcl__finished{N}(estimate, bits);
}
