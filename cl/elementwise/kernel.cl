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
    // The bits of two floats.
    INDEX factors[2];
    dimension_t dimensions[RANK];
} walk_t;

// Sets `places` to where each operand has the element or elements `position`, and `column` to the innermost
// coordinate. Division is by multiplication. Negative strides wrap, and the sums come right.
#define LOCATE(type, high_product, position, places, column) {                                           \
    type rest = position;                                                                                \
    places[0] = walk.offsets[0], places[1] = walk.offsets[1], places[2] = walk.offsets[2];               \
    UNROLL for (uint axis = 0; axis < RANK; axis++) {                                                    \
        dimension_t dimension = walk.dimensions[axis];                                                   \
        bool last = axis + 1 == RANK || axis + 1 >= walk.rank;                                           \
        type outer = last ? (type)0 : (high_product(rest, dimension.magic) + rest) >> dimension.shift;   \
        type coordinate = rest - outer * dimension.extent;                                               \
        if (axis == 0) column = coordinate;                                                              \
        places[0] += coordinate * dimension.strides[0];                                                  \
        places[1] += coordinate * dimension.strides[1];                                                  \
        places[2] += coordinate * dimension.strides[2];                                                  \
        rest = outer;                                                                                    \
        if (last) break;                                                                                 \
    }                                                                                                    \
}

static inline __attribute__((always_inline))
OUTPUT_BITSN compute(LEFT_BITSN x, RIGHT_BITSN y, float left_factor, float factor) {
    COMPUTE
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
    INDEX position = row * inner.extent + first, end = row * inner.extent + min(first + span, inner.extent);
#else
    INDEX position = (group * GROUP + member) * span, end = min(position + span, walk.count);
#endif
    const float left_factor = as_float((uint)walk.factors[0]), factor = as_float((uint)walk.factors[1]);

    while (position < end) {
        // Whole vectors up to the end of the row.
        INDEX at[3], column;
        LOCATE(INDEX, hcl__high_product_INDEX, position, at, column)
        INDEX vectors = min(end - position, inner.extent - column) / N;
        if (vectors > 0) {
            global const LEFT_BITS *left_at = left + at[0];
            global const RIGHT_BITS *right_at = right + at[1];
            global OUTPUT_BITS *output_at = output + at[2];
            BEFORE_ROW
            position += vectors * N;
            do {
                OUTPUT_BITSN result = compute(RUN_LEFT, RUN_RIGHT, left_factor, factor);
                WRITE_RUN;
                ADVANCE
            } while (STEPS > 1 && --vectors > 0);
            if (STEPS == 1) return;
            continue;
        }

        // Vectors that leave their row, lane by lane. Lanes past the end repeat the last element.
        do {
            bool full = end - position >= N;
            INDEXN places[3], columns;
            LOCATE(INDEXN, hcl__high_product_INDEXN, min(position + (INDEXN)(EACH(I)), (INDEXN)(end - 1)), places, columns)
            OUTPUT_BITSN result = compute(GATHER_LEFT, GATHER_RIGHT, left_factor, factor);
            if (OUTPUT_IS_DENSE && full) hcl__write_OUTPUT_BITSN(result, output + (walk.offsets[2] + position), 0);
            else EACH(output[places[2].sI] = result.sI);
            position += N;
        } while (STEPS > 1 && inner.extent < N && position < end);
        if (STEPS == 1) return;
    }
}
