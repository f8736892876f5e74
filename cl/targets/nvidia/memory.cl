// Loads and stores as whole words, up to 16 bytes at once, wherever the pointer turns out to be aligned.

// The widest access is four 32-bit words, and the compiler reaches it only from a word type.
@widths 2 4 8 16
@for BITS WORDS: ushort uint{H}, uint uint{N}, ulong ulong{N}
typedef {WORDS} hcl__words_{BITS}{N}_t __attribute__((__may_alias__, __aligned__(sizeof({WORDS}) < 16 ? sizeof({WORDS}) : 16)));

@for WIDTH WORDS: 2 ushort, 4 uint, 8 uint2, 16 uint4
typedef {WORDS} hcl__words_uchar{WIDTH}_t __attribute__((__may_alias__));

@widths 2 4 8 16
@for BITS: uchar, ushort, uint, ulong
@override
{BITS}{N} hcl__read_aligned_{BITS}{N}(const {SPACE} void *base, size_t first) {
    return __builtin_astype(*(const {SPACE} hcl__words_{BITS}{N}_t *)((const {SPACE} {BITS} *)base + first), {BITS}{N});
}

@widths 2 4 8 16
@for BITS: uchar, ushort, uint, ulong
@override
void hcl__write_aligned_{BITS}{N}({BITS}{N} bits, {SPACE} void *base, size_t first) {
    *({SPACE} hcl__words_{BITS}{N}_t *)(({SPACE} {BITS} *)base + first) = __builtin_astype(bits, hcl__words_{BITS}{N}_t);
}

// Most pointers are aligned although nothing promises it. An offset cannot change that, so the test
// leaves a loop. A private array is not tested: that would force it out of registers.
@widths 2 4 8 16
@for BITS: uchar, ushort, uint, ulong
@override
{BITS}{N} hcl__read_{BITS}{N}(const {SPACE} void *base, size_t first) {
    if (!{IS_PRIVATE} && (size_t)base % __alignof__(hcl__words_{BITS}{N}_t) == 0) return hcl__read_aligned_{BITS}{N}(base, first);
    return ({BITS}{N})(@each(hcl__read_{BITS}(base, first + {I})));
}

@widths 2 4 8 16
@for BITS: uchar, ushort, uint, ulong
@override
void hcl__write_{BITS}{N}({BITS}{N} bits, {SPACE} void *base, size_t first) {
    if (!{IS_PRIVATE} && (size_t)base % __alignof__(hcl__words_{BITS}{N}_t) == 0) hcl__write_aligned_{BITS}{N}(bits, base, first);
    else @each(hcl__write_{BITS}(bits{LANE}, base, first + {I}));
}
