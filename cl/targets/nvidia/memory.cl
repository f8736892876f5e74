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

// Pairs of halves at any address. All lie in aligned words but the last two, or else the last and the first.
// It stays a call, or the assembler would issue it under a predicate for aligned pointers too.
@widths 4 8
@rare
uint{N} hcl__read_pairs{N}(const {SPACE} void *base, size_t first) {
    const {SPACE} hcl__aligned_ushort_t *halves = (const {SPACE} hcl__aligned_ushort_t *)base + first;
    uint is_odd = (size_t)base / 2 % 2;
    uint ends = halves[2 * {LANES} - 2 + is_odd] | (uint)halves[is_odd ? 0 : 2 * {LANES} - 1] << 16;
    uint{N} words = (uint{N})(@each({I} == {LANES} - 1 ? ends : hcl__read_uint(halves + is_odd, {I})));
    uint{N} before = __builtin_shufflevector(words, words, @each(({I} + {LANES} - 1) % {LANES}));
    return is_odd ? words << 16 | before >> 16 : words;
}

@widths 2 4 8 16
@for BITS: uchar, uint, ulong
{BITS}{N} hcl__read_misaligned_{BITS}{N}(const {SPACE} void *base, size_t first) {
    return ({BITS}{N})(@each(hcl__read_{BITS}(base, first + {I})));
}

@widths 2 4
ushort{N} hcl__read_misaligned_ushort{N}(const {SPACE} void *base, size_t first) {
    return (ushort{N})(@each(hcl__read_ushort(base, first + {I})));
}

@widths 8 16
ushort{N} hcl__read_misaligned_ushort{N}(const {SPACE} void *base, size_t first) {
    if (!{IS_PRIVATE}) return as_ushort{N}(hcl__read_pairs{H}(base, first));
    return (ushort{N})(@each(hcl__read_ushort(base, first + {I})));
}

// Most pointers are aligned although nothing promises it. An offset cannot change that, so the test
// leaves a loop. A private array is not tested: that would force it out of registers.
@widths 2 4 8 16
@for BITS: uchar, ushort, uint, ulong
@override
{BITS}{N} hcl__read_{BITS}{N}(const {SPACE} void *base, size_t first) {
    if (!{IS_PRIVATE} && (size_t)base % __alignof__(hcl__words_{BITS}{N}_t) == 0) return hcl__read_aligned_{BITS}{N}(base, first);
    return hcl__read_misaligned_{BITS}{N}(base, first);
}

@widths 2 4 8 16
@for BITS: uchar, ushort, uint, ulong
@override
void hcl__write_{BITS}{N}({BITS}{N} bits, {SPACE} void *base, size_t first) {
    if (!{IS_PRIVATE} && (size_t)base % __alignof__(hcl__words_{BITS}{N}_t) == 0) hcl__write_aligned_{BITS}{N}(bits, base, first);
    else @each(hcl__write_{BITS}(bits{LANE}, base, first + {I}));
}
