//! The functions of [`math`](super), for each element of slices of one length.
//!
//! With `std`, a function of one half builds a table of 128 KiB on its first call, in a few milliseconds. On floats
//! most functions take vector instructions.

use super::real::{Real, Slices};
use super::rows::with_rows;
use crate::host::error::{SliceError, same_length};

macro_rules! wrappers {
    ($(
        $(#[$doc:meta])* $name:ident $(as $variant:ident)?
        ($($argument:ident: $type:ident),* $(; $second:ident: $second_type:ident)?) -> $result:ident $details:tt
    )*) => {$(
        $(#[$doc])*
        pub fn $name<T: Real>(
            $($argument: &[$type],)*
            output: &mut [$result]
            $(, $second: &mut [$second_type])?
        ) -> Result<(), SliceError> {
            $(same_length($argument, output)?;)*
            $(same_length(output, $second)?;)?
            <T::Forms as Slices<T>>::$name($($argument,)* output $(, $second)?);
            Ok(())
        }
    )*};
}
with_rows!(wrappers);

macro_rules! geometric {
    ($($name:ident($($argument:ident),*) -> $result:ty;)*) => {$(
        #[doc = concat!("[`", stringify!($name), "`](super::", stringify!($name), ") of each vector.")]
        pub fn $name<T: Real, const N: usize>($($argument: &[[T; N]],)* output: &mut [$result]) -> Result<(), SliceError> {
            $(same_length($argument, output)?;)*
            for (index, output) in output.iter_mut().enumerate() {
                *output = super::$name($($argument[index]),*);
            }
            Ok(())
        }
    )*};
}

geometric! {
    dot(x, y) -> T;
    distance(x, y) -> T;
    length(x) -> T;
    normalize(x) -> [T; N];
    cross(x, y) -> [T; N];
}
