//! Proves the reference against Khronos's `cl_half.h`, `rustc_apfloat` and the standard library.

mod apfloat;
#[path = "../../../../tests/common/doubles.rs"]
mod doubles;
#[path = "../../../../tests/common/floats.rs"]
mod floats;

use halfcl::reference::{self, Format};
use halfcl::{Rounding, f16};
use halfcl_dev::khronos;
use rayon::prelude::*;

#[test]
fn narrows_a_sweep_of_floats_in_every_mode_as_khronos_does() {
    /// A loop for each mode, in which the reference is several times faster.
    fn check<const MODE: usize>(floats: &[f32], theirs: &mut [f16]) {
        let mode = Rounding::ALL[MODE];
        khronos::from_floats(floats, theirs, mode);
        let ours = |float: &f32| reference::convert(float.to_bits().into(), Format::F32, Format::F16, mode);
        let wrong =
            floats.iter().zip(&*theirs).find(|(float, half)| ours(float) != u64::from(half.to_bits()));
        assert_eq!(wrong.map(|(float, _)| float.to_bits()), None, "{mode:?}");
    }
    floats::blocks().for_each(|floats| {
        let mut theirs = vec![f16::ZERO; floats.len()];
        for check in [check::<0>, check::<1>, check::<2>, check::<3>] {
            check(&floats, &mut theirs);
        }
    });
}

#[test]
fn narrows_hard_doubles_as_khronos_does() {
    let doubles = doubles::edge_set();
    let mut theirs = vec![f16::ZERO; doubles.len()];
    for mode in Rounding::ALL {
        khronos::from_doubles(&doubles, &mut theirs, mode);
        for (double, half) in doubles.iter().zip(&theirs) {
            let ours = reference::convert(double.to_bits(), Format::F64, Format::F16, mode);
            assert_eq!(ours, u64::from(half.to_bits()), "{:#x} {mode:?}", double.to_bits());
        }
    }
}

#[test]
fn widens_every_half_as_khronos_does() {
    let halves: Vec<f16> = (0..=u16::MAX).map(f16::from_bits).collect();
    let mut theirs = vec![0.0; halves.len()];
    khronos::to_floats(&halves, &mut theirs);
    for (bits, float) in (0..).zip(theirs) {
        let widen = |to| reference::convert(bits, Format::F16, to, Rounding::Rte);
        assert_eq!(widen(Format::F32), u64::from(float.to_bits()), "{bits:#x}");
        let nan = (bits >> 15) << 63 | 0x7FF8 << 48 | (bits & 0x3FF) << 42;
        assert_eq!(
            widen(Format::F64),
            if float.is_nan() { nan } else { f64::from(float).to_bits() },
            "{bits:#x}"
        );
    }
}

#[test]
fn ilogb_brackets_the_value_between_powers_of_two() {
    let check = |value: f64, exponent: i32| match value.abs() {
        0.0 => assert_eq!(exponent, i32::MIN),
        magnitude if !magnitude.is_finite() => assert_eq!(exponent, i32::MAX),
        magnitude => {
            let scaled = magnitude * 2f64.powi(-exponent / 2) * 2f64.powi(exponent / 2 - exponent);
            assert!((1.0..2.0).contains(&scaled), "{value:e} has not the exponent {exponent}");
        }
    };
    for bits in 0..=u16::MAX {
        check(f16::from_bits(bits).to_f64(), reference::ilogb(bits.into(), Format::F16));
    }
    for double in doubles::edge_set() {
        check(double, reference::ilogb(double.to_bits(), Format::F64));
        for float in [double as f32, f32::from_bits(double.to_bits() as u32)] {
            check(float.into(), reference::ilogb(float.to_bits().into(), Format::F32));
        }
    }
}

#[test]
fn nan_keeps_the_documented_bits_of_its_code() {
    assert_eq!(reference::nan(0xFFFF, Format::F16), 0x7FFF);
    assert_eq!(reference::nan(1, Format::E4M3), 0x7F);
    assert_eq!(reference::nan(0x8234, Format::F16), 0x7E34);
    assert_eq!(reference::nan(0xFFFF_FFFF, Format::F32), 0x7FCF_FFFF);
    assert_eq!(reference::nan(0xFFF0_0000_0000_1234, Format::F64), 0x7FF8_0000_0000_1234);
    assert_eq!(reference::nan(u64::MAX, Format::F64), 0x7FFF_FFFF_FFFF_FFFF);
}
