/* The header by #include, from a C host. In a folder that holds the output of `halfcl emit > halfcl.h`:
 *     cc pack.c -lOpenCL -o pack && ./pack */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <CL/cl_half.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COUNT = 1 << 16 };

static const char *source =
    "#include \"halfcl.h\"\n"
    "kernel void pack(global const float *values, global half *halves) {\n"
    "    vstore_half_rtp(values[get_global_id(0)], get_global_id(0), halves);\n"
    "}\n";

static void check(cl_int status, const char *step) {
    if (status == CL_SUCCESS) return;
    fprintf(stderr, "%s failed with status %d\n", step, status);
    exit(2);
}

int main(void) {
    /* Bit patterns of every kind, subnormals and NaNs among them. */
    static float values[COUNT];
    static cl_half halves[COUNT];
    for (cl_uint i = 0; i < COUNT; i++) memcpy(&values[i], &(cl_uint){i * 0x9E3779B9u}, sizeof(float));

    cl_platform_id platform;
    cl_device_id device;
    cl_int status;
    check(clGetPlatformIDs(1, &platform, NULL), "finding a platform");
    check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL), "finding a device");
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    check(status, "creating a context");
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, &status);
    check(status, "creating a queue");

    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, &status);
    check(status, "creating the program");
    check(clBuildProgram(program, 1, &device, "-I .", NULL, NULL), "building, which needs halfcl.h in this folder,");
    cl_kernel kernel = clCreateKernel(program, "pack", &status);
    check(status, "creating the kernel");

    cl_mem input = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof values, values, &status);
    check(status, "creating the input");
    cl_mem output = clCreateBuffer(context, CL_MEM_WRITE_ONLY, sizeof halves, NULL, &status);
    check(status, "creating the output");
    check(clSetKernelArg(kernel, 0, sizeof input, &input), "passing the input");
    check(clSetKernelArg(kernel, 1, sizeof output, &output), "passing the output");
    check(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){COUNT}, NULL, 0, NULL, NULL), "launching");
    check(clEnqueueReadBuffer(queue, output, CL_TRUE, 0, sizeof halves, halves, 0, NULL, NULL), "reading");

    int wrong = 0;
    for (int i = 0; i < COUNT; i++) wrong += halves[i] != cl_half_from_float(values[i], CL_HALF_RTP);
    printf("%d of %d halves differ from those of cl_half.h\n", wrong, COUNT);
    return wrong != 0;
}
