// Written by `HALFCL_REGENERATE=1 cargo test generated`. Do not edit.

// ln 2, as a sum of pieces; all but the last have 13 bits.
float2 hcl__ln2(void) { return (float2)(6.9311523e-1f, 3.1946183e-5f); }

// log2 10, as a sum of pieces; all but the last have 13 bits.
float2 hcl__log2_10(void) { return (float2)(3.3217773e0f, 1.5075113e-4f); }

// 1 / pi, as a sum of pieces; all but the last have 13 bits.
float4 hcl__inverse_pi(void) { return (float4)(3.1829834e-1f, 1.1544675e-5f, 1.6652848e-9f, 1.209588e-13f); }

// ln 2, with 63 fraction bits.
long hcl__fixed_ln2(void) { return 0x58B90BFBE8E7BCD6L; }

// pi, with 59 fraction bits.
long hcl__fixed_pi(void) { return 0x1921FB54442D1847L; }

// (2^x - 1) / x, for x from -0.5 to 0.51.
floatN hcl__exp2_polynomialN(floatN x) {
    floatN sum = 1.5500146e-4f;
    sum = sum * x + 1.3392011e-3f;
    sum = sum * x + 9.617964e-3f;
    sum = sum * x + 5.550355e-2f;
    sum = sum * x + 2.402265e-1f;
    sum = sum * x + 6.931472e-1f;
    return sum;
}

// (ln(1 + x) - x) / x^2, for x from -0.293 to 0.415.
floatN hcl__log_polynomialN(floatN x) {
    floatN sum = -7.656821e-2f;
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
floatN hcl__sine_polynomialN(floatN x) {
    floatN sum = 7.756845e-2f;
    sum = sum * x - 5.9825176e-1f;
    sum = sum * x + 2.5500722e0f;
    sum = sum * x - 5.16771e0f;
    sum = sum * x + 3.1415927e0f;
    return sum;
}

// (asin s - s) / s^3 at x = s^2, for x from 0 to 0.25.
floatN hcl__arcsine_polynomialN(floatN x) {
    floatN sum = 3.8085025e-2f;
    sum = sum * x + 2.6554542e-2f;
    sum = sum * x + 4.500138e-2f;
    sum = sum * x + 7.498855e-2f;
    sum = sum * x + 1.6666673e-1f;
    return sum;
}

// (atan s - s) / s^3 at x = s^2, for x from 0 to 1.
floatN hcl__arctangent_polynomialN(floatN x) {
    floatN sum = 3.8667389e-3f;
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
floatN hcl__erf_polynomialN(floatN x) {
    x -= 1.375f;
    floatN sum = 7.5777734e-7f;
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
floatN hcl__tail_polynomialN(floatN x) {
    x -= 2.0f;
    floatN sum = -1.333287e-8f;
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
floatN hcl__inverse_gamma_polynomialN(floatN x) {
    x -= 0.5f;
    floatN sum = 2.194525e-3f;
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
floatN hcl__lgamma_polynomialN(floatN x) {
    x -= 1.0f;
    floatN sum = -3.5458674e-5f;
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
floatN hcl__stirling_polynomialN(floatN x) {
    floatN sum = 5.621768e-4f;
    sum = sum * x - 2.929036e-3f;
    sum = sum * x + 1.7256056e-5f;
    sum = sum * x + 8.333263e-2f;
    sum = sum * x + 4.1893855e-1f;
    return sum;
}

// 120 inputs come near a midpoint.
ushortN hcl__sqrt_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__sqrt_roughlyN(x);
    floatN inner = y * (1.0f - 8 * 0x1p-24f);
    floatN outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0xC70000u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, bits, 0xF08005F1u, masks);
    return result;
}

// 78 inputs come near a midpoint.
ushortN hcl__rsqrt_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__rsqrt_roughlyN(x);
    floatN inner = y * (1.0f - 8 * 0x1p-24f);
    floatN outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0x0u, 0x1F81980u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, bits, 0x280D88E6u, masks);
    return result;
}

// 101 inputs come near a midpoint.
ushortN hcl__exp_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__exp_roughlyN(x);
    floatN inner = y * (1.0f - 8 * 0x1p-24f);
    floatN outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0xC04CF91Eu, 0x7154305Fu, 0x23990918u, 0x43u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 105 inputs come near a midpoint.
ushortN hcl__exp2_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__exp2_roughlyN(x);
    floatN inner = y * (1.0f - 8 * 0x1p-24f);
    floatN outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0x90B0993u, 0x53ED9147u, 0x604F87A1u, 0x48CF2u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 126 inputs come near a midpoint.
ushortN hcl__exp10_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__exp10_roughlyN(x);
    floatN inner = y * (1.0f - 8 * 0x1p-24f);
    floatN outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0x26AF07D7u, 0x26D538C9u, 0x2A81F7BEu, 0x44045DE1u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 105 inputs come near a midpoint.
ushortN hcl__expm1_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__expm1_roughlyN(x);
    floatN inner = y * (1.0f - 8 * 0x1p-24f);
    floatN outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0x426B0131u, 0x50F2D4F5u, 0x9DB4012u, 0x40B4u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 110 inputs come near a midpoint.
ushortN hcl__log_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__log_roughlyN(x);
    floatN inner = y * (1.0f - 8 * 0x1p-24f);
    floatN outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0xAB0E7924u, 0xC1C8683u, 0x6D392C07u, 0x184C88u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 145 inputs come near a midpoint.
ushortN hcl__log2_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__log2_roughlyN(x);
    floatN inner = y * (1.0f - 8 * 0x1p-24f);
    floatN outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0x40C6EFE9u, 0x5E7A1D9Bu, 0xCC11C63u, 0x1515C0E0u, 0xCD9A75u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 82 inputs come near a midpoint.
ushortN hcl__log10_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__log10_roughlyN(x);
    floatN inner = y * (1.0f - 8 * 0x1p-24f);
    floatN outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0x246CE842u, 0x2E483C46u, 0x41B821E3u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 135 inputs come near a midpoint.
ushortN hcl__log1p_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__log1p_roughlyN(x);
    floatN inner = y * (1.0f - 8 * 0x1p-24f);
    floatN outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0xFA5E48C4u, 0x7B229E12u, 0x2ED75805u, 0x2A5385u, 0x229u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 63 inputs come near a midpoint.
ushortN hcl__cbrt_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__cbrt_roughlyN(x);
    floatN inner = y * (1.0f - 8 * 0x1p-24f);
    floatN outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0x200042u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, hcl__fabs_ofN(bits), 0xE1000BE2u, masks);
    return result;
}

// 83 inputs come near a midpoint.
ushortN hcl__sin_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__sin_roughlyN(x);
    floatN inner = y * (1.0f - 8 * 0x1p-24f);
    floatN outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0xE61D4A68u, 0x70FE90D2u, 0x46292983u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, hcl__fabs_ofN(bits), 0xBD794D6u, masks);
    return result;
}

// 95 inputs come near a midpoint.
ushortN hcl__cos_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__cos_roughlyN(x);
    floatN inner = y * (1.0f - 8 * 0x1p-24f);
    floatN outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0x2F87CCA2u, 0x3E402245u, 0x3D07400Eu, 0x2224u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, hcl__fabs_ofN(bits), 0x85EBCA6Bu, masks);
    return result;
}

// 57 inputs come near a midpoint.
ushortN hcl__sinpi_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__sinpi_roughlyN(x);
    floatN inner = y * (1.0f - 8 * 0x1p-24f);
    floatN outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0xF310AAFBu, 0x3BF251F2u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, hcl__fabs_ofN(bits), 0xB9D0E827u, masks);
    return result;
}

// 50 inputs come near a midpoint.
ushortN hcl__cospi_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__cospi_roughlyN(x);
    floatN inner = y * (1.0f - 8 * 0x1p-24f);
    floatN outer = y * (1.0f + 8 * 0x1p-24f);
    uint16 masks = (uint16)(0xC5480429u, 0x3AF0150u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, hcl__fabs_ofN(bits), 0x91C35F41u, masks);
    return result;
}

// 177 inputs come near a midpoint.
ushortN hcl__acos_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__acos_roughlyN(x);
    floatN inner = y * (1.0f - 12 * 0x1p-24f);
    floatN outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0xA35D66DAu, 0x6FA8FF25u, 0x14551E88u, 0x518F01E8u, 0x6AD00E36u, 0x156AA2u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 129 inputs come near a midpoint.
ushortN hcl__acospi_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__acospi_roughlyN(x);
    floatN inner = y * (1.0f - 12 * 0x1p-24f);
    floatN outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0x846BF036u, 0x2D066CC6u, 0x7CB04B0Cu, 0x1024CD79u, 0x21u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 159 inputs come near a midpoint.
ushortN hcl__sigmoid_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__sigmoid_roughlyN(x);
    floatN inner = y * (1.0f - 12 * 0x1p-24f);
    floatN outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0xEB4E318Eu, 0x7D4BAF03u, 0x7E2D02EFu, 0x54AAAB78u, 0x71C5392Au, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 180 inputs come near a midpoint.
ushortN hcl__silu_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__silu_roughlyN(x);
    floatN inner = y * (1.0f - 12 * 0x1p-24f);
    floatN outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0x935089BCu, 0x4461148Eu, 0x12ADC2B2u, 0x5AEDC0CCu, 0x6CCB679u, 0x213563Du, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 41 inputs come near a midpoint.
ushortN hcl__sinh_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__sinh_roughlyN(x);
    floatN inner = y * (1.0f - 12 * 0x1p-24f);
    floatN outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0x18AF042Au, 0x8009280u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, hcl__fabs_ofN(bits), 0x85EBCA6Bu, masks);
    return result;
}

// 31 inputs come near a midpoint.
ushortN hcl__cosh_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__cosh_roughlyN(x);
    floatN inner = y * (1.0f - 12 * 0x1p-24f);
    floatN outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0x41000851u, 0x21002110u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, hcl__fabs_ofN(bits), 0x17AF29ACu, masks);
    return result;
}

// 48 inputs come near a midpoint.
ushortN hcl__tanh_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__tanh_roughlyN(x);
    floatN inner = y * (1.0f - 12 * 0x1p-24f);
    floatN outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0x41986B69u, 0xE08F465u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, hcl__fabs_ofN(bits), 0xC121B299u, masks);
    return result;
}

// 26 inputs come near a midpoint.
ushortN hcl__asin_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__asin_roughlyN(x);
    floatN inner = y * (1.0f - 12 * 0x1p-24f);
    floatN outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0x8D2A2042u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, hcl__fabs_ofN(bits), 0xC950E236u, masks);
    return result;
}

// 56 inputs come near a midpoint.
ushortN hcl__asinpi_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__asinpi_roughlyN(x);
    floatN inner = y * (1.0f - 12 * 0x1p-24f);
    floatN outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0x6B267D51u, 0x6C400207u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, hcl__fabs_ofN(bits), 0xFC579AC7u, masks);
    return result;
}

// 80 inputs come near a midpoint.
ushortN hcl__atan_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__atan_roughlyN(x);
    floatN inner = y * (1.0f - 12 * 0x1p-24f);
    floatN outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0xCB628055u, 0x3329B63Eu, 0x5F14DFAu, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, hcl__fabs_ofN(bits), 0x85EBCA6Bu, masks);
    return result;
}

// 148 inputs come near a midpoint.
ushortN hcl__atanpi_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__atanpi_roughlyN(x);
    floatN inner = y * (1.0f - 12 * 0x1p-24f);
    floatN outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0xE5F20968u, 0x2A61B5A3u, 0x44FD4B6Eu, 0x7E0773B4u, 0xE39F88u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, hcl__fabs_ofN(bits), 0x85EBCA6Bu, masks);
    return result;
}

// 76 inputs come near a midpoint.
ushortN hcl__erf_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__erf_roughlyN(x);
    floatN inner = y * (1.0f - 12 * 0x1p-24f);
    floatN outer = y * (1.0f + 12 * 0x1p-24f);
    uint16 masks = (uint16)(0x68E6EF4Au, 0x20E56F51u, 0x8DA31u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, hcl__fabs_ofN(bits), 0x85EBCA6Bu, masks);
    return result;
}

// 95 inputs come near a midpoint.
ushortN hcl__acosh_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__acosh_roughlyN(x);
    floatN inner = y * (1.0f - 16 * 0x1p-24f);
    floatN outer = y * (1.0f + 16 * 0x1p-24f);
    uint16 masks = (uint16)(0x6A554DB3u, 0x2170274Cu, 0x3733621Bu, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, bits, 0x33E51DBCu, masks);
    return result;
}

// 200 inputs come near a midpoint.
ushortN hcl__erfc_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__erfc_roughlyN(x);
    floatN inner = y * (1.0f - 16 * 0x1p-24f);
    floatN outer = y * (1.0f + 16 * 0x1p-24f);
    uint16 masks = (uint16)(0xB03FC0BCu, 0x63A2C36Au, 0x3E386F3u, 0x34BAD16Du, 0x6DED309Du, 0x69E3563Fu, 0x4ED3u, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 238 inputs come near a midpoint.
ushortN hcl__gelu_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__gelu_roughlyN(x);
    floatN inner = y * (1.0f - 16 * 0x1p-24f);
    floatN outer = y * (1.0f + 16 * 0x1p-24f);
    uint16 masks = (uint16)(0x27550FD1u, 0x5AE3387Cu, 0x58EE31ADu, 0x23A2C1ACu, 0x33F9799Fu, 0x92B18A9u, 0x5B17DB6Du, 0x2E80Bu, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 201 inputs come near a midpoint.
ushortN hcl__tgamma_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__tgamma_roughlyN(x);
    floatN inner = y * (1.0f - 16 * 0x1p-24f);
    floatN outer = y * (1.0f + 16 * 0x1p-24f);
    uint16 masks = (uint16)(0xE507485Eu, 0x21992951u, 0x7792A6C9u, 0x1D1D6456u, 0x5AC06CF8u, 0x472AEA4Cu, 0xF2Fu, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, bits, 0x85EBCA6Bu, masks);
    return result;
}

// 425 inputs come near a midpoint.
ushortN hcl__lgamma_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__lgamma_roughlyN(x);
    floatN error = hcl__lgamma_error_scaleN(x) * (16 * 0x1p-24f);
    floatN inner = y - error;
    floatN outer = y + error;
    uint16 masks = (uint16)(0x21E1A360u, 0x16922BA0u, 0x724837FCu, 0x38052C95u, 0x8A9028Du, 0x42F78288u, 0x5F00534Cu, 0x549E45EFu, 0x106E366Au, 0x2A8473BEu, 0x1D5F3514u, 0x3AE79A97u, 0x617372C5u, 0xAEEu, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, bits, 0x85EBCA6Bu, masks);
    result = bits == (ushort)0xC0E9 ? (ushortN)0x1A14 : result;
    result = bits == (ushort)0xC0EA ? (ushortN)0x80A6 : result;
    result = bits == (ushort)0xC0EB ? (ushortN)0x9A0B : result;
    result = bits == (ushort)0xC17D ? (ushortN)0x9ED2 : result;
    result = bits == (ushort)0xC17E ? (ushortN)0x9A2E : result;
    result = bits == (ushort)0xC17F ? (ushortN)0x11B9 : result;
    result = bits == (ushort)0xC24A ? (ushortN)0x9F8D : result;
    result = bits == (ushort)0xC3E9 ? (ushortN)0x9C93 : result;
    result = bits == (ushort)0xC40A ? (ushortN)0x201F : result;
    return result;
}

// 142 inputs come near a midpoint.
ushortN hcl__tan_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__tan_roughlyN(x);
    floatN inner = y * (1.0f - 16 * 0x1p-24f);
    floatN outer = y * (1.0f + 16 * 0x1p-24f);
    uint16 masks = (uint16)(0x92F3B5A7u, 0x33F50858u, 0x6EA979F8u, 0x4461C69Du, 0x40214u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, hcl__fabs_ofN(bits), 0x85EBCA6Bu, masks);
    return result;
}

// 83 inputs come near a midpoint.
ushortN hcl__tanpi_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__tanpi_roughlyN(x);
    floatN inner = y * (1.0f - 16 * 0x1p-24f);
    floatN outer = y * (1.0f + 16 * 0x1p-24f);
    uint16 masks = (uint16)(0x73F6103Fu, 0x20A759AEu, 0x9A46B98u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, hcl__fabs_ofN(bits), 0x85EBCA6Bu, masks);
    return result;
}

// 125 inputs come near a midpoint.
ushortN hcl__asinh_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__asinh_roughlyN(x);
    floatN inner = y * (1.0f - 16 * 0x1p-24f);
    floatN outer = y * (1.0f + 16 * 0x1p-24f);
    uint16 masks = (uint16)(0xF5462918u, 0x5F76B0BDu, 0xCE420CBu, 0x6A232A0Bu, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, hcl__fabs_ofN(bits), 0xBD794D6u, masks);
    return result;
}

// 38 inputs come near a midpoint.
ushortN hcl__atanh_ofN(ushortN bits) {
    floatN x = hcl__operandN(bits);
    floatN y = hcl__atanh_roughlyN(x);
    floatN inner = y * (1.0f - 16 * 0x1p-24f);
    floatN outer = y * (1.0f + 16 * 0x1p-24f);
    uint16 masks = (uint16)(0x8680448Du, 0x40664A0Cu, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ushortN result = hcl__round_by_tableN(inner, outer, hcl__fabs_ofN(bits), 0x85EBCA6Bu, masks);
    return result;
}
