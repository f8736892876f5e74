//! The `halfcl` program, as a user meets it.

use std::process::Command;

fn halfcl(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_halfcl"));
    command.args(arguments);
    command
}

fn stdout(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn cannot_run(command: &mut Command, advice: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{message}");
    assert!(message.contains(advice), "{message}");
}

#[test]
fn devices_names_the_code_path() {
    assert!(stdout(&mut halfcl(&["devices"])).contains("code path: "));
}

#[test]
fn emit_needs_no_driver_and_takes_modules() {
    let header =
        stdout(halfcl(&["emit", "ilogb"]).env("OCL_ICD_VENDORS", tempfile::tempdir().unwrap().path()));
    assert!(header.contains("hcl_ilogb(") && !header.contains("hcl_vload"));
    cannot_run(&mut halfcl(&["emit", "halves"]), "half-io, ilogb, nan, math");
}

#[test]
fn a_missing_platform_says_what_to_install() {
    let empty = tempfile::tempdir().unwrap();
    for command in ["devices", "conform", "bench"] {
        cannot_run(halfcl(&[command]).env("OCL_ICD_VENDORS", empty.path()), "pocl-opencl-icd");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_library_that_does_not_load_says_what_to_install() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("libOpenCL.so.1"), "").unwrap();
    cannot_run(halfcl(&["devices"]).env("LD_LIBRARY_PATH", folder.path()), "ocl-icd-libopencl1");
}

#[test]
fn bad_arguments_stop_a_run_before_it_starts() {
    for command in ["conform", "bench"] {
        cannot_run(&mut halfcl(&[command, "--device", "no such device"]), "0: ");
        cannot_run(&mut halfcl(&[command, "--device", "99"]), "no device matches");
        cannot_run(
            &mut halfcl(&[command, "--only", "nan", "--only", "nothing*"]),
            "\"nothing*\" matches nothing",
        );
        cannot_run(&mut halfcl(&[command, "--json", "no/such/folder/report.json"]), "cannot write");
        cannot_run(&mut halfcl(&[command, "--json", "."]), "cannot write");
    }
}

#[test]
fn bench_times_three_rivals() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bench.json");
    let table =
        stdout(halfcl(&["bench", "--only", "vload_half2", "--elements", "20000", "--json"]).arg(&path));
    assert!(table.contains("vload_half2"));
    let report: serde_json::Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    for rival in ["halfcl", "builtin", "copy"] {
        assert!(report["rows"][0][rival]["seconds"].as_f64().unwrap() > 0.0);
    }
}

/// The only test here that starts a driver in this process, which is when the race would show.
#[test]
fn devices_can_be_listed_from_several_threads_at_once() {
    let threads: Vec<_> =
        (0..8).map(|_| std::thread::spawn(|| halfcl::device::devices().unwrap().len())).collect();
    let counts: Vec<usize> = threads.into_iter().map(|thread| thread.join().unwrap()).collect();
    assert!(counts[0] > 0 && counts.iter().all(|&count| count == counts[0]), "{counts:?}");
}

#[test]
fn the_audit_finds_pocls_signalling_nan_and_tells_it_from_allowed_differences() {
    let folder = tempfile::tempdir().unwrap();
    let (json, junit) = (folder.path().join("report.json"), folder.path().join("report.xml"));
    let only =
        ["nan(uint)@CL1.2", "vstore_half(float,global)@CL1.2", "ilogb(float)@CL1.2", "ilogb(half)@CL1.2"];
    let mut command = halfcl(&["conform", "--device", "pocl", "--builtins", "--seed", "7"]);
    command
        .args(only[..3].iter().flat_map(|id| ["--only", id]))
        .arg("--json")
        .arg(&json)
        .arg("--junit")
        .arg(&junit);
    assert_eq!(command.output().unwrap().status.code(), Some(1));

    let report: serde_json::Value = serde_json::from_slice(&std::fs::read(json).unwrap()).unwrap();
    let case = |id: &str| {
        report["cases"].as_array().unwrap().iter().find(|case| case["id"] == format!("hcl_{id}")).unwrap()
    };
    assert_eq!(
        [0, 1, 2].map(|index| case(only[index])["status"].as_str().unwrap()),
        ["failed", "differs", "passed"]
    );
    assert_eq!(report["seed"], 7);
    let junit = std::fs::read_to_string(junit).unwrap();
    assert!(
        junit.contains(r#"tests="3" skipped="0" failures="1""#)
            && junit.contains("break the OpenCL specification"),
        "{junit}"
    );

    // The printed command reruns that case alone.
    let rerun: Vec<&str> =
        case(only[0])["rerun"].as_str().unwrap().split(' ').map(|word| word.trim_matches('\'')).collect();
    let output = halfcl(&rerun[1..]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).ends_with("0 passed, 1 failed, 0 skipped\n"));
    // A case that the device cannot have is not a run.
    cannot_run(
        &mut halfcl(&["conform", "--device", "pocl", "--builtins", "--only", only[3]]),
        "matches nothing",
    );
}

/// Streams that refuse every write: a full disk, and a pipe whose reader has gone.
#[cfg(target_os = "linux")]
const UNWRITABLE: [fn() -> std::process::Stdio; 2] =
    [|| std::fs::File::create("/dev/full").unwrap().into(), || std::io::pipe().unwrap().1.into()];

#[test]
#[cfg(target_os = "linux")]
fn a_stream_that_cannot_be_written_loses_no_report() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("report.json");
    let runs = [
        (&["conform", "--only", "nan(uint)@CL1.2"][..], "cases"),
        (&["bench", "--only", "vload_half2", "--elements", "20000"], "rows"),
    ];
    for ((arguments, list), stream) in runs.into_iter().flat_map(|run| UNWRITABLE.map(|stream| (run, stream)))
    {
        let exit_status = |redirect: &dyn Fn(&mut Command) -> &mut Command| {
            // The setting makes PoCL's compiler print a warning too.
            let mut command = halfcl(arguments);
            command.arg("--json").arg(&path).env("POCL_EXTRA_BUILD_FLAGS", "-DTWICE=1 -DTWICE=2");
            let status = redirect(command.env("POCL_KERNEL_CACHE", "0")).output().unwrap().status;
            let report: serde_json::Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
            assert!(!report[list].as_array().unwrap().is_empty());
            std::fs::remove_file(&path).unwrap();
            status.code()
        };
        assert_eq!(exit_status(&|command| command.stderr(stream())), Some(0), "{arguments:?}");
        assert_eq!(
            exit_status(&|command| command.stdout(stream()).stderr(stream())),
            Some(2),
            "{arguments:?}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_stream_that_cannot_be_written_is_no_panic() {
    for stream in UNWRITABLE {
        for arguments in
            [&["devices"][..], &["emit", "nan"], &["conform", "--device", "99"], &["--no-such-option"]]
        {
            let status = halfcl(arguments).stdout(stream()).stderr(stream()).status().unwrap();
            assert_eq!(status.code(), Some(2), "{arguments:?}");
        }
    }
}

#[test]
#[cfg(unix)]
fn a_replaced_report_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;
    let report = tempfile::NamedTempFile::new().unwrap();
    for mode in [0o600, 0o664] {
        std::fs::set_permissions(&report, PermissionsExt::from_mode(mode)).unwrap();
        stdout(halfcl(&["conform", "--only", "nan(uint)@CL1.2", "--json"]).arg(report.path()));
        let metadata = report.path().metadata().unwrap();
        assert_eq!((metadata.permissions().mode() & 0o777, metadata.len() > 0), (mode, true));
    }
}
