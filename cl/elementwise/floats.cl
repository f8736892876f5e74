// The short steps of the operators on floats, and the last steps that they all share. The least and the
// greatest are chosen by their bits, which orders the zeros and does not depend on flushing.

// A key that orders floats as numbers, but with -0 below +0.
int{N} hcl__float_rank{N}(float{N} value) { return as_int{N}(value) ^ ((as_int{N}(value) >> 31) & (int)HCL__ABS); }

@for NAME RELATION: lesser <, greater >
float{N} hcl__{NAME}{N}(float{N} a, float{N} b) {
    return (b != b) | ((a == a) & (hcl__float_rank{N}(a) {RELATION} hcl__float_rank{N}(b))) ? a : b;
}

// value * 2^count, in two steps, because that power alone may not be a float.
float{N} hcl__scaled{N}(float{N} value, int{N} count) {
    return value * hcl__power_of_two{N}(count >> 1) * hcl__power_of_two{N}(count - (count >> 1));
}

float{N} hcl__soft_square{N}(float{N} value) { return hcl__soft_product{N}(value, value, HCL__RTE); }

float{N} hcl__relu{N}(float{N} value) { return value <= 0.0f ? (float{N})0.0f : value; }

float{N} hcl__soft_relu{N}(float{N} value) { return (as_int{N}(value) < 0) & (value == value) ? (float{N})0.0f : value; }

uint{N} hcl__float_result{N}(float{N} value) { return value != value ? (uint{N})HCL__QUIET_NAN : as_uint{N}(value); }

// Rounds to nearest, ties away from zero, and saturates. A NaN gives 0.
int{N} hcl__to_scaled{N}(float{N} value, float least) {
    float{N} limited = value == value ? hcl__at_most{N}(hcl__at_least{N}(value, least), 127.0f) : (float{N})0.0f;
    return convert_int{N}(limited + hcl__flip{N}((float{N})0x1.FFFFFEp-2f, as_int{N}(limited)));
}
