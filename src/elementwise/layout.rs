//! Where a view's elements lie in its buffer.

use super::Flaw;
use core::ops::RangeInclusive;

/// The most dimensions that a view can have.
pub const MAX_RANK: usize = 6;

/// A shape, strides and an offset, all in elements and outermost first.
///
/// A faulty layout is reported by the call that uses it, which can say whose it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    rank: usize,
    shape: [usize; MAX_RANK],
    strides: [isize; MAX_RANK],
    offset: usize,
    flaw: Option<Flaw>,
}

impl Layout {
    /// One element, which broadcasts to any shape.
    pub(super) const SINGLE: Self =
        Self { rank: 0, shape: [1; MAX_RANK], strides: [0; MAX_RANK], offset: 0, flaw: None };

    /// Element `[i, j, ...]` lies at `offset + i * strides[0] + j * strides[1] + ...`. A stride may be
    /// zero or negative.
    #[inline(always)]
    pub fn new(shape: &[usize], strides: &[isize], offset: usize) -> Self {
        let mut layout = Self { offset, ..Self::SINGLE };
        if shape.len() > MAX_RANK {
            layout.flaw = Some(Flaw::Rank(shape.len()));
        } else if strides.len() != shape.len() {
            layout.flaw = Some(Flaw::Strides(strides.len()));
        } else {
            layout.rank = shape.len();
            for (place, (&extent, &stride)) in shape.iter().zip(strides).enumerate() {
                (layout.shape[place], layout.strides[place]) = (extent, stride);
            }
        }
        layout
    }

    /// Row-major with no gaps, from the start of the buffer.
    #[inline]
    pub fn contiguous(shape: &[usize]) -> Self {
        let (mut strides, mut size) = ([0; MAX_RANK], 1isize);
        let strides = &mut strides[..shape.len().min(MAX_RANK)];
        for (stride, &extent) in strides.iter_mut().zip(shape).rev() {
            *stride = size;
            // Strides wrap only where the element count overflows, and that is refused.
            size = size.wrapping_mul(extent as isize);
        }
        Self::new(shape, strides, 0)
    }

    /// The same layout, with its first element at `offset`.
    #[must_use]
    #[inline]
    pub fn at(self, offset: usize) -> Self {
        Self { offset, ..self }
    }

    /// The same elements, with the last two dimensions swapped if there are two.
    #[must_use]
    pub fn transposed(mut self) -> Self {
        if let Some(outer) = self.rank.checked_sub(2) {
            self.shape.swap(outer, outer + 1);
            self.strides.swap(outer, outer + 1);
        }
        self
    }

    /// The extents.
    #[inline]
    pub fn shape(&self) -> &[usize] {
        &self.shape[..self.rank]
    }

    /// The strides.
    #[inline]
    pub fn strides(&self) -> &[isize] {
        &self.strides[..self.rank]
    }

    /// The place of the first element.
    #[inline]
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// The number of elements, if all of them lie in a buffer of `len`.
    #[inline]
    pub(super) fn count_within(&self, len: usize) -> Result<usize, Flaw> {
        self.flaw.map_or(Ok(()), Err)?;
        if self.shape().contains(&0) {
            return Ok(0);
        }
        let count = self.shape().iter().try_fold(1isize, |count, &n| count.checked_mul(n.try_into().ok()?));
        match count.zip(self.reach()).ok_or(Flaw::Overflow)? {
            (_, reach) if *reach.start() < 0 => Err(Flaw::OutOfBounds { index: *reach.start(), len }),
            (_, reach) if *reach.end() as usize >= len => Err(Flaw::OutOfBounds { index: *reach.end(), len }),
            (count, _) => Ok(count as usize),
        }
    }

    /// The number of elements, if this has the shape of `other` in row-major order with no gaps, within a buffer of `len`.
    #[inline(always)]
    pub(super) fn dense_count(&self, other: &Self, len: usize) -> Option<usize> {
        let mut count = 1usize;
        // With fixed bounds, a layout that was just made stays in registers.
        for place in (0..MAX_RANK).rev().filter(|&place| place < self.rank) {
            let extent = self.shape[place];
            count = count
                .checked_mul(extent)
                .filter(|_| extent == other.shape[place] && self.strides[place] as usize == count)?;
        }
        (self.flaw.is_none() && self.rank == other.rank && count <= len.checked_sub(self.offset)?)
            .then_some(count)
    }

    /// The lowest and the highest index of a view that is not empty, unless they overflow.
    #[inline(always)]
    pub(super) fn reach(&self) -> Option<RangeInclusive<isize>> {
        let mut ends = [isize::try_from(self.offset).ok()?; 2];
        for (&extent, &stride) in self.shape().iter().zip(self.strides()) {
            let end = &mut ends[usize::from(stride > 0)];
            *end = end.checked_add(stride.checked_mul(extent.saturating_sub(1).try_into().ok()?)?)?;
        }
        Some(ends[0]..=ends[1])
    }

    /// Where it has each element of `shape`, in row-major order, found the slow way for checking. Indices wrap
    /// at its own extents, which is both broadcasting and tiling.
    #[cfg(any(test, feature = "suite"))]
    pub(crate) fn places(&self, shape: &[usize]) -> Vec<usize> {
        let place = |mut number: usize| {
            let mut place = self.offset() as isize;
            for ((whole, own), stride) in
                shape.iter().rev().zip(self.shape().iter().rev()).zip(self.strides().iter().rev())
            {
                place += (number % whole % own) as isize * stride;
                number /= whole;
            }
            place as usize
        };
        (0..shape.iter().product()).map(place).collect()
    }
}

/// Where a four-dimensional image tensor keeps its channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channels {
    /// `[N][C][H][W]`.
    Nchw,
    /// `[N][H][W][C]`.
    Nhwc,
    /// MNN's `[C/4][N][H][W][4]`, in which the channels are padded to a multiple of four.
    Packed,
}

impl Channels {
    /// The layout of a tensor whose extents, in any order of storage, are `[n, c, h, w]`.
    pub fn tensor(self, [n, c, h, w]: [usize; 4]) -> Layout {
        match self {
            Self::Nchw => Layout::contiguous(&[n, c, h, w]),
            Self::Nhwc => Layout::contiguous(&[n, h, w, c]),
            Self::Packed => Layout::contiguous(&[c.div_ceil(4), n, h, w, 4]),
        }
    }

    /// The layout that broadcasts one value per channel, such as PReLU's slopes, over such a tensor.
    /// [`Channels::Packed`] reads values for the padding channels too.
    pub fn per_channel(self, channels: usize) -> Layout {
        self.tensor([1, channels, 1, 1])
    }
}
