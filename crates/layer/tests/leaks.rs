//! Ten thousand programs, over a driver that compiles nothing and counts its objects. The test plays the loader.
#![cfg(all(target_os = "linux", target_env = "gnu"))]

use halfcl_layer as _;
use opencl_sys::cl_icd::cl_icd_dispatch;
use opencl_sys::*;
use std::ffi::{c_char, c_void};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

unsafe extern "C" {
    fn clInitLayer(
        entries: cl_uint,
        target: *const cl_icd_dispatch,
        entries_out: *mut cl_uint,
        table_out: *mut *const cl_icd_dispatch,
    ) -> cl_int;
}

/// A program with its source, or a kernel.
struct Object {
    references: usize,
    source: Vec<u8>,
}

static LIVE: AtomicIsize = AtomicIsize::new(0);
static WITH_PRELUDE: AtomicIsize = AtomicIsize::new(0);
/// Stands for the platform, the device and the context.
const ANY: *mut c_void = std::ptr::dangling_mut();

fn new_object(source: &[u8]) -> *mut c_void {
    LIVE.fetch_add(1, Relaxed);
    Box::into_raw(Box::new(Object { references: 1, source: source.to_vec() })).cast()
}

fn object<'a>(handle: *mut c_void) -> &'a mut Object {
    // SAFETY: the handle is from `new_object`, and there is one thread.
    unsafe { &mut *handle.cast() }
}

fn answer(bytes: &[u8], value: *mut c_void, size_out: *mut usize) -> cl_int {
    // SAFETY: the layer asks for the size first, or knows it.
    unsafe {
        if !value.is_null() {
            value.cast::<u8>().copy_from(bytes.as_ptr(), bytes.len());
        }
        if !size_out.is_null() {
            *size_out = bytes.len();
        }
    }
    CL_SUCCESS
}

extern "C" fn describe(
    handle: *mut c_void,
    name: cl_uint,
    _: usize,
    value: *mut c_void,
    size_out: *mut usize,
) -> cl_int {
    let bytes: &[u8] = match name {
        CL_PROGRAM_SOURCE => &object(handle).source,
        CL_PROGRAM_CONTEXT | CL_PROGRAM_DEVICES | CL_DEVICE_PLATFORM => &ANY.addr().to_ne_bytes(),
        CL_DEVICE_ENDIAN_LITTLE => &CL_TRUE.to_ne_bytes(),
        CL_DEVICE_SINGLE_FP_CONFIG => &(CL_FP_INF_NAN | CL_FP_ROUND_TO_NEAREST).to_ne_bytes(),
        CL_DEVICE_PROFILE => b"FULL_PROFILE\0",
        CL_DEVICE_EXTENSIONS => b"cl_khr_fp16\0",
        _ => b"\0",
    };
    answer(bytes, value, size_out)
}

unsafe extern "C" fn create_program(
    _: cl_context,
    _: cl_uint,
    text: *mut *const c_char,
    _: *const usize,
    _: *mut cl_int,
) -> cl_program {
    // SAFETY: there is one string, with a terminator.
    new_object(unsafe { std::ffi::CStr::from_ptr(*text) }.to_bytes_with_nul())
}

extern "C" fn build(
    program: cl_program,
    _: cl_uint,
    _: *const cl_device_id,
    _: *const c_char,
    _: Option<unsafe extern "C" fn(cl_program, *mut c_void)>,
    _: *mut c_void,
) -> cl_int {
    WITH_PRELUDE.fetch_add(object(program).source.starts_with(b"#define HALFCL_").into(), Relaxed);
    CL_SUCCESS
}

extern "C" fn create_kernel(_: cl_program, _: *const c_char, _: *mut cl_int) -> cl_kernel {
    new_object(b"")
}

extern "C" fn retain(handle: *mut c_void) -> cl_int {
    object(handle).references += 1;
    CL_SUCCESS
}

extern "C" fn release(handle: *mut c_void) -> cl_int {
    object(handle).references -= 1;
    if object(handle).references == 0 {
        LIVE.fetch_sub(1, Relaxed);
        // SAFETY: that was the last reference to the box.
        drop(unsafe { Box::from_raw(handle.cast::<Object>()) });
    }
    CL_SUCCESS
}

#[test]
fn nothing_is_left_of_ten_thousand_programs() {
    // SAFETY: a table may be empty. Each call has OpenCL's arguments, and each handle is released once.
    unsafe {
        let driver = cl_icd_dispatch {
            clGetPlatformInfo: Some(describe),
            clGetDeviceInfo: Some(describe),
            clGetProgramInfo: Some(describe),
            clCreateProgramWithSource: Some(create_program),
            clBuildProgram: Some(build),
            clCreateKernel: Some(create_kernel),
            clRetainProgram: Some(retain),
            clReleaseProgram: Some(release),
            clReleaseKernel: Some(release),
            ..std::mem::zeroed()
        };
        let (entries, mut layer) = ((size_of_val(&driver) / size_of::<usize>()) as cl_uint, null());
        assert_eq!(clInitLayer(entries, &raw const driver, &mut 0, &raw mut layer), CL_SUCCESS);
        let layer = &*layer;

        let live_one = |index: usize| {
            let mut source = c"kernel void k(global int *p) { *p = F(8.0f); }".as_ptr();
            let program =
                layer.clCreateProgramWithSource.unwrap()(ANY, 1, &raw mut source, null(), null_mut());
            // A tenth of them are built again, with the prelude or without.
            let rebuild = [c"-DF=", c"-DF=hcl_nan"].get(index % 20).copied();
            for options in [c"-DF=ilogb"].into_iter().chain(rebuild) {
                let built =
                    layer.clBuildProgram.unwrap()(program, 0, null(), options.as_ptr(), None, null_mut());
                assert_eq!(built, CL_SUCCESS);
            }
            let kernel = layer.clCreateKernel.unwrap()(program, c"k".as_ptr(), null_mut());
            let mut releases = [(layer.clReleaseProgram, program), (layer.clReleaseKernel, kernel)];
            releases.rotate_left(index % 2);
            releases
                .into_iter()
                .for_each(|(release, handle)| assert_eq!(release.unwrap()(handle), CL_SUCCESS));
        };
        (0..20).for_each(live_one);
        let heap = libc::mallinfo2().uordblks;
        WITH_PRELUDE.store(0, Relaxed);
        (0..10_000).for_each(live_one);
        let grown = libc::mallinfo2().uordblks.saturating_sub(heap);
        assert_eq!((LIVE.load(Relaxed), WITH_PRELUDE.load(Relaxed)), (0, 10_500));
        // The allocator's own caches count as in use. Its least block, once for each program, would be 320,000.
        assert!(grown < 100_000, "the heap grew by {grown} bytes");
    }
}
