//! AArch64. Rust's intrinsics for the half conversions are not stable in the oldest Rust that we support.

use super::{Block, Isa, Portable};
use crate::f16;
use crate::host::flushing::control;
use crate::reference::Rounding;
use bytemuck::cast;
use core::arch::aarch64::{float32x4_t, uint16x8_t};
use core::arch::asm;
use fearless_simd::Neon;

impl Isa for Neon {
    #[inline(always)]
    fn floats_are_standard(self) -> bool {
        control() == 0
    }

    #[inline(always)]
    fn half_to_float(self, halves: Block<f16>) -> Block<f32> {
        cast(cast::<_, [uint16x8_t; 2]>(halves).map(|halves| {
            let (low, high): (float32x4_t, float32x4_t);
            // SAFETY: base instructions that touch only their registers.
            unsafe {
                asm!(
                    "fcvtl {low:v}.4s, {halves:v}.4h",
                    "fcvtl2 {high:v}.4s, {halves:v}.8h",
                    halves = in(vreg) halves, low = out(vreg) low, high = out(vreg) high,
                    options(pure, nomem, nostack),
                );
            }
            [low, high]
        }))
    }

    /// The instruction takes its mode from the control register, so only nearest uses it.
    #[inline(always)]
    fn float_to_half(self, floats: Block<f32>, mode: Rounding) -> Block<f16> {
        if mode != Rounding::Rte {
            return Portable.float_to_half(floats, mode);
        }
        cast(cast::<_, [[float32x4_t; 2]; 2]>(floats).map(|[low, high]| {
            let halves: uint16x8_t;
            // SAFETY: as above.
            unsafe {
                asm!(
                    "fcvtn {halves:v}.4h, {low:v}.4s",
                    "fcvtn2 {halves:v}.8h, {high:v}.4s",
                    halves = out(vreg) halves, low = in(vreg) low, high = in(vreg) high,
                    options(pure, nomem, nostack),
                );
            }
            halves
        }))
    }
}
