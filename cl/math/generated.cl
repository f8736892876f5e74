// The constants, polynomials and tables of the half functions. Written by `HALFCL_REGENERATE=1 cargo test generated`.
//
// Each `hcl__name_of` brackets its approximation by the error bound. `masks` holds one bit for every input that is near
// enough to a midpoint for the two ends to round apart: set if the outer end is right. See `hcl__round_by_table`.

// ln 2, as a sum of pieces; all but the last have 13 bits.
float2 hcl__ln2(void) { return (float2)(6.9311523e-1f, 3.1946183e-5f); }

// log2 10, as a sum of pieces; all but the last have 13 bits.
float2 hcl__log2_10(void) { return (float2)(3.3217773e0f, 1.5075113e-4f); }

// 1 / pi, as a sum of pieces; all but the last have 13 bits.
float4 hcl__inverse_pi(void) { return (float4)(3.1829834e-1f, 1.1544675e-5f, 1.6652848e-9f, 1.209588e-13f); }

// 2 sqrt(2 / pi) / ln 2, as a sum of pieces; all but the last have 13 bits.
float2 hcl__gelu_linear(void) { return (float2)(2.3017578e0f, 4.5038565e-4f); }

// 0.044715 times that, as a sum of pieces; all but the last have 13 bits.
float2 hcl__gelu_cubic(void) { return (float2)(1.0293579e-1f, 7.4485642e-6f); }

// ln 2, with 63 fraction bits.
long hcl__fixed_ln2(void) { return 0x58B90BFBE8E7BCD6L; }

// pi, with 59 fraction bits.
long hcl__fixed_pi(void) { return 0x1921FB54442D1847L; }

// (2^x - 1) / x, for x from -0.5 to 0.51.
float{N} hcl__exp2_polynomial{N}(float{N} x) {
    float{N} sum = 1.5500146e-4f;
    sum = sum * x + 1.3392011e-3f;
    sum = sum * x + 9.617964e-3f;
    sum = sum * x + 5.550355e-2f;
    sum = sum * x + 2.402265e-1f;
    sum = sum * x + 6.931472e-1f;
    return sum;
}

// (ln(1 + x) - x) / x^2, for x from -0.293 to 0.415.
float{N} hcl__log_polynomial{N}(float{N} x) {
    float{N} sum = -7.656821e-2f;
    sum = sum * x + 1.271836e-1f;
    sum = sum * x - 1.3131253e-1f;
    sum = sum * x + 1.4205605e-1f;
    sum = sum * x - 1.6626386e-1f;
    sum = sum * x + 2.00012e-1f;
    sum = sum * x - 2.5000787e-1f;
    sum = sum * x + 3.333333e-1f;
    sum = sum * x - 4.9999997e-1f;
    return sum;
}

// sin(pi s) / s at x = s^2, for x from 0 to 0.255.
float{N} hcl__sine_polynomial{N}(float{N} x) {
    float{N} sum = 7.756845e-2f;
    sum = sum * x - 5.9825176e-1f;
    sum = sum * x + 2.5500722e0f;
    sum = sum * x - 5.16771e0f;
    sum = sum * x + 3.1415927e0f;
    return sum;
}

// (asin s - s) / s^3 at x = s^2, for x from 0 to 0.25.
float{N} hcl__arcsine_polynomial{N}(float{N} x) {
    float{N} sum = 3.8085025e-2f;
    sum = sum * x + 2.6554542e-2f;
    sum = sum * x + 4.500138e-2f;
    sum = sum * x + 7.498855e-2f;
    sum = sum * x + 1.6666673e-1f;
    return sum;
}

// (atan s - s) / s^3 at x = s^2, for x from 0 to 1.
float{N} hcl__arctangent_polynomial{N}(float{N} x) {
    float{N} sum = 3.8667389e-3f;
    sum = sum * x - 2.0026747e-2f;
    sum = sum * x + 4.891432e-2f;
    sum = sum * x - 8.009682e-2f;
    sum = sum * x + 1.0865759e-1f;
    sum = sum * x - 1.4257045e-1f;
    sum = sum * x + 1.9998682e-1f;
    sum = sum * x - 3.3333322e-1f;
    return sum;
}

// erf(x) / x, for x from 0 to 2.75.
float{N} hcl__erf_polynomial{N}(float{N} x) {
    x -= 1.375f;
    float{N} sum = 7.5777734e-7f;
    sum = sum * x + 2.3042501e-5f;
    sum = sum * x - 5.048262e-5f;
    sum = sum * x - 2.2589896e-4f;
    sum = sum * x + 7.314488e-4f;
    sum = sum * x + 5.171735e-4f;
    sum = sum * x - 5.0829784e-3f;
    sum = sum * x + 5.60587e-3f;
    sum = sum * x + 1.45215355e-2f;
    sum = sum * x - 5.058428e-2f;
    sum = sum * x + 3.9032083e-2f;
    sum = sum * x + 1.0426991e-1f;
    sum = sum * x - 3.7761343e-1f;
    sum = sum * x + 6.895782e-1f;
    return sum;
}

// log2(erfc(x) exp(x^2)), for x from 0 to 4.5.
float{N} hcl__tail_polynomial{N}(float{N} x) {
    x -= 2.0f;
    float{N} sum = -1.333287e-8f;
    sum = sum * x + 1.12133556e-7f;
    sum = sum * x - 3.340274e-7f;
    sum = sum * x + 1.9553903e-7f;
    sum = sum * x + 3.181256e-6f;
    sum = sum * x - 2.9704188e-5f;
    sum = sum * x + 1.9446167e-4f;
    sum = sum * x - 1.0567773e-3f;
    sum = sum * x + 5.152227e-3f;
    sum = sum * x - 2.375408e-2f;
    sum = sum * x + 1.1000403e-1f;
    sum = sum * x - 6.032785e-1f;
    sum = sum * x - 1.9691939e0f;
    return sum;
}

// 1 / Gamma(1 + x), for x from 0 to 1.
float{N} hcl__inverse_gamma_polynomial{N}(float{N} x) {
    x -= 0.5f;
    float{N} sum = 2.194525e-3f;
    sum = sum * x + 6.0619987e-3f;
    sum = sum * x - 4.2166583e-2f;
    sum = sum * x + 5.105272e-2f;
    sum = sum * x + 1.7510259e-1f;
    sum = sum * x - 5.266587e-1f;
    sum = sum * x - 4.117453e-2f;
    sum = sum * x + 1.1283792e0f;
    return sum;
}

// ln Gamma(1 + x) / (x (x - 1)), for x from 0 to 2.01.
float{N} hcl__lgamma_polynomial{N}(float{N} x) {
    x -= 1.0f;
    float{N} sum = -3.5458674e-5f;
    sum = sum * x + 7.816975e-5f;
    sum = sum * x - 6.123319e-5f;
    sum = sum * x + 1.3071488e-4f;
    sum = sum * x - 4.1696438e-4f;
    sum = sum * x + 9.441651e-4f;
    sum = sum * x - 2.1057294e-3f;
    sum = sum * x + 4.991629e-3f;
    sum = sum * x - 1.2384339e-2f;
    sum = sum * x + 3.2965615e-2f;
    sum = sum * x - 1.0031731e-1f;
    sum = sum * x + 4.2278433e-1f;
    return sum;
}

// ln Gamma(a) - (a - 1/2)(ln a - 1) at x = 1 / a, for x from 0 to 0.334.
float{N} hcl__stirling_polynomial{N}(float{N} x) {
    float{N} sum = 5.621768e-4f;
    sum = sum * x - 2.929036e-3f;
    sum = sum * x + 1.7256054e-5f;
    sum = sum * x + 8.333263e-2f;
    sum = sum * x + 4.1893855e-1f;
    return sum;
}

// 120 inputs come near a midpoint.
ushort{N} hcl__sqrt_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__sqrt_roughly{N}(x);
    float{N} inner = y * (1.0f - 8 * 0x1p-24f);
    float{N} outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x2D156268u, 0x2C9A1616u, 0x3075690Cu, 0x218B9FB2u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, bits, 0xBD794D6u, masks);
    return result;
}

// 78 inputs come near a midpoint.
ushort{N} hcl__rsqrt_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__rsqrt_roughly{N}(x);
    float{N} inner = y * (1.0f - 8 * 0x1p-24f);
    float{N} outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xC0071D03u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, bits, 0x8A7294CFu, masks);
    return result;
}

// 101 inputs come near a midpoint.
ushort{N} hcl__exp_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__exp_roughly{N}(x);
    float{N} inner = y * (1.0f - 8 * 0x1p-24f);
    float{N} outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x1089C898u, 0x71B77C46u, 0x30A3DF35u, 0x1445u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 105 inputs come near a midpoint.
ushort{N} hcl__exp2_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__exp2_roughly{N}(x);
    float{N} inner = y * (1.0f - 8 * 0x1p-24f);
    float{N} outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x62489F20u, 0x7839CACFu, 0x146201BEu, 0x9FAu);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 126 inputs come near a midpoint.
ushort{N} hcl__exp10_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__exp10_roughly{N}(x);
    float{N} inner = y * (1.0f - 8 * 0x1p-24f);
    float{N} outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x617E844Bu, 0x7143D794u, 0x32438A71u, 0x53AC5DD5u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, bits, 0x2386BE82u, masks);
    return result;
}

// 105 inputs come near a midpoint.
ushort{N} hcl__expm1_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__expm1_roughly{N}(x);
    float{N} inner = y * (1.0f - 8 * 0x1p-24f);
    float{N} outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x3E37227Du, 0x58C6878u, 0x6B2E610Au, 0x96B36u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 110 inputs come near a midpoint.
ushort{N} hcl__log_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__log_roughly{N}(x);
    float{N} inner = y * (1.0f - 8 * 0x1p-24f);
    float{N} outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xDB0AC434u, 0x4D7FF9D9u, 0x195EFA39u, 0x4E66u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 145 inputs come near a midpoint.
ushort{N} hcl__log2_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__log2_roughly{N}(x);
    float{N} inner = y * (1.0f - 8 * 0x1p-24f);
    float{N} outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x2DBB093Du, 0x1CAC9066u, 0xD54C999u, 0x2EDB1C6Bu, 0x2420Cu);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 82 inputs come near a midpoint.
ushort{N} hcl__log10_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__log10_roughly{N}(x);
    float{N} inner = y * (1.0f - 8 * 0x1p-24f);
    float{N} outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x1C28916u, 0x4E7635Du, 0x124480A8u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 135 inputs come near a midpoint.
ushort{N} hcl__log1p_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__log1p_roughly{N}(x);
    float{N} inner = y * (1.0f - 8 * 0x1p-24f);
    float{N} outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x2666CC70u, 0x4F1350DBu, 0x32A3EBD3u, 0x7A7F5026u, 0x5BAu);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 63 inputs come near a midpoint.
ushort{N} hcl__cbrt_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__cbrt_roughly{N}(x);
    float{N} inner = y * (1.0f - 8 * 0x1p-24f);
    float{N} outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x6C9B22D8u, 0x4B349BACu);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, hcl__fabs_of{N}(bits), 0x1406C473u, masks);
    return result;
}

// 83 inputs come near a midpoint.
ushort{N} hcl__sin_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__sin_roughly{N}(x);
    float{N} inner = y * (1.0f - 8 * 0x1p-24f);
    float{N} outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x5AA97557u, 0x3B5294DBu, 0x1305F46u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, hcl__fabs_of{N}(bits), 0x85EBCA6Bu, masks);
    return result;
}

// 95 inputs come near a midpoint.
ushort{N} hcl__cos_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__cos_roughly{N}(x);
    float{N} inner = y * (1.0f - 8 * 0x1p-24f);
    float{N} outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x8ADCC776u, 0x5C5068A8u, 0x190D7325u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, hcl__fabs_of{N}(bits), 0x91C35F41u, masks);
    return result;
}

// 57 inputs come near a midpoint.
ushort{N} hcl__sinpi_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__sinpi_roughly{N}(x);
    float{N} inner = y * (1.0f - 8 * 0x1p-24f);
    float{N} outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x79009E2u, 0xD00C387u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, hcl__fabs_of{N}(bits), 0x470D7D04u, masks);
    return result;
}

// 50 inputs come near a midpoint.
ushort{N} hcl__cospi_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__cospi_roughly{N}(x);
    float{N} inner = y * (1.0f - 8 * 0x1p-24f);
    float{N} outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x780327Cu, 0x309124D0u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, hcl__fabs_of{N}(bits), 0x17AF29ACu, masks);
    return result;
}

// 177 inputs come near a midpoint.
ushort{N} hcl__acos_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__acos_roughly{N}(x);
    float{N} inner = y * (1.0f - 12 * 0x1p-24f);
    float{N} outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x15B324AEu, 0x36786E5Cu, 0xC3B3EE8u, 0x8FA45C6u, 0x1533B647u, 0x109786u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 129 inputs come near a midpoint.
ushort{N} hcl__acospi_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__acospi_roughly{N}(x);
    float{N} inner = y * (1.0f - 12 * 0x1p-24f);
    float{N} outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xBBE17A77u, 0x2B002573u, 0x2711A83Bu, 0xF1D2561u, 0x10D3u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 159 inputs come near a midpoint.
ushort{N} hcl__sigmoid_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__sigmoid_roughly{N}(x);
    float{N} inner = y * (1.0f - 12 * 0x1p-24f);
    float{N} outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x890BE6F4u, 0x6C573F9Bu, 0x5F894A06u, 0x13980179u, 0x8EE353Bu);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, bits, 0xA97288EDu, masks);
    return result;
}

// 180 inputs come near a midpoint.
ushort{N} hcl__silu_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__silu_roughly{N}(x);
    float{N} inner = y * (1.0f - 12 * 0x1p-24f);
    float{N} outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x50451177u, 0x78E075CAu, 0x6D442F1u, 0x52DF677Du, 0x4E45A94Au, 0x47AF38u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 41 inputs come near a midpoint.
ushort{N} hcl__sinh_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__sinh_roughly{N}(x);
    float{N} inner = y * (1.0f - 12 * 0x1p-24f);
    float{N} outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x621C4915u, 0x331272u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, hcl__fabs_of{N}(bits), 0xBD794D6u, masks);
    return result;
}

// 31 inputs come near a midpoint.
ushort{N} hcl__cosh_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__cosh_roughly{N}(x);
    float{N} inner = y * (1.0f - 12 * 0x1p-24f);
    float{N} outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x2D008402u, 0x24642A8u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, hcl__fabs_of{N}(bits), 0x85EBCA6Bu, masks);
    return result;
}

// 48 inputs come near a midpoint.
ushort{N} hcl__tanh_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__tanh_roughly{N}(x);
    float{N} inner = y * (1.0f - 12 * 0x1p-24f);
    float{N} outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x8D8A121Du, 0x44431B01u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, hcl__fabs_of{N}(bits), 0x17AF29ACu, masks);
    return result;
}

// 26 inputs come near a midpoint.
ushort{N} hcl__asin_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__asin_roughly{N}(x);
    float{N} inner = y * (1.0f - 12 * 0x1p-24f);
    float{N} outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x818B4260u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, hcl__fabs_of{N}(bits), 0xDD57A6A9u, masks);
    return result;
}

// 56 inputs come near a midpoint.
ushort{N} hcl__asinpi_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__asinpi_roughly{N}(x);
    float{N} inner = y * (1.0f - 12 * 0x1p-24f);
    float{N} outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x7501FFCFu, 0x1A4BC223u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, hcl__fabs_of{N}(bits), 0x3B35E82Eu, masks);
    return result;
}

// 80 inputs come near a midpoint.
ushort{N} hcl__atan_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__atan_roughly{N}(x);
    float{N} inner = y * (1.0f - 12 * 0x1p-24f);
    float{N} outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x6457CBC9u, 0x2C84605Cu, 0x1A04EC28u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, hcl__fabs_of{N}(bits), 0x85EBCA6Bu, masks);
    return result;
}

// 148 inputs come near a midpoint.
ushort{N} hcl__atanpi_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__atanpi_roughly{N}(x);
    float{N} inner = y * (1.0f - 12 * 0x1p-24f);
    float{N} outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x5B6AAE40u, 0x732B5939u, 0x2BBD7817u, 0x5E4D7C42u, 0x1A0A5F5u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, hcl__fabs_of{N}(bits), 0x85EBCA6Bu, masks);
    return result;
}

// 76 inputs come near a midpoint.
ushort{N} hcl__erf_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__erf_roughly{N}(x);
    float{N} inner = y * (1.0f - 12 * 0x1p-24f);
    float{N} outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xE11A65AAu, 0x3B045C22u, 0x209001Eu);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, hcl__fabs_of{N}(bits), 0x85EBCA6Bu, masks);
    return result;
}

// 95 inputs come near a midpoint.
ushort{N} hcl__acosh_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__acosh_roughly{N}(x);
    float{N} inner = y * (1.0f - 16 * 0x1p-24f);
    float{N} outer = y * (1.0f + 16 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xEF3B80EAu, 0x42D89822u, 0x7D7B7CC4u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, bits, 0xD18011D3u, masks);
    return result;
}

// 200 inputs come near a midpoint.
ushort{N} hcl__erfc_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__erfc_roughly{N}(x);
    float{N} inner = y * (1.0f - 16 * 0x1p-24f);
    float{N} outer = y * (1.0f + 16 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0xDB8A028Cu, 0x3A1C26Du, 0x6A9748BDu, 0x5672768Eu, 0x7C4F2A67u, 0x160FECCFu, 0x63C0u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 238 inputs come near a midpoint.
ushort{N} hcl__gelu_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__gelu_roughly{N}(x);
    float{N} inner = y * (1.0f - 16 * 0x1p-24f);
    float{N} outer = y * (1.0f + 16 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0xD1C29714u, 0x2240E39Cu, 0x3CD2DACBu, 0x5BF92FB6u, 0x2A4C10CDu, 0x1E46DE72u, 0x76A024E0u, 0xD85C7u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 248 inputs come near a midpoint.
ushort{N} hcl__gelu_tanh_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__gelu_tanh_roughly{N}(x);
    float{N} inner = y * (1.0f - 16 * 0x1p-24f);
    float{N} outer = y * (1.0f + 16 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0x70237E89u, 0x3903C3CCu, 0x202E519Cu, 0x22A10164u, 0x4C6F271Bu, 0x19D3A9FFu, 0x1F4BD41u, 0x615A2D7Du);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 201 inputs come near a midpoint.
ushort{N} hcl__tgamma_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__tgamma_roughly{N}(x);
    float{N} inner = y * (1.0f - 16 * 0x1p-24f);
    float{N} outer = y * (1.0f + 16 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0x3C3C1A84u, 0x3542D7BDu, 0x108E3723u, 0x6B84B63Cu, 0x64366E4Du, 0x3CEA3724u, 0x1B0u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 425 inputs come near a midpoint.
ushort{N} hcl__lgamma_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__lgamma_roughly{N}(x);
    float{N} error = hcl__lgamma_error_scale{N}(x) * (16 * 0x1p-24f);
    float{N} inner = y - error;
    float{N} outer = y + error;
    uint16 masks = (uint16)(0, 0, 0x6748FFFu, 0x57EEA8A3u, 0xF121D34u, 0x57B19A5u, 0x423D30F9u, 0x5FB4D90u, 0xF10D5CFu, 0x6B196014u, 0x64AFB057u, 0xA228CE2u, 0x69CF8F3u, 0x6092A718u, 0x7EF420C6u, 0x9AAu);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, bits, 0x85EBCA6Bu, masks);
    result = bits == (ushort)0xC0E9 ? (ushort{N})0x1A14 : result;
    result = bits == (ushort)0xC0EA ? (ushort{N})0x80A6 : result;
    result = bits == (ushort)0xC0EB ? (ushort{N})0x9A0B : result;
    result = bits == (ushort)0xC17D ? (ushort{N})0x9ED2 : result;
    result = bits == (ushort)0xC17E ? (ushort{N})0x9A2E : result;
    result = bits == (ushort)0xC17F ? (ushort{N})0x11B9 : result;
    result = bits == (ushort)0xC24A ? (ushort{N})0x9F8D : result;
    result = bits == (ushort)0xC3E9 ? (ushort{N})0x9C93 : result;
    result = bits == (ushort)0xC40A ? (ushort{N})0x201F : result;
    return result;
}

// 142 inputs come near a midpoint.
ushort{N} hcl__tan_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__tan_roughly{N}(x);
    float{N} inner = y * (1.0f - 16 * 0x1p-24f);
    float{N} outer = y * (1.0f + 16 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x6D3DCBA5u, 0x36333D0Au, 0x61E10D57u, 0x5DCD02F0u, 0x136C9Eu);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, hcl__fabs_of{N}(bits), 0x85EBCA6Bu, masks);
    return result;
}

// 83 inputs come near a midpoint.
ushort{N} hcl__tanpi_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__tanpi_roughly{N}(x);
    float{N} inner = y * (1.0f - 16 * 0x1p-24f);
    float{N} outer = y * (1.0f + 16 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xEF05E7E8u, 0xBA4CF4Eu, 0x1B643494u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, hcl__fabs_of{N}(bits), 0x85EBCA6Bu, masks);
    return result;
}

// 125 inputs come near a midpoint.
ushort{N} hcl__asinh_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__asinh_roughly{N}(x);
    float{N} inner = y * (1.0f - 16 * 0x1p-24f);
    float{N} outer = y * (1.0f + 16 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xBDD41AA0u, 0x57D0A048u, 0x7A83FAD0u, 0x3971974Eu);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, hcl__fabs_of{N}(bits), 0xBD794D6u, masks);
    return result;
}

// 38 inputs come near a midpoint.
ushort{N} hcl__atanh_of{N}(ushort{N} bits) {
    float{N} x = hcl__operand{N}(bits);
    float{N} y = hcl__atanh_roughly{N}(x);
    float{N} inner = y * (1.0f - 16 * 0x1p-24f);
    float{N} outer = y * (1.0f + 16 * 0x1p-24f);
    uint16 masks = (uint16)(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x8A090442u, 0x2404306u);
    ushort{N} result = hcl__round_by_table{N}(inner, outer, hcl__fabs_of{N}(bits), 0x17AF29ACu, masks);
    return result;
}
