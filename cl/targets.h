// Oclgrind, known by claiming every vendor's extensions, misruns optimised vector comparisons and rotations.
#if defined(__OPENCL_VERSION__) && defined(cl_amd_media_ops) && defined(cl_intel_subgroups) && \
    defined(cl_arm_integer_dot_product_int8)
#define HCL__FUNCTION static __attribute__((__overloadable__, __noinline__, __optnone__))
#define HCL__RARE_FUNCTION HCL__FUNCTION
#elif defined(__OPENCL_C_VERSION__) && __OPENCL_C_VERSION__ >= 120
#define HCL__FUNCTION static inline __attribute__((__overloadable__, __always_inline__))
#define HCL__RARE_FUNCTION static __attribute__((__overloadable__, __noinline__))
#else
#define HCL__FUNCTION inline __attribute__((__overloadable__, __always_inline__))
#define HCL__RARE_FUNCTION HCL__FUNCTION
#endif

// What the device has.
#if defined(cl_khr_fp64) || defined(__opencl_c_fp64)
#define HCL__FP64
#endif
#if defined(__opencl_c_generic_address_space) || (defined(__OPENCL_C_VERSION__) && __OPENCL_C_VERSION__ == 200)
#define HCL__GENERIC
#endif

// A tuned path needs a target that it knows: some drivers build code that they cannot run.
#if defined(HALFCL_PORTABLE)
#elif defined(__NV_CL_C_VERSION)
#define HCL__NVIDIA
#elif defined(__x86_64__) && defined(__F16C__) && defined(__clang__)
#define HCL__F16C
#define HCL__X86
#elif defined(cl_intel_vec_len_hint) && defined(__INTEL_LLVM_COMPILER) && defined(cl_khr_fp16)
#define HCL__INTEL
#define HCL__X86
#endif

#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunknown-warning-option"
#pragma clang diagnostic ignored "-Wunused-function"
// Truth values are joined with `&` and `|`, which do not branch.
#pragma clang diagnostic ignored "-Wbitwise-conditional-parentheses"
#pragma clang diagnostic ignored "-Wbitwise-instead-of-logical"
#pragma clang diagnostic ignored "-Wparentheses"
// Wide vectors change the calling convention, but every call here is inlined.
#pragma clang diagnostic ignored "-Wpsabi"
#endif

#if defined(cl_khr_fp64) && (!defined(__OPENCL_C_VERSION__) || __OPENCL_C_VERSION__ < 120)
#define HCL__FP64_PRAGMA
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
// Intel's compiler starts with the extension on, and programs rely on that.
#if defined(cl_khr_fp16) && !defined(__INTEL_LLVM_COMPILER)
#define HCL__FP16_PRAGMA
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
