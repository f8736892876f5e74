//! Operands in a device's memory.

use crate::elementwise::overlap::{Placed, overlap};
use crate::elementwise::{Element, Flaw, Layout, Number};
use crate::host::float::to_bits;
use opencl3::memory::{Buffer, CL_MEM_USE_HOST_PTR, ClMem};
use opencl3::types::{cl_context, cl_mem, cl_mem_flags};
use std::marker::PhantomData;
use std::num::NonZeroUsize;

/// A view of a buffer. Making one asks the driver about the buffer, so keep it for repeated calls.
#[derive(Clone, Copy, Debug)]
pub struct Tensor<'a> {
    pub(super) buffer: cl_mem,
    pub(super) context: cl_context,
    pub(super) flags: cl_mem_flags,
    /// The buffer itself, or the parent of a sub-buffer; and the byte at which it starts in that.
    allocation: (cl_mem, usize),
    /// Where the buffer starts in the host's memory, if it was made over that.
    host_address: Option<NonZeroUsize>,
    bytes: usize,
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
        let (parent, flags, bytes) = (buffer.associated_memobject()?, buffer.flags()?, buffer.size()?);
        let host_address = (flags & CL_MEM_USE_HOST_PTR != 0).then(|| buffer.host_ptr()).transpose()?;
        Ok(Self {
            buffer: buffer.get(),
            context: buffer.context()?,
            flags,
            allocation: if parent.is_null() { (buffer.get(), 0) } else { (parent, buffer.offset()?) },
            host_address: host_address.and_then(|address| NonZeroUsize::new(address as usize)),
            bytes,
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

    /// Elements in the buffer.
    pub(super) fn len(&self) -> usize {
        self.bytes / self.element.bytes()
    }

    /// Fails if this input shares memory with `output` and is not the same view, or if their buffers do and
    /// are not the same buffer. Both are valid and not empty.
    pub(super) fn check_overlap(&self, output: &Self) -> Result<(), Flaw> {
        let origins = match (self.host_address, output.host_address) {
            _ if self.allocation.0 == output.allocation.0 => [self.allocation.1, output.allocation.1],
            (Some(ours), Some(theirs)) => [ours.get(), theirs.get()],
            _ => return Ok(()),
        };
        let [ours, theirs] = [(self, origins[0]), (output, origins[1])].map(|(tensor, origin)| Placed {
            layout: &tensor.layout,
            element_bytes: tensor.element.bytes(),
            origin,
        });
        if ours.origin >= theirs.origin + output.bytes || theirs.origin >= ours.origin + self.bytes {
            Ok(())
        } else if !ours.is_same_as(&theirs) && overlap(&ours, &theirs)? {
            Err(Flaw::OverlapsOutput)
        } else if self.buffer != output.buffer {
            Err(Flaw::AliasedBuffer)
        } else {
            Ok(())
        }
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
