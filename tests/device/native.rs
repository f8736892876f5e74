//! Programs written for `cl_khr_fp16`. `halfcl conform` checks each built-in's results.

use crate::support::{Device, device, kernel};
use halfcl::device::{NativeHalf, native_half};
use halfcl::prelude::{Module, header, prepend};
use halfcl::{Rounding, compile_program, convert, f16, link_program};

const ENABLE: &str = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n";

/// Fields, literals, swizzles, operators and built-ins: 1.5 * (1, 2, 3, 4) + 2, its dot with ones, and e.
const BODY: &str = "struct { half scale; half4 x; } s = {1.5h, (half4)(1, 2, 3, 4)};
    half4 y = s.scale * s.x + halves[0];
    y.zw = -y.wz;
    vstore4(fabs(y), 1, halves);
    halves[0] = dot(y, (half4)1);
    halves[1] = exp(halves[1]);";
const BEFORE: [u32; 4] = [0x3C00_4000, 0, 0, 0];
const AFTER: [u32; 4] = [0x4170_C600, 0, 0x4500_4300, 0x4680_4800];

/// Every driver but Oclgrind must have it.
fn capable() -> Option<Device> {
    Some(device()).filter(|device| !device.is_oclgrind())
}

#[test]
fn the_device_says_whose_half_it_has_and_refuses_what_it_cannot_do() {
    let device = device();
    let expected = match device.info.fp16 {
        _ if device.is_oclgrind() => NativeHalf::Unavailable,
        true => NativeHalf::Driver,
        false => NativeHalf::Halfcl,
    };
    assert_eq!(native_half(&device.info).unwrap(), expected);
    if expected == NativeHalf::Unavailable {
        for options in ["", "-cl-std=CL1.1"] {
            let log = device.refusal(&format!("{ENABLE}{}", kernel(BODY)), options);
            assert!(log.contains("cannot give this compiler native half"), "{log}");
        }
        let stores = format!("{ENABLE}{}", kernel("vstore_half(2.0f, 0, halves);"));
        assert_eq!(device.run(&stores, "-DHALFCL_FP16=0", [0]), [0x4000]);
    }
}

#[test]
fn in_every_language_version_and_wherever_the_pragma_stands() {
    let Some(device) = capable() else { return };
    for language in &device.info.languages {
        let source = format!("{ENABLE}{}{ENABLE}", kernel(BODY));
        assert_eq!(
            device.run(&source, &format!("-Werror -cl-std=CL{language}"), BEFORE),
            AFTER,
            "{language}"
        );
    }
    for (front, options) in [
        (ENABLE, "-cl-opt-disable"),
        (ENABLE, "-cl-fast-relaxed-math"),
        (ENABLE, "-DHALFCL_PORTABLE"),
        (
            "float before(float x) { return x; }\n#  pragma  OPENCL EXTENSION cl_khr_fp16: enable // here\n",
            "",
        ),
        ("#if PRECISION == 16\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#endif\n", "-DPRECISION=16"),
        ("#define ON _Pragma(\"OPENCL EXTENSION cl_khr_fp16 : enable\")\nON\n", ""),
        ("#ifndef cl_khr_fp16\n#error\n#endif\n", "-DHALFCL_FP16"),
        ("#define HALFCL_FP16\n#ifndef cl_khr_fp16\n#error\n#endif\n", ""),
    ] {
        let source = format!("{front}{}", kernel(BODY));
        assert_eq!(device.run(&source, &format!("-Werror {options}"), BEFORE), AFTER, "{front} {options}");
    }
}

#[test]
fn through_the_header_and_in_separate_units() {
    let Some(device) = capable() else { return };
    let source = format!("{ENABLE}{}", kernel(BODY));
    let whole = header(Module::ALL);
    for language in &device.info.languages {
        let options = format!("-Werror -DHALFCL_FP16 -cl-std=CL{language}");
        let program = device.build_plain(&format!("{whole}{source}"), &options).unwrap();
        assert_eq!(device.launch(&program, BEFORE), AFTER, "{language}");
    }
    assert_eq!(device.run(&format!("{whole}{source}"), "", BEFORE), AFTER);
    let lacking = device.build_plain(&(header(&[Module::Nan]) + &source), "-DHALFCL_FP16");
    assert!(lacking.unwrap_err().contains("the module fp16"));

    let library = format!("{ENABLE}half2 grow(half2 x) {{ return exp(x); }}");
    let body = "half2 y = grow((half2)halves[1]); halves[0] = exp(halves[1]); halves[1] = y.y;";
    let main = format!("{ENABLE}half2 grow(half2);\n{}", kernel(body));
    let units = [library, main].map(|unit| compile_program(&device.context, &unit, "-Werror", &[]).unwrap());
    let program = link_program(&device.context, &units.each_ref(), "").unwrap();
    assert_eq!(device.launch(&program, [0x3C00_0000]), [0x4170_4170]);
}

#[test]
fn calls_on_other_types_resolve_as_they_did() {
    let Some(device) = capable() else { return };
    let calls = [
        "fabs(-1.25f)",
        "max(1, 2)",
        "min(3u, words[0])",
        "convert_float4((int4)70001).y",
        "exp(0.1f)",
        "clamp((uchar4)200, (uchar)1, (uchar)9).x",
        "select(1L, 2L, 1L)",
        "convert_uchar_sat(300.0f)",
        "dot((float3)0.1f, (float3)3)",
        "shuffle((int2)(70001, 2), (uint4)0).w",
        "vload2(0, words).x",
        "frexp(0.1f, (global int *)words + 23)",
        "pow(1.1f, 2)",
        "isless((float2)0.1f, (float2)0.10001f).x",
        "ldexp((float2)0.1f, 20).x",
        "step(0.1f, (float2)0.09999f).x",
        "as_uint((ushort2)7)",
        "bitselect(1, 2, 3)",
    ];
    let body = String::from_iter(
        (1..)
            .zip(calls)
            .map(|(n, call)| format!("words[{n}] = as_uint((float)({call})) + sizeof({call});\n")),
    );
    for options in ["", "-cl-std=CL3.0"] {
        let before = device.launch(&device.build_plain(&kernel(&body), options).unwrap(), [5; 24]);
        assert_eq!(device.run(&format!("{ENABLE}{}", kernel(&body)), options, [5; 24]), before);
    }
}

#[test]
fn a_program_that_does_not_enable_it_sees_nothing_of_it() {
    let device = device();
    let own = "#ifndef cl_khr_fp16\n#ifndef __NV_CL_C_VERSION\ntypedef ushort4 half4;\n#endif
        int convert_half(int x) { return x; }\nconstant int HALF_MAX = 1;\n#endif\n";
    let body = kernel("vstore_half(exp(0.0f), 0, halves);");
    for pragma in ["", "#if 0\n$\n#endif\n", "// $\n", "#ifdef cl_khr_fp16_if_any\n$\n#endif\n"] {
        let source = format!("{}{own}{body}", pragma.replace("$\n", ENABLE));
        assert_eq!(device.run(&source, "-Werror", [0]), [0x3C00]);
    }
    device.build_plain(&format!("{}{own}{body}", header(Module::ALL)), "-Werror").unwrap();
    assert!(!prepend(&format!("{own}{body}"), "", &[]).unwrap().contains("hcl__exp_of"));
}

#[test]
fn the_pragma_alone_does_not_define_the_macro() {
    let Some(device) = capable() else { return };
    let body = "half h = 1;\n#ifdef cl_khr_fp16\nwords[0] = h;\n#endif";
    assert_eq!(device.run(&format!("{ENABLE}{}", kernel(body)), "", [0]), [u32::from(device.info.fp16)]);
}

#[test]
fn the_built_ins_are_halfcls_unless_a_driver_has_its_own_and_they_are_kept() {
    let Some(device) = capable() else { return };
    // Only halfcl is sure to give these NaNs.
    let source = format!("{ENABLE}{}", kernel("halves[0] = exp(halves[0]); halves[1] = nan((ushort)0x123);"));
    assert_eq!(device.run(&source, "", [0xFE55]), [0x7F23_7E00]);
    let kept = device.run(&source, "-DHALFCL_KEEP_BUILTINS", [0xFE55]);
    let drivers = device.build_plain(&source, "").map(|program| device.launch(&program, [0xFE55]));
    assert_eq!(kept, if device.info.fp16 { drivers.unwrap() } else { [0x7F23_7E00] });
}

#[test]
fn the_constants_are_the_nearest_halves() {
    use std::f64::consts::*;
    let Some(device) = capable() else { return };
    let constants = [
        ("M_E_H", E),
        ("M_LOG2E_H", LOG2_E),
        ("M_LOG10E_H", LOG10_E),
        ("M_LN2_H", LN_2),
        ("M_LN10_H", LN_10),
        ("M_PI_H", PI),
        ("M_PI_2_H", FRAC_PI_2),
        ("M_PI_4_H", FRAC_PI_4),
        ("M_1_PI_H", FRAC_1_PI),
        ("M_2_PI_H", FRAC_2_PI),
        ("M_2_SQRTPI_H", FRAC_2_SQRT_PI),
        ("M_SQRT2_H", SQRT_2),
        ("M_SQRT1_2_H", FRAC_1_SQRT_2),
        ("HALF_MAX", 65504.0),
        ("HALF_MIN", 1.0 / 16384.0),
        ("HALF_EPSILON", 1.0 / 1024.0),
        ("HALF_DIG", 3.0),
        ("HALF_MANT_DIG", 11.0),
        ("HALF_MAX_10_EXP", 4.0),
        ("HALF_MAX_EXP", 16.0),
        ("HALF_MIN_10_EXP", -4.0),
        ("HALF_MIN_EXP", -13.0),
        ("HALF_RADIX", 2.0),
        ("sizeof(M_PI_H)", 2.0),
    ];
    let body = String::from_iter(
        constants.iter().enumerate().map(|(n, c)| format!("words[{n}] = as_ushort((half){});", c.0)),
    );
    let right = constants.map(|(_, value)| u32::from(convert::<f64, f16>(value, Rounding::Rte).to_bits()));
    assert_eq!(device.run(&format!("{ENABLE}{}", kernel(&body)), "-Werror", [0; 24]), right);
}

#[test]
fn restrict_pointers_kernel_arguments_and_casts_from_double() {
    let Some(device) = capable() else { return };
    let wide =
        "kernel void wide(global const half8 *restrict x, global half8 *__restrict y, half a, half4 b) {
        y[get_global_id(0)] = a * x[get_global_id(0)] + b.xyzwxyzw; }\n";
    let value = if device.info.fp64 { "as_double(vload2(0, words))" } else { "2047.25f" };
    let source = format!("{ENABLE}{wide}{}", kernel(&format!("halves[4] = (half){value};")));
    assert_eq!(device.run(&source, "-Werror", [0xFFFF_0000, 0x409F_FDFF, 0])[2], 0x67FF);
}

#[test]
fn private_arrays_and_the_bits_of_computed_floats() {
    let Some(device) = capable() else { return };
    let run = |body, words| device.run(&format!("{ENABLE}{}", kernel(body)), "-Werror", words);
    let array = "half a[8]; for (uint i = 0; i < words[1]; i++) a[(i + words[2]) % 8] = i;
        halves[0] = a[0] + a[1] + a[2] + a[3] + a[4] + a[5] + a[6] + a[7];";
    assert_eq!(run(array, [0, 8, 3])[0], 0x4F00);
    let floats =
        "float f = as_float(words[0]) * 2; half2 h = as_half2(f); half4 w = as_half4((float2)(f, 3 * f));
        halves[2] = h.x + w.y; words[2] = as_uint(as_float(h * h) * 2);";
    assert_eq!(run(floats, [0x3F80_3C00, 0, 0]), [0x3F80_3C00, 0x4200, 0x4480_3C00]);
}

#[test]
fn images_of_three_dimensions_do_not_get_in_the_way() {
    let Some(device) = capable() else { return };
    let copy = "#ifdef __IMAGE_SUPPORT__
        kernel void copy(read_only image2d_t from, write_only image2d_t to, sampler_t sampler) {
            write_imageh(to, (int2)0, read_imageh(from, sampler, (int2)0)); }\n#endif\n";
    for language in &device.info.languages {
        let source = format!("{ENABLE}{copy}{}", kernel(BODY));
        assert_eq!(
            device.run(&source, &format!("-Werror -cl-std=CL{language}"), BEFORE),
            AFTER,
            "{language}"
        );
    }
}
