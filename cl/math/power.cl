// log2 |x| as a whole `exponent` and the returned part.
floatN hcl__split_logarithmN(floatN x, floatN *exponent) {
    intN whole;
    floatN offset = hcl__split_in_binadesN(x, &whole);
    *exponent = convert_floatN(whole);
    return hcl__log_near_oneN(offset) * M_LOG2E_F;
}

floatN hcl__cbrt_roughlyN(floatN x) {
    floatN exponent;
    floatN part = hcl__split_logarithmN(x, &exponent);
    // 1/3 = 0x555 / 2^12 + 1/3 / 2^12, and the first product is exact.
    floatN low = (hcl__settledN(exponent * 0x1p-12f, x) + part) * (1.0f / 3.0f);
    floatN root = hcl__exp2_of_sumN(hcl__settledN(exponent * 0x555p-12f, x), low, x);
    return hcl__is_regularN(x) ? hcl__flipN(root, as_intN(x)) : x;
}

// ln x with 58 fraction bits, for an x of up to 12 significant bits: 2 atanh((m - 1) / (m + 1)) for
// the factor m near 1, by its series.
long hcl__rare_fixed_log(float x) {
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
ushort hcl__rare_round_power(ushort bits, float base, float power, float root) {
    long actual = hcl__fixed_product(hcl__rare_fixed_log(base), (long)(power * 0x1p40f), 40);
    long tie = hcl__rare_fixed_log(hcl__midpoint_above(bits)) * (long)root;
    long error = 8 * (long)(hcl__abs(power) + root);
    return bits + (actual - tie > error ? 1 : actual - tie < -error ? 0 : bits & 1);
}

// |x|^(power / root), given its log2 as `high + low`. The error of `low` grows with its size.
ushortN hcl__power_magnitudeN(floatN x, floatN power, floatN root, floatN high, floatN low) {
    floatN total = high + low;
    intN in_range = hcl__is_regularN(x) & (hcl__absN(total) < 32.0f);
    intN grows = (hcl__absN(x) > 1.0f) == (power > 0.0f);
    intN is_one = (power == 0.0f) | (hcl__absN(x) == 1.0f);
    floatN limit = is_one ? (floatN)1.0f : grows ? (floatN)0x1p32f : (floatN)0.0f;
    floatN approximation = in_range ? hcl__exp2_of_sumN(high, low, x) : limit;
    floatN error = approximation * (in_range ? 0x1p-21f + 0x1p-21f * hcl__absN(low) : (floatN)0.0f);
    ushortN bits = hcl__nearestN(approximation - error);
    ushortN outer = hcl__nearestN(approximation + error);
    if (hcl__differN(bits, outer))
        bits = (ushortN)(EACH(bits.sI == outer.sI ? bits.sI : hcl__rare_round_power(bits.sI, x.sI, power.sI, root.sI)));
    return bits;
}

ushortN hcl__whole_or_half_powerN(floatN x, floatN power) {
    floatN exponent;
    floatN part = hcl__split_logarithmN(x, &exponent);
    return hcl__power_magnitudeN(x, power, (floatN)1.0f, hcl__settledN(power * exponent, x), power * part);
}

ushortN hcl__nan_whereN(intN invalid, ushortN bits) {
    return convert_shortN(invalid) != (short)0 ? (ushortN)0x7E00 : bits;
}

// Gives `bits` the sign of `x` where `count` is odd.
ushortN hcl__sign_if_oddN(ushortN bits, ushortN x, intN count) { return bits | (x & convert_ushortN((count & 1) << 15)); }

ushortN hcl__pow_ofN(ushortN x, ushortN y) {
    floatN base = hcl__operandN(x);
    // A larger power is even, and takes every base but 1 out of range.
    floatN power = hcl__at_leastN(hcl__at_mostN(hcl__operandN(y), 0x1p17f), -0x1p17f);
    intN count = hcl__to_nearest_intN(power);
    intN whole = convert_floatN(count) == power;
    intN invalid = ((base != base) & (power != 0.0f)) | ((power != power) & (base != 1.0f));
    invalid |= (base < 0.0f) & (base > -INFINITY) & !whole;
    return hcl__nan_whereN(invalid, hcl__sign_if_oddN(hcl__whole_or_half_powerN(base, power), x, whole ? count : (intN)0));
}

ushortN hcl__powr_ofN(ushortN x, ushortN y) {
    floatN base = hcl__operandN(x);
    floatN power = hcl__operandN(y);
    intN invalid = !(base >= 0.0f) | (power != power) | (!hcl__is_regularN(base) & (power == 0.0f));
    invalid |= (base == 1.0f) & (hcl__absN(power) == INFINITY);
    return hcl__nan_whereN(invalid, hcl__whole_or_half_powerN(base, power));
}

// Past 2^17, a count changes no result but for its sign.
floatN hcl__limited_countN(intN count) { return convert_floatN(clamp(count, (intN)-0x20000, (intN)0x20000)); }

ushortN hcl__pown_ofN(ushortN x, intN count) {
    floatN base = hcl__operandN(x);
    ushortN bits = hcl__whole_or_half_powerN(base, hcl__limited_countN(count));
    return hcl__nan_whereN((base != base) & (count != 0), hcl__sign_if_oddN(bits, x, count));
}

ushortN hcl__rootn_ofN(ushortN x, intN count) {
    floatN base = hcl__operandN(x);
    floatN root = count == 0 ? (floatN)1.0f : hcl__limited_countN(count);
    floatN exponent;
    floatN part = hcl__split_logarithmN(base, &exponent);
    // Taking out the whole part first keeps the inexact quotient small.
    floatN high = convert_floatN(hcl__to_nearest_intN(exponent / root));
    floatN low = (hcl__settledN(exponent - high * root, base) + part) / root;
    ushortN bits = hcl__power_magnitudeN(base, hcl__flipN((floatN)1.0f, count), hcl__absN(root), high, low);
    intN invalid = (base != base) | (count == 0) | ((base < 0.0f) & ((count & 1) == 0));
    return hcl__nan_whereN(invalid, hcl__sign_if_oddN(bits, x, count));
}
