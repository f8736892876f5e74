//! The one-argument half functions, as values.

use crate::{SliceError, f16, math};
use core::fmt;

macro_rules! functions {
    ($($(#[$doc:meta])* $name:ident $(as $variant:ident)? ($($parameters:tt)*) -> $result:ident $details:tt)*) => {
        /// A function of one half, with the bits of [`math`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Function {
            $($(#[doc = concat!("[`math::", stringify!($name), "`].")] $variant,)?)*
        }

        impl Function {
            /// Every function.
            pub const ALL: &[Self] = &[$($(Self::$variant,)?)*];

            pub(super) fn on_slices(self, input: &[f16], output: &mut [f16]) -> Result<(), SliceError> {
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

#[cfg(all(test, feature = "prelude"))]
#[test]
fn every_one_argument_function_of_the_catalog_is_here() {
    let rows = crate::catalog::math::ROWS.iter();
    let unary =
        rows.filter(|row| row.arguments().len() == 1 && row.output().is_none() && !row.is_predicate());
    for name in unary.map(|row| row.name) {
        let is_here = Function::ALL.iter().any(|function| function.to_string() == name);
        assert!(is_here, "the row of {name} needs `as` and the name of a variant");
    }
}
