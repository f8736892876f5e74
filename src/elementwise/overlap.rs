//! Whether views share memory, which is whether a sum of bounded multiples can reach a target.

use super::{Flaw, Layout, MAX_RANK};

/// The search is exponential at worst, though the usual parts of one dense tensor need only a few steps.
const MOST_STEPS: usize = 1 << 18;

/// Any multiple of `step` from 0 to `most` times.
#[derive(Clone, Copy, Default)]
struct Term {
    step: i128,
    most: i128,
}

#[derive(Default)]
struct Sum {
    /// Largest step first.
    terms: [Term; 2 * MAX_RANK + 1],
    len: usize,
}

impl Sum {
    fn add(&mut self, step: i128, most: i128) {
        if step == 0 || most == 0 {
            return;
        }
        let place = self.terms[..self.len].partition_point(|term| term.step > step);
        if self.terms[place].step != step {
            self.terms.copy_within(place..self.len, place + 1);
            self.terms[place] = Term { step, most: 0 };
            self.len += 1;
        }
        self.terms[place].most += most;
    }

    fn reaches(mut self, target: i128) -> Result<bool, Flaw> {
        // A term whose gaps the next one fills is more of the next.
        for place in (1..self.len).rev() {
            let [large, small] = [self.terms[place - 1], self.terms[place]];
            let ratio = large.step / small.step;
            if large.step % small.step == 0 && small.most >= ratio - 1 {
                self.terms[place].most += ratio * large.most;
                self.terms.copy_within(place..self.len, place - 1);
                self.len -= 1;
            }
        }
        search(&self.terms[..self.len], target, &mut { MOST_STEPS })
    }
}

fn search(terms: &[Term], target: i128, steps: &mut usize) -> Result<bool, Flaw> {
    let Some((first, rest)) = terms.split_first() else { return Ok(target == 0) };
    if target < 0 || target % terms.iter().fold(0, |common, term| gcd(term.step, common)) != 0 {
        return Ok(false);
    }
    let rest_reach: i128 = rest.iter().map(|term| term.step * term.most).sum();
    let least = ((target - rest_reach).max(0) + first.step - 1) / first.step;
    for times in least..=first.most.min(target / first.step) {
        *steps = steps.checked_sub(1).ok_or(Flaw::MayOverlap)?;
        if search(rest, target - times * first.step, steps)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// Each dimension's step and its number of steps.
fn terms(layout: &Layout) -> impl Iterator<Item = (i128, i128)> + Clone {
    let term = |(&extent, &stride): (&usize, &isize)| ((stride as i128).abs(), extent as i128 - 1);
    layout.shape().iter().zip(layout.strides()).map(term).filter(|&(_, most)| most > 0)
}

/// Whether two places of a valid view that is not empty are one element.
pub fn overlaps_itself(layout: &Layout) -> Result<bool, Flaw> {
    // Take the first dimension in which the two places differ: it moves forward, the later ones either way.
    for (place, (step, most)) in terms(layout).enumerate() {
        let (mut sum, later) = (Sum::default(), terms(layout).skip(place + 1));
        sum.add(step, most - 1);
        later.clone().for_each(|(step, most)| sum.add(step, 2 * most));
        if step == 0 || sum.reaches(later.map(|(step, most)| step * most).sum::<i128>() - step)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A valid view that is not empty, within a larger allocation.
#[cfg(any(test, feature = "opencl"))]
pub struct Placed<'a> {
    pub layout: &'a Layout,
    pub element_bytes: usize,
    /// The byte at which its buffer starts.
    pub origin: usize,
}

#[cfg(feature = "opencl")]
impl Placed<'_> {
    /// Whether, with their innermost dimensions lined up, both have each element in the same bytes.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let first =
            |view: &Self| (view.origin + view.layout.offset() * view.element_bytes, view.element_bytes);
        let dimension = |view: &Self, from_end: usize| {
            let place = view.layout.shape().len().checked_sub(from_end)?;
            Some((view.layout.shape()[place], view.layout.strides()[place])).filter(|&(extent, _)| extent > 1)
        };
        first(self) == first(other)
            && (1..=MAX_RANK).all(|from_end| dimension(self, from_end) == dimension(other, from_end))
    }
}

/// Whether two views of one allocation share a byte.
#[cfg(any(test, feature = "opencl"))]
pub fn overlap(a: &Placed, b: &Placed) -> Result<bool, Flaw> {
    // Walking up from a's lowest byte and down from b's highest, the two meet if the steps fill the gap.
    let byte = |view: &Placed, index: isize| view.origin as i128 + index as i128 * view.element_bytes as i128;
    let (a_reach, b_reach) = a.layout.reach().zip(b.layout.reach()).ok_or(Flaw::Overflow)?;
    let mut sum = Sum::default();
    for view in [a, b] {
        terms(view.layout).for_each(|(step, most)| sum.add(step * view.element_bytes as i128, most));
    }
    // Elements are aligned, so nothing smaller than the smaller of them needs counting.
    let unit = a.element_bytes.min(b.element_bytes) as i128;
    sum.add(unit, a.element_bytes.max(b.element_bytes) as i128 / unit - 1);
    sum.reaches(byte(b, *b_reach.end()) + b.element_bytes as i128 - unit - byte(a, *a_reach.start()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    fn any_layout(random: &mut fastrand::Rng) -> Layout {
        let shape = Vec::from_iter((0..random.usize(..5)).map(|_| random.usize(1..5)));
        let strides = Vec::from_iter(shape.iter().map(|_| random.isize(-25..25)));
        Layout::new(&shape, &strides, random.usize(300..330))
    }

    #[test]
    fn the_search_agrees_with_listing_every_byte() {
        let mut random = fastrand::Rng::with_seed(11);
        let mut outcomes = HashSet::new();
        for _ in 0..20_000 {
            let layouts = [any_layout(&mut random), any_layout(&mut random)];
            let [a, b] = layouts.each_ref().map(|layout| {
                let element_bytes = 1 << random.u32(..3);
                Placed { layout, element_bytes, origin: 1280 - 320 * element_bytes }
            });
            let bytes = |view: &Placed| {
                let firsts = view.layout.places(view.layout.shape()).into_iter();
                let of_element = |at| (0..view.element_bytes).map(move |byte| at * view.element_bytes + byte);
                Vec::from_iter(firsts.flat_map(of_element).map(|byte| view.origin + byte))
            };
            let distinct: HashSet<usize> = bytes(&a).into_iter().collect();
            let expected =
                (distinct.len() < bytes(&a).len(), bytes(&b).iter().any(|at| distinct.contains(at)));
            assert_eq!(
                (overlaps_itself(a.layout).unwrap(), overlap(&a, &b).unwrap()),
                expected,
                "{layouts:?}"
            );
            outcomes.insert(expected);
        }
        assert_eq!(outcomes.len(), 4);
    }

    #[test]
    fn interleaved_parts_of_a_huge_tensor_are_told_apart() {
        let rows = 1 << 24;
        for (columns, [first, second], offset) in
            [(4096, [[8192, 1]; 2], 4096), (4096, [[8192, 2]; 2], 1), (2, [[8, 1], [16, 1]], 4)]
        {
            let layouts =
                [Layout::new(&[rows, columns], &first, 0), Layout::new(&[rows, columns], &second, offset)];
            let [a, b] = layouts.each_ref().map(|layout| Placed { layout, element_bytes: 2, origin: 0 });
            assert_eq!(overlap(&a, &b), Ok(false));
        }
    }
}
