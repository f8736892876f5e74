// Loads and stores of bits. The plain forms touch one element at a time, so they need no more than an element's
// alignment; the aligned forms move a whole vector. None touches a byte that is not its own.

// The memory behind a pointer may have been written as any type.
@for BITS: uchar, ushort, uint, ulong
typedef {BITS}{N} hcl__aligned_{BITS}{N}_t __attribute__((__may_alias__));

// Throughout, `first` is the index of the first element from `base`.
@for BITS: uchar, ushort, uint, ulong
{BITS}{N} hcl__read_{BITS}{N}(const {SPACE} void *base, size_t first) {
    return ({BITS}{N})(@each(((const {SPACE} hcl__aligned_{BITS}_t *)base + first)[{I}]));
}

@for BITS: uchar, ushort, uint, ulong
void hcl__write_{BITS}{N}({BITS}{N} bits, {SPACE} void *base, size_t first) {
    @each((({SPACE} hcl__aligned_{BITS}_t *)base + first)[{I}] = bits{LANE});
}

@widths 1 2 4 8 16
@for BITS: uchar, ushort, uint, ulong
{BITS}{N} hcl__read_aligned_{BITS}{N}(const {SPACE} void *base, size_t first) {
    return *(const {SPACE} hcl__aligned_{BITS}{N}_t *)((const {SPACE} {BITS} *)base + first);
}

@widths 1 2 4 8 16
@for BITS: uchar, ushort, uint, ulong
void hcl__write_aligned_{BITS}{N}({BITS}{N} bits, {SPACE} void *base, size_t first) {
    *({SPACE} hcl__aligned_{BITS}{N}_t *)(({SPACE} {BITS} *)base + first) = bits;
}

// Through a three-element vector type, the compiler would touch the fourth slot too.
@for BITS: uchar, ushort, uint, ulong
{BITS}3 hcl__read_aligned_{BITS}3(const {SPACE} void *base, size_t first) { return hcl__read_{BITS}3(base, first); }

@for BITS: uchar, ushort, uint, ulong
void hcl__write_aligned_{BITS}3({BITS}3 bits, {SPACE} void *base, size_t first) { hcl__write_{BITS}3(bits, base, first); }

// Behind every store of bf16 and fp8.
@for BITS WIDE: uchar float, uchar double, ushort float, ushort double
@needs {WIDE}
void hcl__store_as_{BITS}{N}({WIDE}{N} value, size_t first, {SPACE} {BITS} *base, bool aligned,
        int format, int mode, bool saturates) {
    {BITS}{N} bits = convert_{BITS}{N}(hcl__encode_{WIDE}{N}(value, format, mode, saturates));
    if (aligned) hcl__write_aligned_{BITS}{N}(bits, base, first);
    else hcl__write_{BITS}{N}(bits, base, first);
}

// On a device without doubles, an integer would otherwise be rounded to float first.
@for BITS: uchar, ushort
@refused
void hcl__store_as_{BITS}{N}(int value, size_t first, {SPACE} {BITS} *base, bool aligned,
        int format, int mode, bool saturates);
