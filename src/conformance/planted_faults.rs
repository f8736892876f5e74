//! Shows that the suite can fail: each test breaks the prelude's text in one way.

use super::{CaseResult, Options, Report, Status, run};
use crate::device::default_device;

fn run_with(right: &str, wrong: &str, only: &[&str], exhaustive: bool) -> Report {
    let only = only.iter().map(|&pattern| pattern.to_owned()).collect();
    let options =
        Options { only, exhaustive, fault: Some((right.into(), wrong.into())), ..Options::default() };
    run(&default_device().unwrap(), &options, |_| {}).unwrap()
}

/// The one case that `id` names, which must pass without the fault and fail with it.
fn caught(right: &str, wrong: &str, id: &str) -> CaseResult {
    assert!(run_with(right, right, &[id], false).passed());
    let report = run_with(right, wrong, &[id], false);
    let [case] = &report.cases[..] else { panic!("{id} is not one case") };
    assert!(!report.passed() && case.status == Status::Failed, "{wrong} went unnoticed");
    assert!(case.rerun.as_ref().unwrap().ends_with(&format!("--only '{}'", case.id)));
    case.clone()
}

fn bits(text: &str) -> u64 {
    u64::from_str_radix(&text[2..], 16).unwrap()
}

#[test]
fn a_wrong_tie() {
    let case = caught("((scaled >> dropped) & 1u)", "1u", "vstore_half4(float4,global)@CL1.2,portable");
    let difference = case.difference.unwrap();
    assert_eq!(bits(&difference.actual.bits), bits(&difference.expected.bits) + 1);
    assert_eq!(bits(&difference.expected.bits) % 2, 0);
}

#[test]
fn a_flushed_subnormal() {
    let case = caught("? subnormal :", "? 0 :", "vload_half(local)@CL1.2,portable");
    assert_eq!(bits(&case.difference.unwrap().inputs[0].bits) & 0x7C00, 0);
}

#[test]
fn a_wrong_stride() {
    caught("p, 4 * offset", "p, 3 * offset", "vloada_half3(constant)@CL1.2");
}

#[test]
fn a_write_to_the_fourth_slot() {
    let right = "hcl__write_ushort3(bits, base, first);";
    let wrong = format!("{right} hcl__write_ushort(0, base, first + 3);");
    for space in ["global", "local", "private"] {
        let case = caught(right, &wrong, &format!("vstorea_half3(float3,{space})@CL1.2"));
        assert!(case.difference.is_none() && case.message.unwrap().contains("guard byte"));
    }
}

#[test]
fn a_double_rounded_twice() {
    let right = "hcl__narrow(hcl__odd_top_word(value), 20,";
    let case =
        caught(right, "hcl__narrow(as_int((float)value), 23,", "vstore_half(double,global)@CL1.2,portable");
    assert!(case.difference.is_some());
}

#[test]
fn one_wrong_float_among_all_of_them_and_its_digest() {
    let only = "vstore_half16_rtz(float16,global)@CL1.2,sweep";
    let (right, wrong) =
        ("float16(x, HCL__RTZ)", "float16(as_int16(x) == 0x3F9E0651 ? (float16)0 : x, HCL__RTZ)");
    let report = run_with(right, wrong, &[only], true);
    let message = report.cases[0].message.as_ref().unwrap();
    assert!(message.starts_with("1 of 4294967296 results are wrong; input 0x3F9E0651"), "{message}");

    let digest =
        |wrong| run_with("0xFFFFFu", wrong, &["nan(uint)@CL1.2"], false).modules[0].digest.clone().unwrap();
    assert_ne!(digest("0xFFFFFu"), digest("0x7FFFFu"));
}

#[test]
fn a_kernel_that_does_not_build_is_one_failure_and_the_run_goes_on() {
    let report = run_with(
        "hcl__nan_float(uint",
        "\n#error syntax\n(",
        &["nan(uint*)@CL1.2", "vload_half(local)@CL1.2"],
        false,
    );
    assert_eq!((report.counts.failed, report.counts.skipped, report.counts.passed), (1, 5, 1));
    assert_eq!(report.skipped["its kernel did not build"], 5);
    assert!(
        report
            .cases
            .iter()
            .any(|case| case.message.as_ref().is_some_and(|message| message.contains("syntax")))
    );
}
