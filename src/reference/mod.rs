//! What the right bits are.
//!
//! Plain, slow functions on encodings, against which every device and host path is judged. They
//! decode a number into an integer times a power of two and work on that, which no fast path does.

mod format;

pub use format::Format;
pub(crate) use format::Magnitude;

/// The direction in which an inexact result is rounded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rounding {
    /// To nearest, ties to even.
    #[default]
    Rte,
    /// Toward zero.
    Rtz,
    /// Toward positive infinity.
    Rtp,
    /// Toward negative infinity.
    Rtn,
}

impl Rounding {
    /// The four modes.
    pub const ALL: [Self; 4] = [Self::Rte, Self::Rtz, Self::Rtp, Self::Rtn];
}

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

/// Encodes the nonzero magnitude `significand * 2^exponent`.
#[inline(always)]
const fn round(negative: bool, significand: u64, exponent: i32, to: Format, mode: Rounding) -> u64 {
    // Near this value the target's numbers are the multiples of 2^unit.
    let unit = exponent + significand.ilog2() as i32 - to.fraction_bits as i32;
    let unit = if unit < to.least_exponent() { to.least_exponent() } else { unit };

    let (whole, remainder, half) = match unit - exponent {
        shift @ ..=0 => (significand << -shift, 0, 1),
        shift @ 1..=63 => (significand >> shift, significand % (1 << shift), 1 << (shift - 1)),
        _ => (0, significand, u64::MAX),
    };
    let away_from_zero = matches!((mode, negative), (Rounding::Rtp, false) | (Rounding::Rtn, true));
    let nearest = matches!(mode, Rounding::Rte);
    let up = if nearest {
        remainder > half || (remainder == half && whole % 2 == 1)
    } else {
        away_from_zero && remainder > 0
    };

    // Encodings count the numbers in order, and each doubling of the unit skips one binade of them.
    let binades = (unit - to.least_exponent()) as u64;
    let encoding = (binades << to.fraction_bits) + whole + up as u64;
    if encoding <= to.largest() {
        encoding
    } else if nearest || away_from_zero {
        to.overflow()
    } else {
        to.largest()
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
