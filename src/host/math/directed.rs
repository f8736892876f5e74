//! Arithmetic that names its rounding mode, on halves or floats that have been widened to doubles.
//!
//! A product of those is exact, and a sum is rounded to odd. A quotient or a root cannot come within a double's ulp of
//! a float without being one.

use crate::Rounding;

/// A double that rounds to a float or a half as the exact result does, and the mode to round it in.
pub struct Directed(pub f64, pub Rounding);

#[inline]
fn sum(x: f64, y: f64, mode: Rounding) -> f64 {
    let nearest = x + y;
    let lost = if x.abs() < y.abs() { x - (nearest - y) } else { y - (nearest - x) };
    let is_inexact = lost.abs() > 0.0;
    let went_outward = is_inexact & ((lost < 0.0) != (nearest < 0.0));
    let odd = f64::from_bits((nearest.to_bits() - u64::from(went_outward)) | u64::from(is_inexact));
    if mode == Rounding::Rtn && nearest == 0.0 { -(-x - y) } else { odd }
}

macro_rules! directed {
    ($($rte:ident $rtz:ident $rtp:ident $rtn:ident $parameters:tt $mode:ident => $value:expr;)*) => {$(
        directed!(@one $rte Rte $parameters $mode $value);
        directed!(@one $rtz Rtz $parameters $mode $value);
        directed!(@one $rtp Rtp $parameters $mode $value);
        directed!(@one $rtn Rtn $parameters $mode $value);
    )*};
    (@one $name:ident $rounding:ident ($($argument:ident),*) $mode:ident $value:expr) => {
        #[inline]
        pub fn $name($($argument: f64),*) -> Directed {
            let $mode = Rounding::$rounding;
            Directed($value, $mode)
        }
    };
}

directed! {
    add_rte add_rtz add_rtp add_rtn (x, y) mode => sum(x, y, mode);
    sub_rte sub_rtz sub_rtp sub_rtn (x, y) mode => sum(x, -y, mode);
    mul_rte mul_rtz mul_rtp mul_rtn (x, y) mode => x * y;
    div_rte div_rtz div_rtp div_rtn (x, y) mode => x / y;
    sqrt_rte sqrt_rtz sqrt_rtp sqrt_rtn (x) mode => libm::sqrt(x);
    fma_rte fma_rtz fma_rtp fma_rtn (x, y, z) mode => sum(x * y, z, mode);
}
