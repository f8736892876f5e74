//! Slices of halves, by the vector conversions and the slices of floats. The slices of a call have one length.

use crate::host::vector::{Isa, Path, Task};
use crate::{Float, Rounding, convert_slice, f16};
use core::marker::PhantomData;
use core::ops::Range;

const CHUNK: usize = 256;
type Room = [f32; CHUNK];

fn converted<S: Float, D: Float>(input: &[S], output: &mut [D], mode: Rounding) {
    convert_slice(input, output, mode).expect("one length");
}

/// An argument of a function of halves.
pub trait Argument: Sized {
    /// As the function of floats takes it.
    type Wide;

    fn widened<'a>(chunk: &'a [Self], room: &'a mut Room) -> &'a [Self::Wide];

    /// As floats; a NaN for one that no float equals.
    fn to_floats(chunk: &[Self], floats: &mut [f32]);
}

impl Argument for f16 {
    type Wide = f32;

    fn widened<'a>(chunk: &'a [f16], room: &'a mut Room) -> &'a [f32] {
        Self::to_floats(chunk, &mut room[..chunk.len()]);
        &room[..chunk.len()]
    }

    fn to_floats(chunk: &[f16], floats: &mut [f32]) {
        converted(chunk, floats, Rounding::Rte);
    }
}

impl Argument for i32 {
    type Wide = i32;

    fn widened<'a>(chunk: &'a [i32], _: &'a mut Room) -> &'a [i32] {
        chunk
    }

    fn to_floats(chunk: &[i32], floats: &mut [f32]) {
        for (float, &count) in floats.iter_mut().zip(chunk) {
            *float = if count.unsigned_abs() >> f32::MANTISSA_DIGITS == 0 { count as f32 } else { f32::NAN };
        }
    }
}

fn chunks(output: &mut [f16]) -> impl Iterator<Item = (Range<usize>, &mut [f16])> {
    (0..)
        .step_by(CHUNK)
        .zip(output.chunks_mut(CHUNK))
        .map(|(first, chunk)| (first..first + chunk.len(), chunk))
}

/// Gives `scalar`'s result to each place where the halves that should enclose it are not the same number.
fn settle(first: usize, output: &mut [f16], others: &[f16], scalar: &dyn Fn(usize) -> f16) {
    const BLOCK: usize = 16;
    let each = |first: usize, output: &mut [f16], others: &[f16]| {
        for (index, (result, other)) in (first..).zip(output.iter_mut().zip(others)) {
            if result.to_bits() != other.to_bits() {
                *result = scalar(index);
            }
        }
    };
    let ((blocks, rest), (other_blocks, other_rest)) =
        (output.as_chunks_mut::<BLOCK>(), others.as_chunks::<BLOCK>());
    for (place, (block, other)) in blocks.iter_mut().zip(other_blocks).enumerate() {
        if bytemuck::bytes_of(block) != bytemuck::bytes_of(other) {
            each(first + place * BLOCK, block, other);
        }
    }
    each(first + blocks.len() * BLOCK, rest, other_rest);
}

/// Gives the results for a range, with room to widen three arguments.
type Floats<'a> = dyn Fn(Range<usize>, &mut [Room; 3], &mut [f32]) + 'a;

/// Rounding the floats again in `mode` does no harm if they are exact, or were rounded in that directed mode, or are
/// sums, products or quotients: a float has more than twice a half's precision.
pub fn round_again(output: &mut [f16], mode: Rounding, floats: &Floats) {
    let (mut rooms, mut results) = ([[0.0; CHUNK]; 3], [0.0; CHUNK]);
    for (range, output) in chunks(output) {
        let results = &mut results[..output.len()];
        floats(range, &mut rooms, results);
        converted(results, output, mode);
    }
}

/// A function of halves in floats, in two loops, since a processor overlaps the turns of a short one.
pub trait Estimate<const ARGUMENTS: usize> {
    /// Of the relative error, in units of 2^-24: the least, and more for each unit of the first step's result.
    const BOUND: [f32; 2];

    fn first<I: Isa>(arguments: [f32; ARGUMENTS]) -> f32;

    fn second<I: Isa>(arguments: [f32; ARGUMENTS], first: f32) -> f32;
}

/// Gives those of a range, as floats.
type Arguments<'a, const COUNT: usize> = dyn Fn(Range<usize>, [&mut [f32]; COUNT]) + 'a;

/// Rounds both ends of each estimate's bound.
pub fn enclose<Function: Estimate<ARGUMENTS>, const ARGUMENTS: usize>(
    output: &mut [f16],
    arguments: &Arguments<ARGUMENTS>,
    scalar: &dyn Fn(usize) -> f16,
) {
    let (mut rooms, mut others) = ([[0.0; CHUNK]; ARGUMENTS], [f16::ZERO; CHUNK]);
    let mut firsts = [0.0; CHUNK];
    for (range, output) in chunks(output) {
        let (first, len) = (range.start, range.len());
        arguments(range, rooms.each_mut().map(|room| &mut room[..len]));
        Path::best().run(Ends {
            function: PhantomData::<Function>,
            rooms: &mut rooms,
            firsts: &mut firsts,
            len,
        });
        converted(&rooms[0][..len], output, Rounding::Rte);
        converted(&rooms[1][..len], &mut others[..len], Rounding::Rte);
        settle(first, output, &others[..len], scalar);
    }
}

/// Writes the ends over the first two arguments.
struct Ends<'a, Function, const ARGUMENTS: usize> {
    function: PhantomData<Function>,
    firsts: &'a mut Room,
    rooms: &'a mut [Room; ARGUMENTS],
    len: usize,
}

impl<Function: Estimate<ARGUMENTS>, const ARGUMENTS: usize> Task for Ends<'_, Function, ARGUMENTS> {
    #[inline(always)]
    fn run<I: Isa>(self, _: I) {
        let [least, more] = Function::BOUND.map(|units| units * (f32::EPSILON / 2.0));
        // Whole vectors are quicker than a last few lanes, and the rest of a room holds nothing of worth.
        let (lanes, Self { rooms, firsts, .. }) = (0..self.len.next_multiple_of(16).min(CHUNK), self);
        for index in lanes.clone() {
            firsts[index] = Function::first::<I>(column(rooms, index));
        }
        for index in lanes {
            let estimate = Function::second::<I>(column(rooms, index), firsts[index]);
            // Past 20 the result is zero or infinite as a half.
            let bound = if more == 0.0 { least } else { least + more * firsts[index].abs().clamp(0.0, 20.0) };
            rooms[0][index] = estimate * (1.0 - bound);
            rooms[1][index] = if estimate.is_nan() { 0.0 } else { estimate * (1.0 + bound) };
        }
    }
}

#[inline(always)]
fn column<const ARGUMENTS: usize>(rooms: &[Room; ARGUMENTS], index: usize) -> [f32; ARGUMENTS] {
    core::array::from_fn(
        #[inline(always)]
        |argument| rooms[argument][index],
    )
}
