// Moves a vector of one row's elements that do not lie side by side, lane by lane.

// Elements `stride` apart.
@for BITS: uchar, ushort, uint, ulong
{BITS}{N} hcl__read_strided_{BITS}{N}(const __global {BITS} *first, long stride) { return ({BITS}{N})(@each(first[{I} * stride])); }

@for BITS: uchar, ushort, uint, ulong
void hcl__write_strided_{BITS}{N}({BITS}{N} bits, __global {BITS} *first, long stride) { @each(first[{I} * stride] = bits{LANE}); }

// The first `period` elements over and over, from number `phase` of that sequence on.
@for BITS: uchar, ushort, uint, ulong
{BITS}{N} hcl__read_repeating_{BITS}{N}(const __global {BITS} *first, uint period, uint phase) {
    uint start = {LANES} % period == 0 ? 0 : phase % period;
    {BITS} turned[{LANES}];
    @each(turned[{I}] = {I} < period ? first[start + {I} < period ? start + {I} : start + {I} - period] : 0);
    return ({BITS}{N})(@each(turned[{I} % period]));
}
