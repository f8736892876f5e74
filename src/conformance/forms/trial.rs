//! What the three kinds of form have in common.

use crate::device::Error;
use crate::device::queue::{Buffer, Queue};
use crate::{Rounding, convert, f16};
use bytemuck::Pod;
use opencl3::kernel::Kernel;

pub trait Trial {
    /// The kernel `run`, `on_halves` or else on the type that the driver has.
    fn source(&self, on_halves: bool) -> String;

    /// Each right half beside the device's.
    fn run(&self, queue: &Queue, kernel: &Kernel) -> Result<Vec<[u16; 2]>, Error>;
}

/// The suffix and the lanes of a type such as `half4`.
pub fn width_of(name: &'static str) -> (&'static str, usize) {
    let suffix = name.trim_start_matches(char::is_alphabetic);
    (suffix, suffix.parse().unwrap_or(1))
}

pub fn nearest(value: f32) -> u16 {
    convert::<f32, f16>(value, Rounding::Rte).to_bits()
}

pub fn download<T: Pod>(queue: &Queue, buffer: &Buffer, len: usize) -> Result<Vec<T>, Error> {
    queue.inspect(buffer, len * size_of::<T>(), |bytes| bytemuck::cast_slice(bytes).to_vec())
}
