//! What a device function computes.

use super::math::{Geometric, Part, Precision, ROWS};
use crate::reference::{self, Format, IntegerType, Rounding};

/// A function from the encodings of up to three arguments to those of a result, by which the reference judges an overload.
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
    HalfFromInteger(IntegerType, Rounding),
    HalfToInteger(IntegerType, Rounding),
    Ilogb(Format),
    /// The second argument where the third is set, else the first.
    Select {
        by_top_bit: bool,
    },
    Bitselect,
    /// The lanes of one or two vectors, in the order of the argument after them.
    Shuffle {
        sources: usize,
    },
    Nan(Format),
    /// A row of [`ROWS`].
    Math {
        row: usize,
        part: Part,
    },
    Geometric(Geometric, Precision),
}

impl Operation {
    /// The format whose edge cases make the hardest arguments. Without one, the arguments' types decide.
    pub fn argument_format(self) -> Option<Format> {
        match self {
            Self::Copy => Some(Format::F16),
            Self::Math { .. } | Self::Geometric(..) => None,
            Self::Select { .. } | Self::Bitselect | Self::Shuffle { .. } => None,
            Self::HalfFromInteger(..) | Self::HalfToInteger(..) => None,
            Self::Convert { from: format, .. } | Self::Ilogb(format) | Self::Nan(format) => Some(format),
        }
    }

    /// Whether it does arithmetic in floats, whatever its types, so that relaxed math gives up special values.
    pub fn computes(self) -> bool {
        matches!(
            self,
            Self::Math { .. } | Self::Geometric(..) | Self::HalfFromInteger(..) | Self::HalfToInteger(..)
        )
    }

    /// Whether each lane of the result depends only on that lane of each argument, and on any scalar beside them.
    pub fn is_lane_wise(self) -> bool {
        match self {
            Self::Copy | Self::Convert { .. } | Self::Ilogb(_) | Self::Nan(_) | Self::Math { .. } => true,
            Self::HalfFromInteger(..) | Self::HalfToInteger(..) => true,
            Self::Geometric(..) => false,
            Self::Select { .. } | Self::Bitselect => true,
            Self::Shuffle { .. } => false,
        }
    }

    /// The right bits of one call. Each slice has the lanes of its own type, and none if there is no such argument.
    pub fn apply_to_call(self, arguments: [&[u64]; 3], result: &mut [u64]) {
        if let Self::Geometric(function, precision) = self {
            return function.apply(precision, arguments[0], arguments[1], result);
        }
        if let Self::Shuffle { sources } = self {
            let lanes = arguments[..sources].concat();
            let picked = arguments[sources].iter().map(|&number| lanes[number as usize % lanes.len()]);
            return result.iter_mut().zip(picked).for_each(|(result, lane)| *result = lane);
        }
        for (lane, result) in result.iter_mut().enumerate() {
            *result =
                self.apply(arguments.map(|lanes| lanes.get(lane).or(lanes.first()).map_or(0, |&bits| bits)));
        }
    }

    /// The right bits of one lane, if it [is lane-wise](Self::is_lane_wise). Arguments that it does not have are ignored.
    #[inline]
    pub fn apply(self, arguments: [u64; 3]) -> u64 {
        let argument = arguments[0];
        match self {
            Self::Copy => argument,
            Self::Select { by_top_bit } => {
                arguments[usize::from(arguments[2] >= if by_top_bit { 0x8000 } else { 1 })]
            }
            Self::Bitselect => argument & !arguments[2] | arguments[1] & arguments[2],
            Self::Shuffle { .. } => unreachable!("it is not lane-wise"),
            Self::Math { row, part } => ROWS[row].apply(part, arguments),
            Self::Geometric(..) => unreachable!("{self:?} works across lanes"),
            Self::Convert { from, to, mode, saturates: true } => {
                reference::convert_sat(argument, from, to, mode)
            }
            Self::Convert { from, to, mode, .. } => reference::convert(argument, from, to, mode),
            Self::HalfFromInteger(from, mode) => reference::from_integer(argument, from, Format::F16, mode),
            Self::HalfToInteger(to, mode) => reference::to_integer(argument, Format::F16, to, mode),
            Self::Ilogb(format) => reference::ilogb(argument, format).cast_unsigned().into(),
            Self::Nan(format) => reference::nan(argument, format),
        }
    }
}
