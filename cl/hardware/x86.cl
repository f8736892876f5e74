// widths: 2 3 4 8 16
typedef half hcl__storage_halfN_t __attribute__((__ext_vector_type__(N)));

// Hides that a float was a half. The compiler would otherwise compare such floats as halves, one lane at
// a time, and cancel the widening against a later narrowing, which leaves a signalling NaN as it is.
floatN hcl__opaqueN(floatN value) { return as_floatN(as_uintN(value) & ~1u); }

// widths: 2 3 4 8 16
floatN hcl__float_from_halfN(ushortN bits) {
    return hcl__opaqueN(__builtin_convertvector(__builtin_astype(bits, hcl__storage_halfN_t), floatN));
}

// Brings a number that is too small or too large for float into its range, where that matters to a
// directed mode. Zero, infinity and NaN pass through, and a double's exponent is wide enough for
// a product to tell them from the rest.
doubleN hcl__float_rangeN(doubleN value, int mode) {
    double tiny = as_double((1023L - 64) << 52);
    double huge = as_double((1023L + 64) << 52);
    double shrink = as_double((1023L - 900) << 52);
    doubleN grown = value * as_double((1023L + 950) << 52);
    if (mode == HCL__RTP) {
        doubleN least = grown < tiny ? grown : (doubleN)tiny;
        value = least > value ? least : value;
    } else {
        doubleN most = value * shrink + huge;
        value = most < value ? most : value;
    }
    if (mode == HCL__RTN) {
        doubleN most = grown > -tiny ? grown : (doubleN)-tiny;
        return most < value ? most : value;
    }
    doubleN least = value * shrink - huge;
    return least > value ? least : value;
}

// Rounds to odd into float, which then rounds to half as the double does.
// widths: 1 2 4 8 16
ushortN hcl__half_from_doubleN(doubleN value, int mode) {
    long excess = (1L << 29) - 1;
    longN bits = as_longN(mode == HCL__RTE ? value : hcl__float_rangeN(value, mode));
    doubleN odd = as_doubleN((bits | ((bits & excess) + excess)) & ~excess);
    return hcl__half_from_floatN(convert_floatN(odd), mode);
}

// Three lanes at a time are compiled poorly.
ushort3 hcl__half_from_double3(double3 value, int mode) {
    return hcl__half_from_double4(as_double4(value), mode).s012;
}

int3 hcl__ilogb_float3(float3 value) { return hcl__ilogb_float4(as_float4(value)).s012; }

// As a float, no half is subnormal.
intN hcl__ilogb_halfN(ushortN bits) {
    intN field = (as_intN(hcl__float_from_halfN(bits)) >> 23) & 0xFF;
    intN nonzero = field == 0xFF ? (intN)INT_MAX : field - 127;
    return field == 0 ? (intN)INT_MIN : nonzero;
}

doubleN hcl__double_from_halfN(ushortN bits) { return convert_doubleN(hcl__float_from_halfN(bits)); }

// Relying on alignment gains nothing here, and would crash the programs that only claim it.
// for BITS: uchar, ushort, uint, ulong
typedef BITSN hcl__aligned_BITSN_t __attribute__((__may_alias__, __aligned__(sizeof(BITS))));

// widths: 2 4 8 16
// for BITS: uchar, ushort, uint, ulong
BITSN hcl__read_BITSN(const SPACE void *base, size_t first) { return hcl__read_aligned_BITSN(base, first); }

// widths: 2 4 8 16
// for BITS: uchar, ushort, uint, ulong
void hcl__write_BITSN(BITSN bits, SPACE void *base, size_t first) { hcl__write_aligned_BITSN(bits, base, first); }

// for BITS: uchar, ushort, uint, ulong
BITS3 hcl__read_BITS3(const SPACE void *base, size_t first) {
    return (BITS3)(hcl__read_BITS2(base, first), hcl__read_BITS(base, first + 2));
}

// for BITS: uchar, ushort, uint, ulong
void hcl__write_BITS3(BITS3 bits, SPACE void *base, size_t first) {
    hcl__write_BITS2(bits.s01, base, first);
    hcl__write_BITS(bits.s2, base, first + 2);
}

// Without a branch, a scalar kernel is vectorised across work-items.
ushort hcl__round_by_table(float inner, float outer, ushort key, uint seed, uint16 masks) {
    return hcl__result(hcl__table_bit(key, seed, masks) != 0 ? outer : inner);
}
