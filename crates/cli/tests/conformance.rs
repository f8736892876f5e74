//! The conformance suite, through the program.

use std::process::Command;

/// What runs without `HALFCL_EXHAUSTIVE`: on five drivers the whole suite takes a quarter of an hour.
const SAMPLE: [&str; 9] = [
    "v*_half*@CL1.2",
    "ilogb",
    "nan",
    "*(hcl_half4*)@CL1.2",
    "v*_bf16x4*global)@CL1.2",
    "v*_e?m?x4*global)@CL1.2",
    "elementwise.*layouts",
    "elementwise.*(f32,f32)->f32",
    "elementwise.*(f32,f32)->f32,flush-proof",
];

#[test]
fn the_device_conforms() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_halfcl"));
    command.arg("conform");
    if std::env::var_os("HALFCL_EXHAUSTIVE").is_none() {
        command.args(SAMPLE.iter().flat_map(|pattern| ["--only", pattern]));
    }
    let output = command.output().unwrap();
    let (stdout, stderr) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success(), "{stdout}{stderr}");
    // Oclgrind reports invalid accesses here, and does not fail the launch.
    assert!(!stderr.contains("Invalid"), "{stderr}");
}
