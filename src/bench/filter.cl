// A bilateral filter in linear light, on rows of COLUMNS floats.
kernel void run(global const float *in, global float *out, uint base) {
    size_t i = get_global_id(0);
    float centre = pow(in[i + COLUMNS + 1], 2.2f), sum = 0, total = 0;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            float light = pow(in[i + row * COLUMNS + column], 2.2f);
            float weight = exp(-8 * (light - centre) * (light - centre) - 0.5f * (abs(row - 1) + abs(column - 1)));
            sum += weight * light;
            total += weight;
        }
    }
    out[i] = pow(sum / total, 1 / 2.2f);
}
