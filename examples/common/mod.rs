//! The plain `opencl3` calls that the examples share.

use halfcl::opencl3::command_queue::CommandQueue;
use halfcl::opencl3::context::Context;
use halfcl::opencl3::kernel::{ExecuteKernel, Kernel};
use halfcl::opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR, ClMem};
use halfcl::opencl3::types::{CL_BLOCKING, cl_mem};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

pub struct Device {
    pub context: Context,
    pub queue: CommandQueue,
}

impl Device {
    pub fn open() -> Result<Self> {
        let info = halfcl::device::default_device()?;
        println!(
            "On {}, which has {} cl_khr_fp16:",
            info.name,
            if info.fp16 { "the extension" } else { "no" }
        );
        let context = info.context()?;
        Ok(Self { queue: CommandQueue::create_default(&context, 0)?, context })
    }

    pub fn upload<T: Copy>(&self, values: &[T]) -> Result<Buffer<T>> {
        let pointer = values.as_ptr().cast_mut().cast();
        // SAFETY: the driver only reads the slice, and is done with it when the call returns.
        Ok(unsafe { Buffer::create(&self.context, CL_MEM_COPY_HOST_PTR, values.len(), pointer) }?)
    }

    pub fn download<T: Copy + Default>(&self, buffer: &Buffer<T>) -> Result<Vec<T>> {
        let mut values = vec![T::default(); buffer.size()? / size_of::<T>()];
        // SAFETY: the call blocks while it fills the vector, which has the buffer's size.
        unsafe { self.queue.enqueue_read_buffer(buffer, CL_BLOCKING, 0, &mut values, &[]) }?;
        Ok(values)
    }

    /// # Safety
    /// `buffers` must be the kernel's parameters, and large enough for that many work-items.
    pub unsafe fn launch(&self, kernel: &Kernel, buffers: &[cl_mem], items: &[usize]) -> Result<()> {
        let mut call = ExecuteKernel::new(kernel);
        // SAFETY: the caller vouches for the arguments.
        unsafe {
            buffers.iter().for_each(|buffer| _ = call.set_arg(buffer));
            call.set_global_work_sizes(items).enqueue_nd_range(&self.queue)?;
        }
        Ok(self.queue.finish()?)
    }
}

/// The same numbers from -1 to 1 in every run.
pub fn numbers(count: usize, seed: u64) -> impl Iterator<Item = f32> {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..count).map(move |_| 2.0 * random.f32() - 1.0)
}
