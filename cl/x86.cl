// widths: 2 3 4 8 16
typedef half hcl__storage_halfN_t __attribute__((__ext_vector_type__(N)));

// The compiler's own conversions, which it can vectorise across work-items.
float hcl__float_from_half(ushort bits) { return __builtin_load_halff((const half *)&bits); }

// widths: 2 3 4 8 16
floatN hcl__float_from_halfN(ushortN bits) {
    return __builtin_convertvector(__builtin_astype(bits, hcl__storage_halfN_t), floatN);
}

ushort hcl__nearest_half(float value) {
    ushort bits;
    __builtin_store_halff(value, (half *)&bits);
    return bits;
}

// widths: 2 3 4 8 16
ushortN hcl__nearest_halfN(floatN value) {
    return __builtin_astype(__builtin_convertvector(value, hcl__storage_halfN_t), ushortN);
}

// Those conversions only round to nearest; a directed result is at most one step from there.
ushortN hcl__half_from_floatN(floatN value, int mode) {
    ushortN nearest = hcl__nearest_halfN(value);
    if (mode == HCL__RTE) {
        // The compiler cancels a widening against this narrowing, which leaves a signalling NaN as it is.
        shortN magnitude = as_shortN((ushortN)(nearest & (ushort)0x7FFF));
        return magnitude > (short)0x7C00 ? nearest | (ushort)0x200 : nearest;
    }
    intN exact = as_intN(value) & (int)HCL__ABS;
    intN rounded = as_intN(hcl__float_from_halfN(nearest)) & (int)HCL__ABS;
    intN correction = hcl__rounds_outwardN(as_intN(value), mode) ? (rounded < exact) & 1 : -((rounded > exact) & 1);
    intN bits = convert_intN(nearest);
    return convert_ushortN(exact > (int)HCL__INFINITY ? bits | 0x200 : bits + correction);
}

// Rounds to odd into float, which then rounds to half as the double does.
ushortN hcl__half_from_doubleN(doubleN value, int mode) {
    if (mode == HCL__RTE) {
        long excess = (1L << 29) - 1;
        longN bits = as_longN(value);
        doubleN odd = as_doubleN((bits | ((bits & excess) + excess)) & ~excess);
        return hcl__half_from_floatN(convert_floatN(odd), mode);
    }
    // A directed mode must also tell tiny from zero and huge from infinite, so the range is clamped
    // to 2^-64 .. 2^64 before the exponent is rebiased.
    intN top = hcl__odd_top_wordN(value);
    intN magnitude = top & (int)HCL__ABS;
    intN clamped = magnitude < (1023 - 64) << 20 ? (intN)((1023 - 64) << 20) : magnitude;
    clamped = clamped > (1023 + 64) << 20 ? (intN)((1023 + 64) << 20) : clamped;
    intN regular = (clamped - ((1023 - 127) << 20)) << 3;
    // Zero, infinity and NaN, whose exponent fields are all zeros or all ones, need only the shift.
    intN shifted = as_intN(as_uintN(magnitude) << 3) & (int)HCL__ABS;
    intN odd = as_uintN(magnitude - 1) < 0x7FEFFFFFu ? regular : shifted;
    return hcl__half_from_floatN(as_floatN(odd | (top & INT_MIN)), mode);
}

doubleN hcl__double_from_halfN(ushortN bits) { return convert_doubleN(hcl__float_from_halfN(bits)); }

// widths: 2 4 8 16
typedef ushortN hcl__loose_ushortN_t __attribute__((__may_alias__, __aligned__(2)));

// widths: 2 4 8 16
ushortN hcl__read_ushortN(const SPACE void *address) { return *(const SPACE hcl__loose_ushortN_t *)address; }

// widths: 2 4 8 16
void hcl__write_ushortN(ushortN bits, SPACE void *address) { *(SPACE hcl__loose_ushortN_t *)address = bits; }

ushort3 hcl__read_ushort3(const SPACE void *address) {
    return (ushort3)(hcl__read_ushort2(address), hcl__read_ushort((const SPACE ushort *)address + 2));
}

void hcl__write_ushort3(ushort3 bits, SPACE void *address) {
    hcl__write_ushort2(bits.s01, address);
    hcl__write_ushort(bits.s2, (SPACE ushort *)address + 2);
}
