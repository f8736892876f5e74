// Scalar math without branches, for compilers that vectorise across work-items.

// Without a branch, a scalar kernel is vectorised across work-items.
@override
ushort hcl__round_by_table(float inner, float outer, ushort key, uint seed, uint16 masks) {
    return hcl__result(hcl__table_bit(key, seed, masks) != 0 ? outer : inner);
}
