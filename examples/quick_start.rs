//! Builds an ordinary kernel through halfcl, and checks that the device stores the host's bits.

use halfcl::opencl3::command_queue::CommandQueue;
use halfcl::opencl3::kernel::{ExecuteKernel, Kernel};
use halfcl::opencl3::memory::{Buffer, CL_MEM_READ_WRITE};
use halfcl::opencl3::types::CL_BLOCKING;
use halfcl::{Rounding, f16};
use std::ptr::null_mut;

const SOURCE: &str = "
kernel void pack(global const float *values, global half *halves) {
    vstore_half_rtp(values[get_global_id(0)], get_global_id(0), halves);
}";

fn main() -> Result<(), halfcl::Error> {
    let device = halfcl::device::default_device()?;
    let context = device.context()?;
    let program = halfcl::build_program(&context, SOURCE, "")?;

    // From here on it is plain opencl3.
    let values = [0.1, -2.7, 1e-40, 1e9, f32::from_bits(0xFFC1_2345)];
    let mut halves = [f16::ZERO; 5];
    let queue = CommandQueue::create_default(&context, 0)?;
    let kernel = Kernel::create(&program, "pack")?;
    // SAFETY: the buffers match the kernel's parameters and hold one element per work-item.
    unsafe {
        let mut input = Buffer::<f32>::create(&context, CL_MEM_READ_WRITE, values.len(), null_mut())?;
        let output = Buffer::<f16>::create(&context, CL_MEM_READ_WRITE, halves.len(), null_mut())?;
        queue.enqueue_write_buffer(&mut input, CL_BLOCKING, 0, &values, &[])?;
        ExecuteKernel::new(&kernel)
            .set_arg(&input)
            .set_arg(&output)
            .set_global_work_size(values.len())
            .enqueue_nd_range(&queue)?;
        queue.enqueue_read_buffer(&output, CL_BLOCKING, 0, &mut halves, &[])?;
    }

    println!("vstore_half_rtp on {}:", device.name);
    for (value, on_device) in values.into_iter().zip(halves) {
        let on_host: f16 = halfcl::convert(value, Rounding::Rtp);
        println!("{value:>8e} -> device {:#06X}, host {:#06X}", on_device.to_bits(), on_host.to_bits());
        assert_eq!(on_device.to_bits(), on_host.to_bits());
    }
    Ok(())
}
