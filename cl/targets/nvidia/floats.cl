// Float arithmetic by the instructions that name their rounding. They keep subnormal numbers, and are never fused,
// whatever the build options.

@for NAME INSTRUCTION: sum "add", product "mul", quotient "div"
float hcl__ptx_{NAME}(float a, float b, int mode) {
    if (mode == HCL__RTE) __asm__({INSTRUCTION} ".rn.f32 %0, %0, %1;" : "+f"(a) : "f"(b));
    if (mode == HCL__RTZ) __asm__({INSTRUCTION} ".rz.f32 %0, %0, %1;" : "+f"(a) : "f"(b));
    if (mode == HCL__RTP) __asm__({INSTRUCTION} ".rp.f32 %0, %0, %1;" : "+f"(a) : "f"(b));
    if (mode == HCL__RTN) __asm__({INSTRUCTION} ".rm.f32 %0, %0, %1;" : "+f"(a) : "f"(b));
    return a;
}

@for NAME: sum, product, quotient
@override
float{N} hcl__float_{NAME}{N}(float{N} a, float{N} b, int mode) { return (float{N})(@each(hcl__ptx_{NAME}(a{LANE}, b{LANE}, mode))); }

float hcl__ptx_fma(float a, float b, float c, int mode) {
    if (mode == HCL__RTE) __asm__("fma.rn.f32 %0, %0, %1, %2;" : "+f"(a) : "f"(b), "f"(c));
    if (mode == HCL__RTZ) __asm__("fma.rz.f32 %0, %0, %1, %2;" : "+f"(a) : "f"(b), "f"(c));
    if (mode == HCL__RTP) __asm__("fma.rp.f32 %0, %0, %1, %2;" : "+f"(a) : "f"(b), "f"(c));
    if (mode == HCL__RTN) __asm__("fma.rm.f32 %0, %0, %1, %2;" : "+f"(a) : "f"(b), "f"(c));
    return a;
}

@override
float{N} hcl__float_fma{N}(float{N} a, float{N} b, float{N} c, int mode) {
    return (float{N})(@each(hcl__ptx_fma(a{LANE}, b{LANE}, c{LANE}, mode)));
}

float hcl__ptx_root(float a, int mode) {
    if (mode == HCL__RTE) __asm__("sqrt.rn.f32 %0, %0;" : "+f"(a));
    if (mode == HCL__RTZ) __asm__("sqrt.rz.f32 %0, %0;" : "+f"(a));
    if (mode == HCL__RTP) __asm__("sqrt.rp.f32 %0, %0;" : "+f"(a));
    if (mode == HCL__RTN) __asm__("sqrt.rm.f32 %0, %0;" : "+f"(a));
    return a;
}

@override
float{N} hcl__float_root{N}(float{N} a, int mode) { return (float{N})(@each(hcl__ptx_root(a{LANE}, mode))); }

@override
float{N} hcl__quotient{N}(float{N} a, float{N} b) { return (float{N})(@each(hcl__ptx_quotient(a{LANE}, b{LANE}, HCL__RTE))); }

@override
float{N} hcl__root{N}(float{N} value) { return (float{N})(@each(hcl__ptx_root(value{LANE}, HCL__RTE))); }

// The instruction's guess has about 20 bits, and one step of third order triples them. No operand is out of range.
@needs double
@override
double hcl__double_quotient(double a, double b) {
    double guess;
    __asm__("rcp.approx.ftz.f64 %0, %1;" : "=d"(guess) : "d"(b));
    double error = fma(-b, guess, (double)1);
    return fma(a * guess, fma(error, error, error), a * guess);
}

@widths 2 3 4 8 16
@needs double
@override
double{N} hcl__double_quotient{N}(double{N} a, double{N} b) { return (double{N})(@each(hcl__double_quotient(a{LANE}, b{LANE}))); }
