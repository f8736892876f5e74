//! The switch `HALFCL_REPRODUCIBLE`, through each way of building. `halfcl conform` has the generated kernels.

use crate::support::{Device, device, kernel};
use halfcl::prelude::{Header, Module, header, prepend};
use halfcl::{compile_program, link_program, math};

const SWITCH: &str = "-DHALFCL_REPRODUCIBLE";

/// The product loses its last term, which a fused step keeps.
const FACTOR: f32 = 1.0 + 1.0 / 4096.0;
const WORDS: [u32; 3] = [FACTOR.to_bits(), (-1.0f32 - 1.0 / 2048.0).to_bits(), 0];
const BODY: &str = "float x = as_float(words[0]), z = as_float(words[1]);
    words[0] = as_uint(x * x + z); words[1] = as_uint(native_sin(x * 1e9f) / 3.1); words[2] = as_uint(mad(x, x, z));";

/// Oclgrind cannot make a float of a literal without its suffix.
fn body(device: &Device) -> String {
    if device.is_oclgrind() { BODY.replace("3.1", "3.1f") } else { BODY.to_owned() }
}

fn expected() -> [u32; 3] {
    [0.0, math::sin(FACTOR * 1e9) / 3.1, math::fma(FACTOR, FACTOR, f32::from_bits(WORDS[1]))]
        .map(f32::to_bits)
}

#[test]
fn no_option_or_pragma_undoes_it() {
    let device = device();
    for (front, inside, options) in [
        ("", "", "-cl-fast-relaxed-math -cl-mad-enable -cl-denorms-are-zero"),
        ("#pragma OPENCL FP_CONTRACT ON\r\n", "", "-cl-std=CL1.1"),
        ("#define FUSE _Pragma(\"STDC FP_CONTRACT ON\")\n", "FUSE\n", "-cl-opt-disable"),
        ("", "#pragma clang fp contract(fast) // Quicker.\n", "-cl-unsafe-math-optimizations"),
    ] {
        let source = format!("{front}{}", kernel(&format!("{{\n{inside}{} }}", body(&device))));
        assert_eq!(
            device.run(&source, &format!("{options} {SWITCH}"), WORDS),
            expected(),
            "{source} with {options}"
        );
    }
}

#[test]
fn a_pragma_in_an_included_file_does_not_either() {
    let (device, folder) = (device(), tempfile::tempdir().unwrap());
    std::fs::write(
        folder.path().join("outer.h"),
        "\u{feff}#pragma once\r\n#include \"inner.h\"\r\nstruct once { int i; };",
    )
    .unwrap();
    std::fs::write(folder.path().join("inner.h"), "#pragma OPENCL FP_CONTRACT ON").unwrap();
    let (front, options) =
        ("#include \"outer.h\"\n#include <outer.h>\n", format!("-I {} {SWITCH}", folder.path().display()));
    assert_eq!(device.run(&format!("{front}{}", kernel(&body(&device))), &options, WORDS), expected());
}

#[test]
fn the_source_may_turn_it_on_and_only_then_are_the_options_changed() {
    let device = device();
    let source = format!("#ifdef EXACT\n#define HALFCL_REPRODUCIBLE\n#endif\n{}", kernel(&body(&device)));
    assert_eq!(device.run(&source, "-DEXACT -cl-fast-relaxed-math", WORDS), expected());

    let relaxed =
        "#ifdef EXACT\n#define HALFCL_REPRODUCIBLE\n#endif\n#ifndef __FAST_RELAXED_MATH__\n#error\n#endif\n";
    // Oclgrind ignores that option.
    if !device.is_oclgrind() {
        device.build(&format!("{relaxed}{}", kernel("")), "-cl-fast-relaxed-math");
    }
    for options in ["-cl-mad-enable", "-DHALFCL_REPRODUCIBLE=0"] {
        assert_eq!(prepend(&kernel(BODY), options, &[]).unwrap(), kernel(BODY));
    }
}

#[test]
fn units_that_are_linked_keep_it() {
    let device = device();
    let headers =
        [Header { name: "fuse.h", source: "#pragma OPENCL FP_CONTRACT ON\nvoid body(global uint *words);" }];
    let units = [
        format!("void body(global uint *words) {{ {} }}", body(&device)),
        kernel("body(words); words[0] = as_uint(exp(as_float(words[0])) - 1);"),
    ];
    let compile = |unit: &String| {
        compile_program(
            &device.context,
            &format!("#include \"fuse.h\"\n{unit}"),
            &format!("-cl-mad-enable {SWITCH}"),
            &headers,
        )
        .unwrap()
    };
    let [first, second] = units.each_ref().map(compile);
    let program = link_program(&device.context, &[&first, &second], "-cl-fast-relaxed-math").unwrap();
    assert_eq!(device.launch(&program, WORDS), expected());
}

#[test]
fn zeros_that_the_compiler_can_see_still_count() {
    let body = "float x = as_float(words[0]), zero = ZERO; words[0] = isnan(x * zero); words[1] = as_uint(as_float(words[1]) + zero);";
    let (device, words) = (device(), [f32::INFINITY.to_bits(), (-0f32).to_bits()]);
    for zero in ["0", "convert_float(convert_int(0.25f))"] {
        assert_eq!(device.run(&kernel(&body.replace("ZERO", zero)), SWITCH, words), [1, 0], "{zero}");
    }
}

#[test]
fn a_constant_beside_a_converted_short_or_half_stays_whole() {
    let device = device();
    let mut choices =
        vec![("", "float", "(short)words[1]"), ("", "float", "convert_float4_rtz((char4)words[1]).s1")];
    if !device.is_oclgrind() {
        choices.push(("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n", "int", "halves[2]"));
    }
    for (front, of, converted) in choices {
        let body = format!(
            "{of} value = 3; if (words[0]) {{ words[2] = 1; value = {converted}; }} words[0] = value;"
        );
        assert_eq!(device.run(&format!("{front}{}", kernel(&body)), SWITCH, [0, 7, 0])[0], 3, "{converted}");
    }
    let rounded =
        "words[0] = as_uint(convert_float_rtp(words[0])); words[1] = convert_int_rtp(as_float(words[1]));";
    assert_eq!(device.run(&kernel(rounded), SWITCH, [(1 << 24) + 1, 0.25f32.to_bits()]), [0x4B80_0001, 1]);
}

#[test]
fn a_sum_keeps_its_order_in_every_kind_of_loop() {
    let device = device();
    let terms: [f32; 200] = std::array::from_fn(|place| 1.0 / (place + 3) as f32);
    let mut words = terms.map(f32::to_bits);
    words[0] = 200;
    let expected = terms[1..].iter().fold(0.0, |sum, term| sum + term).to_bits();
    let loops = [
        "for (int a = 0, b = 0; k < n + a + b; k++) ADD;",
        "\n#pragma unroll 2\nfor (; k < n; k++) ADD;",
        "__attribute__((opencl_unroll_hint)) for (; k < n; k++) ADD;",
        "while (k < n) { ADD; k++; }",
        "do { ADD; } while (++k < n);",
        "again: ADD; if (++k < n) goto again;",
    ];
    let starts = [("", "0"), ("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n", "(half)(n - 200)")];
    let starts = starts.into_iter().take(if device.is_oclgrind() { 1 } else { 2 });
    for ((pragma, zero), summing) in starts.flat_map(|start| loops.map(|summing| (start, summing))) {
        let body = format!("int k = 1, n = words[0]; float sum = {zero}; {summing} words[0] = as_uint(sum);");
        let front = format!("{pragma}#define ADD sum += as_float(words[k])\n");
        let sum = device.run(&format!("{front}{}", kernel(&body)), &format!("-Werror {SWITCH}"), words)[0];
        assert_eq!(sum, expected, "{summing}");
    }
}

#[test]
fn each_work_item_keeps_its_own_negation_across_a_barrier() {
    let device = device();
    let waiting = |wait: &str| {
        kernel(&format!(
            "size_t i = get_global_id(0); float negated = -as_float(words[i]); words[i] = as_uint(negated);
            {wait}; words[i] = as_uint(negated * as_float(words[i + 64]));"
        ))
    };
    let words: [u32; 128] = std::array::from_fn(|place| (place as f32).to_bits());
    let expected = Vec::from_iter((0..64).map(|place| (-(place as f32) * (place + 64) as f32).to_bits()));
    let whole = device.build(&waiting("barrier(CLK_GLOBAL_MEM_FENCE)"), SWITCH);
    assert_eq!(device.launch_items(&whole, words, 64)[..64], expected);

    let units = [
        format!("void wait(void);\n{}", waiting("wait()")),
        "void wait(void) { barrier(CLK_GLOBAL_MEM_FENCE); }".to_owned(),
    ];
    let [caller, callee] = units.map(|unit| compile_program(&device.context, &unit, SWITCH, &[]).unwrap());
    let linked = link_program(&device.context, &[&caller, &callee], "").unwrap();
    assert_eq!(device.launch_items(&linked, words, 64)[..64], expected);
}

/// `scripts/test-drivers` runs this again on PoCL 7 as it comes.
#[test]
fn a_value_outlives_its_place_in_memory_or_the_build_is_refused() {
    let device = device();
    for between in
        ["barrier(CLK_GLOBAL_MEM_FENCE);", "for (uint k = 0; k < count; k++) words[i] += words[64 + k];"]
    {
        let source = kernel(&format!(
            "size_t i = get_global_id(0); uint first = words[i], count = words[64] - 61; words[i] = 7;
            {between} words[i + 128] = first + count;"
        ));
        if device.info.profile.refusal(Module::Reproducible).is_some() {
            assert!(device.refusal(&source, SWITCH).contains("POCL_PREGION_VALUE_REMAT=0"));
        } else {
            let words: [u32; 192] = std::array::from_fn(|place| place as u32);
            assert_eq!(device.launch_items(&device.build(&source, SWITCH), words, 64)[128..], words[3..67]);
        }
    }
}

#[test]
fn each_work_item_keeps_its_own_three_lanes() {
    let device = device();
    let helper = "float3 scaled(float3 x, float3 unused) { return length((float2)0.1f) * x; }";
    let body = "size_t i = get_global_id(0); float3 three = as_float3(vload3(0, words + i));
        vstore3(as_uint3(scaled(three.x, scaled(three, 0.5f))), i, words + 128);";
    let words: [u32; 320] = std::array::from_fn(|place| (place as f32).to_bits());
    let factor = math::length([0.1f32; 2]);
    let expected = Vec::from_iter((0..192).map(|place| (factor * (place / 3) as f32).to_bits()));
    for hint in ["", "__attribute__((intel_vec_len_hint(8)))"] {
        let program = device.build(&format!("{helper}\n{hint} {}", kernel(body)), SWITCH);
        assert_eq!(device.launch_items(&program, words, 64)[128..], expected, "{hint}");
    }
}

#[test]
fn conversions_to_integers_saturate_and_give_zero_for_a_nan() {
    let device = device();
    for wide in ["float", "double"].into_iter().take(if device.info.fp64 { 2 } else { 1 }) {
        let body = format!(
            "{wide} nan = as_float(words[0]), huge = as_float(words[1]);
            words[0] = convert_uint_sat(nan) | convert_int4_sat_rte(({wide}4)nan).s3 | convert_long(nan) >> 32;
            words[1] = convert_int(huge); words[2] = convert_uchar3_rtn(({wide}3)-huge).s2 + convert_short_sat(words[2]);"
        );
        let words = [f32::NAN.to_bits(), 1e20f32.to_bits(), 70_000];
        assert_eq!(
            device.run(&kernel(&body), SWITCH, words),
            [0, i32::MAX as u32, i16::MAX as u32],
            "{wide}"
        );
    }
}

#[test]
fn a_literal_is_a_float_unless_the_compiler_meets_a_double() {
    let device = device();
    let source = format!(
        "#if WIDE\n#define HALFCL_REPRODUCIBLE\ntypedef double real;\n#endif\n{}",
        kernel("words[0] = as_uint((float)(as_float(words[0]) * 0.1));")
    );
    let (in_floats, in_doubles) = ((9.0f32 * 0.1).to_bits(), ((9.0f64 * 0.1) as f32).to_bits());
    assert_ne!(in_floats, in_doubles);
    if device.is_oclgrind() {
        assert!(device.refusal(&source, SWITCH).contains("increases floating-point precision"));
    } else {
        assert_eq!(device.run(&source, SWITCH, [9f32.to_bits()]), [in_floats]);
    }
    if device.info.fp64 {
        assert_eq!(device.run(&source, "-DWIDE", [9f32.to_bits()]), [in_doubles]);
    }
}

#[test]
fn other_types_keep_the_drivers_functions() {
    let device = device();
    let integers = "words[0] = max((int)words[0], 3) + clamp((uint4)words[0], 1u, 2u).s3 + (uint)pow(2.0f, 3) + (uint)fmin((float2)9, 4).s1;";
    // Oclgrind's own `clamp` takes scalar bounds only to the first lane.
    let integers = integers.replace(".s3", if device.is_oclgrind() { ".s0" } else { ".s3" });
    assert_eq!(device.run(&kernel(&integers), SWITCH, [5]), [5 + 2 + 8 + 4]);
    if device.info.fp64 {
        let exact = "double x = words[0]; words[0] = mad(sqrt(x), floor(x / 7), fmax(x, 1.0));";
        assert_eq!(device.run(&kernel(exact), SWITCH, [16]), [24]);
    }
}

#[test]
fn what_cannot_be_promised_is_refused_by_name() {
    let device = device();
    let mut calls =
        vec![("work_group_reduce_add", "(as_float(words[0]))"), ("sub_group_scan_inclusive_add", "(1.0f)")];
    if device.info.fp64 {
        calls.extend([
            ("exp", "((double)words[0])"),
            ("length", "((double4)words[0])"),
            ("pow", "((double)words[0], 2)"),
        ]);
    }
    for (name, arguments) in calls {
        let log = device.refusal(&kernel(&format!("words[0] = {name}{arguments};")), SWITCH);
        assert!(log.contains(name) && log.contains("HALFCL_REPRODUCIBLE refuses"), "{name}: {log}");
    }
    assert!(
        device.refusal(&kernel(BODY), &format!("{SWITCH} -DHALFCL_KEEP_BUILTINS")).contains("cannot go with")
    );
}

#[test]
fn the_header_keeps_the_promise_or_says_what_to_do() {
    let device = device();
    let (whole, body) = (header(&[Module::Reproducible]), kernel(&BODY.replace("3.1", "3.1f")));
    let build = |front: &str, options: &str| {
        device.build_plain(&format!("{whole}{front}{body}"), &format!("{SWITCH} {options}"))
    };
    match build("#pragma OPENCL FP_CONTRACT OFF\n", "-cl-mad-enable") {
        Ok(program) => assert_eq!(device.launch(&program, WORDS), expected()),
        Err(log) => assert!(
            log.contains("use build_program") && !device.info.platform.starts_with("Portable"),
            "{log}"
        ),
    }
    assert!(
        device.is_oclgrind() || build("", "-cl-fast-relaxed-math").unwrap_err().contains("drop that option")
    );
    assert!(build("#pragma OPENCL FP_CONTRACT ON\n", "").is_err());
    let without = format!("{}{body}", header(&[Module::HalfIo]));
    assert!(
        device
            .build_plain(&without, SWITCH)
            .unwrap_err()
            .contains("needs a header with the module reproducible")
    );
}
