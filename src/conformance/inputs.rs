//! Inputs chosen to break a function, and the reference's results for them.

use crate::catalog::{Lane, Operation, Overload};
use crate::reference::{self, Format, Rounding};
use fastrand::Rng;

/// Input counts are multiples of this, which every width divides into whole windows.
pub const GRAIN: usize = 48 * super::layout::WINDOW;

const RANDOM_INPUTS: usize = 1 << 15;

/// Values of one size, as they lie in a buffer.
#[derive(Clone)]
pub struct Column {
    pub bytes: Vec<u8>,
    pub size: usize,
}

impl Column {
    pub fn new(size: usize, values: impl IntoIterator<Item = u64>) -> Self {
        let values = values.into_iter();
        let mut bytes = Vec::with_capacity(values.size_hint().0 * size);
        values.for_each(|value| bytes.extend_from_slice(&value.to_le_bytes()[..size]));
        Self { bytes, size }
    }

    pub fn len(&self) -> usize {
        self.bytes.len() / self.size
    }

    pub fn get(&self, index: usize) -> u64 {
        value_of(&self.bytes[index * self.size..][..self.size])
    }

    pub fn range(&self, range: &std::ops::Range<usize>) -> &[u8] {
        &self.bytes[range.start * self.size..range.end * self.size]
    }
}

pub fn value_of(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte))
}

/// An operation's inputs beside its right results.
pub struct Vectors {
    pub arguments: Vec<Column>,
    pub expected: Column,
}

impl Vectors {
    /// The hardest inputs come first and all are shuffled, so every prefix is a fair sample and
    /// every lane meets every kind of value.
    pub fn new(overload: &Overload, seed: u64, limit: Option<usize>) -> Self {
        let mut random = Rng::with_seed(seed);
        let mut groups = if overload.more.is_empty() {
            single(overload.operation, &mut random)
        } else {
            several(overload, &mut random)
        };
        groups.iter_mut().for_each(|group| random.shuffle(group));
        let all = groups.concat();
        let len = all.len().min(limit.unwrap_or(usize::MAX)).max(1).next_multiple_of(GRAIN);
        let inputs = || all.iter().copied().cycle().take(len);
        let column =
            |(place, lane): (usize, Lane)| Column::new(lane.bytes(), inputs().map(|input| input[place]));
        Self {
            arguments: overload.arguments().enumerate().map(column).collect(),
            expected: Column::new(
                overload.result.bytes(),
                inputs().map(|input| overload.operation.apply(input)),
            ),
        }
    }

    pub fn input(&self, index: usize) -> [u64; 3] {
        std::array::from_fn(|place| self.arguments.get(place).map_or(0, |column| column.get(index)))
    }
}

/// The hardest inputs of a function of one argument, and the rest.
fn single(operation: Operation, random: &mut Rng) -> [Vec<[u64; 3]>; 2] {
    let format = operation.argument_format();
    let (hardest, mut rest): (Vec<u64>, Vec<u64>) = match operation {
        Operation::Convert { from, to, .. } if from.bits() > 16 => {
            let edges = landmarks(to).into_iter().flat_map(|bits| around(bits, to, from));
            let all = (0..=to.largest()).flat_map(|bits| around(bits, to, from));
            (landmarks(from).into_iter().chain(edges).collect(), all.collect())
        }
        _ if format.bits() <= 16 => (landmarks(format), (0..format.sign_bit()).collect()),
        _ => (landmarks(format), Vec::new()),
    };
    if format.bits() > 16 {
        rest.extend(binades(format));
        rest.extend((0..RANDOM_INPUTS).map(|_| random.u64(..format.sign_bit())));
    }
    [hardest, rest].map(|values| {
        values.iter().flat_map(|&bits| [[bits, 0, 0], [bits | format.sign_bit(), 0, 0]]).collect()
    })
}

/// For a function of several halves or ints: every pair of special values, then random ones. Many of those
/// have few significant bits or lie near 1, which makes exact ties and keeps powers in range.
fn several(overload: &Overload, random: &mut Rng) -> [Vec<[u64; 3]>; 2] {
    const HALVES: [u64; 16] = [
        0, 1, 0x3FF, 0x400, 0x3800, 0x3BFF, 0x3C00, 0x3C01, 0x4000, 0x4200, 0x4E40, 0x67FF, 0x7BFF, 0x7C00,
        0x7C01, 0x7E00,
    ];
    const INTS: [i32; 12] =
        [0, 1, 2, 3, 24, 25, 41, 1 << 15, (1 << 17) + 1, 1 << 24 | 1, i32::MAX - 1, i32::MAX];
    let special = |lane| match lane {
        Lane::Int => {
            INTS.iter().flat_map(|&n| [n, -n]).chain([i32::MIN]).map(|n| n.cast_unsigned().into()).collect()
        }
        _ => HALVES.iter().flat_map(|&bits| [bits, bits | 0x8000]).collect::<Vec<u64>>(),
    };
    let (first, second) = (special(overload.argument), special(overload.more[0]));
    let pairs = first.iter().flat_map(|&x| second.iter().map(move |&y| (x, y)));
    let hardest = pairs.map(|(x, y)| [x, y, first[random.usize(..first.len())]]).collect();

    let mut value = |lane| match (lane, random.u8(..8)) {
        (Lane::Int, 0) => (random.i32(..) >> random.u32(..32)).cast_unsigned().into(),
        (Lane::Int, _) => random.i32(-30..=30).cast_unsigned().into(),
        (_, 0) => first[random.usize(..first.len())],
        (_, 1 | 2) => random.u64(..1 << 16),
        (_, 3) => random.u64(..1 << 16) & 0xFFFF << random.u32(4..=10),
        (_, 4) => random.u64(0x3400..0x4C00) & 0xFFFF << random.u32(4..=10),
        (_, sign) => random.u64(0x3000..0x4800) | u64::from(sign == 5) << 15,
    };
    let rest =
        (0..8 * RANDOM_INPUTS).map(|_| [overload.argument, overload.more[0], Lane::Half].map(&mut value));
    [hardest, rest.collect()]
}

/// The ends of each class of number, and NaNs and subnormals with one fraction bit set.
fn landmarks(format: Format) -> Vec<u64> {
    let (normal, one) = (1 << format.fraction_bits, (format.bias() as u64) << format.fraction_bits);
    let ends =
        [0, 3, normal - 1, normal, normal + 1, one - 1, one, one + 1, format.largest() - 1, format.largest()];
    let single_bits = (0..format.fraction_bits).flat_map(|bit| [1 << bit, format.overflow() | 1 << bit]);
    ends.into_iter().chain(single_bits).chain([format.overflow(), format.sign_bit() - 1]).collect()
}

/// The first two numbers and the last of every binade.
fn binades(format: Format) -> impl Iterator<Item = u64> {
    let size = 1 << format.fraction_bits;
    (0..1 << format.exponent_bits)
        .flat_map(move |field: u64| [0, 1, size - 1].map(|fraction| field * size + fraction))
}

/// In the format `wide`: the number `bits` of the format `narrow`, the midpoint above it, and the
/// neighbours of both. One more neighbour differs in a bit that moves from number to number, so
/// that dropping any low bit shows.
fn around(bits: u64, narrow: Format, wide: Format) -> Vec<u64> {
    let reference::Magnitude::Finite { significand, exponent } = narrow.decode(bits) else {
        return Vec::new();
    };
    let spare_bits = wide.fraction_bits - narrow.fraction_bits - 1;
    let near = |halves: u64| {
        let exact = halves as f64 * f64::from(exponent - 1).exp2();
        let centre = reference::convert(exact.to_bits(), Format::F64, wide, Rounding::Rte);
        [centre.saturating_sub(1), centre, centre + 1, centre + (1 << (bits % u64::from(spare_bits)))]
    };
    [near(2 * significand), near(2 * significand + 1)].concat()
}
