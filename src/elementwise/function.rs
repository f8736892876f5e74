//! The one-argument half functions, as values.

use crate::{SliceError, f16, math};
use core::fmt;

macro_rules! functions {
    ($($variant:ident $name:ident),*) => {
        /// A correctly rounded function of one half.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Function {
            $(#[doc = concat!("[`math::", stringify!($name), "`].")] $variant,)*
        }

        impl Function {
            /// Every function.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub(super) fn on_slices(self, input: &[f16], output: &mut [f16]) -> Result<(), SliceError> {
                match self { $(Self::$variant => math::slice::$name(input, output),)* }
            }
        }

        impl fmt::Display for Function {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(match self { $(Self::$variant => stringify!($name),)* })
            }
        }
    };
}

functions! {
    Sqrt sqrt, Rsqrt rsqrt, Cbrt cbrt, Ceil ceil, Floor floor, Trunc trunc, Rint rint, Round round,
    Logb logb, Fabs fabs, Exp exp, Exp2 exp2, Exp10 exp10, Expm1 expm1, Log log, Log2 log2, Log10 log10,
    Log1p log1p, Sin sin, Cos cos, Tan tan, Sinpi sinpi, Cospi cospi, Tanpi tanpi, Asin asin, Acos acos,
    Atan atan, Asinpi asinpi, Acospi acospi, Atanpi atanpi, Sinh sinh, Cosh cosh, Tanh tanh,
    Asinh asinh, Acosh acosh, Atanh atanh, Erf erf, Erfc erfc, Tgamma tgamma, Lgamma lgamma,
    Sigmoid sigmoid, Silu silu, Gelu gelu
}

#[cfg(all(test, feature = "prelude"))]
#[test]
fn every_one_argument_function_of_the_catalog_is_here() {
    use crate::catalog::math::{Host, ROWS};
    use std::collections::BTreeSet;
    let unary = ROWS.iter().filter(|row| matches!(row.host, Host::Unary(_)));
    assert_eq!(
        BTreeSet::from_iter(unary.map(|row| row.name.to_owned())),
        BTreeSet::from_iter(Function::ALL.iter().map(Function::to_string))
    );
}
