// Sums, products, quotients, roots and remainders of floats, in any mode. The device's own operator is taken where it
// cannot have flushed anything, and `math/soft_float.cl` elsewhere.

// Whether the device is known not to flush, as the kernel runs.
bool hcl__keeps_subnormals(void) { return false; }

// Whether flushing an operand of a sum or a product, or the result itself, could have led to `result`.
int{N} hcl__may_be_flushed{N}(float{N} result) { return hcl__is_below{N}(result, 0x1p-100f) | hcl__is_nan{N}(result); }

@for NAME: sum, product
@rare
float{N} hcl__unflushed_{NAME}{N}(float{N} a, float{N} b) { return hcl__soft_{NAME}{N}(a, b, HCL__RTE); }

@for NAME SIGN: sum +, product *
float{N} hcl__float_{NAME}{N}(float{N} a, float{N} b, int mode) {
    if (mode != HCL__RTE) return hcl__soft_{NAME}{N}(a, b, mode);
    float{N} result = hcl__kept{N}(hcl__kept{N}(a) {SIGN} hcl__kept{N}(b));
    return hcl__keeps_subnormals() || !hcl__any{N}(hcl__may_be_flushed{N}(result)) ? result : hcl__unflushed_{NAME}{N}(a, b);
}

float{N} hcl__float_difference{N}(float{N} a, float{N} b, int mode) { return hcl__float_sum{N}(a, hcl__flip{N}(b, (int{N})-1), mode); }

float{N} hcl__drivers_fma{N}(float{N} a, float{N} b, float{N} c) { return fma(a, b, c); }

@rare
float{N} hcl__unflushed_fma{N}(float{N} a, float{N} b, float{N} c) { return hcl__soft_fma{N}(a, b, c, HCL__RTE); }

float{N} hcl__float_fma{N}(float{N} a, float{N} b, float{N} c, int mode) {
    if (mode != HCL__RTE) return hcl__soft_fma{N}(a, b, c, mode);
#if defined(HCL__FAST_FMA) || defined(HCL__INTEL)
    float{N} result = hcl__kept{N}(hcl__drivers_fma{N}(hcl__kept{N}(a), hcl__kept{N}(b), hcl__kept{N}(c)));
    if (hcl__keeps_subnormals()) return result;
    int{N} has_subnormal = hcl__is_subnormal{N}(a) | hcl__is_subnormal{N}(b) | hcl__is_subnormal{N}(c);
    if (!hcl__any{N}(hcl__may_be_flushed{N}(result) | has_subnormal)) return result;
#endif
    return hcl__unflushed_fma{N}(a, b, c);
}

float{N} hcl__float_quotient{N}(float{N} a, float{N} b, int mode) {
    if (mode == HCL__RTE && hcl__keeps_subnormals()) return hcl__kept{N}(hcl__quotient{N}(hcl__kept{N}(a), hcl__kept{N}(b)));
    return hcl__soft_quotient{N}(a, b, mode);
}

float{N} hcl__float_root{N}(float{N} a, int mode) {
    return mode == HCL__RTE && hcl__keeps_subnormals() ? hcl__kept{N}(hcl__root{N}(hcl__kept{N}(a))) : hcl__soft_root{N}(a, mode);
}

uint{N} hcl__bits{N}(float{N} result) { return hcl__one_nan_float{N}(as_uint{N}(result)); }

@for NAME STEP: add sum, sub difference, mul product, div quotient
uint{N} hcl__{NAME}_in_mode_float{N}(uint{N} x, uint{N} y, int mode) {
    return hcl__bits{N}(hcl__float_{STEP}{N}(as_float{N}(x), as_float{N}(y), mode));
}

@for NAME: add, sub, mul, div
uint{N} hcl__{NAME}_of_float{N}(uint{N} x, uint{N} y) { return hcl__{NAME}_in_mode_float{N}(x, y, HCL__RTE); }

uint{N} hcl__fma_in_mode_float{N}(uint{N} x, uint{N} y, uint{N} z, int mode) {
    return hcl__bits{N}(hcl__float_fma{N}(as_float{N}(x), as_float{N}(y), as_float{N}(z), mode));
}

@for NAME: fma, mad
uint{N} hcl__{NAME}_of_float{N}(uint{N} x, uint{N} y, uint{N} z) { return hcl__fma_in_mode_float{N}(x, y, z, HCL__RTE); }

uint{N} hcl__sqrt_in_mode_float{N}(uint{N} x, int mode) { return hcl__bits{N}(hcl__float_root{N}(as_float{N}(x), mode)); }

uint{N} hcl__sqrt_of_float{N}(uint{N} x) { return hcl__sqrt_in_mode_float{N}(x, HCL__RTE); }

uint{N} hcl__fdim_of_float{N}(uint{N} x, uint{N} y) { return hcl__islessequal_of_float{N}(x, y) ? (uint{N})0u : hcl__sub_of_float{N}(x, y); }

@rare
float{N} hcl__unflushed_ldexp{N}(float{N} value, int{N} count) { return hcl__soft_ldexp{N}(value, count, HCL__RTE); }

// Between normal floats only the exponent field changes.
uint{N} hcl__ldexp_of_float{N}(uint{N} x, int{N} count) {
    count = clamp(count, (int{N})-300, (int{N})300);
    int{N} field = hcl__magnitude_float{N}(x) >> 23;
    int{N} has_digits = hcl__has_digits{N}(as_float{N}(x));
    if (hcl__any{N}(has_digits & ((field == 0) | (as_uint{N}(field + count - 1) >= 254u)))) {
        return hcl__bits{N}(hcl__unflushed_ldexp{N}(as_float{N}(x), count));
    }
    return has_digits ? x + (as_uint{N}(count) << 23) : hcl__one_nan_float{N}(x);
}

// x less a multiple of y, exactly: the nearest, or else the one toward zero. That multiple's low bits go to `count`.
// The significands are divided 16 bits at a time, in units of half an ulp of y. A guess at each digit only has to be
// near, since the integer remainder carries its error on.
uint{N} hcl__float_remainder{N}(uint{N} x, uint{N} y, bool nearest, uint{N} *count) {
    int{N} x_bits = hcl__normal_bits{N}(as_float{N}(x));
    int{N} y_bits = hcl__normal_bits{N}(as_float{N}(y));
    int{N} rest = x_bits & 0x7FFFFF | 0x800000;
    int{N} divisor = (y_bits & 0x7FFFFF | 0x800000) << 1;
    int{N} bits_left = (x_bits >> 23) - (y_bits >> 23) + 1;
    int{N} reduces = hcl__has_digits{N}(as_float{N}(x)) & hcl__has_digits{N}(as_float{N}(y)) & (bits_left >= 0);
    float{N} inverse = 1.0f / {TO_FLOAT}(divisor);
    bits_left = reduces ? bits_left : (int{N})0;
    *count = 0u;
    do {
        int{N} bits = min(bits_left, (int{N})16);
        uint{N} digit = as_uint{N}(hcl__to_nearest_int{N}({TO_FLOAT}(rest) * inverse * hcl__power_of_two{N}(bits)));
        rest = as_int{N}((as_uint{N}(rest) << as_uint{N}(bits)) - digit * as_uint{N}(divisor));
        *count = (*count << as_uint{N}(bits)) + digit;
        bits_left -= bits;
    } while (hcl__any{N}(bits_left != 0));

    int{N} is_past = nearest ? 2 * max(rest, -rest) + as_int{N}(*count & 1u) > divisor : rest < 0;
    int{N} step = is_past ? rest >> 31 | 1 : (int{N})0;
    *count = reduces ? *count + as_uint{N}(step) : (uint{N})0u;
    uint{N} result = hcl__ldexp_of_float{N}(as_uint{N}({TO_FLOAT}(reduces ? rest - step * divisor : (int{N})0)), (y_bits >> 23) - 151);
    int{N} is_valid = hcl__isfinite_of_float{N}(x) & !hcl__isnan_of_float{N}(y) & !hcl__is_zero{N}(as_float{N}(y));
    return is_valid ? (reduces ? result ^ (x & 0x80000000u) : x) : (uint{N})HCL__QUIET_NAN;
}

@for NAME NEAREST: fmod false, remainder true, remquo true
uint{N} hcl__{NAME}_of_float{N}(uint{N} x, uint{N} y) {
    uint{N} count;
    return hcl__float_remainder{N}(x, y, {NEAREST}, &count);
}

int{N} hcl__remquo_output_float{N}(uint{N} x, uint{N} y) {
    uint{N} count;
    hcl__float_remainder{N}(x, y, true, &count);
    return as_int{N}(x ^ y) < 0 ? -as_int{N}(count & 127u) : as_int{N}(count & 127u);
}

// `fma` as an operator: with the device's NaN, and its flushing.
float{N} hcl__fused{N}(float{N} a, float{N} b, float{N} c) {
#if defined(HCL__FAST_FMA) || defined(HCL__INTEL)
    return hcl__drivers_fma{N}(a, b, c);
#else
    return hcl__unflushed_fma{N}(a, b, c);
#endif
}
