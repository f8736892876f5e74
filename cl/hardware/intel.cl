// This compiler has no x86 intrinsics, but its `convert_half` functions are the F16C instructions.
// widths: 1 2 4 8 16
ushortN hcl__half_from_floatN(floatN value, int mode) {
    return mode == HCL__RTZ   ? as_ushortN(convert_halfN_rtz(value))
           : mode == HCL__RTP ? as_ushortN(convert_halfN_rtp(value))
           : mode == HCL__RTN ? as_ushortN(convert_halfN_rtn(value))
                              : as_ushortN(convert_halfN_rte(value));
}

ushort3 hcl__half_from_float3(float3 value, int mode) {
    return hcl__half_from_float4(as_float4(value), mode).s012;
}

floatN hcl__float_from_halfN(ushortN bits) { return hcl__opaqueN(convert_floatN(as_halfN(bits))); }

// OpenCL promises a correctly rounded division only for doubles, which are wide enough to round again.
floatN hcl__quotientN(floatN a, floatN b) { return convert_floatN(hcl__settled_doubleN(convert_doubleN(a)) / convert_doubleN(b)); }

// Stops the compiler from turning that back into a division of floats.
doubleN hcl__settled_doubleN(doubleN value) { return as_doubleN(as_ulongN(value) & ~1ul); }
