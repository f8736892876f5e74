//! Where each work-item's elements lie in a guarded buffer.
//!
//! A buffer is a row of windows. A window has guard slots, then a slot for each of its items, then
//! guard slots again; a slot is the stride of one offset. Local and private memory are tested by
//! copying one window in and out, so the host sees the same image for every address space.

use std::borrow::Cow;
use std::ops::Range;

/// Items in a window that is staged in local or private memory.
pub const WINDOW: usize = 32;
/// Guard slots at each end of a window.
pub const PADDING: usize = 8;
/// The byte in every place that a kernel must not write.
pub const GUARD: u8 = 0xA5;

/// How the items of one launch are spread out.
#[derive(Clone, Copy, Debug)]
pub struct Spread {
    /// Elements by which the pointer is moved off its alignment.
    pub base: usize,
    /// Slots from one item to the next. With more than one, a write to a neighbour meets a guard.
    pub step: usize,
}

impl Spread {
    pub const DENSE: Self = Self { base: 0, step: 1 };
}

pub struct Layout {
    pub items: usize,
    pub window_items: usize,
    pub lanes: usize,
    pub stride: usize,
    pub element_size: usize,
    pub spread: Spread,
}

impl Layout {
    pub fn window_bytes(&self) -> usize {
        (self.window_items * self.spread.step + 2 * PADDING) * self.stride * self.element_size
    }

    pub fn bytes(&self) -> usize {
        self.items / self.window_items * self.window_bytes()
    }

    /// The unbroken stretches of the items' own bytes, in order.
    pub fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        let Spread { base, step } = self.spread;
        let items_per_run = if step == 1 && self.stride == self.lanes { self.window_items } else { 1 };
        (0..self.items / self.window_items).flat_map(move |window| {
            (0..self.window_items).step_by(items_per_run).map(move |item| {
                let element = base + (PADDING + item * step) * self.stride;
                let start = window * self.window_bytes() + element * self.element_size;
                start..start + items_per_run * self.lanes * self.element_size
            })
        })
    }

    /// An image with guards around `values`.
    pub fn scatter(&self, mut values: &[u8]) -> Vec<u8> {
        let mut image = vec![GUARD; self.bytes()];
        for run in self.runs() {
            let (next, rest) = values.split_at(run.len());
            image[run].copy_from_slice(next);
            values = rest;
        }
        image
    }

    /// The items' own bytes, and the place of the first other byte that is not a guard.
    pub fn gather<'a>(&self, image: &'a [u8]) -> (Cow<'a, [u8]>, Option<usize>) {
        let (mut values, mut stray, mut end) = (Cow::default(), None, 0);
        for run in self.runs().chain(std::iter::once(image.len()..image.len())) {
            stray = stray
                .or_else(|| image[end..run.start].iter().position(|&byte| byte != GUARD).map(|at| end + at));
            end = run.end;
            match &image[run] {
                [] => {}
                first if <[u8]>::is_empty(&values) => values = Cow::Borrowed(first),
                next => values.to_mut().extend_from_slice(next),
            }
        }
        (values, stray)
    }
}
