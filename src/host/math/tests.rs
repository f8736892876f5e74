//! Each slice function has the bits of its scalar function.

use super::rows::with_rows;
use crate::host::float::{Plain, from_bits};
use crate::host::flushing::with_flushing;
use crate::host::vector::Path;
use std::any::TypeId;

/// Not a multiple of any vector's length.
const LEN: usize = (1 << 16) + 3;

/// Every 16-bit pattern, shuffled. A float has it on top of random bits, or is of a usual size, or whole.
/// Every other count is small.
fn inputs<T: Plain>(random: &mut fastrand::Rng) -> Vec<T> {
    let bits = |index: usize| match TypeId::of::<T>() == TypeId::of::<f32>() {
        true if random.u8(..4) == 0 => f32::from(random.i8(-9..=9)).to_bits().into(),
        true if random.bool() => (random.f32() * 30.0 - 15.0).to_bits().into(),
        true => (index as u64) << 16 | (random.u64(..1 << 16) * random.u64(..2)),
        false if size_of::<T>() == 4 && random.bool() => random.i8(-30..=30) as u64,
        false => index as i16 as u64,
    };
    let mut inputs = Vec::from_iter((0..LEN).map(bits).map(from_bits));
    random.shuffle(&mut inputs);
    inputs
}

fn same<T: bytemuck::NoUninit>(a: T, b: T) -> bool {
    bytemuck::bytes_of(&a) == bytemuck::bytes_of(&b)
}

macro_rules! compare {
    ($(
        $(#[$doc:meta])* $name:ident $(as $variant:ident)?
        ($($argument:ident: $type:ident),* $(; $second:ident: $second_type:ident)?) -> $result:ident $details:tt
    )*) => {$(
        let mut random = fastrand::Rng::with_seed(1);
        $(let $argument = inputs::<$type>(&mut random);)*
        let mut output = vec![<$result>::default(); LEN];
        $(let mut $second = vec![<$second_type>::default(); LEN];)?
        super::slice::$name::<T>($(&$argument,)* &mut output $(, &mut $second)?).unwrap();
        for index in 0..LEN {
            let scalar = super::$name::<T>($($argument[index]),*);
            $(let (scalar, second) = scalar;
            assert!(same(second, $second[index]), "{} at {index}", stringify!($name));)?
            assert!(same(scalar, output[index]), "{} at {index}", stringify!($name));
        }
    )*};
}

#[test]
fn on_halves() {
    type T = crate::f16;
    with_rows!(compare);
}

#[test]
fn on_floats() {
    type T = f32;
    with_rows!(compare);
}

/// Every half beside a sample of second arguments, or beside all under `HALFCL_EXHAUSTIVE`, on each instruction set.
/// The bounds of the estimates rest on this.
#[test]
fn on_pairs_of_halves() {
    use crate::f16;
    use rayon::prelude::*;

    let step = if std::env::var_os("HALFCL_EXHAUSTIVE").is_some() { 1 } else { 2039 };
    let whole = [1.0, 2.0, -3.0, -0.0, f32::INFINITY].map(|number| f16::from_f32(number).to_bits());
    let seconds = Vec::from_iter((0..=u16::MAX).step_by(step).chain([2, 3, 0xFFFD]).chain(whole));
    let x = Vec::from_iter((0..=u16::MAX).map(f16::from_bits));
    macro_rules! check {
        ($second:expr => $($name:ident)*) => {$(
            seconds.par_iter().copied().map($second).for_each(|y| {
                let expected = Vec::from_iter(x.iter().map(|&x| super::$name(x, y)));
                Path::each_in_turn(|| {
                    let mut output = x.clone();
                    super::slice::$name(&x, &vec![y; x.len()], &mut output).unwrap();
                    let wrong = output.iter().zip(&expected).position(|(&a, &b)| !same(a, b));
                    assert_eq!(wrong, None, "{} with {y}", stringify!($name));
                });
            });
        )*};
    }
    check!(f16::from_bits => hypot atan2 atan2pi pow powr fmod remainder);
    check!(|bits| i32::from(bits as i16) => pown rootn);
}

#[test]
fn the_root_of_a_negative_number_is_the_one_nan() {
    let x = std::hint::black_box(-2f32);
    let roots = [super::sqrt(x), super::sqrt_rte(x), super::sqrt_rtz(x), super::rsqrt(x)];
    assert_eq!(roots.map(f32::to_bits), [0x7FC0_0000; 4]);
}

#[test]
fn flushing_changes_no_float() {
    use std::hint::black_box;
    let results = || {
        let [tiny, far] = black_box([f32::from_bits(3), -100.0]);
        let mut slices = [0.0; 2];
        super::slice::exp(&[tiny, far], &mut slices).unwrap();
        let scalars = [super::add(tiny, tiny), super::log(tiny), super::exp(far), super::length([tiny; 2])];
        (slices.map(f32::to_bits), scalars.map(f32::to_bits))
    };
    assert_eq!(with_flushing(results), results());
}
