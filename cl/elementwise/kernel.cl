// The one kernel of the element-wise operators. `src/elementwise/device/source.rs` fills in the
// placeholders. Elements are numbered in the plan's order, and a work-item takes STEPS vectors of them. It
// finds its first element by division, and from there moves a cursor along the rows by addition.
// With SHORT_ROWS, each row is one vector, of its first and its last elements. With STAGED, a work-item takes a tile.

typedef struct {
    {INDEX} extent, magic, shift;
    {INDEX} strides[3];
} dimension_t;

typedef struct {
    {INDEX} count, rank;
    // Of a scalar operand, its bits.
    {INDEX} offsets[3];
    // The bits of two floats.
    {INDEX} factors[2];
    dimension_t dimensions[{RANK}];
} walk_t;

// A dense operand needs no cursor: the position is its place.
#define IS_DENSE(operand) ({DENSE_OPERANDS} >> operand & 1)
#define STRIDE(dimension, operand) (IS_DENSE(operand) ? 0 : dimension.strides[operand])
#define PLACE(operand) (at[operand] + (IS_DENSE(operand) ? position : 0))

// Negative strides wrap, and the sums come right.
#define MOVE(dimension, count) \
    at[0] += (count) * STRIDE(dimension, 0), at[1] += (count) * STRIDE(dimension, 1), at[2] += (count) * STRIDE(dimension, 2)

// Sets the cursor, which is `at`, `column`, `row` and `plane`, to `position`. Division is by multiplication.
#define SEEK {                                                                                 \
    {INDEX} rest = position;                                                                     \
    at[0] = walk.offsets[0], at[1] = walk.offsets[1], at[2] = walk.offsets[2];                 \
    {UNROLL} for (uint axis = 0; axis < {RANK}; axis++) {                                          \
        dimension_t dimension = walk.dimensions[axis];                                         \
        bool last = axis + 1 == {RANK} || axis + 1 >= walk.rank;                                 \
        {INDEX} outer = last ? 0 : (mul_hi(rest, dimension.magic) + rest) >> dimension.shift;    \
        {INDEX} coordinate = rest - outer * dimension.extent;                                    \
        if (axis == 0) column = coordinate;                                                    \
        if (axis == 1) row = coordinate;                                                       \
        if (axis == 2) plane = coordinate;                                                     \
        MOVE(dimension, coordinate);                                                           \
        rest = outer;                                                                          \
        if (last) break;                                                                       \
    }                                                                                          \
}

// Counting planes saves most seeks, but costs a GPU registers, which only its widest vectors repay.
#define COUNTS_PLANES ({STEPS} > 1 || {LANES} == 16)

// Moves the cursor on by `count` elements of its row.
#define PASS(count) {                                                                          \
    position += count, column += count, MOVE(inner, count);                                    \
    if ({RANK} > 1 && column == inner.extent && position < end) {                                \
        MOVE(inner, -column), MOVE(second, 1), column = 0;                                     \
        if (++row == second.extent) {                                                          \
            MOVE(second, -row), MOVE(third, 1), row = 0;                                       \
            if (!COUNTS_PLANES || ++plane == third.extent) SEEK                                \
        }                                                                                      \
    }                                                                                          \
}

static inline __attribute__((always_inline))
{OUTPUT_BITS}{N} compute({LEFT_BITS}{N} x, {RIGHT_BITS}{N} y, float left_factor, float factor, global const {ENTRY_BITS} *table) {
    {COMPUTE}
}

__attribute__((reqd_work_group_size({GROUP}, 1, 1), vec_type_hint(float{N})))
kernel void run(walk_t walk, global const {LEFT_BITS} *left, global const {RIGHT_BITS} *right, global {OUTPUT_BITS} *output,
                global const {ENTRY_BITS} *table) {
    const dimension_t inner = walk.dimensions[0], second = walk.dimensions[{RANK} > 1], third = walk.dimensions[2 * ({RANK} > 2)];
    const {INDEX} span = {STEPS} * ({SHORT_ROWS} ? inner.extent : {LANES}), group = get_group_id(0), member = get_local_id(0);
#if {STAGED}
    // A tile lies within one plane. The last of each is as high as it takes to have all the lines that are left.
    const {INDEX} tiles = (inner.extent + span - 1) / span, bands = max(second.extent / {LINES}, ({INDEX})1);
    const {INDEX} band = group / tiles, top = band % bands * {LINES}, first = group % tiles * span;
    const {INDEX} lines = band % bands + 1 == bands ? second.extent - top : {LINES}, width = min(span, inner.extent - first);
    {INDEX} position = (band / bands * second.extent + top) * inner.extent + first, end = position + width;
#elif {TILED}
    // A work-group covers a tile, so that it uses whole cache lines of an operand that runs the other way.
    const {INDEX} tiles = (inner.extent + {ACROSS} * span - 1) / ({ACROSS} * span);
    const {INDEX} line = group / tiles * ({GROUP} / {ACROSS}) + member / {ACROSS};
    const {INDEX} first = (group % tiles * {ACROSS} + member % {ACROSS}) * span;
    if (line >= (mul_hi(walk.count, inner.magic) + walk.count) >> inner.shift) return;
    {INDEX} position = line * inner.extent + first, end = line * inner.extent + min(first + span, inner.extent);
#else
    {INDEX} position = (group * {GROUP} + member) * span, end = min(position + span, walk.count);
#endif
    const float left_factor = as_float((uint)walk.factors[0]), factor = as_float((uint)walk.factors[1]);
    if (position >= end) return;
    {INDEX} at[3], column, row = 0, plane = 0;
    SEEK
#if {STAGED}
    {STAGE}
    for (uint line = 0; line < lines; line++) {
#endif

    do {
        // Whole vectors up to the end of the row.
        const {INDEX} whole = {SHORT_ROWS} ? inner.extent : min(end - position, inner.extent - column) / {LANES} * {LANES};
        if ({SHORT_ROWS} || whole > 0) {
            global const {LEFT_BITS} *left_at = left + PLACE(0);
            global const {RIGHT_BITS} *right_at = right + PLACE(1);
            global {OUTPUT_BITS} *output_at = output + PLACE(2);
            {BEFORE_ROW}
            {INDEX} vectors = {SHORT_ROWS} ? 1 : whole / {LANES};
            do {
                {OUTPUT_BITS}{N} result = compute({RUN_LEFT}, {RUN_RIGHT}, left_factor, factor, table);
                {WRITE_RUN};
                {ADVANCE}
            } while ({STEPS} > 1 && --vectors > 0);
            if ({STEPS} > 1) PASS(whole)
            continue;
        }

        // A vector that leaves its row is located a row at a time: each lane first gets the place that lane 0 would have
        // in its row. Lanes past the end repeat the last element.
        const {INDEX} start = position, count = min(end - position, ({INDEX}){LANES});
        const {INDEX}{N} lanes = min(({INDEX}{N})(@each({I})), ({INDEX}{N})(count - 1));
        {INDEX}{N} places[3] = {0, 0, 0}, columns = 0;
        do {
            const {INDEX} done = position - start, taken = min(count - done, inner.extent - column);
            _Pragma("unroll") for (uint operand = 0; operand < 3; operand++) {
                {INDEX}{N} origin = at[operand] - done * STRIDE(inner, operand);
                {INDEX}{N} chosen = ({INDEX}{N})(@each({I} >= done ? origin{LANE} : places[operand]{LANE}));
                places[operand] = IS_DENSE(operand) ? at[operand] + start + lanes : chosen;
            }
            columns = lanes >= done ? column + lanes - done : columns;
            PASS(taken)
        } while (position - start < count);
        _Pragma("unroll") for (uint operand = 0; operand < 3; operand++) places[operand] += lanes * STRIDE(inner, operand);
        {OUTPUT_BITS}{N} result = compute({GATHER_LEFT}, {GATHER_RIGHT}, left_factor, factor, table);
        if (IS_DENSE(2) && count == {LANES}) hcl__write_{OUTPUT_BITS}{N}(result, output + places[2].s0, 0);
        else @each(output[places[2]{LANE}] = result{LANE});
    } while ({STEPS} > 1 && position < end);

#if {STAGED}
    // The cursor has stopped at the tile's edge, and goes to the start of its next line.
    position += inner.extent - width, end += inner.extent, column = first;
    MOVE(inner, -width), MOVE(second, 1);
    }
#endif
}
