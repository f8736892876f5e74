// Conversions from halves to integers. OpenCL leaves a NaN and a number out of range to the device, so the float is
// brought into range before the driver's conversion sees it.

// The bounds are whole numbers. A NaN gives 0.
int{N} hcl__whole_within{N}(ushort{N} bits, int mode, float least, float most) {
    float{N} value = hcl__operand{N}((ushort{N})(hcl__isnan_of{N}(bits) ? (ushort{N})0 : bits));
    value = hcl__at_most{N}(hcl__at_least{N}(value, least), most);
    return convert_int{N}(mode == HCL__RTE   ? hcl__rint{N}(value)
                          : mode == HCL__RTP ? hcl__ceil{N}(value)
                          : mode == HCL__RTN ? hcl__floor{N}(value)
                                             : value);
}

@for TYPE LEAST MOST: char -128 127, uchar 0 255, short -32768 32767, ushort 0 65535
{TYPE}{N} hcl__{TYPE}_from_half{N}(ushort{N} bits, int mode) { return convert_{TYPE}{N}(hcl__whole_within{N}(bits, mode, {LEAST}, {MOST})); }

// Only an infinity reaches 2^16, and stands for the end of a wider type.
@for TYPE MOST: uint UINT_MAX, ulong ULONG_MAX
{TYPE}{N} hcl__{TYPE}_from_half{N}(ushort{N} bits, int mode) {
    {TYPE}{N} whole = convert_{TYPE}{N}(hcl__whole_within{N}(bits, mode, 0.0f, 0x1p16f));
    return whole == 0x10000u ? ({TYPE}{N}){MOST} : whole;
}

@for TYPE LEAST MOST: int INT_MIN INT_MAX, long LONG_MIN LONG_MAX
{TYPE}{N} hcl__{TYPE}_from_half{N}(ushort{N} bits, int mode) {
    {TYPE}{N} whole = convert_{TYPE}{N}(hcl__whole_within{N}(bits, mode, -0x1p16f, 0x1p16f));
    return whole == 0x10000 ? ({TYPE}{N}){MOST} : whole == -0x10000 ? ({TYPE}{N}){LEAST} : whole;
}
