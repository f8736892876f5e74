// Conversions from floats and doubles to integers, for reproducible kernels. All of them saturate, and give 0 for a NaN.
// OpenCL promises that of the `_sat` forms, but Intel's and Mesa's get the NaN wrong.

@for TO FROM: char float, uchar float, short float, ushort float, int float, uint float, long float, ulong float, char double, uchar double, short double, ushort double, int double, uint double, long double, ulong double
@needs {FROM}
{TO}{N} hcl__saturated_{TO}{N}({FROM}{N} x, int mode) {
    x = x != x ? ({FROM}{N})0 : x;
    return mode == HCL__RTE   ? convert_{TO}{N}_sat_rte(x)
           : mode == HCL__RTP ? convert_{TO}{N}_sat_rtp(x)
           : mode == HCL__RTN ? convert_{TO}{N}_sat_rtn(x)
                              : convert_{TO}{N}_sat(x);
}
