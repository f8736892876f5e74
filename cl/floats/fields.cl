// Takes floats apart as integers, so that flushing subnormals or giving up infinities changes nothing.

bool hcl__any{N}(int{N} truths) {
    int all = 0;
    @each(all |= truths{LANE});
    return all != 0;
}

int{N} hcl__is_zero{N}(float{N} x) { return hcl__magnitude_bits{N}(x) == 0; }

int{N} hcl__is_nan{N}(float{N} x) { return hcl__magnitude_bits{N}(x) > (int)HCL__INFINITY; }

// Whether the sign bit is set on anything but a zero.
int{N} hcl__is_negative{N}(float{N} x) { return as_uint{N}(x) > 0x80000000u; }

// Whether |x| < limit, which never holds for a NaN.
int{N} hcl__is_below{N}(float{N} x, float limit) { return hcl__magnitude_bits{N}(x) < as_int(limit); }

// |x|, brought within the limits. A NaN gives `most`.
float{N} hcl__held{N}(float{N} x, float least, float most) {
    return as_float{N}(min(max(hcl__magnitude_bits{N}(x), (int{N})as_int(least)), (int{N})as_int(most)));
}

// The bits of |x| as if no float were subnormal: the exponent field may be zero or negative.
int{N} hcl__normal_bits{N}(float{N} x) {
    int{N} bits = hcl__magnitude_bits{N}(x);
    return bits < 1 << 23 ? as_int{N}({TO_FLOAT}(bits)) - (149 << 23) : bits;
}

// The float with these bits, over 2^count.
float{N} hcl__halved{N}(int{N} bits, int{N} count) { return as_float{N}(as_uint{N}(bits) - (as_uint{N}(count) << 23)); }

// |x| / 2^scale, where `scale` is zero unless that is needed to bring the exponent up to `least`.
float{N} hcl__raised{N}(float{N} x, int least, int{N} *scale) {
    int{N} bits = hcl__normal_bits{N}(x);
    *scale = min((bits >> 23) - (127 + least), (int{N})0);
    return hcl__halved{N}(bits, *scale);
}

// x / 2^scale, where `scale` is zero unless x is over 2^51. So the square is a float, and adding 1 still does not
// count.
float{N} hcl__lowered{N}(float{N} x, int{N} *scale) {
    *scale = max((as_int{N}(x) >> 23) - (127 + 50), (int{N})0);
    return hcl__halved{N}(as_int{N}(x), *scale);
}

// |x| less the nearest whole number, exactly. The top bit of `odd` tells that number's parity. From 2^23 on a float's
// last bit is its units, and from 2^24 on it is even.
float{N} hcl__less_whole{N}(float{N} x, int{N} *odd) {
    float{N} magnitude = hcl__held{N}(x, 0.0f, 0x1p24f);
    float{N} shift = hcl__is_below{N}(x, 0x1p23f) ? (float{N})0x1p23f : (float{N})0.0f;
    float{N} shifted = hcl__kept{N}(magnitude + shift);
    *odd = as_int{N}(as_uint{N}(shifted) << 31);
    return hcl__kept{N}(magnitude - hcl__kept{N}(shifted - shift));
}

// The magnitudes of two floats, each as a number from 1 to 2.
typedef struct {
    float{N} greater, lesser;
    // That of the greater, and how far the lesser's is below it.
    int{N} exponent, gap;
    // Whether `y` is the greater.
    int{N} is_steep;
} hcl__legs{N};

hcl__legs{N} hcl__legs_of{N}(float{N} x, float{N} y) {
    int{N} x_bits = hcl__normal_bits{N}(x);
    int{N} y_bits = hcl__normal_bits{N}(y);
    int{N} greater = max(x_bits, y_bits);
    int{N} lesser = min(x_bits, y_bits);
    hcl__legs{N} legs = {
        as_float{N}(greater & 0x7FFFFF | as_int(1.0f)), as_float{N}(lesser & 0x7FFFFF | as_int(1.0f)),
        (greater >> 23) - 127, (greater >> 23) - (lesser >> 23), y_bits > x_bits};
    return legs;
}
