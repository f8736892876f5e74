//! Sweeps over 2^32 inputs, a chunk at a time.

use super::case::Case;
use super::floats;
use super::inputs::{Column, Vectors};
use super::layout::Spread;
use super::runner::{Launch, Prepared, Runner, SWEEP_GRAIN};
use super::tally::Tally;
use crate::catalog::math::ROWS;
use crate::catalog::{Lane, Operation};
use crate::device::Error;
use crate::reference::Format;
use fastrand::Rng;
use opencl3::kernel::Kernel;
use rayon::prelude::*;
use std::ops::Range;

/// Inputs that share a sign, an exponent and a NaN's kept payload. Within them a conversion is monotonic.
const BLOCK: usize = 4096;

/// The stretches into which a sweep is split among workers.
pub fn stretches(domain: Domain) -> impl Iterator<Item = Range<u64>> {
    (0..if matches!(domain, Domain::Seeded(_)) { 8 } else { 32 })
        .map(|number| number << 27..(number + 1) << 27)
}

/// A numbering of 2^32 inputs, or of 2^30 seeded ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Domain {
    Floats,
    /// A sign, 512 exponents, all of the top 19 fraction bits, and eight patterns below those.
    Doubles,
    /// Every two halves.
    Pairs,
    /// Every half with every 16-bit integer.
    HalvesAndInts,
    /// The floats, for a function that is not monotonic.
    EachFloat,
    /// A float, and an argument of this type.
    Seeded(Lane),
}

impl Domain {
    pub fn of(operation: Operation) -> Option<Self> {
        match operation {
            Operation::Convert { from: Format::F32, .. } | Operation::Ilogb(Format::F32) => {
                Some(Self::Floats)
            }
            Operation::Convert { from: Format::F64, .. } => Some(Self::Doubles),
            Operation::Math { row, .. } => match ROWS[row].arguments() {
                [Lane::Half, Lane::Half] => Some(Self::Pairs),
                [Lane::Half, Lane::Int] => Some(Self::HalvesAndInts),
                [Lane::Float] => Some(Self::EachFloat),
                &[Lane::Float, second] if ROWS[row].transcendental || ROWS[row].name == "hypot" => {
                    Some(Self::Seeded(second))
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// Whether its operations are monotonic within a block.
    fn is_stepped(self) -> bool {
        matches!(self, Self::Floats | Self::Doubles)
    }

    #[inline]
    fn input(self, number: u32) -> [u64; 3] {
        let (low, high) = (u64::from(number & 0xFFFF), number >> 16);
        match self {
            Self::Seeded(second) => {
                floats::seeded([Lane::Float, second, Lane::Int], &mut Rng::with_seed(number.into()))
            }
            Self::Floats | Self::EachFloat => [number.into(), 0, 0],
            Self::Doubles => [Self::double(number), 0, 0],
            Self::Pairs => [low, high.into(), 0],
            Self::HalvesAndInts => [low, (high as i16 as u32).into(), 0],
        }
    }

    fn double(number: u32) -> u64 {
        /// Zero, and what a lost word, a lost bit or a detour through float would mistake for it.
        const TAILS: [u64; 8] =
            [0, 1, 1 << 15, 1 << 28, 1 << 31, 1 << 32, (1 << 33) - (1 << 28), (1 << 33) - 1];
        let number = u64::from(number);
        // Every exponent from 2^-159 to 2^160, and every ninth from there to both ends.
        let field = match number >> 22 & 511 {
            low @ ..96 => 9 * low,
            middle @ ..416 => middle + (864 - 96),
            high => 2047 - 9 * (511 - high),
        };
        number >> 31 << 63 | field << 52 | (number >> 3 & 0x7_FFFF) << 33 | TAILS[number as usize & 7]
    }
}

/// Runs each of `cases`, which share a domain, on `stretch`. Calls `starting` before each launch.
pub fn run(
    runner: &mut Runner,
    cases: &[(&Case, &Kernel)],
    stretch: Range<u64>,
    mut starting: impl FnMut(usize),
) -> Result<Vec<Tally>, Error> {
    let mut tallies = vec![Tally::default(); cases.len()];
    let Some((first, _)) = cases.first() else { return Ok(tallies) };
    let domain = Domain::of(first.overload.operation).expect("only operations with a domain are swept");
    // A CPU wants its chunk to stay in cache, and a GPU wants few launches.
    let chunk: usize = if runner.device.gpu { 1 << 23 } else { 1 << 20 };
    let padded = chunk.next_multiple_of(SWEEP_GRAIN);
    let column = |size| Column { bytes: vec![0; padded * size], size };
    let arguments = first.overload.arguments().map(|lane| column(lane.bytes())).collect();
    let mut prepared = Prepared::new(&runner.queue, Vectors { arguments, expected: column(0) })?;

    for start in stretch.step_by(chunk) {
        let input = |block: usize, index: usize| domain.input(start as u32 + (block * BLOCK + index) as u32);
        for (place, (column, buffer)) in
            prepared.vectors.arguments.iter_mut().zip(&mut prepared.arguments).enumerate()
        {
            fill(column, chunk, |block, values| fill_each(values, |index| input(block, index)[place]));
            runner.queue.write(buffer, 0, &column.bytes)?;
        }

        let mut expected_for = None;
        for (index, &(case, kernel)) in cases.iter().enumerate() {
            let (operation, expected) = (case.overload.operation, &mut prepared.vectors.expected);
            if expected_for.replace(operation) != Some(operation) {
                expected.size = case.overload.result.bytes();
                expected.bytes.resize(chunk * expected.size, 0);
                fill(expected, chunk, |block, values| {
                    let right = |index| operation.apply(input(block, index));
                    if domain.is_stepped() { fill_steps(values, 0, &right) } else { fill_each(values, right) }
                });
            }
            starting(index);
            let (prepared, spread) = (&prepared, Spread::DENSE);
            let launch = Launch {
                kernel,
                which: 0,
                case,
                prepared,
                spread,
                range: 0..chunk,
                digest_from: Some(start),
            };
            tallies[index].merge(runner.launch(&launch)?);
        }
    }
    Ok(tallies)
}

/// Sets the first `len` values of `column`, one numbered block at a time.
fn fill(column: &mut Column, len: usize, compute: impl Fn(usize, &mut [u64]) + Sync) {
    fn pack<const SIZE: usize>(values: &[u64], bytes: &mut [u8]) {
        for (bytes, value) in bytes.as_chunks_mut::<SIZE>().0.iter_mut().zip(values) {
            bytes.copy_from_slice(&value.to_le_bytes()[..SIZE]);
        }
    }
    let pack = [pack::<1>, pack::<2>, pack::<4>, pack::<8>][column.size.ilog2() as usize];
    let blocks = column.bytes[..len * column.size].par_chunks_mut(BLOCK * column.size).enumerate();
    blocks.with_min_len(16).for_each_init(
        || [0; BLOCK],
        |values, (block, bytes)| {
            compute(block, values);
            pack(values, bytes);
        },
    );
}

fn fill_each(values: &mut [u64], function: impl Fn(usize) -> u64) {
    values.iter_mut().enumerate().for_each(|(index, value)| *value = function(index));
}

/// Tabulates a monotonic function from `first` on. Between equal results it is constant, so the slow
/// reference is needed only around its steps.
fn fill_steps(values: &mut [u64], first: usize, function: &impl Fn(usize) -> u64) {
    let result = function(first);
    if result == function(first + values.len() - 1) {
        return values.fill(result);
    }
    let (low, high) = values.split_at_mut(values.len() / 2);
    fill_steps(low, first, function);
    fill_steps(high, first + low.len(), function);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::functions;
    use std::collections::HashSet;

    #[test]
    fn tabulating_by_steps_agrees_with_the_reference_on_every_input_of_a_block() {
        let operations: HashSet<Operation> =
            functions().iter().flat_map(|f| f.overloads()).map(|o| o.operation).collect();
        for (operation, domain) in
            operations.into_iter().filter_map(|o| Some((o, Domain::of(o).filter(|d| d.is_stepped())?)))
        {
            // The first, a middle and the last block of each exponent, which take in the NaNs.
            for start in (0..1 << 10).flat_map(|top: u32| [0, 513, 1023].map(|block| top << 22 | block << 12))
            {
                let (right, mut values) =
                    (|index: usize| operation.apply(domain.input(start + index as u32)), [0; BLOCK]);
                fill_steps(&mut values, 0, &right);
                assert!(
                    (0..BLOCK).all(|index| values[index] == right(index)),
                    "{operation:?} from {start:#x}"
                );
            }
        }
    }

    #[test]
    fn the_doubles_ascend_from_zero_to_the_last_nan() {
        let inputs: Vec<u64> =
            (0..1 << 31).step_by(4099).chain([u32::MAX >> 1]).map(Domain::double).collect();
        assert!(inputs.is_sorted_by(|a, b| a < b));
        assert_eq!((inputs[0], inputs[inputs.len() - 1]), (0, u64::MAX >> 1));
    }
}
