//! The math functions on halves.
//!
//! Each row needs a function of its name among the `forms`. A result that is wider than a half is then rounded once.

mod slices;
mod table;
mod through_floats;

use super::directed::Directed;
use super::encodings::Unchanged;
use super::real::{Pass, Real, Scalars, nearest, rounded};
use super::rows::with_rows;
use crate::{Rounding, convert, f16};

mod forms {
    pub use crate::host::math::{directed::*, doubles::*, encodings::halves::*, steps::*};
}

pub struct Halves;

impl Real for f16 {
    type Forms = Halves;
}

macro_rules! pass_through {
    ($($wide:ty),*) => {$(
        impl Pass<$wide> for f16 {
            #[inline]
            fn pass(self) -> $wide {
                convert(self, Rounding::Rte)
            }
        }

        impl Pass<f16> for $wide {
            #[inline]
            fn pass(self) -> f16 {
                nearest(self)
            }
        }
    )*};
}
pass_through!(f32, f64);

impl Pass<f16> for Unchanged<f16> {
    #[inline]
    fn pass(self) -> f16 {
        self.0
    }
}

impl Pass<f16> for Directed {
    #[inline]
    fn pass(self) -> f16 {
        rounded(self.0, self.1)
    }
}

impl<Wide: Pass<Second>, Second> Pass<(f16, Second)> for (f64, Wide) {
    #[inline]
    fn pass(self) -> (f16, Second) {
        (self.0.pass(), self.1.pass())
    }
}

/// What the rows call `T`.
type T = f16;

macro_rules! implementations {
    ($(
        $(#[$doc:meta])* $name:ident $(as $variant:ident)?
        ($($argument:ident: $type:ident),* $(; $second:ident: $second_type:ident)?) -> $result:ident $details:tt
    )*) => {
        #[allow(unused_parens, reason = "they make a pair where there is a second result")]
        impl Scalars<T> for Halves {
            $(#[inline]
            fn $name($($argument: $type),*) -> ($result $(, $second_type)?) {
                forms::$name($($argument.pass()),*).pass()
            })*
        }
    };
}
with_rows!(implementations);
