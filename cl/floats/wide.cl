// A number with about 46 significant bits and a float's range, in which the float functions are estimated. It is a
// double where those are fast, and otherwise the sum of two floats, of which `low` is within a few ulps of `high`. Each
// operation states its form on doubles in its first line. None needs a subnormal number, or a correctly rounded `/`.

typedef struct {
    float{N} high, low;
#ifdef HCL__FAST_DOUBLES
    double{N} whole;
#endif
} hcl__wide{N};

hcl__wide{N} hcl__pair{N}(float{N} high, float{N} low) {
    hcl__wide{N} pair = {high, low};
    return pair;
}

@needs double
hcl__wide{N} hcl__whole{N}(double{N} whole) {
    hcl__wide{N} number = hcl__pair{N}((float{N})0.0f, (float{N})0.0f);
#ifdef HCL__FAST_DOUBLES
    number.whole = whole;
#endif
    return number;
}

// Only this zero vanishes from a sum at compile time.
hcl__wide{N} hcl__widened{N}(float{N} x) {
    HCL__IN_DOUBLES(hcl__whole{N}({TO_DOUBLE}(x)));
    return hcl__pair{N}(hcl__kept{N}(x), (float{N})-0.0f);
}

// The sum of the first three `pieces`.
hcl__wide{N} hcl__constant{N}(float4 pieces) {
    HCL__IN_DOUBLES(hcl__whole{N}((double{N})((double)pieces.s0 + ((double)pieces.s1 + (double)pieces.s2))));
    return hcl__pair{N}((float{N})pieces.s0, (float{N})pieces.s1);
}

// A float within a few ulps.
float{N} hcl__leading{N}(hcl__wide{N} a) {
    HCL__IN_DOUBLES({TO_FLOAT}(a.whole));
    return a.high;
}

// What is left beside that.
float{N} hcl__trailing{N}(hcl__wide{N} a) {
    HCL__IN_DOUBLES({TO_FLOAT}(a.whole - {TO_DOUBLE}(hcl__kept{N}({TO_FLOAT}(a.whole)))));
    return a.low;
}

// The float nearest to a * (1 + share).
float{N} hcl__stretched{N}(hcl__wide{N} a, float{N} share) {
    HCL__IN_DOUBLES({TO_FLOAT}(a.whole * ({TO_DOUBLE}(share) + 1)));
    return hcl__kept{N}(a.high + hcl__kept{N}(a.high * share + a.low));
}

hcl__wide{N} hcl__choose{N}(int{N} condition, hcl__wide{N} a, hcl__wide{N} b) {
    HCL__IN_DOUBLES(hcl__whole{N}({TO_LONG}(condition) ? a.whole : b.whole));
    return hcl__pair{N}(condition ? a.high : b.high, condition ? a.low : b.low);
}

// Keeps relaxed math from regrouping doubles, at the price of their last bit.
hcl__wide{N} hcl__grouped{N}(hcl__wide{N} a) {
    HCL__IN_DOUBLES(hcl__whole{N}(as_double{N}(as_long{N}(a.whole) & -2L)));
    return a;
}

// a * factor, for a power of two with either sign.
hcl__wide{N} hcl__rescaled{N}(hcl__wide{N} a, float{N} factor) {
    HCL__IN_DOUBLES(hcl__whole{N}(a.whole * {TO_DOUBLE}(factor)));
    return hcl__pair{N}(hcl__kept{N}(a.high * factor), a.low * factor);
}

// a + b, where `a` is zero or has the greater magnitude, and few bits cancel.
hcl__wide{N} hcl__plus_lesser{N}(hcl__wide{N} a, hcl__wide{N} b) {
    HCL__IN_DOUBLES(hcl__whole{N}(a.whole + b.whole));
    float{N} high = hcl__kept{N}(a.high + b.high);
    return hcl__pair{N}(high, hcl__kept{N}(b.high - hcl__kept{N}(high - a.high)) + (a.low + b.low));
}

// The same number, with `low` under half an ulp of `high`.
hcl__wide{N} hcl__tidied{N}(hcl__wide{N} a) {
    HCL__IN_DOUBLES(a);
    return hcl__plus_lesser{N}(hcl__pair{N}(a.high, (float{N})-0.0f), hcl__widened{N}(a.low));
}

// a + b, where few bits cancel or both are floats.
hcl__wide{N} hcl__plus_untidy{N}(hcl__wide{N} a, hcl__wide{N} b) {
    HCL__IN_DOUBLES(hcl__whole{N}(a.whole + b.whole));
    float{N} high = hcl__kept{N}(a.high + b.high);
    float{N} of_b = hcl__kept{N}(high - a.high);
    float{N} of_a = hcl__kept{N}(high - of_b);
    float{N} lost = hcl__kept{N}(hcl__kept{N}(a.high - of_a) + hcl__kept{N}(b.high - of_b));
    return hcl__pair{N}(high, lost + (a.low + b.low));
}

hcl__wide{N} hcl__plus{N}(hcl__wide{N} a, hcl__wide{N} b) { return hcl__tidied{N}(hcl__plus_untidy{N}(a, b)); }

hcl__wide{N} hcl__plus{N}(hcl__wide{N} a, float{N} b) { return hcl__plus{N}(a, hcl__widened{N}(b)); }

hcl__wide{N} hcl__plus{N}(float{N} a, float{N} b) { return hcl__plus_untidy{N}(hcl__widened{N}(a), hcl__widened{N}(b)); }

hcl__wide{N} hcl__plus_lesser{N}(float{N} a, hcl__wide{N} b) { return hcl__plus_lesser{N}(hcl__widened{N}(a), b); }

hcl__wide{N} hcl__plus_lesser{N}(float{N} a, float{N} b) { return hcl__plus_lesser{N}(a, hcl__widened{N}(b)); }

hcl__wide{N} hcl__minus{N}(hcl__wide{N} a, hcl__wide{N} b) { return hcl__plus{N}(a, hcl__rescaled{N}(b, -1.0f)); }

// The product of two floats that no later step can be merged with.
hcl__wide{N} hcl__pair_product{N}(float{N} a, float{N} b) {
    float{N} high = hcl__kept_product{N}(a, b);
    return hcl__pair{N}(high, hcl__residual{N}(a, b, -high));
}

hcl__wide{N} hcl__times{N}(float{N} a, float{N} b) {
    HCL__IN_DOUBLES(hcl__whole{N}({TO_DOUBLE}(a) * {TO_DOUBLE}(b)));
    return hcl__pair_product{N}(hcl__kept{N}(a), hcl__kept{N}(b));
}

hcl__wide{N} hcl__times{N}(hcl__wide{N} a, float{N} b) {
    HCL__IN_DOUBLES(hcl__whole{N}(a.whole * {TO_DOUBLE}(b)));
    hcl__wide{N} product = hcl__pair_product{N}(a.high, hcl__kept{N}(b));
    return hcl__pair{N}(product.high, a.low * b + product.low);
}

hcl__wide{N} hcl__times{N}(hcl__wide{N} a, hcl__wide{N} b) {
    HCL__IN_DOUBLES(hcl__whole{N}(a.whole * b.whole));
    hcl__wide{N} product = hcl__pair_product{N}(a.high, b.high);
    return hcl__pair{N}(product.high, a.low * b.high + (a.high * b.low + product.low));
}

// For a divisor from 2^-62 to 2^62. One Newton step takes the device's reciprocal from 2.5 ulps to one.
hcl__wide{N} hcl__over{N}(hcl__wide{N} a, hcl__wide{N} b) {
    HCL__IN_DOUBLES(hcl__whole{N}(hcl__double_quotient{N}(a.whole, b.whole)));
    float{N} inverse = hcl__kept{N}(1.0f / b.high);
    inverse = hcl__kept{N}(inverse * (hcl__residual{N}(-b.high, inverse, (float{N})1.0f) - b.low * inverse) + inverse);
    float{N} high = hcl__kept_product{N}(a.high, inverse);
    return hcl__pair{N}(high, (hcl__residual{N}(-high, b.high, a.high) + a.low - high * b.low) * inverse);
}

// These need only 50 bits.
@needs double
double{N} hcl__double_quotient{N}(double{N} a, double{N} b) { return a / b; }

@needs double
double{N} hcl__double_root{N}(double{N} a) { return sqrt(a); }

// Within 3 ulps, even where relaxed math leaves a driver's `rsqrt` only 12 bits.
float{N} hcl__inverse_root{N}(float{N} x) {
    float{N} guess = hcl__kept{N}(rsqrt(x));
    return hcl__kept{N}(guess + guess * (0.5f - 0.5f * x * guess * guess));
}

// For zero, or a number from 2^-80 on.
hcl__wide{N} hcl__root_of{N}(hcl__wide{N} a) {
    HCL__IN_DOUBLES(hcl__whole{N}(hcl__double_root{N}(a.whole)));
    float{N} half_inverse = 0.5f * hcl__inverse_root{N}(hcl__held{N}(a.high, 0x1p-80f, FLT_MAX));
    float{N} high = hcl__kept_product{N}(a.high + a.high, half_inverse);
    high = hcl__kept{N}(hcl__residual{N}(-high, high, a.high) * half_inverse + high);
    return hcl__pair{N}(high, (hcl__residual{N}(-high, high, a.high) + a.low) * half_inverse);
}

// x - count * ln 2, where that is the nearest multiple. The first piece of ln 2 comes off exactly.
hcl__wide{N} hcl__less_ln2{N}(float{N} x, float{N} count) {
    HCL__IN_DOUBLES(hcl__whole{N}({TO_DOUBLE}(x) - {TO_DOUBLE}(count) * hcl__constant{N}(hcl__long_ln2()).whole));
    return hcl__plus_lesser{N}(hcl__residual{N}(-count, (float{N})hcl__long_ln2().s0, x), -count * hcl__long_ln2().s1);
}

hcl__wide{N} hcl__less_ln2{N}(hcl__wide{N} x, float{N} count) {
    HCL__IN_DOUBLES(hcl__whole{N}(x.whole - {TO_DOUBLE}(count) * hcl__constant{N}(hcl__long_ln2()).whole));
    return hcl__plus{N}(hcl__less_ln2{N}(x.high, count), x.low);
}

// Three steps of Horner's rule on pairs, sum * x + high + low. This one is for terms that are too small for their
// errors to matter.
hcl__wide{N} hcl__rough_step{N}(hcl__wide{N} sum, hcl__wide{N} x, float high) {
    return hcl__pair{N}(sum.high * x.high + high, (float{N})0.0f);
}

// For a product from -1/2 to 1 times the coefficient, so that taking the rounded result from that is exact.
hcl__wide{N} hcl__quick_step{N}(hcl__wide{N} sum, hcl__wide{N} x, float high, float low) {
    float{N} factor = hcl__kept{N}(sum.high);
    float{N} rounded = hcl__kept{N}(factor * x.high + high);
    float{N} lost = hcl__residual{N}(factor, x.high, hcl__kept{N}(high - rounded));
    return hcl__pair{N}(rounded, sum.low * x.high + (factor * x.low + (lost + low)));
}

hcl__wide{N} hcl__full_step{N}(hcl__wide{N} sum, hcl__wide{N} x, float high, float low) {
    hcl__wide{N} product = hcl__times{N}(hcl__pair{N}(hcl__kept{N}(sum.high), sum.low), x);
    return hcl__plus_untidy{N}(product, hcl__pair{N}((float{N})high, (float{N})low));
}
