// The one kernel of the element-wise operators. `src/elementwise/device/source.rs` fills in the words in
// capitals. Elements are numbered in the plan's order, and a work-item takes STEPS vectors of them.
typedef struct {
    INDEX extent, magic, shift;
    INDEX strides[3];
} dimension_t;

typedef struct {
    INDEX count, rank;
    // Of a scalar operand, its bits.
    INDEX offsets[3];
    // The bits of floats, and of a mask for the ReLU on integers.
    INDEX least, factors[2];
    dimension_t dimensions[RANK];
} walk_t;

// Sets `places` to where each operand has the element or elements `position`, and `column` to the innermost
// coordinate. Division is by multiplication. Negative strides wrap, and the sums come right.
#define LOCATE(type, position, places, column) {                                                         \
    type rest = position;                                                                                \
    places[0] = walk.offsets[0], places[1] = walk.offsets[1], places[2] = walk.offsets[2];               \
    UNROLL for (uint axis = 0; axis < RANK; axis++) {                                                    \
        dimension_t dimension = walk.dimensions[axis];                                                   \
        bool last = axis + 1 == RANK || axis + 1 >= walk.rank;                                           \
        type outer = last ? (type)0 : (mul_hi(rest, (type)dimension.magic) + rest) >> dimension.shift;   \
        type coordinate = rest - outer * dimension.extent;                                               \
        if (axis == 0) column = coordinate;                                                              \
        places[0] += coordinate * dimension.strides[0];                                                  \
        places[1] += coordinate * dimension.strides[1];                                                  \
        places[2] += coordinate * dimension.strides[2];                                                  \
        rest = outer;                                                                                    \
        if (last) break;                                                                                 \
    }                                                                                                    \
}

__attribute__((reqd_work_group_size(GROUP, 1, 1), vec_type_hint(floatN)))
kernel void run(walk_t walk, global const LEFT_BITS *left, global const RIGHT_BITS *right, global OUTPUT_BITS *output) {
    const INDEX span = STEPS * N, group = get_group_id(0), member = get_local_id(0);
    const dimension_t inner = walk.dimensions[0];
#if TILED
    // A work-group covers a tile, so that it uses whole cache lines of an operand that runs the other way.
    const INDEX tiles = (inner.extent + ACROSS * span - 1) / (ACROSS * span);
    const INDEX row = group / tiles * (GROUP / ACROSS) + member / ACROSS;
    const INDEX first = (group % tiles * ACROSS + member % ACROSS) * span;
    if (row >= (mul_hi(walk.count, inner.magic) + walk.count) >> inner.shift) return;
    INDEX position = row * inner.extent + first, end = (row + 1) * inner.extent;
#else
    INDEX position = (group * GROUP + member) * span, end = walk.count;
#endif

    // How many elements are left in the row that `at` points into.
    INDEX ahead = 0, at[3] = {0, 0, 0};
    for (uint step = 0; step < STEPS && position < end; step++, position += N) {
        if (RANK > 1 && ahead < N) {
            INDEX column = 0;
            LOCATE(INDEX, position, at, column)
            ahead = inner.extent - column;
        }
        bool full = end - position >= N, straight = RANK > 1 ? ahead >= N : full;

        // Lanes past the end repeat the last element.
        INDEXN places[3], columns;
        if (!straight) LOCATE(INDEXN, (INDEXN)(EACH(position + I < end ? position + I : end - 1)), places, columns)

        LEFT_BITSN x = READ_LEFT;
        RIGHT_BITSN y = READ_RIGHT;
        COMPUTE
        if (WRITES_RUN) hcl__write_run_OUTPUT_BITSN(result, OUTPUT_RUN);
        else EACH(output[places[2].sI] = result.sI);

        ahead = straight ? ahead - N : 0;
        at[0] += N * inner.strides[0], at[1] += N * inner.strides[1], at[2] += N * inner.strides[2];
    }
}
