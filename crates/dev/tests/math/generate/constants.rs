//! Constants with more bits than a float has.

use rug::Float;
use rug::float::Constant;

const PRECISION: u32 = 128;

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

fn fixed(name: &str, meaning: &str, value: Float, fraction_bits: u32) -> String {
    let whole = (value << fraction_bits).round();
    let [high, low] =
        [(whole.clone() >> 32u32).floor(), whole % (1u64 << 32)].map(|word| word.to_f64() as u64);
    let rounded = high << 32 | low;
    format!(
        "// {meaning}, with {fraction_bits} fraction bits.\nlong hcl__fixed_{name}(void) {{ return {rounded:#X}L; }}\n"
    )
}

pub fn definitions() -> [String; 7] {
    let [ln2, pi] = [Constant::Log2, Constant::Pi].map(|constant| Float::with_val(PRECISION, constant));
    let gelu = (8u8 / pi.clone()).sqrt() / &ln2;
    [
        pieces("ln2", "ln 2", ln2.to_f64(), 2),
        pieces("log2_10", "log2 10", Float::with_val(PRECISION, 10).log2().to_f64(), 2),
        pieces("inverse_pi", "1 / pi", pi.clone().recip().to_f64(), 4),
        pieces("gelu_linear", "2 sqrt(2 / pi) / ln 2", gelu.to_f64(), 2),
        pieces("gelu_cubic", "0.044715 times that", (gelu * 44_715u32 / 1_000_000u32).to_f64(), 2),
        fixed("ln2", "ln 2", ln2, 63),
        fixed("pi", "pi", pi, 59),
    ]
}
