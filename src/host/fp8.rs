//! The two 8-bit formats of the Open Compute Project.

use super::convert;
use crate::reference::Rounding;
use core::cmp::Ordering;
use core::fmt;

macro_rules! fp8 {
    ($($name:ident $doc:literal;)*) => {$(
        #[doc = $doc]
        ///
        /// It is for storage: make one with [`convert`] or [`convert_sat`](crate::convert_sat). It compares
        /// and prints as its value does.
        #[derive(Clone, Copy, Default)]
        #[repr(transparent)]
        #[allow(non_camel_case_types, reason = "named like `f16` and `bf16`")]
        pub struct $name(u8);

        // SAFETY: it is a `u8`.
        unsafe impl bytemuck::Zeroable for $name {}
        // SAFETY: as above.
        unsafe impl bytemuck::Pod for $name {}

        impl $name {
            /// The largest finite number.
            pub const MAX: Self = Self(<Self as super::Float>::FORMAT.largest() as u8);

            /// The number with this encoding.
            pub const fn from_bits(bits: u8) -> Self {
                Self(bits)
            }

            /// The encoding.
            pub const fn to_bits(self) -> u8 {
                self.0
            }

            /// The exact value.
            #[inline]
            pub const fn to_f32(self) -> f32 {
                convert(self, Rounding::Rte)
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                self.to_f32() == other.to_f32()
            }
        }

        impl PartialOrd for $name {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                self.to_f32().partial_cmp(&other.to_f32())
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                fmt::Debug::fmt(&self.to_f32(), f)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                fmt::Display::fmt(&self.to_f32(), f)
            }
        }

        impl super::Saturating for $name {}
    )*};
}

fp8! {
    e4m3 "Four exponent bits and three fraction bits. The largest is 448, and there is no infinity.";
    e5m2 "Five exponent bits and two fraction bits, as in IEEE 754. The largest is 57344.";
}
