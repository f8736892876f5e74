//! Copies an operand of words that runs along the second dimension into rows, several at a time.

use crate::host::vector::{Isa, Path, SIDE, Task};
use core::array::from_fn;
use core::ops::Range;

/// Elements in a row of a tile.
pub const WIDTH: usize = 512;
/// A column of a tile is one cache line of the operand.
const HEIGHT: usize = 16;
/// Rows that were a power of two apart would share a few sets of the cache.
const PITCH: usize = WIDTH + 16;

#[repr(align(64))]
pub struct Tile {
    rows: [[u32; PITCH]; HEIGHT],
    width: usize,
    rows_left: Range<usize>,
}

impl Tile {
    pub const EMPTY: Self = Self { rows: [[0; _]; _], width: 0, rows_left: 0..0 };

    pub fn is_used_up(&self) -> bool {
        self.rows_left.is_empty()
    }

    /// The row below the last one taken.
    pub fn take_row(&mut self) -> &[u32] {
        &self.rows[self.rows_left.next().expect("the tile has been filled")][..self.width]
    }

    /// Takes in as many as fit of `height` rows, of at most [`WIDTH`] elements.
    ///
    /// # Safety
    /// Each element `corner + row + column * step` of those rows must be readable.
    pub unsafe fn fill(&mut self, corner: *const u32, step: isize, width: usize, height: usize) {
        (self.width, self.rows_left) = (width, 0..height.min(HEIGHT));
        Path::best().run(Filling { rows: &mut self.rows[self.rows_left.clone()], width, corner, step });
    }
}

/// Made only by [`Tile::fill`], whose caller vouches for the elements.
struct Filling<'a> {
    rows: &'a mut [[u32; PITCH]],
    width: usize,
    corner: *const u32,
    step: isize,
}

impl Task for Filling<'_> {
    #[inline(always)]
    fn run<I: Isa>(self, isa: I) {
        let Self { rows, width, corner, step } = self;
        let at = |row: usize, column: usize| corner.wrapping_add(row).wrapping_offset(column as isize * step);
        let (Some(last_left), Some(last_top)) = (width.checked_sub(SIDE), rows.len().checked_sub(SIDE))
        else {
            for (row, words) in rows.iter_mut().enumerate() {
                // SAFETY: these are among the elements that were vouched for.
                (0..width).for_each(|column| words[column] = unsafe { *at(row, column) });
            }
            return;
        };
        // The last square of each side overlaps the one before it.
        for left in (0..width).step_by(SIDE).map(|left| left.min(last_left)) {
            (left..left + SIDE).for_each(|column| isa.prefetch(at(2 * HEIGHT - 1, column).cast()));
            for top in (0..rows.len()).step_by(SIDE).map(|top| top.min(last_top)) {
                // SAFETY: the square lies within the elements that were vouched for.
                let columns = from_fn(|column| unsafe { *at(top, left + column).cast() });
                for (row, words) in rows[top..][..SIDE].iter_mut().zip(isa.transpose(columns)) {
                    row[left..][..SIDE].copy_from_slice(&words);
                }
            }
        }
    }
}
