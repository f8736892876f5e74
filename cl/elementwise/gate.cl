// a * silu(b), in the steps that docs/elementwise.md states.

// Where silu(b) could be subnormal, and the product need not be.
@rare
float{N} hcl__faint_mul_silu{N}(float{N} a, float{N} b) {
    float{N} held = -hcl__held{N}(b, 80.0f, 210.0f);
    float{N} root = as_float{N}(hcl__exp_of_float{N}(as_uint{N}(0.25f * held)));
    float{N} far = hcl__float_product{N}(hcl__float_product{N}(a, root, HCL__RTE), held, HCL__RTE);
    for (int factor = 0; factor < 3; factor++) far = hcl__float_product{N}(far, root, HCL__RTE);
    float{N} near = hcl__float_product{N}(hcl__float_product{N}(a, b, HCL__RTE), (float{N})0.5f, HCL__RTE);
    return hcl__is_below{N}(b, 1.0f) ? near : far;
}

float{N} hcl__mul_silu{N}(float{N} a, float{N} b) {
    float{N} product = hcl__float_product{N}(a, as_float{N}(hcl__silu_of_float{N}(as_uint{N}(b))), HCL__RTE);
    int{N} is_faint = hcl__has_digits{N}(b) & (hcl__is_below{N}(b, 0x1p-100f) | (as_uint{N}(b) > as_uint(-80.0f)));
    if (hcl__any{N}(is_faint)) product = is_faint ? hcl__faint_mul_silu{N}(a, b) : product;
    return product;
}

// silu(b), for a product with a half that is then rounded to one. Below -40 only its sign is left in that, so it is
// kept clear of the subnormal numbers.
float{N} hcl__half_gate{N}(float{N} b) {
    float{N} held = hcl__has_digits{N}(b) & (b < -40.0f) ? (float{N})-40.0f : b;
    return as_float{N}(hcl__silu_of_float{N}(as_uint{N}(held)));
}
