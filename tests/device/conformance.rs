//! The whole suite, through the program.

use crate::support::device;
use std::process::Command;

#[test]
fn the_device_conforms() {
    let device = device();
    let mut command = Command::new(env!("CARGO_BIN_EXE_halfcl"));
    command.arg("conform");
    if device.info.name.contains("llvmpipe") {
        command.args(["--inputs", "1536"]);
    }
    let output = command.output().unwrap();
    let (stdout, stderr) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success(), "{stdout}{stderr}");
    // Oclgrind reports invalid accesses here, and does not fail the launch.
    assert!(!stderr.contains("Invalid"), "{stderr}");
}
