// A dense layer as real programs write it, on the type that T names: for the time of a build.
#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)
#define T4 JOIN(T, 4)

kernel void run(global const T *x, global const T *weights, global const float *bias, global T *y, int depth) {
    int column = get_global_id(0), row = get_global_id(1), columns = get_global_size(0);
    T4 sum = JOIN(convert_, T4)(vload4(column, bias));
    for (int k = 0; k < depth; k += 4) {
        T4 inputs = vload4(0, x + row * depth + k);
        sum = mad((T4)inputs.x, vload4(k * columns + column, weights), sum);
        sum = mad((T4)inputs.y, vload4((k + 1) * columns + column, weights), sum);
        sum += inputs.z * vload4((k + 2) * columns + column, weights);
        sum += inputs.w * vload4((k + 3) * columns + column, weights);
    }
    sum = clamp(sum, (T)-16, (T)16);
    vstore4(select(sum, exp(sum) - (T)1, sum < (T)0), row * columns + column, y);
}
