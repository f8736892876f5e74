// The type and the constants that the other files share. A half travels between private functions as its bits.

// Half bits in a type of their own, so that overloads can tell them from integers.
typedef struct { ushort{N} hcl_bits; } hcl_half{N};

hcl_half{N} hcl__wrap{N}(ushort{N} bits) {
    hcl_half{N} value = {bits};
    return value;
}

enum { HCL__RTE, HCL__RTZ, HCL__RTP, HCL__RTN };

// The fields of a float.
enum { HCL__ABS = 0x7FFFFFFF, HCL__INFINITY = 0x7F800000, HCL__QUIET_NAN = 0x7FC00000 };
