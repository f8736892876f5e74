// The memory behind a half pointer may have been written as any type.
typedef ushortN hcl__aligned_ushortN_t __attribute__((__may_alias__));

// Throughout, `first` is the index of the first element from `base`.
ushortN hcl__read_ushortN(const SPACE void *base, size_t first) {
    return (ushortN)(EACH(((const SPACE hcl__aligned_ushort_t *)base + first)[I]));
}

void hcl__write_ushortN(ushortN bits, SPACE void *base, size_t first) {
    EACH(((SPACE hcl__aligned_ushort_t *)base + first)[I] = bits.sI);
}

// widths: 1 2 4 8 16
ushortN hcl__read_aligned_ushortN(const SPACE void *base, size_t first) {
    return *(const SPACE hcl__aligned_ushortN_t *)((const SPACE ushort *)base + first);
}

// widths: 1 2 4 8 16
void hcl__write_aligned_ushortN(ushortN bits, SPACE void *base, size_t first) {
    *(SPACE hcl__aligned_ushortN_t *)((SPACE ushort *)base + first) = bits;
}

// Through a three-element vector type, the compiler would touch the fourth slot too.
ushort3 hcl__read_aligned_ushort3(const SPACE void *base, size_t first) { return hcl__read_ushort3(base, first); }

void hcl__write_aligned_ushort3(ushort3 bits, SPACE void *base, size_t first) { hcl__write_ushort3(bits, base, first); }
