// Scales sixteen halves, keeps them as halves in SPACE, and writes them out in another order.
kernel void run(global const half *in, global half *out, uint base) {
    size_t first = 4 * get_global_id(0);
    SPACE ushort bits[IS_LOCAL ? 16 * 64 : 16];
    SPACE half *staged = (SPACE half *)bits + (IS_LOCAL ? 16 * get_local_id(0) : 0);
    for (int i = 0; i < 4; i++) vstore_half4(0.75f * vload_half4(first + i, in), i, staged);
    for (int i = 0; i < 4; i++) vstore_half4(1.0f + vload_half4((i + 1 + base) % 4, staged), first + i, out);
}
