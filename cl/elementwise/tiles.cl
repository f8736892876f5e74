// Copies a tile of an operand that runs the other way into rows, in squares that are transposed in registers.

// Interleaving each row with the one eight below, four times over, transposes sixteen.
@for BITS: uchar, ushort, uint, ulong
void hcl__interleave_{BITS}(const __private {BITS}16 *from, __private {BITS}16 *to) {
    _Pragma("unroll") for (int row = 0; row < 8; row++) {
        {BITS}16 upper = from[row], lower = from[row + 8];
        to[2 * row] = __builtin_shufflevector(upper, lower, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        to[2 * row + 1] = __builtin_shufflevector(upper, lower, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
    }
}

// Fills `vectors` vectors of each of `lines` rows of `tile`, which are `pitch` vectors apart. In the operand, a
// column's elements are side by side, and columns are `stride` apart. There are at least sixteen lines.
@for BITS: uchar, ushort, uint, ulong
void hcl__stage_{BITS}(__private {BITS}16 *tile, uint pitch, uint lines, uint vectors, const __global {BITS} *first,
        long stride) {
    for (uint vector = 0; vector < vectors; vector++, first += 16 * stride) {
        for (uint done = 0; done < lines; done += 16) {
            uint top = min(done, lines - 16);
            {BITS}16 square[16], other[16];
            _Pragma("unroll") for (int row = 0; row < 16; row++) square[row] = hcl__read_{BITS}16(first + row * stride, top);
            hcl__interleave_{BITS}(square, other), hcl__interleave_{BITS}(other, square);
            hcl__interleave_{BITS}(square, other), hcl__interleave_{BITS}(other, square);
            _Pragma("unroll") for (int row = 0; row < 16; row++) tile[(top + row) * pitch + vector] = square[row];
        }
    }
}
