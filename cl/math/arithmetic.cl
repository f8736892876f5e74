// A float has more than twice a half's precision, so rounding a sum or product twice does no harm.
// for NAME SIGN: add +, sub -, mul *
ushortN hcl__NAME_ofN(ushortN x, ushortN y) { return hcl__resultN(hcl__termN(x) SIGN hcl__termN(y)); }

ushortN hcl__fdim_ofN(ushortN x, ushortN y) {
    floatN a = hcl__operandN(x);
    floatN b = hcl__termN(y);
    return hcl__resultN(a <= b ? (floatN)0.0f : a - b);
}

// The product is exact, and the sum is rounded to odd.
ushortN hcl__fma_ofN(ushortN x, ushortN y, ushortN z) {
    floatN product = hcl__termN(x) * hcl__termN(y);
    floatN addend = hcl__termN(z);
    intN product_is_larger = as_intN(hcl__absN(product)) > as_intN(hcl__absN(addend));
    floatN sum = hcl__settledN(product + addend, addend);
    floatN kept = hcl__settledN(sum - (product_is_larger ? product : addend), addend);
    floatN lost = hcl__flipN((product_is_larger ? addend : product) - kept, as_intN(sum));
    intN truncated = as_intN(sum) - ((lost < 0.0f) & 1);
    return hcl__resultN(as_floatN(truncated | ((hcl__absN(lost) > 0.0f) & 1)));
}

ushortN hcl__mad_ofN(ushortN x, ushortN y, ushortN z) { return hcl__fma_ofN(x, y, z); }

// OpenCL allows division 2.5 ulps and sqrt 3. Within 2^-20 of a midpoint, exact products decide.
ushortN hcl__div_ofN(ushortN x, ushortN y) {
    floatN a = hcl__absN(hcl__operandN(x));
    floatN b = hcl__absN(hcl__operandN(y));
    floatN quotient = a / b;
    ushortN bits = hcl__nearestN(quotient * (1.0f - 0x1p-20f));
    ushortN outer = hcl__nearestN(quotient * (1.0f + 0x1p-20f));
    if (hcl__differN(bits, outer)) bits = hcl__round_by_sideN(bits, outer, a - hcl__midpoint_aboveN(bits) * b);
    return hcl__signed_resultN(bits, x ^ y);
}

ushortN hcl__hypot_ofN(ushortN x, ushortN y) {
    floatN a = hcl__absN(hcl__operandN(x));
    floatN b = hcl__absN(hcl__operandN(y));
    floatN length = (a == INFINITY) | (b == INFINITY) ? (floatN)INFINITY : sqrt(a * a + b * b);
    ushortN bits = hcl__nearestN(length * (1.0f - 0x1p-20f));
    ushortN outer = hcl__nearestN(length * (1.0f + 0x1p-20f));
    if (hcl__differN(bits, outer)) {
        floatN midpoint = hcl__midpoint_aboveN(bits);
        floatN larger = a > b ? a : b;
        floatN smaller = a > b ? b : a;
        floatN missing = hcl__settledN(midpoint * midpoint - larger * larger, a);
        bits = hcl__round_by_sideN(bits, outer, smaller * smaller - missing);
    }
    return hcl__one_nanN(bits);
}

floatN hcl__sqrt_roughlyN(floatN x) { return sqrt(x); }

// Under relaxed math a driver's rsqrt may have only 12 bits, which one Newton step doubles.
floatN hcl__rsqrt_roughlyN(floatN x) {
    floatN guess = rsqrt(x);
    return hcl__is_regularN(x) ? guess + 0.5f * guess * (1.0f - x * guess * guess) : guess;
}

// Takes a multiple of `unit` off `rest`. Each call below keeps that multiple within 24 bits.
floatN hcl__reduceN(floatN rest, floatN unit, floatN inverse, intN *count) {
    *count = hcl__to_nearest_intN(rest * inverse);
    return hcl__settledN(rest - convert_floatN(*count) * unit, unit);
}

// |x| less the nearest multiple of |y|, exactly; that multiple's low nine bits go to `count`.
floatN hcl__nearest_remainderN(ushortN x, ushortN y, intN *count) {
    floatN a = hcl__absN(hcl__operandN(x));
    // Every divisor above twice the largest half leaves the dividend as it is.
    floatN b = hcl__at_mostN(hcl__absN(hcl__operandN(y)), 0x1p18f);
    floatN inverse = 1.0f / b;
    floatN rest = hcl__reduceN(a, b * 0x1p19f, inverse * 0x1p-19f, count);
    rest = hcl__reduceN(rest, b * 0x1p9f, inverse * 0x1p-9f, count);
    rest = hcl__reduceN(rest, b, inverse, count);

    floatN twice = 2.0f * hcl__absN(rest);
    intN too_far = (twice > b) | ((twice == b) & ((*count & 1) != 0));
    intN valid = (a < INFINITY) & (b > 0.0f);
    *count = valid ? (too_far ? *count + ((as_intN(rest) >> 31) | 1) : *count) : (intN)0;
    return valid ? (too_far ? rest - hcl__flipN(b, as_intN(rest)) : rest) : (floatN)NAN;
}

ushortN hcl__remainder_ofN(ushortN x, ushortN y) {
    intN count;
    return hcl__resultN(hcl__flipN(hcl__nearest_remainderN(x, y, &count), as_intN(convert_uintN(x) << 16)));
}

ushortN hcl__remquo_ofN(ushortN x, ushortN y) { return hcl__remainder_ofN(x, y); }

intN hcl__remquo_outputN(ushortN x, ushortN y) {
    intN count;
    hcl__nearest_remainderN(x, y, &count);
    return convert_intN(x ^ y) > 0x7FFF ? -(count & 127) : count & 127;
}

ushortN hcl__fmod_ofN(ushortN x, ushortN y) {
    intN count;
    floatN rest = hcl__nearest_remainderN(x, y, &count);
    return hcl__signed_resultN(hcl__nearestN(rest < 0.0f ? rest + hcl__absN(hcl__operandN(y)) : rest), x);
}
