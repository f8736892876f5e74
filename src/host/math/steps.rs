//! The common functions, on floats, to which halves are widened. Each operator is one step, rounded by itself.

use core::f64::consts::PI;

#[inline]
pub fn min(x: f32, y: f32) -> f32 {
    if y < x { y } else { x }
}

#[inline]
pub fn max(x: f32, y: f32) -> f32 {
    if x < y { y } else { x }
}

#[inline]
pub fn clamp(x: f32, low: f32, high: f32) -> f32 {
    let raised = if x.is_nan() { low } else { max(x, low) };
    if raised.is_nan() { high } else { min(raised, high) }
}

#[inline]
pub fn step(edge: f32, x: f32) -> f32 {
    if x < edge { 0.0 } else { 1.0 }
}

#[inline]
pub fn sign(x: f32) -> f32 {
    match x {
        0.0 => x,
        _ if x.is_nan() => 0.0,
        _ => x.signum(),
    }
}

#[inline]
pub fn degrees(x: f32) -> f32 {
    x * (180.0 / PI) as f32
}

#[inline]
pub fn radians(x: f32) -> f32 {
    x * (PI / 180.0) as f32
}

#[inline]
pub fn mix(x: f32, y: f32, a: f32) -> f32 {
    x + (y - x) * a
}

#[inline]
pub fn smoothstep(low: f32, high: f32, x: f32) -> f32 {
    let (rise, span) = (x - low, high - low);
    let t = (rise / if span == 0.0 { f32::from_bits(1) } else { span }).clamp(0.0, 1.0);
    (t * t) * (3.0 - 2.0 * t)
}
