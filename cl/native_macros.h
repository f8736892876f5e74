
// The extension's macros, unless the program has its own. Each constant is the nearest half.
#if defined(HCL__NATIVE) && !defined(cl_khr_fp16)
#ifndef HALF_DIG
#define HALF_DIG 3
#endif
#ifndef HALF_MANT_DIG
#define HALF_MANT_DIG 11
#endif
#ifndef HALF_MAX_10_EXP
#define HALF_MAX_10_EXP 4
#endif
#ifndef HALF_MAX_EXP
#define HALF_MAX_EXP 16
#endif
#ifndef HALF_MIN_10_EXP
#define HALF_MIN_10_EXP (-4)
#endif
#ifndef HALF_MIN_EXP
#define HALF_MIN_EXP (-13)
#endif
#ifndef HALF_RADIX
#define HALF_RADIX 2
#endif
#ifndef HALF_MAX
#define HALF_MAX 0x1.ffcp15h
#endif
#ifndef HALF_MIN
#define HALF_MIN 0x1.0p-14h
#endif
#ifndef HALF_EPSILON
#define HALF_EPSILON 0x1.0p-10h
#endif
#ifndef M_E_H
#define M_E_H 0x1.5c0p1h
#endif
#ifndef M_LOG2E_H
#define M_LOG2E_H 0x1.714p0h
#endif
#ifndef M_LOG10E_H
#define M_LOG10E_H 0x1.bccp-2h
#endif
#ifndef M_LN2_H
#define M_LN2_H 0x1.630p-1h
#endif
#ifndef M_LN10_H
#define M_LN10_H 0x1.26cp1h
#endif
#ifndef M_PI_H
#define M_PI_H 0x1.920p1h
#endif
#ifndef M_PI_2_H
#define M_PI_2_H 0x1.920p0h
#endif
#ifndef M_PI_4_H
#define M_PI_4_H 0x1.920p-1h
#endif
#ifndef M_1_PI_H
#define M_1_PI_H 0x1.460p-2h
#endif
#ifndef M_2_PI_H
#define M_2_PI_H 0x1.460p-1h
#endif
#ifndef M_2_SQRTPI_H
#define M_2_SQRTPI_H 0x1.20cp0h
#endif
#ifndef M_SQRT2_H
#define M_SQRT2_H 0x1.6a0p0h
#endif
#ifndef M_SQRT1_2_H
#define M_SQRT1_2_H 0x1.6a0p-1h
#endif
#ifndef as_half
#define as_half(x) __builtin_astype((x), half)
#endif
#ifndef as_half2
#define as_half2(x) hcl__as(half2, uint, x)
#endif
#ifndef as_half3
#define as_half3(x) hcl__as(half3, uint2, x)
#endif
#ifndef as_half4
#define as_half4(x) hcl__as(half4, uint2, x)
#endif
#ifndef as_half8
#define as_half8(x) hcl__as(half8, uint4, x)
#endif
#ifndef as_half16
#define as_half16(x) hcl__as(half16, uint8, x)
#endif
// NVIDIA's compiler fails on a read of four or more halves through a `restrict` pointer.
#ifdef __NV_CL_C_VERSION
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Weverything"
#define restrict
#define __restrict
#define __restrict__
#pragma clang diagnostic pop
#endif
#ifdef HCL__FP16
#define cl_khr_fp16 1
#endif
#endif
