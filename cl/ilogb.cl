// The exponent of a number, read from its encoding. A subnormal is first made normal by an exact operation on its
// fraction, taken as an integer, so a device that flushes subnormals gives the same.

// The exponent of an encoding of up to 32 bits. A subnormal's fraction is a small integer, whose
// exact conversion to float finds its leading one faster than clz does on most devices.
int{N} hcl__exponent{N}(int{N} bits, int exponent, int fraction) {
    int bias = (1 << (exponent - 1)) - 1;
    int{N} magnitude = bits & (int)((1u << (exponent + fraction)) - 1u);
    int{N} field = magnitude >> fraction;
    int{N} subnormal = (as_int{N}(convert_float{N}(magnitude)) >> 23) - (126 + bias + fraction);
    int{N} finite = field == 0 ? subnormal : field - bias;
    int{N} nonzero = field == 2 * bias + 1 ? (int{N})INT_MAX : finite;
    return magnitude == 0 ? (int{N})INT_MIN : nonzero;
}

int{N} hcl__ilogb_half{N}(ushort{N} bits) { return hcl__exponent{N}(convert_int{N}(bits), 5, 10); }

int{N} hcl__ilogb_float{N}(float{N} value) { return hcl__exponent{N}(as_int{N}(value), 8, 23); }

// With the exponent field of 2^52, a subnormal's fraction counts units: subtracting 2^52 leaves
// that integer, as a normal double.
@needs double
int{N} hcl__ilogb_double{N}(double{N} value) {
    long two_to_52 = (1023L + 52) << 52;
    long{N} magnitude = as_long{N}(value) & LONG_MAX;
    double{N} units = as_double{N}(magnitude | two_to_52) - as_double(two_to_52);
    int{N} field = convert_int{N}(as_ulong{N}(magnitude) >> 52);
    int{N} units_field = convert_int{N}(as_ulong{N}(units) >> 52) & 0x7FF;
    int{N} subnormal = units_field == 0 ? (int{N})INT_MIN : units_field - (1023 + 1074);
    int{N} finite = field == 0 ? subnormal : field - 1023;
    return field == 0x7FF ? (int{N})INT_MAX : finite;
}
