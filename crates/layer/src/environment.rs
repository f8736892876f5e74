//! The variables that bring the layer into a process and steer it.

use halfcl::prelude::foreign::{BadSwitch, Switches};
use std::env::var_os;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// The name of the layer's file.
pub const LIBRARY: &str = "libhalfcl_layer.so";
/// Its name as the second program of `halfcl-cli`, which is what `cargo install` gives. That can have no dot.
pub const LIBRARY_AS_PROGRAM: &str = "libhalfcl_layer_so";
/// The switches for every program, as [`Switches::parse`] reads them.
pub const SWITCHES: &str = "HALFCL_SWITCHES";
/// Unless it is empty or 0, each program and what it received is listed on standard error.
pub const VERBOSE: &str = "HALFCL_VERBOSE";

const LAYERS: &str = "OPENCL_LAYERS";
pub(crate) const DRIVERS: &str = "OCL_ICD_FILENAMES";
/// A copy of [`DRIVERS`], which Khronos's loader cuts short as it reads it.
pub(crate) const ALL_DRIVERS: &str = "HALFCL_ICD_FILENAMES";

const VENDORS: &str = "OCL_ICD_VENDORS";
/// The folder that [`VENDORS`] named, before it named the layer.
const REAL_VENDORS: &str = "HALFCL_ICD_VENDORS";

/// The newest layer that Cargo has built under `profile_folder`, such as `target/release`. Only `cargo build` also puts one in
/// that folder itself.
pub fn built_by_cargo(profile_folder: &Path) -> Option<PathBuf> {
    let builds = profile_folder.join("build").join(env!("CARGO_PKG_NAME")).read_dir().ok()?;
    let libraries = builds.flatten().map(|build| build.path().join("out").join(LIBRARY));
    let (_, newest) =
        libraries.filter_map(|library| Some((library.metadata().ok()?.modified().ok()?, library))).max()?;
    Some(newest)
}

/// The variables under which a loader brings in the layer at `library`, beside those that are listed already.
pub fn loading(library: &Path) -> [(&'static str, OsString); 3] {
    // The first layer is the nearest to the driver, so other layers see the application's own text.
    let first_in = |variable| {
        let listed = var_os(variable).unwrap_or_default();
        Vec::from_iter([library.as_os_str()].into_iter().chain(others_in(&listed))).join(OsStr::new(":"))
    };
    [(LAYERS, first_in(LAYERS)), (DRIVERS, first_in(DRIVERS)), (ALL_DRIVERS, first_in(DRIVERS))]
}

/// Further variables for ocl-icd before 2.3, which reads none of those but can be given one library as its only driver.
pub fn loading_as_only_driver(library: &Path) -> [(&'static str, OsString); 2] {
    [(VENDORS, library.into()), (REAL_VENDORS, vendors_folder())]
}

/// Whether the loader will see the registered drivers only if the layer lists their platforms.
pub(crate) fn is_only_driver() -> bool {
    var_os(VENDORS).is_some_and(|vendors| is_this_library(&vendors))
}

/// Where drivers are registered.
pub(crate) fn vendors_folder() -> OsString {
    var_os(if is_only_driver() { REAL_VENDORS } else { VENDORS })
        .unwrap_or_else(|| "/etc/OpenCL/vendors".into())
}

/// The libraries in a loader's `list`, except any copy of this one.
pub(crate) fn others_in(list: &OsStr) -> impl Iterator<Item = &OsStr> {
    let entries = list.as_bytes().split(|&byte| byte == b':').map(OsStr::from_bytes);
    entries.filter(|entry| !entry.is_empty() && !is_this_library(entry))
}

fn is_this_library(file: &OsStr) -> bool {
    [LIBRARY, LIBRARY_AS_PROGRAM].iter().any(|name| Path::new(file).ends_with(name))
}

/// The list in [`SWITCHES`], with the switch for reproducible kernels on if that is wanted.
pub fn switch_list(reproducible: bool) -> String {
    let listed = var_os(SWITCHES).unwrap_or_default();
    format!("{}{}", listed.display(), if reproducible { ",HALFCL_REPRODUCIBLE" } else { "" })
}

/// The switches, as they were when first asked for.
pub fn switches() -> Result<Switches, BadSwitch> {
    static READ: LazyLock<Result<Switches, BadSwitch>> =
        LazyLock::new(|| Switches::parse(&switch_list(false)));
    READ.clone()
}

pub(crate) fn verbose() -> bool {
    static READ: LazyLock<bool> =
        LazyLock::new(|| var_os(VERBOSE).is_some_and(|on| !on.is_empty() && on != "0"));
    *READ
}
