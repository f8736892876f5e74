//! Thin wrappers of OpenCL's calls. Handles are left to the end of the process, except where a test is about them.

use halfcl::device::DeviceInfo;
use halfcl::opencl3::context::Context;
use halfcl_layer::environment::{built_by_cargo, loading};
use opencl_sys::*;
use std::ffi::{CString, c_void};
use std::ptr::{null, null_mut};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

/// Calls the loader.
macro_rules! cl {
    ($function:ident($($argument:expr),*)) => {
        cl3::load_library().as_ref().unwrap().$function($($argument),*).unwrap()
    };
}

/// The bytes of the answer to a query.
macro_rules! ask {
    ($function:ident($($argument:expr),*)) => {{
        let mut size = 0;
        assert_eq!(cl!($function($($argument),*, 0, std::ptr::null_mut(), &raw mut size)), CL_SUCCESS);
        let mut bytes = vec![0u8; size];
        assert_eq!(cl!($function($($argument),*, size, bytes.as_mut_ptr().cast(), std::ptr::null_mut())), CL_SUCCESS);
        bytes
    }};
}
pub(crate) use {ask, cl};

pub fn number<T: bytemuck::AnyBitPattern>(answer: Vec<u8>) -> T {
    bytemuck::pod_read_unaligned(&answer)
}

pub fn text(answer: Vec<u8>) -> String {
    String::from_utf8_lossy(answer.strip_suffix(b"\0").unwrap()).into_owned()
}

/// Stores 0.1 rounded up to a half, times `SCALE`. No driver's own `hcl_` name exists, so this needs the layer.
pub const PACK: &str =
    "kernel void k(global ushort *p) { hcl_vstore_half_rtp(0.1f * SCALE, 0, (global half *)p); }";
/// What that stores at a scale of 1, and of 2.
pub const PACKED: [u16; 2] = [0x2E67, 0x3267];

/// The default device. Tests take turns on it.
pub struct Rig {
    pub device: DeviceInfo,
    pub context: Context,
    _turn: MutexGuard<'static, ()>,
}

pub fn rig() -> Rig {
    static TURN: Mutex<()> = Mutex::new(());
    static DEVICE: LazyLock<DeviceInfo> = LazyLock::new(|| {
        if std::env::var_os("OPENCL_LAYERS").is_none() {
            let library = std::env::current_exe().unwrap().ancestors().find_map(built_by_cargo).unwrap();
            for (variable, value) in loading(&library) {
                // SAFETY: every test waits here before it runs any C.
                unsafe { std::env::set_var(variable, value) };
            }
        }
        halfcl::device::default_device().unwrap()
    });
    let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    Rig { device: DEVICE.clone(), context: DEVICE.context().unwrap(), _turn: turn }
}

impl Rig {
    pub fn id(&self) -> cl_device_id {
        self.device.device.id()
    }

    pub fn is_oclgrind(&self) -> bool {
        self.device.platform == "Oclgrind"
    }

    pub fn create(&self, source: impl AsRef<[u8]>) -> cl_program {
        create(self.context.get(), &[source.as_ref()])
    }

    #[track_caller]
    pub fn built(&self, source: impl AsRef<[u8]>, options: &str) -> cl_program {
        let program = self.create(source);
        assert_eq!(build(program, &[], options), CL_SUCCESS, "{}", self.log(program));
        program
    }

    pub fn build_info(&self, program: cl_program, name: cl_program_build_info) -> Vec<u8> {
        ask!(clGetProgramBuildInfo(program, self.id(), name))
    }

    pub fn log(&self, program: cl_program) -> String {
        text(self.build_info(program, CL_PROGRAM_BUILD_LOG))
    }

    pub fn result(&self, program: cl_program) -> u16 {
        result(self.context.get(), self.id(), program)
    }
}

/// From `pieces` with lengths and no terminators.
pub fn create(context: cl_context, pieces: &[&[u8]]) -> cl_program {
    let (starts, lengths): (Vec<_>, Vec<_>) =
        pieces.iter().map(|piece| (piece.as_ptr().cast(), piece.len())).unzip();
    let mut status = -1;
    let program = cl!(clCreateProgramWithSource(
        context,
        pieces.len() as u32,
        starts.as_ptr(),
        lengths.as_ptr(),
        &raw mut status
    ));
    assert_eq!(status, CL_SUCCESS);
    program
}

pub fn build(program: cl_program, devices: &[cl_device_id], options: &str) -> cl_int {
    let (list, options) =
        (if devices.is_empty() { null() } else { devices.as_ptr() }, CString::new(options).unwrap());
    cl!(clBuildProgram(program, devices.len() as u32, list, options.as_ptr(), None, null_mut()))
}

#[track_caller]
pub fn kernel(program: cl_program) -> cl_kernel {
    let mut status = -1;
    let kernel = cl!(clCreateKernel(program, c"k".as_ptr(), &raw mut status));
    assert_eq!(status, CL_SUCCESS);
    kernel
}

/// The 16 bits that one work-item of the program's kernel `k` stores.
pub fn result(context: cl_context, device: cl_device_id, program: cl_program) -> u16 {
    let kernel = kernel(program);
    let stored = launch(context, device, kernel);
    assert_eq!(cl!(clReleaseKernel(kernel)), CL_SUCCESS);
    stored
}

pub fn launch(context: cl_context, device: cl_device_id, kernel: cl_kernel) -> u16 {
    let (mut stored, one) = (0u16, 1usize);
    let queue = cl!(clCreateCommandQueue(context, device, 0, null_mut()));
    let buffer = cl!(clCreateBuffer(context, CL_MEM_READ_WRITE, 2, null_mut(), null_mut()));
    let into = (&raw mut stored).cast::<c_void>();
    let statuses = [
        cl!(clSetKernelArg(kernel, 0, size_of::<cl_mem>(), (&raw const buffer).cast())),
        cl!(clEnqueueNDRangeKernel(queue, kernel, 1, null(), &raw const one, null(), 0, null(), null_mut())),
        cl!(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, 2, into, 0, null(), null_mut())),
        cl!(clFinish(queue)),
        cl!(clReleaseMemObject(buffer)),
        cl!(clReleaseCommandQueue(queue)),
    ];
    assert_eq!(statuses, [CL_SUCCESS; 6]);
    stored
}
