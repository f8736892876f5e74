//! Binary floating-point formats, as rows of parameters.

/// A binary floating-point format: a sign bit, then the exponent, then the fraction.
///
/// Its methods take and return encodings in the low bits of a `u64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Format {
    pub(crate) exponent_bits: u32,
    pub(crate) fraction_bits: u32,
    /// Without infinity, the top binade holds numbers, and only the last encoding is a NaN.
    pub(crate) has_infinity: bool,
}

/// What an encoding means, apart from its sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Magnitude {
    /// `significand * 2^exponent`; zero included.
    Finite {
        significand: u64,
        exponent: i32,
    },
    Infinite,
    /// The fraction, moved to the top of 64 bits.
    Nan {
        payload: u64,
    },
}

// The host's loops vectorise only where these are inlined, in the caller's crate too.
impl Format {
    /// IEEE 754 binary16.
    pub const F16: Self = Self::ieee(5, 10);
    /// IEEE 754 binary32.
    pub const F32: Self = Self::ieee(8, 23);
    /// IEEE 754 binary64.
    pub const F64: Self = Self::ieee(11, 52);
    /// bfloat16.
    pub const BF16: Self = Self::ieee(8, 7);
    /// The Open Compute Project's E5M2.
    pub const E5M2: Self = Self::ieee(5, 2);
    /// The Open Compute Project's E4M3, which has no infinity.
    pub const E4M3: Self = Self { has_infinity: false, ..Self::ieee(4, 3) };

    const fn ieee(exponent_bits: u32, fraction_bits: u32) -> Self {
        Self { exponent_bits, fraction_bits, has_infinity: true }
    }

    /// The size of an encoding in bits.
    #[inline(always)]
    pub const fn bits(self) -> u32 {
        1 + self.exponent_bits + self.fraction_bits
    }

    /// The size of the fraction in bits, without the implicit one.
    #[inline(always)]
    pub const fn fraction_bits(self) -> u32 {
        self.fraction_bits
    }

    /// The sign bit.
    #[inline(always)]
    pub const fn sign_bit(self) -> u64 {
        1 << (self.bits() - 1)
    }

    /// The encoding of the largest finite number.
    #[inline(always)]
    pub const fn largest(self) -> u64 {
        self.overflow() - 1
    }

    /// Whether every number of `other` is one of ours, and its infinity too.
    #[inline(always)]
    pub(crate) const fn holds(self, other: Self) -> bool {
        // Without infinity a format has one more binade of numbers.
        let reaches_as_far = self.exponent_bits > other.exponent_bits
            || (self.exponent_bits == other.exponent_bits && self.has_infinity == other.has_infinity);
        self.fraction_bits >= other.fraction_bits
            && reaches_as_far
            && (self.has_infinity || !other.has_infinity)
    }

    /// Whether our encodings are the top bits of those of `wide`.
    #[inline(always)]
    pub(crate) const fn shortens(self, wide: Self) -> bool {
        self.exponent_bits == wide.exponent_bits && self.has_infinity && wide.holds(self)
    }

    /// `==` for constants.
    #[inline(always)]
    pub(crate) const fn is(self, other: Self) -> bool {
        // Without `..`, so that a new parameter cannot be left out.
        let Self { exponent_bits, fraction_bits, has_infinity } = self;
        exponent_bits == other.exponent_bits
            && fraction_bits == other.fraction_bits
            && has_infinity == other.has_infinity
    }

    /// The encoding after the largest number: infinity if there is one, else the NaN.
    #[inline(always)]
    pub(crate) const fn overflow(self) -> u64 {
        self.sign_bit() - if self.has_infinity { 1 << self.fraction_bits } else { 1 }
    }

    /// The positive quiet NaN with no payload.
    #[inline(always)]
    pub(crate) const fn quiet_nan(self) -> u64 {
        self.overflow() | 1 << (self.fraction_bits - 1)
    }

    #[inline(always)]
    pub(crate) const fn bias(self) -> i32 {
        (1 << (self.exponent_bits - 1)) - 1
    }

    /// The exponent of the smallest subnormal number.
    #[inline(always)]
    pub(crate) const fn least_exponent(self) -> i32 {
        1 - self.bias() - self.fraction_bits as i32
    }

    #[inline(always)]
    pub(crate) const fn is_negative(self, bits: u64) -> bool {
        bits & self.sign_bit() != 0
    }

    #[inline(always)]
    pub(crate) const fn decode(self, bits: u64) -> Magnitude {
        let unsigned = bits & (self.sign_bit() - 1);
        let implicit_one = 1 << self.fraction_bits;
        let (field, fraction) = (unsigned / implicit_one, unsigned % implicit_one);
        if self.has_infinity && unsigned == self.overflow() {
            Magnitude::Infinite
        } else if unsigned > self.largest() {
            Magnitude::Nan { payload: fraction << (64 - self.fraction_bits) }
        } else if field == 0 {
            Magnitude::Finite { significand: fraction, exponent: self.least_exponent() }
        } else {
            let exponent = self.least_exponent() + field as i32 - 1;
            Magnitude::Finite { significand: implicit_one + fraction, exponent }
        }
    }
}
