//! What a device function computes in each lane.

use crate::reference::{self, Format, Rounding};

/// A function from encodings to an encoding, by which the reference judges an overload.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    /// Moves half bits unchanged.
    Copy,
    Convert {
        from: Format,
        to: Format,
        mode: Rounding,
    },
    Ilogb(Format),
    Nan(Format),
}

impl Operation {
    /// The format whose edge cases make the hardest arguments.
    pub fn argument_format(self) -> Format {
        match self {
            Self::Copy => Format::F16,
            Self::Convert { from: format, .. } | Self::Ilogb(format) | Self::Nan(format) => format,
        }
    }

    /// The right bits.
    pub fn apply(self, argument: u64) -> u64 {
        match self {
            Self::Copy => argument,
            Self::Convert { from, to, mode } => reference::convert(argument, from, to, mode),
            Self::Ilogb(format) => reference::ilogb(argument, format).cast_unsigned().into(),
            Self::Nan(format) => reference::nan(argument, format),
        }
    }
}
