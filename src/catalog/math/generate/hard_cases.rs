//! The inputs at which a float approximation cannot tell which way to round, and a compact table of the answers.
//!
//! The device brackets the true value by its approximation less and plus `slack`. So an input can reach the
//! table only if its true value is within twice that of a midpoint, whatever the driver fuses or reorders.

use crate::reference::math as exact;
use crate::{Rounding, convert, f16};

/// A one-argument function that `cl/math` approximates as `hcl__<name>_roughly`.
pub struct Approximated {
    pub name: &'static str,
    pub exact: fn(f64) -> f64,
    /// The bound on the approximation's relative error, in units of 2^-24.
    pub slack: u32,
    /// Whether `-x` has the magnitude and the hard cases of `x`.
    symmetric: bool,
}

macro_rules! approximated {
    ($($symmetric:literal, $slack:literal: $($name:ident)*;)*) => {
        &[$($(Approximated { name: stringify!($name), exact: exact::$name, slack: $slack, symmetric: $symmetric },)*)*]
    };
}

pub const APPROXIMATED: &[Approximated] = approximated! {
    false, 8: sqrt rsqrt exp exp2 exp10 expm1 log log2 log10 log1p;
    true, 8: cbrt sin cos sinpi cospi;
    false, 12: acos acospi sigmoid silu;
    true, 12: sinh cosh tanh asin asinpi atan atanpi erf;
    false, 16: acosh erfc gelu tgamma lgamma;
    true, 16: tan tanpi asinh atanh;
};

impl Approximated {
    /// The error that the device allows for at `x`.
    pub fn error(&self, x: f64) -> f64 {
        let value = (self.exact)(x).abs();
        // The two terms of `hcl__lgamma_error_scale`.
        let scale = match self.name {
            "lgamma" if x <= -1.0 => {
                exact::lgamma(-x).abs()
                    + exact::log(exact::sinpi(x).abs() * -x / std::f64::consts::PI).abs()
                    + 0.5
            }
            "lgamma" if x < 1.0 => value + 2.0 * exact::lgamma(1.0 + x.abs()).abs(),
            _ => value,
        };
        scale * f64::from(self.slack) / f64::from(1 << 24)
    }

    fn definition(&self) -> String {
        let Self { name, slack, .. } = self;
        let half = |value: f64| convert::<f64, f16>(value, Rounding::Rte).to_bits();
        // Inputs with whether they round away from zero; and those too uncertain to be one of two halves.
        let (mut hard, mut listed) = (Vec::new(), Vec::new());
        for bits in 0..=if self.symmetric { 0x7FFF } else { u16::MAX } {
            let x = f16::from_bits(bits).to_f64();
            let value = (self.exact)(x);
            // The device's own two roundings add one unit each.
            let reach = self.error(x) * (2.0 + 2.0 / f64::from(*slack));
            match half(value.abs() + reach).wrapping_sub(half(value.abs() - reach)) {
                _ if !(f64::MIN_POSITIVE..1e6).contains(&value.abs()) => {}
                0 => {}
                1 => hard.push((u32::from(bits), half(value.abs()) != half(value.abs() - reach))),
                _ => listed.push((bits, half(value))),
            }
        }

        let (seed, masks) =
            (0..=16).find_map(|words| (1..64).find_map(|seed| solve(&hard, seed, words))).expect(name);
        let masks = Vec::from_iter(
            std::iter::repeat_n("0".to_owned(), 16 - masks.len())
                .chain(masks.iter().map(|mask| format!("{mask:#X}u"))),
        );
        let key = if self.symmetric { "hcl__fabs_ofN(bits)" } else { "bits" };
        let ends = if *name == "lgamma" {
            format!(
                "    floatN error = hcl__lgamma_error_scaleN(x) * ({slack} * 0x1p-24f);\n    floatN inner = y - error;\n    floatN outer = y + error;\n"
            )
        } else {
            format!(
                "    floatN inner = y * (1.0f - {slack} * 0x1p-24f);\n    floatN outer = y * (1.0f + {slack} * 0x1p-24f);\n"
            )
        };
        let exceptions: String = listed
            .iter()
            .map(|(input, result)| {
                format!("    result = bits == (ushort){input:#X} ? (ushortN){result:#X} : result;\n")
            })
            .collect();
        format!(
            "// {count} inputs come near a midpoint.\n\
             ushortN hcl__{name}_ofN(ushortN bits) {{\n    \
             floatN x = hcl__operandN(bits);\n    \
             floatN y = hcl__{name}_roughlyN(x);\n{ends}    \
             uint16 masks = (uint16)({masks});\n    \
             ushortN result = hcl__round_by_tableN(inner, outer, {key}, {seed:#X}u, masks);\n{exceptions}    \
             return result;\n}}\n",
            count = hard.len() + listed.len(),
            masks = masks.join(", "),
        )
    }
}

/// Masks whose hashed bits have each case's answer as their parity, by elimination over GF(2).
/// The bits are those that `hcl__table_bit` picks.
fn solve(cases: &[(u32, bool)], attempt: u32, words: u32) -> Option<(u32, Vec<u32>)> {
    type Equation = ([u32; 16], bool);
    let seed = attempt.wrapping_mul(0x85EB_CA6B);
    let leading = |masks: &[u32; 16]| {
        masks.iter().position(|&mask| mask != 0).map(|word| 32 * word + masks[word].trailing_zeros() as usize)
    };
    let mut pivots: Vec<Option<Equation>> = vec![None; 32 * words as usize];
    for &(key, mut answer) in cases {
        let hash = |word: u32| {
            key.wrapping_mul(seed.wrapping_mul(2 * word + 1) ^ 0x9E37_79B9u32.wrapping_mul(word) | 1) >> 27
        };
        // The words stand last among the sixteen, and each is turned by its own hash and all later ones.
        let bit = |word: u32| 1u32.rotate_right((16 - words + word..16).map(hash).sum());
        let mut masks: [u32; 16] =
            std::array::from_fn(|word| if (word as u32) < words { bit(word as u32) } else { 0 });
        while let Some((other, other_answer)) = leading(&masks).and_then(|column| pivots[column]) {
            masks = std::array::from_fn(|word| masks[word] ^ other[word]);
            answer ^= other_answer;
        }
        match leading(&masks) {
            Some(column) => pivots[column] = Some((masks, answer)),
            None if answer => return None,
            None => {}
        }
    }
    let mut solution = vec![0u32; words as usize];
    for (column, (masks, answer)) in
        pivots.iter().enumerate().rev().filter_map(|(column, row)| Some((column, (*row)?)))
    {
        let parity =
            solution.iter().zip(masks).map(|(known, mask)| (known & mask).count_ones()).sum::<u32>() % 2;
        solution[column / 32] |= (parity ^ u32::from(answer)) << (column % 32);
    }
    Some((seed, solution))
}

pub fn definitions() -> impl Iterator<Item = String> {
    APPROXIMATED.iter().map(Approximated::definition)
}

/// Right results could be luck; this shows that they come from the bound that the tables assume.
#[cfg(feature = "suite")]
#[test]
fn each_approximation_stays_within_its_slack_on_the_device() {
    use crate::device::queue::{Argument, Queue};
    let queue = Queue::new(&crate::device::default_device().unwrap()).unwrap();
    let arms = APPROXIMATED
        .iter()
        .enumerate()
        .map(|(n, f)| format!("case {n}: *out = hcl__{}_roughly4(x); break;\n", f.name));
    let source = format!(
        "kernel void run(global float4 *out, uint which) {{
            out += get_global_id(0);
            float4 x = hcl__operand4((ushort4)(0, 1, 2, 3) + (ushort)(4 * get_global_id(0)));
            switch (which) {{ {} }}
        }}",
        String::from_iter(arms)
    );
    let (buffer, mut beyond) = (queue.buffer(4 << 16).unwrap(), Vec::new());
    let unfused =
        format!("#pragma OPENCL FP_CONTRACT OFF\n{}", crate::prelude::prepend(&source, "", &[]).unwrap());
    let programs = [
        crate::build_program(&queue.context, &source, ""),
        crate::build_program(&queue.context, &source, "-cl-fast-relaxed-math"),
        crate::device::build_plain(&queue.context, &unfused, ""),
    ];
    let kernels = programs.map(|program| opencl3::kernel::Kernel::create(&program.unwrap(), "run").unwrap());
    for (which, function) in APPROXIMATED.iter().enumerate() {
        let worst_units = kernels.each_ref().map(|kernel| {
            // SAFETY: the buffer has a `float4` for each work-item.
            unsafe {
                queue.launch(kernel, &[Argument::Buffer(&buffer), Argument::Uint(which)], 1 << 14, None)
            }
            .unwrap();
            let floats: Vec<f32> =
                queue.inspect(&buffer, 4 << 16, |bytes| bytemuck::cast_slice(bytes).to_vec()).unwrap();
            let units = (0..=u16::MAX).zip(floats).filter_map(|(bits, roughly)| {
                let x = f16::from_bits(bits).to_f64();
                let value = (function.exact)(x);
                // Results that are far out of range, and the flat end of erf, are cut short on purpose.
                let matters = x.is_finite()
                    && (1e-8..70000.0).contains(&value.abs())
                    && (function.name != "erf" || x.abs() <= 2.75);
                matters.then(|| {
                    (f64::from(roughly) - value).abs() / function.error(x) * f64::from(function.slack)
                })
            });
            // The bracket's own rounding takes one unit.
            units.max_by(f64::total_cmp).unwrap() + 1.0
        });
        println!("{}: {worst_units:.1?} of {}", function.name, function.slack);
        beyond.extend(
            (!worst_units.iter().all(|&units| units <= f64::from(function.slack))).then_some(function.name),
        );
    }
    assert_eq!(beyond, [""; 0]);
}
