// Division of floats that rounds down, and what it leaves. Both come from long division of the significands
// in integers, so the quotient and the remainder are exact until one last rounding.

float{N} hcl__floor_div{N}(float{N} a, float{N} b) {
    int{N} exponent;
    uint{N} rest;
    uint{N} divisor;
    uint{N} digits = hcl__long_division{N}(a, b, &exponent, &rest, &divisor);
    int{N} sign = as_int{N}(a) ^ as_int{N}(b);

    // Down is away from zero for a negative quotient. Then `rest` is how far the digits overshoot.
    int{N} overshoots = (sign < 0) & (rest != 0u);
    digits += as_uint{N}(overshoots & 1);
    rest = overshoots ? divisor - rest : rest;

    // Up to 2^25 the units are among the digits.
    uint{N} dropped = as_uint{N}(clamp(24 - exponent, (int{N})0, (int{N})26));
    uint{N} whole = hcl__shift_rounding{N}(digits, dropped, sign < 0, HCL__RTN);

    // Beyond that, the rest breaks a tie only if it is worth a unit or more.
    int{N} excess = clamp(exponent - 24, (int{N})0, (int{N})127);
    uint{N} breaks_tie = as_uint{N}((rest > (divisor - 1u) >> as_uint{N}(min(excess, (int{N})31))) & 1);
    uint{N} odd = overshoots ? 2u * whole - breaks_tie : 2u * whole + breaks_tie;
    float{N} number = convert_float{N}(as_int{N}(odd)) * hcl__power_of_two{N}(excess - 1);

    // As with the remainder, an infinite `a` has no whole quotient, and an infinite `b` fits -1 times or 0.
    float{N} special = hcl__stand_in{N}(a) / hcl__stand_in{N}(b);
    special = hcl__is_infinite{N}(a) & hcl__has_digits{N}(b) ? hcl__invalid{N}() : special;
    special = hcl__is_infinite{N}(b) & hcl__has_digits{N}(a) & (sign < 0) ? (float{N})1.0f : special;
    return hcl__flip{N}(hcl__has_digits{N}(a) & hcl__has_digits{N}(b) ? number : special, sign);
}

// fmod, which Mesa's is not exact enough to be. The significands are divided 16 bits at a time; a guess at
// each digit only has to be near, since the integer remainder carries its error on.
float{N} hcl__float_rest{N}(float{N} a, float{N} b, bool flushes) {
    int{N} a_exponent;
    int{N} b_exponent;
    int{N} rest = as_int{N}(hcl__significand{N}(a, &a_exponent));
    int{N} divisor = as_int{N}(hcl__significand{N}(b, &b_exponent));
    float{N} inverse = 1.0f / convert_float{N}(divisor);
    int{N} reduces = hcl__has_digits{N}(a) & (hcl__magnitude_bits{N}(a) >= hcl__magnitude_bits{N}(b));
    int{N} bits_left = reduces & hcl__has_digits{N}(b) ? a_exponent - b_exponent : (int{N})0;
    do {
        int{N} bits = clamp(bits_left, (int{N})0, (int{N})16);
        int{N} digit = hcl__to_nearest_int{N}(convert_float{N}(rest) * inverse * hcl__power_of_two{N}(bits));
        rest = as_int{N}((as_uint{N}(rest) << as_uint{N}(bits)) - as_uint{N}(digit) * as_uint{N}(divisor));
        bits_left -= bits;
    } while (any(bits_left != 0));

    float{N} count = convert_float{N}(rest < 0 ? rest + divisor : rest);
    float{N} magnitude = flushes ? hcl__soft_ldexp{N}(count, b_exponent - 23, HCL__RTE) : hcl__scaled{N}(count, b_exponent - 23);
    int{N} valid = hcl__is_finite{N}(a) & (hcl__magnitude_bits{N}(b) != 0) & (b == b);
    return valid ? (reduces ? hcl__flip{N}(magnitude, as_int{N}(a)) : a) : hcl__invalid{N}();
}

float{N} hcl__floor_mod{N}(float{N} a, float{N} b, bool flushes) {
    float{N} rest = hcl__float_rest{N}(a, b, flushes);
    int{N} is_behind = (hcl__magnitude_bits{N}(rest) != 0) & ((as_int{N}(rest) ^ as_int{N}(b)) < 0);
    float{N} wrapped = flushes ? hcl__soft_sum{N}(rest, b, HCL__RTE) : rest + b;
    return is_behind ? wrapped : hcl__flip{N}(hcl__abs{N}(rest), as_int{N}(b));
}
