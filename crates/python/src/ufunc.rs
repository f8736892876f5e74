//! Turns the strided columns of one call of a NumPy loop into slices.

use std::borrow::Cow;
use std::ffi::c_char;
use std::ops::Range;
use std::slice;

/// Elements at a time, so that copies of strided columns stay in a cache.
const CHUNK: usize = 8192;

/// A stretch of each operand, to be taken in order: first the inputs, and then the outputs.
pub struct Columns<'a> {
    starts: &'a [*mut c_char],
    steps: &'a [isize],
    inputs: usize,
    stretch: Range<usize>,
    taken: usize,
}

impl<'a> Columns<'a> {
    /// The stretches of a loop over `len` elements, whose first `inputs` operands are read.
    pub fn all(
        starts: &'a [*mut c_char],
        steps: &'a [isize],
        inputs: usize,
        len: usize,
    ) -> impl Iterator<Item = Self> {
        (0..len).step_by(CHUNK).map(move |first| Self {
            starts,
            steps,
            inputs,
            stretch: first..len.min(first + CHUNK),
            taken: 0,
        })
    }

    fn next<T>(&mut self) -> Column<T> {
        let (start, step) = (self.starts[self.taken], self.steps[self.taken]);
        self.taken += 1;
        Column {
            first: start.wrapping_offset(self.stretch.start as isize * step).cast(),
            step,
            len: self.stretch.len(),
        }
    }

    /// # Safety
    /// The next operand must hold aligned values of `T`, and be apart from each output or start where that does.
    pub unsafe fn input<T: Copy>(&mut self) -> Cow<'a, [T]> {
        let is_overwritten = self.starts[self.inputs..].contains(&self.starts[self.taken]);
        let column = self.next::<T>();
        // SAFETY: the caller vouches for the elements, and those that are borrowed are not written.
        unsafe {
            if column.is_dense() && !is_overwritten {
                Cow::Borrowed(slice::from_raw_parts(column.first, column.len))
            } else {
                Cow::Owned((0..column.len).map(|place| column.at(place).read()).collect())
            }
        }
    }

    /// # Safety
    /// The next operand must have aligned room for values of `T`, apart from the other outputs.
    pub unsafe fn output<T: Copy + Default>(&mut self) -> Output<T> {
        let column = self.next();
        Output { scratch: (!column.is_dense()).then(|| vec![T::default(); column.len]), column }
    }
}

struct Column<T> {
    first: *mut T,
    /// In bytes.
    step: isize,
    len: usize,
}

impl<T> Column<T> {
    fn is_dense(&self) -> bool {
        self.step == size_of::<T>() as isize
    }

    fn at(&self, place: usize) -> *mut T {
        self.first.wrapping_byte_offset(place as isize * self.step)
    }
}

/// Results, which are in their places once this is dropped.
pub struct Output<T: Copy> {
    column: Column<T>,
    scratch: Option<Vec<T>>,
}

impl<T: Copy> Output<T> {
    pub fn slice(&mut self) -> &mut [T] {
        // SAFETY: without scratch the column is dense, and the caller of `Columns::output` has vouched for it.
        self.scratch
            .as_deref_mut()
            .unwrap_or_else(|| unsafe { slice::from_raw_parts_mut(self.column.first, self.column.len) })
    }
}

impl<T: Copy> Drop for Output<T> {
    fn drop(&mut self) {
        for (place, &value) in self.scratch.iter().flatten().enumerate() {
            // SAFETY: the caller of `Columns::output` has vouched for the column.
            unsafe { self.column.at(place).write(value) };
        }
    }
}
