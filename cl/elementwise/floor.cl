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

float{N} hcl__floor_mod{N}(float{N} a, float{N} b, bool flushes) {
    float{N} rest = as_float{N}(hcl__fmod_of_float{N}(as_uint{N}(a), as_uint{N}(b)));
    int{N} is_behind = (hcl__magnitude_bits{N}(rest) != 0) & ((as_int{N}(rest) ^ as_int{N}(b)) < 0);
    float{N} wrapped = flushes ? hcl__soft_sum{N}(rest, b, HCL__RTE) : rest + b;
    return is_behind ? wrapped : hcl__flip{N}(hcl__abs{N}(rest), as_int{N}(b));
}
