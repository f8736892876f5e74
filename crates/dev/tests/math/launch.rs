//! Runs a kernel on a buffer of floats.

use halfcl::opencl3::command_queue::CommandQueue;
use halfcl::opencl3::context::Context;
use halfcl::opencl3::kernel::{ExecuteKernel, Kernel};
use halfcl::opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR};
use halfcl::opencl3::types::CL_BLOCKING;

/// What `kernel` makes of `floats`.
///
/// # Safety
///
/// Its parameters must be `(global float4 *out, uint which)`, and each work-item may write only its own `float4`.
pub unsafe fn in_place(context: &Context, kernel: &Kernel, which: u32, mut floats: Vec<f32>) -> Vec<f32> {
    let (queue, len) = (CommandQueue::create_default(context, 0).unwrap(), floats.len());
    // SAFETY: no host pointer is kept, the buffer has a `float4` for each work-item, and the read blocks.
    unsafe {
        let buffer =
            Buffer::<f32>::create(context, CL_MEM_COPY_HOST_PTR, len, floats.as_mut_ptr().cast()).unwrap();
        let mut launch = ExecuteKernel::new(kernel);
        launch.set_arg(&buffer).set_arg(&which).set_global_work_size(len / 4);
        launch.enqueue_nd_range(&queue).unwrap();
        queue.enqueue_read_buffer(&buffer, CL_BLOCKING, 0, &mut floats, &[]).unwrap();
    }
    floats
}
