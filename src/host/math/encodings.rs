//! The math functions that work on numbers as they are, once for each type.

/// A result whose NaN keeps its bits.
pub struct Unchanged<T>(pub T);

macro_rules! predicates {
    ($type:ty; $($name:ident($($argument:ident),*) = $test:expr;)*) => {$(
        #[inline]
        pub fn $name($($argument: $type),*) -> bool {
            $test
        }
    )*};
}

macro_rules! encodings {
    ($($module:ident: $type:ty),*) => {$(
        pub mod $module {
            use super::Unchanged;
            use crate::host::math::real::nearest;
            use crate::{Rounding, convert};
            use core::cmp::Ordering;

            #[inline]
            pub fn fabs(x: $type) -> Unchanged<$type> {
                Unchanged(x.copysign(<$type>::MAX))
            }

            #[inline]
            pub fn copysign(x: $type, y: $type) -> Unchanged<$type> {
                Unchanged(x.copysign(y))
            }

            #[inline]
            pub fn nextafter(x: $type, y: $type) -> $type {
                let [from, to]: [f64; 2] = [x, y].map(|number| convert(number, Rounding::Rte));
                match from.partial_cmp(&to) {
                    Some(Ordering::Less) => convert(from.next_up(), Rounding::Rtp),
                    Some(Ordering::Greater) => convert(from.next_down(), Rounding::Rtn),
                    Some(Ordering::Equal) => y,
                    None => nearest(f64::NAN),
                }
            }

            predicates! {
                $type;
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
        }
    )*};
}

encodings!(halves: crate::f16, floats: f32);
