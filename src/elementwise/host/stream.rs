//! Moves a call's elements between their layouts and contiguous chunks.

use super::tile::{self, Tile};
use super::view::{Memory, Source};
use super::words::Conversion;
use crate::elementwise::plan::{MOST_DIMENSIONS, Plan};
use crate::elementwise::{Error, Layout};
use bytemuck::{Pod, cast_slice, cast_slice_mut};
use core::slice;

/// Elements at a time: all of a chunk's buffers fit the first-level cache.
const CHUNK: usize = 1024;
/// A small call clears only small buffers.
const SMALL_CHUNK: usize = 64;
/// A row this long is worth a chunk of its own, in which no operand needs to be gathered.
const LONG_ROW: usize = 128;

/// The bytes that an operator computes in, and those of the widest element.
pub const WORD: usize = size_of::<u32>();
const WIDEST_ELEMENT: usize = size_of::<f64>();
/// Scratch bytes for one element of an operand, which has it as stored and as a word; and of all three.
const OPERAND_SCRATCH: usize = WIDEST_ELEMENT + WORD;
const SCRATCH: usize = 3 * OPERAND_SCRATCH;
const LINE: usize = size_of::<Line>();

/// Fills a chunk of the output from chunks of the two inputs.
type Compute<'a> = &'a dyn Fn(&[u8], &[u8], &mut [u8]);

/// A checked call. Its operands must stay borrowed until it has run.
pub struct Call<'a> {
    plan: Plan,
    inputs: [Option<&'a Source>; 2],
    output: &'a Memory,
}

impl<'a> Call<'a> {
    pub fn new(
        left: &'a Source,
        right: Option<&'a Source>,
        output: &'a Memory,
        tiled: bool,
    ) -> Result<Self, Error> {
        fn view(memory: &Memory) -> (&Layout, usize) {
            (&memory.layout, memory.len)
        }
        let right_view = right.map_or((&Layout::SINGLE, 1), |right| view(&right.memory));
        let plan = Plan::new([view(&left.memory), right_view, view(output)], tiled)?;
        Ok(Self { plan, inputs: [Some(left), right], output })
    }

    pub fn run(&self, widen: [Conversion; 2], narrow: Conversion, compute: Compute) {
        match self.plan.count {
            0 => {}
            1..=SMALL_CHUNK => {
                self.run_in(&mut [Line::default(); SCRATCH * SMALL_CHUNK / LINE], widen, narrow, compute)
            }
            _ => self.run_in(&mut [Line::default(); SCRATCH * CHUNK / LINE], widen, narrow, compute),
        }
    }

    fn run_in(&self, scratch: &mut [Line], widen: [Conversion; 2], narrow: Conversion, compute: Compute) {
        // SAFETY: a line is plain bytes, with no padding.
        let scratch = unsafe { slice::from_raw_parts_mut(scratch.as_mut_ptr().cast(), size_of_val(scratch)) };
        let capacity = scratch.len() / SCRATCH;
        let mut parts = scratch
            .chunks_exact_mut(OPERAND_SCRATCH * capacity)
            .map(|part| part.split_at_mut(WIDEST_ELEMENT * capacity));
        let mut reader = |place: usize| {
            let (stored, words) = parts.next()?;
            let Source { memory, in_place } = self.inputs[place]?;
            let walk = Walk::new(&self.plan, place, memory);
            Some(Reader {
                walk,
                in_place: *in_place,
                widen: widen[place],
                stored,
                words,
                held: None,
                tile: None,
            })
        };
        let (mut left, mut right) = (reader(0), reader(1));
        let mut tile;
        let takes_tile = |reader: &&mut Reader| reader.takes_tile(self.plan.dimensions[0].extent);
        if self.plan.transposed
            && let Some(reader) = left.iter_mut().chain(&mut right).find(takes_tile)
        {
            tile = Tile::EMPTY;
            reader.tile = Some(&mut tile);
        }
        let (stored, words) = parts.next().expect("three parts");
        let walk = Walk::new(&self.plan, 2, self.output);

        // An input that repeats within a chunk is fetched once, if every chunk starts a repetition.
        let periods = [&left, &right].into_iter().flatten().map(|reader| reader.walk.period);
        let period = periods.filter(|&period| period <= capacity).max().unwrap_or(1);
        let most = capacity - capacity % period;
        let mut process = |start: usize, len: usize| {
            // SAFETY: the loops below ask only for elements of the plan, and the call holds its operands.
            let [a, b] = [&mut left, &mut right]
                .map(|input| input.as_mut().map_or(&[][..], |r| unsafe { r.read(start, len) }));
            let straight = walk.straight(start, len);
            let bytes = len * walk.element_bytes;
            // SAFETY: these are the output's own elements, and an input that is the output has been copied.
            let target =
                straight.map_or(&mut stored[..bytes], |at| unsafe { slice::from_raw_parts_mut(at, bytes) });
            if let Some(narrow) = narrow {
                compute(a, b, &mut words[..len * WORD]);
                narrow(&words[..len * WORD], target);
            } else {
                compute(a, b, target);
            }
            if straight.is_none() {
                // SAFETY: as for the inputs; the output is borrowed mutably, and `target` is scratch.
                unsafe { walk.transfer::<true>(start, target) };
            }
        };

        let (count, row) = (self.plan.count, self.plan.dimensions[0].extent);
        let (row, width) = match row {
            _ if self.plan.transposed => (row, capacity.min(tile::WIDTH)),
            LONG_ROW.. if period < row => (row, capacity),
            _ => (count, most),
        };
        // Columns of tiles keep a transposed input's cache lines from one row to the next.
        let band = if self.plan.transposed { width } else { row };
        for first in (0..row).step_by(band) {
            let end = row.min(first + band);
            for row_start in (0..count).step_by(row) {
                (first..end)
                    .step_by(width)
                    .for_each(|column| process(row_start + column, width.min(end - column)));
            }
        }
    }
}

/// A cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Line(#[expect(dead_code, reason = "it is read as bytes")] [u64; 8]);

struct Reader<'a> {
    walk: Walk,
    in_place: bool,
    widen: Conversion,
    stored: &'a mut [u8],
    words: &'a mut [u8],
    /// The phase in the walk's period, and the length, of what the buffers hold.
    held: Option<(usize, usize)>,
    /// With one, each read must be of the columns of the last, one row down, until the plane ends.
    tile: Option<&'a mut Tile>,
}

impl Reader<'_> {
    /// Whether it has words whose neighbours in memory are those of a column, in rows of `width`.
    fn takes_tile(&self, width: usize) -> bool {
        let Walk { dimensions: [(extent, step), (_, row_step), ..], rank, element_bytes, .. } = self.walk;
        let runs_down = rank > 1 && extent == width && step.unsigned_abs() > 1 && row_step == 1;
        runs_down && element_bytes == WORD && self.widen.is_none()
    }

    /// # Safety
    /// The plan must have `len` elements from number `start` on, and the operand must still be borrowed.
    #[inline(always)]
    unsafe fn read(&mut self, start: usize, len: usize) -> &[u8] {
        if let Some(tile) = &mut self.tile {
            if tile.is_used_up() {
                let (mut row, [(_, step), (rows, _), ..]) = (0, self.walk.dimensions);
                let distance = self
                    .walk
                    .locate(start, |place, coordinate| row = if place == 1 { coordinate } else { row });
                // SAFETY: these columns of the rows down to the plane's end are the input's own elements.
                unsafe {
                    tile.fill(self.walk.first.cast::<u32>().wrapping_offset(distance), step, len, rows - row)
                };
            }
            return cast_slice(tile.take_row());
        }
        let bytes = len * self.walk.element_bytes;
        let phase = if start < self.walk.period { start } else { start % self.walk.period };
        if self.held.is_none_or(|(held_phase, held_len)| held_phase != phase || held_len < len) {
            let stored = match self.walk.straight(start, len) {
                // SAFETY: these are the input's own elements, and nothing writes them during this borrow.
                Some(at) if !self.in_place || self.widen.is_some() => unsafe {
                    slice::from_raw_parts(at, bytes)
                },
                _ => {
                    // SAFETY: the caller vouches for the elements, which are only read.
                    unsafe { self.walk.transfer::<false>(start, &mut self.stored[..bytes]) };
                    self.held = Some((phase, len));
                    &self.stored[..bytes]
                }
            };
            match self.widen {
                Some(widen) => widen(stored, &mut self.words[..len * WORD]),
                None => return stored,
            }
            self.held = Some((phase, len));
        }
        if self.widen.is_some() { &self.words[..len * WORD] } else { &self.stored[..bytes] }
    }
}

/// One operand's way through the plan, in as few dimensions as it needs by itself.
struct Walk {
    first: *mut u8,
    element_bytes: usize,
    /// Extents and strides, innermost first.
    dimensions: [(usize, isize); MOST_DIMENSIONS],
    rank: usize,
    /// After this many elements it starts again.
    period: usize,
}

impl Walk {
    fn new(plan: &Plan, place: usize, memory: &Memory) -> Self {
        let first = memory.start.wrapping_add(plan.offsets[place] * memory.element_bytes);
        let dimensions = [(1, 1); MOST_DIMENSIONS];
        let mut walk = Self { first, element_bytes: memory.element_bytes, dimensions, rank: 0, period: 1 };
        let mut covered = 1;
        for dimension in plan.dimensions() {
            let stride = dimension.strides[place];
            match walk.dimensions[..walk.rank].last_mut() {
                Some((extent, inner)) if inner.wrapping_mul(*extent as isize) == stride => {
                    *extent *= dimension.extent
                }
                _ => {
                    walk.dimensions[walk.rank] = (dimension.extent, stride);
                    walk.rank += 1;
                }
            }
            covered *= dimension.extent;
            walk.period = if stride == 0 { walk.period } else { covered };
        }
        walk
    }

    /// The coordinates of element number `position`, and its distance from the first.
    #[inline(always)]
    fn locate(&self, mut position: usize, mut visit: impl FnMut(usize, usize)) -> isize {
        let mut distance = 0;
        for (place, &(extent, stride)) in self.dimensions[..self.rank].iter().enumerate() {
            let coordinate;
            (position, coordinate) =
                if position < extent { (0, position) } else { (position / extent, position % extent) };
            visit(place, coordinate);
            distance += coordinate as isize * stride;
        }
        distance
    }

    /// Where `len` elements from number `start` lie, if they lie side by side.
    #[inline(always)]
    fn straight(&self, start: usize, len: usize) -> Option<*mut u8> {
        let ((extent, stride), mut column) = (self.dimensions[0], 0);
        let distance =
            self.locate(start, |place, coordinate| column = if place == 0 { coordinate } else { column });
        (stride == 1 && column + len <= extent)
            .then(|| self.first.wrapping_offset(distance * self.element_bytes as isize))
    }

    /// Fills `chunk` with the elements from number `start` on, or stores it there.
    ///
    /// # Safety
    /// The plan must have that many elements, and the operand must still be borrowed: mutably, to store.
    unsafe fn transfer<const STORE: bool>(&self, start: usize, chunk: &mut [u8]) {
        // SAFETY: each type has the element's size and no greater alignment; the caller vouches for the rest.
        unsafe {
            match self.element_bytes {
                1 => self.transfer_as::<u8, STORE>(start, chunk),
                2 => self.transfer_as::<u16, STORE>(start, cast_slice_mut(chunk)),
                4 => self.transfer_as::<u32, STORE>(start, cast_slice_mut(chunk)),
                _ => self.transfer_as::<[u32; 2], STORE>(start, cast_slice_mut(chunk)),
            }
        }
    }

    /// # Safety
    /// As for [`Walk::transfer`], and `T` must have the size of an element and no greater alignment.
    unsafe fn transfer_as<T: Pod, const STORE: bool>(&self, start: usize, mut chunk: &mut [T]) {
        let mut coordinates = [0; MOST_DIMENSIONS];
        let distance = self.locate(start, |place, coordinate| coordinates[place] = coordinate);
        let [(columns, step), (rows, row_step), ..] = self.dimensions;
        let mut row = self.first.cast::<T>().wrapping_offset(distance - coordinates[0] as isize * step);
        while !chunk.is_empty() {
            // Whole rows go together, so that short ones cost little more than their elements.
            let column = core::mem::take(&mut coordinates[0]);
            let width = (columns - column).min(chunk.len());
            let height = if width < columns { 1 } else { (rows - coordinates[1]).min(chunk.len() / width) };
            let block = chunk.split_off_mut(..width * height).expect("the block fits");
            let corner = row.wrapping_offset(column as isize * step);
            // A constant width unrolls the short rows of pixels and coordinates.
            // SAFETY: the plan has checked that the operand's elements are in its buffer, and the caller
            // asks for no more than there are.
            unsafe {
                match width {
                    2 => copy_rows::<T, STORE>(block, 2, corner, step, row_step),
                    3 => copy_rows::<T, STORE>(block, 3, corner, step, row_step),
                    4 => copy_rows::<T, STORE>(block, 4, corner, step, row_step),
                    _ => copy_rows::<T, STORE>(block, width, corner, step, row_step),
                }
            }
            let mut advance = height;
            for (coordinate, &(extent, stride)) in coordinates.iter_mut().zip(&self.dimensions).skip(1) {
                (*coordinate, row) = (*coordinate + advance, row.wrapping_offset(advance as isize * stride));
                if *coordinate < extent {
                    break;
                }
                (*coordinate, row, advance) =
                    (0, row.wrapping_offset(stride.wrapping_mul(-(extent as isize))), 1);
            }
        }
    }
}

/// # Safety
/// Each place `corner + row * row_step + column * step` of the block must be an element of the operand.
#[inline(always)]
unsafe fn copy_rows<T: Pod, const STORE: bool>(
    block: &mut [T],
    width: usize,
    corner: *mut T,
    step: isize,
    row_step: isize,
) {
    for (row, values) in (0..).zip(block.chunks_exact_mut(width)) {
        // SAFETY: the caller vouches for every place.
        unsafe {
            let first = corner.offset(row * row_step);
            match (STORE, step) {
                (true, 1) => first.copy_from_nonoverlapping(values.as_ptr(), width),
                (true, _) => {
                    (0..).zip(values).for_each(|(column, value)| *first.offset(column * step) = *value)
                }
                (false, 0) => values.fill(*first),
                (false, 1) => first.copy_to_nonoverlapping(values.as_mut_ptr(), width),
                (false, _) => {
                    (0..).zip(values).for_each(|(column, value)| *value = *first.offset(column * step))
                }
            }
        }
    }
}
