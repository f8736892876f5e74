// The operators on integers, which are defined for all operands: they wrap through unsigned arithmetic, and
// never hand the device a divisor that can trap. A power is found by repeated squaring.

// Signed overflow is undefined, and unsigned overflow wraps.
@for NAME SIGN: sum +, difference -, product *
int{N} hcl__wrapping_{NAME}{N}(int{N} a, int{N} b) { return as_int{N}(as_uint{N}(a) {SIGN} as_uint{N}(b)); }

// Dividing by 0 or -1 can trap, and gives the same as multiplying.
int{N} hcl__integer_div{N}(int{N} a, int{N} b) {
    int{N} trivial = (b == 0) | (b == -1);
    return hcl__wrapping_product{N}(a / (trivial ? (int{N})1 : b), trivial ? b : (int{N})1);
}

int{N} hcl__integer_rest{N}(int{N} a, int{N} b) {
    return b == 0 ? b : hcl__wrapping_difference{N}(a, hcl__wrapping_product{N}(hcl__integer_div{N}(a, b), b));
}

int{N} hcl__integer_floor_div{N}(int{N} a, int{N} b) {
    int{N} rest = hcl__integer_rest{N}(a, b);
    return hcl__integer_div{N}(a, b) - ((rest != 0) & ((rest ^ b) < 0) & 1);
}

int{N} hcl__integer_floor_mod{N}(int{N} a, int{N} b) {
    int{N} rest = hcl__integer_rest{N}(a, b);
    return rest + ((rest != 0) & ((rest ^ b) < 0) ? b : (int{N})0);
}

int{N} hcl__integer_pow{N}(int{N} base, int{N} power) {
    int{N} result = (power < 0) & (base != 1) & (base != -1) ? (int{N})0 : (int{N})1;
    for (int{N} left = power < 0 ? power & 1 : power; any(left != 0); left >>= 1) {
        result = (left & 1) != 0 ? hcl__wrapping_product{N}(result, base) : result;
        base = hcl__wrapping_product{N}(base, base);
    }
    return result;
}

int{N} hcl__one_or_zero{N}(int{N} truth) { return truth & 1; }

int{N} hcl__integer_relu{N}(int{N} value, int bits) { return (as_uint{N}(value) & 1u << (bits - 1)) != 0u ? (int{N})0 : value; }
