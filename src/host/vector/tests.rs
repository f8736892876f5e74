//! Forces each path that this processor has, and compares it with the reference.

#[path = "../../../tests/common/doubles.rs"]
mod doubles;
#[path = "../../../tests/common/floats.rs"]
mod floats;

use super::{Map, Path, Stores, convert_on};
use crate::host::float::{from_bits, to_bits};
use crate::host::flushing::with_flushing;
use crate::reference::{self, Format, Rounding};
use crate::{Float, NanCode, bf16, e4m3, e5m2, f16};
use bytemuck::cast_slice;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rayon::prelude::*;

thread_local! {
    pub static FORCED: std::cell::Cell<Option<Path>> = const { std::cell::Cell::new(None) };
}

impl Path {
    /// Calls `work` with each path as this thread's best.
    pub fn each_in_turn(work: impl Fn()) {
        for path in Self::available() {
            FORCED.set(Some(path));
            work();
        }
        FORCED.set(None);
    }
}

/// Runs `work` on every path, with and without flush-to-zero, and compares what it writes.
fn on_every_path<S: Float + core::fmt::Debug, D: bytemuck::Pod>(
    input: &[S],
    expected: &[D],
    work: impl Fn(Path, &mut [D]),
) {
    let mut actual = expected.to_vec();
    for (path, flush) in Path::available().flat_map(|path| [(path, false), (path, true)]) {
        bytemuck::cast_slice_mut(&mut actual).fill(0xA5u8);
        if flush {
            with_flushing(|| work(path, &mut actual))
        } else {
            work(path, &mut actual)
        }
        if cast_slice::<D, u8>(&actual) != cast_slice::<D, u8>(expected) {
            let wrong = (0..input.len())
                .find(|&at| bytemuck::bytes_of(&actual[at]) != bytemuck::bytes_of(&expected[at]));
            panic!("{path:?}, flush {flush}: wrong for {:#x}", to_bits(input[wrong.unwrap()]));
        }
    }
}

fn right<S: Float, D: Float>(input: &[S], mode: Rounding) -> Vec<D> {
    input
        .iter()
        .map(|&value| from_bits(reference::convert(to_bits(value), S::FORMAT, D::FORMAT, mode)))
        .collect()
}

fn check<S: Float + core::fmt::Debug, D: Float>(input: &[S]) {
    for mode in Rounding::ALL {
        let convert = |path: Path, output: &mut [D]| {
            convert_on::<_, _, false>(path, input, output, mode, Stores::Cached)
        };
        on_every_path(input, &right(input, mode), convert);
    }
}

fn check_fp8<S: Float + core::fmt::Debug, D: Float>(input: &[S]) {
    check::<S, D>(input);
    for mode in Rounding::ALL {
        let right =
            |&value: &S| from_bits(reference::convert_sat(to_bits(value), S::FORMAT, D::FORMAT, mode));
        let convert = |path: Path, output: &mut [D]| {
            convert_on::<S, D, true>(path, input, output, mode, Stores::Cached)
        };
        on_every_path(input, &Vec::from_iter(input.iter().map(right)), convert);
    }
}

fn check_everything_from<S: Float + core::fmt::Debug>(input: &[S]) {
    check::<S, f16>(input);
    check::<S, f32>(input);
    check::<S, f64>(input);
    check::<S, bf16>(input);
    check_fp8::<S, e4m3>(input);
    check_fp8::<S, e5m2>(input);
    let exponents: Vec<i32> =
        input.iter().map(|&value| reference::ilogb(to_bits(value), S::FORMAT)).collect();
    on_every_path(input, &exponents, |path, output| path.run(Map { input, output, lane: crate::ilogb }));
}

#[test]
fn a_sweep_of_floats_to_half() {
    println!("paths: {:?}", Vec::from_iter(Path::available()));
    floats::blocks().for_each(|floats| check::<f32, f16>(&floats));
}

#[test]
fn a_sweep_of_floats_to_bf16_and_fp8() {
    floats::blocks().for_each(|floats| {
        check::<f32, bf16>(&floats);
        check_fp8::<f32, e4m3>(&floats);
        check_fp8::<f32, e5m2>(&floats);
    });
}

#[test]
fn every_number_of_a_small_format() {
    check_everything_from(&Vec::from_iter((0..=u8::MAX).map(e4m3::from_bits)));
    check_everything_from(&Vec::from_iter((0..=u8::MAX).map(e5m2::from_bits)));
    check_everything_from(&Vec::from_iter((0..=u16::MAX).map(bf16::from_bits)));
    check_everything_from(&Vec::from_iter((0..=u16::MAX).map(f16::from_bits)));
}

#[test]
fn a_new_format_is_not_taken_for_one_with_the_same_widths() {
    /// E4M3's widths with an infinity, or E5M2's without.
    #[derive(Clone, Copy, Debug)]
    #[repr(transparent)]
    struct Twin<const OF_E4M3: bool>(u8);
    // SAFETY: it is a `u8`.
    unsafe impl<const OF_E4M3: bool> bytemuck::Zeroable for Twin<OF_E4M3> {}
    // SAFETY: as above.
    unsafe impl<const OF_E4M3: bool> bytemuck::Pod for Twin<OF_E4M3> {}
    impl<const OF_E4M3: bool> crate::host::Plain for Twin<OF_E4M3> {}
    impl<const OF_E4M3: bool> Float for Twin<OF_E4M3> {
        const FORMAT: Format =
            Format { has_infinity: OF_E4M3, ..if OF_E4M3 { Format::E4M3 } else { Format::E5M2 } };
    }

    fn check_beside<New: Float + core::fmt::Debug, Old: Float + core::fmt::Debug>() {
        let codes = Vec::from_iter(0..=u8::MAX);
        check::<New, f32>(cast_slice(&codes));
        check::<New, Old>(cast_slice(&codes));
        check::<Old, New>(cast_slice(&codes));
    }
    check_beside::<Twin<true>, e4m3>();
    check_beside::<Twin<false>, e5m2>();
}

#[test]
fn hard_doubles_and_floats() {
    let doubles = doubles::edge_set();
    check_everything_from(&doubles);
    check_everything_from(&right::<f64, f32>(&doubles, Rounding::Rtz));
    check_everything_from::<f32>(cast_slice(&doubles));
}

#[test]
fn doubles_around_the_midpoints_of_floats() {
    let mut random = fastrand::Rng::with_seed(3);
    let floats = (0..1 << 16)
        .map(|index| random.u32(..) >> (index % 32) | index << 31)
        .chain([f32::MAX.to_bits() - 1]);
    let near = |bits: u32| {
        let midpoint =
            (f64::from(f32::from_bits(bits)) + f64::from(f32::from_bits(bits.wrapping_add(1)))) / 2.0;
        [midpoint.next_down(), midpoint, midpoint.next_up()]
    };
    check::<f64, f32>(&Vec::from_iter(floats.flat_map(near)));
}

#[test]
fn nan_codes() {
    fn check_codes<C: NanCode<Float: core::fmt::Debug>>(codes: &[C]) {
        let nan = |&code: &C| from_bits(reference::nan(to_bits(code), C::Float::FORMAT));
        let expected: Vec<C::Float> = codes.iter().map(nan).collect();
        on_every_path(&expected, &expected, |path, output| {
            path.run(Map { input: codes, output, lane: crate::nan })
        });
    }
    let doubles = doubles::edge_set();
    check_codes::<u16>(cast_slice(&doubles));
    check_codes::<u32>(cast_slice(&doubles));
    check_codes::<u64>(cast_slice(&doubles));
}

/// Converts `len` random elements between the given misalignments, and checks the guards around them.
fn check_placement<S: Float, D: Float>(
    len: usize,
    (from, to): (usize, usize),
    mode: Rounding,
    stores: Stores,
    seed: u64,
) {
    let mut random = fastrand::Rng::with_seed(seed);
    let input: Vec<S> = (0..from + len).map(|_| from_bits(random.u64(..))).collect();
    let guarded: Vec<D> = (0..to + len + 32).map(|_| from_bits(random.u64(..))).collect();
    let mut expected = guarded.clone();
    expected[to..][..len].copy_from_slice(&right(&input[from..], mode));
    for path in Path::available() {
        let mut actual = guarded.clone();
        convert_on::<_, _, false>(path, &input[from..], &mut actual[to..][..len], mode, stores);
        assert_eq!(cast_slice::<D, u8>(&actual), cast_slice::<D, u8>(&expected), "{path:?}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 1024, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_length_and_alignment(
        len in prop_oneof![0..150usize, 1000..1100usize, 2000..2100usize],
        shifts in (0..32usize, 0..32usize),
        mode in prop::sample::select(Rounding::ALL.to_vec()),
        stores in prop::sample::select(vec![Stores::Cached, Stores::Streamed]),
        seed: u64,
    ) {
        check_placement::<f32, f16>(len, shifts, mode, stores, seed);
        check_placement::<f64, f16>(len, shifts, mode, stores, seed);
        check_placement::<f64, f32>(len, shifts, mode, stores, seed);
        check_placement::<f16, f32>(len, shifts, mode, stores, seed);
        check_placement::<f16, f64>(len, shifts, mode, stores, seed);
        check_placement::<f32, f64>(len, shifts, mode, stores, seed);
        check_placement::<f32, e4m3>(len, shifts, mode, stores, seed);
        check_placement::<e5m2, bf16>(len, shifts, mode, stores, seed);
    }
}
