//! A conformance run whose driver crashes or hangs.
#![cfg(unix)]

use halfcl::conformance::{Error, Options, Report, Status, run};
use halfcl::device::default_device;
use std::process::Command;
use std::time::Duration;

/// Sends `signal` to the worker when its first case has ended.
fn run_until(signal: &str) -> Report {
    let pid_file = tempfile::NamedTempFile::new().unwrap();
    let mut options = Options::default();
    options.only = vec!["vstore_half*_rtz(*,global)@CL1.2".into(), "vload_half2(local)@CL1.2".into()];
    options.jobs = Some(1);
    options.timeout = Duration::from_secs(10);
    let script = r#"echo $$ > "$0"; exec "$1" conform-worker"#;
    options.worker = vec![
        "sh".into(),
        "-c".into(),
        script.into(),
        pid_file.path().into(),
        env!("CARGO_BIN_EXE_halfcl").into(),
    ];
    let signal_once = |progress: halfcl::conformance::Progress| {
        if progress.done == 1 {
            let pid = std::fs::read_to_string(pid_file.path()).unwrap();
            assert!(
                Command::new("sh")
                    .args(["-c", r#"kill -s "$0" "$1""#, signal, pid.trim()])
                    .status()
                    .unwrap()
                    .success()
            );
        }
    };
    run(&default_device().unwrap(), &options, signal_once).unwrap()
}

#[test]
fn the_case_is_named_and_all_others_still_run() {
    for (signal, fate) in [("KILL", "crashed (signal: 9"), ("STOP", "hung for 10s")] {
        let report = run_until(signal);
        assert_eq!(
            (report.counts.passed, report.counts.failed, report.counts.skipped),
            (12, 1, 0),
            "{report:#?}"
        );
        let failed = report.cases.iter().find(|case| case.status == Status::Failed).unwrap();
        assert!(failed.message.as_ref().unwrap().contains(fate), "{failed:?}");
        assert_eq!(report.cases.iter().filter(|case| case.checked > 0).count(), 12);
    }
}

#[test]
fn a_worker_that_cannot_start_is_an_error() {
    let mut options = Options::default();
    for worker in ["no-such-program", "false"] {
        options.worker = vec![worker.into()];
        assert!(matches!(run(&default_device().unwrap(), &options, |_| {}), Err(Error::Worker(_))));
    }
}
