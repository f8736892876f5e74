// Elements `stride` apart.
// for BITS: uchar, ushort, uint, ulong
BITSN hcl__read_run_BITSN(const __global BITS *first, long stride) {
    if (stride == 1) return hcl__read_BITSN(first, 0);
    if (stride == 0) return (BITSN)(*first);
    return (BITSN)(EACH(first[I * stride]));
}

// for BITS: uchar, ushort, uint, ulong
void hcl__write_run_BITSN(BITSN bits, __global BITS *first, long stride) {
    if (stride == 1) hcl__write_BITSN(bits, first, 0);
    else EACH(first[I * stride] = bits.sI);
}
