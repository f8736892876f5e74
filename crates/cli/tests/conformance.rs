//! The conformance suite, through the program.

use halfcl::device::{NativeHalf, default_device, native_half};
use std::process::Command;

/// What runs without `HALFCL_EXHAUSTIVE`: on all drivers the whole suite takes an hour.
const SAMPLE: [&str; 20] = [
    "v*_half*global)@CL1.2",
    "v*_half(*@CL1.2",
    "v*_half3(*@CL1.2",
    "v*_half8(*@CL1.2",
    "v*_half4*global)@CL1.2*denorms-are-zero",
    "ilogb",
    "nan",
    "*(hcl_half4*)@CL1.2",
    "exp(float*)@CL1.2",
    "sin(float4)@CL1.2*denorms-are-zero",
    "sqrt(float4)@CL1.2,relaxed-math",
    "pow(float4)@CL1.2",
    "fma*(float4)@CL1.2",
    "smoothstep(float4)@CL1.2,denorms-are-zero",
    "kernel-00?2",
    "v*_bf16x4*global)@CL1.2",
    "v*_e?m?x4*global)@CL1.2",
    "elementwise.*layouts",
    "elementwise.*(f32,f32)->f32",
    "elementwise.*(f32,f32)->f32,flush-proof",
];
const NATIVE_SAMPLE: [&str; 3] = ["kernel-0005", "*(half4*)@CL1.2", "convert_half8*(*)@CL1.2"];

#[test]
fn the_device_conforms() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_halfcl"));
    command.arg("conform");
    if std::env::var_os("HALFCL_EXHAUSTIVE").is_none() {
        let has_half = native_half(&default_device().unwrap()).unwrap() != NativeHalf::Unavailable;
        let patterns = SAMPLE.iter().chain(NATIVE_SAMPLE.iter().filter(|_| has_half));
        command.args(patterns.flat_map(|pattern| ["--only", pattern]));
    }
    let output = command.output().unwrap();
    let (stdout, stderr) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success(), "{stdout}{stderr}");
    // Oclgrind reports invalid accesses here, and does not fail the launch.
    assert!(!stderr.contains("Invalid"), "{stderr}");
}
