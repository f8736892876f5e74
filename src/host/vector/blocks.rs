//! Feeds slices of any length and alignment to a function on fixed blocks.

use super::{Isa, Task};
use bytemuck::Pod;
use core::sync::atomic::{Ordering, compiler_fence};

pub const LANES: usize = 16;
const PREFETCH_DISTANCE: usize = 2048;

pub type Block<T> = [T; LANES];

/// How results reach memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stores {
    Cached,
    /// Saves reading the output first, which pays once the data cannot stay in a cache anyway.
    Streamed,
}

impl Stores {
    /// For a call that reads and writes `bytes` in all.
    #[inline(always)]
    pub fn for_bytes(bytes: usize) -> Self {
        if bytes >= 32 << 20 { Self::Streamed } else { Self::Cached }
    }
}

/// Unlike `array::map`, this is always inlined.
#[inline(always)]
pub fn each<S: Pod, D: Pod>(block: Block<S>, lane: impl Fn(S) -> D) -> Block<D> {
    let mut results = [D::zeroed(); LANES];
    for index in 0..LANES {
        results[index] = lane(block[index]);
    }
    results
}

/// Fills `output`, which is as long as `input`.
#[inline(always)]
pub fn map_blocks<S: Pod, D: Pod>(
    isa: impl Isa,
    input: &[S],
    output: &mut [D],
    stores: Stores,
    function: impl Fn(Block<S>) -> Block<D>,
) {
    let len = input.len();
    let output = &mut output[..len];
    let (Some(&first), Some(&last)) = (input.first_chunk(), input.last_chunk()) else {
        let mut padded = [S::zeroed(); LANES];
        copy_short(input, &mut padded[..len]);
        return copy_short(&function(padded)[..len], output);
    };
    // The first and last blocks overlap the aligned ones between them.
    output[..LANES].copy_from_slice(&function(first));
    if len == LANES {
        return;
    }
    output[len - LANES..].copy_from_slice(&function(last));
    let alignment = size_of::<Block<D>>().min(64);
    let skipped = (alignment - output.as_ptr().addr() % alignment) / size_of::<D>();
    let (input, output) = (input[skipped..].as_chunks().0, output[skipped..].as_chunks_mut().0);

    // Where a type is aligned below its size, no block may be aligned.
    if stores == Stores::Streamed && output.as_ptr().addr() % alignment == 0 {
        for (output, input) in output.iter_mut().zip(input) {
            for line in (0..size_of_val(input)).step_by(64) {
                isa.prefetch(input.as_ptr().cast::<u8>().wrapping_add(PREFETCH_DISTANCE + line));
            }
            // SAFETY: the first block is aligned, so all are; and the streaming ends below.
            unsafe { isa.stream(output, function(*input)) };
        }
        isa.end_streaming();
    } else {
        for (output, &input) in output.iter_mut().zip(input) {
            *output = function(input);
            // The compiler would otherwise vectorise across blocks, with gathers.
            compiler_fence(Ordering::SeqCst);
        }
    }
}

/// Copies fewer than `LANES` elements with two overlapping moves, which is quicker than calling `memcpy`.
#[inline(always)]
fn copy_short<T: Pod>(from: &[T], to: &mut [T]) {
    #[inline(always)]
    fn both_ends<const N: usize, T: Pod>(from: &[T], to: &mut [T]) {
        let last = from.len() - N;
        to[..N].copy_from_slice(&from[..N]);
        to[last..][..N].copy_from_slice(&from[last..][..N]);
    }
    match from.len() {
        8.. => both_ends::<8, T>(from, to),
        4.. => both_ends::<4, T>(from, to),
        2.. => both_ends::<2, T>(from, to),
        1 => to[0] = from[0],
        0 => {}
    }
}

/// Applies a branch-free function to each element.
pub struct Map<'a, S, D, F> {
    pub input: &'a [S],
    pub output: &'a mut [D],
    pub lane: F,
}

impl<S: Pod, D: Pod, F: Fn(S) -> D + Copy> Task for Map<'_, S, D, F> {
    #[inline(always)]
    fn run<I: Isa>(self, isa: I) {
        let stores = Stores::for_bytes(size_of_val(self.input) + size_of_val(self.output));
        map_blocks(
            isa,
            self.input,
            self.output,
            stores,
            #[inline(always)]
            |block| each(block, self.lane),
        );
    }
}
