//! Runs a kernel that fills a buffer of floats.

use halfcl::opencl3::command_queue::CommandQueue;
use halfcl::opencl3::context::Context;
use halfcl::opencl3::kernel::{ExecuteKernel, Kernel};
use halfcl::opencl3::memory::{Buffer, CL_MEM_READ_WRITE};
use halfcl::opencl3::types::CL_BLOCKING;

/// The `len` floats that `kernel` writes.
///
/// # Safety
///
/// Its parameters must be `(global float4 *out, uint which)`, and each work-item may write only its own `float4`.
pub unsafe fn floats(context: &Context, kernel: &Kernel, which: u32, len: usize) -> Vec<f32> {
    let (queue, mut results) = (CommandQueue::create_default(context, 0).unwrap(), vec![0.0; len]);
    // SAFETY: no host pointer is kept, the buffer has a `float4` for each work-item, and the read blocks.
    unsafe {
        let buffer = Buffer::<f32>::create(context, CL_MEM_READ_WRITE, len, std::ptr::null_mut()).unwrap();
        let mut launch = ExecuteKernel::new(kernel);
        launch.set_arg(&buffer).set_arg(&which).set_global_work_size(len / 4);
        launch.enqueue_nd_range(&queue).unwrap();
        queue.enqueue_read_buffer(&buffer, CL_BLOCKING, 0, &mut results, &[]).unwrap();
    }
    results
}
