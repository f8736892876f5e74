// An extension's state cannot be read, so it is known to have been off only if nothing came earlier.
#if defined(HCL__FIRST) && defined(HCL__FP16_PRAGMA)
#pragma OPENCL EXTENSION cl_khr_fp16 : disable
#endif
#if defined(HCL__FIRST) && defined(HCL__FP64_PRAGMA)
#pragma OPENCL EXTENSION cl_khr_fp64 : disable
#endif
#ifdef __clang__
#pragma clang diagnostic pop
#endif
#undef HCL__F16C
#undef HCL__FIRST
#undef HCL__FP16_PRAGMA
#undef HCL__FP64
#undef HCL__FP64_PRAGMA
#undef HCL__FUNCTION
#undef HCL__GENERIC
#undef HCL__INTEL
#undef HCL__NVIDIA
#undef HCL__RARE_FUNCTION
#undef HCL__X86
