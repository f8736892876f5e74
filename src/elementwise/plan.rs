//! Checks a call's layouts, and reduces them to the fewest dimensions in the output's order.

use super::overlap::overlaps_itself;
use super::{Error, Flaw, Layout, MAX_RANK, Operand};

/// Tiling splits a dimension in two.
pub const MOST_DIMENSIONS: usize = 2 * MAX_RANK;

/// Below this extent, a transposed operand stays in cache without tiles.
const LEAST_TRANSPOSED: usize = 16;

#[derive(Clone, Copy, Debug)]
pub struct Dimension {
    pub extent: usize,
    /// For each [`Operand`].
    pub strides: [isize; 3],
}

/// A numbering of a call's elements from 0 to `count`.
#[derive(Clone, Debug)]
pub struct Plan {
    pub count: usize,
    /// Where each operand has element 0.
    pub offsets: [usize; 3],
    /// Innermost first. Those past `rank` mean nothing, but a single element has a first extent of 1.
    pub dimensions: [Dimension; MOST_DIMENSIONS],
    pub rank: usize,
    /// Whether an input runs along the second dimension, so that the first two are best taken in tiles.
    pub transposed: bool,
}

impl Plan {
    /// `views` are the layouts of the three operands, each with the length of its buffer.
    #[inline]
    pub fn new(views: [(&Layout, usize); 3], tiled: bool) -> Result<Self, Error> {
        let mut plan = Self {
            count: 0,
            offsets: views.map(|(layout, _)| layout.offset()),
            dimensions: [Dimension { extent: 1, strides: [0; 3] }; MOST_DIMENSIONS],
            rank: 0,
            transposed: false,
        };
        // The output comes last, and its count stays.
        for (operand, (layout, len)) in Operand::ALL.into_iter().zip(views) {
            plan.count = layout.count_within(len).map_err(|flaw| operand.has(flaw))?;
        }
        let layouts = views.map(|(layout, _)| layout);
        for from_end in 1..=layouts.iter().map(|layout| layout.shape().len()).max().unwrap_or(0) {
            plan.broadcast(layouts, from_end, tiled)?;
        }
        if plan.count > 1 {
            plan.simplify();
            if !plan.is_nested() && overlaps_itself(layouts[2]).map_err(|flaw| Operand::Output.has(flaw))? {
                return Err(Operand::Output.has(Flaw::OverlapsItself));
            }
            plan.find_transposition();
        }
        Ok(plan)
    }

    pub fn dimensions(&self) -> &[Dimension] {
        &self.dimensions[..self.rank]
    }

    /// Joins a short innermost dimension that is 3 or divides `lanes` to the next, if each operand runs on through
    /// both or reads the same short row again. Those get the stride 0, and their period is returned.
    #[cfg(feature = "opencl")]
    pub fn fold_repetitions(&mut self, lanes: usize) -> [usize; 3] {
        let [inner, outer, ..] = self.dimensions;
        let repeats = |place: usize| (inner.strides[place], outer.strides[place]) == (1, 0);
        let runs_on =
            |place: usize| inner.strides[place].wrapping_mul(inner.extent as isize) == outer.strides[place];
        if self.rank < 2
            || (inner.extent != 3 && !lanes.is_multiple_of(inner.extent))
            || inner.extent > lanes
            || !(0..3).all(|place| repeats(place) || runs_on(place))
        {
            return [1; 3];
        }
        let strides = [0, 1, 2].map(|place| if repeats(place) { 0 } else { inner.strides[place] });
        self.dimensions.copy_within(1.., 0);
        self.dimensions[0] = Dimension { extent: inner.extent * outer.extent, strides };
        self.rank -= 1;
        [0, 1, 2].map(|place| if repeats(place) { inner.extent } else { 1 })
    }

    /// Whether the operand in `place` has its elements in this order, with no gaps.
    #[cfg(feature = "opencl")]
    pub fn is_dense(&self, place: usize) -> bool {
        let next = |covered: usize, dimension: &Dimension| {
            (dimension.strides[place] == covered as isize).then_some(covered * dimension.extent)
        };
        self.dimensions().iter().try_fold(1, next).is_some()
    }

    /// Adds one dimension of the output, counted from its innermost.
    #[inline]
    fn broadcast(&mut self, layouts: [&Layout; 3], from_end: usize, tiled: bool) -> Result<(), Error> {
        let place = |layout: &Layout| layout.shape().len().checked_sub(from_end);
        let extents = layouts.map(|layout| place(layout).map_or(1, |place| layout.shape()[place]));
        let output = extents[2];
        let (mut strides, mut period) = ([0; 3], output);
        for (index, (layout, extent)) in layouts.into_iter().zip(extents).enumerate() {
            let Some(dimension) = place(layout).filter(|_| extent != 1) else { continue };
            let tiled = tiled && index == Operand::Right as usize;
            if tiled && output.checked_rem(extent) == Some(0) {
                period = extent;
            } else if extent != output {
                return Err(Operand::ALL[index].has(Flaw::Extent { dimension, extent, output, tiled }));
            }
            strides[index] = layout.strides()[dimension];
        }
        if self.count > 1 && output > 1 {
            self.push(period, strides);
            if period < output {
                self.push(output / period, [strides[0] * period as isize, 0, strides[2] * period as isize]);
            }
        }
        Ok(())
    }

    /// Turns the dimension so that the output runs forward.
    #[inline]
    fn push(&mut self, extent: usize, mut strides: [isize; 3]) {
        if strides[2] < 0 {
            for (offset, stride) in self.offsets.iter_mut().zip(&mut strides) {
                *offset = offset.wrapping_add_signed(*stride * (extent as isize - 1));
                *stride = -*stride;
            }
        }
        self.dimensions[self.rank] = Dimension { extent, strides };
        self.rank += 1;
    }

    /// Sorts by the output's strides, and joins neighbours that every operand runs straight through.
    #[inline]
    fn simplify(&mut self) {
        self.dimensions[..self.rank].sort_unstable_by_key(|dimension| dimension.strides[2]);
        let mut last = 0;
        for next in 1..self.rank {
            let outer =
                core::mem::replace(&mut self.dimensions[next], Dimension { extent: 1, strides: [0; 3] });
            let inner = &mut self.dimensions[last];
            if inner.strides.map(|stride| stride.wrapping_mul(inner.extent as isize)) == outer.strides {
                inner.extent *= outer.extent;
            } else {
                last += 1;
                self.dimensions[last] = outer;
            }
        }
        self.rank = last + 1;
    }

    /// Whether each of the output's strides steps over all that lies within it.
    #[inline]
    fn is_nested(&self) -> bool {
        let mut reach = 0;
        self.dimensions().iter().all(|&Dimension { extent, strides: [.., stride] }| {
            let clear = stride > reach;
            reach += stride * (extent as isize - 1);
            clear
        })
    }

    #[inline]
    fn find_transposition(&mut self) {
        let inner = self.dimensions[0];
        for input in [0, 1] {
            let step = |dimension: &Dimension| dimension.strides[input].unsigned_abs();
            let runs_along = |other: &Dimension| step(other) == 1 && other.extent >= LEAST_TRANSPOSED;
            if step(&inner) > 1
                && inner.extent >= LEAST_TRANSPOSED
                && let Some(place) = self.dimensions().iter().position(runs_along)
            {
                self.dimensions[1..=place].rotate_right(1);
                self.transposed = true;
                return;
            }
        }
    }
}
