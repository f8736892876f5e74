// From an estimate to the correctly rounded float. Both ends of the estimate's error bound are rounded, and nearly
// always agree. Where they do not, a tie lies between them: a table says on which side of it a function of one float
// is, and `last_resort.cl` works that out for two.
//
// What is not inlined takes and gives only vectors: PoCL would keep a structure on its stack once for every work-item.
// `hcl__name_estimate` is a function's method. `tables.cl` gives it its bound, and makes `hcl__name_of_float` of it.

typedef struct {
    // The result is near value * 2^scale, negated where the top bit of `sign` is set.
    hcl__wide{N} value;
    int{N} scale, sign;
    // How many times its function's bound the relative error may be.
    float{N} slack;
    // Where these hold, the result is `given`, negated likewise, or a NaN.
    int{N} is_given, is_invalid;
    float{N} given;
    // Known at compile time: whether the result can overflow or be subnormal. A subnormal one has no negative `value`.
    int is_scaled;
} hcl__estimate{N};

hcl__estimate{N} hcl__about{N}(hcl__wide{N} value, int{N} sign) {
    hcl__estimate{N} estimate = {value, (int{N})0, sign, (float{N})1.0f, (int{N})0, (int{N})0, (float{N})0.0f, 0};
    return estimate;
}

hcl__estimate{N} hcl__about{N}(hcl__wide{N} value, int{N} sign, int{N} scale) {
    hcl__estimate{N} estimate = hcl__about{N}(value, sign);
    estimate.scale = scale;
    estimate.is_scaled = 1;
    return estimate;
}

// This overrules what was given before.
hcl__estimate{N} hcl__unless{N}(hcl__estimate{N} estimate, int{N} condition, float{N} given) {
    estimate.is_given |= condition;
    estimate.given = condition ? given : estimate.given;
    return estimate;
}

hcl__estimate{N} hcl__invalid_if{N}(hcl__estimate{N} estimate, int{N} condition) {
    estimate.is_invalid |= condition;
    return estimate;
}

// An odd function whose slope at zero is 1 gives `x` itself, below 2^-13.
hcl__estimate{N} hcl__odd_about{N}(hcl__estimate{N} estimate, float{N} x) {
    estimate.sign ^= as_int{N}(x);
    return hcl__unless{N}(estimate, hcl__is_below{N}(x, 0x1p-13f), hcl__abs{N}(x));
}

// The bound of each function of two arguments.
float hcl__bound_of_two(void) { return 40 * 0x1p-48f; }

// Sets the result's `bits`, and says whether they are right in every lane: far from a tie, and a normal float.
bool hcl__rounds_plainly{N}(hcl__estimate{N} estimate, float{N} bound, uint{N} *bits) {
    uint{N} inner = as_uint{N}(hcl__stretched{N}(estimate.value, -bound));
    uint{N} outer = as_uint{N}(hcl__stretched{N}(estimate.value, bound));
    uint{N} shift = as_uint{N}(estimate.scale) << 23;
    int{N} doubt = inner != outer;
    if (estimate.is_scaled) {
        doubt |= ((inner & (uint)HCL__ABS) + shift - (1u << 23) >= 254u << 23) & !(estimate.is_given | estimate.is_invalid);
    }
    *bits = inner + shift;
    return !hcl__any{N}(doubt);
}

// The bits of both ends, in any range. A subnormal result is put on top of the least normal float, which has its ulp.
uint{N} hcl__inner_end{N}(float{N} high, float{N} low, int{N} scale, float{N} bound, uint{N} *outer) {
    hcl__wide{N} value = hcl__plus{N}(high, low);
    int{N} field = hcl__magnitude_bits{N}(hcl__stretched{N}(value, (float{N})0.0f)) >> 23;
    scale = max(scale, (int{N})-230);
    uint{N} base = field + scale < 1 ? as_uint{N}(1 - scale) << 23 : (uint{N})0u;
    uint{N} shift = field + scale < 1 ? -base : as_uint{N}(scale) << 23;
    value = hcl__plus{N}(value, as_float{N}(base));
    *outer = field + scale > 254 ? (uint{N})HCL__INFINITY : as_uint{N}(hcl__stretched{N}(value, bound)) + shift;
    uint{N} inner = as_uint{N}(hcl__stretched{N}(value, -bound));
    return as_int{N}((inner & (uint)HCL__ABS) >> 23) + scale > 254 ? (uint{N})HCL__INFINITY : inner + shift;
}

uint{N} hcl__finished{N}(hcl__estimate{N} estimate, uint{N} bits) {
    bits = (estimate.is_given ? as_uint{N}(estimate.given) : bits) ^ as_uint{N}(estimate.sign & INT_MIN);
    return estimate.is_invalid ? (uint{N})HCL__QUIET_NAN : bits;
}

// The bit that a table holds for `key`: the parity of two neighbouring words, each under a mask. Hashes of the key
// choose the place and the masks, so the table needs no keys, and little more than a bit for each.
uint hcl__stored_bit(uint key, __constant uint *table, uint words) {
    key = (key ^ key >> 15) * 0x9E3779B1u;
    table += (key >> 16) * (words - 1) >> 16;
    key = (key ^ key >> 15) * 0x9E3779B1u;
    uint bits = (table[0] & (key ^ key >> 16)) ^ (table[1] & key * 0x9E3779B1u);
    // Each four bits are folded into one, and a product sums those.
    bits ^= bits >> 1;
    return ((bits ^ bits >> 2) & 0x11111111u) * 0x11111111u >> 28 & 1u;
}

@rare
uint{N} hcl__end_by_table{N}(float{N} high, float{N} low, int{N} scale, float{N} bound, uint{N} key, __constant uint *table, uint words) {
    uint{N} outer;
    uint{N} inner = hcl__inner_end{N}(high, low, scale, bound, &outer);
    return (uint{N})(@each(inner{LANE} != outer{LANE} && hcl__stored_bit(key{LANE}, table, words) ? outer{LANE} : inner{LANE}));
}

uint{N} hcl__bits_by_table{N}(hcl__estimate{N} estimate, float{N} bound, uint{N} key, __constant uint *table, uint words) {
    uint{N} bits;
    if (HCL__EXPECT(hcl__rounds_plainly{N}(estimate, bound, &bits), 1)) return bits;
    return hcl__end_by_table{N}(hcl__leading{N}(estimate.value), hcl__trailing{N}(estimate.value), estimate.scale, bound, key, table, words);
}

// Finishes a function of one float. `key` is the argument, or its magnitude if the sign changes no digit.
uint{N} hcl__round_estimate{N}(hcl__estimate{N} estimate, float{N} bound, uint{N} key, __constant uint *table, uint words) {
    estimate = hcl__invalid_if{N}(estimate, hcl__is_nan{N}(as_float{N}(key)));
    return hcl__finished{N}(estimate, hcl__bits_by_table{N}(estimate, bound * estimate.slack, key, table, words));
}
