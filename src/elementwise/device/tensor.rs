//! Operands in a device's memory.

use crate::elementwise::overlap::{Placed, overlap};
use crate::elementwise::{Element, Flaw, Layout, Number};
use crate::host::float::to_bits;
use opencl3::memory::{Buffer, ClMem};
use opencl3::types::{cl_context, cl_mem, cl_mem_flags};
use std::marker::PhantomData;

/// A view of a buffer. Making one asks the driver about the buffer, so keep it for repeated calls.
#[derive(Clone, Copy, Debug)]
pub struct Tensor<'a> {
    pub(super) buffer: cl_mem,
    pub(super) context: cl_context,
    pub(super) flags: cl_mem_flags,
    /// The buffer itself, or the parent of a sub-buffer; and the byte at which it starts in that.
    allocation: (cl_mem, usize),
    /// Elements in the buffer.
    pub(super) len: usize,
    pub(super) element: Element,
    pub(super) layout: Layout,
    borrow: PhantomData<&'a ()>,
}

// SAFETY: OpenCL's handles may be used from any thread.
unsafe impl Send for Tensor<'_> {}
// SAFETY: as above.
unsafe impl Sync for Tensor<'_> {}

impl<'a> Tensor<'a> {
    /// The elements of `buffer` that `layout` picks.
    pub fn new<T: Number>(buffer: &'a Buffer<T>, layout: Layout) -> Result<Self, crate::Error> {
        Self::of(buffer, T::ELEMENT, layout)
    }

    /// The same for a buffer of another Rust type, such as an arena of bytes. `layout` counts in `element`s.
    pub fn of<T>(buffer: &'a Buffer<T>, element: Element, layout: Layout) -> Result<Self, crate::Error> {
        let parent = buffer.associated_memobject()?;
        Ok(Self {
            buffer: buffer.get(),
            context: buffer.context()?,
            flags: buffer.flags()?,
            allocation: if parent.is_null() { (buffer.get(), 0) } else { (parent, buffer.offset()?) },
            len: buffer.size()? / element.bytes(),
            element,
            layout,
            borrow: PhantomData,
        })
    }

    /// Another view of the same buffer.
    #[must_use]
    pub fn with_layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// Fails if this input shares memory with `output` and is not the same view. Both are valid and not empty.
    pub(super) fn check_overlap(&self, output: &Self) -> Result<(), Flaw> {
        if self.allocation.0 != output.allocation.0 {
            return Ok(());
        }
        let [ours, theirs] = [self, output].map(|tensor| Placed {
            layout: &tensor.layout,
            element_bytes: tensor.element.bytes(),
            origin: tensor.allocation.1,
        });
        if ours.is_same_as(&theirs) || !overlap(&ours, &theirs)? { Ok(()) } else { Err(Flaw::OverlapsOutput) }
    }
}

/// A [`Tensor`] or a number.
#[derive(Clone, Copy, Debug)]
pub struct Input<'a>(pub(super) Source<'a>);

#[derive(Clone, Copy, Debug)]
pub(super) enum Source<'a> {
    Tensor(Tensor<'a>),
    Scalar(Element, u64),
}

impl<'a> From<Tensor<'a>> for Input<'a> {
    fn from(tensor: Tensor<'a>) -> Self {
        Self(Source::Tensor(tensor))
    }
}

/// Not `f64`, so that a bare `2.0` is an `f32`.
macro_rules! scalars {
    ($($type:ty),*) => {$(
        impl From<$type> for Input<'_> {
            fn from(value: $type) -> Self {
                Self(Source::Scalar(<$type>::ELEMENT, to_bits(value)))
            }
        }
    )*};
}

scalars!(f32, crate::f16, crate::bf16, i32, i8);
