//! `halfcl run`, as a user meets it. The layer's own tests are in its package.
#![cfg(target_os = "linux")]

use halfcl_layer::environment::{LIBRARY, LIBRARY_AS_PROGRAM, built_by_cargo};
use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Output};

const HALFCL: &str = env!("CARGO_BIN_EXE_halfcl");

fn run(words: &[&str]) -> Command {
    let mut command = Command::new(HALFCL);
    command.arg("run").args(words);
    command
}

#[track_caller]
fn texts(command: &mut Command) -> [String; 2] {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let texts = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(status.success(), "{texts:?}");
    texts
}

#[track_caller]
fn stops(command: &mut Command, why: &str) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let message = String::from_utf8_lossy(&stderr);
    assert!(status.code() == Some(2) && stdout.is_empty() && message.contains(why), "{status}: {message}");
}

#[test]
fn arguments_signals_and_the_status_pass_through() {
    let odd = OsStr::from_bytes(b"caf\xE9 $HOME");
    let printed = run(&["--", "printf", "%s|", "--verbose", "", "--"]).arg(odd).output().unwrap();
    assert_eq!((&printed.stdout[..], &printed.stderr[..]), (&b"--verbose||--|caf\xE9 $HOME|"[..], &b""[..]));
    assert_eq!(run(&["sh", "-c", "exit 42"]).status().unwrap().code(), Some(42));
    assert_eq!(run(&["sh", "-c", "kill -TERM $$"]).status().unwrap().signal(), Some(15));

    // It is the same process, so a signal needs no forwarding.
    let child = run(&["sh", "-c", "echo $$"]).stdout(std::process::Stdio::piped()).spawn().unwrap();
    assert_eq!(format!("{}\n", child.id()).into_bytes(), child.wait_with_output().unwrap().stdout);
}

#[test]
fn verbose_lists_programs_on_standard_error_and_no_file_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let [quiet, silence] = texts(run(&[HALFCL, "devices"]).current_dir(&folder).env("TMPDIR", folder.path()));
    assert!(quiet.contains(" halfcl-") && !silence.contains("halfcl:"), "{quiet}{silence}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);

    let [same, notes] = texts(&mut run(&["--verbose", HALFCL, "devices"]));
    assert_eq!(same, quiet);
    assert!(notes.contains("halfcl: program 1 (") && notes.contains("has its own prelude"), "{notes}");
}

#[test]
fn the_key_of_a_cache_follows_the_switches() {
    let first_line = |switches| {
        let [listed, _] = texts(run(&[HALFCL, "devices"]).env("HALFCL_SWITCHES", switches));
        listed.lines().next().unwrap().to_owned()
    };
    assert_eq!(first_line(""), first_line("HALFCL_FP16=1"));
    assert_ne!(first_line(""), first_line("HALFCL_PORTABLE"));
}

#[test]
fn reproducible_adds_its_switch_to_those_that_are_set() {
    let mut command =
        run(&["--reproducible", "--", "sh", "-c", "echo $HALFCL_SWITCHES $POCL_PREGION_VALUE_REMAT"]);
    assert_eq!(
        texts(command.env("HALFCL_SWITCHES", "HALFCL_PORTABLE"))[0],
        "HALFCL_PORTABLE,HALFCL_REPRODUCIBLE 0\n"
    );
}

#[test]
fn other_layers_and_drivers_stay_listed_and_a_second_run_adds_nothing() {
    let mut twice = run(&[HALFCL, "run", "printenv", "OPENCL_LAYERS", "OCL_ICD_FILENAMES"]);
    let [lists, _] = texts(twice.env("OPENCL_LAYERS", "libother.so").env("OCL_ICD_FILENAMES", "libother.so"));
    let is_right = |list: &&str| list.split_once(LIBRARY).is_some_and(|(_, rest)| rest == ":libother.so");
    assert_eq!(lists.lines().filter(is_right).count(), 2, "{lists}");
}

#[test]
fn it_stops_for_a_bad_program_or_switch() {
    stops(&mut run(&[]), "PROGRAM");
    stops(&mut run(&["no-such-program"]), "cannot run no-such-program");
    stops(run(&["true"]).env("HALFCL_SWITCHES", "FAST"), "\"FAST\" does not set a switch");

    let folder = tempfile::tempdir().unwrap();
    let narrow = folder.path().join("narrow");
    fs::write(&narrow, b"\x7FELF\x01\x01\x01\0\0\0\0\0\0\0\0\0\x02\0\x03\0").unwrap();
    fs::set_permissions(&narrow, fs::Permissions::from_mode(0o755)).unwrap();
    stops(run(&["narrow"]).env("PATH", folder.path()), "another processor");
}

#[test]
fn it_stops_for_a_layer_that_is_missing_or_does_not_load() {
    // A link, in the same file system: a copy could still be open for writing in another test's child.
    let prefix = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let [program, library] =
        ["bin/halfcl".to_owned(), format!("lib/{LIBRARY}")].map(|file| prefix.path().join(file));
    [&program, &library].iter().for_each(|file| fs::create_dir(file.parent().unwrap()).unwrap());
    fs::hard_link(HALFCL, &program).unwrap();
    let mut echo = Command::new(program);
    echo.args(["run", "echo", "started"]);

    stops(&mut echo, "install halfcl again");
    fs::write(&library, "").unwrap();
    stops(&mut echo, "did not put it in front of");
    fs::copy(built_by_cargo(Path::new(HALFCL).parent().unwrap()).unwrap(), &library).unwrap();
    assert_eq!(texts(&mut echo)[0], "started\n");
}

#[test]
fn what_cargo_install_gives_is_enough() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let [program, library] = ["halfcl", LIBRARY_AS_PROGRAM].map(|file| folder.path().join(file));
    fs::hard_link(HALFCL, &program).unwrap();
    fs::hard_link(env!("CARGO_BIN_EXE_libhalfcl_layer_so"), &library).unwrap();
    let under_it = |words: &[&str]| texts(Command::new(&program).arg("run").args(words))[0].clone();

    assert_eq!(under_it(&[HALFCL, "devices"]), texts(&mut run(&[HALFCL, "devices"]))[0]);
    if cfg!(target_arch = "x86_64") {
        stops(&mut Command::new(&library), "not a program");
    }
    let layers = under_it(&[HALFCL, "run", "printenv", "OPENCL_LAYERS"]);
    assert_eq!(layers.matches("libhalfcl_layer").count(), 1, "{layers}");
}
