//! The doubles that are hardest to round to a small format.

use half::f16;

/// Every half, every bf16 and every midpoint with their neighbours, every binade's ends, and seeded random bits.
pub fn edge_set() -> Vec<f64> {
    // Past the largest half, rounding acts as if 65536 came next.
    let value = |bits: u16| if bits == 0x7C00 { 65536.0 } else { f16::from_bits(bits).to_f64() };
    let centres = (0..0x7C00).flat_map(|bits| [value(bits), (value(bits) + value(bits + 1)) / 2.0]);
    // Those of fp8 are halves already.
    let bf16_centres = (0..0xFF00).map(|halves: u32| f64::from(f32::from_bits(halves << 15)));
    let centres = centres.chain(bf16_centres);
    let binades = (0..2048).map(|field| f64::from_bits(field << 52));
    let distances = [0, 1, 1 << 28, 1 << 29, 1 << 31, 1 << 32];
    let near = |centre: f64| {
        distances.into_iter().flat_map(move |d| [centre.to_bits() + d, centre.to_bits().wrapping_sub(d)])
    };

    let mut random = fastrand::Rng::with_seed(2);
    let mut all: Vec<u64> = centres.chain(binades).flat_map(near).collect();
    all.extend((0..1 << 18).map(|_| random.u64(..)));
    all.extend((0..1 << 20).map(|_| random.u64(995 << 52..1041 << 52)));
    all.extend((0..1 << 12).map(|_| random.u64(2047 << 52..2048 << 52)));
    all.into_iter().flat_map(|bits| [bits, bits ^ 1 << 63]).map(f64::from_bits).collect()
}
