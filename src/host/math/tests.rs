//! Each slice function has the bits of its scalar function.

use super::rows::with_rows;
use crate::host::float::{Plain, from_bits};
use crate::host::flushing::with_flushing;
use std::any::TypeId;

/// Not a multiple of any vector's length.
const LEN: usize = (1 << 16) + 3;

/// Every 16-bit pattern, shuffled. A float has it on top of random bits, and every other one is of a usual size.
fn inputs<T: Plain>(random: &mut fastrand::Rng) -> Vec<T> {
    let bits = |index: usize| match TypeId::of::<T>() == TypeId::of::<f32>() {
        true if random.bool() => (random.f32() * 30.0 - 15.0).to_bits().into(),
        true => (index as u64) << 16 | (random.u64(..1 << 16) * random.u64(..2)),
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
