//! `ndarray`'s views as operands.

use super::view::{Memory, View, ViewMut};
use crate::elementwise::{Layout, Number};
use core::marker::PhantomData;
use ndarray::{ArrayView, ArrayViewMut, Dimension};

/// `first` is element `[0, 0, ...]`, which under a negative stride is not the lowest in memory.
#[inline(always)]
fn memory<T>(first: *const T, shape: &[usize], strides: &[isize]) -> Memory {
    let layout = Layout::new(shape, strides, 0);
    let (lowest, highest) = layout.reach().map_or((0, 0), |reach| reach.into_inner());
    Memory::new(first.wrapping_offset(lowest), highest.abs_diff(lowest) + 1, layout.at(lowest.unsigned_abs()))
}

impl<'a, T: Number, D: Dimension> From<ArrayView<'a, T, D>> for View<'a, T> {
    #[inline(always)]
    fn from(view: ArrayView<'a, T, D>) -> Self {
        Self(memory(view.as_ptr(), view.shape(), view.strides()), PhantomData)
    }
}

impl<'a, T: Number, D: Dimension> From<ArrayViewMut<'a, T, D>> for ViewMut<'a, T> {
    #[inline(always)]
    fn from(mut view: ArrayViewMut<'a, T, D>) -> Self {
        Self(memory(view.as_mut_ptr(), view.shape(), view.strides()), PhantomData)
    }
}
