
// Stands for each of the program's own pragmas that would loosen its arithmetic.
#ifndef HCL__REPRODUCIBLE
#define hcl__pragma(text) _Pragma(text)
#else
#define hcl__pragma(text)
// Each operator rounds once, in the order written.
#pragma OPENCL FP_CONTRACT OFF
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Weverything"
// This takes back the options that no macro tells of.
#if defined(HCL__FENCE) && !defined(HALFCL__OPTIONS_ARE_SET)
#pragma float_control(precise, on)
#pragma OPENCL FP_CONTRACT OFF
#endif
// A pragma that halfcl could not see cannot be taken out, so it is made an error.
#ifndef HCL__SEES_ALL_PRAGMAS
#pragma GCC poison ON DEFAULT
#endif
#pragma clang diagnostic pop
#if defined(__INTEL_LLVM_COMPILER) && defined(__OPTIMIZE__)
// Intel's optimiser gives all work-items one value for a negated number that lives across a barrier. It also makes
// negations of its own, so a program that waits at one, or may call a unit that does, cannot be optimised.
#define hcl__waits _Pragma("GCC error \"on Intel's runtime, HALFCL_REPRODUCIBLE needs -cl-opt-disable for this\"")
#ifdef HALFCL__SEPARATE_UNIT
hcl__waits
#endif
// It regroups the sums of any loop that it vectorises. Strict operators would stop that, but can crash it. So each
// loop is given a volatile step, which no vector can take.
#pragma clang diagnostic ignored "-Wdangling-else"
#define for(...) for (__VA_ARGS__) if ((void)(volatile int){0}, 0) {} else
#define while(...) while ((void)(volatile int){0}, __VA_ARGS__)
#define goto if ((void)(volatile int){0}, 0) {} else goto
// It mixes up the lanes of three-lane vectors when it runs several work-items at once.
#ifndef HCL__WITHOUT_THREE_LANES
#define __kernel __attribute__((intel_vec_len_hint(1))) __kernel
#define kernel __kernel
#define intel_vec_len_hint(lanes) intel_vec_len_hint(1)
#define intel_reqd_sub_group_size hcl__waits intel_reqd_sub_group_size
#endif
#endif
// A literal such as 0.1 is a double only on a device that has them. Oclgrind ignores the option that makes it a float.
#if !defined(HALFCL__OPTIONS_ARE_SET) || (defined(HCL__OCLGRIND) && defined(HALFCL__WITHOUT_DOUBLES))
#pragma clang diagnostic error "-Wdouble-promotion"
#endif
#define hcl__whole_number(name, x) ((void)sizeof(struct { _Static_assert(__builtin_classify_type(x) != 8, \
    name " sums in an order of the device's choice, so HALFCL_REPRODUCIBLE refuses it on floats"); int i; }), x)
#endif
