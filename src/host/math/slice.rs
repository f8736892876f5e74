//! The functions of [`math`](super), for each element of slices of one length.
//!
//! With `std`, a function of one half builds a table of 128 KiB on its first call, in a few milliseconds.

use super::table::Table;
use crate::host::error::same_length;
use crate::{SliceError, f16};

macro_rules! elementwise {
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        #[doc = concat!("[`", stringify!($name), "`](super::", stringify!($name), ") of each element.")]
        pub fn $name($($argument: &[$type],)* output: &mut [$result]) -> Result<(), SliceError> {
            $(same_length($argument, output)?;)*
            for (index, output) in output.iter_mut().enumerate() {
                *output = super::$name($($argument[index]),*);
            }
            Ok(())
        }
    )*};
}

macro_rules! slices {
    (
        unary { $($unary:ident $unary_doc:literal),* }
        several { $($several:ident($($argument:ident: $type:ty),*) $several_doc:literal),* }
        paired { $($paired:ident($($half:ident),*) -> $second:ident $paired_doc:literal),* }
    ) => {
        $(#[doc = $unary_doc]
        pub fn $unary(x: &[f16], output: &mut [f16]) -> Result<(), SliceError> {
            static TABLE: Table = Table::of(super::$unary);
            same_length(x, output).map(|()| TABLE.apply(x, output))
        })*
        elementwise! { $($several($($argument: $type),*) -> f16;)* }
        $(#[doc = $paired_doc]
        pub fn $paired($($half: &[f16],)* first: &mut [f16], second: &mut [$second]) -> Result<(), SliceError> {
            $(same_length($half, first)?; same_length($half, second)?;)*
            for (index, (first, second)) in first.iter_mut().zip(second).enumerate() {
                (*first, *second) = super::$paired($($half[index]),*);
            }
            Ok(())
        })*
    };
}
super::with_rounded_functions!(slices);

elementwise! {
    mad(x: f16, y: f16, z: f16) -> f16;
    fabs(x: f16) -> f16;
    copysign(x: f16, y: f16) -> f16;
    nextafter(x: f16, y: f16) -> f16;
    isnan(x: f16) -> bool;
    isinf(x: f16) -> bool;
    isfinite(x: f16) -> bool;
    isnormal(x: f16) -> bool;
    signbit(x: f16) -> bool;
    isequal(x: f16, y: f16) -> bool;
    isnotequal(x: f16, y: f16) -> bool;
    isless(x: f16, y: f16) -> bool;
    islessequal(x: f16, y: f16) -> bool;
    isgreater(x: f16, y: f16) -> bool;
    isgreaterequal(x: f16, y: f16) -> bool;
    islessgreater(x: f16, y: f16) -> bool;
    isordered(x: f16, y: f16) -> bool;
    isunordered(x: f16, y: f16) -> bool;
}
