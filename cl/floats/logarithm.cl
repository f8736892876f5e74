// Logarithms of floats, and the inverse hyperbolic functions. With p the power of two nearest to a,
// ln a = ln p + 2 atanh((a - p) / (a + p)). Each function finds that difference in its own way, without cancellation.

// The exponent of the power of two that is within a factor of sqrt(2) of the float with these bits.
int{N} hcl__octave{N}(int{N} bits) { return as_int{N}(as_uint{N}(bits) - as_uint(M_SQRT1_2_F)) >> 23; }

// 2 atanh(difference / sum).
hcl__wide{N} hcl__log_series{N}(hcl__wide{N} difference, hcl__wide{N} sum) {
    hcl__wide{N} ratio = hcl__over{N}(difference, sum);
    return hcl__times{N}(ratio, hcl__wide_log{N}(hcl__times{N}(ratio, ratio)));
}

hcl__wide{N} hcl__plus_octaves{N}(hcl__wide{N} series, int{N} octaves) {
    return hcl__plus_lesser{N}(hcl__times{N}(hcl__constant{N}(hcl__long_ln2()), {TO_FLOAT}(octaves)), series);
}

// ln(|x| / 2^octaves). It is finite for any bits.
hcl__wide{N} hcl__log_in_octave{N}(float{N} x, int{N} *octaves) {
    int{N} bits = hcl__normal_bits{N}(x);
    *octaves = hcl__octave{N}(bits);
    hcl__wide{N} difference = hcl__widened{N}(hcl__halved{N}(bits, *octaves) - 1.0f);
    return hcl__log_series{N}(difference, hcl__plus_lesser{N}((float{N})2.0f, difference));
}

hcl__wide{N} hcl__log_of_magnitude{N}(float{N} x) {
    int{N} octaves;
    hcl__wide{N} series = hcl__log_in_octave{N}(x, &octaves);
    return hcl__plus_octaves{N}(series, octaves);
}

// With the special cases of a logarithm of `x`.
hcl__estimate{N} hcl__logarithm{N}(hcl__wide{N} value, float{N} x) {
    float{N} limit = hcl__is_zero{N}(x) ? as_float{N}((uint{N})0xFF800000u) : x;
    return hcl__invalid_if{N}(hcl__unless{N}(hcl__about{N}(value, 0), !hcl__has_digits{N}(x), limit), hcl__is_negative{N}(x));
}

hcl__estimate{N} hcl__log_estimate{N}(float{N} x) { return hcl__logarithm{N}(hcl__log_of_magnitude{N}(x), x); }

hcl__estimate{N} hcl__log2_estimate{N}(float{N} x) {
    int{N} octaves;
    hcl__wide{N} part = hcl__times{N}(hcl__log_in_octave{N}(x, &octaves), hcl__constant{N}(hcl__long_log2_e()));
    return hcl__logarithm{N}(hcl__plus_lesser{N}({TO_FLOAT}(octaves), part), x);
}

hcl__estimate{N} hcl__log10_estimate{N}(float{N} x) {
    int{N} octaves;
    hcl__wide{N} part = hcl__times{N}(hcl__log_in_octave{N}(x, &octaves), hcl__constant{N}(hcl__long_log10_e()));
    hcl__wide{N} whole = hcl__times{N}(hcl__constant{N}(hcl__long_log10_2()), {TO_FLOAT}(octaves));
    return hcl__logarithm{N}(hcl__plus_lesser{N}(whole, part), x);
}

// ln(x + addend) + scale * ln 2. Near 1, the sum is exact or `x` is that 1.
hcl__wide{N} hcl__log_of_sum{N}(float{N} x, hcl__wide{N} addend, int{N} scale) {
    int{N} octaves = hcl__octave{N}(as_int{N}(x + hcl__leading{N}(addend)));
    float{N} power = hcl__power_of_two{N}(octaves);
    hcl__wide{N} difference = hcl__plus{N}(hcl__grouped{N}(hcl__plus{N}(x, -power)), addend);
    return hcl__plus_octaves{N}(hcl__log_series{N}(difference, hcl__plus_lesser{N}(power + power, difference)), octaves + scale);
}

hcl__estimate{N} hcl__log1p_estimate{N}(float{N} x) {
    int{N} scale;
    int{N} is_plain = !hcl__is_below{N}(x, 0x1p-25f) & (as_uint{N}(x) < as_uint(-1.0f));
    float{N} lowered = hcl__lowered{N}(is_plain ? x : (float{N})1.0f, &scale);
    hcl__estimate{N} estimate = hcl__about{N}(hcl__log_of_sum{N}((float{N})1.0f, hcl__widened{N}(lowered), scale), 0);
    float{N} limit = as_int{N}(x) == as_int(-1.0f) ? as_float{N}((uint{N})0xFF800000u) : x;
    return hcl__invalid_if{N}(hcl__unless{N}(estimate, !is_plain | hcl__is_infinite{N}(x), limit), as_uint{N}(x) > as_uint(-1.0f));
}

hcl__estimate{N} hcl__acosh_estimate{N}(float{N} x) {
    int{N} scale;
    float{N} lowered = hcl__lowered{N}(hcl__held{N}(x, 1.0f, FLT_MAX), &scale);
    hcl__wide{N} root = hcl__root_of{N}(hcl__plus{N}(hcl__times{N}(lowered, lowered), (float{N})-1.0f));
    hcl__estimate{N} estimate = hcl__about{N}(hcl__log_of_sum{N}(lowered, root, scale), 0);
    return hcl__invalid_if{N}(hcl__unless{N}(estimate, hcl__is_infinite{N}(x), x), as_int{N}(x) < as_int(1.0f));
}

// In the first octave the series' ratio is x / (1 + sqrt(1 + x^2)).
hcl__estimate{N} hcl__asinh_estimate{N}(float{N} x) {
    int{N} scale;
    float{N} lowered = hcl__lowered{N}(hcl__held{N}(x, 0x1p-13f, FLT_MAX), &scale);
    hcl__wide{N} root = hcl__root_of{N}(hcl__plus_untidy{N}(hcl__times{N}(lowered, lowered), hcl__widened{N}(1.0f)));
    int{N} octaves = hcl__octave{N}(as_int{N}(lowered + hcl__leading{N}(root)));
    float{N} power = hcl__power_of_two{N}(octaves);
    hcl__wide{N} total = hcl__plus_lesser{N}(root, hcl__widened{N}(octaves == 0 ? (float{N})0.0f : lowered));
    hcl__wide{N} difference = hcl__choose{N}(octaves == 0, hcl__widened{N}(lowered), hcl__plus{N}(total, -power));
    hcl__wide{N} value = hcl__plus_octaves{N}(hcl__log_series{N}(difference, hcl__plus{N}(total, power)), octaves + scale);
    return hcl__unless{N}(hcl__odd_about{N}(hcl__about{N}(value, 0), x), hcl__is_infinite{N}(x), hcl__abs{N}(x));
}

// ln(numerator / (divisor * (1 + excess))) + scale * ln 2. A small `excess` keeps its digits where the rest cancels.
hcl__wide{N} hcl__log_of_quotient{N}(hcl__wide{N} numerator, hcl__wide{N} divisor, hcl__wide{N} excess, int{N} scale) {
    float{N} rough = hcl__leading{N}(numerator) / (hcl__leading{N}(divisor) * (1.0f + hcl__leading{N}(excess)));
    int{N} octaves = hcl__octave{N}(as_int{N}(rough));
    divisor = hcl__rescaled{N}(divisor, hcl__power_of_two{N}(octaves));
    hcl__wide{N} difference = hcl__minus{N}(hcl__grouped{N}(hcl__minus{N}(numerator, divisor)), hcl__times{N}(divisor, excess));
    hcl__wide{N} sum = hcl__plus_lesser{N}(hcl__rescaled{N}(numerator, 2.0f), hcl__rescaled{N}(difference, -1.0f));
    return hcl__plus_octaves{N}(hcl__log_series{N}(difference, sum), octaves + scale);
}

// ln((1 + x) / (1 - x)) / 2. In the first octave the difference is exactly 2 x.
hcl__estimate{N} hcl__atanh_estimate{N}(float{N} x) {
    float{N} held = hcl__held{N}(x, 0x1p-13f, 0x1.FFFFFEp-1f);
    int{N} octaves = hcl__octave{N}(as_int{N}((1.0f + held) / hcl__kept{N}(1.0f - held)));
    hcl__wide{N} above = hcl__plus_lesser{N}((float{N})1.0f, held);
    hcl__wide{N} below = hcl__rescaled{N}(hcl__grouped{N}(hcl__plus_lesser{N}((float{N})1.0f, -held)), hcl__power_of_two{N}(octaves));
    hcl__wide{N} series = hcl__log_series{N}(hcl__minus{N}(above, below), hcl__plus_untidy{N}(above, below));
    hcl__estimate{N} estimate = hcl__odd_about{N}(hcl__about{N}(hcl__rescaled{N}(hcl__plus_octaves{N}(series, octaves), 0.5f), 0), x);
    estimate = hcl__unless{N}(estimate, !hcl__is_below{N}(x, 1.0f), hcl__infinity{N}());
    return hcl__invalid_if{N}(estimate, hcl__magnitude_bits{N}(x) > as_int(1.0f));
}
