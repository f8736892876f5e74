// Powers and roots, as 2^(y log2 x) with the whole part of the logarithm kept apart and exact. There are too many pairs
// for a table, so near a midpoint the logarithms of both sides are compared in 64-bit fixed point.

// log2 |x| as a whole `exponent` and the returned part.
float{N} hcl__split_logarithm{N}(float{N} x, float{N} *exponent) {
    int{N} whole;
    float{N} offset = hcl__split_in_binades{N}(x, &whole);
    *exponent = convert_float{N}(whole);
    return hcl__log_near_one{N}(offset) * M_LOG2E_F;
}

float{N} hcl__cbrt_roughly{N}(float{N} x) {
    float{N} exponent;
    float{N} part = hcl__split_logarithm{N}(x, &exponent);
    // 1/3 = 0x555 / 2^12 + 1/3 / 2^12, and the first product is exact.
    float{N} low = (hcl__settled{N}(exponent * 0x1p-12f, x) + part) * (1.0f / 3.0f);
    float{N} root = hcl__exp2_of_sum{N}(hcl__settled{N}(exponent * 0x555p-12f, x), low, x);
    return hcl__is_regular{N}(x) ? hcl__flip{N}(root, as_int{N}(x)) : x;
}

// ln x with 58 fraction bits, for an x of up to 12 significant bits: 2 atanh((m - 1) / (m + 1)) for
// the factor m near 1, by its series.
@rare
long hcl__fixed_log(float x) {
    int exponent;
    int offset = (int)(hcl__split_in_binades(x, &exponent) * 4096.0f);
    uint divisor = (uint)(8192 + offset);
    uint rest = abs(offset);
    ulong ratio = 0;
    for (int digit = 0; digit < 4; digit++) {
        ratio = ratio << 16 | (rest << 16) / divisor;
        rest = (rest << 16) % divisor;
    }
    ulong square = mul_hi(ratio, ratio);
    ulong sum = 0;
#pragma unroll
    for (ulong odd = 23; odd > 1; odd -= 2) sum = mul_hi(sum + ULONG_MAX / odd, square);
    long logarithm = (long)((ratio + mul_hi(sum, ratio)) >> 5);
    return hcl__fixed_product((long)exponent * (1L << 32), hcl__fixed_ln2(), 37) + (offset < 0 ? -logarithm : logarithm);
}

// Rounds base^(power / root), which lies near the midpoint above `bits`, by comparing logarithms.
// They agree to within their own error only in an exact tie.
@rare
ushort hcl__round_power(ushort bits, float base, float power, float root) {
    long actual = hcl__fixed_product(hcl__fixed_log(base), (long)(power * 0x1p40f), 40);
    long tie = hcl__fixed_log(hcl__midpoint_above(bits)) * (long)root;
    long error = 8 * (long)(hcl__abs(power) + root);
    return bits + (actual - tie > error ? 1 : actual - tie < -error ? 0 : bits & 1);
}

// |x|^(power / root), given its log2 as `high + low`. The error of `low` grows with its size.
ushort{N} hcl__power_magnitude{N}(float{N} x, float{N} power, float{N} root, float{N} high, float{N} low) {
    float{N} total = high + low;
    int{N} in_range = hcl__is_regular{N}(x) & (hcl__abs{N}(total) < 32.0f);
    int{N} grows = (hcl__abs{N}(x) > 1.0f) == (power > 0.0f);
    int{N} is_one = (power == 0.0f) | (hcl__abs{N}(x) == 1.0f);
    float{N} limit = is_one ? (float{N})1.0f : grows ? (float{N})0x1p32f : (float{N})0.0f;
    float{N} approximation = in_range ? hcl__exp2_of_sum{N}(high, low, x) : limit;
    float{N} error = approximation * (in_range ? 0x1p-21f + 0x1p-21f * hcl__abs{N}(low) : (float{N})0.0f);
    ushort{N} bits = hcl__nearest{N}(approximation - error);
    ushort{N} outer = hcl__nearest{N}(approximation + error);
    if (hcl__differ{N}(bits, outer))
        bits = (ushort{N})(@each(bits{LANE} == outer{LANE} ? bits{LANE} : hcl__round_power(bits{LANE}, x{LANE}, power{LANE}, root{LANE})));
    return bits;
}

ushort{N} hcl__careful_power{N}(float{N} x, float{N} power) {
    float{N} exponent;
    float{N} part = hcl__split_logarithm{N}(x, &exponent);
    return hcl__power_magnitude{N}(x, power, (float{N})1.0f, hcl__settled{N}(power * exponent, x), power * part);
}

// |x|^power, for a power that is a half or a whole number of up to 2^17.
ushort{N} hcl__whole_or_half_power{N}(float{N} x, float{N} power) { return hcl__careful_power{N}(x, power); }

ushort{N} hcl__nan_where{N}(int{N} invalid, ushort{N} bits) {
    return convert_short{N}(invalid) != (short)0 ? (ushort{N})0x7E00 : bits;
}

// Gives `bits` the sign of `x` where `count` is odd.
ushort{N} hcl__sign_if_odd{N}(ushort{N} bits, ushort{N} x, int{N} count) { return bits | (x & convert_ushort{N}((count & 1) << 15)); }

ushort{N} hcl__any_power{N}(ushort{N} x, ushort{N} y) {
    float{N} base = hcl__operand{N}(x);
    // A larger power is even, and takes every base but 1 out of range.
    float{N} power = hcl__at_least{N}(hcl__at_most{N}(hcl__operand{N}(y), 0x1p17f), -0x1p17f);
    int{N} count = hcl__to_nearest_int{N}(power);
    int{N} whole = convert_float{N}(count) == power;
    int{N} invalid = ((base != base) & (power != 0.0f)) | ((power != power) & (base != 1.0f));
    invalid |= (base < 0.0f) & hcl__is_finite{N}(base) & !whole;
    return hcl__nan_where{N}(invalid, hcl__sign_if_odd{N}(hcl__whole_or_half_power{N}(base, power), x, whole ? count : (int{N})0));
}

ushort{N} hcl__pow_of{N}(ushort{N} x, ushort{N} y) { return hcl__any_power{N}(x, y); }

ushort{N} hcl__powr_of{N}(ushort{N} x, ushort{N} y) {
    float{N} base = hcl__operand{N}(x);
    float{N} power = hcl__operand{N}(y);
    int{N} invalid = !(base >= 0.0f) | (power != power) | (!hcl__is_regular{N}(base) & (power == 0.0f));
    invalid |= (base == 1.0f) & hcl__is_infinite{N}(power);
    return hcl__nan_where{N}(invalid, hcl__whole_or_half_power{N}(base, power));
}

// Past 2^17, a count changes no result but for its sign.
float{N} hcl__limited_count{N}(int{N} count) { return convert_float{N}(clamp(count, (int{N})-0x20000, (int{N})0x20000)); }

ushort{N} hcl__pown_of{N}(ushort{N} x, int{N} count) {
    float{N} base = hcl__operand{N}(x);
    ushort{N} bits = hcl__whole_or_half_power{N}(base, hcl__limited_count{N}(count));
    return hcl__nan_where{N}((base != base) & (count != 0), hcl__sign_if_odd{N}(bits, x, count));
}

ushort{N} hcl__rootn_of{N}(ushort{N} x, int{N} count) {
    float{N} base = hcl__operand{N}(x);
    float{N} root = count == 0 ? (float{N})1.0f : hcl__limited_count{N}(count);
    float{N} exponent;
    float{N} part = hcl__split_logarithm{N}(base, &exponent);
    // Taking out the whole part first keeps the inexact quotient small.
    float{N} high = convert_float{N}(hcl__to_nearest_int{N}(exponent / root));
    float{N} low = (hcl__settled{N}(exponent - high * root, base) + part) / root;
    ushort{N} bits = hcl__power_magnitude{N}(base, hcl__flip{N}((float{N})1.0f, count), hcl__abs{N}(root), high, low);
    int{N} invalid = (base != base) | (count == 0) | ((base < 0.0f) & ((count & 1) == 0));
    return hcl__nan_where{N}(invalid, hcl__sign_if_odd{N}(bits, x, count));
}
