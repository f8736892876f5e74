//! Why an operator refused its operands.

use super::{Element, MAX_RANK};
use core::fmt;

/// A place in a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    /// The first or only input.
    Left,
    /// The second input.
    Right,
    /// The result.
    Output,
}

impl Operand {
    pub(super) const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Output];

    pub(super) fn has(self, flaw: Flaw) -> Error {
        Error::Operand(self, flaw)
    }
}

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Left => "the left operand",
            Self::Right => "the right operand",
            Self::Output => "the output",
        })
    }
}

/// The one need that is of the device, and not of an operand.
pub(super) const DOUBLES: &str = "a device with doubles";

/// What is wrong with one operand.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// More than [`MAX_RANK`] dimensions.
    #[error("has {0} dimensions, and the limit is {MAX_RANK}")]
    Rank(usize),
    /// Not one stride for each extent.
    #[error("has {0} strides, which is not one for each dimension")]
    Strides(usize),
    /// An element count or an index beyond `isize`.
    #[error("has a size or a stride that overflows")]
    Overflow,
    /// A view that leaves its buffer.
    #[error("reaches element {index} of a buffer of {len}")]
    OutOfBounds {
        /// The first or the last element of the view.
        index: isize,
        /// The elements in the buffer.
        len: usize,
    },
    /// An extent that is neither 1 nor the output's, or with tiling does not divide it.
    #[error("has the extent {extent} in dimension {dimension}, which does not {} to the output's {output}",
        if *tiled { "tile" } else { "broadcast" })]
    Extent {
        /// Counted from the operand's outermost.
        dimension: usize,
        /// The operand's extent.
        extent: usize,
        /// The output's extent.
        output: usize,
        /// Whether tiling was asked for.
        tiled: bool,
    },
    /// An output that has one element in two places.
    #[error("overlaps itself")]
    OverlapsItself,
    /// An input that shares memory with the output, and is not the very same view.
    #[error("overlaps the output without being the same view")]
    OverlapsOutput,
    /// Strides so entangled that the search for an overlap was given up.
    #[error("has strides too entangled to rule out an overlap with the output")]
    MayOverlap,
    /// An input whose buffer shares memory with the output's and is another object, such as its sub-buffer.
    /// OpenCL leaves that undefined even if the views are apart.
    #[error("is in a buffer that shares memory with the output's; make both views of one buffer")]
    AliasedBuffer,
    /// A type that the operation does not take here.
    #[error("is {found}, but this operation needs {needed}{}", if *needed == DOUBLES { "" } else { " there" })]
    Type {
        /// The operand's type.
        found: Element,
        /// What would do.
        needed: &'static str,
    },
    /// A scale that is zero or not finite, alone or divided by the output's.
    #[error("has the scale {0:e}; it must be finite and not zero, and so must its ratio to the output's")]
    Scale(f32),
    /// A buffer of another context.
    #[error("is in a buffer of another OpenCL context")]
    OtherContext,
    /// A read-only output or a write-only input.
    #[error("is in a buffer whose flags forbid a kernel this access")]
    Access,
}

/// A refused call. Nothing has been written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An operand does not fit the call.
    #[error("{0} {1}")]
    Operand(Operand, Flaw),
    /// Scales were given for an operator that has no scaled form.
    #[error("{0} has no scaled form; add, sub, mul, min and max have")]
    NotScalable(super::Operator),
    /// A caller's OpenCL C is more or less than one expression.
    #[error("the text is not one OpenCL C expression: it has {0}")]
    Expression(&'static str),
    /// The driver failed.
    #[cfg(feature = "opencl")]
    #[error(transparent)]
    Device(#[from] crate::Error),
}
