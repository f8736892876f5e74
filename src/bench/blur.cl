// A 3 x 3 binomial blur of a half RGBA image, with clamped edges.
kernel void run(global const half *in, global half *out, uint base) {
    const int width = COLUMNS / 4, height = get_global_size(0) / width;
    int x = get_global_id(0) % width, y = get_global_id(0) / width;
    float4 sum = 0.0f;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++) {
            int pixel = clamp(y + dy, 0, height - 1) * width + clamp(x + dx, 0, width - 1);
            sum += vload_half4(pixel, in + base) * ((dx ? 0.25f : 0.5f) * (dy ? 0.25f : 0.5f));
        }
    vstore_half4(sum, get_global_id(0), out + base);
}
