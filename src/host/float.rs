//! The Rust types that hold each format.

use crate::f16;
use crate::reference::Format;

mod sealed {
    pub trait Sealed: bytemuck::Pod + Send + Sync {}
}

/// A floating-point type that halfcl converts: [`f16`](struct@f16), `f32` or `f64`.
pub trait Float: sealed::Sealed {
    /// The type's layout.
    const FORMAT: Format;
}

/// An unsigned integer that [`nan`](crate::nan) turns into the [`Float`] of the same size.
pub trait NanCode: sealed::Sealed {
    /// The float of the same size.
    type Float: Float;
}

macro_rules! floats {
    ($($float:ty: $format:ident, $code:ty;)*) => {$(
        impl sealed::Sealed for $float {}
        impl sealed::Sealed for $code {}
        impl Float for $float {
            const FORMAT: Format = Format::$format;
        }
        impl NanCode for $code {
            type Float = $float;
        }
    )*};
}

floats! {
    f16: F16, u16;
    f32: F32, u32;
    f64: F64, u64;
}

/// The encoding of `value`. A function and not a trait method, so that it can be `const`.
#[inline(always)]
pub(crate) const fn to_bits<T: sealed::Sealed>(value: T) -> u64 {
    use core::mem::transmute_copy;
    // SAFETY: `T` is plain data, and each arm reads an integer of its size.
    unsafe {
        match size_of::<T>() {
            2 => transmute_copy::<T, u16>(&value) as u64,
            4 => transmute_copy::<T, u32>(&value) as u64,
            _ => transmute_copy::<T, u64>(&value),
        }
    }
}

/// The value whose encoding is the low bits of `bits`.
#[inline(always)]
pub(crate) const fn from_bits<T: sealed::Sealed>(bits: u64) -> T {
    use core::mem::transmute_copy;
    // SAFETY: every bit pattern is a `T`, and each arm reads from an integer of its size.
    unsafe {
        match size_of::<T>() {
            2 => transmute_copy(&(bits as u16)),
            4 => transmute_copy(&(bits as u32)),
            _ => transmute_copy(&bits),
        }
    }
}
