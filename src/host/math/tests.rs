//! Each slice function has the bits of its scalar function.

use super::rows::with_rows;
use crate::host::float::{Plain, from_bits};

/// Not a multiple of any vector's length.
const LEN: usize = (1 << 16) + 3;

/// Every 16-bit pattern, shuffled.
fn inputs<T: Plain>(random: &mut fastrand::Rng) -> Vec<T> {
    let mut inputs = Vec::from_iter((0..LEN).map(|index| from_bits(index as i16 as u64)));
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
