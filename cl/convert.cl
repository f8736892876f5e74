// Conversions between floats or doubles and any narrower format. Narrowing adds a carry to the encoding and shifts it;
// widening moves the fields. A double is first cut to 32 bits, rounding to odd. No step depends on the device's
// rounding mode or on subnormal arithmetic.

// Whether a directed mode moves a number away from zero; `bits` carries its sign on top.
int{N} hcl__rounds_outward{N}(int{N} bits, int mode) {
    return mode == HCL__RTP ? bits >= 0 : mode == HCL__RTN ? bits < 0 : (int{N})0;
}

// Shifts a magnitude right by 31 at most. A directed mode rounds it up where it is `outward`.
uint{N} hcl__shift_rounding{N}(uint{N} scaled, uint{N} dropped, int{N} outward, int mode) {
    uint{N} below_unit = ((uint{N})1u << dropped) - 1u;
    uint{N} carry = mode == HCL__RTE ? (below_unit >> 1) + ((scaled >> dropped) & 1u) : outward ? below_unit : (uint{N})0u;
    return (scaled + carry) >> dropped;
}

// A format is a constant such as HCL__BF16, which holds a number of its own above these fields.
int hcl__exponent_bits(int format) { return format >> 20 & 0xF; }

int hcl__fraction_bits(int format) { return format >> 16 & 0xF; }

// The encoding of the largest number. The next is infinity, or the NaN of a format that has no infinity.
int hcl__largest(int format) { return format & 0xFFFF; }

// A NaN's sign and top fraction bits in a narrower format, with the quiet bit set.
int{N} hcl__narrow_nan{N}(int{N} bits, int source_fraction, int format) {
    int exponent = hcl__exponent_bits(format), fraction = hcl__fraction_bits(format), largest = hcl__largest(format);
    int sign_bit = 1 << (exponent + fraction);
    int quiet_nan = (largest + 1) | 1 << (fraction - 1);
    return ((bits >> 31) & sign_bit) | quiet_nan | ((bits >> (source_fraction - fraction)) & (sign_bit - 1));
}

// Rounds a 32-bit format to a narrower one. Integers only, so no floating-point setting matters.
// Oclgrind miscomputes `clamp` with scalar bounds.
int{N} hcl__narrow_at_once{N}(int{N} bits, int source_fraction, int format, int mode, bool saturates) {
    int exponent = hcl__exponent_bits(format), fraction = hcl__fraction_bits(format), largest = hcl__largest(format);
    int source_infinity = (int)HCL__ABS >> source_fraction << source_fraction;
    int source_bias = (1 << (30 - source_fraction)) - 1;
    // The source's exponent field at the target's smallest normal number.
    int normal = source_bias - (1 << (exponent - 1)) + 2;

    // Lowering the field rebiases a normal result, and bares the implicit one of a subnormal result,
    // which then drops one more bit for each step below `normal`.
    int{N} magnitude = bits & (int)HCL__ABS;
    int{N} field = normal == 1 ? (int{N})1 : clamp(magnitude >> source_fraction, (int{N})1, (int{N})normal);
    uint{N} scaled = as_uint{N}(magnitude - ((field - 1) << source_fraction));
    uint{N} dropped = as_uint{N}(clamp(source_fraction - fraction + normal - field, (int{N})0, (int{N})31));

    // Adding before the shift carries into the exponent, and on into infinity, by itself.
    int{N} outward = hcl__rounds_outward{N}(bits, mode);
    int{N} rounded = as_int{N}(hcl__shift_rounding{N}(scaled, dropped, outward, mode));

    int{N} overflows = saturates ? (int{N})0 : mode == HCL__RTE ? (int{N})1 : outward | (magnitude == source_infinity);
    if (normal > 1) rounded = clamp(rounded, (int{N})0, overflows != 0 ? (int{N})(largest + 1) : (int{N})largest);
    rounded |= (bits >> 31) & (1 << (exponent + fraction));
    int{N} not_a_number = hcl__narrow_nan{N}(bits, source_fraction, format);
    return magnitude > source_infinity ? not_a_number : rounded;
}

@widths 1 2 3 4 8
int{N} hcl__narrow{N}(int{N} bits, int source_fraction, int format, int mode, bool saturates) {
    return hcl__narrow_at_once{N}(bits, source_fraction, format, mode, saturates);
}

// PoCL 7 inlines whatever takes 512 bits, and unoptimised, all those variables would overflow its stack.
@widths 16
int{N} hcl__narrow{N}(int{N} bits, int source_fraction, int format, int mode, bool saturates) {
#if defined(POCL_DEVICE_ADDRESS_BITS) && !defined(__OPTIMIZE__)
    return (int{N})(hcl__narrow_at_once{H}(bits.lo, source_fraction, format, mode, saturates),
                    hcl__narrow_at_once{H}(bits.hi, source_fraction, format, mode, saturates));
#else
    return hcl__narrow_at_once{N}(bits, source_fraction, format, mode, saturates);
#endif
}

// A double's top word, made odd if the low word is not zero. It has 20 fraction bits, and rounds
// to any format with 18 or fewer as the double does.
@needs double
int{N} hcl__odd_top_word{N}(double{N} value) {
    int{N} top = convert_int{N}(as_long{N}(value) >> 32);
    return top | ((convert_int{N}(as_long{N}(value)) != 0) & 1);
}

// The float equal to an encoding in a narrower format.
float{N} hcl__widen{N}(int{N} bits, int format) {
    int exponent = hcl__exponent_bits(format), fraction = hcl__fraction_bits(format), largest = hcl__largest(format);
    int bias = (1 << (exponent - 1)) - 1;
    int{N} magnitude = bits & ((1 << (exponent + fraction)) - 1);
    int{N} aligned = magnitude << (23 - fraction);
    if (bias == 127) return as_float{N}(as_uint{N}(bits) << (23 - fraction) | as_uint{N}(magnitude > largest + 1 ? (int{N})HCL__QUIET_NAN : (int{N})0));

    // A subnormal is a small integer times a power of two, and no step of that product is subnormal.
    float least = as_float((128 - bias - fraction) << 23);
    int{N} subnormal = as_int{N}(convert_float{N}(magnitude) * least);
    int{N} finite = magnitude < (1 << fraction) ? subnormal : aligned + ((127 - bias) << 23);
    int{N} special = (magnitude & ((1 << fraction) - 1)) != 0 ? aligned | (int)HCL__QUIET_NAN : (int{N})HCL__INFINITY;
    uint{N} sign_bit = as_uint{N}(bits) >> (exponent + fraction) << 31;
    return as_float{N}(sign_bit | as_uint{N}(magnitude <= largest ? finite : special));
}

// The conversions for any format, which a target may replace.
int{N} hcl__encode_float{N}(float{N} value, int format, int mode, bool saturates) {
    return hcl__narrow{N}(as_int{N}(value), 23, format, mode, saturates);
}

@needs double
int{N} hcl__encode_double{N}(double{N} value, int format, int mode, bool saturates) {
    return hcl__narrow{N}(hcl__odd_top_word{N}(value), 20, format, mode, saturates);
}

float{N} hcl__decode{N}(int{N} bits, int format) { return hcl__widen{N}(bits, format); }

// Every target has instructions for halves, so they get functions of their own to replace.
ushort{N} hcl__half_from_float{N}(float{N} value, int mode) {
    return convert_ushort{N}(hcl__narrow{N}(as_int{N}(value), 23, HCL__HALF, mode, false));
}

@needs double
ushort{N} hcl__half_from_double{N}(double{N} value, int mode) {
    return convert_ushort{N}(hcl__encode_double{N}(value, HCL__HALF, mode, false));
}

float{N} hcl__float_from_half{N}(ushort{N} bits) { return hcl__widen{N}(convert_int{N}(bits), HCL__HALF); }

// A hardware conversion may drop a NaN's payload, so that is moved by hand.
@needs double
double{N} hcl__double_from_float{N}(float{N} value) {
    long{N} wide = convert_long{N}(as_int{N}(value));
    long{N} not_a_number = as_long{N}(as_ulong{N}(wide) << 29) | 0x7FF8000000000000L;
    long{N} number = as_long{N}(convert_double{N}(value));
    return as_double{N}((wide & (long)HCL__ABS) > (long)HCL__INFINITY ? not_a_number : number);
}

@needs double
double{N} hcl__double_from_half{N}(ushort{N} bits) { return hcl__double_from_float{N}(hcl__float_from_half{N}(bits)); }
