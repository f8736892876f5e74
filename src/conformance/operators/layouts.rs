//! Seeded shapes, strides and offsets.

use super::problem::{Origin, Problem};
use super::signature::{Signature, Work};
use super::values;
use crate::elementwise::{Layout, MAX_RANK};
use fastrand::Rng;

/// Some order of the dimensions, with gaps and reversals; and the length of a buffer with guards around it.
fn any_layout(shape: &[usize], random: &mut Rng) -> (Layout, usize) {
    let mut order = Vec::from_iter((0..shape.len()).rev());
    let irregular = random.bool();
    if irregular {
        random.shuffle(&mut order);
    }
    let mut strides = vec![0; shape.len()];
    let (mut size, mut offset) = (1, if random.bool() { 16 } else { random.usize(..40) });
    let guard = offset;
    for dimension in order {
        size += usize::from(irregular && random.u8(..4) == 0);
        let reversed = irregular && random.u8(..5) == 0;
        strides[dimension] = if reversed { -(size as isize) } else { size as isize };
        offset += usize::from(reversed) * size * shape[dimension].saturating_sub(1);
        size *= shape[dimension].max(1);
    }
    (Layout::new(shape, &strides, offset), size + 2 * guard)
}

fn any_shape(most: usize, random: &mut Rng) -> Vec<usize> {
    const EXTENTS: [usize; 16] = [1, 1, 2, 2, 3, 3, 4, 5, 6, 8, 17, 24, 33, 64, 131, 1030];
    let mut room = most;
    let rank = if random.bool() { random.usize(..=MAX_RANK) } else { 2 };
    let least = if rank == 2 { 8 } else { 0 };
    let extent = |_| {
        let extent = if random.u8(..100) == 0 { 0 } else { EXTENTS[random.usize(least..16)].min(room) };
        room /= extent.max(1);
        extent
    };
    let mut shape = Vec::from_iter((0..rank).map(extent));
    random.shuffle(&mut shape);
    shape
}

impl Problem {
    /// Random views of up to `most` elements.
    pub fn of_layouts(mut signature: Signature, most: usize, random: &mut Rng) -> Self {
        let shape = any_shape(most, random);
        let tiled = random.u8(..4) == 0 && signature.inputs() == 2;
        if let Work::Binary(operation) = &mut signature.work {
            operation.tiled = tiled;
        }
        let mut view = |place: usize| {
            let broadcasts = place < 2 && random.bool();
            let dropped = if broadcasts && random.bool() { random.usize(..=shape.len()) } else { 0 };
            let extent = |&whole: &usize| match random.usize(1..=4) {
                parts if tiled && place == 1 && whole % parts == 0 => whole / parts,
                1 | 2 if broadcasts => 1,
                _ => whole,
            };
            let shape = Vec::from_iter(shape[dropped..].iter().map(extent));
            let (layout, len) = any_layout(&shape, random);
            (layout, values::any(signature.elements[place], len, random))
        };
        let views = [0, 1, 2].map(&mut view);
        let mut origins = [Origin::Buffer; 2];
        let side = random.usize(..signature.inputs());
        match random.u8(..6) {
            0 if signature.inputs() == 2 => origins[side] = Origin::Scalar,
            1 if signature.elements[side] == signature.elements[2] => origins[side] = Origin::InPlace,
            _ => {}
        }
        Self {
            signature,
            layouts: views.each_ref().map(|(layout, _)| *layout),
            origins,
            buffers: views.map(|(_, values)| values),
        }
    }
}
