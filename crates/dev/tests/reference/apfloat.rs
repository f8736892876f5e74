//! bfloat16, fp8 and integers against LLVM's software floats.

use crate::doubles;
use halfcl::Rounding;
use halfcl::reference::{self, Format, IntegerType};
use rustc_apfloat::ieee::{BFloat, Double, Float8E4M3FN, Float8E5M2, Half, Single};
use rustc_apfloat::{Float, FloatConvert, Round};

const ROUNDS: [Round; 4] =
    [Round::NearestTiesToEven, Round::TowardZero, Round::TowardPositive, Round::TowardNegative];

fn check<From: Float + FloatConvert<To>, To: Float>(inputs: &[u64], from: Format, to: Format) {
    for (mode, round) in Rounding::ALL.into_iter().zip(ROUNDS) {
        for &bits in inputs {
            let input = From::from_bits(bits.into());
            // Version 0.2.3 forgets a number's sign when it rounds at the top of E4M3, so it gets the magnitude.
            let sign = |value: To| if input.is_negative() { -value } else { value };
            let mirrored = if input.is_negative() { -round } else { round };
            let theirs = sign(input.abs().convert_r(mirrored, &mut false).value);
            let ours = reference::convert(bits, from, to, mode);
            let context = || format!("{bits:#x} from {from:?} to {to:?} {mode:?}");
            if theirs.is_nan() {
                assert!(To::from_bits(ours.into()).is_nan(), "{}", context());
            } else {
                assert_eq!(u128::from(ours), theirs.to_bits(), "{}", context());
            }
            if to.bits() == 8 && !input.is_nan() {
                let saturated = if theirs.is_finite() { theirs } else { sign(To::largest()) };
                assert_eq!(
                    u128::from(reference::convert_sat(bits, from, to, mode)),
                    saturated.to_bits(),
                    "{}",
                    context()
                );
            }
        }
    }
}

macro_rules! to_every_format {
    ($from:ty, $format:expr, $inputs:expr) => {
        let inputs = Vec::from_iter($inputs);
        check::<$from, Double>(&inputs, $format, Format::F64);
        check::<$from, Single>(&inputs, $format, Format::F32);
        check::<$from, Half>(&inputs, $format, Format::F16);
        check::<$from, BFloat>(&inputs, $format, Format::BF16);
        check::<$from, Float8E4M3FN>(&inputs, $format, Format::E4M3);
        check::<$from, Float8E5M2>(&inputs, $format, Format::E5M2);
    };
}

#[test]
fn every_number_of_a_small_format() {
    to_every_format!(Float8E4M3FN, Format::E4M3, 0..1 << 8);
    to_every_format!(Float8E5M2, Format::E5M2, 0..1 << 8);
    to_every_format!(BFloat, Format::BF16, 0..1 << 16);
    to_every_format!(Half, Format::F16, 0..1 << 16);
}

/// Every number and midpoint of the three formats is a float with 15 low zeros.
#[test]
fn floats_and_doubles_around_every_number_and_midpoint() {
    let floats = || (0..1u32 << 17).map(|top| top << 15);
    to_every_format!(
        Single,
        Format::F32,
        floats().flat_map(|bits| [bits.wrapping_sub(1), bits, bits + 1]).map(u64::from)
    );
    let near =
        floats().map(|bits| f64::from(f32::from_bits(bits))).flat_map(|x| [x.next_down(), x, x.next_up()]);
    to_every_format!(Double, Format::F64, near.chain(doubles::edge_set()).map(f64::to_bits));
}

#[test]
fn halves_to_and_from_integers() {
    let mut random = fastrand::Rng::with_seed(3);
    let far = Vec::from_iter((0..1 << 12).map(|_| random.i64(..) >> random.u32(..64)));
    let types = [8, 16, 32, 64].map(|bits| [false, true].map(|signed| IntegerType { bits, signed }));
    for integer in types.into_iter().flatten() {
        let (width, spare) = (integer.bits as usize, 64 - integer.bits);
        for (mode, round) in Rounding::ALL.into_iter().zip(ROUNDS) {
            for bits in 0..1u64 << 16 {
                let half = Half::from_bits(bits.into());
                let theirs = match integer.signed {
                    true => half.to_i128_r(width, round, &mut false).value as u64,
                    false => half.to_u128_r(width, round, &mut false).value as u64,
                };
                let ours = reference::to_integer(bits, Format::F16, integer, mode);
                assert_eq!(ours, theirs << spare >> spare, "{bits:#x} to {integer:?} {mode:?}");
            }
            for top in
                (-66_000..66_000).chain([i64::MIN]).chain(far.iter().copied()).map(|value| value << spare)
            {
                let bits = top.cast_unsigned() >> spare;
                let value = if integer.signed { i128::from(top >> spare) } else { i128::from(bits) };
                let ours = reference::from_integer(bits, integer, Format::F16, mode);
                assert_eq!(
                    u128::from(ours),
                    Half::from_i128_r(value, round).value.to_bits(),
                    "{value} {mode:?}"
                );
            }
        }
    }
}
