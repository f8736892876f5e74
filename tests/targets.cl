// Some of each module, for scripts/test-targets.
#include "halfcl.h"

// LLVM's AArch64 backend has no calling convention for kernels; drivers give them the usual one.
#ifndef __aarch64__
kernel
#endif
void run(global half *halves, global float4 *floats, global ushort *bf16, global uchar *fp8, local half *shared) {
    size_t i = get_global_id(0);
    vstorea_half3_rtp(vload_half3(i, halves), i, shared);
    vstore_half16_rtz(vloada_half16(i, shared), i, halves);
    hcl_half4 x = hcl_load_half4(i, halves);
    hcl_store_half4(hcl_atan2(hcl_pow(x, hcl_gelu(x)), hcl_fma(x, hcl_sin(x), hcl_lgamma(x))), i, halves);
    x = hcl_smoothstep(hcl_dot(x, x), hcl_length(x), hcl_normalize(x));
    hcl_store_half4(hcl_convert_half4_rtp(hcl_convert_long4_rte(x)), i, shared);
    hcl_vstore_e4m3x4_sat(hcl_vload_bf16x4(i, bf16), i, fp8);
    hcl_vstore_bf16x8_rtn(hcl_vload_e5m2x8(i, fp8), i, bf16);
    hcl_vstore_e5m2x2_rtp(hcl_vload_e4m3x2(i, fp8), i, fp8);
    hcl_vstore_bf16(floats[i].x, i, bf16);
    floats[i] = nan(as_uint4(ilogb(floats[i])));
    floats[i].x = hcl_add_rtp(hcl_sin(floats[i].y), hcl_pow(floats[i].z, floats[i].w));
}
