// Half bits in a type of their own, so that overloads can tell them from integers.
typedef struct { ushortN hcl_bits; } hcl_halfN;

hcl_halfN hcl__wrapN(ushortN bits) {
    hcl_halfN value = {bits};
    return value;
}

enum { HCL__RTE, HCL__RTZ, HCL__RTP, HCL__RTN };

// The fields of a float.
enum { HCL__ABS = 0x7FFFFFFF, HCL__INFINITY = 0x7F800000, HCL__QUIET_NAN = 0x7FC00000 };
