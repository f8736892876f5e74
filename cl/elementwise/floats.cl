// The short steps of the operators on floats, and the last steps that they all share.

@for NAME FUNCTION: lesser fmin, greater fmax
float{N} hcl__{NAME}{N}(float{N} a, float{N} b) { return as_float{N}(hcl__{FUNCTION}_of_float{N}(as_uint{N}(a), as_uint{N}(b))); }

float{N} hcl__soft_square{N}(float{N} value) { return hcl__soft_product{N}(value, value, HCL__RTE); }

float{N} hcl__relu{N}(float{N} value) { return value <= 0.0f ? (float{N})0.0f : value; }

float{N} hcl__soft_relu{N}(float{N} value) { return (as_int{N}(value) < 0) & (value == value) ? (float{N})0.0f : value; }

uint{N} hcl__float_result{N}(float{N} value) { return value != value ? (uint{N})HCL__QUIET_NAN : as_uint{N}(value); }

// Rounds to nearest, ties away from zero, and saturates. A NaN gives 0.
int{N} hcl__to_scaled{N}(float{N} value, float least) {
    float{N} limited = value == value ? hcl__at_most{N}(hcl__at_least{N}(value, least), 127.0f) : (float{N})0.0f;
    return convert_int{N}(limited + hcl__flip{N}((float{N})0x1.FFFFFEp-2f, as_int{N}(limited)));
}
