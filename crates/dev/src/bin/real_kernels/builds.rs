//! Builds each file of a folder that uses half.

use halfcl::device::DeviceInfo;
use halfcl::opencl3::program::Program;
use rayon::prelude::*;
use std::error::Error;
use std::path::{Path, PathBuf};

/// Fails if a file does not build with halfcl, unless something other than half is missing. That is so if it does not
/// build with floats in the place of halves either, and its first error does not speak of half or the prelude.
pub fn count(device: &DeviceInfo, folder: &Path, options: &str) -> Result<(), Box<dyn Error>> {
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "cl") {
            files.push((std::fs::read_to_string(&path)?, path));
        }
    }
    files.retain(|(source, _)| source.contains("half"));
    let context = device.context()?;
    let build = |(source, path): &(String, PathBuf)| {
        let own_options = source.lines().find_map(|line| line.strip_prefix("// options:"));
        let options = format!("{} {options}", own_options.unwrap_or_default());
        let plain = |source: &str| Program::create_and_build_from_source(&context, source, &options).is_ok();
        let Err(error) = halfcl::build_program(&context, source, &options) else {
            return [plain(source), true, false];
        };
        let log = error.to_string();
        let errors = Vec::from_iter(log.lines().skip(1).filter(|line| line.to_lowercase().contains("error")));
        let is_about_half = |line: &&str| line.contains("hcl_") || line.contains("half");
        let twin =
            [("half", "float"), ("imageh", "imagef"), ("load_float", "load"), ("store_float", "store")]
                .iter()
                .fold(source.clone(), |text, (from, to)| text.replace(from, to));
        let (alone, ours) = (plain(source), errors.first().is_some_and(is_about_half) || plain(&twin));
        let verdict = if ours || alone { "FAILED" } else { "needs more" };
        println!(
            "{verdict}: {}: {}",
            path.display(),
            errors.first().unwrap_or(&log.lines().last().unwrap_or_default())
        );
        [alone, false, ours || alone]
    };
    let outcomes: Vec<[bool; 3]> = files.par_iter().map(build).collect();
    let [alone, built, failed] = [0, 1, 2].map(|column| outcomes.iter().filter(|row| row[column]).count());
    let others = files.len() - built - failed;
    println!(
        "{} files: {alone} build alone, {built} with halfcl, {others} need more than half, {failed} failed",
        files.len()
    );
    if failed > 0 || built == 0 { Err("a file that should build did not".into()) } else { Ok(()) }
}
