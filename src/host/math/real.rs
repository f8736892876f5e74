//! What a type provides so that the math functions take it.

use super::rows::with_rows;
use crate::host::Float;
use crate::host::float::from_bits;
use crate::{Rounding, convert};

/// A type that the math functions take: [`f16`](struct@crate::f16) or `f32`. Only halfcl can implement it.
pub trait Real: Float {
    /// Keeps the functions' names off the type itself, where they would clash with other traits'.
    #[doc(hidden)]
    type Forms: Slices<Self>;
}

/// Passes an argument to the form that computes a function, or its result back.
pub(super) trait Pass<To> {
    fn pass(self) -> To;
}

impl<Same> Pass<Same> for Same {
    #[inline]
    fn pass(self) -> Same {
        self
    }
}

/// The nearest `T`, or its one NaN.
#[inline]
pub(super) fn nearest<Wide: Float + PartialOrd, T: Float>(value: Wide) -> T {
    rounded(value, Rounding::Rte)
}

#[inline]
pub(super) fn rounded<Wide: Float + PartialOrd, T: Float>(value: Wide, mode: Rounding) -> T {
    if value.partial_cmp(&value).is_none() { from_bits(T::FORMAT.quiet_nan()) } else { convert(value, mode) }
}

macro_rules! traits {
    ($(
        $(#[$doc:meta])* $name:ident $(as $variant:ident)?
        ($($argument:ident: $type:ident),* $(; $second:ident: $second_type:ident)?) -> $result:ident $details:tt
    )*) => {
        /// Every function, for one type.
        #[allow(unused_parens, reason = "they make a pair where there is a second result")]
        pub trait Scalars<T> {
            $(fn $name($($argument: $type),*) -> ($result $(, $second_type)?);)*
        }

        /// The same on slices of one length. A type overrides those for which it has something faster.
        #[allow(unused_parens, reason = "as above")]
        pub trait Slices<T: Copy>: Scalars<T> {
            $(#[inline]
            fn $name($($argument: &[$type],)* output: &mut [$result] $(, $second: &mut [$second_type])?) {
                for (index, output) in output.iter_mut().enumerate() {
                    (*output $(, $second[index])?) = <Self as Scalars<T>>::$name($($argument[index]),*);
                }
            })*
        }
    };
}
with_rows!(traits);
