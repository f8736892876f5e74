// Sines, cosines and tangents of floats. The argument is taken in half turns, x / pi, less the nearest zero or pole.
// No float comes within 2^-31 of one, so that quotient needs some 80 bits after the point.

// first + second + third, less the nearest (count + offset) / steps. Each term is far below the one before.
hcl__wide{N} hcl__less_nearest{N}(hcl__wide{N} first, hcl__wide{N} second, hcl__wide{N} third, float{N} rough, float offset, float steps, int{N} *count) {
    *count = hcl__to_nearest_int{N}(hcl__kept{N}(rough * steps - offset));
    hcl__wide{N} rest = hcl__grouped{N}(hcl__plus{N}(first, (-offset - {TO_FLOAT}(*count)) * (1.0f / steps)));
    return hcl__plus_lesser{N}(hcl__grouped{N}(hcl__plus{N}(rest, second)), third);
}

// 32 bits of 1 / pi, from the one that stands for 2^-position.
uint hcl__inverse_pi_word(int position) {
    __constant uint *words = hcl__inverse_pi_bits + ((position + 31) >> 5);
    return (uint)(upsample(words[0], words[1]) << ((position + 31) & 31) >> 32);
}

// One of the top three words of magnitude / pi, modulo 2. The bits of 1 / pi that would give whole turns are skipped,
// and the next 128 are multiplied in integers.
@rare
uint{N} hcl__half_turns_word{N}(float{N} magnitude, int wanted) {
    int{N} unit = (as_int{N}(magnitude) >> 23) - 150;
    uint{N} digits = as_uint{N}(magnitude) & 0x7FFFFFu | 0x800000u;
    ulong{N} sum = 0;
    for (int word = 3; word >= wanted; word--) {
        sum = (sum >> 32) + convert_ulong{N}(digits) * convert_ulong{N}((uint{N})(@each(hcl__inverse_pi_word(unit{LANE} + 32 * word))));
    }
    return convert_uint{N}(sum);
}

// Those 96 bits go into four floats.
hcl__wide{N} hcl__huge_half_turns{N}(float{N} magnitude, float offset, float steps, int{N} *count) {
    uint{N} top = hcl__half_turns_word{N}(magnitude, 0);
    uint{N} middle = hcl__half_turns_word{N}(magnitude, 1);
    uint{N} bottom = hcl__half_turns_word{N}(magnitude, 2);
    float{N} first = {TO_FLOAT}(as_int{N}(top >> 8)) * 0x1p-23f;
    float{N} second = {TO_FLOAT}(as_int{N}((top & 0xFFu) << 16 | middle >> 16)) * 0x1p-47f;
    float{N} third = {TO_FLOAT}(as_int{N}((middle & 0xFFFFu) << 8 | bottom >> 24)) * 0x1p-71f;
    float{N} fourth = {TO_FLOAT}(as_int{N}(bottom & 0xFFFFFFu)) * 0x1p-95f;
    return hcl__less_nearest{N}(hcl__plus_lesser{N}(first, second), hcl__widened{N}(third), hcl__widened{N}(fourth), first, offset, steps, count);
}

// |x| / pi, less the nearest (count + offset) / steps.
hcl__wide{N} hcl__half_turns{N}(float{N} x, float offset, float steps, int{N} *count) {
    float4 pieces = hcl__long_inverse_pi();
    float{N} near = hcl__held{N}(x, 0x1p-13f, 0x1p17f);
    hcl__wide{N} first = hcl__times{N}(near, (float{N})pieces.s0);
    hcl__wide{N} second = hcl__times{N}(near, (float{N})pieces.s1);
    hcl__wide{N} third = hcl__times{N}(hcl__constant{N}((float4)(pieces.s23, 0.0f, 0.0f)), near);
    hcl__wide{N} rest = hcl__less_nearest{N}(first, second, third, near * pieces.s0, offset, steps, count);
    int{N} is_huge = !hcl__is_below{N}(x, 0x1p17f);
    if (HCL__EXPECT(hcl__any{N}(is_huge), 0)) {
        int{N} huge_count;
        rest = hcl__choose{N}(is_huge, hcl__huge_half_turns{N}(hcl__held{N}(x, 0x1p17f, FLT_MAX), offset, steps, &huge_count), rest);
        *count = is_huge ? huge_count : *count;
    }
    return rest;
}

// sin(pi * rest), for a rest of about 1/2 at most.
hcl__wide{N} hcl__sine{N}(hcl__wide{N} rest) { return hcl__times{N}(rest, hcl__wide_sine{N}(hcl__times{N}(rest, rest))); }

// tan(pi * rest), or its reciprocal, for a rest of about 1/4 at most.
hcl__wide{N} hcl__tangent{N}(hcl__wide{N} rest, int{N} inverts) {
    hcl__wide{N} run = hcl__wide_cotangent{N}(hcl__times{N}(rest, rest));
    return hcl__over{N}(hcl__choose{N}(inverts, run, rest), hcl__choose{N}(inverts, rest, run));
}

int{N} hcl__sign_if_odd{N}(int{N} count) { return as_int{N}(as_uint{N}(count) << 31); }

hcl__estimate{N} hcl__sin_estimate{N}(float{N} x) {
    int{N} count;
    hcl__wide{N} value = hcl__sine{N}(hcl__half_turns{N}(x, 0.0f, 1.0f, &count));
    return hcl__invalid_if{N}(hcl__odd_about{N}(hcl__about{N}(value, hcl__sign_if_odd{N}(count)), x), hcl__is_infinite{N}(x));
}

hcl__estimate{N} hcl__cos_estimate{N}(float{N} x) {
    int{N} count;
    hcl__wide{N} value = hcl__sine{N}(hcl__half_turns{N}(x, 0.5f, 1.0f, &count));
    return hcl__invalid_if{N}(hcl__about{N}(value, hcl__sign_if_odd{N}(~count)), hcl__is_infinite{N}(x));
}

hcl__estimate{N} hcl__tan_estimate{N}(float{N} x) {
    int{N} count;
    hcl__wide{N} rest = hcl__half_turns{N}(x, 0.0f, 2.0f, &count);
    hcl__estimate{N} estimate = hcl__about{N}(hcl__tangent{N}(rest, (count & 1) != 0), hcl__sign_if_odd{N}(count));
    return hcl__invalid_if{N}(hcl__odd_about{N}(estimate, x), hcl__is_infinite{N}(x));
}

uint{N} hcl__sincos_of_float{N}(uint{N} x) { return hcl__sin_of_float{N}(x); }

uint{N} hcl__sincos_output_float{N}(uint{N} x) { return hcl__cos_of_float{N}(x); }

// Below 2^-30 this and the tangent are linear, so a tiny argument is scaled up.
hcl__estimate{N} hcl__sinpi_estimate{N}(float{N} x) {
    int{N} scale;
    int{N} odd;
    float{N} rest = hcl__less_whole{N}(hcl__raised{N}(x, -30, &scale), &odd);
    int{N} is_whole = hcl__is_zero{N}(rest) | hcl__is_zero{N}(x);
    int{N} sign = as_int{N}(x) ^ (is_whole ? (int{N})0 : odd ^ as_int{N}(rest));
    hcl__estimate{N} estimate = hcl__about{N}(hcl__sine{N}(hcl__widened{N}(hcl__abs{N}(rest))), sign, scale);
    return hcl__invalid_if{N}(hcl__unless{N}(estimate, is_whole, 0.0f), hcl__is_infinite{N}(x));
}

hcl__estimate{N} hcl__cospi_estimate{N}(float{N} x) {
    int{N} odd;
    float{N} rest = hcl__abs{N}(hcl__less_whole{N}(x, &odd));
    hcl__wide{N} value = hcl__sine{N}(hcl__plus_lesser{N}((float{N})0.5f, -rest));
    return hcl__invalid_if{N}(hcl__about{N}(value, rest == 0.5f ? (int{N})0 : odd), hcl__is_infinite{N}(x));
}

hcl__estimate{N} hcl__tanpi_estimate{N}(float{N} x) {
    int{N} scale;
    int{N} odd;
    float{N} rest = hcl__less_whole{N}(hcl__raised{N}(x, -30, &scale), &odd);
    int{N} inverts = !hcl__is_below{N}(rest, 0.25f);
    float{N} least = inverts ? 0.5f - hcl__abs{N}(rest) : hcl__abs{N}(rest);
    int{N} sign = as_int{N}(x) ^ (hcl__is_zero{N}(rest) ? odd : as_int{N}(rest));
    hcl__estimate{N} estimate = hcl__about{N}(hcl__tangent{N}(hcl__widened{N}(hcl__held{N}(least, 0x1p-30f, 0.25f)), inverts), sign, scale);
    estimate = hcl__unless{N}(estimate, hcl__is_zero{N}(least) | hcl__is_zero{N}(x), inverts ? hcl__infinity{N}() : (float{N})0.0f);
    return hcl__invalid_if{N}(estimate, hcl__is_infinite{N}(x));
}
