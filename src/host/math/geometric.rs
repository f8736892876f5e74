//! The geometric functions, on arrays of halves. Each operator is one step in floats, rounded by itself.

use super::halves::Pass;
use crate::f16;
use core::array::from_fn;

#[inline]
fn widen<const N: usize>(vector: [f16; N]) -> [f32; N] {
    const { assert!(1 <= N && N <= 4, "a geometric function takes 1 to 4 lanes") };
    vector.map(Pass::pass)
}

#[inline]
fn sum_of_products<const N: usize>(x: [f32; N], y: [f32; N]) -> f32 {
    (1..N).fold(x[0] * y[0], |sum, lane| sum + x[lane] * y[lane])
}

#[inline]
fn norm<const N: usize>(vector: [f32; N]) -> f32 {
    libm::sqrtf(sum_of_products(vector, vector))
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
pub fn dot<const N: usize>(x: [f16; N], y: [f16; N]) -> f16 {
    sum_of_products(widen(x), widen(y)).pass()
}

/// The square root of the sum of the squares of 1 to 4 lanes, in float steps.
#[inline]
pub fn length<const N: usize>(x: [f16; N]) -> f16 {
    norm(widen(x)).pass()
}

/// The [`length`] of `x - y`, in float steps.
#[inline]
pub fn distance<const N: usize>(x: [f16; N], y: [f16; N]) -> f16 {
    let (x, y) = (widen(x), widen(y));
    norm::<N>(from_fn(|lane| x[lane] - y[lane])).pass()
}

/// `x` over its [`length`], in float steps.
///
/// Zeros stay as they are, and one NaN makes every lane a NaN. If there are infinities, they count as 1 and the other
/// lanes as 0, each with its sign.
#[inline]
pub fn normalize<const N: usize>(x: [f16; N]) -> [f16; N] {
    let mut vector = widen(x);
    if vector.iter().any(|lane| lane.is_infinite()) {
        vector = vector.map(|lane| if lane.is_infinite() { lane.signum() } else { 0.0 * lane });
    }
    let length = norm(vector);
    if length == 0.0 { x } else { vector.map(|lane| (lane / length).pass()) }
}

/// The cross product of the first three of 3 or 4 lanes, in float steps. A fourth lane of the result is +0.
#[inline]
pub fn cross<const N: usize>(x: [f16; N], y: [f16; N]) -> [f16; N] {
    const { assert!(N >= 3, "a cross product takes 3 or 4 lanes") };
    let (x, y) = (widen(x), widen(y));
    from_fn(|lane| {
        let (next, last) = ((lane + 1) % 3, (lane + 2) % 3);
        if lane < 3 { (x[next] * y[last] - x[last] * y[next]).pass() } else { f16::ZERO }
    })
}
