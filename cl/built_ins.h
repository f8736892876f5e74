// These repeat HCL__OTHERS, which declares the driver's overloads of a name, for a type and the integers of its size.
#define HCL__DRIVERS __attribute__((__overloadable__))
#ifdef HCL__SHORT_HEADER
#define HCL__FOR(T, S, U) HCL__OTHERS(T, S, U)
#else
#define HCL__FOR(T, S, U)
#endif
#ifdef HCL__FP64
#define HCL__FOR_FLOATS HCL__FOR(float, int, uint) HCL__FOR(double, long, ulong)
#else
#define HCL__FOR_FLOATS HCL__FOR(float, int, uint)
#endif
#define HCL__FOR_PAIR(S, U) HCL__FOR(S, S, U) HCL__FOR(U, S, U)
#define HCL__FOR_WORDS HCL__FOR_FLOATS HCL__FOR_PAIR(int, uint) HCL__FOR_PAIR(long, ulong)
#define HCL__FOR_NUMBERS HCL__FOR_WORDS HCL__FOR_PAIR(char, uchar) HCL__FOR_PAIR(short, ushort)
#if defined(cl_khr_subgroup_extended_types) || defined(cl_intel_subgroups_short)
#define HCL__FOR_SUB_GROUP_TYPES HCL__FOR_NUMBERS
#else
#define HCL__FOR_SUB_GROUP_TYPES HCL__FOR_WORDS
#endif

