//! Operands in the host's memory.

use crate::elementwise::{Layout, Number};
use core::marker::PhantomData;

/// An operand without its type. Only the elements of its layout may be touched: the gaps between them can
/// belong to someone else.
#[derive(Clone, Copy, Debug)]
pub struct Memory {
    pub(super) start: *mut u8,
    pub(super) len: usize,
    pub(super) element_bytes: usize,
    pub(super) layout: Layout,
}

// SAFETY: it stands for a borrow of plain numbers, whose lifetime its holder keeps.
unsafe impl Send for Memory {}
// SAFETY: as above.
unsafe impl Sync for Memory {}

impl Memory {
    #[inline]
    pub(super) fn new<T>(start: *const T, len: usize, layout: Layout) -> Self {
        Self { start: start.cast_mut().cast(), len, element_bytes: size_of::<T>(), layout }
    }
}

/// Elements of a slice, to be read.
#[derive(Clone, Copy, Debug)]
pub struct View<'a, T>(pub(super) Memory, pub(super) PhantomData<&'a [T]>);

/// Elements of a slice, to be written.
#[derive(Debug)]
pub struct ViewMut<'a, T>(pub(super) Memory, pub(super) PhantomData<&'a mut [T]>);

impl<'a, T: Number> View<'a, T> {
    /// The elements of `slice` that `layout` picks.
    #[inline(always)]
    pub fn new(slice: &'a [T], layout: Layout) -> Self {
        Self(Memory::new(slice.as_ptr(), slice.len(), layout), PhantomData)
    }
}

impl<'a, T: Number> ViewMut<'a, T> {
    /// The elements of `slice` that `layout` picks.
    #[inline(always)]
    pub fn new(slice: &'a mut [T], layout: Layout) -> Self {
        Self(Memory::new(slice.as_mut_ptr(), slice.len(), layout), PhantomData)
    }

    #[inline(always)]
    pub(super) fn sink(&self) -> &Memory {
        &self.0
    }
}

/// The whole slice, in one dimension.
impl<'a, T: Number> From<&'a [T]> for View<'a, T> {
    #[inline(always)]
    fn from(slice: &'a [T]) -> Self {
        Self::new(slice, Layout::contiguous(&[slice.len()]))
    }
}

/// The whole slice, in one dimension.
impl<'a, T: Number> From<&'a mut [T]> for ViewMut<'a, T> {
    #[inline(always)]
    fn from(slice: &'a mut [T]) -> Self {
        Self::new(slice, Layout::contiguous(&[slice.len()]))
    }
}

/// Stands for the output's own elements as an input.
#[derive(Clone, Copy, Debug)]
pub struct InPlace;

/// A [`View`], a number or [`InPlace`], in a call whose output holds `Out`.
pub trait Input<Out>: Sealed {
    /// The type of its elements.
    type Number: Number;
}

pub trait Sealed {
    /// Valid while `self` and `output` are borrowed.
    fn source<Out>(&self, output: &ViewMut<Out>) -> Source;
}

pub struct Source {
    pub(super) memory: Memory,
    pub(super) in_place: bool,
}

impl<T: Number, Out> Input<Out> for View<'_, T> {
    type Number = T;
}

impl<T> Sealed for View<'_, T> {
    #[inline(always)]
    fn source<Out>(&self, _: &ViewMut<Out>) -> Source {
        Source { memory: self.0, in_place: false }
    }
}

impl<Out: Number> Input<Out> for InPlace {
    type Number = Out;
}

impl Sealed for InPlace {
    #[inline(always)]
    fn source<Out>(&self, output: &ViewMut<Out>) -> Source {
        Source { memory: output.0, in_place: true }
    }
}

/// Not `f64`, so that a bare `2.0` is an `f32`.
macro_rules! scalars {
    ($($type:ty),*) => {$(
        impl<Out> Input<Out> for $type {
            type Number = Self;
        }

        impl Sealed for $type {
            #[inline(always)]
            fn source<Out>(&self, _: &ViewMut<Out>) -> Source {
                Source { memory: Memory::new(self, 1, Layout::SINGLE), in_place: false }
            }
        }
    )*};
}

scalars!(f32, crate::f16, crate::bf16, i32, i8);
