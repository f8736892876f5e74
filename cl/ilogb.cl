// The exponent of an encoding of up to 32 bits. A subnormal's fraction is a small integer, whose
// exact conversion to float finds its leading one faster than clz does on most devices.
intN hcl__exponentN(intN bits, int exponent, int fraction) {
    int bias = (1 << (exponent - 1)) - 1;
    intN magnitude = bits & (int)((1u << (exponent + fraction)) - 1u);
    intN field = magnitude >> fraction;
    intN subnormal = (as_intN(convert_floatN(magnitude)) >> 23) - (126 + bias + fraction);
    intN finite = field == 0 ? subnormal : field - bias;
    intN nonzero = field == 2 * bias + 1 ? (intN)INT_MAX : finite;
    return magnitude == 0 ? (intN)INT_MIN : nonzero;
}

intN hcl__ilogb_halfN(ushortN bits) { return hcl__exponentN(convert_intN(bits), 5, 10); }

intN hcl__ilogb_floatN(floatN value) { return hcl__exponentN(as_intN(value), 8, 23); }

// With the exponent field of 2^52, a subnormal's fraction counts units: subtracting 2^52 leaves
// that integer, as a normal double.
intN hcl__ilogb_doubleN(doubleN value) {
    long two_to_52 = (1023L + 52) << 52;
    longN magnitude = as_longN(value) & LONG_MAX;
    doubleN units = as_doubleN(magnitude | two_to_52) - as_double(two_to_52);
    intN field = convert_intN(as_ulongN(magnitude) >> 52);
    intN units_field = convert_intN(as_ulongN(units) >> 52) & 0x7FF;
    intN subnormal = units_field == 0 ? (intN)INT_MIN : units_field - (1023 + 1074);
    intN finite = field == 0 ? subnormal : field - 1023;
    return field == 0x7FF ? (intN)INT_MAX : finite;
}
