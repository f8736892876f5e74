/* Array forms of the conversions in Khronos's CL/cl_half.h: a second oracle, and a peer to time. */
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_half.h>
#include <stddef.h>

/* In the order of halfcl::Rounding. */
static const cl_half_rounding_mode MODES[] = {CL_HALF_RTE, CL_HALF_RTZ, CL_HALF_RTP, CL_HALF_RTN};

void khronos_from_floats(const float *src, cl_half *dst, size_t len, int mode) {
    for (size_t i = 0; i < len; i++) dst[i] = cl_half_from_float(src[i], MODES[mode]);
}

void khronos_from_doubles(const double *src, cl_half *dst, size_t len, int mode) {
    for (size_t i = 0; i < len; i++) dst[i] = cl_half_from_double(src[i], MODES[mode]);
}

void khronos_to_floats(const cl_half *src, float *dst, size_t len) {
    for (size_t i = 0; i < len; i++) dst[i] = cl_half_to_float(src[i]);
}
