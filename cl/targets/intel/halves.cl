// Intel's CPU runtime has no x86 built-ins, but its own conversions of halves are the F16C instructions where the
// processor has them.

@widths 1 2 4 8 16
@override
ushort{N} hcl__half_from_float{N}(float{N} value, int mode) {
    // The compiler would cancel a program's own widening against this, which leaves a signalling NaN as it is.
    value = hcl__fenced{N}(value);
    return mode == HCL__RTZ   ? as_ushort{N}(convert_half{N}_rtz(value))
           : mode == HCL__RTP ? as_ushort{N}(convert_half{N}_rtp(value))
           : mode == HCL__RTN ? as_ushort{N}(convert_half{N}_rtn(value))
                              : as_ushort{N}(convert_half{N}_rte(value));
}

@override
ushort3 hcl__half_from_float3(float3 value, int mode) {
    return hcl__half_from_float4(as_float4(value), mode).s012;
}

// Without F16C the conversion leaves a signalling NaN as it is, and no macro tells. A product quiets it, and does the
// job of `hcl__opaque`. Where a factor of 1 cannot be hidden, the next float changes only two spare bits.
@override
float{N} hcl__float_from_half{N}(ushort{N} bits) {
    float{N} value = convert_float{N}(as_half{N}(bits));
#ifdef HCL__FENCE
    return value * hcl__fenced(1.0f);
#else
    return as_float{N}(as_uint{N}(value * 0x1.000002p0f) & ~3u);
#endif
}

@override
float{N} hcl__term{N}(ushort{N} bits) { return hcl__opaque{N}(convert_float{N}(as_half{N}(bits))); }
