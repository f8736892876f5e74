//! Chooses, for a pair of formats and a mode, between the processor's conversions and the portable ones.

use super::blocks::{LANES, each, map_blocks};
use super::{Isa, Path, Stores, Task};
use crate::f16;
use crate::host::float::{from_bits, to_bits};
use crate::host::{Float, lane};
use crate::reference::{Format, Rounding};
use bytemuck::{cast_slice, cast_slice_mut};

/// The slices have the same length.
#[inline(always)]
pub fn convert_on<S: Float, D: Float, const SATURATES: bool>(
    path: Path,
    input: &[S],
    output: &mut [D],
    mode: Rounding,
    stores: Stores,
) {
    match if const { D::FORMAT.holds(S::FORMAT) } { Rounding::Rte } else { mode } {
        Rounding::Rte => path.run(Conversion::<S, D, 0, SATURATES> { input, output, stores }),
        Rounding::Rtz => path.run(Conversion::<S, D, 1, SATURATES> { input, output, stores }),
        Rounding::Rtp => path.run(Conversion::<S, D, 2, SATURATES> { input, output, stores }),
        Rounding::Rtn => path.run(Conversion::<S, D, 3, SATURATES> { input, output, stores }),
    }
}

/// Each mode has a loop of its own; `MODE` is its place in `Rounding::ALL`.
struct Conversion<'a, S, D, const MODE: usize, const SATURATES: bool> {
    input: &'a [S],
    output: &'a mut [D],
    stores: Stores,
}

impl<S: Float, D: Float, const MODE: usize, const SATURATES: bool> Task
    for Conversion<'_, S, D, MODE, SATURATES>
{
    #[inline(always)]
    fn run<I: Isa>(self, isa: I) {
        let (Self { input, output, stores }, mode) = (self, const { Rounding::ALL[MODE] });
        macro_rules! by_blocks {
            (|$block:ident| $body:expr) => {
                map_blocks(
                    isa,
                    cast_slice(input),
                    cast_slice_mut(output),
                    stores,
                    #[inline(always)]
                    |$block| $body,
                )
            };
        }
        // Reading the thread's settings takes longer than converting a short slice, so it is skipped
        // where they cannot matter: a flushed float is a half of zero unless it rounds away from zero.
        let keeps_tiny = matches!(mode, Rounding::Rtp | Rounding::Rtn);
        let usable = |sensitive: bool| (I::IGNORES_SETTINGS && !sensitive) || isa.floats_are_standard();
        // The conditions on formats are constants, so that only the loops in use are ever compiled.
        if const { pair::<S, D>(Format::F16, Format::F32) } && usable(false) {
            by_blocks!(|halves| isa.half_to_float(halves));
        } else if const { pair::<S, D>(Format::E5M2, Format::F32) } && usable(false) {
            by_blocks!(
                |codes| isa.half_to_float(each(codes, |code: u8| f16::from_bits(u16::from(code) << 8)))
            );
        } else if const { pair::<S, D>(Format::E4M3, Format::F32) } && usable(false) {
            by_blocks!(|codes| each(isa.half_to_float(each(codes, e4m3_over_256)), |float| float * 256.0));
        } else if const { pair::<S, D>(Format::F16, Format::F64) } && usable(false) {
            by_blocks!(|halves| each(isa.half_to_float(halves), f64::from));
        } else if const { pair::<S, D>(Format::BF16, Format::F64) } && usable(true) {
            by_blocks!(|codes| each(codes, |code: u16| f64::from(f32::from_bits(u32::from(code) << 16))));
        } else if const { pair::<S, D>(Format::F32, Format::F16) } && usable(keeps_tiny) {
            by_blocks!(|floats| isa.float_to_half(floats, mode));
        } else if const { pair::<S, D>(Format::F32, Format::F64) } && usable(true) {
            by_blocks!(|floats| each::<f32, _>(floats, f64::from));
        } else if const { pair::<S, D>(Format::F64, Format::F16) && MODE == 0 } && usable(false) {
            by_blocks!(|doubles| isa.float_to_half(each(isa.make_sticky(doubles), to_float), mode));
        } else if const { pair::<S, D>(Format::F64, Format::F32) && MODE == 0 } && usable(true) {
            by_blocks!(|doubles| each(doubles, to_float));
        } else if const { pair::<S, D>(Format::F64, Format::F16) && I::SWITCHES_MODES_FREELY }
            && usable(keeps_tiny)
        {
            by_blocks!(|doubles| {
                let mut floats = [[0.0; LANES]];
                isa.doubles_to_floats(&[doubles], &mut floats, mode);
                isa.float_to_half(floats[0], mode)
            });
        } else if const {
            MODE != 0 && (pair::<S, D>(Format::F64, Format::F16) || pair::<S, D>(Format::F64, Format::F32))
        } && input.len() >= 8 * LANES
            && usable(true)
        {
            directed_from_doubles(isa, cast_slice(input), output, mode);
        } else {
            by_blocks!(|block| each(
                block,
                #[inline(always)]
                |value: S| from_bits::<D>(lane::convert(
                    to_bits(value),
                    S::FORMAT,
                    D::FORMAT,
                    mode,
                    SATURATES
                ))
            ));
        }
    }
}

const fn pair<S: Float, D: Float>(from: Format, to: Format) -> bool {
    S::FORMAT.is(from) && D::FORMAT.is(to)
}

/// With the same subnormals, four exponent bits are the low ones of a half's five. Only the NaN carries into the fifth.
#[inline(always)]
fn e4m3_over_256(code: i8) -> f16 {
    let moved = (i16::from(code) << 7) as u16 & 0xBFFF;
    f16::from_bits(moved | (moved + 0x80) & 0x4000)
}

#[inline(always)]
fn to_float(double: f64) -> f32 {
    double as f32
}

/// Rounding twice in the same direction is rounding once, so this goes through floats. Switching the
/// processor's mode is slow, which is why short slices do not come here.
#[inline(always)]
fn directed_from_doubles<D: Float>(isa: impl Isa, input: &[f64], output: &mut [D], mode: Rounding) {
    const CHUNK: usize = 64 * LANES;
    let mut floats = [[0.0; LANES]; CHUNK / LANES];
    let whole = input.len() / LANES * LANES;
    let chunks = (0..whole).step_by(CHUNK).map(|start| start..whole.min(start + CHUNK));
    for range in chunks.chain((whole < input.len()).then(|| input.len() - LANES..input.len())) {
        let (doubles, output) = (input[range.clone()].as_chunks().0, &mut output[range]);
        if D::FORMAT == Format::F32 {
            isa.doubles_to_floats(doubles, cast_slice_mut(output), mode);
        } else {
            let floats = &mut floats[..doubles.len()];
            isa.doubles_to_floats(doubles, floats, mode);
            let halves: &mut [f16] = cast_slice_mut(output);
            map_blocks(
                isa,
                floats.as_flattened(),
                halves,
                Stores::Cached,
                #[inline(always)]
                |floats| isa.float_to_half(floats, mode),
            );
        }
    }
}
