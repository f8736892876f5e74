//! The functions of two arguments that need rounding. A double decides, unless it is near a tie; then the function's
//! inverse is taken at the tie, in [`Long`] numbers.

use super::long::Long;
use crate::host::math::doubles;
use core::cmp::Ordering;

/// `side` is the order of the result's magnitude beside the tie that it is given.
#[inline]
fn round(estimate: f64, side: impl FnOnce(f64) -> Ordering) -> f32 {
    const BOUND: f64 = 1.0 / (1u64 << 45) as f64;
    let [inner, outer] = [1.0 - BOUND, 1.0 + BOUND].map(|factor| (estimate * factor) as f32);
    if inner == outer || estimate.is_nan() {
        return inner;
    }
    let tie = (f64::from(inner.abs()) + f64::from(outer.abs()).min(libm::ldexp(1.0, 128))) / 2.0;
    if side(tie).then((inner.to_bits() % 2).cmp(&0)).is_gt() { outer } else { inner }
}

/// The order of `|x|^(a / b)` beside `tie`. Each logarithm is good to 2^-118.
fn power_side(x: f64, a: f64, b: f64, tie: f64) -> Ordering {
    let of_tie = Long::of(b.abs()) * Long::ln(tie);
    (Long::of(a * b.signum()) * Long::ln(x.abs()) - of_tie).sign(of_tie, 114)
}

pub fn pow(x: f32, y: f32) -> f32 {
    round(libm::pow(x.into(), y.into()), |tie| power_side(x.into(), y.into(), 1.0, tie))
}

pub fn powr(x: f32, y: f32) -> f32 {
    round(doubles::powr(x.into(), y.into()), |tie| power_side(x.into(), y.into(), 1.0, tie))
}

pub fn pown(x: f64, n: i32) -> f32 {
    round(doubles::pown(x, n), |tie| power_side(x, n.into(), 1.0, tie))
}

pub fn rootn(x: f64, n: i32) -> f32 {
    round(doubles::rootn(x, n), |tie| power_side(x, 1.0, n.into(), tie))
}

/// The order of the point's angle beside `angle`. Only a tiny angle can seem equal to a tie, and it is below its tangent.
fn angle_side(y: f32, x: f32, angle: Long) -> Ordering {
    let (sine, cosine) = angle.sin_cos();
    let (rise, run) = (Long::of(y.abs().into()) * cosine, Long::of(x.into()) * sine);
    (rise - run).sign(run, 120).then(Ordering::Less)
}

pub fn atan2(y: f32, x: f32) -> f32 {
    round(doubles::atan2(y.into(), x.into()), |tie| angle_side(y, x, Long::of(tie)))
}

pub fn atan2pi(y: f32, x: f32) -> f32 {
    round(doubles::atan2pi(y.into(), x.into()), |tie| angle_side(y, x, Long::of(tie) * Long::pi()))
}

/// The squares are exact, and so is their sum wherever it matters.
pub fn hypot(x: f32, y: f32) -> f32 {
    let [x, y] = [x, y].map(f64::from);
    let estimate = if x.is_infinite() || y.is_infinite() { f64::INFINITY } else { libm::sqrt(x * x + y * y) };
    round(estimate, |tie| {
        (Long::of(x * x) + Long::of(y * y) - Long::of(tie * tie)).sign(Long::of(tie * tie), 126)
    })
}
