// OpenCL's common functions, as the steps in floats that docs/math.md states. No step leaves the normal floats.

ushort{N} hcl__min_of{N}(ushort{N} x, ushort{N} y) {
    float{N} a = hcl__operand{N}(x);
    float{N} b = hcl__operand{N}(y);
    return hcl__result{N}(b < a ? b : a);
}

ushort{N} hcl__max_of{N}(ushort{N} x, ushort{N} y) {
    float{N} a = hcl__operand{N}(x);
    float{N} b = hcl__operand{N}(y);
    return hcl__result{N}(a < b ? b : a);
}

ushort{N} hcl__clamp_of{N}(ushort{N} x, ushort{N} low, ushort{N} high) {
    float{N} value = hcl__operand{N}(x);
    float{N} least = hcl__operand{N}(low);
    float{N} most = hcl__operand{N}(high);
    value = (value != value) | (value < least) ? least : value;
    return hcl__result{N}((value != value) | (most < value) ? most : value);
}

// The floats nearest to 180 / pi and pi / 180.
@for NAME FACTOR: degrees 0x1.CA5DC2p5f, radians 0x1.1DF46Ap-6f
float hcl__{NAME}_factor(void) { return {FACTOR}; }

@for NAME: degrees, radians
ushort{N} hcl__{NAME}_of{N}(ushort{N} x) { return hcl__result{N}(hcl__term{N}(x) * hcl__{NAME}_factor()); }

ushort{N} hcl__mix_of{N}(ushort{N} x, ushort{N} y, ushort{N} a) {
    float{N} from = hcl__term{N}(x);
    float{N} to = hcl__term{N}(y);
    float{N} share = hcl__term{N}(a);
    float{N} narrow = hcl__either{N}(hcl__either{N}(from, to), share);
    float{N} span = hcl__step_done{N}(to - from, narrow);
    return hcl__result{N}(from + hcl__step_done{N}(span * share, narrow));
}

// Between equal edges, a span below any rise makes a step, and no infinity for finite math to give up.
ushort{N} hcl__smoothstep_of{N}(ushort{N} low, ushort{N} high, ushort{N} x) {
    float{N} from = hcl__operand{N}(low);
    float{N} to = hcl__operand{N}(high);
    float{N} value = hcl__operand{N}(x);
    float{N} narrow = hcl__either{N}(hcl__either{N}(from, to), value);
    float{N} span = to - from;
    span = hcl__step_done{N}(span == 0.0f ? (float{N})0x1p-24f : span, narrow);
    float{N} t = hcl__at_most{N}(hcl__at_least{N}(hcl__quotient{N}(value - from, span), 0.0f), 1.0f);
    return hcl__result{N}(hcl__step_done{N}(t * t, narrow) * hcl__step_done{N}(3.0f - 2.0f * t, narrow));
}
