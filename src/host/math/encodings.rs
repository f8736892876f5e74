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
                let outward = (x < y) == x.is_sign_positive();
                let step = if outward { x.to_bits().wrapping_add(1) } else { x.to_bits().wrapping_sub(1) };
                let is_zero = x.to_bits() << 1 == 0;
                let next = if is_zero { <$type>::from_bits(1).copysign(y) } else { <$type>::from_bits(step) };
                let next = if x == y { y } else { next };
                if x.is_nan() | y.is_nan() { nearest(f64::NAN) } else { next }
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
