//! The way in through a loader that knows no layers, such as CUDA's.
//!
//! Such a loader takes this library for a driver, from `OCL_ICD_FILENAMES`. Asked for its platforms, it has none, but it
//! first writes the hooks into the dispatch table of each real driver. So it does not matter how the application found
//! its loader.
//!
//! ocl-icd never asks, since it skips a driver without `clGetPlatformInfo`; from 2.3 on it has layers. An older one is
//! given this library as its only driver, which then lists the platforms of the real ones.

use crate::driver::{self, ENTRY, LEAST_ENTRIES, REDIRECTED, call};
use crate::environment::{ALL_DRIVERS, DRIVERS, is_only_driver, others_in, vendors_folder};
use crate::hooks::{self, HOOKS};
use crate::report::{note, outcome, status, warn};
use crate::{info, linker};
use opencl_sys::cl_icd::cl_icd_dispatch;
use opencl_sys::{
    CL_PLATFORM_NAME, CL_PLATFORM_NOT_FOUND_KHR, CL_PLATFORM_VERSION, cl_int, cl_platform_id,
    cl_platform_info, cl_uint,
};
use std::env::var_os;
use std::ffi::{CStr, CString, OsStr, OsString, c_char, c_void};
use std::mem::{offset_of, transmute};
use std::os::unix::ffi::OsStrExt;
use std::ptr::null_mut;
use std::sync::PoisonError;
use std::{fs, io};

const LIST_PLATFORMS: &CStr = c"clIcdGetPlatformIDsKHR";

type FindFunction = unsafe extern "C" fn(*const c_char) -> *mut c_void;
type ListPlatforms = unsafe extern "C" fn(cl_uint, *mut cl_platform_id, *mut cl_uint) -> cl_int;

#[unsafe(no_mangle)]
unsafe extern "C" fn clGetExtensionFunctionAddress(name: *const c_char) -> *mut c_void {
    // SAFETY: a loader passes a string.
    match (!name.is_null()).then(|| unsafe { CStr::from_ptr(name) }) {
        Some(name) if name == LIST_PLATFORMS => list_platforms as *mut c_void,
        Some(name) if name == c"clGetPlatformInfo" && is_only_driver() => get_platform_info as *mut c_void,
        _ => null_mut(),
    }
}

unsafe extern "C" fn list_platforms(
    room: cl_uint,
    list: *mut cl_platform_id,
    count_out: *mut cl_uint,
) -> cl_int {
    status(|| {
        hooks::prepare();
        mend_driver_list();
        others_in(&var_os(DRIVERS).unwrap_or_default()).for_each(|library| drop(redirect_all(library)));
        let mut platforms =
            Vec::from_iter(registered_drivers().iter().flat_map(|library| redirect_all(library)));
        if !is_only_driver() {
            platforms.clear();
        }
        // SAFETY: each is null or writable, and the list has that much room.
        unsafe {
            if !list.is_null() {
                list.copy_from_nonoverlapping(platforms.as_ptr(), platforms.len().min(room as usize));
            }
            if !count_out.is_null() {
                count_out.write(platforms.len() as cl_uint);
            }
        }
        if platforms.is_empty() { Err(CL_PLATFORM_NOT_FOUND_KHR) } else { Ok(()) }
    })
}

unsafe extern "C" fn get_platform_info(
    platform: cl_platform_id,
    name: cl_platform_info,
    size: usize,
    value: *mut c_void,
    size_out: *mut usize,
) -> cl_int {
    // SAFETY: the loader's arguments are passed on.
    status(|| outcome(unsafe { call!(clGetPlatformInfo(platform, name, size, value, size_out)) }))
}

/// The loader has ended the list at its first colon, in place. Left so, a child process would lose the other drivers.
fn mend_driver_list() {
    let (Some(cut), Some(whole)) = (var_os(DRIVERS), var_os(ALL_DRIVERS)) else { return };
    if whole.as_bytes().strip_prefix(cut.as_bytes()).is_some_and(|rest| rest.starts_with(b":")) {
        let setting =
            CString::new([DRIVERS.as_bytes(), b"=", whole.as_bytes()].concat()).expect("it had no NUL");
        // SAFETY: the string is never freed. The variable exists, so one pointer is replaced and nothing moves under
        // another thread, or under the loader.
        unsafe { libc::putenv(setting.into_raw()) };
    }
}

/// The libraries that the `.icd` files name.
fn registered_drivers() -> Vec<OsString> {
    let files = fs::read_dir(vendors_folder()).into_iter().flatten().flatten().map(|entry| entry.path());
    let texts = files.filter(|file| file.extension().is_some_and(|end| end == "icd")).flat_map(fs::read);
    texts.map(|text| OsStr::from_bytes(text.trim_ascii_end()).to_owned()).collect()
}

/// Writes the hooks into the driver in `library`, and gives its platforms.
fn redirect_all(library: &OsStr) -> Vec<cl_platform_id> {
    let platforms = platforms_in(library).unwrap_or_default();
    for &platform in &platforms {
        // SAFETY: the driver has just listed this platform.
        if let Err(error) = unsafe { redirect(platform) } {
            warn(format_args!("cannot stand in front of {}: {error}", library.display()));
        }
    }
    platforms
}

fn platforms_in(library: &OsStr) -> Option<Vec<cl_platform_id>> {
    // SAFETY: the loader would load the same library, and make the same calls, whose types `cl_khr_icd` fixes.
    unsafe {
        let find: FindFunction = transmute(linker::symbol_in(library, c"clGetExtensionFunctionAddress")?);
        let list: Option<ListPlatforms> = transmute(find(LIST_PLATFORMS.as_ptr()));
        let list = list.filter(|&list| list as *const () != list_platforms as *const ())?;
        let mut count = 0;
        outcome(list(0, null_mut(), &raw mut count)).ok()?;
        let mut platforms = vec![null_mut(); count as usize];
        outcome(list(count, platforms.as_mut_ptr(), null_mut())).ok()?;
        platforms.retain(|platform| !platform.is_null());
        Some(platforms)
    }
}

/// Writes the hooks into the table of `platform`, once.
///
/// # Safety
/// `platform` must be live.
unsafe fn redirect(platform: cl_platform_id) -> io::Result<()> {
    // SAFETY: the platform is live, and every table has this function.
    let (table, ask) =
        unsafe { (driver::table_of(platform), (*driver::table_of(platform)).clGetPlatformInfo) };
    let ask = ask.ok_or_else(|| io::Error::other("it does not describe its platform"))?;
    // SAFETY: `info::text` passes a buffer and its size.
    let text =
        |name| info::text(|size, value, size_out| unsafe { ask(platform, name, size, value, size_out) });
    // A table may end with the last function of its driver's version.
    let entries = match text(CL_PLATFORM_VERSION).unwrap_or_default().as_str() {
        version if version >= "OpenCL 2.1" => offset_of!(cl_icd_dispatch, clCloneKernel) / ENTRY + 1,
        version if version >= "OpenCL 1.2" => LEAST_ENTRIES,
        _ => offset_of!(cl_icd_dispatch, clGetExtensionFunctionAddress) / ENTRY,
    };
    let name = text(CL_PLATFORM_NAME).unwrap_or_default();

    let mut redirected = REDIRECTED.write().unwrap_or_else(PoisonError::into_inner);
    if redirected.iter().any(|(known, _)| *known == table.addr()) {
        return Ok(());
    }
    // SAFETY: the table has that many entries.
    redirected.push((table.addr(), Box::leak(Box::new(unsafe { driver::copy(table, entries) }))));
    for index in 0..entries {
        // SAFETY: both tables are arrays of words, with the same type of function at each index. A thread that
        // reads the new word finds the old one in `REDIRECTED`.
        unsafe {
            let hook = (&raw const HOOKS).cast::<usize>().add(index).read();
            let entry = table.cast::<usize>().add(index);
            if hook != 0 && entry.read() != 0 {
                linker::overwrite(entry, hook)?;
            }
        }
    }
    note(format_args!("loaded as a driver, in front of {name}"));
    Ok(())
}
