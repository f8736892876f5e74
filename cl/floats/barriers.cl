// Float operations that stay as they are written, under any build option. A compiler may otherwise fuse or regroup
// them, which loses the rounding errors that wide numbers are made of.

// `value`, with nothing known of where it came from. The integer minimum changes only one NaN into another, but no
// compiler can leave it out.
float{N} hcl__kept{N}(float{N} value) {
#ifdef __NV_CL_C_VERSION
    return (float{N})(@each(hcl__through_register(value{LANE})));
#else
    return as_float{N}(min(as_int{N}(value), (int{N})(INT_MAX - 1)));
#endif
}

// NVIDIA's compiler has a barrier that costs no instruction.
float hcl__through_register(float value) {
#ifdef __NV_CL_C_VERSION
    __asm__("mov.b32 %0, %0;" : "+f"(value));
#endif
    return value;
}

// Its assembler sees through that one, and fuses any product that does not name its rounding.
float hcl__unfused_product(float a, float b) {
#ifdef __NV_CL_C_VERSION
    __asm__("mul.rn.f32 %0, %0, %1;" : "+f"(a) : "f"(b));
    return a;
#else
    return hcl__kept(a * b);
#endif
}

float{N} hcl__kept_product{N}(float{N} a, float{N} b) {
#ifdef __NV_CL_C_VERSION
    return (float{N})(@each(hcl__unfused_product(a{LANE}, b{LANE})));
#else
    return hcl__kept{N}(a * b);
#endif
}

// The nearest float with 12 significant bits.
float{N} hcl__upper_half{N}(float{N} value) { return as_float{N}((as_uint{N}(value) + 0x800u) & 0xFFFFF000u); }

// a * b + c, with the product's low bits counted, for a `c` that nearly cancels it. Where `fma` is done in software,
// the four exact products of the operands' halves are far quicker.
float{N} hcl__residual{N}(float{N} a, float{N} b, float{N} c) {
#ifdef HCL__FAST_FMA
    return hcl__kept{N}(fma(a, b, c));
#else
    float{N} a_high = hcl__upper_half{N}(a);
    float{N} b_high = hcl__upper_half{N}(b);
    float{N} a_low = hcl__kept{N}(a - a_high);
    float{N} b_low = hcl__kept{N}(b - b_high);
    c = hcl__kept{N}(a_high * b_high + c);
    c = hcl__kept{N}(a_high * b_low + c);
    c = hcl__kept{N}(a_low * b_high + c);
    return hcl__kept{N}(a_low * b_low + c);
#endif
}
