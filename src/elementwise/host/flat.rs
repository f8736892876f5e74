//! Calls on words that lie in the same dense shape. Planning one would take longer than running a small one.

use super::stream::WORD;
use super::view::{Memory, Source};
use core::slice;

/// From this many words on, stores that straddle cache lines cost more than a second call.
const LEAST_ALIGNED: usize = 1024;
const LINE: usize = 64;

pub struct Flat<'a> {
    left: &'a [u32],
    right: &'a [u32],
    output: &'a mut [u32],
}

impl Flat<'_> {
    /// # Safety
    /// The operands must be words, and stay borrowed while the result lives: the output mutably.
    #[inline(always)]
    pub unsafe fn of([left, right]: [&Source; 2], output: &Memory) -> Option<Self> {
        if left.in_place || right.in_place {
            return None;
        }
        let (left, count) = words(&left.memory, output)?;
        let ((right, _), (output, _)) = (words(&right.memory, output)?, words(output, output)?);
        // SAFETY: these are the operands' own elements, and the caller keeps them borrowed.
        unsafe {
            let [left, right] = [slice::from_raw_parts(left, count), slice::from_raw_parts(right, count)];
            Some(Self { left, right, output: slice::from_raw_parts_mut(output, count) })
        }
    }

    #[inline(always)]
    pub fn run(self, compute: impl Fn(&[u32], &[u32], &mut [u32])) {
        let Self { left, right, output } = self;
        let mut head = 0;
        if output.len() > LEAST_ALIGNED {
            head = output.as_ptr().addr().wrapping_neg() % LINE / WORD;
            compute(&left[..head], &right[..head], &mut output[..head]);
        }
        compute(&left[head..], &right[head..], &mut output[head..]);
    }
}

/// The first of its words and their number, if they lie densely in the shape of `output`.
#[inline(always)]
fn words(memory: &Memory, output: &Memory) -> Option<(*mut u32, usize)> {
    let count = memory.layout.dense_count(&output.layout, memory.len)?;
    Some((memory.start.cast::<u32>().wrapping_add(memory.layout.offset()), count))
}
