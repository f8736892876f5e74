//! The Rust types that hold each format.

use crate::reference::Format;
use crate::{bf16, e4m3, e5m2, f16};

/// Plain numbers. It cannot be named outside the crate, which seals the traits that need it.
pub trait Plain: bytemuck::Pod + Send + Sync {}

impl Plain for i8 {}
impl Plain for i32 {}

/// A floating-point type that halfcl converts: `f64`, `f32`, [`f16`](struct@f16), [`bf16`], [`e4m3`] or [`e5m2`].
pub trait Float: Plain {
    /// The type's layout.
    const FORMAT: Format;
}

/// An unsigned integer that [`nan`](crate::nan) turns into the [`Float`] of the same size.
pub trait NanCode: Plain {
    /// The float of the same size.
    type Float: Float;
}

/// A format that can saturate: [`e4m3`] or [`e5m2`].
pub trait Saturating: Float {}

macro_rules! floats {
    ($($float:ty: $format:ident $(, $code:ty)?;)*) => {$(
        impl Plain for $float {}
        impl Float for $float {
            const FORMAT: Format = Format::$format;
        }
        const _: () = assert!(Format::$format.bits() as usize == 8 * size_of::<$float>());
        const _: () = assert!(
            Format::$format.is(Format::F64) || Format::F32.holds(Format::$format),
            "the algorithms of `lane` pass every format but the doubles through floats"
        );
        $(impl Plain for $code {}
        impl NanCode for $code {
            type Float = $float;
        })?
    )*};
}

floats! {
    f16: F16, u16;
    f32: F32, u32;
    f64: F64, u64;
    bf16: BF16;
    e4m3: E4M3;
    e5m2: E5M2;
}

/// The encoding of `value`. A function and not a trait method, so that it can be `const`.
#[inline(always)]
pub(crate) const fn to_bits<T: Plain>(value: T) -> u64 {
    use core::mem::transmute_copy;
    // SAFETY: `T` is plain data, and each arm reads an integer of its size.
    unsafe {
        match size_of::<T>() {
            1 => transmute_copy::<T, u8>(&value) as u64,
            2 => transmute_copy::<T, u16>(&value) as u64,
            4 => transmute_copy::<T, u32>(&value) as u64,
            _ => transmute_copy::<T, u64>(&value),
        }
    }
}

/// The value whose encoding is the low bits of `bits`.
#[inline(always)]
pub(crate) const fn from_bits<T: Plain>(bits: u64) -> T {
    use core::mem::transmute_copy;
    // SAFETY: every bit pattern is a `T`, and each arm reads from an integer of its size.
    unsafe {
        match size_of::<T>() {
            1 => transmute_copy(&(bits as u8)),
            2 => transmute_copy(&(bits as u16)),
            4 => transmute_copy(&(bits as u32)),
            _ => transmute_copy(&bits),
        }
    }
}
