// What both x86 targets build on their conversions between half and float: doubles, by rounding to odd, and `ilogb`.

@widths 2 3 4 8 16
typedef half hcl__storage_half{N}_t __attribute__((__ext_vector_type__({LANES})));

// `value`, with nothing known of where it came from. It costs no instruction. An empty `asm` would do the same,
// but PoCL 5 and 6 abort on any.
float{N} hcl__fenced{N}(float{N} value) {
#ifdef HCL__FENCE
#pragma clang fp reassociate(on)
    return __arithmetic_fence(value);
#else
    return value;
#endif
}

// Hides that a float was a half. The compiler would otherwise compare such floats as halves, one lane at
// a time, and cancel the widening against a later narrowing, which leaves a signalling NaN as it is.
float{N} hcl__opaque{N}(float{N} value) { return as_float{N}(as_uint{N}(value) & ~1u); }

@widths 2 3 4 8 16
@override
float{N} hcl__float_from_half{N}(ushort{N} bits) {
    return hcl__opaque{N}(__builtin_convertvector(__builtin_astype(bits, hcl__storage_half{N}_t), float{N}));
}

// Brings a number that is too small or too large for float into its range, where that matters to a
// directed mode. Zero, infinity and NaN pass through, and a double's exponent is wide enough for
// a product to tell them from the rest.
@needs double
double{N} hcl__float_range{N}(double{N} value, int mode) {
    double tiny = as_double((1023L - 64) << 52);
    double huge = as_double((1023L + 64) << 52);
    double shrink = as_double((1023L - 900) << 52);
    double{N} grown = value * as_double((1023L + 950) << 52);
    if (mode == HCL__RTP) {
        double{N} least = grown < tiny ? grown : (double{N})tiny;
        value = least > value ? least : value;
    } else {
        double{N} most = value * shrink + huge;
        value = most < value ? most : value;
    }
    if (mode == HCL__RTN) {
        double{N} most = grown > -tiny ? grown : (double{N})-tiny;
        return most < value ? most : value;
    }
    double{N} least = value * shrink - huge;
    return least > value ? least : value;
}

// Rounds to odd into float, which then rounds to half as the double does.
@needs double
@override
ushort hcl__half_from_double(double value, int mode) {
    long excess = (1L << 29) - 1;
    long bits = as_long(mode == HCL__RTE ? value : hcl__float_range(value, mode));
    return hcl__half_from_float((float)as_double((bits | ((bits & excess) + excess)) & ~excess), mode);
}

// A vector takes two steps on words: the lower word becomes its top bit if it is not zero, which a float still holds.
@needs double
float4 hcl__odd_float4(double4 value) {
    uint8 words = as_uint8(value), most = as_uint8((ulong4)0xFFFFFFFF00000001);
    return convert_float4(as_double4((words < most ? words : most) << as_uint8((ulong4)31)));
}

@needs double
float2 hcl__odd_float2(double2 value) {
    uint4 words = as_uint4(value), most = as_uint4((ulong2)0xFFFFFFFF00000001);
    return convert_float2(as_double2((words < most ? words : most) << as_uint4((ulong2)31)));
}

@widths 8 16
@needs double
float{N} hcl__odd_float{N}(double{N} value) { return (float{N})(hcl__odd_float{H}(value.lo), hcl__odd_float{H}(value.hi)); }

@widths 2 4 8 16
@needs double
@override
ushort{N} hcl__half_from_double{N}(double{N} value, int mode) {
    return hcl__half_from_float{N}(hcl__odd_float{N}(mode == HCL__RTE ? value : hcl__float_range{N}(value, mode)), mode);
}

// Three lanes at a time are compiled poorly.
@needs double
@override
ushort3 hcl__half_from_double3(double3 value, int mode) {
    return hcl__half_from_double4(as_double4(value), mode).s012;
}

@override
int3 hcl__ilogb_float3(float3 value) { return hcl__ilogb_float4(as_float4(value)).s012; }

// As a float, no half is subnormal.
@override
int{N} hcl__ilogb_half{N}(ushort{N} bits) {
    int{N} field = (as_int{N}(hcl__float_from_half{N}(bits)) >> 23) & 0xFF;
    int{N} nonzero = field == 0xFF ? (int{N})INT_MAX : field - 127;
    return field == 0 ? (int{N})INT_MIN : nonzero;
}

@needs double
@override
double{N} hcl__double_from_half{N}(ushort{N} bits) { return convert_double{N}(hcl__float_from_half{N}(bits)); }
