//! Element-wise operators over strided views, on the host and on a device, with the same bits.
//!
//! ```
//! use halfcl::elementwise::host::{self, InPlace, View, ViewMut};
//! use halfcl::elementwise::{Layout, Operator};
//!
//! let mut rows = [1.0f32, 2.0, 3.0, 4.0, 5.0, 6.0];
//! let bias = [-2.0f32, 0.0, 10.0];
//! let output = ViewMut::new(&mut rows, Layout::contiguous(&[2, 3]));
//! host::binary(Operator::Add.relu(), InPlace, View::from(&bias[..]), output)?;
//! assert_eq!(rows, [0.0, 2.0, 13.0, 2.0, 5.0, 16.0]);
//! # Ok::<(), halfcl::elementwise::Error>(())
//! ```
//!
//! A call checks its operands and reduces their layouts to one `plan`, which the [`host`] or the
//! `device` then follows.

#[cfg(feature = "opencl")]
pub mod device;
mod element;
mod error;
mod function;
pub mod host;
mod layout;
mod operator;
mod overlap;
mod plan;

pub use element::{Element, Number};
pub use error::{Error, Flaw, Operand};
pub use function::{Argument, Function};
pub use layout::{Channels, Layout, MAX_RANK};
pub use operator::{Binary, Operator};
