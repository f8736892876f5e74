//! The one-argument math functions, as values.

use super::Number;
use crate::math::Real;
use crate::{Float, SliceError, bf16, f16, math};
use core::fmt;

macro_rules! functions {
    ($($(#[$doc:meta])* $name:ident $(as $variant:ident)? ($($parameters:tt)*) -> $result:ident $details:tt)*) => {
        /// A function of one number, with the bits of [`math`]. A `bf16` gets the function of floats, rounded to nearest.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Function {
            $($(#[doc = concat!("[`math::", stringify!($name), "`].")] $variant,)?)*
        }

        impl Function {
            /// Every function.
            pub const ALL: &[Self] = &[$($(Self::$variant,)?)*];

            pub(super) fn on_slices<T: Real>(self, input: &[T], output: &mut [T]) -> Result<(), SliceError> {
                match self { $($(Self::$variant => math::slice::$name(input, output),)?)* }
            }
        }

        impl fmt::Display for Function {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(match self { $($(Self::$variant => stringify!($name),)?)* })
            }
        }
    };
}
math::with_rows!(functions);

/// A type that a [`Function`] takes: `f16`, `bf16` or `f32`.
pub trait Argument: Number + Float {}

impl Argument for f16 {}
impl Argument for bf16 {}
impl Argument for f32 {}

#[cfg(all(test, feature = "prelude"))]
#[test]
fn every_one_argument_function_of_the_catalog_is_here() {
    let rows = crate::catalog::math::ROWS.iter();
    let unary =
        rows.filter(|row| row.arguments().len() == 1 && row.output().is_none() && !row.is_predicate());
    let unary = unary.filter(|row| row.directed().is_none());
    for name in unary.map(|row| row.name) {
        let is_here = Function::ALL.iter().any(|function| function.to_string() == name);
        assert!(is_here, "the row of {name} needs `as` and the name of a variant");
    }
}
