//! Conversions between integers and floating-point formats.

use super::format::{Format, Magnitude};
use super::rounding::{Rounding, round};

/// An integer type of 1 to 64 bits. Its encodings are the low bits of a `u64`, in two's complement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IntegerType {
    /// Its size.
    pub bits: u32,
    /// Whether it has negative values.
    pub signed: bool,
}

impl IntegerType {
    /// Whether `value` is in its range.
    pub fn holds(self, value: i128) -> bool {
        (self.least()..self.least() + self.count()).contains(&value)
    }

    fn count(self) -> i128 {
        1 << self.bits
    }

    fn least(self) -> i128 {
        if self.signed { -self.count() / 2 } else { 0 }
    }
}

/// Converts an integer to a floating-point format, rounding once.
pub fn from_integer(bits: u64, from: IntegerType, to: Format, mode: Rounding) -> u64 {
    match (i128::from(bits) - from.least()) % from.count() + from.least() {
        0 => 0,
        value @ 1.. => round(false, value as u64, 0, to, mode),
        value => to.sign_bit() | round(true, -value as u64, 0, to, mode),
    }
}

/// Rounds a number to an integer. One out of range gives the nearest that the type has, and a NaN gives 0.
pub fn to_integer(bits: u64, from: Format, to: IntegerType, mode: Rounding) -> u64 {
    let sign = if from.is_negative(bits) { -1 } else { 1 };
    let value = match from.decode(bits) {
        Magnitude::Nan { .. } => 0,
        Magnitude::Infinite => sign * to.count(),
        Magnitude::Finite { significand, exponent } => {
            // Beyond 2^64 either way, the size of the exponent no longer matters.
            let numerator = (sign * i128::from(significand)) << exponent.clamp(0, 64);
            let denominator = 1 << (-exponent).clamp(0, 64);
            let (floor, rest) = (numerator.div_euclid(denominator), numerator.rem_euclid(denominator));
            let up = match mode {
                Rounding::Rte => 2 * rest > denominator || (2 * rest == denominator && floor % 2 != 0),
                Rounding::Rtz => rest > 0 && sign < 0,
                Rounding::Rtp => rest > 0,
                Rounding::Rtn => false,
            };
            floor + i128::from(up)
        }
    };
    value.clamp(to.least(), to.least() + to.count() - 1).rem_euclid(to.count()) as u64
}
