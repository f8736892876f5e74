//! Conversions between halves and integers. They go through a float, which holds every half, and every integer that
//! does not overflow one.

use super::error::{SliceError, same_length};
use super::float::Plain;
use super::scalar::convert;
use super::vector::{Map, Path};
use crate::f16;
use crate::reference::Rounding;

/// An integer of 8 to 64 bits, signed or not. Only halfcl can implement it.
pub trait Integer: Plain {
    #[doc(hidden)]
    fn nearest_float(self) -> f32;
    #[doc(hidden)]
    fn saturating_from_float(value: f32) -> Self;
}

impl Plain for u8 {}
impl Plain for i16 {}
impl Plain for i64 {}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl Integer for $integer {
            #[inline(always)]
            fn nearest_float(self) -> f32 {
                self as f32
            }

            #[inline(always)]
            fn saturating_from_float(value: f32) -> Self {
                value as Self
            }
        }
    )*};
}
integers!(i8, u8, i16, u16, i32, u32, i64, u64);

/// Rounds an integer to a half. Overflow gives infinity or the largest number, as `mode` says.
///
/// ```
/// use halfcl::{Rounding, f16, half_from_integer};
/// assert_eq!(half_from_integer(2049, Rounding::Rtp).to_f32(), 2050.0);
/// assert_eq!(half_from_integer(u64::MAX, Rounding::Rtz), f16::MAX);
/// ```
#[inline(always)]
pub fn half_from_integer<I: Integer>(value: I, mode: Rounding) -> f16 {
    convert(value.nearest_float(), mode)
}

/// Rounds a half to an integer. One out of range gives the nearest that the type has, and a NaN gives 0.
///
/// ```
/// use halfcl::{Rounding, f16, half_to_integer};
/// assert_eq!(half_to_integer::<i32>(f16::from_f32(-2.5), Rounding::Rte), -2);
/// assert_eq!(half_to_integer::<u8>(f16::MAX, Rounding::Rtz), 255);
/// ```
#[inline(always)]
pub fn half_to_integer<I: Integer>(value: f16, mode: Rounding) -> I {
    /// Floats of this size are whole numbers, so adding it rounds any half.
    const WHOLE: f32 = (3 << 22) as f32;
    let value: f32 = convert(value, Rounding::Rte);
    let nearest = (value + WHOLE) - WHOLE;
    I::saturating_from_float(match mode {
        Rounding::Rte => nearest,
        Rounding::Rtz => value,
        Rounding::Rtp => nearest + f32::from(nearest < value),
        Rounding::Rtn => nearest - f32::from(nearest > value),
    })
}

/// [`half_from_integer`] of each element of `input`.
#[inline]
pub fn half_from_integer_slice<I: Integer>(
    input: &[I],
    output: &mut [f16],
    mode: Rounding,
) -> Result<(), SliceError> {
    same_length(input, output)?;
    Path::best().run(Map { input, output, lane: move |value| half_from_integer(value, mode) });
    Ok(())
}

/// [`half_to_integer`] of each element of `input`.
#[inline]
pub fn half_to_integer_slice<I: Integer>(
    input: &[f16],
    output: &mut [I],
    mode: Rounding,
) -> Result<(), SliceError> {
    same_length(input, output)?;
    Path::best().run(Map { input, output, lane: move |value| half_to_integer(value, mode) });
    Ok(())
}
