//! One value at a time.

use super::float::{Float, NanCode, from_bits, to_bits};
use crate::reference::{self, Rounding};

/// Converts `value` to another format, rounding once: the bits that a device stores.
pub const fn convert<S: Float, D: Float>(value: S, mode: Rounding) -> D {
    from_bits(reference::convert(to_bits(value), S::FORMAT, D::FORMAT, mode))
}

/// The exponent of `value`, true for subnormals too; `i32::MIN` for zero; `i32::MAX` for infinity and NaN.
pub const fn ilogb<T: Float>(value: T) -> i32 {
    reference::ilogb(to_bits(value), T::FORMAT)
}

/// The positive quiet NaN that carries the low 9, 20 or 51 bits of a `u16`, `u32` or `u64`.
pub const fn nan<C: NanCode>(code: C) -> C::Float {
    from_bits(reference::nan(to_bits(code), C::Float::FORMAT))
}
