// The memory behind a pointer may have been written as any type.
// for BITS: uchar, ushort, uint, ulong
typedef BITSN hcl__aligned_BITSN_t __attribute__((__may_alias__));

// Throughout, `first` is the index of the first element from `base`.
// for BITS: uchar, ushort, uint, ulong
BITSN hcl__read_BITSN(const SPACE void *base, size_t first) {
    return (BITSN)(EACH(((const SPACE hcl__aligned_BITS_t *)base + first)[I]));
}

// for BITS: uchar, ushort, uint, ulong
void hcl__write_BITSN(BITSN bits, SPACE void *base, size_t first) {
    EACH(((SPACE hcl__aligned_BITS_t *)base + first)[I] = bits.sI);
}

// widths: 1 2 4 8 16
// for BITS: uchar, ushort, uint, ulong
BITSN hcl__read_aligned_BITSN(const SPACE void *base, size_t first) {
    return *(const SPACE hcl__aligned_BITSN_t *)((const SPACE BITS *)base + first);
}

// widths: 1 2 4 8 16
// for BITS: uchar, ushort, uint, ulong
void hcl__write_aligned_BITSN(BITSN bits, SPACE void *base, size_t first) {
    *(SPACE hcl__aligned_BITSN_t *)((SPACE BITS *)base + first) = bits;
}

// Through a three-element vector type, the compiler would touch the fourth slot too.
// for BITS: uchar, ushort, uint, ulong
BITS3 hcl__read_aligned_BITS3(const SPACE void *base, size_t first) { return hcl__read_BITS3(base, first); }

// for BITS: uchar, ushort, uint, ulong
void hcl__write_aligned_BITS3(BITS3 bits, SPACE void *base, size_t first) { hcl__write_BITS3(bits, base, first); }

// Behind every store of bf16 and fp8.
// for BITS WIDE: uchar float, uchar double, ushort float, ushort double
void hcl__store_as_BITSN(WIDEN value, size_t first, SPACE BITS *base, bool aligned, int exponent, int fraction, int largest,
                         int mode, bool saturates) {
    BITSN bits = convert_BITSN(hcl__encode_WIDEN(value, exponent, fraction, largest, mode, saturates));
    if (aligned) hcl__write_aligned_BITSN(bits, base, first);
    else hcl__write_BITSN(bits, base, first);
}
