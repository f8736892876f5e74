//! The functions of [`math`](super), for each element of slices of one length.
//!
//! With `std`, a function of one half builds a table of 128 KiB on its first call, in a few milliseconds.

use super::table::Table;
use crate::host::error::same_length;
use crate::{Rounding, SliceError, convert_slice, f16};

/// A float has more than twice a half's precision, so rounding a sum, product or quotient twice does no harm.
fn through_floats(
    x: &[f16],
    y: &[f16],
    output: &mut [f16],
    lane: impl Fn(f32, f32) -> f32,
) -> Result<(), SliceError> {
    const CHUNK: usize = 512;
    same_length(x, output).and(same_length(y, output))?;
    let (mut left, mut right) = ([0.0; CHUNK], [0.0; CHUNK]);
    for ((x, y), output) in x.chunks(CHUNK).zip(y.chunks(CHUNK)).zip(output.chunks_mut(CHUNK)) {
        let (left, right) = (&mut left[..x.len()], &mut right[..x.len()]);
        convert_slice(x, left, Rounding::Rte)?;
        convert_slice(y, right, Rounding::Rte)?;
        for (left, &right) in left.iter_mut().zip(&*right) {
            let result = lane(*left, right);
            *left = if result.is_nan() { f32::from_bits(0x7FC0_0000) } else { result };
        }
        convert_slice(left, output, Rounding::Rte)?;
    }
    Ok(())
}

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
        arithmetic { $($arithmetic:ident $sign:tt $arithmetic_doc:literal),* }
        several { $($several:ident($($argument:ident: $type:ty),*) $several_doc:literal),* }
        paired { $($paired:ident($($half:ident),*) -> $second:ident $paired_doc:literal),* }
    ) => {
        $(#[doc = $unary_doc]
        pub fn $unary(x: &[f16], output: &mut [f16]) -> Result<(), SliceError> {
            static TABLE: Table = Table::of(super::$unary);
            same_length(x, output).map(|()| TABLE.apply(x, output))
        })*
        $(#[doc = $arithmetic_doc]
        pub fn $arithmetic(x: &[f16], y: &[f16], output: &mut [f16]) -> Result<(), SliceError> {
            through_floats(x, y, output, |x, y| x $sign y)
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
