//! Whole slices, on the widest vectors that the processor has.

use super::error::{SliceError, same_length};
use super::float::{Float, NanCode, Saturating};
use super::scalar::{ilogb, nan};
use super::vector::{Map, Path, Stores, convert_on};
use crate::reference::Rounding;

/// Converts each element of `input` into `output`, as [`convert`](crate::convert) does.
///
/// ```
/// use halfcl::{Rounding, convert_slice, f16};
/// let mut halves = [f16::ZERO; 2];
/// convert_slice(&[1e9f32, -1e9], &mut halves, Rounding::Rtp)?;
/// assert_eq!(halves, [f16::INFINITY, f16::MIN]);
/// # Ok::<(), halfcl::SliceError>(())
/// ```
#[inline]
pub fn convert_slice<S: Float, D: Float>(
    input: &[S],
    output: &mut [D],
    mode: Rounding,
) -> Result<(), SliceError> {
    same_length(input, output)?;
    let stores = Stores::for_bytes(size_of_val(input) + size_of_val(output));
    convert_on::<S, D, false>(Path::best(), input, output, mode, stores);
    Ok(())
}

/// Converts each element of `input` into `output`, as [`convert_sat`](crate::convert_sat) does.
#[inline]
pub fn convert_slice_sat<S: Float, D: Saturating>(
    input: &[S],
    output: &mut [D],
    mode: Rounding,
) -> Result<(), SliceError> {
    same_length(input, output)?;
    let stores = Stores::for_bytes(size_of_val(input) + size_of_val(output));
    convert_on::<S, D, true>(Path::best(), input, output, mode, stores);
    Ok(())
}

/// [`convert_slice`] on rayon's threads.
#[cfg(feature = "rayon")]
pub fn par_convert_slice<S: Float, D: Float>(
    input: &[S],
    output: &mut [D],
    mode: Rounding,
) -> Result<(), SliceError> {
    use rayon::prelude::*;
    /// Elements that take longer to convert than a thread takes to wake.
    const CHUNK: usize = 1 << 17;

    same_length(input, output)?;
    let stores = Stores::for_bytes(size_of_val(input) + size_of_val(output));
    let convert = |(input, output)| convert_on::<S, D, false>(Path::best(), input, output, mode, stores);
    input.par_chunks(CHUNK).zip(output.par_chunks_mut(CHUNK)).for_each(convert);
    Ok(())
}

/// The [`ilogb`] of each element of `input`.
#[inline]
pub fn ilogb_slice<T: Float>(input: &[T], output: &mut [i32]) -> Result<(), SliceError> {
    same_length(input, output)?;
    Path::best().run(Map { input, output, lane: ilogb });
    Ok(())
}

/// The [`nan`] of each element of `codes`.
#[inline]
pub fn nan_slice<C: NanCode>(codes: &[C], output: &mut [C::Float]) -> Result<(), SliceError> {
    same_length(codes, output)?;
    Path::best().run(Map { input: codes, output, lane: nan });
    Ok(())
}
