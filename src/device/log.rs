//! Reads a failed build's log, with the user's own line numbers.

use opencl3::context::Context;
use opencl3::program::{CL_PROGRAM_BUILD_LOG, Program, get_program_build_info};
use opencl3::types::cl_program;

/// The logs of all devices, for a source that has `prelude_lines` in front of the user's.
pub fn log(context: &Context, program: cl_program, prelude_lines: usize) -> String {
    let of_device =
        |&device| get_program_build_info(program, device, CL_PROGRAM_BUILD_LOG).ok().map(String::from);
    let mut logs: Vec<String> = context.devices().iter().filter_map(of_device).collect();
    logs.dedup();
    let log = logs.join("\n").trim().to_owned();
    match (prelude_lines > 0).then(|| physically_numbered_file(context)).flatten() {
        Some(file) => renumber(&log, &file, prelude_lines),
        None => log,
    }
}

/// What the compiler calls the source, if its messages ignore `#line` as NVIDIA's and Oclgrind's do.
fn physically_numbered_file(context: &Context) -> Option<String> {
    let mut probe = Program::create_from_source(context, "#line 900\n#error\n").ok()?;
    probe.build(context.devices(), "").err()?;
    let log = probe.get_build_log(context.default_device()).ok()?;
    log.lines().find_map(|line| Some(line.split_once(":2:2:")?.0.to_owned()))
}

fn renumber(log: &str, file: &str, prelude_lines: usize) -> String {
    let renumbered = |line: &str| {
        let (number, rest) = line.strip_prefix(file)?.strip_prefix(':')?.split_once(':')?;
        Some(format!("{file}:{}:{rest}", number.parse::<usize>().ok()?.checked_sub(prelude_lines)?))
    };
    log.split_inclusive('\n').map(|line| renumbered(line).unwrap_or_else(|| line.to_owned())).collect()
}
