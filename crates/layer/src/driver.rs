//! Finds the functions beneath the layer. Calling the loader's own would lead back into it.

use opencl_sys::cl_icd::cl_icd_dispatch;
use std::ffi::c_void;
use std::sync::{OnceLock, PoisonError, RwLock};

/// The entries that the layer needs of a table: those of OpenCL 1.2.
pub const LEAST_ENTRIES: usize = std::mem::offset_of!(cl_icd_dispatch, clGetKernelArgInfo) / ENTRY;
/// The bytes of one entry.
pub const ENTRY: usize = size_of::<usize>();

/// A table with no functions.
// SAFETY: each field is an optional function, a pointer or an integer.
pub const EMPTY: cl_icd_dispatch = unsafe { std::mem::zeroed() };

/// What the first loader put beneath the layer. It finds any handle's driver, so it serves a second loader's calls too.
pub static LOADERS: OnceLock<cl_icd_dispatch> = OnceLock::new();

/// The drivers' tables that now hold the hooks, by their addresses, as they were before.
pub static REDIRECTED: RwLock<Vec<(usize, &'static cl_icd_dispatch)>> = RwLock::new(Vec::new());

/// A copy of the first `entries` of `table`.
///
/// # Safety
/// `table` must have that many.
pub unsafe fn copy(table: *const cl_icd_dispatch, entries: usize) -> cl_icd_dispatch {
    let mut copy = EMPTY;
    let bytes = size_of::<cl_icd_dispatch>().min(entries * ENTRY);
    // SAFETY: both have at least `bytes`, which is a whole number of entries.
    unsafe { table.cast::<u8>().copy_to_nonoverlapping((&raw mut copy).cast(), bytes) };
    copy
}

/// The table by which loaders reach the driver of `handle`.
///
/// # Safety
/// `handle` must be a live OpenCL object.
pub unsafe fn table_of(handle: *mut c_void) -> *mut cl_icd_dispatch {
    // SAFETY: `cl_khr_icd` makes this the first field of every object.
    unsafe { handle.cast::<*mut cl_icd_dispatch>().read() }
}

/// The functions to call for `handle`.
///
/// # Safety
/// `handle` must be null or a live OpenCL object.
pub unsafe fn beneath(handle: *mut c_void) -> &'static cl_icd_dispatch {
    let redirected = REDIRECTED.read().unwrap_or_else(PoisonError::into_inner);
    // SAFETY: the handle is not null, so it is live.
    let is_its = |table: usize| !handle.is_null() && table == unsafe { table_of(handle) }.addr();
    let original = redirected.iter().find(|(table, _)| is_its(*table)).map(|(_, original)| *original);
    // An object may also lead here through a copy that its driver made of a redirected table.
    original
        .or(LOADERS.get())
        .or(redirected.first().map(|(_, original)| *original))
        .expect("the layer has started")
}

/// Calls a function beneath the layer, on the driver of its first argument. Needs `unsafe`, as that function does.
macro_rules! call {
    ($function:ident($handle:expr $(, $argument:expr)* $(,)?)) => {{
        let handle = $handle;
        let function = $crate::driver::beneath(handle).$function;
        function.expect(concat!("the driver has ", stringify!($function)))(handle $(, $argument)*)
    }};
}
pub(crate) use call;
