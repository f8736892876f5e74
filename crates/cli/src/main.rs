//! The `halfcl` program: arguments and printing only.
#![deny(clippy::print_stdout, clippy::print_stderr, reason = "they panic on a full or closed stream")]

mod bench;
mod conform;
mod exit;
mod output;
#[cfg(target_os = "linux")]
mod run;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use exit::Exit;
use halfcl::device::{self, DeviceInfo};
use halfcl::prelude::{self, Module};
use std::io::{ErrorKind, Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

/// Half-precision math for OpenCL devices: the same bits everywhere.
#[derive(Parser)]
#[command(version, after_help = "Exit status: 0 all is right, 1 a result was wrong, 2 it could not run.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List devices, what each supports, and the code path that the prelude takes on it
    Devices,
    /// Print one self-contained header that suits every device
    Emit {
        /// The modules to include [default: all]
        #[arg(value_name = "MODULE")]
        modules: Vec<Module>,
        /// Include only what these OpenCL C sources can reach
        #[arg(long = "for", value_name = "FILE", num_args = 1.., conflicts_with = "modules")]
        sources: Vec<PathBuf>,
        /// The build options of those sources, for their -D and -I
        #[arg(long, value_name = "TEXT", requires = "sources", allow_hyphen_values = true)]
        options: Option<String>,
    },
    /// Run an unmodified application with half precision, and the prelude in its programs
    #[cfg(target_os = "linux")]
    Run(run::Arguments),
    /// Check a device against the reference
    Conform(conform::Arguments),
    /// Time the prelude beside the driver's own functions
    Bench(bench::Arguments),
    /// Run the cases that `conform` sends on standard input
    #[command(hide = true)]
    ConformWorker,
    /// List the devices for `run`, which checks that its layer is in front of them
    #[cfg(target_os = "linux")]
    #[command(hide = true)]
    RunCheck,
}

/// The arguments that `conform` and `bench` share.
#[derive(Args)]
struct Selection {
    /// An index or part of a name from `halfcl devices` [default: the first GPU, else the first device]
    #[arg(long, value_name = "D")]
    device: Option<String>,
    /// A module or a function's name, with * and ? as wildcards; may be repeated
    #[arg(long, value_name = "PATTERN")]
    only: Vec<String>,
    /// Also write the results to FILE as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
}

impl Selection {
    fn device(&self) -> Result<DeviceInfo, halfcl::Error> {
        self.device.as_deref().map_or_else(device::default_device, device::find_device)
    }
}

fn main() {
    let outcome = match Cli::parse().command {
        Command::Devices => devices(),
        Command::Emit { modules, sources, options } => emit(&modules, &sources, &options.unwrap_or_default()),
        #[cfg(target_os = "linux")]
        Command::Run(arguments) => run::run(&arguments),
        #[cfg(target_os = "linux")]
        Command::RunCheck => run::list_devices(),
        Command::Conform(arguments) => conform::run(&arguments),
        Command::Bench(arguments) => bench::run(&arguments),
        Command::ConformWorker if halfcl::conformance::serve() == ExitCode::SUCCESS => Ok(Exit::Right),
        Command::ConformWorker => Ok(Exit::CouldNotRun),
    };
    let flushed = outcome.and_then(|exit| Ok(stdout().flush().map(|()| exit)?));
    let exit = flushed.unwrap_or_else(|error| {
        // A reader such as `head` that has seen enough needs no message.
        if error.downcast_ref::<std::io::Error>().is_none_or(|error| error.kind() != ErrorKind::BrokenPipe) {
            output::note(format_args!("halfcl: {error:#}"));
        }
        Exit::CouldNotRun
    });
    exit.now()
}

fn devices() -> Result<Exit> {
    let yes_no = |has| if has { "yes" } else { "no" };
    let default = device::default_device()?.index;
    for device in device::devices()? {
        let path = device::code_path(&device, "")
            .map_or_else(|error| format!("unknown: {error}"), |path| path.to_string());
        let half = device::native_half(&device)
            .map_or_else(|error| format!("unknown: {error}"), |half| half.to_string());
        writeln!(
            stdout(),
            "{device}{}\n   OpenCL C {}; cl_khr_fp16: {}; doubles: {}; float subnormals: {}\n   code path: {path}; native half: {half}",
            if device.index == default { " [default]" } else { "" },
            device.languages.join(", "),
            yes_no(device.fp16),
            yes_no(device.fp64),
            if device.float_subnormals { "promised" } else { "not promised" },
        )?;
        for (module, reason) in Module::ALL.iter().filter_map(|&m| Some((m, device.profile.refusal(m)?))) {
            writeln!(stdout(), "   no {module}: {reason}")?;
        }
    }
    Ok(Exit::Right)
}

fn emit(modules: &[Module], sources: &[PathBuf], options: &str) -> Result<Exit> {
    let header = match (modules, sources) {
        ([], []) => prelude::header(Module::ALL),
        (_, []) => prelude::header(modules),
        _ => prelude::header_for(sources, options)?,
    };
    stdout().write_all(header.as_bytes())?;
    Ok(Exit::Right)
}
