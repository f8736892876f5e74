// Division of floats that rounds down, and what it leaves. Both come from long division of the significands
// in integers, so the quotient and the remainder are exact until one last rounding.

floatN hcl__floor_divN(floatN a, floatN b) {
    intN exponent;
    uintN rest;
    uintN divisor;
    uintN digits = hcl__long_divisionN(a, b, &exponent, &rest, &divisor);
    intN sign = as_intN(a) ^ as_intN(b);

    // Down is away from zero for a negative quotient. Then `rest` is how far the digits overshoot.
    intN overshoots = (sign < 0) & (rest != 0u);
    digits += as_uintN(overshoots & 1);
    rest = overshoots ? divisor - rest : rest;

    // Up to 2^25 the units are among the digits.
    uintN dropped = as_uintN(clamp(24 - exponent, (intN)0, (intN)26));
    uintN whole = hcl__shift_roundingN(digits, dropped, sign < 0, HCL__RTN);

    // Beyond that, the rest breaks a tie only if it is worth a unit or more.
    intN excess = clamp(exponent - 24, (intN)0, (intN)127);
    uintN breaks_tie = as_uintN((rest > (divisor - 1u) >> as_uintN(min(excess, (intN)31))) & 1);
    uintN odd = overshoots ? 2u * whole - breaks_tie : 2u * whole + breaks_tie;
    floatN number = convert_floatN(as_intN(odd)) * hcl__power_of_twoN(excess - 1);

    // As with the remainder, an infinite `a` has no whole quotient, and an infinite `b` fits -1 times or 0.
    floatN special = hcl__stand_inN(a) / hcl__stand_inN(b);
    special = (hcl__absN(a) == INFINITY) & hcl__has_digitsN(b) ? (floatN)NAN : special;
    special = (hcl__absN(b) == INFINITY) & hcl__has_digitsN(a) & (sign < 0) ? (floatN)1.0f : special;
    return hcl__flipN(hcl__has_digitsN(a) & hcl__has_digitsN(b) ? number : special, sign);
}

// fmod, which Mesa's is not exact enough to be. The significands are divided 16 bits at a time; a guess at
// each digit only has to be near, since the integer remainder carries its error on.
floatN hcl__float_restN(floatN a, floatN b, bool flushes) {
    intN a_exponent;
    intN b_exponent;
    intN rest = as_intN(hcl__significandN(a, &a_exponent));
    intN divisor = as_intN(hcl__significandN(b, &b_exponent));
    floatN inverse = 1.0f / convert_floatN(divisor);
    intN reduces = hcl__has_digitsN(a) & (hcl__magnitude_bitsN(a) >= hcl__magnitude_bitsN(b));
    intN bits_left = reduces & hcl__has_digitsN(b) ? a_exponent - b_exponent : (intN)0;
    do {
        intN bits = clamp(bits_left, (intN)0, (intN)16);
        intN digit = hcl__to_nearest_intN(convert_floatN(rest) * inverse * hcl__power_of_twoN(bits));
        rest = as_intN((as_uintN(rest) << as_uintN(bits)) - as_uintN(digit) * as_uintN(divisor));
        bits_left -= bits;
    } while (any(bits_left != 0));

    floatN count = convert_floatN(rest < 0 ? rest + divisor : rest);
    floatN magnitude = flushes ? hcl__soft_ldexpN(count, b_exponent - 23, HCL__RTE) : hcl__scaledN(count, b_exponent - 23);
    intN valid = (hcl__absN(a) < INFINITY) & (hcl__magnitude_bitsN(b) != 0) & (b == b);
    return valid ? (reduces ? hcl__flipN(magnitude, as_intN(a)) : a) : (floatN)NAN;
}

floatN hcl__floor_modN(floatN a, floatN b, bool flushes) {
    floatN rest = hcl__float_restN(a, b, flushes);
    intN is_behind = (hcl__magnitude_bitsN(rest) != 0) & ((as_intN(rest) ^ as_intN(b)) < 0);
    floatN wrapped = flushes ? hcl__soft_sumN(rest, b, HCL__RTE) : rest + b;
    return is_behind ? wrapped : hcl__flipN(hcl__absN(rest), as_intN(b));
}
