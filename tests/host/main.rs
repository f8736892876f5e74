//! The host API.

mod elementwise;
mod integers;
#[path = "../common/known.rs"]
mod known;
mod math;
mod scalar;
mod slices;
