// gemm s|h N: prints the TFLOP/s of CLBlast's SGEMM or HGEMM on N by N matrices, in the best of five runs.
#include "device.h"
#include <CL/cl_half.h>
#include <clblast_c.h>

int main(int count, char **arguments) {
    if (count != 3 || atoi(arguments[2]) <= 0) {
        fputs("usage: gemm s|h N\n", stderr);
        return 2;
    }
    int is_half = arguments[1][0] == 'h';
    size_t n = atoi(arguments[2]), bytes = n * n * (is_half ? sizeof(cl_half) : sizeof(float));
    cl_context context;
    cl_command_queue queue = open_queue(&context);

    // Small whole numbers, so that sums are exact in halves too and one can be checked.
    float *floats = malloc(n * n * sizeof(float));
    cl_half *halves = malloc(n * n * sizeof(cl_half));
    for (size_t i = 0; i < n * n; i++) {
        floats[i] = rand() % 3 - 1;
        halves[i] = cl_half_from_float(floats[i], CL_HALF_RTE);
    }
    void *values = is_half ? (void *)halves : floats;
    cl_mem matrices[3];
    for (int i = 0; i < 3; i++) {
        matrices[i] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, bytes, values, NULL);
    }

#define GEMM(function, one)                                                                                         \
    function(CLBlastLayoutRowMajor, CLBlastTransposeNo, CLBlastTransposeNo, n, n, n, one, matrices[0], 0, n,        \
             matrices[1], 0, n, 0, matrices[2], 0, n, &queue, NULL)
    double best = 1e9;
    // The first run also builds the kernels.
    for (int run = 0; run <= 5; run++) {
        double start = seconds();
        CHECK(is_half ? GEMM(CLBlastHgemm, cl_half_from_float(1, CL_HALF_RTE)) : GEMM(CLBlastSgemm, 1));
        CHECK(clFinish(queue));
        double taken = seconds() - start;
        best = taken < best ? taken : best;
    }

    float *row = calloc(n, sizeof(float));
    for (size_t k = 0; k < n; k++) {
        for (size_t j = 0; j < n; j++) {
            row[j] += floats[k] * floats[k * n + j];
        }
    }
    CHECK(clEnqueueReadBuffer(queue, matrices[2], CL_TRUE, 0, bytes / n, values, 0, NULL, NULL));
    for (size_t j = 0; j < n; j++) {
        CHECK(row[j] != (is_half ? cl_half_to_float(halves[j]) : floats[j]));
    }
    printf("%.4g\n", 2.0 * n * n * n / best * 1e-12);
}
