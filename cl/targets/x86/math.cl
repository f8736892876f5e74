// Math for the compilers of x86, which vectorise scalar code across work-items and have a fence for float steps.

// Without a branch, a scalar kernel is vectorised across work-items.
@override
ushort hcl__round_by_table(float inner, float outer, ushort key, uint seed, uint16 masks) {
    return hcl__result(hcl__table_bit(key, seed, masks) != 0 ? outer : inner);
}

@override
float{N} hcl__apart{N}(float{N} value, float{N} narrow) {
#ifdef HCL__FENCE
    return hcl__fenced{N}(value);
#else
    return hcl__settled{N}(value, narrow);
#endif
}

// The processor flushes or not as its driver has set it. The test is the same for all work-items, so it leaves their
// loop.
@override
bool hcl__keeps_subnormals(void) {
#ifdef HCL__FENCE
    return as_int(hcl__fenced(as_float(1)) + hcl__fenced(as_float(2))) != 0;
#else
    return false;
#endif
}

// The results of a function of one half, from the table that the host has put into the program.
ushort{N} hcl__look_up{N}(__constant uchar *results, ushort{N} x) {
    return (ushort{N})(@each(((__constant hcl__aligned_ushort_t *)results)[x{LANE}]));
}
