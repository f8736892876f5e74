// Whether a function of two arguments rounds outward at the tie above `inner`, to which its estimate has come too near.
// All of it is in integers. A `ulong2` is one number of 128 bits, with the low word first.

ulong2 hcl__long_sum(ulong2 a, ulong2 b) { return (ulong2)(a.s0 + b.s0, a.s1 + b.s1 + (a.s0 + b.s0 < a.s0)); }

ulong2 hcl__long_difference(ulong2 a, ulong2 b) { return (ulong2)(a.s0 - b.s0, a.s1 - b.s1 - (a.s0 < b.s0)); }

// The high 128 bits of the product, less than 3 too low.
ulong2 hcl__long_product(ulong2 a, ulong2 b) {
    ulong2 top = (ulong2)(a.s1 * b.s1, mul_hi(a.s1, b.s1));
    return hcl__long_sum(hcl__long_sum(top, (ulong2)(mul_hi(a.s1, b.s0), 0)), (ulong2)(mul_hi(a.s0, b.s1), 0));
}

// a * 2^count, without the bits that leave either end.
ulong2 hcl__long_shift(ulong2 a, int count) {
    if (count <= -128 || count >= 128) return (ulong2)0;
    if (count >= 64) return (ulong2)(0, a.s0 << (count - 64));
    if (count <= -64) return (ulong2)(a.s1 >> (-64 - count), 0);
    if (count >= 0) return (ulong2)(a.s0 << count, a.s1 << count | a.s0 >> 1 >> (63 - count));
    return (ulong2)(a.s0 >> -count | a.s1 << (64 + count), a.s1 >> -count);
}

// The 24 bits of a normal float.
ulong hcl__digits(float x) { return as_uint(x) & 0x7FFFFFu | 0x800000u; }

// The tie is this odd number times 2^unit.
ulong hcl__tie_above(uint inner, int *unit) {
    int field = max((int)(inner >> 23), 1);
    *unit = field - 151;
    return 2 * (ulong)(inner - ((uint)(field - 1) << 23)) + 1;
}

// Exact: compares the lesser square with what the greater lacks of the tie's.
@rare
bool hcl__length_passes_tie(float x, float y, uint inner) {
    int unit;
    hcl__legs legs = hcl__legs_of(x, y);
    ulong tie = hcl__tie_above(inner, &unit);
    tie <<= unit - (legs.exponent - 24);
    ulong greater = 2 * hcl__digits(legs.greater), lesser = 2 * hcl__digits(legs.lesser);
    ulong lacking = (tie * tie - greater * greater) << 2 * legs.gap;
    return lesser * lesser + (inner & 1) > lacking;
}

// Squaring a number from 1 to 2 doubles its logarithm to base 2. Returns the bit that leaves that.
long hcl__next_log_bit(ulong2 *number) {
    ulong2 square = hcl__long_product(*number, *number);
    *number = hcl__long_shift(square, square.s1 >> 63 ? 0 : 1);
    return (long)(square.s1 >> 63);
}

// What the second argument of a power is: the bits of a float y, an integer y, or an integer 1 / y.
enum { HCL__FLOAT_POWER, HCL__WHOLE_POWER, HCL__ROOT_POWER };

// With y = a / b, finds the sign of a log2 |x| - b log2 tie, a bit of each logarithm at a time. `lead` is the part
// known so far, in units of the last bit, and the rest is worth about |a| + b of those at most. The squares' errors add
// up to under 2^-124, so 120 bits can be trusted. What is still open then is taken for a tie.
@rare
bool hcl__power_passes_tie(float x, int power, int kind, uint inner) {
    long a = power, b = 1;
    if (kind == HCL__FLOAT_POWER) {
        int exponent = (power >> 23 & 255) - 150;
        a = (long)(hcl__digits(as_float(power)) << max(exponent, 0));
        a = power < 0 ? -a : a;
        b = (long)(1ul << max(-exponent, 0));
    } else if (kind == HCL__ROOT_POWER) {
        b = (long)abs(a);
        a = power < 0 ? -1 : 1;
    }
    int unit, bits = hcl__normal_bits(x);
    ulong tie = hcl__tie_above(inner, &unit);
    ulong2 of_x = (ulong2)(0, hcl__digits(as_float(bits)) << 40), of_tie = (ulong2)(0, tie << clz(tie));
    ulong lead = (ulong)a * (ulong)((bits >> 23) - 127) - (ulong)b * (unit + 63 - clz(tie));
    for (int bit = 0; bit < 120; bit++) {
        if (abs((long)lead) >= 2 * (abs(a) + (ulong)b)) return (long)lead > 0;
        lead = 2 * lead + (ulong)(a * hcl__next_log_bit(&of_x)) - (ulong)(b * hcl__next_log_bit(&of_tie));
    }
    return inner & 1;
}

// The tie is an angle t from the nearest axis, and the point is beyond it if lesser * t cot t > greater * t. Angles
// have 126 bits after the point, and t is kept times 2^gap, so a tiny one loses none. No angle is a tie.
@rare
bool hcl__angle_passes_tie(float y, float x, uint inner, bool in_radians) {
    int unit;
    hcl__legs legs = hcl__legs_of(x, y);
    bool is_left = as_int(x) < 0, counts_back = legs.is_steep != is_left;
    ulong2 one = (ulong2)(0, 1ul << 62), half_turn = in_radians ? hcl__fixed_long_pi() : one;
    ulong2 axis = legs.is_steep ? hcl__long_shift(half_turn, -1) : is_left ? half_turn : (ulong2)0;
    ulong2 tie = (ulong2)(hcl__tie_above(inner, &unit), 0);
    tie = hcl__long_shift(tie, 126 + unit + legs.gap);
    axis = hcl__long_shift(axis, legs.gap);
    ulong2 angle = counts_back ? hcl__long_difference(axis, tie) : hcl__long_difference(tie, axis);
    if (!in_radians) angle = hcl__long_shift(hcl__long_product(angle, hcl__fixed_long_pi()), 2);

    ulong2 fraction = hcl__long_shift(angle, 2 - legs.gap), square = hcl__long_product(fraction, fraction), series = 0;
    for (uint word = 0; word < sizeof(hcl__cotangent_series) / sizeof(ulong); word += 2) {
        series = hcl__long_product(hcl__long_sum(series, (ulong2)(hcl__cotangent_series[word], hcl__cotangent_series[word + 1])), square);
    }
    ulong2 rise = hcl__long_product(hcl__long_difference(one, hcl__long_shift(series, -2)), (ulong2)(0, hcl__digits(legs.lesser) << 40));
    ulong2 run = hcl__long_product(angle, (ulong2)(0, hcl__digits(legs.greater) << 40));
    return ((long)hcl__long_difference(run, rise).s1 < 0) != counts_back;
}
