// The constants and polynomials of the float functions. Written by `HALFCL_REGENERATE=1 cargo test generated`.
// A constant is a sum of floats, and so is each coefficient that needs two.

// ln 2.
float4 hcl__long_ln2(void) { return (float4)(6.931472e-1f, -1.9046542e-9f, -8.783184e-17f, 3.0618407e-24f); }

// ln 10.
float4 hcl__long_ln10(void) { return (float4)(2.3025851e0f, -3.1975436e-8f, -1.105254e-15f, -3.0319143e-23f); }

// 1 / ln 2.
float4 hcl__long_log2_e(void) { return (float4)(1.442695e0f, 1.925963e-8f, -4.2373395e-16f, 1.3227226e-23f); }

// 1 / ln 10.
float4 hcl__long_log10_e(void) { return (float4)(4.342945e-1f, -1.010305e-8f, -1.00039104e-16f, -1.792193e-24f); }

// log10 2.
float4 hcl__long_log10_2(void) { return (float4)(3.0103e-1f, -1.4320989e-8f, -5.8314877e-17f, -2.7502592e-24f); }

// pi.
float4 hcl__long_pi(void) { return (float4)(3.1415927e0f, -8.742278e-8f, -3.430249e-15f, 2.1125998e-23f); }

// 1 / pi.
float4 hcl__long_inverse_pi(void) { return (float4)(3.1830987e-1f, 1.28412765e-8f, 1.4685477e-16f, 3.0370133e-24f); }

// sqrt(1/2).
float4 hcl__long_root_of_half(void) { return (float4)(7.0710677e-1f, 1.21016175e-8f, -3.8140337e-16f, -2.036606e-24f); }

// 2 sqrt(2 / pi).
float4 hcl__long_gelu_linear(void) { return (float4)(1.5957692e0f, -4.534068e-8f, 1.2235151e-16f, 3.1180924e-24f); }

// 0.044715 times that.
float4 hcl__long_gelu_cubic(void) { return (float4)(7.1354814e-2f, 2.3988325e-9f, -7.000645e-17f, -1.5034875e-24f); }

// 1 / pi, from 32 bits before the point.
constant uint hcl__inverse_pi_bits[] = {0, 0x517CC1B7, 0x27220A94, 0xFE13ABE8, 0xFA9A6EE0, 0x6DB14ACC, 0x9E21C820, 0xFF28B1D5, 0xEF5DE2B0, 0xDB92371D};

// pi, with 126 bits after the point.
ulong2 hcl__fixed_long_pi(void) { return (ulong2)(0xC4C6628B80DC1CD1ul, 0xC90FDAA22168C234ul); }

// The coefficients of 1 - t cot t in t^2, highest first, with 128 bits after the point.
constant ulong hcl__cotangent_series[] = {
    0x000000000617E6FEul, 0x0000000000000000ul,
    0x000000003C239E67ul, 0x0000000000000000ul,
    0x00000002518CAAAFul, 0x0000000000000000ul,
    0x00000016E2193AE4ul, 0x0000000000000000ul,
    0x000000E1D91D82F1ul, 0x0000000000000000ul,
    0x000008B5080E2FEFul, 0x0000000000000000ul,
    0x000055EFA8A543C4ul, 0x0000000000000000ul,
    0x00035027EDD54E0Eul, 0x0000000000000000ul,
    0x0020B2F6C39661A7ul, 0x0000000000000000ul,
    0x0142BA1A349B5D2Cul, 0x0000000000000000ul,
    0x0C712FFC99423218ul, 0x0000000000000000ul,
    0x7ACC8A411D87FBB3ul, 0x0000000000000000ul,
    0xBBFA36CED2B7B19Ful, 0x0000000000000004ul,
    0xB9BCCACAE94D9D8Cul, 0x000000000000002Eul,
    0x299DE521B61AFE28ul, 0x00000000000001CDul,
    0x7DF96DE38AFC4A74ul, 0x00000000000011C7ul,
    0x6D2665136AD73275ul, 0x000000000000AF79ul,
    0xB567C7059F30B748ul, 0x000000000006C3DCul,
    0x5F1AB41901D4526Cul, 0x000000000042C4CBul,
    0x67456B8DC21F9955ul, 0x000000000292FB20ul,
    0x9C376EFB05695B60ul, 0x000000001967E1F0ul,
    0x55678663CE0F50ADul, 0x00000000FABECB46ul,
    0x974ECEE56665D7D7ul, 0x00000009AAC38EB2ul,
    0x55712FF894D037A1ul, 0x0000005F69387DE6ul,
    0x2C3F7095DDA309D3ul, 0x000003ADB6589C12ul,
    0xFDEE958CDFFC9F2Dul, 0x000024500BAC884Cul,
    0xDA296113E9983E25ul, 0x000166A8F2BF70EBul,
    0x56334111EEFCCDAAul, 0x000DDEBBC99A7785ul,
    0x5E008AB355E008ABul, 0x008AB355E008AB35ul,
    0x5B05B05B05B05B05ul, 0x05B05B05B05B05B0ul,
    0x5555555555555555ul, 0x5555555555555555ul};

@needs double
double{N} hcl__double_exp{N}(double{N} x) {
    double{N} x2 = x * x, x4 = x2 * x2, x8 = x4 * x4;
    return (as_double(0x3EC72E1382EE1FF3ul) * x + as_double(0x3EFA17E336DAB91Ful)) * x8 + (((as_double(0x3F2A019949F940CAul) * x + as_double(0x3F56C162B7FD9AB1ul)) * x2 + (as_double(0x3F811111123C9907ul) * x + as_double(0x3FA55555588D5163ul))) * x4 + ((as_double(0x3FC5555555550D52ul) * x + as_double(0x3FDFFFFFFFFE73CAul)) * x2 + (as_double(0x3FF0000000000006ul) * x + as_double(0x3FF000000000003Dul))));
}

// e^x, for x from -0.3467 to 0.3467.
hcl__wide{N} hcl__wide_exp{N}(hcl__wide{N} x) {
    HCL__IN_DOUBLES(hcl__whole{N}(hcl__double_exp{N}(x.whole)));
    hcl__wide{N} sum = hcl__constant{N}((float4)(2.7632695e-6f, 2.0820146e-14f, 0.0f, 0.0f));
    sum = hcl__rough_step{N}(sum, x, 2.488452e-5f);
    sum = hcl__rough_step{N}(sum, x, 1.984119e-4f);
    sum = hcl__quick_step{N}(sum, x, 1.3888802e-3f, -2.9137876e-11f);
    sum = hcl__quick_step{N}(sum, x, 8.333334e-3f, -4.0056447e-10f);
    sum = hcl__quick_step{N}(sum, x, 4.1666668e-2f, -8.6705865e-10f);
    sum = hcl__quick_step{N}(sum, x, 1.6666667e-1f, -4.9675655e-9f);
    sum = hcl__quick_step{N}(sum, x, 5e-1f, -5.630496e-12f);
    sum = hcl__quick_step{N}(sum, x, 1e0f, 1.3322676e-15f);
    sum = hcl__quick_step{N}(sum, x, 1e0f, 1.3544721e-14f);
    return sum;
}

@needs double
double{N} hcl__double_growth{N}(double{N} x) {
    double{N} x2 = x * x, x4 = x2 * x2, x8 = x4 * x4;
    return (as_double(0x3E928951D0EBD5B0ul) * x + as_double(0x3EC72E14BDC49F1Cul)) * x8 + (((as_double(0x3EFA019B59CF1A41ul) * x + as_double(0x3F2A019948F04702ul)) * x2 + (as_double(0x3F56C16C1799FE11ul) * x + as_double(0x3F811111123CDD4Cul))) * x4 + ((as_double(0x3FA5555555553978ul) * x + as_double(0x3FC5555555550D3Cul)) * x2 + (as_double(0x3FE0000000000001ul) * x + as_double(0x3FF0000000000006ul))));
}

// (e^x - 1) / x, for x from -0.3467 to 0.3468.
hcl__wide{N} hcl__wide_growth{N}(hcl__wide{N} x) {
    HCL__IN_DOUBLES(hcl__whole{N}(hcl__double_growth{N}(x.whole)));
    hcl__wide{N} sum = hcl__constant{N}((float4)(2.7621397e-7f, -1.3392639e-14f, 0.0f, 0.0f));
    sum = hcl__rough_step{N}(sum, x, 2.7632718e-6f);
    sum = hcl__rough_step{N}(sum, x, 2.4801519e-5f);
    sum = hcl__quick_step{N}(sum, x, 1.984119e-4f, 4.064797e-12f);
    sum = hcl__quick_step{N}(sum, x, 1.3888889e-3f, -3.0553445e-11f);
    sum = hcl__quick_step{N}(sum, x, 8.333334e-3f, -4.0053413e-10f);
    sum = hcl__quick_step{N}(sum, x, 4.1666668e-2f, -1.2418129e-9f);
    sum = hcl__quick_step{N}(sum, x, 1.6666667e-1f, -4.967566e-9f);
    sum = hcl__quick_step{N}(sum, x, 5e-1f, 1.110223e-16f);
    sum = hcl__quick_step{N}(sum, x, 1e0f, 1.3322676e-15f);
    return sum;
}

@needs double
double{N} hcl__double_cosh{N}(double{N} x) {
    double{N} x2 = x * x, x4 = x2 * x2;
    return as_double(0x3EFA17E7EB9CD311ul) * x4 + ((as_double(0x3F56C162B407873Cul) * x + as_double(0x3FA55555588F5BFAul)) * x2 + (as_double(0x3FDFFFFFFFFE727Aul) * x + as_double(0x3FF000000000003Dul)));
}

// cosh s at x = s^2, for x from 0 to 0.1203.
hcl__wide{N} hcl__wide_cosh{N}(hcl__wide{N} x) {
    HCL__IN_DOUBLES(hcl__whole{N}(hcl__double_cosh{N}(x.whole)));
    hcl__wide{N} sum = hcl__constant{N}((float4)(2.4884588e-5f, 6.6009963e-13f, 0.0f, 0.0f));
    sum = hcl__quick_step{N}(sum, x, 1.3888802e-3f, -4.3548762e-11f);
    sum = hcl__quick_step{N}(sum, x, 4.1666668e-2f, -8.6613033e-10f);
    sum = hcl__quick_step{N}(sum, x, 5e-1f, -5.649148e-12f);
    sum = hcl__quick_step{N}(sum, x, 1e0f, 1.3544721e-14f);
    return sum;
}

@needs double
double{N} hcl__double_sinh{N}(double{N} x) {
    double{N} x2 = x * x, x4 = x2 * x2;
    return as_double(0x3EC72E16EEB81873ul) * x4 + ((as_double(0x3F2A019947181347ul) * x + as_double(0x3F811111123D56FAul)) * x2 + (as_double(0x3FC5555555550D15ul) * x + as_double(0x3FF0000000000006ul)));
}

// sinh(s) / s at x = s^2, for x from 0 to 0.1203.
hcl__wide{N} hcl__wide_sinh{N}(hcl__wide{N} x) {
    HCL__IN_DOUBLES(hcl__whole{N}(hcl__double_sinh{N}(x.whole)));
    hcl__wide{N} sum = hcl__constant{N}((float4)(2.7632757e-6f, 1.0458566e-13f, 0.0f, 0.0f));
    sum = hcl__quick_step{N}(sum, x, 1.984119e-4f, 3.2259978e-12f);
    sum = hcl__quick_step{N}(sum, x, 8.333334e-3f, -4.004801e-10f);
    sum = hcl__quick_step{N}(sum, x, 1.6666667e-1f, -4.9675672e-9f);
    sum = hcl__quick_step{N}(sum, x, 1e0f, 1.3322676e-15f);
    return sum;
}

@needs double
double{N} hcl__double_log{N}(double{N} x) {
    double{N} x2 = x * x, x4 = x2 * x2;
    return (as_double(0x3FC91964A6F6A870ul) * x + as_double(0x3FCC620B4D69D21Ful)) * x4 + ((as_double(0x3FD249438C79022Aul) * x + as_double(0x3FD9999962A792DBul)) * x2 + (as_double(0x3FE5555555671E8Cul) * x + as_double(0x3FFFFFFFFFFFFF12ul)));
}

// 2 atanh(s) / s at x = s^2, for x from 0 to 0.02945.
hcl__wide{N} hcl__wide_log{N}(hcl__wide{N} x) {
    HCL__IN_DOUBLES(hcl__whole{N}(hcl__double_log{N}(x.whole)));
    hcl__wide{N} sum = hcl__constant{N}((float4)(1.9608743e-1f, 3.242636e-9f, 0.0f, 0.0f));
    sum = hcl__rough_step{N}(sum, x, 2.2174206e-1f);
    sum = hcl__quick_step{N}(sum, x, 2.8572166e-1f, 1.1616097e-8f);
    sum = hcl__quick_step{N}(sum, x, 3.9999995e-1f, 2.4722746e-9f);
    sum = hcl__quick_step{N}(sum, x, 6.666667e-1f, -1.9738804e-8f);
    sum = hcl__quick_step{N}(sum, x, 2e0f, -5.2846616e-14f);
    return sum;
}

@needs double
double{N} hcl__double_sine{N}(double{N} x) {
    double{N} x2 = x * x, x4 = x2 * x2;
    return ((as_double(0xBEF6254DA4D448B3ul) * x + as_double(0x3F3E89C64D28CB2Eul)) * x2 + (as_double(0xBF7E3062226561FFul) * x + as_double(0x3FB50783248EF394ul))) * x4 + ((as_double(0xBFE32D2CCE185016ul) * x + as_double(0x400466BC6775136Ful)) * x2 + (as_double(0xC014ABBCE625BD68ul) * x + as_double(0x400921FB54442D17ul)));
}

// sin(pi s) / s at x = s^2, for x from 0 to 0.2545.
hcl__wide{N} hcl__wide_sine{N}(hcl__wide{N} x) {
    HCL__IN_DOUBLES(hcl__whole{N}(hcl__double_sine{N}(x.whole)));
    hcl__wide{N} sum = hcl__constant{N}((float4)(-2.11198e-5f, -2.7451018e-13f, 0.0f, 0.0f));
    sum = hcl__rough_step{N}(sum, x, 4.6597567e-4f);
    sum = hcl__quick_step{N}(sum, x, -7.3703607e-3f, -3.4866776e-11f);
    sum = hcl__quick_step{N}(sum, x, 8.214588e-2f, 1.0613361e-9f);
    sum = hcl__quick_step{N}(sum, x, -5.992645e-1f, -2.625393e-8f);
    sum = hcl__quick_step{N}(sum, x, 2.550164e0f, 5.5561422e-8f);
    sum = hcl__quick_step{N}(sum, x, -5.1677127e0f, -9.160372e-8f);
    sum = hcl__quick_step{N}(sum, x, 3.1415927e0f, -8.7422784e-8f);
    return sum;
}

@needs double
double{N} hcl__double_cotangent{N}(double{N} x) {
    double{N} x2 = x * x, x4 = x2 * x2, x8 = x4 * x4;
    return as_double(0xBFEB787BC44044C0ul) * x8 + (((as_double(0xBFE37611B78B94D4ul) * x + as_double(0xBFE4703006A49859ul)) * x2 + (as_double(0xBFE463C43A3FD58Dul) * x + as_double(0xBFE47477983BEE27ul))) * x4 + ((as_double(0xBFE4B9A2E7C98039ul) * x + as_double(0xBFE60C8539D47878ul)) * x2 + (as_double(0xBFF0C152382D6D99ul) * x + as_double(0x3FD45F306DC9C880ul))));
}

// s / tan(pi s) at x = s^2, for x from 0 to 0.0648.
hcl__wide{N} hcl__wide_cotangent{N}(hcl__wide{N} x) {
    HCL__IN_DOUBLES(hcl__whole{N}(hcl__double_cotangent{N}(x.whole)));
    hcl__wide{N} sum = hcl__constant{N}((float4)(-8.5845745e-1f, -7.918196e-9f, 0.0f, 0.0f));
    sum = hcl__rough_step{N}(sum, x, -6.0816276e-1f);
    sum = hcl__quick_step{N}(sum, x, -6.3869476e-1f, -1.2373458e-8f);
    sum = hcl__quick_step{N}(sum, x, -6.3717854e-1f, 1.0711416e-8f);
    sum = hcl__quick_step{N}(sum, x, -6.392172e-1f, 1.4465111e-8f);
    sum = hcl__quick_step{N}(sum, x, -6.476607e-1f, -1.4504628e-8f);
    sum = hcl__quick_step{N}(sum, x, -6.890284e-1f, 1.1492589e-8f);
    sum = hcl__quick_step{N}(sum, x, -1.0471976e0f, 2.9141257e-8f);
    sum = hcl__quick_step{N}(sum, x, 3.1830987e-1f, 1.28412765e-8f);
    return sum;
}

@needs double
double{N} hcl__double_arcsine{N}(double{N} x) {
    double{N} x2 = x * x, x4 = x2 * x2, x8 = x4 * x4;
    return (as_double(0x3FA020E5719C5813ul) * x2 + (as_double(0xBF7DF0360C9EFF2Eul) * x + as_double(0x3F925ABFCC6D7DA8ul))) * x8 + (((as_double(0x3F89B40462754959ul) * x + as_double(0x3F91F8A3AAAC973Dul)) * x2 + (as_double(0x3F96E427BA0E0592ul) * x + as_double(0x3F9F1CB1BB1BD8FBul))) * x4 + ((as_double(0x3FA6DB6CB38D4B4Bul) * x + as_double(0x3FB33333354BC760ul)) * x2 + (as_double(0x3FC555555553A610ul) * x + as_double(0x3FF000000000000Eul))));
}

// asin(s) / s at x = s^2, for x from 0 to 0.25.
hcl__wide{N} hcl__wide_arcsine{N}(hcl__wide{N} x) {
    HCL__IN_DOUBLES(hcl__whole{N}(hcl__double_arcsine{N}(x.whole)));
    hcl__wide{N} sum = hcl__constant{N}((float4)(3.150098e-2f, -1.6751328e-9f, 0.0f, 0.0f));
    sum = hcl__rough_step{N}(sum, x, -7.309161e-3f);
    sum = hcl__quick_step{N}(sum, x, 1.7924305e-2f, 7.2338724e-10f);
    sum = hcl__quick_step{N}(sum, x, 1.2550387e-2f, 7.154159e-11f);
    sum = hcl__quick_step{N}(sum, x, 1.7550046e-2f, 6.213192e-10f);
    sum = hcl__quick_step{N}(sum, x, 2.2354718e-2f, -3.460578e-10f);
    sum = hcl__quick_step{N}(sum, x, 3.0382898e-2f, -2.847065e-10f);
    sum = hcl__quick_step{N}(sum, x, 4.464283e-2f, -1.449146e-9f);
    sum = hcl__quick_step{N}(sum, x, 7.5e-2f, -2.4922167e-9f);
    sum = hcl__quick_step{N}(sum, x, 1.6666667e-1f, -4.970118e-9f);
    sum = hcl__quick_step{N}(sum, x, 1e0f, 3.1086245e-15f);
    return sum;
}

@needs double
double{N} hcl__double_arctangent{N}(double{N} x) {
    double{N} x2 = x * x, x4 = x2 * x2, x8 = x4 * x4;
    return (as_double(0xBF99EBD689E50419ul) * x + as_double(0x3FA9B9CA8DD52B76ul)) * x8 + (((as_double(0xBFB0A7B885468974ul) * x + as_double(0x3FB3A4EBEF43E055ul)) * x2 + (as_double(0xBFB744E9EA4DE9BEul) * x + as_double(0x3FBC71BCA84247B6ul))) * x4 + ((as_double(0xBFC249246F6007A7ul) * x + as_double(0x3FC999999922ACD4ul)) * x2 + (as_double(0xBFD555555555067Dul) * x + as_double(0x3FEFFFFFFFFFFFF7ul))));
}

// atan(s) / s at x = s^2, for x from 0 to 0.1716.
hcl__wide{N} hcl__wide_arctangent{N}(hcl__wide{N} x) {
    HCL__IN_DOUBLES(hcl__whole{N}(hcl__double_arctangent{N}(x.whole)));
    hcl__wide{N} sum = hcl__constant{N}((float4)(-2.5313713e-2f, -5.759412e-10f, 0.0f, 0.0f));
    sum = hcl__rough_step{N}(sum, x, 5.0245598e-2f);
    sum = hcl__quick_step{N}(sum, x, -6.5059215e-2f, -1.2283061e-9f);
    sum = hcl__quick_step{N}(sum, x, 7.673525e-2f, 3.5541927e-9f);
    sum = hcl__quick_step{N}(sum, x, -9.089529e-2f, -2.399168e-9f);
    sum = hcl__quick_step{N}(sum, x, 1.11110486e-1f, 1.9229265e-9f);
    sum = hcl__quick_step{N}(sum, x, -1.4285712e-1f, -7.1595965e-9f);
    sum = hcl__quick_step{N}(sum, x, 2e-1f, -3.1965555e-9f);
    sum = hcl__quick_step{N}(sum, x, -3.3333334e-1f, 9.935228e-9f);
    sum = hcl__quick_step{N}(sum, x, 1e0f, -9.992007e-16f);
    return sum;
}

@needs double
double{N} hcl__double_erf{N}(double{N} x) {
    double{N} x2 = x * x, x4 = x2 * x2, x8 = x4 * x4, x16 = x8 * x8;
    return (as_double(0x405AF31AEEF3EF55ul) * x2 + (as_double(0xC0394DA436BE182Ful) * x + as_double(0xC05D6A137CD5E23Aul))) * x16 + ((((as_double(0xC034CADB5431CF91ul) * x + as_double(0x405295F2EED70699ul)) * x2 + (as_double(0x4045BAB8DB824C87ul) * x + as_double(0xC043769F62058570ul))) * x4 + ((as_double(0xC044D21609CF3FA4ul) * x + as_double(0x4038B2B3AA2980B6ul)) * x2 + (as_double(0x404004CA2147D053ul) * x + as_double(0xC03BB6B33EA133AAul)))) * x8 + (((as_double(0xC02DD5CE39E226ABul) * x + as_double(0x4042FA7C2D83FC2Eul)) * x2 + (as_double(0xC0404BF2ACE24488ul) * x + as_double(0x4032251099E5BDF0ul))) * x4 + ((as_double(0xC01F30861695138Dul) * x + as_double(0x4006A4D8CDF9A067ul)) * x2 + (as_double(0xBFF238FD7647EF4Aul) * x + as_double(0x3FDBAEBDBF3D7F32ul)))));
}

// erf(s) / s at x = s^2 / (s^2 + 16), for x from 0 to 0.5.
hcl__wide{N} hcl__wide_erf{N}(hcl__wide{N} x) {
    x = hcl__plus{N}(x, (float{N})-0.25f);
    HCL__IN_DOUBLES(hcl__whole{N}(hcl__double_erf{N}(x.whole)));
    hcl__wide{N} sum = hcl__constant{N}((float4)(1.07798515e2f, 3.565042e-6f, 0.0f, 0.0f));
    sum = hcl__rough_step{N}(sum, x, -2.5303288e1f);
    sum = hcl__rough_step{N}(sum, x, -1.1765744e2f);
    sum = hcl__full_step{N}(sum, x, -2.079241e1f, 7.0365826e-7f);
    sum = hcl__quick_step{N}(sum, x, 7.434295e1f, 3.5381186e-6f);
    sum = hcl__quick_step{N}(sum, x, 4.3458767e1f, -5.3537127e-7f);
    sum = hcl__quick_step{N}(sum, x, -3.892674e1f, -2.409896e-7f);
    sum = hcl__quick_step{N}(sum, x, -4.1641296e1f, -1.1693912e-6f);
    sum = hcl__quick_step{N}(sum, x, 2.4698053e1f, 6.0570954e-7f);
    sum = hcl__quick_step{N}(sum, x, 3.203742e1f, 1.5265019e-7f);
    sum = hcl__quick_step{N}(sum, x, -2.7713673e1f, 8.167657e-8f);
    sum = hcl__full_step{N}(sum, x, -1.4917589e1f, 1.8228882e-7f);
    sum = hcl__quick_step{N}(sum, x, 3.7956913e1f, 1.6111811e-6f);
    sum = hcl__quick_step{N}(sum, x, -3.259334e1f, -1.5358755e-6f);
    sum = hcl__quick_step{N}(sum, x, 1.8144785e1f, -3.6374155e-7f);
    sum = hcl__quick_step{N}(sum, x, -7.7973866e0f, 1.4033422e-7f);
    sum = hcl__full_step{N}(sum, x, 2.8304915e0f, 1.04122634e-7f);
    sum = hcl__full_step{N}(sum, x, -1.1389136e0f, 3.6206114e-8f);
    sum = hcl__full_step{N}(sum, x, 4.3254036e-1f, -7.075983e-10f);
    return sum;
}

@needs double
double{N} hcl__double_erfc{N}(double{N} x) {
    double{N} x2 = x * x, x4 = x2 * x2, x8 = x4 * x4, x16 = x8 * x8;
    return (as_double(0xBF6B4BB6F7ECD6D9ul) * x + as_double(0x3F73F64F275313EDul)) * x16 + ((((as_double(0x3F820D8A7707A12Dul) * x + as_double(0xBF7F0773536F055Dul)) * x2 + (as_double(0xBF9271F1047B021Cul) * x + as_double(0x3F7C62DBA01E6D65ul))) * x4 + ((as_double(0x3FA19338635AC933ul) * x + as_double(0xBF7B38E5011FC7EBul)) * x2 + (as_double(0xBFB167FD37A49929ul) * x + as_double(0x3F97CC4B8CEAAB8Bul)))) * x8 + (((as_double(0x3FC254B833339E40ul) * x + as_double(0xBFC33E4A4D8039A4ul)) * x2 + (as_double(0xBFCC44FAFFED40A2ul) * x + as_double(0x3FE9A05D4A340C32ul))) * x4 + ((as_double(0xBFF306E7DF053A83ul) * x + as_double(0x3FF29A0C6E71EE7Dul)) * x2 + (as_double(0xBFEA8DBD2DE7B7C5ul) * x + as_double(0x3FDC8649284AA9C9ul)))));
}

// erfc(s) e^(s^2) / (1 - x) at x = s / (s + 3), for x from 0 to 0.774.
hcl__wide{N} hcl__wide_erfc{N}(hcl__wide{N} x) {
    x = hcl__plus{N}(x, (float{N})-0.375f);
    HCL__IN_DOUBLES(hcl__whole{N}(hcl__double_erfc{N}(x.whole)));
    hcl__wide{N} sum = hcl__constant{N}((float4)(-3.332002e-3f, 5.875224e-11f, 0.0f, 0.0f));
    sum = hcl__rough_step{N}(sum, x, 4.8735705e-3f);
    sum = hcl__rough_step{N}(sum, x, 8.81489e-3f);
    sum = hcl__rough_step{N}(sum, x, -7.575465e-3f);
    sum = hcl__quick_step{N}(sum, x, -1.8012777e-2f, -2.607995e-10f);
    sum = hcl__rough_step{N}(sum, x, 6.9302157e-3f);
    sum = hcl__quick_step{N}(sum, x, 3.4326326e-2f, 3.9053064e-10f);
    sum = hcl__full_step{N}(sum, x, -6.6460557e-3f, -1.6358453e-11f);
    sum = hcl__quick_step{N}(sum, x, -6.7993e-2f, 1.9457744e-9f);
    sum = hcl__full_step{N}(sum, x, 2.324026e-2f, 7.5184975e-10f);
    sum = hcl__quick_step{N}(sum, x, 1.4321044e-1f, -5.959704e-9f);
    sum = hcl__quick_step{N}(sum, x, -1.5033844e-1f, -6.286837e-9f);
    sum = hcl__quick_step{N}(sum, x, -2.2085512e-1f, 3.4101555e-11f);
    sum = hcl__quick_step{N}(sum, x, 8.008257e-1f, 1.9005148e-8f);
    sum = hcl__quick_step{N}(sum, x, -1.189186e0f, 3.6492047e-9f);
    sum = hcl__quick_step{N}(sum, x, 1.1626095e0f, 5.3811988e-8f);
    sum = hcl__quick_step{N}(sum, x, -8.298021e-1f, -2.5900356e-8f);
    sum = hcl__full_step{N}(sum, x, 4.4569615e-1f, 7.722204e-9f);
    return sum;
}

@needs double
double{N} hcl__double_gamma{N}(double{N} x) {
    double{N} x2 = x * x, x4 = x2 * x2, x8 = x4 * x4;
    return ((as_double(0xBE8B015975B99E4Eul) * x + as_double(0x3EB316F42081DF2Aul)) * x4 + ((as_double(0xBEB50165CB28B974ul) * x + as_double(0xBEF51D5603D38C0Aul)) * x2 + (as_double(0x3F20C8A9CBE1D27Eul) * x + as_double(0xBF2C364D9D6B993Cul)))) * x8 + (((as_double(0xBF53171133321B6Dul) * x + as_double(0x3F7D919C50E9A4B2ul)) * x2 + (as_double(0xBF83B4AF283FCE60ul) * x + as_double(0xBFA59AF103C126A7ul))) * x4 + ((as_double(0x3FC5512320B43D9Ful) * x + as_double(0xBFA5815E8FA278AAul)) * x2 + (as_double(0xBFE4FCF4026AFA2Dul) * x + as_double(0x3FE2788CFC6FB619ul))));
}

// (1 / Gamma(1 + x) - 1) / x, for x from -0.5 to 0.5001.
hcl__wide{N} hcl__wide_gamma{N}(hcl__wide{N} x) {
    HCL__IN_DOUBLES(hcl__whole{N}(hcl__double_gamma{N}(x.whole)));
    hcl__wide{N} sum = hcl__constant{N}((float4)(-2.0120495e-7f, 4.5629847e-15f, 0.0f, 0.0f));
    sum = hcl__rough_step{N}(sum, x, 1.1378326e-6f);
    sum = hcl__rough_step{N}(sum, x, -1.2520229e-6f);
    sum = hcl__rough_step{N}(sum, x, -2.0136446e-5f);
    sum = hcl__quick_step{N}(sum, x, 1.2805054e-4f, 5.403362e-12f);
    sum = hcl__quick_step{N}(sum, x, -2.1524141e-4f, 1.1731086e-12f);
    sum = hcl__quick_step{N}(sum, x, -1.1651677e-3f, 4.658166e-11f);
    sum = hcl__quick_step{N}(sum, x, 7.2189434e-3f, -2.1954956e-10f);
    sum = hcl__quick_step{N}(sum, x, -9.621971e-3f, -2.4008456e-10f);
    sum = hcl__quick_step{N}(sum, x, -4.2197734e-2f, -4.3708087e-10f);
    sum = hcl__quick_step{N}(sum, x, 1.6653861e-1f, 3.2785594e-10f);
    sum = hcl__full_step{N}(sum, x, -4.2002633e-2f, -1.8201133e-9f);
    sum = hcl__quick_step{N}(sum, x, -6.5587807e-1f, -4.503652e-9f);
    sum = hcl__full_step{N}(sum, x, 5.772157e-1f, -6.637774e-9f);
    return sum;
}

@needs double
double{N} hcl__double_stirling{N}(double{N} x) {
    double{N} x2 = x * x, x4 = x2 * x2;
    return (as_double(0x3F49420EEDD31C47ul) * x + as_double(0x3EC7B377805754D3ul)) * x4 + ((as_double(0xBF66C1B50919B761ul) * x + as_double(0x3E280250DA82AFE6ul)) * x2 + (as_double(0x3FB55555553ED68Dul) * x + as_double(0x3FDACFE390C97F16ul)));
}

// ln Gamma(a) - (a - 1/2)(ln a - 1) at x = 1 / a, for x from 0 to 0.0834.
hcl__wide{N} hcl__wide_stirling{N}(hcl__wide{N} x) {
    HCL__IN_DOUBLES(hcl__whole{N}(hcl__double_stirling{N}(x.whole)));
    hcl__wide{N} sum = hcl__constant{N}((float4)(7.708142e-4f, 2.5146892e-11f, 0.0f, 0.0f));
    sum = hcl__rough_step{N}(sum, x, 2.8253844e-6f);
    sum = hcl__quick_step{N}(sum, x, -2.7779136e-3f, -6.621452e-11f);
    sum = hcl__full_step{N}(sum, x, 2.7950209e-9f, -3.809108e-17f);
    sum = hcl__quick_step{N}(sum, x, 8.3333336e-2f, -2.5039861e-9f);
    sum = hcl__quick_step{N}(sum, x, 4.1893855e-1f, -1.4168122e-8f);
    return sum;
}
