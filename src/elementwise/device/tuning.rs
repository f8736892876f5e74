//! What the kernels are fitted to.

use crate::device::{Error, build_plain, profile_of};
use opencl3::command_queue::CommandQueue;
use opencl3::context::Context;
use opencl3::device::{CL_DEVICE_TYPE_CPU, CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT, CL_FP_DENORM, Device};
use opencl3::kernel::Kernel;
use opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR, ClMem};
use opencl3::types::CL_BLOCKING;
use std::ptr;

/// What a work-item does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// One step, as one of very many. That suits a GPU.
    Steps,
    /// A loop, as one of few. Only the conformance suite asks for this, of a device that has no processor's caches.
    #[cfg_attr(not(feature = "suite"), expect(dead_code))]
    Loops,
    /// A loop, with tiles that stay in a processor's caches.
    CachedLoops,
}

/// What suits all of a context's devices.
#[derive(Clone, Copy)]
pub struct Tuning {
    pub shape: Shape,
    /// Whether a table is known to be quicker than a function of 16 bits.
    pub tables: bool,
    pub exact_division: bool,
    /// Whether float arithmetic may take a subnormal number for zero.
    pub flushes: bool,
    pub fp64: bool,
    /// Whether to use only what every device has.
    pub portable: bool,
    /// Whether every call gets 64-bit indices, and not only those that need them.
    pub always_wide: bool,
    /// A power of two.
    pub largest_group: usize,
}

impl Tuning {
    pub fn of(context: &Context) -> Result<Self, Error> {
        let mut tuning = Self {
            shape: Shape::CachedLoops,
            tables: profile_of(context)?.takes_tables(),
            exact_division: true,
            flushes: !keeps_subnormals(context)?,
            fp64: true,
            portable: false,
            always_wide: false,
            largest_group: 256,
        };
        for device in context.devices().iter().copied().map(Device::new) {
            if device.dev_type()? != CL_DEVICE_TYPE_CPU {
                tuning.shape = Shape::Steps;
            }
            tuning.exact_division &= device.single_fp_config()? & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT != 0;
            tuning.fp64 &= device.double_fp_config().is_ok_and(|config| config != 0);
            let along_first = device.max_work_item_sizes()?.first().copied().unwrap_or(1);
            tuning = tuning.within(device.max_work_group_size()?.min(along_first));
        }
        Ok(tuning)
    }

    /// The same, with no more than `items` in a work-group.
    pub fn within(self, items: usize) -> Self {
        Self { largest_group: self.largest_group.min(1 << items.max(1).ilog2()), ..self }
    }

    /// The lanes of a vector, where the widest element in memory has `bytes`. A GPU moves 16 bytes at a time best, but
    /// in many dimensions finding a vector costs more than moving it.
    pub fn lanes(self, bytes: usize, rank: usize) -> usize {
        if self.shape == Shape::Steps && rank < 4 { 16 / bytes } else { 16 }
    }
}

/// Asks each device, and then tries it: a driver's settings can make it flush and leave its answer as it was.
fn keeps_subnormals(context: &Context) -> Result<bool, Error> {
    for &device in context.devices() {
        if Device::new(device).single_fp_config()? & CL_FP_DENORM == 0 {
            return Ok(false);
        }
    }
    const PROBE: &str = "kernel void run(global float *x) { x[0] *= x[1]; }";
    let kernel = Kernel::create(&build_plain(context, PROBE, "")?, "run")?;
    for &device in context.devices() {
        // Twice the least float is subnormal too, so this shows flushing of operands and of results.
        let mut words = [1, 2f32.to_bits()];
        // SAFETY: the device is the context's; the buffer copies `words`, and is the kernel's one parameter;
        // the one work-item stays inside it; and the read blocks.
        unsafe {
            let queue = CommandQueue::create(context, device, 0)?;
            let buffer =
                Buffer::<u32>::create(context, CL_MEM_COPY_HOST_PTR, words.len(), words.as_mut_ptr().cast())?;
            kernel.set_arg(0, &buffer.get())?;
            queue.enqueue_nd_range_kernel(kernel.get(), 1, ptr::null(), &1, ptr::null(), &[])?;
            queue.enqueue_read_buffer(&buffer, CL_BLOCKING, 0, &mut words, &[])?;
        }
        if words[0] != 2 {
            return Ok(false);
        }
    }
    Ok(true)
}
