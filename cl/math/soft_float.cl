// Float arithmetic in integers, correctly rounded in any mode, which no flushing of subnormals can reach.
// Each operation takes its operands apart, finds 25 bits of the result and whether more would follow, and
// leaves the rounding to `hcl__round_float`. Zeros, infinities and NaNs go through the device's own operator,
// with 1 standing in for every other number.

int{N} hcl__magnitude_bits{N}(float{N} value) { return as_int{N}(value) & (int)HCL__ABS; }

// Neither zero, nor infinite, nor a NaN.
int{N} hcl__has_digits{N}(float{N} value) {
    return (hcl__magnitude_bits{N}(value) != 0) & (hcl__magnitude_bits{N}(value) < (int)HCL__INFINITY);
}

int{N} hcl__is_subnormal{N}(float{N} value) { return (hcl__magnitude_bits{N}(value) != 0) & (hcl__magnitude_bits{N}(value) < 1 << 23); }

// The magnitude that decides a product or a quotient with a zero, an infinity or a NaN in it.
float{N} hcl__stand_in{N}(float{N} value) { return hcl__has_digits{N}(value) ? (float{N})1.0f : hcl__abs{N}(value); }

// A float's significand, from 2^23 up, and the exponent of its leading one. The shift is limited before the
// subtraction: for a constant vector, NVIDIA's assembler for Hopper loses the signs in max(-126 - exponent, 0).
uint{N} hcl__significand{N}(float{N} value, int{N} *exponent) {
    *exponent = clamp(hcl__ilogb_float{N}(value), (int{N})-149, (int{N})127);
    uint{N} fraction = as_uint{N}(value) & 0x7FFFFFu;
    return fraction << as_uint{N}(-126 - min(*exponent, (int{N})-126)) | 0x800000u;
}

// Shifts right by 31 at most, and makes the result odd if a one was lost.
uint{N} hcl__shift_to_odd{N}(uint{N} bits, uint{N} count) {
    return bits >> count | as_uint{N}((bits >> count << count != bits) & 1);
}

// Rounds the 26 bits of `odd`, whose leading one stands for 2^exponent and whose last is set if any later
// one would be. The result gets the top bit of `sign`.
float{N} hcl__round_float{N}(uint{N} odd, int{N} exponent, int{N} sign, int mode) {
    uint{N} dropped = as_uint{N}(clamp(-124 - exponent, (int{N})2, (int{N})28));
    int{N} outward = hcl__rounds_outward{N}(sign, mode);
    uint{N} rounded = hcl__shift_rounding{N}(odd, dropped, outward, mode);
    uint{N} magnitude = (as_uint{N}(clamp(exponent + 126, (int{N})0, (int{N})254)) << 23) + rounded;
    uint{N} most = mode == HCL__RTE ? (uint{N})HCL__INFINITY : (uint{N})HCL__INFINITY - as_uint{N}((outward == 0) & 1);
    return hcl__flip{N}(as_float{N}(min(magnitude, most)), sign);
}

// The same for `digits` * 2^unit. They are not zero, and are either exact or at least 26 bits rounded to odd.
float{N} hcl__round_digits{N}(uint{N} digits, int{N} unit, int{N} sign, int mode) {
    uint{N} zeros = clz(digits);
    return hcl__round_float{N}(hcl__shift_to_odd{N}(digits << zeros, (uint{N})6u), unit + 31 - as_int{N}(zeros), sign, mode);
}

float{N} hcl__soft_ldexp{N}(float{N} value, int{N} count, int mode) {
    int{N} exponent;
    uint{N} digits = hcl__significand{N}(value, &exponent);
    return hcl__has_digits{N}(value) ? hcl__round_float{N}(digits << 2, exponent + count, as_int{N}(value), mode) : value;
}

// Six spare bits leave room for a carry, and keep 26 after a cancellation in which the lesser term lost any.
float{N} hcl__soft_sum{N}(float{N} a, float{N} b, int mode) {
    int{N} swaps = hcl__magnitude_bits{N}(a) < hcl__magnitude_bits{N}(b);
    float{N} major = swaps ? b : a;
    float{N} minor = swaps ? a : b;
    int{N} major_exponent;
    int{N} minor_exponent;
    uint{N} major_digits = hcl__significand{N}(major, &major_exponent) << 6;
    uint{N} minor_digits = hcl__significand{N}(minor, &minor_exponent) << 6;
    minor_digits = hcl__shift_to_odd{N}(minor_digits, as_uint{N}(clamp(major_exponent - minor_exponent, (int{N})0, (int{N})31)));
    uint{N} digits = (as_int{N}(a) ^ as_int{N}(b)) < 0 ? major_digits - minor_digits : major_digits + minor_digits;
    float{N} number = hcl__round_digits{N}(digits, major_exponent - (23 + 6), as_int{N}(major), mode);

    int{N} cancels = (as_int{N}(a) ^ as_int{N}(b)) == INT_MIN;
    float{N} finite = cancels ? (float{N})(mode == HCL__RTN ? -0.0f : 0.0f) : hcl__has_digits{N}(minor) ? number : major;
    return hcl__magnitude_bits{N}(major) < (int)HCL__INFINITY ? finite : a + b;
}

float{N} hcl__soft_difference{N}(float{N} a, float{N} b, int mode) { return hcl__soft_sum{N}(a, hcl__flip{N}(b, (int{N})-1), mode); }

// With both significands moved to the top, the high word of their product has 31 or 32 bits.
float{N} hcl__soft_product{N}(float{N} a, float{N} b, int mode) {
    int{N} a_exponent;
    int{N} b_exponent;
    uint{N} a_digits = hcl__significand{N}(a, &a_exponent) << 8;
    uint{N} b_digits = hcl__significand{N}(b, &b_exponent) << 8;
    uint{N} digits = mul_hi(a_digits, b_digits) | as_uint{N}((a_digits * b_digits != 0u) & 1);
    int{N} sign = as_int{N}(a) ^ as_int{N}(b);
    float{N} number = hcl__round_digits{N}(digits, a_exponent + b_exponent - 30, sign, mode);
    return hcl__has_digits{N}(a) & hcl__has_digits{N}(b) ? number : hcl__flip{N}(hcl__stand_in{N}(a) * hcl__stand_in{N}(b), sign);
}

// The first 25 bits of |a / b|, and the exponent of their leading one. What follows them is `rest` / `divisor`
// of the last. The device's division may be 2.5 ulps off: the integer remainder of a guess corrects it.
uint{N} hcl__long_division{N}(float{N} a, float{N} b, int{N} *exponent, uint{N} *rest, uint{N} *divisor) {
    int{N} a_exponent;
    int{N} b_exponent;
    uint{N} dividend = hcl__significand{N}(a, &a_exponent);
    *divisor = hcl__significand{N}(b, &b_exponent);
    *exponent = a_exponent - b_exponent - ((dividend < *divisor) & 1);
    dividend = dividend < *divisor ? dividend << 1 : dividend;

    float{N} inverse = 1.0f / convert_float{N}(*divisor);
    uint{N} guess = convert_uint{N}(convert_float{N}(dividend) * inverse * 0x1p24f);
    guess += as_uint{N}(hcl__to_nearest_int{N}(convert_float{N}(as_int{N}((dividend << 24) - guess * *divisor)) * inverse));
    uint{N} error = (dividend << 24) - guess * *divisor;
    *rest = as_int{N}(error) < 0 ? error + *divisor : error;
    return guess - (error >> 31);
}

float{N} hcl__soft_quotient{N}(float{N} a, float{N} b, int mode) {
    int{N} exponent;
    uint{N} rest;
    uint{N} divisor;
    uint{N} digits = hcl__long_division{N}(a, b, &exponent, &rest, &divisor);
    int{N} sign = as_int{N}(a) ^ as_int{N}(b);
    float{N} number = hcl__round_float{N}(digits << 1 | as_uint{N}((rest != 0u) & 1), exponent, sign, mode);
    // Relaxed math would divide by an estimate, which makes a NaN of an infinity.
    int{N} above = hcl__magnitude_bits{N}(a);
    int{N} below = hcl__magnitude_bits{N}(b);
    float{N} special = hcl__flip{N}(above > below ? hcl__infinity{N}() : (float{N})0.0f, sign);
    special = (above == below) | (max(above, below) > (int)HCL__INFINITY) ? hcl__invalid{N}() : special;
    return hcl__has_digits{N}(a) & hcl__has_digits{N}(b) ? number : special;
}

// The 24 bits of the root are that of an integer from 2^46 up to 2^48. The device's guess at it may be 3 ulps off, and
// the low word of the remainder corrects that.
float{N} hcl__soft_root{N}(float{N} value, int mode) {
    int{N} exponent;
    uint{N} digits = hcl__significand{N}(value, &exponent);
    digits <<= as_uint{N}(exponent & 1);
    float{N} rough = sqrt(convert_float{N}(digits) * 0x1p23f);
    uint{N} guess = convert_uint{N}(rough);
    guess += as_uint{N}(hcl__to_nearest_int{N}(convert_float{N}(as_int{N}((digits << 23) - guess * guess)) / (2.0f * rough)));
    // The squares of the midpoints on either side are guess * (guess -+ 1) + 1/4.
    int{N} rest = as_int{N}((digits << 23) - guess * guess);
    int{N} is_low = mode == HCL__RTE ? rest > as_int{N}(guess) : mode == HCL__RTP ? rest > 0 : (int{N})0;
    int{N} is_high = mode == HCL__RTE ? rest <= -as_int{N}(guess) : mode == HCL__RTP ? (int{N})0 : rest < 0;
    float{N} root = as_float{N}((((exponent >> 1) + 126) << 23) + as_int{N}(guess) + (is_low & 1) - (is_high & 1));
    return as_uint{N}(value) > 0x80000000u ? hcl__invalid{N}() : hcl__has_digits{N}(value) ? root : value;
}

// Shifts right, and makes the result odd if a one was lost.
long{N} hcl__long_shift_to_odd{N}(long{N} bits, int{N} count) {
    long{N} dropped = convert_long{N}(clamp(count, (int{N})0, (int{N})62));
    return bits >> dropped | ((bits >> dropped << dropped != bits) & 1L);
}

// The exact product and the addend are both moved up to bit 60. Only one that is far the lesser can then lose any bits.
float{N} hcl__soft_fma{N}(float{N} a, float{N} b, float{N} c, int mode) {
    int{N} a_exponent;
    int{N} b_exponent;
    int{N} c_exponent;
    long{N} product = convert_long{N}(hcl__significand{N}(a, &a_exponent)) * convert_long{N}(hcl__significand{N}(b, &b_exponent)) << 13;
    uint{N} c_digits = hcl__significand{N}(c, &c_exponent);
    long{N} addend = convert_long{N}(hcl__has_digits{N}(c) ? c_digits : (uint{N})0u) << 37;
    int{N} product_unit = a_exponent + b_exponent - (46 + 13);
    int{N} unit = hcl__has_digits{N}(c) ? max(product_unit, c_exponent - (23 + 37)) : product_unit;
    int{N} sign = as_int{N}(a) ^ as_int{N}(b);
    addend = hcl__long_shift_to_odd{N}(addend, unit - c_exponent + (23 + 37));
    long{N} sum = hcl__long_shift_to_odd{N}(product, unit - product_unit) + addend * convert_long{N}((sign ^ as_int{N}(c)) >> 31 | 1);
    long{N} magnitude = sum < 0L ? -sum : sum;
    int{N} excess = max(33 - convert_int{N}(clz(magnitude)), (int{N})0);
    uint{N} digits = convert_uint{N}(hcl__long_shift_to_odd{N}(magnitude, excess));
    float{N} number = hcl__round_digits{N}(digits, unit + excess, sign ^ as_int{N}(convert_uint{N}(as_ulong{N}(sum) >> 32)), mode);

    float{N} finite = digits == 0u ? as_float{N}((int{N})(mode == HCL__RTN ? INT_MIN : 0)) : number;
    float{N} special = hcl__soft_sum{N}(hcl__flip{N}(hcl__stand_in{N}(a) * hcl__stand_in{N}(b), sign), c, mode);
    return hcl__has_digits{N}(a) & hcl__has_digits{N}(b) & hcl__is_finite{N}(c) ? finite : special;
}

// `value`, unless it is subnormal: then a normal number as near to zero as any, with the same sign.
float{N} hcl__lifted{N}(float{N} value) { return as_float{N}(as_int{N}(value) | (hcl__is_subnormal{N}(value) ? (int{N})(1 << 23) : (int{N})0)); }

// What to compare in place of `value`, when `other` is treated alike. Flushing changes the order only if
// neither is normal, and then both become their counts of 2^-149.
float{N} hcl__comparable{N}(float{N} value, float{N} other) {
    float{N} count = hcl__flip{N}(convert_float{N}(hcl__magnitude_bits{N}(value)), as_int{N}(value));
    return (hcl__magnitude_bits{N}(value) | hcl__magnitude_bits{N}(other)) < 1 << 23 ? count : value;
}
