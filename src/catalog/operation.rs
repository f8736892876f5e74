//! What a device function computes in each lane.

use super::math::{Part, ROWS};
use crate::reference::{self, Format, Rounding};

/// A function from up to three encodings to one, by which the reference judges an overload.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    /// Moves half bits unchanged.
    Copy,
    Convert {
        from: Format,
        to: Format,
        mode: Rounding,
        saturates: bool,
    },
    Ilogb(Format),
    Nan(Format),
    /// A row of [`ROWS`].
    Math {
        row: usize,
        part: Part,
    },
}

impl Operation {
    /// The format whose edge cases make the hardest arguments.
    pub fn argument_format(self) -> Format {
        match self {
            Self::Copy => Format::F16,
            Self::Math { row, .. } => ROWS[row].format(),
            Self::Convert { from: format, .. } | Self::Ilogb(format) | Self::Nan(format) => format,
        }
    }

    /// The right bits. Arguments that it does not have are ignored.
    #[inline]
    pub fn apply(self, arguments: [u64; 3]) -> u64 {
        let argument = arguments[0];
        match self {
            Self::Copy => argument,
            Self::Math { row, part } => ROWS[row].apply(part, arguments),
            Self::Convert { from, to, mode, saturates: true } => {
                reference::convert_sat(argument, from, to, mode)
            }
            Self::Convert { from, to, mode, .. } => reference::convert(argument, from, to, mode),
            Self::Ilogb(format) => reference::ilogb(argument, format).cast_unsigned().into(),
            Self::Nan(format) => reference::nan(argument, format),
        }
    }
}
