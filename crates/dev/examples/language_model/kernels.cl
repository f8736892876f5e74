// GPT-2, as anyone might write it: weights in halves, sums in floats, and only OpenCL's own names.
// Dimension 1 of each launch counts the tokens.

#define I get_global_id(0)
#define TOKEN get_global_id(1)

kernel void embed(global const uint *tokens, global const half *words, global const half *places, global float *x) {
    x[TOKEN * WIDTH + I] = vload_half(tokens[TOKEN] * WIDTH + I, words) + vload_half(TOKEN * WIDTH + I, places);
}

kernel void normalise(global const float *x, global const half *gain, global const half *bias, global float *y) {
    float sum = 0, squares = 0;
    x += TOKEN * WIDTH;
    for (int k = 0; k < WIDTH; k++) sum += x[k];
    float mean = sum / WIDTH;
    for (int k = 0; k < WIDTH; k++) squares += (x[k] - mean) * (x[k] - mean);
    float scale = rsqrt(squares / WIDTH + 1e-5f);
    for (int k = 0; k < WIDTH; k++) y[TOKEN * WIDTH + k] = (x[k] - mean) * scale * vload_half(k, gain) + vload_half(k, bias);
}

float weighted(global const float *x, global const half *weights, global const half *bias, int inputs) {
    float sum = vload_half(I, bias);
    for (int k = 0; k < inputs; k++) sum += x[TOKEN * inputs + k] * vload_half(k * get_global_size(0) + I, weights);
    return sum;
}

kernel void project(global const float *x, global const half *weights, global const half *bias, global float *y) {
    y[TOKEN * 3 * WIDTH + I] = weighted(x, weights, bias, WIDTH);
}

kernel void expand(global const float *x, global const half *weights, global const half *bias, global float *y) {
    float u = weighted(x, weights, bias, WIDTH);
    y[TOKEN * 4 * WIDTH + I] = 0.5f * u * (1 + tanh(0.7978846f * (u + 0.044715f * u * u * u)));
}

kernel void add_attended(global const float *x, global const half *weights, global const half *bias, global float *y) {
    y[TOKEN * WIDTH + I] += weighted(x, weights, bias, WIDTH);
}

kernel void add_expanded(global const float *x, global const half *weights, global const half *bias, global float *y) {
    y[TOKEN * WIDTH + I] += weighted(x, weights, bias, 4 * WIDTH);
}

// One work-item for each head.
kernel void attend(global const float *projected, global float *y) {
    global const float *query = projected + I * HEAD, *keys = query + WIDTH, *values = keys + WIDTH;
    float scores[TOKENS], most = -FLT_MAX, total = 0;
    for (int t = 0; t <= TOKEN; t++) {
        float sum = 0;
        for (int k = 0; k < HEAD; k++) sum += query[TOKEN * 3 * WIDTH + k] * keys[t * 3 * WIDTH + k];
        most = fmax(most, scores[t] = sum / sqrt((float)HEAD));
    }
    for (int t = 0; t <= TOKEN; t++) total += scores[t] = exp(scores[t] - most);
    for (int k = 0; k < HEAD; k++) {
        float sum = 0;
        for (int t = 0; t <= TOKEN; t++) sum += scores[t] * values[t * 3 * WIDTH + k];
        y[TOKEN * WIDTH + I * HEAD + k] = sum / total;
    }
}

kernel void score(global const float *x, global const half *words, global float *logits) {
    float sum = 0;
    for (int k = 0; k < WIDTH; k++) sum += x[(TOKENS - 1) * WIDTH + k] * vload_half(I * WIDTH + k, words);
    logits[I] = sum;
}
