//! Polynomials that interpolate at Chebyshev points, which comes within a small factor of the best fit.

use rug::Float;
use std::f64::consts::PI;

/// Bits enough that a target's cancellation leaves a whole double.
const PRECISION: u32 = 128;

struct Fit {
    name: &'static str,
    meaning: &'static str,
    function: fn(&Float) -> Float,
    range: [f64; 2],
    /// The powers are those of `x - centre`. A centre inside a wide range keeps the terms small.
    centre: f64,
    /// The degree is the lowest that keeps the error under this many 2^-24.
    tolerance: f64,
}

const fn fit(
    name: &'static str,
    meaning: &'static str,
    function: fn(&Float) -> Float,
    range: [f64; 2],
    centre: f64,
    tolerance: f64,
) -> Fit {
    Fit { name, meaning, function, range, centre, tolerance }
}

#[rustfmt::skip]
const FITS: [Fit; 10] = [
    fit("exp2", "(2^x - 1) / x", |x| (x.clone().exp2() - 1u8) / x, [-0.5, 0.51], 0.0, 0.5),
    fit("log", "(ln(1 + x) - x) / x^2", |x| (x.clone().ln_1p() - x) / x / x, [-0.293, 0.415], 0.0, 2.0),
    fit("sine", "sin(pi s) / s at x = s^2", |x| over_root(x, Float::sin_pi), [0.0, 0.255], 0.0, 1.0),
    fit("arcsine", "(asin s - s) / s^3 at x = s^2", |x| (over_root(x, Float::asin) - 1u8) / x, [0.0, 0.25], 0.0, 4.0),
    fit("arctangent", "(atan s - s) / s^3 at x = s^2", |x| (over_root(x, Float::atan) - 1u8) / x, [0.0, 1.0], 0.0, 2.5),
    fit("erf", "erf(x) / x", |x| x.clone().erf() / x, [0.0, 2.75], 1.375, 1.0),
    fit("tail", "log2(erfc(x) exp(x^2))", |x| (x.clone().erfc() * x.clone().square().exp()).log2(), [0.0, 4.5], 2.0, 1.0),
    fit("inverse_gamma", "1 / Gamma(1 + x)", |x| (x.clone() + 1u8).gamma().recip(), [0.0, 1.0], 0.5, 1.0),
    fit("lgamma", "ln Gamma(1 + x) / (x (x - 1))", |x| (x.clone() + 1u8).ln_gamma() / x / (x.clone() - 1u8), [0.0, 2.01], 1.0, 0.5),
    fit("stirling", "ln Gamma(a) - (a - 1/2)(ln a - 1) at x = 1 / a", |x| stirling_rest(x.clone().recip()), [0.0, 0.334], 0.0, 0.5),
];

/// `function(s) / s` at `x = s^2`.
fn over_root(x: &Float, function: fn(Float) -> Float) -> Float {
    function(x.clone().sqrt()) / x.clone().sqrt()
}

fn stirling_rest(a: Float) -> Float {
    a.clone().ln_gamma() - (a.clone() - 0.5f64) * (a.ln() - 1u8)
}

impl Fit {
    fn value(&self, x: f64) -> f64 {
        (self.function)(&Float::with_val(PRECISION, x)).to_f64()
    }

    /// The point at `angle` on the half circle over the range.
    fn point(&self, angle: f64) -> f64 {
        let [low, high] = self.range;
        (low + high + (high - low) * Float::with_val(PRECISION, angle).cos().to_f64()) / 2.0
    }

    /// The coefficients, lowest first, by Newton's divided differences.
    fn coefficients(&self, count: usize) -> Vec<f64> {
        let nodes = Vec::from_iter((0..count).map(|k| self.point(PI * (k as f64 + 0.5) / count as f64)));
        let mut values: Vec<f64> = nodes.iter().map(|&x| self.value(x)).collect();
        for order in 1..count {
            for k in (order..count).rev() {
                values[k] = (values[k] - values[k - 1]) / (nodes[k] - nodes[k - order]);
            }
        }
        for first in (0..count - 1).rev() {
            for k in first..count - 1 {
                values[k] -= (nodes[first] - self.centre) * values[k + 1];
            }
        }
        values
    }

    /// In units of 2^-24.
    fn error(&self, coefficients: &[f64]) -> f64 {
        let error =
            |x: f64| coefficients.iter().rfold(0.0, |sum, c| sum * (x - self.centre) + c) - self.value(x);
        (0..200).map(|k| error(self.point(PI * (f64::from(k) + 0.5) / 200.0)).abs()).fold(0.0, f64::max)
            * f64::from(1 << 24)
    }

    fn definition(&self) -> String {
        let Self { name, meaning, range: [low, high], centre, tolerance, .. } = self;
        let fits = |coefficients: &Vec<f64>| self.error(coefficients) <= *tolerance;
        let coefficients = (2..20).map(|count| self.coefficients(count)).find(fits).expect(name);
        let mut literals = coefficients.iter().rev().map(|&c| format!("{:e}f", c as f32));
        let shift = if *centre == 0.0 { String::new() } else { format!("    x -= {centre:?}f;\n") };
        let mut text = format!(
            "// {meaning}, for x from {low} to {high}.\nfloat{{N}} hcl__{name}_polynomial{{N}}(float{{N}} x) {{\n{shift}    float{{N}} sum = {};\n",
            literals.next().unwrap_or_default()
        );
        text.extend(literals.map(|literal| format!("    sum = sum * x + {literal};\n").replace("+ -", "- ")));
        text + "    return sum;\n}\n"
    }
}

pub fn definitions() -> impl Iterator<Item = String> {
    FITS.iter().map(Fit::definition)
}
