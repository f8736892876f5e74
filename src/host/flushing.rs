//! The thread's flush-to-zero setting, which audio and game code turns on.

use core::hint::black_box;
pub use register::control;
use register::{FLUSH_BITS, set_control};

/// Runs `work` with subnormal numbers kept, and leaves the thread's setting as it was.
#[inline(always)]
pub fn without_flushing<R>(work: impl FnOnce() -> R) -> R {
    let control = control();
    if control & FLUSH_BITS == 0 { work() } else { under(control & !FLUSH_BITS, work) }
}

/// Runs `work` with flushing, and on AArch64 with default NaNs too.
#[cfg(test)]
pub fn with_flushing<R>(work: impl FnOnce() -> R) -> R {
    const DEFAULT_NANS: u32 = if cfg!(target_arch = "aarch64") { 1 << 25 } else { 0 };
    under(control() | FLUSH_BITS | DEFAULT_NANS, work)
}

#[cold]
fn under<R>(setting: u32, work: impl FnOnce() -> R) -> R {
    let before = control();
    // SAFETY: `setting` is the register's own value but for flushing, and outside the tests it only turns
    // that off, which is what Rust assumes.
    unsafe { set_control(setting) };
    // The compiler does not know that arithmetic depends on the register, and must not move any past it.
    let result = black_box(black_box(work)());
    // SAFETY: this is what the caller had.
    unsafe { set_control(before) };
    result
}

mod register {
    core::cfg_select! {
        all(target_arch = "x86_64", target_feature = "sse") => {
            use core::arch::asm;

            /// MXCSR's FTZ and DAZ.
            pub const FLUSH_BITS: u32 = 1 << 15 | 1 << 6;

            #[inline(always)]
            pub fn control() -> u32 {
                let mut control = 0;
                // SAFETY: writes four bytes to `control`.
                unsafe { asm!("stmxcsr [{}]", in(reg) &raw mut control, options(nostack, preserves_flags)) };
                control
            }

            /// # Safety
            /// The code that follows must be right under `control`.
            pub unsafe fn set_control(control: u32) {
                // SAFETY: reads four bytes from `control`; the caller vouches for their effect.
                unsafe { asm!("ldmxcsr [{}]", in(reg) &raw const control, options(nostack)) };
            }
        }
        all(target_arch = "aarch64", target_feature = "neon") => {
            use core::arch::asm;

            /// FPCR's FZ and FZ16.
            pub const FLUSH_BITS: u32 = 1 << 24 | 1 << 19;

            #[inline(always)]
            pub fn control() -> u32 {
                let control: u64;
                // SAFETY: only reads the control register, whose upper half is reserved.
                unsafe { asm!("mrs {}, fpcr", out(reg) control, options(nomem, nostack, preserves_flags)) };
                control as u32
            }

            /// # Safety
            /// The code that follows must be right under `control`.
            pub unsafe fn set_control(control: u32) {
                // SAFETY: only writes the control register; the caller vouches for the effect.
                unsafe { asm!("msr fpcr, {}", in(reg) u64::from(control), options(nostack, preserves_flags)) };
            }
        }
        // Other processors are left as they are.
        _ => {
            pub const FLUSH_BITS: u32 = 1;

            pub fn control() -> u32 {
                0
            }

            pub unsafe fn set_control(_: u32) {}
        }
    }
}
