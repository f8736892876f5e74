//! Between the encodings of any IEEE 754 binary format and MPFR's numbers. It uses none of halfcl's conversions.

use halfcl::reference::Format;
use rug::Float;
use rug::float::{Round, Special};

/// A format with infinities, in MPFR's terms.
#[derive(Clone, Copy)]
pub struct Grid(pub Format);

impl Grid {
    /// Significant bits.
    pub fn digits(self) -> u32 {
        self.0.fraction_bits() + 1
    }

    /// Every finite number is below 2 to this power.
    fn top_exponent(self) -> i32 {
        1 << (self.0.bits() - self.digits() - 1)
    }

    /// The smallest subnormal number is 2 to this power.
    fn least_exponent(self) -> i32 {
        3 - self.top_exponent() - self.digits() as i32
    }

    /// The bits that MPFR works with: three times the span from the smallest number to the largest, and some
    /// more. That holds any `x * y + z` exactly, and the cubic term of a series beside its linear one.
    pub fn precision(self) -> u32 {
        3 * self.top_exponent().abs_diff(self.least_exponent()) + 8
    }

    pub fn number(self, value: f64) -> Float {
        Float::with_val(self.precision(), value)
    }

    pub fn infinity(self) -> u64 {
        self.0.largest() + 1
    }

    pub fn decode(self, bits: u64) -> Float {
        let (unsigned, implicit_one) = (bits & !self.0.sign_bit(), 1 << self.0.fraction_bits());
        let binade = (unsigned / implicit_one).saturating_sub(1);
        let magnitude = match unsigned.cmp(&self.infinity()) {
            std::cmp::Ordering::Less => {
                let significand = Float::with_val(self.precision(), unsigned - binade * implicit_one);
                significand << (self.least_exponent() + binade as i32)
            }
            std::cmp::Ordering::Equal => Float::with_val(self.precision(), Special::Infinity),
            std::cmp::Ordering::Greater => Float::with_val(self.precision(), Special::Nan),
        };
        magnitude.copysign(&Float::with_val(2, if bits == unsigned { 1 } else { -1 }))
    }

    /// The nearest number, ties to even. Any NaN becomes the positive quiet one.
    pub fn round(self, value: &Float) -> u64 {
        if value.is_nan() {
            return self.infinity() | 1 << (self.0.fraction_bits() - 1);
        }
        let unsigned = match value.get_exp() {
            None if value.is_zero() => 0,
            Some(exponent) if exponent <= self.top_exponent() => {
                let unit = (exponent - self.digits() as i32).max(self.least_exponent());
                let count = (value.clone().abs() >> unit).round_even().to_f64_round(Round::Zero) as u64;
                // A count that reaches the next power of two carries into the exponent, and on into infinity.
                (u64::from(unit.abs_diff(self.least_exponent())) << self.0.fraction_bits()) + count
            }
            _ => self.infinity(),
        };
        if value.is_sign_negative() { self.0.sign_bit() | unsigned } else { unsigned }
    }
}

#[test]
fn every_format_rounds_as_the_reference_does() {
    use halfcl::{Rounding, reference};
    let mut random = fastrand::Rng::with_seed(7);
    for format in [Format::E5M2, Format::F16, Format::BF16, Format::F32] {
        let grid = Grid(format);
        let edges = [0, 1, (1 << format.fraction_bits()) - 1, format.largest() - 1, format.largest()];
        let others = Vec::from_iter((0..4000).map(|_| random.u64(..format.largest())));
        for unsigned in edges.into_iter().chain(others) {
            let bits = unsigned | (format.sign_bit() * random.u64(..2));
            let widen = |bits| f64::from_bits(reference::convert(bits, format, Format::F64, Rounding::Rte));
            assert_eq!(grid.decode(bits).to_f64().to_bits(), widen(bits).to_bits());
            let step = if unsigned == format.largest() {
                widen(bits) - widen(bits - 1)
            } else {
                widen(bits + 1) - widen(bits)
            };
            let tie = widen(bits) + step / 2.0;
            for value in [widen(bits), tie.next_down(), tie, tie.next_up(), tie * 4.0, tie / 4.0] {
                let expected = reference::convert(value.to_bits(), Format::F64, format, Rounding::Rte);
                assert_eq!(grid.round(&grid.number(value)), expected, "{value:e} to {format:?}");
            }
        }
    }
}
