//! `halfcl run`: becomes the application, once it is sure that the layer will reach it.

mod executable;

use crate::exit::Exit;
use anyhow::{Context, Result, ensure};
use halfcl::device;
use halfcl_layer::environment::{self, LIBRARY, LIBRARY_AS_PROGRAM, SWITCHES, VERBOSE};
use std::env::current_exe;
use std::ffi::OsString;
use std::io::{Write, stdout};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const DEVICE_LINE: &str = "halfcl device ";

type Variables = Vec<(&'static str, OsString)>;

#[derive(clap::Args)]
pub struct Arguments {
    /// Make the application's kernels give the same bits on every device
    #[arg(long)]
    reproducible: bool,
    /// List each program and what it received, on standard error
    #[arg(long)]
    verbose: bool,
    /// The application and its arguments
    #[arg(value_name = "PROGRAM", required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

pub fn run(arguments: &Arguments) -> Result<Exit> {
    let (program, its_arguments) = arguments.command.split_first().context("name a program")?;
    environment::switches().with_context(|| format!("in {SWITCHES}"))?;
    let own_file = current_exe().context("cannot find halfcl's own file")?;
    let library = find_library(&own_file)?;
    executable::check_that_it_can_load(program, &library)?;
    let variables = variables_that_work(&own_file, &library)
        .with_context(|| format!("the layer {} would not reach {}", library.display(), program.display()))?;

    let mut application = Command::new(program);
    application.args(its_arguments).envs(variables).envs(arguments.verbose.then_some((VERBOSE, "1")));
    application.envs(arguments.reproducible.then(|| (SWITCHES, environment::switch_list(true))));
    application.envs(arguments.reproducible.then_some(halfcl::prelude::reproducible::NO_REREADING));
    Err(application.exec()).with_context(|| format!("cannot run {}", program.display()))
}

/// `cargo install` puts it beside the program; `scripts/install` and pip put it in `lib`.
fn find_library(own_file: &Path) -> Result<PathBuf> {
    let folder = own_file.parent().context("halfcl's own file has no folder")?;
    let installed = [LIBRARY_AS_PROGRAM, LIBRARY, &format!("../lib/{LIBRARY}")].map(|file| folder.join(file));
    let mut places = environment::built_by_cargo(folder).into_iter().chain(installed);
    let library = places.find_map(|place| place.canonicalize().ok()).with_context(|| {
        format!("{LIBRARY} is not in {} or in ../lib from there; install halfcl again", folder.display())
    })?;
    ensure!(
        !library.as_os_str().as_bytes().contains(&b':'),
        "a loader cannot be told of {}, since its path has a colon; install halfcl elsewhere",
        library.display()
    );
    Ok(library)
}

/// The variables under which the default loader puts this very layer in front of each of its devices.
fn variables_that_work(own_file: &Path, library: &Path) -> Result<Variables> {
    let key = environment::switches()?.cache_key();
    let mut variables = Vec::from(environment::loading(library));
    let devices = devices_under(own_file, &variables)?;
    let Some(missed) = devices.iter().find(|device| !device.contains(&key)) else { return Ok(variables) };
    ensure!(!missed.contains(" halfcl-"), "it is of another version; install halfcl again");

    variables.extend(environment::loading_as_only_driver(library));
    let reached = devices_under(own_file, &variables)?;
    ensure!(
        reached.len() == devices.len() && reached.iter().all(|device| device.contains(&key)),
        "libOpenCL.so.1 did not put it in front of device {missed}. Either the file does not load, or that library is \
         none of ocl-icd, Khronos's loader and CUDA's"
    );
    Ok(variables)
}

/// Asks in a process of its own, so that the application inherits nothing from the drivers.
fn devices_under(own_file: &Path, variables: &Variables) -> Result<Vec<String>> {
    let mut asking = Command::new(own_file);
    // The application will not know of the variable by which this program can be given another loader.
    asking.arg("run-check").envs(variables.clone()).env_remove(VERBOSE).env_remove("OPENCL_DYLIB_PATH");
    let Output { status, stdout, stderr } = asking.output()?;
    ensure!(
        status.success(),
        "listing the devices ended with {status}: {}",
        String::from_utf8_lossy(&stderr).trim()
    );
    // A driver may print there too.
    let lines = String::from_utf8_lossy(&stdout);
    Ok(lines.lines().filter_map(|line| line.strip_prefix(DEVICE_LINE)).map(str::to_owned).collect())
}

/// The other end of [`devices_under`].
pub fn list_devices() -> Result<Exit> {
    match device::devices() {
        // The application either brings a loader and a driver of its own, or will say that it finds none.
        Err(halfcl::Error::NoLibrary | halfcl::Error::NoPlatform | halfcl::Error::NoDevices) => {}
        devices => devices?.iter().try_for_each(|device| writeln!(stdout(), "\n{DEVICE_LINE}{device}"))?,
    }
    Ok(Exit::Right)
}
