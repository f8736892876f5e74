//! The inputs on which the host is held to the oracle.

use halfcl::internals::{Row, seeded};
use halfcl::reference::Format;

/// The encoding of an argument of `row` that comes from 16 `bits`: a half, or a 16-bit integer.
pub fn argument(row: &Row, place: usize, bits: u16) -> u64 {
    match row.arguments().get(place).map(|lane| lane.format()) {
        None => 0,
        Some(None) => (bits as i16 as u32).into(),
        Some(Some(_)) => bits.into(),
    }
}

pub fn of(row: &Row) -> Vec<[u64; 3]> {
    if row.format() == Format::F16 { of_halves(row) } else { of_floats(row) }
}

/// Seeded ones, of which many are special. Those that need rounding are left mostly to `floats::host`.
fn of_floats(row: &Row) -> Vec<[u64; 3]> {
    let mut random = fastrand::Rng::with_seed(8);
    let lanes = [0, 1, 2].map(|place| *row.arguments().get(place).unwrap_or(&row.lane()));
    let own = |input: [u64; 3]| {
        std::array::from_fn(|place| if place < row.arguments().len() { input[place] } else { 0 })
    };
    let count = if row.transcendental { 1 << (7 + 3 * row.arguments().len()) } else { 1 << 15 };
    (0..count).map(|_| own(seeded(lanes, &mut random))).collect()
}

/// Every input of a function of one half. For the others, every combination of special values, then random ones.
fn of_halves(row: &Row) -> Vec<[u64; 3]> {
    const SPECIAL: [u16; 16] = [
        0, 1, 2, 3, 0x3FF, 0x400, 0x3800, 0x3C00, 0x3C01, 0x4000, 0x4200, 0x4E40, 0x7BFF, 0x7C00, 0x7C01,
        0x7FFF,
    ];
    let encode = |words: [u16; 3]| std::array::from_fn(|place| argument(row, place, words[place]));
    if row.arguments().len() == 1 {
        return (0..=u16::MAX).map(|x| encode([x, 0, 0])).collect();
    }

    let special = SPECIAL.map(|bits| [bits, bits | 0x8000]).concat();
    let thirds = if row.arguments().len() == 3 { &special[..] } else { &[0] };
    let pairs = special.iter().flat_map(|&x| special.iter().map(move |&y| (x, y)));
    let combinations = pairs.flat_map(|(x, y)| thirds.iter().map(move |&z| [x, y, z]));

    let mut random = fastrand::Rng::with_seed(8);
    let takes_int = row.arguments()[1].format().is_none();
    let seeded = (0..1 << 16).map(|_| {
        // Few significant bits make exact ties.
        let [x, y, z] = [(); 3].map(|()| random.u16(..) & 0xFFFF << (random.u32(..11) * random.u32(..2)));
        [x, if takes_int { (y as i16 >> random.u32(..16)) as u16 } else { y }, z]
    });
    combinations.chain(seeded).map(encode).collect()
}
