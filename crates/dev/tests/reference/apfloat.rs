//! bfloat16 and fp8 against LLVM's software floats.

use crate::doubles;
use halfcl::Rounding;
use halfcl::reference::{self, Format};
use rustc_apfloat::ieee::{BFloat, Double, Float8E4M3FN, Float8E5M2, Half, Single};
use rustc_apfloat::{Float, FloatConvert, Round};

fn check<From: Float + FloatConvert<To>, To: Float>(inputs: &[u64], from: Format, to: Format) {
    let rounds = [Round::NearestTiesToEven, Round::TowardZero, Round::TowardPositive, Round::TowardNegative];
    for (mode, round) in Rounding::ALL.into_iter().zip(rounds) {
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
