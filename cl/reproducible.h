// Reproducible kernels. A build that cannot keep the promise is refused.
#if defined(__x86_64__) || defined(__aarch64__) || defined(HCL__OCLGRIND) || \
    (defined(__INTEL_LLVM_COMPILER) && (defined(cl_intel_vec_len_hint) || __OPENCL_C_VERSION__ < 120))
#define HCL__PROCESSOR
#endif
#if !defined(HCL__REPRODUCIBLE)
#elif defined(HCL__KEEP_BUILTINS)
#error "HALFCL_REPRODUCIBLE replaces the driver's built-ins, so it cannot go with HALFCL_KEEP_BUILTINS"
#elif !defined(HCL__FIT_FOR_MATH)
#error "HALFCL_REPRODUCIBLE needs halfcl's math, which this device cannot have: see `halfcl devices`"
#elif defined(HCL__REREADS)
#error "HALFCL_REPRODUCIBLE needs POCL_PREGION_VALUE_REMAT=0 in the environment, \
or PoCL 7 reads overwritten memory again"
#elif defined(HCL__HOST_SETS_OPTIONS) && !defined(HALFCL__OPTIONS_ARE_SET)
#error "HALFCL_REPRODUCIBLE needs its own build options, which it gets when it is passed as one"
#elif defined(__FAST_RELAXED_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "HALFCL_REPRODUCIBLE cannot go with relaxed or finite math: drop that option, \
or use build_program or `halfcl run`"
#elif defined(HCL__ROUGH_DIVISION) && !defined(HCL__PROCESSOR)
#error "HALFCL_REPRODUCIBLE needs a correctly rounded `/`, which this device does not offer; \
use hcl_div without the switch"
#elif !defined(HALFCL__OPTIONS_ARE_SET) && !defined(HCL__DIVIDES_EXACTLY) && !defined(HCL__PROCESSOR)
#error "HALFCL_REPRODUCIBLE needs a correctly rounded `/`: use build_program or `halfcl run`, or pass \
-cl-fp32-correctly-rounded-divide-sqrt -DHALFCL_DIVIDES_EXACTLY"
#elif !defined(HALFCL__OPTIONS_ARE_SET) && defined(__NV_CL_C_VERSION) && defined(HCL__NATIVE)
#error "HALFCL_REPRODUCIBLE must mend NVIDIA's binary, which fuses halves: \
use build_program or `halfcl run`, or hcl_half"
#endif

// The host passes operands and conversions through these, in Mesa's binary. It cannot know an address, and
// two of them in a row do not cancel.
// Nothing calls them yet, so they cannot be static, and the macro's value keeps those of two units apart.
#if defined(HALFCL__MEND_BINARY) && defined(HCL__SHORT_HEADER) && !defined(__NV_CL_C_VERSION)
static __constant uint hcl__hidden_place = 0;
#define HCL__HIDDEN(T, U, N) HCL__HIDDEN_IN(T, U, N, HALFCL__MEND_BINARY)
#define HCL__HIDDEN_IN(T, U, N, UNIT) T##N HCL__JOIN(hcl__hidden_##T##N##_, UNIT)(T##N x) { \
    size_t address = (size_t)&hcl__hidden_place; \
    return __builtin_astype((U##N)(__builtin_astype(x, U##N) | (U)(address == 1)), T##N); }
#define HCL__ALL_HIDDEN(T, U) HCL__HIDDEN(T, U, ) HCL__HIDDEN(T, U, 2) HCL__HIDDEN(T, U, 3) HCL__HIDDEN(T, U, 4) \
    HCL__HIDDEN(T, U, 8) HCL__HIDDEN(T, U, 16)
HCL__ALL_HIDDEN(float, uint)
#ifdef HCL__NATIVE
HCL__ALL_HIDDEN(half, ushort)
HCL__ALL_HIDDEN(uint, uint)
#endif
#endif

#ifdef HCL__REPRODUCIBLE
// A function of its own beside the driver's, which wins the tie.
#define HCL__EXACT HCL__FUNCTION __attribute__((__enable_if__(1, "")))
#define HCL__INEXACT __attribute__((__overloadable__, __enable_if__(1, ""), \
    __unavailable__("on doubles it differs between devices, so HALFCL_REPRODUCIBLE refuses it")))
#endif

