//! A context and an in-order queue of byte buffers, for the kernels that this crate generates.

use super::{DeviceInfo, Error};
use opencl3::command_queue::{CL_QUEUE_PROFILING_ENABLE, CommandQueue};
use opencl3::context::Context;
use opencl3::event::Event;
use opencl3::kernel::Kernel;
use opencl3::memory::{CL_MAP_READ, CL_MEM_READ_WRITE, ClMem};
use opencl3::types::CL_BLOCKING;
use std::ptr;

pub type Buffer = opencl3::memory::Buffer<u8>;

#[derive(Clone, Copy)]
pub enum Argument<'a> {
    Buffer(&'a Buffer),
    Uint(usize),
}

pub struct Queue {
    pub queue: CommandQueue,
    pub context: Context,
}

impl Queue {
    pub fn new(device: &DeviceInfo) -> Result<Self, Error> {
        let context = device.context()?;
        Ok(Self { queue: CommandQueue::create_default(&context, CL_QUEUE_PROFILING_ENABLE)?, context })
    }

    pub fn buffer(&self, bytes: usize) -> Result<Buffer, Error> {
        // SAFETY: no host pointer is involved.
        Ok(unsafe { Buffer::create(&self.context, CL_MEM_READ_WRITE, bytes, ptr::null_mut()) }?)
    }

    pub fn buffer_of(&self, bytes: &[u8]) -> Result<Buffer, Error> {
        let mut buffer = self.buffer(bytes.len())?;
        self.write(&mut buffer, 0, bytes)?;
        Ok(buffer)
    }

    pub fn write(&self, buffer: &mut Buffer, offset: usize, bytes: &[u8]) -> Result<(), Error> {
        // SAFETY: the call blocks while it reads `bytes`, and the driver checks the buffer's bounds.
        unsafe { self.queue.enqueue_write_buffer(buffer, CL_BLOCKING, offset, bytes, &[]) }?;
        Ok(())
    }

    /// Sets the first `len` bytes of `buffer`.
    pub fn fill(&self, buffer: &mut Buffer, len: usize, byte: u8) -> Result<(), Error> {
        // SAFETY: the driver copies the pattern before it returns, and checks the bounds.
        unsafe { self.queue.enqueue_fill_buffer(buffer, &[byte], 0, len, &[]) }?;
        Ok(())
    }

    /// Calls `visit` on the first `len` bytes of `buffer`, without copying them on a CPU.
    pub fn inspect<R>(
        &self,
        buffer: &Buffer,
        len: usize,
        visit: impl FnOnce(&[u8]) -> R,
    ) -> Result<R, Error> {
        let mut bytes = ptr::null_mut();
        // SAFETY: the call blocks until earlier commands are done, and the driver checks the bounds.
        // The mapping outlives the slice.
        unsafe {
            self.queue.enqueue_map_buffer(buffer, CL_BLOCKING, CL_MAP_READ, 0, len, &mut bytes, &[])?;
            let result = visit(std::slice::from_raw_parts(bytes.cast(), len));
            self.queue.enqueue_unmap_mem_object(buffer.get(), bytes, &[])?;
            Ok(result)
        }
    }

    /// Starts `items` work-items, in groups of the driver's choice unless `group` is given.
    ///
    /// # Safety
    /// `arguments` must fit the kernel's parameters, and the kernel must stay inside the buffers.
    pub unsafe fn launch(
        &self,
        kernel: &Kernel,
        arguments: &[Argument],
        items: usize,
        group: Option<usize>,
    ) -> Result<Event, Error> {
        // SAFETY: the caller vouches for the arguments; the sizes outlive the call that reads them.
        unsafe {
            for (index, argument) in (0..).zip(arguments) {
                match *argument {
                    Argument::Buffer(buffer) => kernel.set_arg(index, &buffer.get())?,
                    Argument::Uint(value) => kernel.set_arg(index, &(value as u32))?,
                }
            }
            let group = group.as_ref().map_or(ptr::null(), ptr::from_ref);
            Ok(self.queue.enqueue_nd_range_kernel(kernel.get(), 1, ptr::null(), &items, group, &[])?)
        }
    }
}
