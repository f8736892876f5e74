//! The host API.

mod elementwise;
#[path = "../common/known.rs"]
mod known;
mod math;
mod scalar;
mod slices;
