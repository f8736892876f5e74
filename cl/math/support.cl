// What the half functions share. Each widens its arguments to floats, approximates the result within a stated bound,
// and rounds both ends of that bound to half. Where they differ, a table or an exact test decides.
//
// `hcl__name_of` is a finished function on bits, `hcl__name_output` its second result, and `hcl__name_roughly` an
// approximation that `generated.cl` rounds.

// A widened half for plain arithmetic. Its NaN payload never matters here.
float{N} hcl__term{N}(ushort{N} bits) { return hcl__float_from_half{N}(bits); }

// The same, for any use.
float{N} hcl__operand{N}(ushort{N} bits) { return hcl__term{N}(bits); }

@for ROUND: trunc, floor, ceil, rint
float{N} hcl__{ROUND}{N}(float{N} value) { return {ROUND}(value); }

ushort{N} hcl__nearest{N}(float{N} value) { return hcl__half_from_float{N}(value, HCL__RTE); }

ushort{N} hcl__result{N}(float{N} value) { return hcl__one_nan{N}(hcl__nearest{N}(value)); }

float{N} hcl__abs{N}(float{N} value) { return as_float{N}(as_int{N}(value) & (int)HCL__ABS); }

// Infinity and NaN are told and made as bits. Under finite math a float comparison with one is undefined, even
// where the other side is finite.
int{N} hcl__is_finite{N}(float{N} value) { return (as_int{N}(value) & (int)HCL__ABS) < (int)HCL__INFINITY; }

int{N} hcl__is_infinite{N}(float{N} value) { return (as_int{N}(value) & (int)HCL__ABS) == (int)HCL__INFINITY; }

float{N} hcl__infinity{N}(void) { return as_float{N}((int{N})HCL__INFINITY); }

float{N} hcl__invalid{N}(void) { return as_float{N}((int{N})HCL__QUIET_NAN); }

// Neither zero, infinite nor a NaN.
int{N} hcl__is_regular{N}(float{N} value) { return (value != 0.0f) & hcl__is_finite{N}(value); }

// `value`, negated where the top bit of `sign` is set.
float{N} hcl__flip{N}(float{N} value, int{N} sign) { return as_float{N}(as_int{N}(value) ^ (sign & INT_MIN)); }

// Not by adding zero, which Mesa leaves out.
float{N} hcl__without_minus_zero{N}(float{N} value) { return as_int{N}(value) == INT_MIN ? (float{N})0.0f : value; }

// These keep a NaN, unlike fmin and fmax.
float{N} hcl__at_most{N}(float{N} value, float limit) { return value > limit ? (float{N})limit : value; }

float{N} hcl__at_least{N}(float{N} value, float limit) { return value < limit ? (float{N})limit : value; }

// 2^exponent.
float{N} hcl__power_of_two{N}(int{N} exponent) { return as_float{N}(as_uint{N}(exponent + 127) << 23); }

// The nearest integer, up to 2^22: adding 1.5 * 2^23 leaves it in the low bits.
int{N} hcl__to_nearest_int{N}(float{N} value) { return as_int{N}(as_uint{N}(value + 0x1.8p23f) - as_uint(0x1.8p23f)); }

// `value`, in a form that relaxed math cannot regroup with later steps. `narrow` is any float with at
// most 22 significant bits, so the bit that it contributes is zero.
float{N} hcl__settled{N}(float{N} value, float{N} narrow) { return as_float{N}(as_int{N}(value) | (as_int{N}(narrow) & 2)); }

@widths 1 2 3
bool hcl__differ{N}(ushort{N} a, ushort{N} b) {
    ushort different = 0;
    @each(different |= a{LANE} ^ b{LANE});
    return different != 0;
}

bool hcl__differ4(ushort4 a, ushort4 b) { return as_ulong(a) != as_ulong(b); }

@widths 8 16
bool hcl__differ{N}(ushort{N} a, ushort{N} b) {
    ushort{N} different = a ^ b;
    return hcl__differ{H}(different.lo | different.hi, (ushort{H})0);
}

// Five bits of a hash of `key`, different for each `word`.
uint{N} hcl__hash{N}(ushort{N} key, uint seed, uint word) {
    return (convert_uint{N}(key) * ((seed * (2 * word + 1) ^ 0x9E3779B9u * word) | 1u)) >> 27;
}

uint{N} hcl__rotate{N}(uint{N} bits, uint{N} count) { return bits << count | bits >> (32u - count); }

// The parity of one bit from each word of `masks`, chosen by hashes of `key`. Leading zero words cost nothing.
uint{N} hcl__table_bit{N}(ushort{N} key, uint seed, uint16 masks) {
    uint{N} parity = 0;
    @each16(parity = hcl__rotate{N}(parity ^ masks{LANE}, hcl__hash{N}(key, seed, {I})));
    return parity & 1u;
}

// Rounds the true value of a one-argument function, which lies between `inner` and `outer`. Only near a
// midpoint do the two ends round differently, and for every input that can come so near, the table's bit
// says which is right.
ushort{N} hcl__round_by_table{N}(float{N} inner, float{N} outer, ushort{N} key, uint seed, uint16 masks) {
    ushort{N} bits = hcl__nearest{N}(inner);
    ushort{N} next = hcl__nearest{N}(outer);
    if (hcl__differ{N}(bits, next)) bits = convert_ushort{N}(hcl__table_bit{N}(key, seed, masks)) != (ushort)0 ? next : bits;
    return hcl__one_nan{N}(bits);
}

// The number halfway from a half, which is not negative, to the next.
float{N} hcl__midpoint_above{N}(ushort{N} bits) {
    return 0.5f * (hcl__operand{N}(bits) + hcl__at_most{N}(hcl__operand{N}((ushort{N})(bits + (ushort)1)), 65536.0f));
}

// Chooses between `bits` and `outer`, which is the same half or the next, from the sign of the true
// value less the midpoint.
ushort{N} hcl__round_by_side{N}(ushort{N} bits, ushort{N} outer, float{N} side) {
    int{N} outward = (side > 0.0f) | ((side == 0.0f) & ((convert_int{N}(bits) & 1) != 0));
    return convert_short{N}(outward) != (short)0 ? outer : bits;
}

// Gives a result that is not negative the top bit of `sign`.
ushort{N} hcl__signed_result{N}(ushort{N} bits, ushort{N} sign) {
    return hcl__one_nan{N}((ushort{N})(bits | (sign & (ushort)0x8000)));
}

// The product of two fixed-point numbers, less `dropped` fraction bits.
long hcl__fixed_product(long a, long b, int dropped) {
    return (long)((ulong)mul_hi(a, b) << (64 - dropped) | (ulong)a * (ulong)b >> dropped);
}
