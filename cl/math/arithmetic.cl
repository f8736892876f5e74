// Sums, products, quotients, roots and remainders of halves. A float holds the product of two halves exactly, so each
// result is either exact in floats, rounded to odd, or checked near a midpoint by exact products.

// A float has more than twice a half's precision, so rounding a sum or product twice does no harm.
@for NAME SIGN: add +, sub -, mul *
ushort{N} hcl__{NAME}_in_floats{N}(ushort{N} x, ushort{N} y) { return hcl__result{N}(hcl__term{N}(x) {SIGN} hcl__term{N}(y)); }

@for NAME: add, sub, mul
ushort{N} hcl__{NAME}_of{N}(ushort{N} x, ushort{N} y) { return hcl__{NAME}_in_floats{N}(x, y); }

ushort{N} hcl__fdim_of{N}(ushort{N} x, ushort{N} y) {
    float{N} a = hcl__operand{N}(x);
    float{N} b = hcl__term{N}(y);
    return hcl__result{N}(a <= b ? (float{N})0.0f : a - b);
}

// The sum of a half and a product of two, rounded to odd. From there it rounds to half in any mode as the exact sum
// does.
float{N} hcl__odd_sum{N}(float{N} product, float{N} addend) {
    int{N} product_is_larger = as_int{N}(hcl__abs{N}(product)) > as_int{N}(hcl__abs{N}(addend));
    float{N} sum = hcl__kept{N}(product + addend);
    float{N} kept = hcl__kept{N}(sum - (product_is_larger ? product : addend));
    float{N} lost = hcl__flip{N}((product_is_larger ? addend : product) - kept, as_int{N}(sum));
    int{N} truncated = as_int{N}(sum) - ((lost < 0.0f) & 1);
    return as_float{N}(truncated | ((hcl__abs{N}(lost) > 0.0f) & 1));
}

ushort{N} hcl__fma_in_floats{N}(ushort{N} x, ushort{N} y, ushort{N} z) {
    return hcl__result{N}(hcl__odd_sum{N}(hcl__term{N}(x) * hcl__term{N}(y), hcl__term{N}(z)));
}

ushort{N} hcl__fma_of{N}(ushort{N} x, ushort{N} y, ushort{N} z) { return hcl__fma_in_floats{N}(x, y, z); }

ushort{N} hcl__mad_of{N}(ushort{N} x, ushort{N} y, ushort{N} z) { return hcl__fma_of{N}(x, y, z); }

// OpenCL allows division 2.5 ulps and sqrt 3. Within 2^-20 of a midpoint, exact products decide.
ushort{N} hcl__div_of{N}(ushort{N} x, ushort{N} y) {
    float{N} a = hcl__abs{N}(hcl__operand{N}(x));
    float{N} b = hcl__abs{N}(hcl__operand{N}(y));
    float{N} quotient = a / b;
    ushort{N} bits = hcl__nearest{N}(quotient * (1.0f - 0x1p-20f));
    ushort{N} outer = hcl__nearest{N}(quotient * (1.0f + 0x1p-20f));
    if (hcl__differ{N}(bits, outer)) bits = hcl__round_by_side{N}(bits, outer, a - hcl__midpoint_above{N}(bits) * b);
    return hcl__signed_result{N}(bits, x ^ y);
}

ushort{N} hcl__hypot_of{N}(ushort{N} x, ushort{N} y) {
    float{N} a = hcl__abs{N}(hcl__operand{N}(x));
    float{N} b = hcl__abs{N}(hcl__operand{N}(y));
    float{N} length = hcl__is_infinite{N}(a) | hcl__is_infinite{N}(b) ? hcl__infinity{N}() : sqrt(a * a + b * b);
    ushort{N} bits = hcl__nearest{N}(length * (1.0f - 0x1p-20f));
    ushort{N} outer = hcl__nearest{N}(length * (1.0f + 0x1p-20f));
    if (hcl__differ{N}(bits, outer)) {
        float{N} midpoint = hcl__midpoint_above{N}(bits);
        float{N} larger = a > b ? a : b;
        float{N} smaller = a > b ? b : a;
        float{N} missing = hcl__settled{N}(midpoint * midpoint - larger * larger, a);
        bits = hcl__round_by_side{N}(bits, outer, smaller * smaller - missing);
    }
    return hcl__one_nan{N}(bits);
}

float{N} hcl__sqrt_roughly{N}(float{N} x) { return sqrt(x); }

// Under relaxed math a driver's rsqrt may have only 12 bits, which one Newton step doubles.
float{N} hcl__rsqrt_roughly{N}(float{N} x) {
    float{N} guess = rsqrt(x);
    return hcl__is_regular{N}(x) ? guess + 0.5f * guess * (1.0f - x * guess * guess) : guess;
}

// Takes a multiple of `unit` off `rest`. Each call below keeps that multiple within 24 bits.
float{N} hcl__reduce{N}(float{N} rest, float{N} unit, float{N} inverse, int{N} *count) {
    *count = hcl__to_nearest_int{N}(rest * inverse);
    return hcl__settled{N}(rest - convert_float{N}(*count) * unit, unit);
}

// `a` less a multiple of `b` that leaves about half of `b` at most, exactly. Its low nine bits go to `count`.
float{N} hcl__near_remainder{N}(float{N} a, float{N} b, int{N} *count) {
    float{N} inverse = 1.0f / b;
    if (hcl__any{N}(a * inverse > 0x1p11f)) {
        a = hcl__reduce{N}(a, b * 0x1p19f, inverse * 0x1p-19f, count);
        a = hcl__reduce{N}(a, b * 0x1p9f, inverse * 0x1p-9f, count);
    }
    return hcl__reduce{N}(a, b, inverse, count);
}

// Every divisor above twice the largest half leaves the dividend as it is.
float{N} hcl__divisor{N}(ushort{N} y) { return hcl__at_most{N}(hcl__abs{N}(hcl__operand{N}(y)), 0x1p18f); }

// |x| less the nearest multiple of |y|, likewise.
float{N} hcl__nearest_remainder{N}(ushort{N} x, ushort{N} y, int{N} *count) {
    float{N} a = hcl__abs{N}(hcl__operand{N}(x));
    float{N} b = hcl__divisor{N}(y);
    float{N} rest = hcl__near_remainder{N}(a, b, count);

    float{N} twice = 2.0f * hcl__abs{N}(rest);
    int{N} too_far = (twice > b) | ((twice == b) & ((*count & 1) != 0));
    int{N} valid = hcl__is_finite{N}(a) & (b > 0.0f);
    *count = valid ? (too_far ? *count + ((as_int{N}(rest) >> 31) | 1) : *count) : (int{N})0;
    return valid ? (too_far ? rest - hcl__flip{N}(b, as_int{N}(rest)) : rest) : hcl__invalid{N}();
}

ushort{N} hcl__remainder_of{N}(ushort{N} x, ushort{N} y) {
    int{N} count;
    return hcl__result{N}(hcl__flip{N}(hcl__nearest_remainder{N}(x, y, &count), as_int{N}(convert_uint{N}(x) << 16)));
}

ushort{N} hcl__remquo_of{N}(ushort{N} x, ushort{N} y) { return hcl__remainder_of{N}(x, y); }

int{N} hcl__remquo_output{N}(ushort{N} x, ushort{N} y) {
    int{N} count;
    hcl__nearest_remainder{N}(x, y, &count);
    return convert_int{N}(x ^ y) > 0x7FFF ? -(count & 127) : count & 127;
}

ushort{N} hcl__fmod_of{N}(ushort{N} x, ushort{N} y) {
    int{N} count;
    float{N} a = hcl__operand{N}(x);
    float{N} b = hcl__divisor{N}(y);
    float{N} rest = hcl__near_remainder{N}(hcl__abs{N}(a), b, &count);
    rest = hcl__flip{N}(rest < 0.0f ? rest + b : rest, as_int{N}(a));
    return hcl__nan_where{N}(!(hcl__is_finite{N}(a) & (b > 0.0f)), hcl__nearest{N}(rest));
}
