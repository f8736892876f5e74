// Moves a vector of one row's elements that do not lie side by side, lane by lane.

// Elements `stride` apart.
// for BITS: uchar, ushort, uint, ulong
BITSN hcl__read_strided_BITSN(const __global BITS *first, long stride) { return (BITSN)(EACH(first[I * stride])); }

// for BITS: uchar, ushort, uint, ulong
void hcl__write_strided_BITSN(BITSN bits, __global BITS *first, long stride) { EACH(first[I * stride] = bits.sI); }

// The first `period` elements over and over, from number `phase` of that sequence on.
// for BITS: uchar, ushort, uint, ulong
BITSN hcl__read_repeating_BITSN(const __global BITS *first, uint period, uint phase) {
    uint start = N % period == 0 ? 0 : phase % period;
    BITS turned[N];
    EACH(turned[I] = I < period ? first[start + I < period ? start + I : start + I - period] : 0);
    return (BITSN)(EACH(turned[I % period]));
}
