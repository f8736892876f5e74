// What the device has.
#if !defined(__ENDIAN_LITTLE__) || defined(HCL__BIG_ENDIAN)
#error "halfcl cannot give the host's bits on a big-endian device"
#endif
// A program cannot see how an embedded device rounds, so the host has to vouch for it.
#if !defined(HCL__UNFIT_FOR_MATH) && (!defined(__EMBEDDED_PROFILE__) || defined(HCL__FULL_PROFILE))
#define HCL__FIT_FOR_MATH
#endif
// clang's short header declares each built-in when it is first named, and the vector types as plain text. There
// `-Ddouble=float` has already turned `double4` into `float4`.
#if defined(_OPENCL_BASE_H_) && !defined(_OPENCL_H_)
#define HCL__SHORT_HEADER
#endif
#if (defined(cl_khr_fp64) || defined(__opencl_c_fp64)) && !(defined(double) && defined(HCL__SHORT_HEADER))
#define HCL__FP64
#endif
#if defined(cl_khr_fp16) && !(defined(half) && defined(HCL__SHORT_HEADER))
#define HCL__HAS_HALF
#endif
// Overloads for the generic address space replace those for the three that it covers. NVIDIA's OpenCL C 3.0 has that
// space and no macro for it; there the three stay, for their faster code, and win a tie.
#if defined(__NV_CL_C_VERSION) && defined(__OPENCL_C_VERSION__) && __OPENCL_C_VERSION__ >= 200
#define HCL__GENERIC
#define HCL__NAMED __attribute__((__enable_if__(1, "")))
#elif defined(__opencl_c_generic_address_space) || (defined(__OPENCL_C_VERSION__) && __OPENCL_C_VERSION__ == 200)
#define HCL__GENERIC
#else
#define HCL__NAMED
#endif

// What its compiler is. Oclgrind is known by claiming every vendor's extensions; in OpenCL C 1.1 it claims none, and is
// taken to be any optimising compiler of OpenCL 1.2 for SPIR.
#if !defined(__OPENCL_VERSION__) || defined(__INTEL_LLVM_COMPILER)
#elif defined(cl_amd_media_ops) && defined(cl_intel_subgroups) && defined(cl_arm_integer_dot_product_int8)
#define HCL__OCLGRIND
#elif __OPENCL_VERSION__ == 120 && __OPENCL_C_VERSION__ < 120 && defined(__SPIR__) && defined(__OPTIMIZE__)
#define HCL__OCLGRIND
#endif
// Whether the built-ins that the prelude calls are known to be functions, so that a macro of such a name is the
// program's.
#if !defined(POCL_DEVICE_ADDRESS_BITS) && (defined(HCL__SHORT_HEADER) || defined(__NV_CL_C_VERSION) || \
    defined(__INTEL_LLVM_COMPILER) || defined(HCL__OCLGRIND))
#define HCL__PLAIN_BUILTINS
#endif
#if defined(__clang_major__) && __clang_major__ >= 13 && (defined(__x86_64__) || defined(__INTEL_LLVM_COMPILER))
#define HCL__FENCE
#endif
// An NVIDIA card's compute capability, times 100.
#if __has_builtin(__nvvm_reflect)
#define HCL__CAPABILITY __nvvm_reflect("__CUDA_ARCH")
#else
#define HCL__CAPABILITY 0
#endif
