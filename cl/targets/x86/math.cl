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
