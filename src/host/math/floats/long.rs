//! Numbers with 128 significant bits, for a result that a double leaves too near a tie. Each operation truncates.

use core::cmp::Ordering;
use core::ops::{Add, Div, Mul, Neg, Sub};

/// `digits * 2^unit`. The top bit of `digits` is set, unless they are zero.
#[derive(Clone, Copy)]
pub struct Long {
    negative: bool,
    digits: u128,
    unit: i32,
}

impl Long {
    fn new(negative: bool, digits: u128, unit: i32) -> Self {
        match digits.leading_zeros() {
            128 => Self { negative: false, digits, unit: i32::MIN / 4 },
            zeros => Self { negative, digits: digits << zeros, unit: unit - zeros as i32 },
        }
    }

    /// For zero, or a normal double.
    pub fn of(value: f64) -> Self {
        let (fraction, exponent) = libm::frexp(value.abs());
        Self::new(value < 0.0, (fraction * (1u64 << 53) as f64) as u128, exponent - 53)
    }

    /// Its order beside zero; but equal if it is not over `2^-bits` of `scale`.
    pub fn sign(self, scale: Self, bits: i32) -> Ordering {
        match self.digits == 0 || self.unit < scale.unit - bits {
            true => Ordering::Equal,
            false if self.negative => Ordering::Less,
            false => Ordering::Greater,
        }
    }

    /// `first` and the terms that `next` makes, each from the one before and its own number, until they do not count.
    fn series(first: Self, mut next: impl FnMut(Self, u32) -> Self) -> Self {
        let (mut sum, mut term) = (first, first);
        for number in 1.. {
            term = next(term, number);
            if term.sign(first, 130).is_eq() {
                break;
            }
            sum = sum + term;
        }
        sum
    }

    /// `self + sign * self^3 / 3 + self^5 / 5 + ...`, which is `atanh` or `atan`.
    fn odd_series(self, sign: f64) -> Self {
        let (factor, mut power) = (self * self * Self::of(sign), self);
        Self::series(self, |_, number| {
            power = power * factor;
            power / (2 * number + 1)
        })
    }

    /// By Machin's formula.
    pub fn pi() -> Self {
        let arc = |count: f64, slope: u32| Self::of(count) * (Self::of(1.0) / slope).odd_series(-1.0);
        arc(16.0, 5) - arc(4.0, 239)
    }

    /// For a positive number of 25 significant bits at most.
    pub fn ln(value: f64) -> Self {
        let (fraction, exponent) = libm::frexp(value);
        let (rest, exponent) =
            if fraction < 0.7 { (2.0 * fraction, exponent - 1) } else { (fraction, exponent) };
        let whole = |value: f64| value * f64::from(1 << 26);
        let ratio = Self::of(whole(rest - 1.0)) / whole(rest + 1.0) as u32;
        let half_ln2 = (Self::of(1.0) / 3).odd_series(1.0);
        (ratio.odd_series(1.0) + half_ln2 * Self::of(exponent.into())) * Self::of(2.0)
    }

    pub fn sin_cos(self) -> (Self, Self) {
        let factor = -(self * self);
        let sine = Self::series(self, |term, k| term * factor / (2 * k * (2 * k + 1)));
        (sine, Self::series(Self::of(1.0), |term, k| term * factor / (2 * k * (2 * k - 1))))
    }
}

impl Add for Long {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (major, minor) =
            if (self.unit, self.digits) < (other.unit, other.digits) { (other, self) } else { (self, other) };
        let (high, low) =
            (major.digits >> 1, minor.digits.unbounded_shr(major.unit.abs_diff(minor.unit) + 1));
        Self::new(
            major.negative,
            if major.negative == minor.negative { high + low } else { high - low },
            major.unit + 1,
        )
    }
}

impl Neg for Long {
    type Output = Self;

    fn neg(self) -> Self {
        Self { negative: !self.negative, ..self }
    }
}

impl Sub for Long {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Long {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let [(a, b), (c, d)] =
            [self, other].map(|number| (number.digits >> 64, u128::from(number.digits as u64)));
        let digits = a * c + ((a * d) >> 64) + ((b * c) >> 64);
        Self::new(self.negative != other.negative, digits, self.unit + other.unit + 128)
    }
}

impl Div<u32> for Long {
    type Output = Self;

    fn div(self, divisor: u32) -> Self {
        let (whole, rest) = (self.digits / u128::from(divisor), self.digits % u128::from(divisor));
        let zeros = whole.leading_zeros().min(u32::BITS);
        Self::new(
            self.negative,
            whole << zeros | ((rest << zeros) / u128::from(divisor)),
            self.unit - zeros as i32,
        )
    }
}
