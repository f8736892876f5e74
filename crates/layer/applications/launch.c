// Prints the nanoseconds that it takes to set an argument and launch a tiny kernel, in the best of many batches.
#include "device.h"

enum { BATCHES = 200, LAUNCHES = 200 };

int main(void) {
    // Under the layer, this gets a prelude.
    const char *source = "kernel void k(global half *p) { vstore_half(1.0f, 0, p); }";
    cl_context context;
    cl_command_queue queue = open_queue(&context);
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    CHECK(clBuildProgram(program, 0, NULL, "", NULL, NULL));
    cl_kernel kernel = clCreateKernel(program, "k", NULL);
    cl_mem buffer = clCreateBuffer(context, CL_MEM_READ_WRITE, 2, NULL, NULL);

    size_t one = 1;
    double best = 1e9;
    for (int batch = 0; batch < BATCHES; batch++) {
        double start = seconds();
        for (int launch = 0; launch < LAUNCHES; launch++) {
            CHECK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
            CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &one, &one, 0, NULL, NULL));
        }
        CHECK(clFinish(queue));
        double taken = seconds() - start;
        best = taken < best ? taken : best;
    }
    printf("%.1f\n", best / LAUNCHES * 1e9);
}
