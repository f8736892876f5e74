//! The rounding modes, and rounding an exact number in each.

use super::format::Format;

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

/// Encodes the nonzero magnitude `significand * 2^exponent`.
#[inline(always)]
pub(super) const fn round(
    negative: bool,
    significand: u64,
    exponent: i32,
    to: Format,
    mode: Rounding,
) -> u64 {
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
