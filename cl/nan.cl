// The positive quiet NaN that carries the low bits of a code, as many as the ROCm device libraries keep.

ushort{N} hcl__nan_half{N}(ushort{N} code) { return (code & (ushort)0x1FF) | (ushort)0x7E00; }

float{N} hcl__nan_float{N}(uint{N} code) { return as_float{N}((code & 0xFFFFFu) | (uint)HCL__QUIET_NAN); }

@needs double
double{N} hcl__nan_double{N}(ulong{N} code) { return as_double{N}((code & 0xFFFFFFFFFFFFFul) | 0x7FF8000000000000ul); }
