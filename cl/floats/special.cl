// The error and gamma functions of floats. A change of variable makes each error function flat enough for one
// polynomial. Gamma is a polynomial around the nearest whole number, times the factors of its recurrence.

// At 4 the result has reached 1. Below 2^-30 it is linear, so a tiny argument is scaled up.
hcl__estimate{N} hcl__erf_estimate{N}(float{N} x) {
    int{N} scale;
    float{N} held = hcl__held{N}(hcl__raised{N}(x, -30, &scale), 0.0f, 4.0f);
    hcl__wide{N} square = hcl__times{N}(held, held);
    hcl__wide{N} share = hcl__over{N}(square, hcl__plus_lesser{N}((float{N})16.0f, square));
    hcl__wide{N} value = hcl__times{N}(hcl__wide_erf{N}(share), held);
    return hcl__unless{N}(hcl__about{N}(value, as_int{N}(x), scale), hcl__is_zero{N}(x), 0.0f);
}

// erfc of `magnitude`, or where `is_negative` of minus that. `square` is exact.
hcl__estimate{N} hcl__complement{N}(hcl__wide{N} magnitude, hcl__wide{N} square, int{N} is_negative) {
    int{N} count;
    hcl__wide{N} decay = hcl__wide_exp{N}(hcl__reduced{N}(hcl__rescaled{N}(square, -1.0f), &count));
    hcl__wide{N} share = hcl__over{N}(magnitude, hcl__plus{N}(magnitude, (float{N})3.0f));
    hcl__wide{N} tail = hcl__times{N}(hcl__tidied{N}(hcl__wide_erfc{N}(share)), hcl__minus{N}(hcl__widened{N}(1.0f), share));
    tail = hcl__rescaled{N}(hcl__times{N}(tail, decay), is_negative ? -hcl__small_power{N}(-count) : (float{N})1.0f);
    return hcl__about{N}(hcl__plus_lesser{N}(is_negative ? (float{N})2.0f : (float{N})0.0f, tail), 0, is_negative ? (int{N})0 : count);
}

hcl__estimate{N} hcl__erfc_estimate{N}(float{N} x) {
    float{N} held = hcl__held{N}(x, 0x1p-30f, 10.25f);
    hcl__estimate{N} estimate = hcl__complement{N}(hcl__widened{N}(held), hcl__times{N}(held, held), as_int{N}(x) < 0);
    return hcl__unless{N}(estimate, as_int{N}(x) >= as_int(10.25f), 0.0f);
}

// x / 2 * erfc(-x / sqrt(2)).
hcl__estimate{N} hcl__gelu_estimate{N}(float{N} x) {
    float{N} held = hcl__held{N}(x, 0x1p-26f, 14.5f);
    hcl__wide{N} magnitude = hcl__times{N}(hcl__constant{N}(hcl__long_root_of_half()), held);
    hcl__estimate{N} estimate = hcl__complement{N}(magnitude, hcl__times{N}(held, 0.5f * held), as_int{N}(x) >= 0);
    estimate.value = hcl__times{N}(estimate.value, 0.5f * held);
    return hcl__activation{N}(estimate, hcl__is_saturated{N}(x, 14.5f, 6.0f), x);
}

// |Gamma(x)| * 2^-scale is numerator / (divisor * (1 + excess)).
typedef struct {
    hcl__wide{N} numerator, divisor, excess;
    int{N} scale;
} hcl__gamma{N};

// Each factor of the recurrence is a float, and is taken over 2^shift to keep their product in range.
hcl__gamma{N} hcl__gamma_of{N}(float{N} x, int shift) {
    int{N} whole = hcl__to_nearest_int{N}(x);
    int{N} rises = whole > 0;
    int{N} factors = rises ? whole - 1 : 1 - whole;
    float{N} factor = hcl__kept{N}(rises ? x - 1.0f : -x);
    hcl__wide{N} product = hcl__widened{N}(1.0f);
    for (int done = 0; done < 44 && hcl__any{N}(factors > done); done++) {
        float{N} magnitude = hcl__abs{N}(factor) * hcl__power_of_two(-shift);
        product = hcl__tidied{N}(hcl__times{N}(product, factors > done ? magnitude : (float{N})1.0f));
        factor = hcl__kept{N}(factor - 1.0f);
    }
    hcl__wide{N} rest = hcl__widened{N}(x - {TO_FLOAT}(whole));
    hcl__gamma{N} gamma = {
        hcl__choose{N}(rises, product, hcl__widened{N}(1.0f)), hcl__choose{N}(rises, hcl__widened{N}(1.0f), product),
        hcl__times{N}(hcl__tidied{N}(hcl__wide_gamma{N}(rest)), rest), (whole - 1) * shift};
    return gamma;
}

// The sign of Gamma(x), or 0 at a pole, at minus infinity and for a NaN.
int{N} hcl__lgamma_r_output_float{N}(uint{N} bits) {
    int{N} odd;
    float{N} x = hcl__lifted{N}(as_float{N}(bits));
    float{N} rest = hcl__less_whole{N}(x, &odd);
    int{N} sign = (as_int{N}(x) >= 0) | ((odd ^ as_int{N}(rest)) < 0) ? (int{N})1 : (int{N})-1;
    return (as_int{N}(x) <= 0) & hcl__is_zero{N}(rest) | hcl__is_nan{N}(x) ? (int{N})0 : sign;
}

// Below 2^-50 Gamma is 1 / x, so a tiny argument is scaled up.
hcl__estimate{N} hcl__tgamma_estimate{N}(float{N} x) {
    int{N} scale;
    int{N} sign = hcl__lgamma_r_output_float{N}(as_uint{N}(x));
    int{N} is_far = !hcl__is_below{N}(x, 43.0f) | (sign == 0);
    float{N} near = hcl__flip{N}(hcl__raised{N}(x, -50, &scale), as_int{N}(x));
    hcl__gamma{N} gamma = hcl__gamma_of{N}(is_far ? (float{N})1.0f : near, 4);
    hcl__wide{N} divisor = hcl__times{N}(gamma.divisor, hcl__plus_lesser{N}((float{N})1.0f, gamma.excess));
    hcl__estimate{N} estimate = hcl__about{N}(hcl__over{N}(gamma.numerator, divisor), hcl__is_zero{N}(x) ? as_int{N}(x) : sign, gamma.scale - scale);
    estimate = hcl__unless{N}(estimate, is_far, hcl__is_negative{N}(x) ? (float{N})0.0f : hcl__infinity{N}());
    return hcl__invalid_if{N}(estimate, hcl__is_negative{N}(x) & (sign == 0));
}

// The result for a float at which lgamma is nearly zero, or else 0.
@rare
uint hcl__listed_lgamma(uint bits) {
    for (uint place = 0; place < sizeof(hcl__lgamma_near_zeros) / sizeof(uint); place += 2) {
        if (hcl__lgamma_near_zeros[place] == bits) return hcl__lgamma_near_zeros[place + 1];
    }
    return 0;
}

// From 12 on, Stirling's series; and below -12, Gamma(x) Gamma(-x) = -pi / (x sin(pi x)). Between -12 and -2 the result
// has zeros, at which its error does not vanish with it.
hcl__estimate{N} hcl__lgamma_estimate{N}(float{N} x) {
    int{N} is_infinite = (hcl__lgamma_r_output_float{N}(as_uint{N}(x)) == 0) | hcl__is_infinite{N}(x);
    int{N} is_near = hcl__is_below{N}(x, 12.0f) & !is_infinite;
    int{N} is_reflected = (as_int{N}(x) < 0) & !(is_near | is_infinite);
    hcl__estimate{N} estimate = hcl__about{N}(hcl__widened{N}(1.0f), 0, 0);
    if (hcl__any{N}(!is_near)) {
        float{N} magnitude = hcl__held{N}(x, 12.0f, FLT_MAX);
        float{N} lowered = hcl__lowered{N}(magnitude, &estimate.scale);
        hcl__wide{N} logarithm = hcl__plus{N}(hcl__log_of_magnitude{N}(magnitude), (float{N})-1.0f);
        hcl__wide{N} series = hcl__wide_stirling{N}(hcl__over{N}(hcl__widened{N}(1.0f), hcl__widened{N}(lowered)));
        estimate.value = hcl__plus_lesser{N}(hcl__times{N}(hcl__plus_lesser{N}(lowered, (float{N})-0.5f), logarithm), series);
    }
    if (hcl__any{N}(is_near | is_reflected)) {
        int{N} scale;
        int{N} odd;
        float{N} near = hcl__flip{N}(hcl__raised{N}(x, -50, &scale), as_int{N}(x));
        hcl__gamma{N} gamma = hcl__gamma_of{N}(is_near ? near : (float{N})1.0f, 0);
        if (hcl__any{N}(is_reflected)) {
            float{N} far = is_reflected ? hcl__abs{N}(x) : (float{N})0.5f;
            hcl__wide{N} sine = hcl__sine{N}(hcl__widened{N}(hcl__abs{N}(hcl__less_whole{N}(far, &odd))));
            gamma.numerator = hcl__choose{N}(is_reflected, hcl__constant{N}(hcl__long_pi()), gamma.numerator);
            gamma.divisor = hcl__choose{N}(is_reflected, hcl__times{N}(sine, far), gamma.divisor);
        }
        hcl__wide{N} logarithm = hcl__log_of_quotient{N}(gamma.numerator, gamma.divisor, gamma.excess, -scale);
        estimate.value = hcl__choose{N}(is_near, logarithm, hcl__choose{N}(is_reflected, hcl__minus{N}(logarithm, estimate.value), estimate.value));
        int{N} has_zeros = is_near & (as_uint{N}(x) > as_uint(-2.0f));
        float{N} size = has_zeros ? hcl__held{N}(hcl__leading{N}(logarithm), 0x1p-16f, 1.0f) : (float{N})1.0f;
        estimate.slack = 1.0f / size;
        if (hcl__any{N}(size == 0x1p-16f)) {
            uint{N} listed = (uint{N})(@each(hcl__listed_lgamma(as_uint(x{LANE}))));
            estimate = hcl__unless{N}(estimate, listed != 0u, as_float{N}(listed));
        }
    }
    return hcl__unless{N}(estimate, is_infinite, hcl__infinity{N}());
}

uint{N} hcl__lgamma_r_of_float{N}(uint{N} x) { return hcl__lgamma_of_float{N}(x); }
