//! Constants with more bits than a float has.

use rug::Float;
use rug::float::{Constant, Round};

const PRECISION: u32 = 512;

fn number(value: u32) -> Float {
    Float::with_val(PRECISION, value)
}

fn pi() -> Float {
    Float::with_val(PRECISION, Constant::Pi)
}

/// `value` as a sum of numbers, each the nearest with so many `digits` to what is left.
fn pieces<const COUNT: usize>(mut value: Float, digits: [u32; COUNT]) -> [f64; COUNT] {
    digits.map(|digits| {
        let piece = Float::with_val(digits, &value);
        value -= &piece;
        piece.to_f64()
    })
}

/// The first bits after the point, 32 at a time.
fn words(mut fraction: Float, count: usize) -> Vec<u64> {
    let next = |_| {
        fraction <<= 32u32;
        let word = fraction.to_f64_round(Round::Zero) as u64;
        fraction -= word;
        word
    };
    (0..count).map(next).collect()
}

/// The first 128, with the low word first.
fn long(fraction: Float) -> String {
    let words = words(fraction, 4);
    format!("0x{:08X}{:08X}ul, 0x{:08X}{:08X}ul", words[2], words[3], words[0], words[1])
}

pub fn definitions() -> Vec<String> {
    let gelu = (8u8 / pi()).sqrt();
    let constants = [
        ("ln2", "ln 2", number(2).ln()),
        ("ln10", "ln 10", number(10).ln()),
        ("log2_e", "1 / ln 2", number(2).ln().recip()),
        ("log10_e", "1 / ln 10", number(10).ln().recip()),
        ("log10_2", "log10 2", number(2).log10()),
        ("pi", "pi", pi()),
        ("inverse_pi", "1 / pi", pi().recip()),
        ("root_of_half", "sqrt(1/2)", number(2).sqrt().recip()),
        ("gelu_linear", "2 sqrt(2 / pi)", gelu.clone()),
        ("gelu_cubic", "0.044715 times that", gelu * 44_715u32 / 1_000_000u32),
    ];
    let mut blocks = Vec::from_iter(constants.map(|(name, meaning, value)| {
        let list =
            pieces(value, [f32::MANTISSA_DIGITS; 4]).map(|piece| format!("{:e}f", piece as f32)).join(", ");
        format!("// {meaning}.\nfloat4 hcl__long_{name}(void) {{ return (float4)({list}); }}\n")
    }));
    let bits = Vec::from_iter(words(pi().recip(), 9).iter().map(|word| format!("0x{word:08X}"))).join(", ");
    blocks.push(format!(
        "// 1 / pi, from 32 bits before the point.\nconstant uint hcl__inverse_pi_bits[] = {{0, {bits}}};\n"
    ));
    blocks.push(format!(
        "// pi, with 126 bits after the point.\nulong2 hcl__fixed_long_pi(void) {{ return (ulong2)({}); }}\n",
        long(pi() / 4u8)
    ));
    // Up to pi / 4, each term is a sixteenth of the one before.
    let term = |k: u32| long(2u8 * number(2 * k).zeta() / (pi().ln() * (2 * k)).exp());
    blocks.push(format!(
        "// The coefficients of 1 - t cot t in t^2, highest first, with 128 bits after the point.\n\
         constant ulong hcl__cotangent_series[] = {{\n    {}}};\n",
        Vec::from_iter((1..=31).rev().map(term)).join(",\n    ")
    ));
    blocks
}

pub fn for_host() -> String {
    let pieces = pieces(pi().recip(), [28, 28, 53]);
    format!(
        "/// As a sum, whose first two terms have exact products with a float.\n#[rustfmt::skip]\npub const INVERSE_PI: [f64; 3] = {pieces:?};\n"
    )
}
