// The operators on integers, which are defined for all operands: they wrap through unsigned arithmetic, and
// never hand the device a divisor that can trap. A power is found by repeated squaring.

// Signed overflow is undefined, and unsigned overflow wraps.
// for NAME SIGN: sum +, difference -, product *
intN hcl__wrapping_NAMEN(intN a, intN b) { return as_intN(as_uintN(a) SIGN as_uintN(b)); }

// Dividing by 0 or -1 can trap, and gives the same as multiplying.
intN hcl__integer_divN(intN a, intN b) {
    intN trivial = (b == 0) | (b == -1);
    return hcl__wrapping_productN(a / (trivial ? (intN)1 : b), trivial ? b : (intN)1);
}

intN hcl__integer_restN(intN a, intN b) {
    return b == 0 ? b : hcl__wrapping_differenceN(a, hcl__wrapping_productN(hcl__integer_divN(a, b), b));
}

intN hcl__integer_floor_divN(intN a, intN b) {
    intN rest = hcl__integer_restN(a, b);
    return hcl__integer_divN(a, b) - ((rest != 0) & ((rest ^ b) < 0) & 1);
}

intN hcl__integer_floor_modN(intN a, intN b) {
    intN rest = hcl__integer_restN(a, b);
    return rest + ((rest != 0) & ((rest ^ b) < 0) ? b : (intN)0);
}

intN hcl__integer_powN(intN base, intN power) {
    intN result = (power < 0) & (base != 1) & (base != -1) ? (intN)0 : (intN)1;
    for (intN left = power < 0 ? power & 1 : power; any(left != 0); left >>= 1) {
        result = (left & 1) != 0 ? hcl__wrapping_productN(result, base) : result;
        base = hcl__wrapping_productN(base, base);
    }
    return result;
}

intN hcl__one_or_zeroN(intN truth) { return truth & 1; }

intN hcl__integer_reluN(intN value, int bits) { return (as_uintN(value) & 1u << (bits - 1)) != 0u ? (intN)0 : value; }
