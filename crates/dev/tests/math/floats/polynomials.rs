//! The polynomials of the float functions, as steps on wide numbers.

use super::functions::UNIT;
use crate::fit::{Fit, fit, over_root, stirling_rest};
use rug::Float;

/// The tolerances are relative, in the units of the bounds.
#[rustfmt::skip]
const FITS: [Fit; 13] = [
    fit("exp", "e^x", |x| x.clone().exp(), [-0.3467, 0.3467], 0.0, 6.0),
    fit("growth", "(e^x - 1) / x", |x| x.clone().exp_m1() / x, [-0.3467, 0.3468], 0.0, 4.0),
    fit("cosh", "cosh s at x = s^2", |x| x.clone().sqrt().cosh(), [0.0, 0.1203], 0.0, 4.0),
    fit("sinh", "sinh(s) / s at x = s^2", |x| over_root(x, Float::sinh), [0.0, 0.1203], 0.0, 4.0),
    fit("log", "2 atanh(s) / s at x = s^2", |x| over_root(x, Float::atanh) * 2u8, [0.0, 0.02945], 0.0, 8.0),
    fit("sine", "sin(pi s) / s at x = s^2", |x| over_root(x, Float::sin_pi), [0.0, 0.2545], 0.0, 4.0),
    fit("cotangent", "s / tan(pi s) at x = s^2", |x| over_root(x, Float::tan_pi).recip(), [0.0, 0.0648], 0.0, 4.0),
    fit("arcsine", "asin(s) / s at x = s^2", |x| over_root(x, Float::asin), [0.0, 0.25], 0.0, 4.0),
    fit("arctangent", "atan(s) / s at x = s^2", |x| over_root(x, Float::atan), [0.0, 0.1716], 0.0, 4.0),
    fit("erf", "erf(s) / s at x = s^2 / (s^2 + 16)", |x| over_root(&unshared(x, 16), Float::erf), [0.0, 0.5], 0.25, 8.0),
    fit("erfc", "erfc(s) e^(s^2) / (1 - x) at x = s / (s + 3)", |x| scaled_erfc(unshared(x, 3)) / (1u8 - x.clone()), [0.0, 0.774], 0.375, 8.0),
    fit("gamma", "(1 / Gamma(1 + x) - 1) / x", |x| ((x.clone() + 1u8).gamma().recip() - 1u8) / x, [-0.5, 0.5001], 0.0, 4.0),
    fit("stirling", "ln Gamma(a) - (a - 1/2)(ln a - 1) at x = 1 / a", stirling_rest, [0.0, 0.0834], 0.0, 32.0),
];

/// Those that the host's slices use.
const ON_HOST: [&str; 8] = ["exp", "growth", "log", "sine", "arctangent", "erf", "erfc", "stirling"];

/// The `s` with `share = s / (s + rest)`.
fn unshared(share: &Float, rest: u8) -> Float {
    share.clone() * rest / (1u8 - share.clone())
}

fn scaled_erfc(s: Float) -> Float {
    s.clone().erfc() * s.square().exp()
}

fn coefficients(fit: &Fit) -> Vec<f64> {
    fit.coefficients(|value| value.abs() * UNIT)
}

/// Each step is the cheapest of the three in `cl/floats/wide.cl` that holds over the whole range.
fn definition(fit: &Fit) -> String {
    /// A float's error in a term of this size is a few units.
    const NEGLIGIBLE: f64 = 3.0 / (1 << 24) as f64;
    let Fit { name, meaning, range: [low, high], centre, .. } = fit;
    let coefficients = coefficients(fit);
    let points = Vec::from_iter(fit.points(200).iter().map(|(x, value)| (x.to_f64(), value.to_f64())));
    let from = |term: usize, x: f64| coefficients[term..].iter().rfold(0.0, |sum, c| sum * x + c);
    let step = |term: usize| {
        let coefficient = coefficients[term];
        let [first, second] = [coefficient as f32, (coefficient - f64::from(coefficient as f32)) as f32];
        if points.iter().all(|&(x, value)| (from(term, x) * x.powi(term as i32) / value).abs() < NEGLIGIBLE) {
            return format!("    sum = hcl__rough_step{{N}}(sum, x, {first:e}f);\n");
        }
        let is_quick =
            points.iter().all(|&(x, _)| (-0.49..0.99).contains(&(from(term + 1, x) * x / coefficient)));
        format!(
            "    sum = hcl__{}_step{{N}}(sum, x, {first:e}f, {second:e}f);\n",
            if is_quick { "quick" } else { "full" }
        )
    };
    let last = coefficients.len() - 1;
    let highest = coefficients[last];
    let shift = if *centre == 0.0 {
        String::new()
    } else {
        format!("    x = hcl__plus{{N}}(x, (float{{N}})-{centre:?}f);\n")
    };
    format!(
        "@needs double\ndouble{{N}} hcl__double_{name}{{N}}(double{{N}} x) {{\n{}}}\n\n\
         // {meaning}, for x from {low} to {high}.\nhcl__wide{{N}} hcl__wide_{name}{{N}}(hcl__wide{{N}} x) {{\n{shift}    \
         HCL__IN_DOUBLES(hcl__whole{{N}}(hcl__double_{name}{{N}}(x.whole)));\n    \
         hcl__wide{{N}} sum = hcl__constant{{N}}((float4)({:e}f, {:e}f, 0.0f, 0.0f));\n{}    return sum;\n}}\n",
        in_doubles(&coefficients),
        highest as f32,
        (highest - f64::from(highest as f32)) as f32,
        String::from_iter((0..last).rev().map(step))
    )
}

/// Estrin's scheme, whose steps need not wait for each other as Horner's do. A literal would be a float under
/// `-cl-single-precision-constant`.
fn in_doubles(coefficients: &[f64]) -> String {
    fn tree(coefficients: &[f64]) -> String {
        if let [only] = coefficients {
            return format!("as_double({:#018X}ul)", only.to_bits());
        }
        let power = coefficients.len().next_power_of_two() / 2;
        let x = if power == 1 { "x".to_owned() } else { format!("x{power}") };
        format!("({} * {x} + {})", tree(&coefficients[power..]), tree(&coefficients[..power]))
    }
    let powers = [("x2", "x"), ("x4", "x2"), ("x8", "x4"), ("x16", "x8")];
    let powers = powers.iter().take((coefficients.len() - 1).ilog2() as usize);
    let powers =
        Vec::from_iter(powers.map(|(square, root)| format!("{square} = {root} * {root}"))).join(", ");
    let sum = tree(coefficients);
    format!("    double{{N}} {powers};\n    return {};\n", &sum[1..sum.len() - 1])
}

pub fn definitions() -> impl Iterator<Item = String> {
    FITS.iter().map(definition)
}

pub fn for_host() -> impl Iterator<Item = String> {
    FITS.iter().filter(|fit| ON_HOST.contains(&fit.name)).map(|fit| {
        let (Fit { name, meaning, centre, .. }, coefficients) = (fit, coefficients(fit));
        let lines = coefficients.chunks(4).map(|line| Vec::from_iter(line.iter().map(|c| format!("{c:e},"))).join(" "));
        format!(
            "/// {meaning}.\n#[rustfmt::skip]\npub const {}: Polynomial<{}> = Polynomial {{ centre: {centre:?}, coefficients: [\n    {}\n] }};\n",
            name.to_uppercase(),
            coefficients.len(),
            Vec::from_iter(lines).join("\n    ")
        )
    })
}
