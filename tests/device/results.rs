//! Results that depend on what the compiler can see around a call.

use crate::known;
use crate::support::{NAN, NAN_AS_HALF, device, kernel};
use halfcl::device::{CodePath, NativeHalf, code_path, native_half};

const PATHS: [&str; 3] = ["", "-DHALFCL_PORTABLE", "-DHALFCL_STANDARD"];

#[test]
fn known_faults_are_absent_at_run_time_and_in_constants() {
    let device = device();
    let store = |mode, value, half| {
        (format!("vstore_half_{mode:?}({value}, 0, halves)").to_lowercase(), u64::from(half))
    };
    let float = |bits: u32| format!("as_float({bits}u | zero)");
    let mut cases: Vec<(String, u64)> = Vec::new();
    cases.extend(known::FLOAT_TO_HALF.map(|(bits, mode, half, _)| store(mode, float(bits), half)));
    cases.push((
        format!("words[0] = as_uint(nan({}u | zero))", known::FLOAT_NAN.0),
        known::FLOAT_NAN.1.into(),
    ));
    let store_as = |name: &str, value: String, right: u16| {
        let pointee = if name == "bf16" { "ushort" } else { "uchar" };
        (format!("hcl_vstore_{name}({value}, 0, (global {pointee} *)words)"), u64::from(right))
    };
    cases.push(store_as("bf16", float(known::FLOAT_TO_BF16.0), known::FLOAT_TO_BF16.1));
    cases.push(store_as("e5m2", float(known::FLOAT_TO_E5M2.0), known::FLOAT_TO_E5M2.1.into()));
    for (bits, [plain, saturated], _) in known::FLOAT_TO_E4M3 {
        cases.extend([
            store_as("e4m3", float(bits), plain.into()),
            store_as("e4m3_sat", float(bits), saturated.into()),
        ]);
    }
    let (subnormal, exponent) = known::FLOAT_ILOGB;
    cases.push((format!("words[0] = ilogb(as_float({subnormal}u | zero))"), exponent.cast_unsigned().into()));
    if device.info.fp64 {
        let (bits, right, _) = known::DOUBLE_TO_BF16;
        cases.push(store_as("bf16", format!("as_double({bits}ul | zero)"), right));
        cases.extend(
            known::DOUBLE_TO_HALF
                .map(|(bits, mode, half, _)| store(mode, format!("as_double({bits}ul | zero)"), half)),
        );
        cases.push((
            format!("vstore2(as_uint2(nan({}ul | zero)), 0, words)", known::DOUBLE_NAN.0),
            known::DOUBLE_NAN.1,
        ));
    }
    let body: String =
        cases.iter().map(|(statement, _)| format!("{statement}; words += 2; halves += 4;\n")).collect();
    for (path, zero) in PATHS.into_iter().flat_map(|path| [(path, "0"), (path, "words[47]")]) {
        let words = device.run(&kernel(&format!("uint zero = {zero};\n{body}")), path, [0; 48]);
        for ((statement, expected), pair) in cases.iter().zip(words.chunks(2)) {
            assert_eq!(u64::from(pair[1]) << 32 | u64::from(pair[0]), *expected, "{statement} {path} {zero}");
        }
    }
}

#[test]
fn a_load_that_feeds_a_store_still_quiets_a_signalling_nan() {
    let device = device();
    let body = "vstore_half(vload_half(0, halves), 8, halves);
        vstore_half_rtz(vload_half4(0, halves).y, 9, halves);
        vstore_half2(vload_half2(0, halves), 5, halves);
        vstore_half4(vload_half4(0, halves), 3, halves);";
    for path in PATHS {
        let words = device.run(&kernel(body), path, [0xFC02_7C01; 8]);
        assert_eq!(words[4..], [0xFE02_7E01; 4], "{path}");
    }
}

#[test]
fn a_native_half_that_the_program_widens_is_still_quieted_by_a_store() {
    let device = device();
    if native_half(&device.info).unwrap() == NativeHalf::Unavailable {
        return;
    }
    let body = "vstore_half((float)halves[0], 8, halves); vstore_half_rtz((float)halves[1], 9, halves);
        vstore_half2((float2)(halves[0], halves[1]), 5, halves);
        vstore_half4(convert_float4(vload4(0, halves)), 3, halves);";
    let source = format!("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n{}", kernel(body));
    for path in PATHS {
        let words = device.run(&source, path, [0xFC02_7C01; 8]);
        // A cast may give any NaN, and NVIDIA's has no payload.
        let cast = if device.info.platform == "NVIDIA CUDA" { 0x7FFF_7FFF } else { 0xFE02_7E01 };
        assert_eq!(words[4..], [cast, cast, 0xFE02_7E01, 0xFE02_7E01], "{path}");
    }
}

#[test]
fn a_large_launch_without_the_optimiser_fits_the_stack() {
    let device = device();
    let items = if device.is_oclgrind() { 16 } else { 1 << 16 };
    let sum = "float16 x = vload_half16(0, halves) + vload_half16(1, halves) + vload_half16(2, halves) + vload_half16(3, halves);
        if (get_global_id(0) == 9) vstore_half16(x, 4, halves);";
    let math = "hcl_half4 x = hcl_load_half4(0, halves); x = hcl_mul(hcl_gelu(x), hcl_exp(x));
        if (get_global_id(0) == 9) hcl_store_half4(x, 16, halves);";
    for path in PATHS {
        for (body, right) in [(sum, 0x4400), (math, 0x4093)] {
            let program = device.build(&kernel(body), &format!("-cl-opt-disable {path}"));
            assert_eq!(
                device.launch_items(&program, [0x3C00_3C00; 40], items)[32],
                right * 0x10001,
                "{path}"
            );
        }
    }
}

#[test]
fn a_double_cast_to_float_by_the_user_is_rounded_twice_as_written() {
    let device = device();
    let value = if device.info.fp64 { "(float)as_double(vload2(0, words))" } else { "2047.5f" };
    let words =
        device.run(&kernel(&format!("vstore_half({value}, 4, halves);")), "", [0xFFFF_0000, 0x409F_FDFF, 0]);
    assert_eq!(words[2], 0x6800);
}

#[test]
fn results_hold_without_the_optimiser_and_in_the_oldest_language() {
    let device = device();
    let body =
        "vstore_half4_rtz((float4)as_float(words[0]), 1, halves); words[0] = as_uint(vload_half(4, halves));";
    for options in ["-cl-opt-disable", "-cl-opt-disable -DHALFCL_PORTABLE", "-cl-std=CL1.1"] {
        let words = device.run(&kernel(body), options, [NAN, 0, 0, 0]);
        assert_eq!(words, [0xFFC1_2000, 0, NAN_AS_HALF * 0x10001, NAN_AS_HALF * 0x10001], "{options}");
    }
}

#[test]
fn known_targets_take_their_tuned_path_unless_told_not_to() {
    let device = device();
    let expected = match device.info.platform.as_str() {
        "NVIDIA CUDA" => CodePath::Nvidia,
        "Intel(R) OpenCL" => CodePath::X86Intel,
        "Portable Computing Language" if cfg!(target_arch = "x86_64") => CodePath::X86F16c,
        "rusticl" | "Oclgrind" => CodePath::Portable,
        _ => CodePath::Standard,
    };
    assert_eq!(code_path(&device.info, "").unwrap(), expected);
    assert_eq!(code_path(&device.info, "-cl-std=CL1.1").unwrap(), expected);
    assert_eq!(code_path(&device.info, PATHS[1]).unwrap(), CodePath::Portable);
    assert_eq!(code_path(&device.info, PATHS[2]).unwrap(), CodePath::Standard);
    assert_eq!(code_path(&device.info, &PATHS.join(" ")).unwrap(), CodePath::Portable);
}
