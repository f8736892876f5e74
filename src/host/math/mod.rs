//! OpenCL's math functions on each [`Real`] type, with the bits of the device's `hcl_<name>`.
//!
//! Each result is the exact value rounded once to nearest, ties to even, with the special cases of the
//! OpenCL C specification. A NaN result is the positive quiet one, `0x7E00` or `0x7FC00000`, except
//! from [`fabs`] and [`copysign`]. A function that is computed "in float steps" rounds each of those to `f32`, and
//! then the last to its type.
//!
//! ```
//! use halfcl::{f16, math};
//! assert_eq!(math::exp2(f16::from_f32(-3.0)).to_f32(), 0.125);
//! assert_eq!(math::exp(1e-6f32).to_bits(), 0x3F80_0008);
//!
//! let mut activations = [f16::ZERO; 2];
//! math::slice::gelu(&[f16::ZERO, f16::MAX], &mut activations)?;
//! assert_eq!(activations, [f16::ZERO, f16::MAX]);
//! # Ok::<(), halfcl::SliceError>(())
//! ```

mod directed;
pub(crate) mod doubles;
mod encodings;
mod estimates;
pub(crate) mod floats;
mod geometric;
mod halves;
mod polynomials;
mod real;
mod rows;
pub mod slice;
mod steps;
#[cfg(test)]
mod tests;

pub use geometric::{cross, distance, dot, length, normalize};
pub use real::Real;
pub(crate) use rows::with_rows;

macro_rules! wrappers {
    ($(
        $(#[$doc:meta])* $name:ident $(as $variant:ident)?
        ($($argument:ident: $type:ident),* $(; $second:ident: $second_type:ident)?) -> $result:ident $details:tt
    )*) => {$(
        $(#[$doc])*
        #[inline]
        #[allow(unused_parens, reason = "they make a pair where there is a second result")]
        pub fn $name<T: Real>($($argument: $type),*) -> ($result $(, $second_type)?) {
            <T::Forms as real::Scalars<T>>::$name($($argument),*)
        }
    )*};
}
with_rows!(wrappers);
