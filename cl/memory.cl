// The memory behind a half pointer may have been written as any type.
typedef ushortN hcl__aligned_ushortN_t __attribute__((__may_alias__));

ushortN hcl__read_ushortN(const SPACE void *address) {
    return (ushortN)(EACH(((const SPACE hcl__aligned_ushort_t *)address)[I]));
}

void hcl__write_ushortN(ushortN bits, SPACE void *address) {
    EACH(((SPACE hcl__aligned_ushort_t *)address)[I] = bits.sI);
}

// widths: 1 2 4 8 16
ushortN hcl__read_aligned_ushortN(const SPACE void *address) {
    return *(const SPACE hcl__aligned_ushortN_t *)address;
}

// widths: 1 2 4 8 16
void hcl__write_aligned_ushortN(ushortN bits, SPACE void *address) {
    *(SPACE hcl__aligned_ushortN_t *)address = bits;
}

// Through a three-element vector type, the compiler would touch the fourth slot too.
ushort3 hcl__read_aligned_ushort3(const SPACE void *address) {
    return (ushort3)(hcl__read_aligned_ushort2(address), hcl__read_ushort((const SPACE ushort *)address + 2));
}

void hcl__write_aligned_ushort3(ushort3 bits, SPACE void *address) {
    hcl__write_aligned_ushort2(bits.s01, address);
    hcl__write_ushort(bits.s2, (SPACE ushort *)address + 2);
}
