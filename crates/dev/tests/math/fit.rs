//! Polynomials that interpolate at Chebyshev points, which comes within a small factor of the best fit.

use rug::Float;
use rug::float::Constant;

/// Bits enough that neither a target's cancellation nor the differences below reach a double's.
pub const PRECISION: u32 = 256;

pub struct Fit {
    pub name: &'static str,
    pub meaning: &'static str,
    pub function: fn(&Float) -> Float,
    pub range: [f64; 2],
    /// The powers are those of `x - centre`. A centre inside a wide range keeps the terms small.
    pub centre: f64,
    /// The degree is the lowest that keeps the error under this, in the units of its table.
    pub tolerance: f64,
}

pub const fn fit(
    name: &'static str,
    meaning: &'static str,
    function: fn(&Float) -> Float,
    range: [f64; 2],
    centre: f64,
    tolerance: f64,
) -> Fit {
    Fit { name, meaning, function, range, centre, tolerance }
}

/// `function(s) / s` at `x = s^2`.
pub fn over_root(x: &Float, function: fn(Float) -> Float) -> Float {
    function(x.clone().sqrt()) / x.clone().sqrt()
}

/// ln Gamma(a) - (a - 1/2)(ln a - 1) at `x = 1 / a`.
pub fn stirling_rest(x: &Float) -> Float {
    let a = x.clone().recip();
    a.clone().ln_gamma() - (a.clone() - 0.5f64) * (a.ln() - 1u8)
}

impl Fit {
    /// Chebyshev's points, less the centre, each with the function's value there.
    pub fn points(&self, count: usize) -> Vec<(Float, Float)> {
        let [low, high] = self.range;
        let point = |k: usize| {
            let angle = Float::with_val(PRECISION, Constant::Pi) * (k as f64 + 0.5) / count as f64;
            let x = (angle.cos() * (high - low) + (low + high)) / 2u8;
            (x.clone() - self.centre, (self.function)(&x))
        };
        (0..count).map(point).collect()
    }

    /// The coefficients, lowest first, by Newton's divided differences.
    fn interpolated(&self, count: usize) -> Vec<Float> {
        let (nodes, mut values): (Vec<_>, Vec<_>) = self.points(count).into_iter().unzip();
        for order in 1..count {
            for k in (order..count).rev() {
                values[k] = (values[k].clone() - &values[k - 1]) / (nodes[k].clone() - &nodes[k - order]);
            }
        }
        for first in (0..count - 1).rev() {
            for k in first..count - 1 {
                values[k] = values[k].clone() - nodes[first].clone() * &values[k + 1];
            }
        }
        values
    }

    /// The fewest that keep the error within the tolerance. `unit` gives its unit, from the function's value.
    pub fn coefficients(&self, unit: fn(f64) -> f64) -> Vec<f64> {
        let points = self.points(200);
        let fits = |coefficients: &Vec<Float>| {
            points.iter().all(|(x, value)| {
                let sum = coefficients.iter().rfold(Float::new(PRECISION), |sum, c| sum * x + c);
                (sum - value).to_f64().abs() <= self.tolerance * unit(value.to_f64())
            })
        };
        (2..30)
            .map(|count| self.interpolated(count))
            .find(fits)
            .expect(self.name)
            .iter()
            .map(Float::to_f64)
            .collect()
    }
}
