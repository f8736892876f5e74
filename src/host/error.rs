//! Why a slice function refused its arguments.

/// Slices that do not fit a call. Nothing has been written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SliceError {
    /// An input and the output differ in length.
    #[error("the input has {input} elements but the output has {output}")]
    LengthMismatch {
        /// The input's length.
        input: usize,
        /// The output's length.
        output: usize,
    },
    /// A load or store would leave its slice.
    #[error("{width} elements at offset {offset}, in steps of {stride}, do not fit in a slice of {len}")]
    OutOfRange {
        /// The offset, in strides.
        offset: usize,
        /// Elements from one offset to the next.
        stride: usize,
        /// Elements loaded or stored.
        width: usize,
        /// The slice's length.
        len: usize,
    },
}

#[inline]
pub(crate) fn same_length<S, D>(input: &[S], output: &[D]) -> Result<(), SliceError> {
    let (input, output) = (input.len(), output.len());
    if input == output { Ok(()) } else { Err(SliceError::LengthMismatch { input, output }) }
}
