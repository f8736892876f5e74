//! The polynomials of the half functions.

use crate::fit::{Fit, fit, over_root, stirling_rest};
use rug::Float;

/// The tolerances are absolute, in units of 2^-24.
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
    fit("stirling", "ln Gamma(a) - (a - 1/2)(ln a - 1) at x = 1 / a", stirling_rest, [0.0, 0.334], 0.0, 0.5),
];

fn definition(fit: &Fit) -> String {
    let Fit { name, meaning, range: [low, high], centre, .. } = fit;
    let coefficients = fit.coefficients(|_| 1.0 / f64::from(1 << 24));
    let mut literals = coefficients.iter().rev().map(|&c| format!("{:e}f", c as f32));
    let shift = if *centre == 0.0 { String::new() } else { format!("    x -= {centre:?}f;\n") };
    let mut text = format!(
        "// {meaning}, for x from {low} to {high}.\nfloat{{N}} hcl__{name}_polynomial{{N}}(float{{N}} x) {{\n{shift}    float{{N}} sum = {};\n",
        literals.next().unwrap_or_default()
    );
    text.extend(literals.map(|literal| format!("    sum = sum * x + {literal};\n").replace("+ -", "- ")));
    text + "    return sum;\n}\n"
}

pub fn definitions() -> impl Iterator<Item = String> {
    FITS.iter().map(definition)
}
