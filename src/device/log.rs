//! Reads a failed build's log, with the user's own line numbers.

use crate::prelude::LineMap;
use opencl3::context::Context;
use opencl3::program::{CL_PROGRAM_BUILD_LOG, Program, get_program_build_info};
use opencl3::types::cl_program;

/// The logs of all devices, for a source with this map of its `lines`.
pub fn log(context: &Context, program: cl_program, lines: LineMap) -> String {
    let of_device =
        |&device| get_program_build_info(program, device, CL_PROGRAM_BUILD_LOG).ok().map(String::from);
    let mut logs: Vec<String> = context.devices().iter().filter_map(of_device).collect();
    logs.dedup();
    let log = logs.join("\n").trim().to_owned();
    match lines.may_change(&log).then(|| physically_numbered_file(context)).flatten() {
        Some(file) => lines.renumber(&log, &file),
        None => log,
    }
}

fn physically_numbered_file(context: &Context) -> Option<String> {
    let mut probe = Program::create_from_source(context, LineMap::PROBE).ok()?;
    probe.build(context.devices(), "").err()?;
    let log = probe.get_build_log(context.default_device()).ok()?;
    LineMap::physically_numbered_file(&log).map(str::to_owned)
}
