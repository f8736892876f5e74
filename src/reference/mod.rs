//! What the right bits are.
//!
//! Plain, slow functions on encodings, against which every device and host path is judged. They
//! decode a number into an integer times a power of two and work on that, which no fast path does.

mod format;
mod integer;
mod rounding;

pub use format::Format;
pub(crate) use format::Magnitude;
pub use integer::{IntegerType, from_integer, to_integer};
pub use rounding::Rounding;
use rounding::round;

/// Converts an encoding from one format to another, rounding once.
///
/// A NaN keeps its sign and top fraction bits, and becomes quiet. A format without infinity has its NaN
/// in that place.
#[inline(always)]
pub const fn convert(bits: u64, from: Format, to: Format, mode: Rounding) -> u64 {
    let negative = from.is_negative(bits);
    let unsigned = match from.decode(bits) {
        Magnitude::Nan { payload } => to.quiet_nan() | payload >> (64 - to.fraction_bits),
        Magnitude::Infinite => to.overflow(),
        Magnitude::Finite { significand: 0, .. } => 0,
        Magnitude::Finite { significand, exponent } => round(negative, significand, exponent, to, mode),
    };
    if negative { to.sign_bit() | unsigned } else { unsigned }
}

/// As [`convert`], but a number beyond the largest, or an infinity, gives the largest.
#[inline(always)]
pub const fn convert_sat(bits: u64, from: Format, to: Format, mode: Rounding) -> u64 {
    let converted = convert(bits, from, to, mode);
    match (from.decode(bits), to.decode(converted)) {
        (Magnitude::Nan { .. }, _) | (_, Magnitude::Finite { .. }) => converted,
        _ => converted & to.sign_bit() | to.largest(),
    }
}

/// The exponent of an encoding: `i32::MIN` for zero, `i32::MAX` for infinity and NaN.
pub const fn ilogb(bits: u64, format: Format) -> i32 {
    match format.decode(bits) {
        Magnitude::Finite { significand: 0, .. } => i32::MIN,
        Magnitude::Finite { significand, exponent } => exponent + significand.ilog2() as i32,
        Magnitude::Infinite | Magnitude::Nan { .. } => i32::MAX,
    }
}

/// The positive quiet NaN that carries the low bits of `code`.
pub const fn nan(code: u64, format: Format) -> u64 {
    // The ROCm device libraries, whose values these are, keep only 20 bits of a float's code.
    let kept = if format.is(Format::F32) { 20 } else { format.fraction_bits - 1 };
    format.quiet_nan() | (code % (1 << kept))
}
