//! Holds the module `fp16` to the half overloads that the OpenCL C specification and its Khronos extensions list.

use halfcl::prelude::{Module, header};
use std::collections::BTreeSet;

const ALL: &str = "1 2 3 4 8 16";
const VECTORS: &str = "2 3 4 8 16";
const WRITABLE: &str = "global local private generic";

/// Names, a signature, and the values of its `N` and `M`. A width of 1 is a scalar.
#[rustfmt::skip]
const LIST: &[(&str, &str, &str, &str)] = &[
    // Math.
    ("acos acosh acospi asin asinh asinpi atan atanh atanpi cbrt ceil cos cosh cospi erf erfc exp exp2 exp10 expm1 fabs
      floor lgamma log log2 log10 log1p logb rint round rsqrt sin sinh sinpi sqrt tan tanh tanpi tgamma trunc",
     "halfN(halfN)", ALL, ""),
    ("atan2 atan2pi copysign fdim fmax fmin fmod hypot maxmag minmag nextafter pow powr remainder",
     "halfN(halfN,halfN)", ALL, ""),
    ("fma mad", "halfN(halfN,halfN,halfN)", ALL, ""),
    ("fmax fmin", "halfN(halfN,half)", ALL, ""),
    ("ldexp pown rootn", "halfN(halfN,intN)", ALL, ""),
    ("ldexp", "halfN(halfN,int)", ALL, ""),
    ("fract modf sincos", "halfN(halfN,M halfN*)", ALL, WRITABLE),
    ("frexp lgamma_r", "halfN(halfN,M intN*)", ALL, WRITABLE),
    ("remquo", "halfN(halfN,halfN,M intN*)", ALL, WRITABLE),
    ("ilogb", "intN(halfN)", ALL, ""),
    ("nan", "halfN(ushortN)", ALL, ""),
    // Common.
    ("degrees radians sign", "halfN(halfN)", ALL, ""),
    ("max min step", "halfN(halfN,halfN)", ALL, ""),
    ("clamp mix smoothstep", "halfN(halfN,halfN,halfN)", ALL, ""),
    ("clamp", "halfN(halfN,half,half)", ALL, ""),
    ("max min", "halfN(halfN,half)", ALL, ""),
    ("mix", "halfN(halfN,halfN,half)", ALL, ""),
    ("step", "halfN(half,halfN)", ALL, ""),
    ("smoothstep", "halfN(half,half,halfN)", ALL, ""),
    // Geometric.
    ("cross", "halfN(halfN,halfN)", "3 4", ""),
    ("dot distance", "half(halfN,halfN)", "1 2 3 4", ""),
    ("length", "half(halfN)", "1 2 3 4", ""),
    ("normalize", "halfN(halfN)", "1 2 3 4", ""),
    // Relational.
    (RELATIONS, "int(half,half)", "", ""),
    (RELATIONS, "shortN(halfN,halfN)", VECTORS, ""),
    (CLASSES, "int(half)", "", ""),
    (CLASSES, "shortN(halfN)", VECTORS, ""),
    ("bitselect", "halfN(halfN,halfN,halfN)", ALL, ""),
    ("select", "halfN(halfN,halfN,MN)", ALL, "short ushort"),
    // Conversions.
    ("convert_halfN convert_halfN_rte convert_halfN_rtz convert_halfN_rtp convert_halfN_rtn", "halfN(MN)", ALL,
     "char uchar short ushort int uint long ulong half float double"),
    ("convert_MN convert_MN_rte convert_MN_rtz convert_MN_rtp convert_MN_rtn", "MN(halfN)", ALL,
     "char uchar short ushort int uint long ulong float double"),
    ("convert_MN_sat convert_MN_sat_rte convert_MN_sat_rtz convert_MN_sat_rtp convert_MN_sat_rtn", "MN(halfN)", ALL,
     "char uchar short ushort int uint long ulong"),
    ("as_M", "M(half)", "", "char2 uchar2 short ushort"),
    ("as_M", "M(half2)", "", "char3 uchar3 char4 uchar4 short2 ushort2 int uint float"),
    ("as_M", "M(halfN)", "3 4", "char8 uchar8 short3 ushort3 short4 ushort4 int2 uint2 float2 long ulong double"),
    ("as_M", "M(half8)", "", "char16 uchar16 short8 ushort8 int3 uint3 float3 int4 uint4 float4 long2 ulong2 double2"),
    ("as_M", "M(half16)", "", "short16 ushort16 int8 uint8 float8 long3 ulong3 double3 long4 ulong4 double4"),
    // Memory.
    ("vloadN", "halfN(size_t,const M half*)", VECTORS, "global local private generic constant"),
    ("vstoreN", "void(halfN,size_t,M half*)", VECTORS, WRITABLE),
    ("async_work_group_copy", "event_t(local halfN*,const global halfN*,size_t,event_t)", ALL, ""),
    ("async_work_group_copy", "event_t(global halfN*,const local halfN*,size_t,event_t)", ALL, ""),
    ("async_work_group_strided_copy", "event_t(local halfN*,const global halfN*,size_t,size_t,event_t)", ALL, ""),
    ("async_work_group_strided_copy", "event_t(global halfN*,const local halfN*,size_t,size_t,event_t)", ALL, ""),
    ("prefetch", "void(const global halfN*,size_t)", ALL, ""),
    ("shuffle", "halfN(halfM,ushortN)", "2 4 8 16", "2 4 8 16"),
    ("shuffle2", "halfN(halfM,halfM,ushortN)", "2 4 8 16", "2 4 8 16"),
    // Images.
    ("read_imageh", "half4(read_only imageN_t,sampler_t,M)", "1d", "int float"),
    ("read_imageh", "half4(read_only imageN_t,sampler_t,M2)", "2d 1d_array", "int float"),
    ("read_imageh", "half4(read_only imageN_t,sampler_t,M4)", "3d 2d_array", "int float"),
    ("read_imageh", "half4(M imageN_t,int)", "1d 1d_buffer", "read_only read_write"),
    ("read_imageh", "half4(M imageN_t,int2)", "2d 1d_array", "read_only read_write"),
    ("read_imageh", "half4(M imageN_t,int4)", "3d 2d_array", "read_only read_write"),
    ("write_imageh", "void(M imageN_t,int,half4)", "1d 1d_buffer", "write_only read_write"),
    ("write_imageh", "void(M imageN_t,int2,half4)", "2d 1d_array", "write_only read_write"),
    ("write_imageh", "void(M imageN_t,int4,half4)", "3d 2d_array", "write_only read_write"),
    // Groups.
    ("work_group_N_M sub_group_non_uniform_N_M", "half(half)", "reduce scan_inclusive scan_exclusive", "add mul min max"),
    ("sub_group_N_M", "half(half)", "reduce scan_inclusive scan_exclusive", "add min max"),
    ("sub_group_clustered_reduce_M", "half(half,uint)", "", "add mul min max"),
    ("work_group_broadcast", "half(half,M)", "", "size_t size_t,size_t size_t,size_t,size_t"),
    ("sub_group_broadcast sub_group_non_uniform_broadcast", "halfN(halfN,uint)", ALL, ""),
    ("sub_group_broadcast_first", "half(half)", "", ""),
    ("sub_group_non_uniform_all_equal", "int(half)", "", ""),
    ("sub_group_shuffle sub_group_shuffle_xor sub_group_shuffle_up sub_group_shuffle_down", "half(half,uint)", "", ""),
    ("sub_group_rotate", "half(half,int)", "", ""),
    ("sub_group_clustered_rotate", "half(half,int,uint)", "", ""),
];

const RELATIONS: &str =
    "isequal isnotequal isgreater isgreaterequal isless islessequal islessgreater isordered isunordered";
const CLASSES: &str = "isfinite isinf isnan isnormal signbit";

fn specified() -> BTreeSet<String> {
    let mut signatures = BTreeSet::new();
    for (names, signature, ns, ms) in LIST {
        let values = |list: &'static str| list.split(' ').map(|value| if value == "1" { "" } else { value });
        for (name, n) in names.split_whitespace().flat_map(|name| values(ns).map(move |n| (name, n))) {
            signatures
                .extend(values(ms).map(|m| format!("{name}: {signature}").replace('N', n).replace('M', m)));
        }
    }
    signatures
}

/// The heads of the module's definitions, without their parameters' names.
fn defined() -> BTreeSet<String> {
    let text = header(&[Module::Fp16]);
    let module = Vec::from_iter(text.split_once("==== Module fp16").unwrap().1.split_whitespace()).join(" ");
    let module = module.replace("HCL__PREFERRED ", "HCL__REPLACEABLE ");
    let signature = |definition: &str| {
        let (head, parameters) = definition.split_once(')').unwrap().0.split_once('(').unwrap();
        let (result, name) = head.split_once(' ').unwrap();
        let parameter = |text: &str| {
            let (kind, name) = text.trim().rsplit_once(' ').unwrap();
            kind.replace("__", "") + if name.starts_with('*') { "*" } else { "" }
        };
        format!("{name}: {result}({})", Vec::from_iter(parameters.split(',').map(parameter)).join(","))
    };
    module.split("HCL__REPLACEABLE ").skip(1).filter(|text| !text.starts_with('#')).map(signature).collect()
}

#[test]
fn the_module_has_every_half_overload_and_no_other() {
    let (specified, defined) = (specified(), defined());
    assert_eq!(Vec::from_iter(specified.difference(&defined)), [""; 0], "missing");
    assert_eq!(Vec::from_iter(defined.difference(&specified)), [""; 0], "not in the specification");
}
