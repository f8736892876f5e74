// A matrix of half weights times a vector, which is its first row. TEAM work-items share a row.
kernel void run(global const half *in, global float *out, uint base) {
    global const half *matrix = in + base;
    size_t row = get_group_id(0), member = get_local_id(0);
    float8 sums = 0.0f;
    for (uint block = member; block < COLUMNS / 8; block += TEAM)
        sums += vload_half8(block, matrix + row * COLUMNS) * vload_half8(block, matrix);
    float sum = dot(sums.lo + sums.hi, (float4)1.0f);
#if TEAM > 1
    local float partial[TEAM];
    partial[member] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (member != 0) return;
    for (uint other = 1; other < TEAM; other++) sum += partial[other];
#endif
    out[row] = sum;
}
