//! The geometric functions, on arrays. Each operator is one step in floats, rounded by itself.

use super::real::{Real, nearest};
use crate::host::flushing::without_flushing;
use crate::{Rounding, convert};
use core::array::from_fn;

#[inline]
fn widen<T: Real, const N: usize>(vector: [T; N]) -> [f32; N] {
    const { assert!(1 <= N && N <= 4, "a geometric function takes 1 to 4 lanes") };
    vector.map(|lane| convert(lane, Rounding::Rte))
}

#[inline]
fn sum_of_products<const N: usize>(x: [f32; N], y: [f32; N]) -> f32 {
    (1..N).fold(x[0] * y[0], |sum, lane| sum + x[lane] * y[lane])
}

/// The power of two that keeps the squares in range, and the length of the vector times that.
#[inline]
fn scaled_length<const N: usize>(vector: [f32; N]) -> (f32, f32) {
    let power = |exponent: i32| f32::from_bits(((127 + exponent) as u32) << 23);
    let scale = match sum_of_products(vector, vector) {
        f32::INFINITY => power(-66),
        squares if squares < power(-100) => power(100),
        squares => return (1.0, libm::sqrtf(squares)),
    };
    let scaled = vector.map(|lane| lane * scale);
    (scale, libm::sqrtf(sum_of_products(scaled, scaled)))
}

#[inline]
fn norm<T: Real, const N: usize>(vector: [f32; N]) -> T {
    let (scale, length) = scaled_length(vector);
    nearest(length / scale)
}

/// The products of 1 to 4 lanes, summed from the first, in float steps.
///
/// ```
/// use halfcl::{f16, math};
/// let vector = [3.0, 4.0].map(f16::from_f32);
/// assert_eq!(math::dot(vector, vector).to_f32(), 25.0);
/// assert_eq!(math::normalize(vector), [0.6, 0.8].map(f16::from_f32));
/// ```
#[inline]
pub fn dot<T: Real, const N: usize>(x: [T; N], y: [T; N]) -> T {
    without_flushing(|| nearest(sum_of_products(widen(x), widen(y))))
}

/// The square root of the sum of the squares of 1 to 4 lanes, in float steps.
///
/// If that sum overflows or is below 2^-100, the lanes are first multiplied by 2^-66 or 2^100, and the root is divided
/// by the same.
#[inline]
pub fn length<T: Real, const N: usize>(x: [T; N]) -> T {
    without_flushing(|| norm(widen(x)))
}

/// The [`length`] of `x - y`, in float steps.
#[inline]
pub fn distance<T: Real, const N: usize>(x: [T; N], y: [T; N]) -> T {
    let (x, y) = (widen(x), widen(y));
    without_flushing(|| norm::<T, N>(from_fn(|lane| x[lane] - y[lane])))
}

/// `x` over its [`length`], in float steps, with both scaled as they are there.
///
/// Zeros stay as they are, and one NaN makes every lane a NaN. If there are infinities, they count as 1 and the other
/// lanes as 0, each with its sign.
#[inline]
pub fn normalize<T: Real, const N: usize>(x: [T; N]) -> [T; N] {
    without_flushing(|| {
        let mut vector = widen(x);
        if vector.iter().any(|lane| lane.is_infinite()) {
            vector = vector.map(|lane| if lane.is_infinite() { lane.signum() } else { 0.0 * lane });
        }
        let (scale, length) = scaled_length(vector);
        if length == 0.0 { x } else { vector.map(|lane| nearest(lane * scale / length)) }
    })
}

/// The cross product of the first three of 3 or 4 lanes, in float steps. A fourth lane of the result is +0.
#[inline]
pub fn cross<T: Real, const N: usize>(x: [T; N], y: [T; N]) -> [T; N] {
    const { assert!(N >= 3, "a cross product takes 3 or 4 lanes") };
    let (x, y) = (widen(x), widen(y));
    let lane = |lane: usize| {
        let (next, last) = ((lane + 1) % 3, (lane + 2) % 3);
        nearest(if lane < 3 { x[next] * y[last] - x[last] * y[next] } else { 0.0 })
    };
    without_flushing(|| from_fn(lane))
}
