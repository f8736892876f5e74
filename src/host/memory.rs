//! The device's load and store families, with the same offsets and strides.

use super::{Float, SliceError, convert, convert_slice};
use crate::reference::Rounding;
use core::ops::Range;

/// `vload_half{N}`: the `N` elements from `N * offset`, as floats. `N` is 1, 2, 3, 4, 8 or 16.
///
/// ```
/// let halves = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0].map(halfcl::f16::from_f32);
/// assert_eq!(halfcl::vload(1, &halves), Ok([3.0, 4.0, 5.0]));
/// assert_eq!(halfcl::vloada(1, &halves), Ok([4.0, 5.0, 6.0]));
/// ```
#[doc(alias = "vload_half")]
#[inline]
pub fn vload<const N: usize, T: Float>(offset: usize, memory: &[T]) -> Result<[f32; N], SliceError> {
    load(offset, N, memory)
}

/// `vloada_half{N}`: as [`vload`], but three elements are four apart. The slice needs no alignment.
#[doc(alias = "vloada_half")]
#[inline]
pub fn vloada<const N: usize, T: Float>(offset: usize, memory: &[T]) -> Result<[f32; N], SliceError> {
    load(offset, N.next_power_of_two(), memory)
}

/// `vstore_half{N}`: rounds `values` into the `N` elements from `N * offset`.
#[doc(alias = "vstore_half")]
#[inline]
pub fn vstore<const N: usize, S: Float, T: Float>(
    values: [S; N],
    offset: usize,
    memory: &mut [T],
    mode: Rounding,
) -> Result<(), SliceError> {
    let range = range::<N>(offset, N, memory.len())?;
    transfer(&values, &mut memory[range], mode)
}

/// `vstorea_half{N}`: as [`vstore`], but three elements are four apart. The fourth is not touched.
#[doc(alias = "vstorea_half")]
#[inline]
pub fn vstorea<const N: usize, S: Float, T: Float>(
    values: [S; N],
    offset: usize,
    memory: &mut [T],
    mode: Rounding,
) -> Result<(), SliceError> {
    let range = range::<N>(offset, N.next_power_of_two(), memory.len())?;
    transfer(&values, &mut memory[range], mode)
}

#[inline(always)]
fn load<const N: usize, T: Float>(
    offset: usize,
    stride: usize,
    memory: &[T],
) -> Result<[f32; N], SliceError> {
    let mut values = [0.0; N];
    transfer(&memory[range::<N>(offset, stride, memory.len())?], &mut values, Rounding::Rte)?;
    Ok(values)
}

/// A few lanes are converted sooner than a vector path is chosen.
#[inline(always)]
fn transfer<S: Float, D: Float>(input: &[S], output: &mut [D], mode: Rounding) -> Result<(), SliceError> {
    if input.len() > 4 {
        return convert_slice(input, output, mode);
    }
    output.iter_mut().zip(input).for_each(|(output, &input)| *output = convert(input, mode));
    Ok(())
}

#[inline(always)]
fn range<const N: usize>(offset: usize, stride: usize, len: usize) -> Result<Range<usize>, SliceError> {
    const { assert!(matches!(N, 1..=4 | 8 | 16), "a vector has 1, 2, 3, 4, 8 or 16 elements") };
    let end = offset.checked_mul(stride).and_then(|start| start.checked_add(N)).filter(|&end| end <= len);
    end.map(|end| end - N..end).ok_or(SliceError::OutOfRange { offset, stride, width: N, len })
}
