// A widened half for plain arithmetic. Its NaN payload never matters here.
floatN hcl__termN(ushortN bits) { return hcl__float_from_halfN(bits); }

// The same, for any use.
floatN hcl__operandN(ushortN bits) { return hcl__termN(bits); }

// for ROUND: trunc, floor, ceil, rint
floatN hcl__ROUNDN(floatN value) { return ROUND(value); }

ushortN hcl__nearestN(floatN value) { return hcl__half_from_floatN(value, HCL__RTE); }

shortN hcl__magnitudeN(ushortN bits) { return as_shortN(bits) & (short)0x7FFF; }

ushortN hcl__one_nanN(ushortN bits) { return hcl__magnitudeN(bits) > (short)0x7C00 ? (ushortN)0x7E00 : bits; }

// The nearest half, with the one NaN that every math function returns.
ushortN hcl__resultN(floatN value) { return hcl__one_nanN(hcl__nearestN(value)); }

floatN hcl__absN(floatN value) { return as_floatN(as_intN(value) & (int)HCL__ABS); }

// `value`, negated where the top bit of `sign` is set.
floatN hcl__flipN(floatN value, intN sign) { return as_floatN(as_intN(value) ^ (sign & INT_MIN)); }

// Not by adding zero, which Mesa leaves out.
floatN hcl__without_minus_zeroN(floatN value) { return as_intN(value) == INT_MIN ? (floatN)0.0f : value; }

// These keep a NaN, unlike fmin and fmax.
floatN hcl__at_mostN(floatN value, float limit) { return value > limit ? (floatN)limit : value; }

floatN hcl__at_leastN(floatN value, float limit) { return value < limit ? (floatN)limit : value; }

// 2^exponent.
floatN hcl__power_of_twoN(intN exponent) { return as_floatN(as_uintN(exponent + 127) << 23); }

// The nearest integer, up to 2^22: adding 1.5 * 2^23 leaves it in the low bits.
intN hcl__to_nearest_intN(floatN value) { return as_intN(as_uintN(value + 0x1.8p23f) - as_uint(0x1.8p23f)); }

// `value`, in a form that relaxed math cannot regroup with later steps. `narrow` is any float with at
// most 22 significant bits, so the bit that it contributes is zero.
floatN hcl__settledN(floatN value, floatN narrow) { return as_floatN(as_intN(value) | (as_intN(narrow) & 2)); }

// widths: 1 2 3
bool hcl__differN(ushortN a, ushortN b) {
    ushort different = 0;
    EACH(different |= a.sI ^ b.sI);
    return different != 0;
}

bool hcl__differ4(ushort4 a, ushort4 b) { return as_ulong(a) != as_ulong(b); }

// widths: 8 16
bool hcl__differN(ushortN a, ushortN b) {
    ushortN different = a ^ b;
    return hcl__differH(different.lo | different.hi, (ushortH)0);
}

// Five bits of a hash of `key`, different for each `word`.
uintN hcl__hashN(ushortN key, uint seed, uint word) {
    return (convert_uintN(key) * ((seed * (2 * word + 1) ^ 0x9E3779B9u * word) | 1u)) >> 27;
}

uintN hcl__rotateN(uintN bits, uintN count) { return bits << count | bits >> (32u - count); }

// The parity of one bit from each word of `masks`, chosen by hashes of `key`. Leading zero words cost nothing.
uintN hcl__table_bitN(ushortN key, uint seed, uint16 masks) {
    uintN parity = 0;
    FOR16(parity = hcl__rotateN(parity ^ masks.sI, hcl__hashN(key, seed, I)));
    return parity & 1u;
}

// Rounds the true value of a one-argument function, which lies between `inner` and `outer`. Only near a
// midpoint do the two ends round differently, and for every input that can come so near, the table's bit
// says which is right.
ushortN hcl__round_by_tableN(floatN inner, floatN outer, ushortN key, uint seed, uint16 masks) {
    ushortN bits = hcl__nearestN(inner);
    ushortN next = hcl__nearestN(outer);
    if (hcl__differN(bits, next)) bits = convert_ushortN(hcl__table_bitN(key, seed, masks)) != (ushort)0 ? next : bits;
    return hcl__one_nanN(bits);
}

// The number halfway from a half, which is not negative, to the next.
floatN hcl__midpoint_aboveN(ushortN bits) {
    return 0.5f * (hcl__operandN(bits) + hcl__at_mostN(hcl__operandN((ushortN)(bits + (ushort)1)), 65536.0f));
}

// Chooses between `bits` and `outer`, which is the same half or the next, from the sign of the true
// value less the midpoint.
ushortN hcl__round_by_sideN(ushortN bits, ushortN outer, floatN side) {
    intN outward = (side > 0.0f) | ((side == 0.0f) & ((convert_intN(bits) & 1) != 0));
    return convert_shortN(outward) != (short)0 ? outer : bits;
}

// Gives a result that is not negative the top bit of `sign`.
ushortN hcl__signed_resultN(ushortN bits, ushortN sign) {
    return hcl__one_nanN((ushortN)(bits | (sign & (ushort)0x8000)));
}

// The product of two fixed-point numbers, less `dropped` fraction bits.
long hcl__fixed_product(long a, long b, int dropped) {
    return (long)((ulong)mul_hi(a, b) << (64 - dropped) | (ulong)a * (ulong)b >> dropped);
}
