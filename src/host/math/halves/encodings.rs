//! The math functions that work on halves as they are.

use crate::{Rounding, convert, f16};
use core::cmp::Ordering;

/// The one NaN that the math functions return.
pub const NAN: f16 = f16::from_bits(0x7E00);

#[inline]
pub fn fabs(x: f16) -> f16 {
    x.copysign(f16::ONE)
}

#[inline]
pub fn copysign(x: f16, y: f16) -> f16 {
    x.copysign(y)
}

#[inline]
pub fn nextafter(x: f16, y: f16) -> f16 {
    let [from, to]: [f64; 2] = [x, y].map(|half| convert(half, Rounding::Rte));
    match from.partial_cmp(&to) {
        Some(Ordering::Less) => convert(from.next_up(), Rounding::Rtp),
        Some(Ordering::Greater) => convert(from.next_down(), Rounding::Rtn),
        Some(Ordering::Equal) => y,
        None => NAN,
    }
}

macro_rules! predicates {
    ($($name:ident($($argument:ident),*) = $test:expr;)*) => {$(
        #[inline]
        pub fn $name($($argument: f16),*) -> bool {
            $test
        }
    )*};
}

predicates! {
    isnan(x) = x.is_nan();
    isinf(x) = x.is_infinite();
    isfinite(x) = x.is_finite();
    isnormal(x) = x.is_normal();
    signbit(x) = x.is_sign_negative();
    isequal(x, y) = x == y;
    isnotequal(x, y) = x != y;
    isless(x, y) = x < y;
    islessequal(x, y) = x <= y;
    isgreater(x, y) = x > y;
    isgreaterequal(x, y) = x >= y;
    islessgreater(x, y) = isordered(x, y) && x != y;
    isordered(x, y) = x.partial_cmp(&y).is_some();
    isunordered(x, y) = x.partial_cmp(&y).is_none();
}
