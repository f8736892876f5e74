//! One value at a time.

use super::float::{Float, NanCode, Saturating, from_bits, to_bits};
use super::lane;
use crate::reference::Rounding;

/// Converts `value` to another format, rounding once: the bits that a device stores.
///
/// Subnormals are never flushed. Overflow gives infinity or the largest number, as `mode` says;
/// [`e4m3`](crate::e4m3) has a NaN in infinity's place. A NaN keeps its sign and top fraction bits, and becomes quiet.
///
/// ```
/// use halfcl::{Rounding, convert, f16};
/// const AT_LEAST_A_TENTH: f16 = convert(0.1f64, Rounding::Rtp);
/// assert_eq!(AT_LEAST_A_TENTH.to_bits(), 0x2E67);
/// ```
#[inline(always)]
pub const fn convert<S: Float, D: Float>(value: S, mode: Rounding) -> D {
    from_bits(lane::convert(to_bits(value), S::FORMAT, D::FORMAT, mode, false))
}

/// As [`convert`], but a number beyond the largest, or an infinity, gives the largest.
///
/// ```
/// use halfcl::{Rounding, convert, convert_sat, e4m3};
/// assert_eq!(convert_sat::<_, e4m3>(465.0f32, Rounding::Rte), e4m3::MAX);
/// assert!(convert::<_, e4m3>(465.0f32, Rounding::Rte).to_f32().is_nan());
/// ```
#[inline(always)]
pub const fn convert_sat<S: Float, D: Saturating>(value: S, mode: Rounding) -> D {
    from_bits(lane::convert(to_bits(value), S::FORMAT, D::FORMAT, mode, true))
}

/// The exponent of `value`, true for subnormals too; `i32::MIN` for zero; `i32::MAX` for infinity and NaN.
#[inline(always)]
pub const fn ilogb<T: Float>(value: T) -> i32 {
    lane::ilogb(to_bits(value), T::FORMAT)
}

/// The positive quiet NaN that carries the low 9, 20 or 51 bits of a `u16`, `u32` or `u64`.
#[inline(always)]
pub const fn nan<C: NanCode>(code: C) -> C::Float {
    from_bits(lane::nan(to_bits(code), C::Float::FORMAT))
}
