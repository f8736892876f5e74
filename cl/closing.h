// An extension's state cannot be read, so it is known to have been off only if nothing came earlier.
#if defined(HCL__FIRST) && defined(HCL__FP16_PRAGMA) && !defined(HCL__NATIVE)
#pragma OPENCL EXTENSION cl_khr_fp16 : disable
#endif
#if defined(HCL__FIRST) && defined(HCL__FP64_PRAGMA)
#pragma OPENCL EXTENSION cl_khr_fp64 : disable
#endif
#if defined(HCL__FIRST) && defined(HCL__STORAGE_PRAGMA)
#pragma OPENCL EXTENSION cl_clang_storage_class_specifiers : disable
#endif
#pragma clang diagnostic pop
