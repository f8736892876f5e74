//! The inputs of float math: each function's hardest, the edges of its branches, and seeded ones.

use crate::catalog::Lane;
use crate::host::math::floats::ROUNDED;
use fastrand::Rng;
use std::f64::consts::{FRAC_PI_4, LN_2, LOG10_2, PI, SQRT_2};

/// With either sign, these are paired with each other.
pub const SPECIAL: [u64; 16] = [
    0,
    1,
    0x7F_FFFF,
    0x80_0000,
    0x3F00_0000,
    0x3F7F_FFFF,
    0x3F80_0000,
    0x3F80_0001,
    0x4000_0000,
    0x4040_0000,
    0x4AFF_FFFF,
    0x4B7F_FFFF,
    0x7F7F_FFFF,
    0x7F80_0000,
    0x7F80_0001,
    0x7FC0_0000,
];

fn bits(value: f64) -> u64 {
    (value as f32).to_bits().into()
}

/// The magnitudes at which the function `name` is nearest to a tie, or at which a method may change: the quarters, and
/// the multiples of each period.
pub fn hardest(name: &str) -> Vec<u64> {
    let name = name.trim_end_matches("_r");
    let rounded = ROUNDED
        .iter()
        .filter(|function| name == function.name || name == "sincos" && "sincos".contains(function.name));
    let near_ties = rounded.flat_map(|function| function.hardest).map(|entry| entry >> 32 & 0x7FFF_FFFF);
    let multiples = |(step, most): (f64, u32)| (1..=most).map(move |count| step * f64::from(count));
    let periods = [(0.25, 610), (LN_2 / 2.0, 320), (LOG10_2 / 2.0, 310), (FRAC_PI_4, 64), (SQRT_2 / 4.0, 8)];
    let edges = periods.into_iter().flat_map(multiples).chain([SQRT_2 - 1.0, SQRT_2 + 1.0]).map(bits);
    near_ties.chain(edges.flat_map(|edge| [edge - 1, edge, edge + 1])).collect()
}

/// Arguments of these types. Many have few significant bits, or a size that keeps a power in range or makes a sum cancel.
pub fn seeded(lanes: [Lane; 3], random: &mut Rng) -> [u64; 3] {
    let mut first = None;
    lanes.map(|lane| {
        let (kind, any) = (random.u8(..8), random.u32(..));
        let with_field = |field: u32| any & 0x807F_FFFF | (field % 255) << 23;
        let value = match (lane, kind) {
            (Lane::Int, 0 | 1) => (any as i32 >> random.u32(..32)) as u32,
            (Lane::Int, _) => random.i32(-40..=40) as u32,
            (_, 0) => SPECIAL[any as usize % SPECIAL.len()] as u32 | any & 1 << 31,
            (_, 1) => any,
            (_, 2) => with_field(first.unwrap_or(any) >> 23 & 255),
            (_, 3) => with_field((first.unwrap_or(any) >> 23 & 255) + random.u32(230..280)),
            (_, 4) => with_field(random.u32(120..134)) & u32::MAX << random.u32(8..24),
            (_, 5) => 1f32.to_bits().wrapping_add_signed(any as i32 >> random.u32(8..32)),
            _ => with_field(random.u32(115..133)) & 0x7FFF_FFFF,
        };
        first = first.or(Some(value));
        value.into()
    })
}

/// Arguments at which the function `name` is a tie, or within about 2^-45 of one.
pub fn constructed(name: &str, random: &mut Rng) -> Option<[u64; 3]> {
    let tie_above = |value: f32| (f64::from(value) + f64::from(value.next_up())) / 2.0;
    let near_one = tie_above(f32::from_bits(1f32.to_bits().wrapping_add_signed(random.i32(-9..9))));
    let scale = libm::ldexp(1.0, random.i32(-170..100));
    let is_exact = random.bool();
    let [x, y] = match name {
        "pow" | "powr" | "pown" if is_exact || name == "pown" => {
            // An odd number whose power has 25 bits, or a small one whose power falls on 2^-150.
            let (power, roots) = (random.i32(2..=15), if name == "pown" { 0 } else { random.i32(0..3) });
            let odd = libm::exp2((24.0 + random.f64()) / f64::from(power)) as u32
                >> (random.u32(..2) * random.u32(..9))
                | 1;
            let exponent = if random.bool() { -150 / power } else { random.i32(-9..4) };
            let x = libm::pow(libm::ldexp(odd.into(), exponent), (1 << roots).into());
            [
                bits(x),
                if name == "pown" { power as u64 } else { bits(f64::from(power) / f64::from(1 << roots)) },
            ]
        }
        "pow" | "powr" => {
            let x = f32::from_bits(random.u32(1..0x7F80_0000));
            [x.to_bits().into(), bits(libm::log(near_one) / libm::log(x.into()))]
        }
        "rootn" => {
            let n = random.i32(-1 << 26..1 << 26) >> random.u32(..8);
            [bits(libm::pow(near_one, n.into())), n.cast_unsigned().into()]
        }
        "hypot" if is_exact => {
            let small = f64::from(random.u32(1..2048) * 2 + 1);
            let great = ((libm::sqrt(f64::from(1 << 24) + small * small * 0.5 * random.f64()) / 2.0).ceil()
                * 2.0)
                .max(2.0);
            [great * great - small * small, 2.0 * great * small].map(|leg| bits(leg * scale))
        }
        "hypot" => {
            let x = ((1.0 + random.f64()) * scale * 1e6) as f32;
            let tie = tie_above(f32::from_bits(x.to_bits() + random.u32(..9)));
            [x.into(), libm::sqrt(tie * tie - f64::from(x) * f64::from(x))].map(bits)
        }
        // Half an odd subnormal number.
        "atan2" if random.u8(..8) == 0 => [random.u64(..1 << 24) | 1, bits(2.0)],
        "atan2" | "atan2pi" => {
            let half_turns = random.f64() * libm::ldexp(1.0, -random.i32(0..2) * random.i32(0..140));
            let angle = if name == "atan2" {
                tie_above((half_turns * PI) as f32)
            } else {
                tie_above(half_turns as f32) * PI
            };
            let (slope, exponent) = libm::frexp(libm::tan(angle));
            let [rise, run] = best_fraction(slope.abs());
            [libm::ldexp(rise, exponent / 2), libm::ldexp(run.copysign(slope), exponent / 2 - exponent)]
                .map(bits)
        }
        _ => return None,
    };
    Some([x, y, 0])
}

/// The last convergent of `value`, which is below 1, whose terms are floats.
fn best_fraction(mut value: f64) -> [f64; 2] {
    let (mut before, mut best) = ([1.0, 0.0], [0.0, 1.0]);
    loop {
        let whole = value.recip().floor();
        let next = [0, 1].map(|term| whole * best[term] + before[term]);
        if !(0.0..f64::from(1 << 24)).contains(&next[1]) {
            return best;
        }
        (before, best, value) = (best, next, value.recip() - whole);
    }
}
