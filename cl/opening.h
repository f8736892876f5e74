// Oclgrind misruns optimised vector comparisons and rotations. Without its optimiser, PoCL keeps each variable of an
// inlined function on the stack once for every work-item of a group.
#if defined(HCL__OCLGRIND) || (defined(POCL_DEVICE_ADDRESS_BITS) && !defined(__OPTIMIZE__))
#define HCL__FUNCTION static __attribute__((__overloadable__, __noinline__, __optnone__))
#else
#define HCL__FUNCTION static __inline__ __attribute__((__overloadable__, __always_inline__))
#endif
#ifdef HCL__OCLGRIND
#define HCL__RARE HCL__FUNCTION
#define HCL__EXPECT(value, usual) (value)
#else
#define HCL__EXPECT(value, usual) __builtin_expect(value, usual)
#define HCL__RARE static __attribute__((__overloadable__, __noinline__))
#endif
// Behind a standard name. A program may define such a function again, and its own then counts.
#define HCL__REPLACEABLE extern __inline__ __attribute__((__overloadable__, __always_inline__, __gnu_inline__))
// Catches the calls that C would otherwise make fit by converting an argument.
#define HCL__REFUSED __attribute__((__overloadable__, __unavailable__("convert the argument to a type that it takes")))

// Where doubles are nearly as fast as floats, float math computes in them: on processors and data-centre cards.
#if !defined(HCL__FP64) || defined(HCL__PORTABLE)
#elif defined(HCL__NVIDIA)
#define HCL__FAST_DOUBLES (HCL__CAPABILITY >= 600 && HCL__CAPABILITY <= 1000 && HCL__CAPABILITY % 100 == 0)
#elif defined(HCL__X86) || defined(__x86_64__) || defined(__aarch64__) || defined(__gfx90a__) || defined(__gfx942__)
#define HCL__FAST_DOUBLES 1
#endif
#ifdef HCL__FAST_DOUBLES
#define HCL__IN_DOUBLES(value) if (HCL__FAST_DOUBLES) return value
#else
#define HCL__IN_DOUBLES(value)
#endif
// x86 divides and takes roots correctly, although its drivers do not say so. Under finite math their compilers may put
// an estimate in the place of either.
#if defined(HCL__X86) && !defined(__FAST_RELAXED_MATH__) && !(defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#define HCL__EXACT_STEPS
#endif
#if (defined(FP_FAST_FMAF) || defined(__NV_CL_C_VERSION) || defined(__FMA__) || defined(__AMDGCN__) || \
    defined(__ARM_FEATURE_FMA)) && !defined(HCL__SLOW_FMA)
#define HCL__FAST_FMA
#endif

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunknown-warning-option"
#pragma clang diagnostic ignored "-Wunused"
#pragma clang diagnostic ignored "-Wunused-parameter"
#pragma clang diagnostic ignored "-Wunreachable-code"
#pragma clang diagnostic ignored "-Wmissing-field-initializers"
#pragma clang diagnostic ignored "-Wstatic-in-inline"
#pragma clang diagnostic ignored "-Wignored-pragmas"
// Truth values are joined with `&` and `|`, which do not branch.
#pragma clang diagnostic ignored "-Wbitwise-conditional-parentheses"
#pragma clang diagnostic ignored "-Wbitwise-instead-of-logical"
#pragma clang diagnostic ignored "-Wparentheses"
#pragma clang diagnostic ignored "-Wconstant-logical-operand"
// Wide vectors change the calling convention, but no call here leaves its unit.
#pragma clang diagnostic ignored "-Wpsabi"

#if !defined(__OPENCL_C_VERSION__) || __OPENCL_C_VERSION__ < 120
// This gives OpenCL C 1.1 `static` and `extern`. `begin` makes the extension known to a driver that does not list it.
#define HCL__STORAGE_PRAGMA
#pragma OPENCL EXTENSION cl_clang_storage_class_specifiers : begin
#pragma OPENCL EXTENSION cl_clang_storage_class_specifiers : end
#pragma OPENCL EXTENSION cl_clang_storage_class_specifiers : enable
#ifdef cl_khr_fp64
#define HCL__FP64_PRAGMA
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#endif
// Intel's compiler starts with the extension on, and programs rely on that.
#if defined(cl_khr_fp16) && !defined(__INTEL_LLVM_COMPILER)
#define HCL__FP16_PRAGMA
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
