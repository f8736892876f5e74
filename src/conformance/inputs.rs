//! Inputs chosen to break a function, and the reference's results for them.

use super::floats;
use crate::catalog::math::{ROWS, Row};
use crate::catalog::{Lane, Operation, Overload, Shape};
use crate::reference::{self, Format, Rounding};
use fastrand::Rng;
use std::collections::BTreeSet;

/// Input counts are multiples of this, which every width divides into whole windows.
pub const GRAIN: usize = 48 * super::layout::WINDOW;

const RANDOM_INPUTS: usize = 1 << 15;
const CONSTRUCTED_INPUTS: usize = 1 << 12;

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

/// Overloads with the same recipe have the same [`Vectors`].
#[derive(PartialEq, Eq, Hash)]
pub struct Recipe {
    operation: Operation,
    lanes: Vec<Lane>,
    /// Only where it matters which lanes share a call.
    shape: Option<Shape>,
}

impl Recipe {
    pub fn of(overload: &Overload) -> Self {
        let as_bits = |lane| if lane == Lane::NativeHalf { Lane::Half } else { lane };
        Self {
            operation: overload.operation,
            lanes: overload.arguments().chain([overload.result]).map(as_bits).collect(),
            shape: (!(overload.operation.is_lane_wise() && overload.has_one_width()))
                .then_some(overload.shape),
        }
    }
}

/// An operation's inputs beside its right results. In each column a call has the lanes of the overload's widest
/// type, and a narrower argument or result is repeated to fill them.
pub struct Vectors {
    pub arguments: Vec<Column>,
    pub expected: Column,
}

impl Vectors {
    /// The hardest inputs come first and all are shuffled, so every prefix is a fair sample and
    /// every lane meets every kind of value.
    pub fn new(overload: &Overload, seed: u64, limit: Option<usize>) -> Self {
        let mut random = Rng::with_seed(seed);
        let (lanes, is_geometric) =
            (overload.width.lanes(), matches!(overload.operation, Operation::Geometric(..)));
        let mut groups = match overload.operation.argument_format().or(overload.argument.format()) {
            _ if is_geometric || !overload.more.is_empty() => several(overload, &mut random),
            Some(format) => single(overload.operation, format, &mut random),
            None => single_integer(overload.argument, &mut random),
        };
        if let (Operation::Math { row, .. }, Lane::Float) = (overload.operation, overload.argument) {
            add_float_math(&ROWS[row], &mut groups, &mut random);
        }
        groups.iter_mut().for_each(|group| random.shuffle(group));
        let mut all = groups.concat();
        if is_geometric {
            all.chunks_mut(lanes)
                .step_by(2)
                .for_each(|call| repeat_magnitudes(call, overload.argument, &mut random));
        }
        let len = all.len().min(limit.unwrap_or(usize::MAX)).max(1).next_multiple_of(GRAIN);
        let column = |(place, lane): (usize, Lane)| {
            let own_lanes = overload.shape.arguments[place].lanes();
            let source = |index| index - index % lanes + index % lanes % own_lanes;
            Column::new(lane.bytes(), (0..len).map(|index| all[source(index) % all.len()][place]))
        };
        let arguments = Vec::from_iter(overload.arguments().enumerate().map(column));
        let results = (0..len).step_by(lanes).flat_map(|first| {
            let (mut values, mut result) = ([[0; 16]; 3], [0; 16]);
            let mut call: [&[u64]; 3] = [&[]; 3];
            for (place, (values, column)) in values.iter_mut().zip(&arguments).enumerate() {
                let values = &mut values[..overload.shape.arguments[place].lanes()];
                values.iter_mut().zip(first..).for_each(|(value, index)| *value = column.get(index));
                call[place] = values;
            }
            let own_lanes = overload.shape.result.lanes();
            overload.operation.apply_to_call(call, &mut result[..own_lanes]);
            (0..lanes).map(move |lane| result[lane % own_lanes])
        });
        Self { expected: Column::new(overload.result.bytes(), results), arguments }
    }

    /// Every lane of an argument that result number `index` may depend on.
    pub fn operands(&self, overload: &Overload, index: usize) -> Vec<(Lane, u64)> {
        let first = index - index % overload.width.lanes();
        let arguments = overload.arguments().zip(overload.shape.arguments).zip(&self.arguments);
        Vec::from_iter(arguments.flat_map(|((lane, width), column)| {
            let places = if overload.operation.is_lane_wise() {
                index..index + 1
            } else {
                first..first + width.lanes()
            };
            places.map(move |place| (lane, column.get(place)))
        }))
    }

    pub fn input(&self, index: usize) -> [u64; 3] {
        std::array::from_fn(|place| self.arguments.get(place).map_or(0, |column| column.get(index)))
    }
}

/// The hardest inputs of a function of one argument, and the rest.
fn single(operation: Operation, format: Format, random: &mut Rng) -> [Vec<[u64; 3]>; 2] {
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

/// Adds the inputs that are particular to a function of floats.
fn add_float_math(row: &Row, [hardest, rest]: &mut [Vec<[u64; 3]>; 2], random: &mut Rng) {
    if row.arguments().len() > 1 {
        return hardest.extend((0..CONSTRUCTED_INPUTS).filter_map(|_| floats::constructed(row.name, random)));
    }
    hardest.extend(
        floats::hardest(row.name).into_iter().flat_map(|bits| [[bits, 0, 0], [bits | 1 << 31, 0, 0]]),
    );
    let [low, high] = row.domain;
    let usual = |_| [((low + (high - low) * random.f64()) as f32).to_bits().into(), 0, 0];
    rest.extend((0..2 * RANDOM_INPUTS).map(usual));
}

/// The same for an integer. The rest takes in every integer within the range of halves.
fn single_integer(lane: Lane, random: &mut Rng) -> [Vec<[u64; 3]>; 2] {
    let reach = 1 << (8 * lane.bytes() - 1).min(16);
    let mut rest = Vec::from_iter((-reach..reach).map(|value| cut(value, lane)));
    if lane.bytes() > 2 {
        rest.extend((0..RANDOM_INPUTS).map(|_| random_integer(lane, random)));
    }
    [integer_landmarks(lane), rest].map(|values| values.into_iter().map(|bits| [bits, 0, 0]).collect())
}

/// With either sign: each power of two, the ties between halves next to it, and the neighbours of those.
fn integer_landmarks(lane: Lane) -> Vec<u64> {
    let powers = (0..8 * lane.bytes()).map(|exponent| 1i128 << exponent);
    let centres =
        powers.flat_map(|power| [0, power >> 11, (3 * power) >> 11, -(power >> 12)].map(|tie| power + tie));
    let values =
        centres.flat_map(|centre| [centre - 1, centre, centre + 1]).flat_map(|value| [value, -value]);
    BTreeSet::from_iter(values.map(|value| cut(value as i64, lane))).into_iter().collect()
}

/// Half of them have random bits, and the others any length.
fn random_integer(lane: Lane, random: &mut Rng) -> u64 {
    let bits = 8 * lane.bytes() as u32;
    let length = if random.bool() { bits } else { random.u32(1..=bits) };
    cut(random.i64(..) >> (64 - length), lane)
}

/// The low bits that `lane` holds.
fn cut(value: i64, lane: Lane) -> u64 {
    value.cast_unsigned() & u64::MAX >> (64 - 8 * lane.bytes())
}

/// For a function of several arguments: every pair of special values, then random ones. Many of those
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
        _ if Lane::INTEGERS.contains(&lane) => integer_landmarks(lane),
        Lane::Float => floats::SPECIAL.iter().flat_map(|&bits| [bits, bits | 1 << 31]).collect(),
        _ => HALVES.iter().flat_map(|&bits| [bits, bits | 0x8000]).collect::<Vec<u64>>(),
    };
    let filler = if overload.argument == Lane::Float { Lane::Float } else { Lane::Half };
    let lanes = [0, 1, 2].map(|place| overload.arguments().nth(place).unwrap_or(filler));
    let ([first, second, third], halves) = (lanes.map(special), special(Lane::Half));
    let pairs = first.iter().flat_map(|&x| second.iter().map(move |&y| (x, y)));
    let hardest = pairs.map(|(x, y)| [x, y, third[random.usize(..third.len())]]).collect();

    if overload.argument == Lane::Float {
        return [hardest, (0..4 * RANDOM_INPUTS).map(|_| floats::seeded(lanes, random)).collect()];
    }

    let mut value = |lane| match (lane, random.u8(..8)) {
        (Lane::Int, 0) => (random.i32(..) >> random.u32(..32)).cast_unsigned().into(),
        (Lane::Int, _) => random.i32(-30..=30).cast_unsigned().into(),
        _ if Lane::INTEGERS.contains(&lane) => random_integer(lane, random),
        (_, 0) => halves[random.usize(..halves.len())],
        (_, 1 | 2) => random.u64(..1 << 16),
        (_, 3) => random.u64(..1 << 16) & 0xFFFF << random.u32(4..=10),
        (_, 4) => random.u64(0x3400..0x4C00) & 0xFFFF << random.u32(4..=10),
        (_, sign) => random.u64(0x3000..0x4800) | u64::from(sign == 5) << 15,
    };
    let rest = (0..8 * RANDOM_INPUTS).map(|_| lanes.map(&mut value));
    [hardest, rest.collect()]
}

/// Leaves one call only a few magnitudes, with any signs. That makes vectors of zeros or infinities, and
/// sums that cancel, which show the order of their terms.
fn repeat_magnitudes(call: &mut [[u64; 3]], lane: Lane, random: &mut Rng) {
    let (kept, count) = (call[0], random.usize(1..=3));
    for bits in call.as_flattened_mut() {
        *bits = kept[random.usize(..count)] ^ random.u64(..2) << (8 * lane.bytes() - 1);
    }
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
