// Native half. The compiler has the type whether or not the driver lists the extension; what follows is the rest.
// A pragma in a file that could not be read matters only where the driver's built-ins would silently take over.
// So does a program that is to be reproducible, and uses the type with no pragma.
#if defined(HCL__FP16) || defined(HCL__ENABLED) || ((defined(HCL__MAYBE_ENABLED) || defined(HCL__REPRODUCIBLE)) && \
    defined(HCL__HAS_HALF) && defined(HCL__FIT_FOR_MATH) && !defined(HCL__OCLGRIND))
#if defined(HCL__OCLGRIND)
#error "halfcl cannot give this compiler native half; use hcl_half, or pass -DHALFCL_FP16=0 if halves are only stored"
#elif !defined(HCL__FIT_FOR_MATH)
#error "halfcl cannot give this device native half (see `halfcl devices`); -DHALFCL_FP16=0 leaves it to the driver"
#else
#define HCL__NATIVE
#endif
#endif

#if defined(HCL__NATIVE) && !defined(cl_khr_fp16)
#define HCL__HAS_HALF
// `begin` makes the extension known to a driver that does not list it.
#ifndef __NV_CL_C_VERSION
#pragma OPENCL EXTENSION cl_khr_fp16 : begin
#pragma OPENCL EXTENSION cl_khr_fp16 : end
#endif
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma clang diagnostic ignored "-Wtypedef-redefinition"
typedef half half2 __attribute__((__ext_vector_type__(2)));
typedef half half3 __attribute__((__ext_vector_type__(3)));
typedef half half4 __attribute__((__ext_vector_type__(4)));
typedef half half8 __attribute__((__ext_vector_type__(8)));
typedef half half16 __attribute__((__ext_vector_type__(16)));
#ifdef __NV_CL_C_VERSION
// NVIDIA's compiler cannot reinterpret floats as halves, or the reverse. It can in two steps that this keeps apart.
HCL__FUNCTION uint hcl__moved_words(uint x) { __asm__("mov.b32 %0, %0;" : "+r"(x)); return x; }
HCL__FUNCTION uint2 hcl__moved_words(uint2 x) { return (uint2)(hcl__moved_words(x.lo), hcl__moved_words(x.hi)); }
HCL__FUNCTION uint4 hcl__moved_words(uint4 x) { return (uint4)(hcl__moved_words(x.lo), hcl__moved_words(x.hi)); }
HCL__FUNCTION uint8 hcl__moved_words(uint8 x) { return (uint8)(hcl__moved_words(x.lo), hcl__moved_words(x.hi)); }
#define hcl__as(type, words, x) __builtin_astype(hcl__moved_words(__builtin_astype((x), words)), type)
#else
#define hcl__as(type, words, x) __builtin_astype((x), type)
#endif
#define HCL__HALF_BUILT_INS
#define HCL__PREFERRED HCL__REPLACEABLE
#elif defined(HCL__NATIVE) && !defined(HCL__KEEP_BUILTINS)
#define HCL__HALF_BUILT_INS
// A function of its own beside the driver's, which wins the tie.
#define HCL__PREFERRED HCL__REPLACEABLE __attribute__((__enable_if__(1, "")))
#endif

// PoCL 7 declares its image functions only for OpenCL C 3.0.
#ifdef POCL_DEVICE_ADDRESS_BITS
#define HCL__IMAGE_FUNCTION(head) __attribute__((__overloadable__)) head;
#else
#define HCL__IMAGE_FUNCTION(head)
#endif

