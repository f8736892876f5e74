//! Finds the executables into which no loader would bring the layer.

use anyhow::{Result, ensure};
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

const SET_USER_ID: u32 = 0o4000;
const SET_GROUP_ID: u32 = 0o2000;
const EXECUTABLE: u32 = 0o111;

/// A `program` that cannot be found or read passes: starting it will say what is wrong.
pub fn check_that_it_can_load(program: &OsStr, library: &Path) -> Result<()> {
    let Some(file) = locate(program) else { return Ok(()) };
    if let (Some(its), Some(ours)) = (processor(&file), processor(library)) {
        ensure!(its == ours, "{} is for another processor or word size than the layer", file.display());
    }
    if let (Ok(its), Ok(ours)) = (file.metadata(), Path::new("/proc/self").metadata()) {
        let changes = |bit, to, from| its.mode() & bit != 0 && to != from;
        ensure!(
            !changes(SET_USER_ID, its.uid(), ours.uid()) && !changes(SET_GROUP_ID, its.gid(), ours.gid()),
            "{} runs as another user or group, and there loaders ignore the environment",
            file.display()
        );
    }
    Ok(())
}

fn locate(program: &OsStr) -> Option<PathBuf> {
    if program.as_bytes().contains(&b'/') {
        return Some(program.into());
    }
    let can_run =
        |file: &PathBuf| file.metadata().is_ok_and(|about| about.is_file() && about.mode() & EXECUTABLE != 0);
    std::env::split_paths(&std::env::var_os("PATH")?).map(|folder| folder.join(program)).find(can_run)
}

/// The word size, byte order and machine in the header of an ELF file.
fn processor(file: &Path) -> Option<[u8; 4]> {
    let mut header = [0; 20];
    File::open(file.is_file().then_some(file)?).ok()?.read_exact(&mut header).ok()?;
    header.starts_with(b"\x7FELF").then(|| [header[4], header[5], header[18], header[19]])
}
