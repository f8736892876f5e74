//! F16C and AVX-512. A value of either token type proves that the processor has its instructions.

use super::{Block, Isa, Square};
use crate::f16;
use crate::host::flushing::control;
use crate::reference::Rounding;
use bytemuck::{Pod, cast, cast_slice};
use core::arch::asm;
use core::arch::x86_64::*;
use fearless_simd::{Avx2, Avx512};

/// MXCSR as a program starts: exceptions masked, rounding to nearest, nothing flushed.
const STANDARD_CONTROL: u32 = 0x1F80;
const EXCEPTION_FLAGS: u32 = 0x3F;

/// Calls an intrinsic whose rounding mode is an immediate operand.
macro_rules! rounded {
    ($intrinsic:ident($value:expr), $mode:expr, $flags:expr) => {
        match $mode {
            Rounding::Rte => $intrinsic::<{ _MM_FROUND_TO_NEAREST_INT | $flags }>($value),
            Rounding::Rtz => $intrinsic::<{ _MM_FROUND_TO_ZERO | $flags }>($value),
            Rounding::Rtp => $intrinsic::<{ _MM_FROUND_TO_POS_INF | $flags }>($value),
            Rounding::Rtn => $intrinsic::<{ _MM_FROUND_TO_NEG_INF | $flags }>($value),
        }
    };
}

/// The items that both sets share.
macro_rules! shared {
    () => {
        const IGNORES_SETTINGS: bool = true;

        #[inline(always)]
        fn floats_are_standard(self) -> bool {
            control() & !EXCEPTION_FLAGS == STANDARD_CONTROL
        }

        /// Each half of a register transposes a square of four by itself.
        #[inline(always)]
        fn transpose(self, square: Square) -> Square {
            let (rows, mut result): ([[__m128; 2]; 8], [__m256; 8]) = (cast(square), cast(square));
            for half in 0..2 {
                // SAFETY: both sets include AVX.
                unsafe {
                    let [a, b, c, d] = [
                        _mm256_set_m128(rows[4][half], rows[0][half]),
                        _mm256_set_m128(rows[5][half], rows[1][half]),
                        _mm256_set_m128(rows[6][half], rows[2][half]),
                        _mm256_set_m128(rows[7][half], rows[3][half]),
                    ];
                    let (ac_low, ac_high) = (_mm256_unpacklo_ps(a, c), _mm256_unpackhi_ps(a, c));
                    let (bd_low, bd_high) = (_mm256_unpacklo_ps(b, d), _mm256_unpackhi_ps(b, d));
                    result[4 * half] = _mm256_unpacklo_ps(ac_low, bd_low);
                    result[4 * half + 1] = _mm256_unpackhi_ps(ac_low, bd_low);
                    result[4 * half + 2] = _mm256_unpacklo_ps(ac_high, bd_high);
                    result[4 * half + 3] = _mm256_unpackhi_ps(ac_high, bd_high);
                }
            }
            cast(result)
        }

        #[inline(always)]
        fn prefetch(self, address: *const u8) {
            // SAFETY: a prefetch never faults.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) };
        }

        #[inline(always)]
        unsafe fn stream<T: Pod>(self, place: &mut Block<T>, block: Block<T>) {
            let (place, bytes) = (place.as_mut_ptr(), cast_slice::<T, u8>(&block));
            // SAFETY: the caller aligned `place`, the pieces lie inside it, and both sets include AVX.
            unsafe {
                for (index, &piece) in bytes.as_chunks::<32>().0.iter().enumerate() {
                    _mm256_stream_si256(place.cast::<__m256i>().add(index), cast(piece));
                }
                if let Ok(only) = <[u8; 16]>::try_from(bytes) {
                    _mm_stream_si128(place.cast(), cast(only));
                }
            }
        }

        #[inline(always)]
        fn end_streaming(self) {
            // SAFETY: every x86-64 processor has it.
            unsafe { _mm_sfence() };
        }
    };
}

impl Isa for Avx2 {
    shared!();

    #[inline(always)]
    fn half_to_float(self, halves: Block<f16>) -> Block<f32> {
        let [low, high]: [__m128i; 2] = cast(halves);
        // SAFETY: the token proves F16C.
        cast(unsafe { [_mm256_cvtph_ps(low), _mm256_cvtph_ps(high)] })
    }

    #[inline(always)]
    fn float_to_half(self, floats: Block<f32>, mode: Rounding) -> Block<f16> {
        let [low, high]: [__m256; 2] = cast(floats);
        // SAFETY: the token proves F16C.
        cast(unsafe { [rounded!(_mm256_cvtps_ph(low), mode, 0), rounded!(_mm256_cvtps_ph(high), mode, 0)] })
    }

    #[inline(always)]
    fn make_sticky(self, doubles: Block<f64>) -> Block<f64> {
        let mut quarters: [__m256i; 4] = cast(doubles);
        for words in &mut quarters {
            // SAFETY: the token proves AVX2.
            *words = unsafe {
                let low_as_flag = _mm256_min_epu32(*words, _mm256_set1_epi64x(-1 << 32 | 1));
                _mm256_sllv_epi32(low_as_flag, _mm256_set1_epi64x(31))
            };
        }
        cast(quarters)
    }

    /// Here the mode can only come from MXCSR, which Rust code must never see changed: hence one
    /// block of assembly around the whole loop.
    #[inline(always)]
    fn doubles_to_floats(self, input: &[Block<f64>], output: &mut [Block<f32>], mode: Rounding) {
        assert!(input.len() == output.len() && !input.is_empty());
        let field = match mode {
            Rounding::Rte => 0,
            Rounding::Rtn => 1,
            Rounding::Rtp => 2,
            Rounding::Rtz => 3,
        };
        let mut controls = [STANDARD_CONTROL | field << 13, 0];
        // SAFETY: the token proves AVX; the loop stays inside the slices; MXCSR is restored.
        unsafe {
            asm!(
                "stmxcsr [{controls} + 4]",
                "ldmxcsr [{controls}]",
                "2:",
                ".irp quarter, 0, 1, 2, 3",
                "vcvtpd2ps {floats}, ymmword ptr [{input} + 32 * \\quarter]",
                "vmovups [{output} + 16 * \\quarter], {floats}",
                ".endr",
                "prefetcht0 [{input} + 2048]",
                "prefetcht0 [{input} + 2112]",
                "add {input}, 128",
                "add {output}, 64",
                "dec {blocks}",
                "jnz 2b",
                "ldmxcsr [{controls} + 4]",
                controls = in(reg) controls.as_mut_ptr(),
                input = inout(reg) input.as_ptr() => _,
                output = inout(reg) output.as_mut_ptr() => _,
                blocks = inout(reg) input.len() => _,
                floats = out(xmm_reg) _,
                options(nostack),
            );
        }
    }
}

impl Isa for Avx512 {
    shared!();
    const SWITCHES_MODES_FREELY: bool = true;

    #[inline(always)]
    fn half_to_float(self, halves: Block<f16>) -> Block<f32> {
        // SAFETY: the token proves AVX-512F.
        cast(unsafe { _mm512_cvtph_ps(cast(halves)) })
    }

    #[inline(always)]
    fn float_to_half(self, floats: Block<f32>, mode: Rounding) -> Block<f16> {
        // SAFETY: the token proves AVX-512F.
        cast(unsafe { rounded!(_mm512_cvtps_ph(cast(floats)), mode, 0) })
    }

    #[inline(always)]
    fn doubles_to_floats(self, input: &[Block<f64>], output: &mut [Block<f32>], mode: Rounding) {
        let halves_of_blocks = output
            .as_flattened_mut()
            .as_chunks_mut::<8>()
            .0
            .iter_mut()
            .zip(input.as_flattened().as_chunks::<8>().0);
        for (output, &input) in halves_of_blocks {
            // SAFETY: the token proves AVX-512F.
            *output = cast(unsafe { rounded!(_mm512_cvt_roundpd_ps(cast(input)), mode, _MM_FROUND_NO_EXC) });
        }
    }
}
