//! Runs one work-item of a small kernel.

use halfcl::device::{DeviceInfo, default_device};
use halfcl::opencl3::command_queue::CommandQueue;
use halfcl::opencl3::context::Context;
use halfcl::opencl3::kernel::{ExecuteKernel, Kernel};
use halfcl::opencl3::memory::{Buffer, CL_MEM_READ_WRITE};
use halfcl::opencl3::program::Program;
use halfcl::opencl3::types::CL_BLOCKING;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A float NaN, and the half that only the prelude is sure to make of it.
pub const NAN: u32 = 0xFFC1_2345;
pub const NAN_AS_HALF: u32 = 0xFE09;

/// No driver's own `nan` gives `OURS` for `CODE`.
pub const CODE: u32 = 0xFFFF_1234;
pub const OURS: u32 = 0x7FCF_1234;

pub fn calling(name: &str) -> String {
    kernel(&format!("words[0] = as_uint({name}(words[0]));"))
}

pub struct Device {
    pub info: DeviceInfo,
    pub context: Context,
    /// One test at a time, so that a driver's messages and crashes point at the right one.
    _turn: MutexGuard<'static, ()>,
}

pub fn device() -> Device {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let info = default_device().unwrap_or_else(|error| panic!("{error}"));
    Device { context: info.context().unwrap(), info, _turn }
}

/// The kernel `test`, in which `words` and `halves` point to the same buffer.
pub fn kernel(body: &str) -> String {
    format!(
        "kernel void test(global uint *words) {{ global half *halves = (global half *)words; (void)halves;\n{body}\n}}\n"
    )
}

impl Device {
    pub fn is_oclgrind(&self) -> bool {
        self.info.name.starts_with("Oclgrind")
    }

    pub fn reaches_prelude(&self, source: &str, options: &str) -> bool {
        self.run(source, options, [CODE]) == [OURS]
    }

    pub fn build(&self, source: &str, options: &str) -> Program {
        halfcl::build_program(&self.context, source, options)
            .unwrap_or_else(|error| panic!("{error}\n{source}"))
    }

    /// The log of a build that must fail.
    #[track_caller]
    pub fn refusal(&self, source: &str, options: &str) -> String {
        match halfcl::build_program(&self.context, source, options) {
            Err(halfcl::Error::Build { log, .. }) => log,
            other => panic!("{:?} from {source}", other.map(drop)),
        }
    }

    pub fn build_plain(&self, source: &str, options: &str) -> Result<Program, String> {
        Program::create_and_build_from_source(&self.context, source, options)
    }

    pub fn run<const N: usize>(&self, source: &str, options: &str, words: [u32; N]) -> [u32; N] {
        self.launch(&self.build(source, options), words)
    }

    pub fn launch<const N: usize>(&self, program: &Program, words: [u32; N]) -> [u32; N] {
        self.launch_items(program, words, 1)
    }

    pub fn launch_items<const N: usize>(
        &self,
        program: &Program,
        mut words: [u32; N],
        items: usize,
    ) -> [u32; N] {
        let queue = CommandQueue::create_default(&self.context, 0).unwrap();
        let kernel = Kernel::create(program, "test").unwrap();
        // SAFETY: each test's kernel takes one buffer and stays inside `words`.
        unsafe {
            let mut buffer =
                Buffer::<u32>::create(&self.context, CL_MEM_READ_WRITE, N, std::ptr::null_mut()).unwrap();
            queue.enqueue_write_buffer(&mut buffer, CL_BLOCKING, 0, &words, &[]).unwrap();
            ExecuteKernel::new(&kernel)
                .set_arg(&buffer)
                .set_global_work_size(items)
                .enqueue_nd_range(&queue)
                .unwrap();
            queue.enqueue_read_buffer(&buffer, CL_BLOCKING, 0, &mut words, &[]).unwrap();
        }
        words
    }
}
