//! The math functions on halves.
//!
//! Each row needs a function of its name among the `forms`. A result that is wider than a half is then rounded once.

mod table;
mod through_floats;

use super::directed::Directed;
use super::encodings::Unchanged;
use super::floats::Floats;
use super::real::{Pass, Real, Scalars, Slices, nearest, rounded};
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

/// The slice form of a row, where there is one that beats a loop over the scalar form.
macro_rules! faster_slices {
    (add $parameters:tt -> T) => { faster_slices!(@through_floats add +); };
    (sub $parameters:tt -> T) => { faster_slices!(@through_floats sub -); };
    (mul $parameters:tt -> T) => { faster_slices!(@through_floats mul *); };
    (div $parameters:tt -> T) => { faster_slices!(@through_floats div /); };
    (@through_floats $name:ident $operator:tt) => {
        fn $name(x: &[f16], y: &[f16], output: &mut [f16]) {
            through_floats::apply(x, y, output, |x, y| x $operator y);
        }
    };
    (atan2 $parameters:tt -> T) => { faster_slices!(@round_twice atan2); };
    (atan2pi $parameters:tt -> T) => { faster_slices!(@round_twice atan2pi); };
    (hypot $parameters:tt -> T) => { faster_slices!(@round_twice hypot); };
    (pow $parameters:tt -> T) => { faster_slices!(@round_twice pow); };
    (powr $parameters:tt -> T) => { faster_slices!(@round_twice powr); };
    (@round_twice $name:ident) => {
        fn $name(x: &[f16], y: &[f16], output: &mut [f16]) {
            through_floats::round_twice(x, y, output, <Floats as Slices<f32>>::$name, <Halves as Scalars<f16>>::$name);
        }
    };
    // Its loop vectorises.
    (fabs $parameters:tt -> T) => {};
    ($name:ident($x:ident: T) -> T) => {
        fn $name(x: &[f16], output: &mut [f16]) {
            static TABLE: table::Table = table::Table::of(<Halves as Scalars<f16>>::$name);
            TABLE.apply(x, output);
        }
    };
    ($name:ident $parameters:tt -> $result:ident) => {};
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

        impl Slices<T> for Halves {
            $(faster_slices!($name($($argument: $type),* $(; $second)?) -> $result);)*
        }
    };
}
with_rows!(implementations);
