//! The math functions on floats.
//!
//! Each row needs a function of its name in `forms`. None shares its method with the device's, which it judges. The
//! slices of `vector` do, and fall back on the forms wherever they are in doubt.

mod forms;
mod hardest;
mod long;
mod two;
mod vector;

#[cfg(feature = "suite")]
pub use forms::{ROUNDED, Rounded};

use super::directed::Directed;
use super::encodings::Unchanged;
use super::real::{Pass, Real, Scalars, Slices, rounded};
use super::rows::with_rows;
use crate::Rounding;
use crate::host::flushing::without_flushing;
use crate::host::vector::{Isa, Path, Task};

pub struct Floats;

impl Real for f32 {
    type Forms = Floats;
}

impl Pass<f64> for f32 {
    #[inline]
    fn pass(self) -> f64 {
        self.into()
    }
}

/// What a form returns.
trait Outcome {
    type Finished;
    fn finish(self) -> Self::Finished;
}

macro_rules! outcomes {
    ($($type:ty => $finished:ty, |$value:ident| $body:expr;)*) => {$(
        impl Outcome for $type {
            type Finished = $finished;

            #[inline(always)]
            fn finish(self) -> $finished {
                let $value = self;
                $body
            }
        }
    )*};
}

outcomes! {
    f32 => f32, |value| if value.is_nan() { f32::from_bits(0x7FC0_0000) } else { value };
    f64 => f32, |value| (value as f32).finish();
    Directed => f32, |value| if value.1 == Rounding::Rte { value.0.finish() } else { rounded(value.0, value.1) };
    Unchanged<f32> => f32, |value| value.0;
    bool => bool, |value| value;
    i32 => i32, |value| value;
}

impl<First: Outcome, Second: Outcome> Outcome for (First, Second) {
    type Finished = (First::Finished, Second::Finished);

    #[inline]
    fn finish(self) -> Self::Finished {
        (self.0.finish(), self.1.finish())
    }
}

/// A loop that needs nothing of the instruction set but to be compiled for it.
struct Plain<Work>(Work);

impl<Work: FnOnce()> Task for Plain<Work> {
    #[inline(always)]
    fn run<I: Isa>(self, _: I) {
        self.0();
    }
}

/// What the rows call `T`.
type T = f32;

macro_rules! implementations {
    ($(
        $(#[$doc:meta])* $name:ident $(as $variant:ident)?
        ($($argument:ident: $type:ident),* $(; $second:ident: $second_type:ident)?) -> $result:ident $details:tt
    )*) => {
        #[allow(unused_parens, reason = "they make a pair where there is a second result")]
        impl Scalars<T> for Floats {
            $(#[inline]
            fn $name($($argument: $type),*) -> ($result $(, $second_type)?) {
                without_flushing(|| forms::$name($($argument.pass()),*).finish())
            })*
        }

        #[allow(unused_parens, reason = "as above")]
        impl Slices<T> for Floats {
            $(fn $name($($argument: &[$type],)* output: &mut [$result] $(, $second: &mut [$second_type])?) {
                $(let $argument = &$argument[..output.len()];)*
                $(let $second = &mut $second[..output.len()];)?
                without_flushing(|| {
                    vector::apply_or!($name, [$($argument),*], output $(, $second)?, {
                        Path::best().run(Plain(#[inline(always)] move || {
                            for (index, output) in output.iter_mut().enumerate() {
                                // SAFETY: each slice has just been cut to the output's length.
                                unsafe {
                                    (*output $(, *$second.get_unchecked_mut(index))?) =
                                        forms::$name($((*$argument.get_unchecked(index)).pass()),*).finish();
                                }
                            }
                        }))
                    })
                })
            })*
        }
    };
}
with_rows!(implementations);
