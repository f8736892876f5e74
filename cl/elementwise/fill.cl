// Fills the table in which the kernel of `kernel.cl` looks up a function of 16 bits.

static inline __attribute__((always_inline)) {ENTRY_BITS}{N} entry(ushort{N} x) {
    {ENTRY}
}

kernel void fill(global {ENTRY_BITS} *table) {
    const size_t first = get_global_id(0) * {LANES};
    hcl__write_{ENTRY_BITS}{N}(entry((ushort{N})(@each({I})) + (ushort)first), table, first);
}
