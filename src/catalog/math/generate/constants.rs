//! Constants with more bits than a float has.

use std::f64::consts::{FRAC_1_PI, LN_2, LOG2_10};

/// `value` as a sum of floats, all but the last with 13 significant bits.
fn pieces(name: &str, meaning: &str, mut value: f64, count: usize) -> String {
    let mut piece = |index| {
        let kept = if index + 1 < count { f64::from_bits(value.to_bits() >> 40 << 40) } else { value };
        value -= kept;
        format!("{:e}f", kept as f32)
    };
    let list = Vec::from_iter((0..count).map(&mut piece)).join(", ");
    format!(
        "// {meaning}, as a sum of pieces; all but the last have 13 bits.\nfloat{count} hcl__{name}(void) {{ return (float{count})({list}); }}\n"
    )
}

/// `value` has 120 fraction bits.
fn fixed(name: &str, meaning: &str, value: u128, fraction_bits: u32) -> String {
    let rounded = (value >> (119 - fraction_bits)).div_ceil(2);
    format!(
        "// {meaning}, with {fraction_bits} fraction bits.\nlong hcl__fixed_{name}(void) {{ return {rounded:#X}L; }}\n"
    )
}

pub fn definitions() -> [String; 5] {
    let ln2 = (1..120).map(|k| (1u128 << (120 - k)) / k).sum();
    // Euler's series: pi = 2 (1 + 1/3 + 1/3 * 2/5 + ...).
    let terms = (1..120).scan(2u128 << 120, |term, k| Some(std::mem::replace(term, *term / (2 * k + 1) * k)));
    [
        pieces("ln2", "ln 2", LN_2, 2),
        pieces("log2_10", "log2 10", LOG2_10, 2),
        pieces("inverse_pi", "1 / pi", FRAC_1_PI, 4),
        fixed("ln2", "ln 2", ln2, 63),
        fixed("pi", "pi", terms.sum(), 59),
    ]
}
