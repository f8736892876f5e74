// Loads and stores of whole vectors, which x86 does at any alignment.

// Relying on alignment gains nothing here, and would crash the programs that only claim it.
@for BITS: uchar, ushort, uint, ulong
@override
typedef {BITS}{N} hcl__aligned_{BITS}{N}_t __attribute__((__may_alias__, __aligned__(sizeof({BITS}))));

@widths 2 4 8 16
@for BITS: uchar, ushort, uint, ulong
@override
{BITS}{N} hcl__read_{BITS}{N}(const {SPACE} void *base, size_t first) { return hcl__read_aligned_{BITS}{N}(base, first); }

@widths 2 4 8 16
@for BITS: uchar, ushort, uint, ulong
@override
void hcl__write_{BITS}{N}({BITS}{N} bits, {SPACE} void *base, size_t first) { hcl__write_aligned_{BITS}{N}(bits, base, first); }

@for BITS: uchar, ushort, uint, ulong
@override
{BITS}3 hcl__read_{BITS}3(const {SPACE} void *base, size_t first) {
    return ({BITS}3)(hcl__read_{BITS}2(base, first), hcl__read_{BITS}(base, first + 2));
}

@for BITS: uchar, ushort, uint, ulong
@override
void hcl__write_{BITS}3({BITS}3 bits, {SPACE} void *base, size_t first) {
    hcl__write_{BITS}2(bits.s01, base, first);
    hcl__write_{BITS}(bits.s2, base, first + 2);
}
