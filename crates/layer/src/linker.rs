//! What the layer needs of the dynamic linker, and of the memory that it maps.

use libc::{RTLD_GLOBAL, RTLD_LAZY, RTLD_NODELETE, RTLD_NOLOAD, RTLD_NOW, c_int, c_void};
use std::ffi::{CStr, CString, OsStr};
use std::io;
use std::os::unix::ffi::OsStrExt;

/// Keeps the library that holds `address` loaded for good, since a table will go on pointing into it.
pub fn pin(address: *const c_void) {
    // SAFETY: `Dl_info` is four pointers. `dladdr` takes any address and gives a string that `dlopen` only looks up.
    unsafe {
        let mut library: libc::Dl_info = std::mem::zeroed();
        if libc::dladdr(address, &raw mut library) != 0 {
            libc::dlopen(library.dli_fname, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
        }
    }
}

/// conda-forge's PoCL 5 and 6 leave a kernel's cast from double to half for the process to resolve.
pub fn share_compiler_runtime() {
    // SAFETY: this library is loaded already, as Rust's unwinder.
    unsafe { libc::dlopen(c"libgcc_s.so.1".as_ptr(), RTLD_LAZY | RTLD_GLOBAL) };
}

/// Loads `library` for good, as a loader does, and gives the address of its `symbol`.
///
/// # Safety
/// The library's initialisers are run.
pub unsafe fn symbol_in(library: &OsStr, symbol: &CStr) -> Option<*mut c_void> {
    let name = CString::new(library.as_bytes()).ok()?;
    // SAFETY: both strings are terminated, and the handle is checked.
    let address = unsafe {
        let handle = libc::dlopen(name.as_ptr(), RTLD_NOW);
        (!handle.is_null()).then(|| libc::dlsym(handle, symbol.as_ptr()))?
    };
    (!address.is_null()).then_some(address)
}

/// Writes `value` to `place`, which may lie in a page that the dynamic linker has made read-only.
///
/// # Safety
/// `place` must be aligned, and whoever reads it must be right with either value.
pub unsafe fn overwrite(place: *mut usize, value: usize) -> io::Result<()> {
    let before = protection(place.addr())?;
    // SAFETY: it has no precondition.
    let page_size = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize;
    let protect = |protection| {
        let page = place.map_addr(|address| address - address % page_size).cast();
        // SAFETY: the page never loses a right that it had.
        let failed = unsafe { libc::mprotect(page, page_size, protection) } != 0;
        if failed { Err(io::Error::last_os_error()) } else { Ok(()) }
    };
    protect(before | libc::PROT_WRITE)?;
    // SAFETY: the page is writable, and the caller vouches for the rest.
    unsafe { place.write_volatile(value) };
    protect(before)
}

fn protection(address: usize) -> io::Result<c_int> {
    let of_line = |line: &str| {
        let (range, rights) = line.split_once(' ')?;
        let (start, end) = range.split_once('-')?;
        let range = usize::from_str_radix(start, 16).ok()?..usize::from_str_radix(end, 16).ok()?;
        let flags = rights.bytes().zip([libc::PROT_READ, libc::PROT_WRITE, libc::PROT_EXEC]);
        range
            .contains(&address)
            .then(|| flags.filter(|(right, _)| *right != b'-').map(|(_, flag)| flag).sum())
    };
    let maps = std::fs::read("/proc/self/maps")?;
    String::from_utf8_lossy(&maps)
        .lines()
        .find_map(of_line)
        .ok_or_else(|| io::Error::other("it is not mapped"))
}
