//! The types of a tensor's elements.

use crate::host::Plain;
use crate::reference::Format;
use crate::{bf16, e4m3, e5m2, f16};
use core::fmt;

/// A Rust type that a tensor can hold.
pub trait Number: Plain {
    /// The same type as a value.
    const ELEMENT: Element;
}

macro_rules! elements {
    ($($variant:ident $type:ident $format:expr;)*) => {
        /// The type of a tensor's elements.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Element {
            $(#[doc = concat!("`", stringify!($type), "`.")] $variant,)*
        }

        impl Element {
            /// The size of one element in bytes.
            pub const fn bytes(self) -> usize {
                match self { $(Self::$variant => size_of::<$type>(),)* }
            }

            pub(crate) const fn format(self) -> Option<Format> {
                match self { $(Self::$variant => $format,)* }
            }
        }

        impl fmt::Display for Element {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(match self { $(Self::$variant => stringify!($type),)* })
            }
        }

        $(impl Number for $type {
            const ELEMENT: Element = Element::$variant;
        })*
    };
}

elements! {
    F64 f64 Some(Format::F64);
    F32 f32 Some(Format::F32);
    F16 f16 Some(Format::F16);
    Bf16 bf16 Some(Format::BF16);
    E4m3 e4m3 Some(Format::E4M3);
    E5m2 e5m2 Some(Format::E5M2);
    I32 i32 None;
    I8 i8 None;
}

#[cfg(feature = "opencl")]
impl Element {
    /// Whether it has numbers below the least normal float.
    pub(crate) fn reaches_subnormal_floats(self) -> bool {
        self.format().is_some_and(|format| format.exponent_bits >= Format::F32.exponent_bits)
    }
}
