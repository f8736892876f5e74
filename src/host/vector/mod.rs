//! Runs a loop, written once, on the instruction set that is found at run time.
//!
//! `fearless_simd` finds the set and compiles a [`Task`] for it. [`Isa`] adds the few instructions
//! that neither it nor the compiler's vectoriser can reach.

mod blocks;
mod conversion;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use blocks::{Block, Map, Stores};
pub use conversion::convert_on;

use crate::f16;
use crate::reference::Rounding;
use blocks::each;
use bytemuck::Pod;
use fearless_simd::Level;

/// The side of a square of words that is transposed in registers.
pub const SIDE: usize = 8;
type Square = [[u32; SIDE]; SIDE];

/// A loop. Everything that it calls must be inlined, or it is compiled without the wider vectors.
pub trait Task {
    fn run<I: Isa>(self, isa: I);
}

/// An instruction set's conversions; the defaults are the portable ones.
pub trait Isa: Copy {
    /// Whether the processor's own conversions follow IEEE 754 on this thread: no flushing to zero,
    /// rounding to nearest, and NaN payloads kept.
    #[inline(always)]
    fn floats_are_standard(self) -> bool {
        false
    }

    /// Exact whatever the thread's settings, on x86; elsewhere only if [`Isa::floats_are_standard`].
    const IGNORES_SETTINGS: bool = false;

    /// Whether `mul_add` is one instruction.
    #[cfg_attr(not(feature = "std"), allow(dead_code, reason = "`core` has no `mul_add`"))]
    const FUSES: bool = true;

    /// Whether [`Isa::doubles_to_floats`] is quick for a single block.
    const SWITCHES_MODES_FREELY: bool = false;

    #[inline(always)]
    fn half_to_float(self, halves: Block<f16>) -> Block<f32> {
        each(
            halves,
            #[inline(always)]
            |half| crate::convert(half, Rounding::Rte),
        )
    }

    #[inline(always)]
    fn float_to_half(self, floats: Block<f32>, mode: Rounding) -> Block<f16> {
        each(
            floats,
            #[inline(always)]
            |float| crate::convert(float, mode),
        )
    }

    /// Reduces each low word to its top bit, which is set unless the word was zero. The double then
    /// fits a float, or is far outside the range of halves, and rounds to the same half as before.
    #[inline(always)]
    fn make_sticky(self, doubles: Block<f64>) -> Block<f64> {
        let sticky = |bits: u64| bits >> 32 << 32 | u64::from(bits as u32 != 0) << 31;
        each(
            doubles,
            #[inline(always)]
            |double| f64::from_bits(sticky(double.to_bits())),
        )
    }

    /// Rounds in a directed mode. The slices have the same length.
    #[inline(always)]
    fn doubles_to_floats(self, input: &[Block<f64>], output: &mut [Block<f32>], mode: Rounding) {
        for (output, &input) in output.iter_mut().zip(input) {
            *output = each(
                input,
                #[inline(always)]
                |double| crate::convert(double, mode),
            );
        }
    }

    #[inline(always)]
    fn transpose(self, square: Square) -> Square {
        core::array::from_fn(|row| core::array::from_fn(|column| square[column][row]))
    }

    /// Starts to fetch memory that will soon be read. Any address is allowed.
    #[inline(always)]
    fn prefetch(self, _address: *const u8) {}

    /// Writes past the caches, if the set can.
    ///
    /// # Safety
    /// `place` must be aligned to its size or to 64 bytes, and [`Isa::end_streaming`] must be called
    /// before it is touched again.
    #[inline(always)]
    unsafe fn stream<T: Pod>(self, place: &mut Block<T>, block: Block<T>) {
        *place = block;
    }

    #[inline(always)]
    fn end_streaming(self) {}
}

#[derive(Clone, Copy)]
struct Portable;

impl Isa for Portable {
    const FUSES: bool = false;
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub enum Path {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
}

impl Path {
    /// Best first. Without `std`, only what the build's target promises.
    #[inline(always)]
    fn available() -> impl Iterator<Item = Self> {
        #[allow(unused_variables, reason = "other processors have only the portable path")]
        let level = Level::try_detect().unwrap_or(Level::baseline());
        let paths = [
            #[cfg(target_arch = "x86_64")]
            level.as_avx512().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            level.as_avx2().map(Self::Avx2),
            #[cfg(target_arch = "aarch64")]
            level.as_neon().map(Self::Neon),
            Some(Self::Portable),
        ];
        paths.into_iter().flatten()
    }

    #[inline(always)]
    pub fn best() -> Self {
        #[cfg(test)]
        if let Some(path) = tests::FORCED.get() {
            return path;
        }
        Self::available().next().unwrap_or(Self::Portable)
    }

    #[inline(always)]
    pub fn run(self, task: impl Task) {
        #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
        use fearless_simd::Simd;
        match self {
            Self::Portable => run_portable(task),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(isa) => isa.vectorize(
                #[inline(always)]
                move || task.run(isa),
            ),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(isa) => isa.vectorize(
                #[inline(always)]
                move || task.run(isa),
            ),
            #[cfg(target_arch = "aarch64")]
            Self::Neon(isa) => isa.vectorize(
                #[inline(always)]
                move || task.run(isa),
            ),
        }
    }
}

#[inline(never)]
fn run_portable(task: impl Task) {
    task.run(Portable);
}
